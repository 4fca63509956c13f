"""What each line of a plain text looks like, taken alone."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise

from french.tokens import fold

_RULER = re.compile(r"([-=_*~#+—–─═]) ?(?:\1 ?){2,}")
_HASHES = re.compile(r"(#{1,6}) +(\S.*)")
BULLET = re.compile(r"[-–—•·*+▪◦‣●○■►➢]+(?: +|$)|[-•](?=[^\W\d])")
_ORDERED = re.compile(r"(?:[0-9]{1,3}[.)°]|[a-z]\)) ")
_NUMBERED = re.compile(r"((?:[0-9]{1,2}|[IVX]{1,5}|[A-H])(?:\.[0-9]{1,2}){0,5})(?:[.)/°]|(?= )) *[-–—:]? +(?=[^\W\d])")
_DOTTED = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,3}){1,8})[.)]? |([0-9]{1,3})[.)] ")
_DIVISION = re.compile(
    r"(acte|chapitre|partie|titre|livre|annexe|section|article|art\.|regle) *(?:[0-9]+|[ivx]+|premier)\b"
)
_SENTENCE_ENDS = (".", "!", ";", "…")
_FRAME = "=*#~-_ "

# Words that cannot end a sentence or a heading.
_DANGLING = """
a à au aux avec ce ces cet cette chaque d dans de des du dont en entre est et l la le les leur leurs mais ni ou par
pour qu que qui sa sans ses si son sont sous sur un une vers vos votre
"""
DANGLING = frozenset(_DANGLING.split())


class Style(IntEnum):
    """Ways of writing a heading, from the most important down."""

    FRAMED = 1  # "==== Titre ====", or between two rulers.
    HASH_1 = 2
    UNDERLINED_TWICE = 3
    DIVISION = 4  # "Chapitre 2 : …"
    HASH_2 = 5
    CAPITALS = 6
    UNDERLINED = 7
    ROMAN = 8
    NUMBER = 9  # "2. Titre"
    ARTICLE = 10  # "Article 3 : …"
    HASH_3 = 11
    SUBNUMBER = 12  # "2.1 Titre"
    BOLD = 13  # Or underlined, in a formatted document.
    BARE = 14  # A short line without punctuation.
    LABEL = 15  # "Titre :", or a short question.
    SUBTITLE = 16  # A short sentence above long paragraphs.


MARKED = frozenset({Style.FRAMED, Style.UNDERLINED_TWICE, Style.UNDERLINED, Style.HASH_1, Style.HASH_2, Style.HASH_3})


@dataclass
class Line:
    text: str  # Without its bullet or heading marks.
    indent: int = 0
    bullet: bool = False
    after_blank: bool = False
    style: Style | None = None
    width: int = 0  # Of the last physical line that it holds.
    cells: tuple[str, ...] = ()  # For a table's row.
    heads_table: bool = False
    linked: bool = False  # To a place in the document, as a table of contents is.

    @property
    def number(self) -> tuple[str, ...]:
        """That of a numbered rule or heading: "2.1." gives ("2", "1")."""
        found = _DOTTED.match(self.text)
        return tuple((found[1] or found[2]).split(".")) if found else ()

    @property
    def ordered(self) -> bool:
        return bool(_ORDERED.match(self.text))

    @property
    def is_item(self) -> bool:
        return self.bullet or self.ordered

    @property
    def finished(self) -> bool:
        return self.text.rstrip(' »"”)]').endswith((".", "!", "?", ":", ";", "…"))

    @property
    def dangling(self) -> bool:
        """Whether its last word or mark calls for more."""
        last = self.text[-30:].rsplit(" ", 1)[-1]
        # "A" and "D" alone are more often letters than words: "Annexe A".
        return last.endswith((",", "'", "’", "«", "(")) or (last.lower() in DANGLING and last not in ("A", "D", "L"))


def read_lines(text: str) -> list[Line]:
    """The lines that hold something. Rulers are spent on the heading that they frame or underline."""
    lines: list[Line] = []
    rows = _rows(text)
    ruler = [bool(_RULER.fullmatch(row.text)) for row in rows] + [False] * 3
    index = 0
    while index < len(rows):
        row = rows[index]
        if ruler[index]:
            if _frames(rows, ruler, index):
                lines.append(Line(rows[index + 1].text, after_blank=True, style=Style.FRAMED))
                index += 2
            elif index + 1 < len(rows):
                rows[index + 1].after_blank = True
        else:
            line = _interpreted(row)
            underlined = ruler[index + 1] and not rows[index + 1].after_blank
            if underlined and not line.bullet and _is_short(line.text) and not _frames(rows, ruler, index + 1):
                line.style = Style.UNDERLINED_TWICE if "=" in rows[index + 1].text else Style.UNDERLINED
            lines.append(line)
        index += 1
    return lines


def _rows(text: str) -> list[Line]:
    raws = text.expandtabs(4).split("\n")
    numbers = [number for number, raw in enumerate(raws) if raw.strip()]
    gaps = [0, *(after - before - 1 for before, after in pairwise(numbers))]
    # Where nearly every line is followed by a blank one, only a wider gap says something.
    usual_gap = 1 if sum(map(bool, gaps)) > 0.9 * (len(gaps) - 1) else 0
    return [
        Line(" ".join(raw.split()), len(raw) - len(raw.lstrip()), after_blank=gap > usual_gap, width=len(raw.rstrip()))
        for raw, gap in zip((raws[number] for number in numbers), gaps, strict=False)
    ]


def _frames(rows: list[Line], ruler: list[bool], index: int) -> bool:
    """Whether this ruler and an identical one enclose a short line."""
    return (
        ruler[index + 2]
        and not ruler[index + 1]
        and rows[index].text == rows[index + 2].text
        and rows[index + 1].after_blank == rows[index + 2].after_blank
        and _is_short(rows[index + 1].text)
    )


def _is_short(text: str) -> bool:
    return len(text) <= 90 and not text.endswith(".")


def _interpreted(row: Line) -> Line:
    line, content = replace(row), row.text
    inner = content.strip(_FRAME)
    if hashes := _HASHES.fullmatch(content):
        line.text = hashes[2].rstrip("# ") or hashes[2]
        line.style = (Style.HASH_1, Style.HASH_2, Style.HASH_3)[min(len(hashes[1]), 3) - 1]
    elif inner and _is_short(inner) and content[0] in _FRAME and content[:2] == content[-2:] == content[0] * 2:
        line.text, line.style = inner, Style.FRAMED if "=" in content or content[2] == content[0] else Style.UNDERLINED
    elif bullet := BULLET.match(content):
        line.text, line.bullet = content[bullet.end() :], True
    return line


def numbering_style(line: Line) -> Style | None:
    """The style of a short line that starts with a division or a number."""
    text = line.text
    if division := _DIVISION.match(fold(text)):
        style = Style.ARTICLE if division[1] in ("section", "article", "art.", "regle") else Style.DIVISION
        return style if len(text) <= 120 and (len(text.split()) <= 4 or not text.endswith(".")) else None
    number = _NUMBERED.match(text) if len(text) <= 80 and not text.endswith(_SENTENCE_ENDS) else None
    if number and "." in number[1]:
        return Style.SUBNUMBER
    if number and (text[len(number[1])] != " " or text[number.end()].isupper()):
        return Style.NUMBER if number[1].isdigit() else Style.ROMAN
    return None


def starts_article(line: Line) -> bool:
    """Whether a paragraph carries its own number, as in "Art. 4. Un joueur dispose…"."""
    return bool(_DIVISION.match(fold(line.text[:30])))


def heading_style(line: Line) -> Style | None:
    """How the line would be a heading, if its neighbours allow it."""
    text = line.text
    if line.style or line.bullet or line.cells or not any(map(str.isalpha, text)) or text[0].islower():
        return line.style
    if style := numbering_style(line):
        return style
    if len(text) > 80 or text.endswith(_SENTENCE_ENDS):
        return None
    if text.isupper() and sum(map(str.isalpha, text)) >= 4:
        return Style.CAPITALS
    if text.endswith("?") and not re.search(r"[.!?] ", text):
        return Style.LABEL
    if line.dangling or "," in text or len(text.split()) > 10 or ":" in text[:-1] or not text[0].isalpha():
        return None
    if text.endswith(":"):
        return Style.LABEL
    return Style.BARE if len(text) <= 60 else None
