"""PDF files. They hold placed lines, not paragraphs: columns, paragraphs and tables are worked out from the places."""

import io
import logging
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import pdfplumber
from pdfminer.layout import LTChar, LTContainer, LTTextLine
from pdfminer.pdfdocument import PDFEncryptionError

from codex.documents.document import (
    NEEDS_RECOGNITION,
    RAISED_DIGITS,
    Builder,
    Document,
    Look,
    Paragraph,
    Progress,
    superscript,
)
from codex.documents.layout import OPENS_NOTE, Placed, add_paragraphs, in_reading_order, rows_of
from codex.documents.office import UNPACKED_MEGABYTES
from codex.documents.running import without_running_lines
from french.errors import ArbitreError
from french.wording import spans

_BOLD = re.compile(r"bold|black|heavy|demi|bx|-medi", re.IGNORECASE)
_ACCENTS = {"´": "\u0301", "`": "\u0300", "ˆ": "\u0302", "¨": "\u0308", "¸": "\u0327"}
_LOOSE_ACCENT = re.compile(r"([´`ˆ¨]) ?([aeiouAEIOUı])|¸ ?([cC])|([cC]) ?¸")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_SYMBOL_BULLETS = dict.fromkeys((0xF0B7, 0xF0A7, 0xF0D8, 0xF076, 0xF0FC, 0x7F), "•")


def read_pdf(content: bytes, name: str, progress: Progress) -> Document:
    _refuse_bombs(content, name)
    builder, pages = Builder(name), []
    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)  # It reports, in English, flaws that it gets past.
    try:
        with pdfplumber.open(io.BytesIO(content), laparams={"all_texts": True, "boxes_flow": None}) as pdf:
            for page in pdf.pages:
                pages.append(_page(page, builder))
                page.close()
                progress("Lecture des pages", len(pages), len(pdf.pages))
    except Exception as error:  # A damaged file can fail in any way.
        is_locked = any(isinstance(each, PDFEncryptionError) for each in (error, *error.args))
        why = (
            "est protégé par un mot de passe. Enregistrez-le sans"
            if is_locked
            else "est abîmé : il ne s'ouvre pas. Enregistrez-le de nouveau"
        )
        raise ArbitreError(f"{name} {why}, puis importez-le.") from error
    if not pages:
        raise ArbitreError(f"{name} est abîmé : il n'a aucune page lisible.")
    text = "".join(line.text for page in pages for line in page)
    if sum(map(str.isalpha, text)) <= 2 * text.count("\ufffd"):
        raise ArbitreError(f"{name} ne contient aucun texte lisible : c'est sans doute un scan. {NEEDS_RECOGNITION}")
    blank = [number for number, page in enumerate(pages, 1) if not page]
    kept, warnings = _without_furniture(pages)
    if blank:
        warnings.append(f"Aucun texte n'a été lu {'aux pages' if blank[1:] else 'à la page'} {spans(blank)}.")
    if b"%%EOF" not in content[-2048:]:
        warnings.append("Le fichier semble tronqué : vérifiez qu'il ne manque pas la fin.")
    add_paragraphs([column for page in kept for column in in_reading_order(page)], builder)
    builder.paragraphs = _with_notes_in_place(builder.paragraphs)
    return builder.document(warnings)


def _without_furniture(pages: list[list[Placed]]) -> tuple[list[list[Placed]], list[str]]:
    rows, warnings = without_running_lines(
        [rows_of(page) for page in pages], lambda row: " ".join(each.text for each in row)
    )
    return [[line for row in page for line in row] for page in rows], warnings


def _refuse_bombs(content: bytes, name: str) -> None:
    """Pictures are not unpacked, so they do not count."""
    left = UNPACKED_MEGABYTES * 1024 * 1024
    view = memoryview(content)
    for start in re.finditer(rb"stream\r?\n(?=[\x48\x58\x68\x78])", content):
        if b"/Image" in content[max(0, start.start() - 400) : start.start()].rpartition(b" obj")[2]:
            continue
        stream = zlib.decompressobj()
        try:
            for at in range(start.end(), len(content), 4096):
                left -= len(stream.decompress(view[at : at + 4096]))
                if stream.eof or left < 0:
                    break
        except zlib.error:
            continue
        if left < 0:
            raise ArbitreError(f"{name} dépasse, une fois décompressé, la taille limite de {UNPACKED_MEGABYTES} Mo.")


def _page(page: Any, builder: Builder) -> list[Placed]:
    builder.left_out["picture"] += len(page.images)
    top = page.layout.bbox[3]
    lines = [each for line in _text_lines(page.layout) if (each := _placed(line, top)).text]
    placed: list[Placed] = []
    for table in page.find_tables() if len(page.edges) < 2000 else ():
        left, upper, right, lower = table.bbox
        rows = [[_clean(cell or "") for cell in row] for row in table.extract()]
        if (
            len(rows) < 2
            or max(sum(map(bool, row)) for row in rows) < 2
            or max(len(cell) for row in rows for cell in row) > 600
        ):
            continue  # A frame, or a page laid out in boxes.
        inside = [
            line
            for line in lines
            if left - 2 <= line.left and line.right <= right + 2 and upper <= line.middle <= lower
        ]
        if Counter("".join(cell for row in rows for cell in row).replace("\n", "").replace(" ", "")) != Counter(
            "".join(line.text for line in inside).replace(" ", "")
        ):
            continue  # Its text would not all be kept.
        lines = [line for line in lines if line not in inside]
        _repeat_merged_cells(table, rows)
        for row, cells in zip(table.rows, rows, strict=True):
            row_top, row_bottom = row.bbox[1], min(box[3] for box in row.cells if box)
            is_bold = all(
                look.stressed for line in inside if row_top <= line.middle <= row_bottom for _, look in line.runs
            )
            placed.append(Placed(left, right, row_top, row_bottom, ((" ".join(cells), Look(is_bold)),), tuple(cells)))
    return [*lines, *placed]


def _repeat_merged_cells(table: Any, texts: list[list[str]]) -> None:
    boxes = [row.cells for row in table.rows]
    for at, row in enumerate(boxes[1:], 1):
        top = min(box[1] for box in row if box)
        for column, (above, box) in enumerate(zip(boxes[at - 1], row, strict=True)):
            if box is None and above and above[3] > top + 1:
                texts[at][column] = texts[at - 1][column]
                boxes[at] = [*boxes[at][:column], above, *boxes[at][column + 1 :]]


def _text_lines(container: Iterable[Any]) -> Iterator[LTTextLine]:
    for each in container:
        if isinstance(each, LTTextLine):
            yield each
        elif isinstance(each, LTContainer):
            yield from _text_lines(each)


def _placed(line: LTTextLine, top: float) -> Placed:
    looks, look = [], Look()
    largest = max((each for each in line if isinstance(each, LTChar)), key=lambda each: each.size, default=None)
    for character in line:
        if isinstance(character, LTChar) and largest and _is_raised_digit(character, largest):
            looks.append((superscript(character.get_text()), look if look.size else Look(size=round(largest.size, 1))))
            continue
        if isinstance(character, LTChar) and character.get_text().strip() and character.get_text() not in _ACCENTS:
            look = Look(bool(_BOLD.search(str(character.fontname))), size=round(character.size, 1))
        looks.append((character.get_text(), look))
    runs = tuple(
        (_clean("".join(text for text, _ in group), keep_edges=True), key)
        for key, group in groupby(looks, lambda pair: pair[1])
    )
    return Placed(line.x0, line.x1, top - line.y1, top - line.y0, tuple(run for run in runs if run[1].size))


def _is_raised_digit(character: LTChar, largest: LTChar) -> bool:
    is_small = character.size < 0.85 * largest.size
    return is_small and character.get_text().isdigit() and character.y0 > largest.y0 + 0.15 * largest.size


def _with_notes_in_place(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A footnote stands under its page's last rule. It goes back to the paragraph that calls it."""
    groups: list[list[Paragraph]] = []
    callers: dict[str, list[Paragraph]] = {}
    for paragraph in paragraphs:
        text = " ".join(paragraph.cells) or paragraph.text
        opening = None if paragraph.cells else OPENS_NOTE.match(text)
        if opening and (call := superscript(opening[0])) in callers:
            note = Paragraph(marker=f"Note {call}", runs=[(text[opening.end() :], Look(size=paragraph.size))])
            callers.pop(call).append(note)
        else:
            if not (paragraph.cells and groups and groups[-1][-1].cells):
                groups.append([])
            groups[-1].append(paragraph)
            callers |= dict.fromkeys(re.findall(f"[{RAISED_DIGITS}]+", text), groups[-1])
    return [paragraph for group in groups for paragraph in group]


def _clean(text: str, *, keep_edges: bool = False) -> str:
    """LaTeX may place an accent beside its letter, and a font may not say which letter a glyph is."""

    def composed(found: re.Match[str]) -> str:
        return (found[2].replace("ı", "i") + _ACCENTS[found[1]]) if found[1] else (found[3] or found[4]) + _ACCENTS["¸"]

    text = re.sub(r"\(cid:[0-9]+\)", "\ufffd", re.sub(r"^\(cid:(?:127|136)\)", "•", text)).translate(
        _LIGATURES | _SYMBOL_BULLETS
    )
    text = unicodedata.normalize("NFC", _LOOSE_ACCENT.sub(composed, text)).replace("\xad\n", "-\n")
    return text.replace("\n", " ") if keep_edges else text.strip()
