"""One small rulebook, as each kind of program writes it."""

import io
import zipfile

import docx
from docx.shared import Pt
from reportlab.lib.pagesizes import A6
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate, Table

TITLE = "La belote du club"
SECTIONS = {
    "La donne": "Le donneur distribue cinq cartes à chacun, puis en retourne une au cœur de la table.",
    "Les annonces": "Chaque joueur déclare ses suites avant de jouer sa première carte, ou les perd.",
    "Le capot": "Une équipe qui fait tous les plis marque 252 points, et l'autre ne marque rien.",
}
ITEMS = ["une tierce vaut vingt points", "un carré de valets en vaut deux cents"]
ROWS = [["Carte", "Atout", "Hors atout"], ["Valet", "20", "2"], ["Neuf", "14", "0"]]
FOOTER = "Club de belote, règlement intérieur"


def word(heads="style", extra=lambda document: None):
    """`heads` is how its author marked the headings."""
    document = docx.Document()
    document.sections[0].footer.paragraphs[0].text = FOOTER
    document.add_heading(TITLE, 0)
    for number, (heading, text) in enumerate(SECTIONS.items(), 1):
        if heads == "style":
            document.add_heading(heading, 1)
        else:
            shown = {"capitals": heading.upper(), "number": f"{number}. {heading}", "lead": f"{heading} : "}
            run = (paragraph := document.add_paragraph()).add_run(shown.get(heads, heading))
            run.bold, run.underline = heads in ("bold", "lead"), heads == "underline"
            run.font.size = Pt(16) if heads == "size" else None
        paragraph.add_run(text) if heads == "lead" else document.add_paragraph(text)
        for item in ITEMS * (number == 2):
            document.add_paragraph(item, "List Bullet")
    table = document.add_table(len(ROWS), len(ROWS[0]))
    for at, (row, texts) in enumerate(zip(table.rows, ROWS, strict=True)):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.paragraphs[0].add_run(text).bold = not at
    extra(document)
    document.save(content := io.BytesIO())
    return content.getvalue()


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def _marked_up(heading, paragraph, items, item, table, row, cell):
    parts = []
    for number, (title, text) in enumerate(SECTIONS.items(), 1):
        parts += [heading.format(title), paragraph.format(text)]
        parts += [items.format("".join(map(item.format, ITEMS)))] * (number == 2)
    return "".join(parts) + table.format("".join(row.format("".join(map(cell.format, each))) for each in ROWS))


def libreoffice(more="", styles="", **files):
    body = _marked_up(
        '<text:h text:outline-level="1">{}</text:h>',
        "<text:p>{}</text:p>",
        "<text:list>{}</text:list>",
        "<text:list-item><text:p>{}</text:p></text:list-item>",
        "<table:table>{}</table:table>",
        "<table:table-row>{}</table:table-row>",
        "<table:table-cell><text:p>{}</text:p></table:table-cell>",
    )
    names = ("office", "text", "table", "style", "draw")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>{styles}</office:automatic-styles><office:body>"
        f'<office:text><text:p text:style-name="Title">{TITLE}</text:p>{body}{more}</office:text>'
        "</office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content, **files})


def web_page(more=""):
    body = _marked_up("<h2>{}</h2>", "<p>{}", "<ul>{}</ul>", "<li>{}", "<table>{}</table>", "<tr>{}", "<td>{}")
    contents = "".join(f'<li><a href="#x">{title}</a>' for title in SECTIONS)
    return f"<!doctype html><title>Accueil</title><h1>{TITLE}</h1><ul>{contents}</ul>{body}{more}".encode()


def markdown():
    body = _marked_up("## {}\n", "{}\n", "{}\n", "* {}\n", "\n{}", "|{}\n", " {} |")
    return f"# {TITLE}\n{body.replace('atout |', 'atout |' + chr(10) + '|-|-|-|')}".encode()


def pdf(*, is_ruled=True, encrypt=None, texts=SECTIONS):
    """A section a page, under a running footer."""
    plain = ParagraphStyle("plain", fontSize=10, leading=12, spaceAfter=8)
    bold = ParagraphStyle("bold", plain, fontName="Helvetica-Bold")
    story = [Paragraph(TITLE, ParagraphStyle("title", bold, fontSize=16, leading=20))]
    for number, (heading, text) in enumerate(texts.items(), 1):
        story += [PageBreak()] * (number > 1) + [Paragraph(heading, bold), Paragraph(text, plain)]
        story += [Paragraph(item, ParagraphStyle("item", plain, leftIndent=12), "•") for item in ITEMS * (number == 2)]
    story.append(Table(ROWS, 75, style=[("GRID", (0, 0), (-1, -1), 0.5, "black")] * is_ruled))

    def footer(canvas, document):
        canvas.drawString(20, 15, f"{FOOTER} – page {document.page}")

    margins = dict.fromkeys(["leftMargin", "rightMargin", "topMargin", "bottomMargin"], 30)
    document = SimpleDocTemplate(content := io.BytesIO(), pagesize=A6, encrypt=encrypt, invariant=True, **margins)
    document.build(story, onFirstPage=footer, onLaterPages=footer)
    return content.getvalue()
