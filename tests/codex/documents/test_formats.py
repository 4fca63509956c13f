import io
import random
import re
import zipfile
import zlib

import pytest
from docx.oxml import parse_xml
from lxml import html
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate

from codex.importing import Settings, read_rulebook
from codex.parse import parse_book
from french.errors import ArbitreError
from french.tokens import words
from tests.codex.documents import makers
from tests.codex.documents.makers import FOOTER, ITEMS, ROWS, SECTIONS, TITLE
from tests.support import ROOT

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


@pytest.fixture
def read(tmp_path):
    def reading(content, name="règles"):
        (path := tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        draft = read_rulebook(path, Settings("club"))
        return parse_book("club", [(name, draft.markdown)]), " ".join(draft.warnings)

    return reading


def text_of(book):
    return "\n".join([book.title, *(f"{' '.join(entry.path[1:])}\n{entry.title}\n{entry.text}" for entry in book)])


SAMPLES = {
    **{
        f"{heads}.docx": makers.word(heads)
        for heads in ("style", "bold", "underline", "capitals", "number", "size", "lead")
    },
    "a.odt": makers.libreoffice(),
    "a.html": makers.web_page(),
    "html-named.txt": makers.web_page().decode().replace("\n", "\r\n").encode("cp1252"),
    "a.md": makers.markdown(),
    "ruled.pdf": makers.pdf(),
    "unruled.pdf": makers.pdf(is_ruled=False),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_gives_the_same_book(read, name):
    book, _ = read(SAMPLES[name], name)
    assert book.title == TITLE
    assert [re.sub("^[0-9]. ", "", entry.title).lower() for entry in book] == [title.lower() for title in SECTIONS]
    first, second, third = SECTIONS.values()
    listed, table = "\n".join(f"- {item}" for item in ITEMS), "\n".join(map(" | ".join, ROWS))
    assert [entry.text for entry in book] == [first, f"{second}\n\n{listed}", f"{third}\n\n{table}"]


def test_what_is_left_out_is_reported(read):
    picture = str(ROOT / "site_templates" / "assets" / "icon-192.png")
    assert "1 image" in read(makers.word(extra=lambda document: document.add_picture(picture)))[1]
    assert "pied de page" in read(makers.word())[1]
    assert FOOTER in read(makers.pdf())[1]
    book, warnings = read(makers.web_page('<nav>Accueil</nav><img alt="le tapis"><script>alert(1)</script>'))
    assert all(part in warnings for part in ("sommaire (3 lignes)", "1 menu", "1 image"))
    assert text_of(book).endswith("[le tapis]")


def test_word_numbers_its_lists_and_keeps_boxes_but_not_deletions(read):
    def extra(document):
        for text in ("Couper est obligatoire.", "Monter aussi."):
            document.add_paragraph(text, "List Number")
        runs = (
            "<w:r><w:t>On joue en </w:t></w:r><w:del><w:r><w:delText>mille</w:delText></w:r></w:del>"
            "<w:ins><w:r><w:t>500</w:t></w:r></w:ins><w:r><w:rPr><w:strike/></w:rPr><w:t>ou 700</w:t></w:r>"
            "<w:r><w:t>points.</w:t><w:pict><w:txbxContent><w:p><w:r><w:t>Un encadré compte aussi.</w:t></w:r></w:p>"
            "</w:txbxContent></w:pict></w:r>"
        )
        document.element.body.insert(-1, parse_xml(f"<w:p {W}>{runs}</w:p>"))

    book, warnings = read(makers.word(extra=extra))
    ending = "1. Couper est obligatoire.\n2. Monter aussi.\n\n"
    ending += "On joue en 500 [barré : ou 700] points.\n\nUn encadré compte aussi."
    assert text_of(book).endswith(ending)
    assert "1 suppression" in warnings


def test_libreoffice_numbers_nested_lists_and_keeps_notes(read):
    level = '<text:list-level-style-number text:level="{0}" style:num-format="1" style:num-suffix="." '
    level += 'text:display-levels="{0}"/>'
    note = "<text:note><text:note-citation>1</text:note-citation>"
    note += "<text:note-body><text:p>Sauf en finale.</text:p></text:note-body></text:note>"
    listed = '<text:list text:style-name="L"><text:list-item><text:p>{}</text:p>{}</text:list-item></text:list>'
    outer = listed.format("On fournit.", listed.format(f"On<text:s/>coupe{note} toujours.", ""))
    book, _ = read(
        makers.libreoffice(
            outer, f'<text:list-style style:name="L">{level.format(1)}{level.format(2)}</text:list-style>'
        )
    )
    assert text_of(book).endswith("1. On fournit.\n\n1.1. On coupe toujours.\n\nNote : Sauf en finale.")


def test_a_pdf_in_two_columns_is_read_down_each(read):
    canvas = Canvas(content := io.BytesIO())
    canvas.setFontSize(10)
    columns = [
        [f"la phrase {side} se poursuit sur la ligne {word}" for word in "abcdefgh"] for side in ("gauche", "droite")
    ]
    for left, lines in zip((50, 310), columns, strict=True):
        for row, line in enumerate(lines):
            canvas.drawString(left, 700 - 12 * row, line)
    canvas.save()
    assert " ".join([*columns[0], *columns[1]]) in text_of(read(content.getvalue())[0])


@pytest.mark.parametrize(
    ("cut", "mended"),
    [
        ("distri-\nbue", "distribue"),
        ("peut-\nêtre", "peut-être"),
        ("par-\ntie", "partie"),
        ("demi-\ntour", "demi-tour"),
    ],
)
def test_a_word_cut_at_a_lines_end_is_mended(read, cut, mended):
    assert f" {mended} " in text_of(read(f"Le donneur prend le paquet et {cut} sans attendre les autres joueurs.")[0])


def test_a_text_loses_its_contents_and_footers_but_not_an_introduced_list(read):
    contents = "Sommaire\n" + "".join(f"{title} ....... {page}\n" for page, title in enumerate(SECTIONS, 2))
    pages = [
        f"{title.upper()}\n\n{text}\n\n{FOOTER}\n{page}\n" for page, (title, text) in enumerate(SECTIONS.items(), 2)
    ]
    book, _ = read("\f".join([f"{TITLE.upper()}\n\n{contents}\n{FOOTER}\n1\n", *pages]))
    assert [entry.text for entry in book] == list(SECTIONS.values())
    steps = "Une manche se joue toujours dans cet ordre :\n" + "".join(f"- {title}\n" for title in SECTIONS)
    assert "- Les annonces" in text_of(
        read(steps + "".join(f"\n{title}\n{text}\n" for title, text in SECTIONS.items()))[0]
    )


def test_markdown_keeps_what_only_looks_like_a_tag(read):
    book, _ = read("# Jeu\n## Tour\nDites <nom> à voix **haute**, [ici](javascript:alert(1)).\n## Fin\nRien.", "a.md")
    assert next(iter(book)).text.startswith("Dites <nom> à voix haute")
    assert next(iter(book)).links == []


def scan():
    canvas = Canvas(content := io.BytesIO())
    canvas.rect(10, 10, 200, 200, fill=True)
    canvas.save()
    return content.getvalue()


def bomb():
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", "<a/>")
        archive.infolist()[0].file_size = 201 * 1024 * 1024
    return content.getvalue()


REFUSED = {
    "scan": (scan, "reconnaissance de caractères"),
    "picture": (lambda: b"\x89PNG\r\n", "est une image"),
    "locked pdf": (lambda: makers.pdf(encrypt="secret"), "mot de passe"),
    "locked docx": (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "mot de passe"),
    "locked odt": (lambda: makers.libreoffice(**{"META-INF/manifest.xml": "<encryption-data/>"}), "mot de passe"),
    "old word": (lambda: b"\xd0\xcf\x11\xe0", "ancien document Word"),
    "cut pdf": (lambda: makers.pdf()[:300], "abîmé"),
    "cut docx": (lambda: makers.word()[:9000], "abîmé"),
    "spreadsheet": (lambda: makers.zipped({"xl/workbook.xml": "<a/>"}), "classeur"),
    "zip bomb": (bomb, "200 Mo"),
    "pdf bomb": (lambda: b"%PDF-1.4\n" + (b"stream\n" + zlib.compress(bytes(21 * 1024 * 1024))) * 10, "200 Mo"),
    "deep lists": (lambda: makers.web_page("<ul><li>x" * 51), "50 niveaux"),
    "deep tags": (lambda: makers.web_page("<div>" * 5000 + "x"), "50 niveaux"),
    "deep odt": (
        lambda: makers.libreoffice("<text:list><text:list-item>" * 60 + "</text:list-item></text:list>" * 60),
        "50 niveaux",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(read, name):
    make, cause = REFUSED[name]
    with pytest.raises(ArbitreError, match=cause):
        read(make())


def mutated(chance, content):
    content = bytearray(content)
    for _ in range(chance.randint(1, 6)):
        at, size = chance.randrange(len(content)), chance.randint(1, 40)
        other = chance.randrange(len(content))
        content[at : at + size] = chance.choice(
            [b"", content[other : other + size], b"9" * size, chance.randbytes(size)]
        )
    return bytes(content)


def with_mutated_part(chance, archive):
    """Swapping whole tags and values keeps the XML readable often enough to reach our code."""
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        files = {name: opened.read(name) for name in opened.namelist() if "Effects" not in name}
    name = chance.choice([each for each in files if re.search("(document|content|numbering).xml$", each)])
    values = [b'""', b'"0"', b'"-1"', b'"99999999999"', b'"x"', b'"60"']
    files[name] = re.sub(rb'(?<=val=|vel=)"\w*"', lambda old: chance.choice([old[0]] * 9 + values), files[name])
    files[name] = re.sub(rb"<w:\w+[^<>]*/>", lambda old: old[0] * chance.choice([1] * 9 + [0, 2]), files[name])
    return makers.zipped(files)


@pytest.mark.parametrize("name", ["number.docx", "a.odt", "a.html", "a.md", "unruled.pdf"])
def test_a_damaged_file_is_read_or_refused_and_never_crashes(read, name):
    chance, outcomes = random.Random(name), set()
    for turn in range(24 if name.endswith(("x", "t", "f")) else 200):
        mutate = with_mutated_part if name.endswith(("x", "t")) and turn % 2 else mutated
        try:
            outcomes.add(bool(read(mutate(chance, SAMPLES[name]), name)[0].entries))
        except ArbitreError:
            outcomes.add(None)
    assert True in outcomes
    assert False not in outcomes


def test_real_documents_lose_no_rule_text(read, shared):
    folder = shared / "data" / "rules"
    page = (folder / "fr-ultimate.html").read_bytes()
    book, _ = read(page)
    found = f" {' '.join(words(text_of(book)))} "
    spaced = page.decode().replace("<br", " <br")
    paragraphs = html.fromstring(spaced).xpath("//main//p[not(ancestor::ul[@class='index'])]")
    assert len(paragraphs) > 400
    assert [
        each.text_content() for each in paragraphs if f" {' '.join(words(each.text_content()))} " not in found
    ] == []
    assert [chapter.title.partition(".")[0] for chapter in book.chapters if chapter.title[:1].isdigit()] == [
        str(n) for n in range(1, 21)
    ]
    assert max(len(entry.text) for entry in book) <= 3000

    source = (folder / "fr-neptune.md").read_text("utf-8")
    book, _ = read(source, "a.md")
    assert [entry.title for entry in book] == re.findall("^## (.*?) *$", source, re.MULTILINE)
    assert set(words(source)) <= set(words(text_of(book)))

    book, warnings = read((folder / "fr-magic-treachery.pdf").read_bytes())
    assert "images" in warnings
    assert not re.search(r"\w- \w|Discord|page [12]", text_of(book))
    assert sum(entry.title.endswith("« Treachery »") for entry in book) >= 2


def test_raised_digits_and_merged_cells_keep_their_meaning(read):
    def extra(document):
        document.add_paragraph("La table est limitée à 24").add_run("1").font.superscript = True
        table = document.add_table(2, 2)
        table.cell(0, 0).text, table.cell(1, 0).text = "Prise", "Garde"
        table.cell(0, 1).merge(table.cell(1, 1)).text = "Montré"

    page = "<p>La table est limitée à 24<sup>1</sup></p><table><tr><td>Prise<td rowspan=2>Montré<tr><td>Garde</table>"
    cell = "<table:table-cell {}><text:p>{}</text:p></table:table-cell>".format
    rows = [
        cell("", "Prise") + cell('table:number-rows-spanned="2"', "Montré"),
        cell("", "Garde") + "<table:covered-table-cell/>",
    ]
    office = '<text:p>La table est limitée à 24<text:span text:style-name="R">1</text:span></text:p><table:table>'
    office += "".join(f"<table:table-row>{row}</table:table-row>" for row in rows) + "</table:table>"
    raised = '<style:style style:name="R"><style:text-properties style:text-position="super 58%"/></style:style>'
    for content in (makers.word(extra=extra), page, makers.libreoffice(office, raised)):
        text = text_of(read(content)[0])
        assert "limitée à 24¹" in text
        assert "Garde | Montré" in text


def test_a_pdfs_footnote_follows_its_call(read):
    story = [
        "La table est limitée à 24<super>1</super> joueurs.",
        "On joue ensuite.",
        "<super>1</super> Sauf en finale.",
    ]
    style = ParagraphStyle("body", spaceAfter=30)
    SimpleDocTemplate(content := io.BytesIO()).build([Paragraph(each, style) for each in story])
    assert "24¹ joueurs.\n\nNote ¹ Sauf en finale.\n\nOn joue" in text_of(read(content.getvalue())[0])


def test_markdown_typed_with_no_break_spaces(read):
    text = "#{0}Tarot\n\n##{0}La donne\n\n-{0}On coupe.\n\n##{0}Le jeu\n\nOn fournit."
    assert text_of(read(text.format("\u00a0"), "a.md")[0]) == text_of(read(text.format(" "), "a.md")[0])
