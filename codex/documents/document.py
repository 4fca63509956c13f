"""What every reader makes: paragraphs with their look, which then tells which are headings."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from codex.decoding import cleaned
from codex.structure.lines import BULLET, Line, Style, heading_style, numbering_style
from codex.structure.titles import has_verb
from french.errors import ArbitreError
from french.wording import count

# What is being done, how much of it is done, and out of how much.
Progress = Callable[[str, int, int], object]

DEEPEST = 50
MOST_SPANNED = 50  # Rows, for one cell.
RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
NEEDS_RECOGNITION = "Il lui faut d'abord un logiciel de reconnaissance de caractères."

_LONGEST_HEADING = 120
_LARGER = 1.12
_BY_SIZE = 20  # Levels from here on come from a font's size, below those that the author named.
_LEFT_OUT = {
    "picture": ("image n'est pas reprise", "images ne sont pas reprises"),
    "link": ("lien est repris sans son adresse", "liens sont repris sans leur adresse"),
    "menu": ("menu de navigation n'est pas repris", "menus de navigation ne sont pas repris"),
    "comment": ("commentaire n'est pas repris", "commentaires ne sont pas repris"),
    "deletion": (
        "suppression en attente de révision est appliquée",
        "suppressions en attente de révision sont appliquées",
    ),
    "margin": ("en-tête ou pied de page n'est pas repris", "en-têtes ou pieds de page ne sont pas repris"),
    "object": ("objet incorporé n'est pas repris", "objets incorporés ne sont pas repris"),
}


def superscript(text: str) -> str:
    """Or a footnote's call would become one more digit of the number before it."""
    return text.translate(str.maketrans("0123456789", RAISED_DIGITS))


class Document(NamedTuple):
    lines: list[Line]
    text: str
    warnings: Sequence[str] = ()
    is_formatted: bool = True
    is_book: bool = False  # Already in our format.


class Look(NamedTuple):
    stressed: bool = False  # Bold or underlined.
    struck: bool = False
    size: float = 0  # In points; 0 for the usual one.
    raised: bool = False


@dataclass
class Paragraph:
    level: int = 0  # Of a heading; -1 for the document's title.
    depth: int = 0  # In lists, from 1.
    marker: str = ""  # The number that a list or a heading style puts before it.
    linked: bool = False
    after_blank: bool = True
    runs: list[tuple[str, Look]] = field(default_factory=list)
    cells: tuple[str, ...] = ()
    heads_table: bool = False

    def add(self, text: str | None, look: Look) -> None:
        if text:
            self.runs.append((superscript(text) if look.raised else text, look))

    @property
    def text(self) -> str:
        """Struck text is no longer the rule, and must not read as if it were."""
        parts = (f" [barré : {text.strip()}] " if look.struck and text.strip() else text for text, look in self.runs)
        return " ".join(cleaned(f"{self.marker} {''.join(parts)}").split()).replace("] [barré : ", " ")

    @property
    def lead(self) -> str:
        """Its first words, as far as they are stressed."""
        plain = next(
            (at for at, (text, look) in enumerate(self.runs) if not look.stressed and re.search(r"\w", text)), None
        )
        return Paragraph(marker=self.marker, runs=self.runs[:plain]).text if plain != 0 else ""

    @property
    def size(self) -> float:
        return min((look.size for text, look in self.runs if text.strip()), default=0)


class Builder:
    def __init__(self, name: str) -> None:
        self.name = name
        self.paragraphs: list[Paragraph] = []
        self.left_out: Counter[str] = Counter()

    def start(self, paragraph: Paragraph) -> Paragraph:
        self.paragraphs.append(paragraph)
        return paragraph

    def check_depth(self, depth: int) -> None:
        if depth > DEEPEST:
            raise ArbitreError(f"{self.name} dépasse la limite de {DEEPEST} niveaux imbriqués.")

    def cell(self, read: Callable[[], object]) -> list[Paragraph]:
        """The paragraphs that `read` adds, taken back."""
        start = len(self.paragraphs)
        read()
        taken, self.paragraphs[start:] = self.paragraphs[start:], []
        return [each for each in taken if each.cells or each.runs]

    def table(self, rows: list[list[list[Paragraph]]], *, is_headed: bool | None = None) -> None:
        """A table that only lays out the page is read as running text. A stressed first row is a header.

        A cell that spans several rows is given in each of them.
        """
        width = max(map(len, rows), default=0)
        inside = list({id(each): each for row in rows for cell in row for each in cell}.values())
        is_crowded = sum(any(len(cell) > 4 for cell in row) for row in rows) > len(rows) / 3
        if width < 2 or len(rows) < 2 or is_crowded or any(each.level or each.cells for each in inside):
            self.paragraphs += inside
            return
        if is_headed is None:
            is_headed = all(each.lead == each.text for cell in rows[0] for each in cell)
        for at, row in enumerate(rows):
            texts = [
                " ".join(f"{'• ' * bool(each.depth and not each.marker)}{each.text}" for each in cell) for cell in row
            ]
            if any(texts):
                self.start(Paragraph(cells=(*texts, *[""] * (width - len(row))), heads_table=is_headed and not at))

    def document(self, warnings: Sequence[str] = ()) -> Document:
        paragraphs = [each for each in self.paragraphs if each.cells or any(text.strip() for text, _ in each.runs)]
        _mark_large(paragraphs)
        styles = _styles(paragraphs)
        lines = [_line(each, style) for each, style in zip(paragraphs, styles, strict=True)]
        if sum(line.style not in (None, Style.FRAMED) for line in lines) < 2:
            lines = list(_with_leads(paragraphs, lines))
        lines = [line for line in lines if line.text]
        omitted = [f"{count(number, *_LEFT_OUT[kind])}." for kind, number in self.left_out.items() if number]
        return Document(lines, "\n\n".join(line.text for line in lines), [*warnings, *omitted])


def _may_head(text: str) -> bool:
    return (
        len(text) <= _LONGEST_HEADING
        and any(map(str.isalpha, text))
        and not text.endswith((",", ";"))
        and not text[0].islower()
        and not BULLET.match(text)
        and not Line(text).dangling
    )


def _mark_large(paragraphs: list[Paragraph]) -> None:
    weights: Counter[float] = Counter()
    for paragraph in paragraphs:
        for text, look in paragraph.runs:
            weights[look.size] += len(text)
    usual = (weights.most_common(1)[0][0] if weights else 0) or 11
    large = [each for each in paragraphs if not each.level and each.size >= usual * _LARGER and _may_head(each.text)]
    sizes = sorted({round(each.size) for each in large}, reverse=True)
    for each in large:
        each.level = _BY_SIZE + sizes.index(round(each.size))


def _styles(paragraphs: list[Paragraph]) -> list[Style | None]:
    headings = {
        at: each.level for at, each in enumerate(paragraphs) if each.level and len(each.text) <= 3 * _LONGEST_HEADING
    }
    front = _front_matter(paragraphs, headings)
    title = min(front, key=headings.__getitem__, default=None)
    levels = sorted({level for at, level in headings.items() if at not in front})
    ranks = (Style.HASH_1, Style.HASH_2, Style.HASH_3)
    styles = {at: ranks[min(levels.index(level), 2)] for at, level in headings.items() if at not in front}
    return [
        Style.FRAMED if at == title else None if at in front else styles.get(at) or _stress(each)
        for at, each in enumerate(paragraphs)
    ]


def _front_matter(paragraphs: list[Paragraph], headings: dict[int, int]) -> list[int]:
    """The title and its subtitles: the first headings, whose levels are used once and which head no text."""
    uses = Counter(headings.values())
    front: list[int] = []
    for at, level in headings.items():
        heads_text = front and any(each.text.endswith(".") and not each.level for each in paragraphs[at + 1 : at + 2])
        if level != -1 and (uses[level] > 1 or heads_text or (front and at > front[-1] + 3)):
            break
        front.append(at)
    is_top = front and min(headings[at] for at in front) == min(headings.values())
    return front[:5] if is_top or (front and headings[front[0]] >= _BY_SIZE) else []


def _stress(paragraph: Paragraph) -> Style | None:
    text = paragraph.text
    is_item = paragraph.depth and not paragraph.marker
    is_sentence = text.endswith((".", "!", ":")) and (has_verb(text) or len(text.split()) > 8)
    if paragraph.cells or paragraph.linked or is_item or is_sentence or not _may_head(text) or paragraph.lead != text:
        return None
    style = heading_style(Line(text.rstrip(".")))
    return numbering_style(Line(text.rstrip("."))) or (style if style is Style.CAPITALS else Style.BOLD)


def _line(paragraph: Paragraph, style: Style | None) -> Line:
    if paragraph.cells:
        return Line(" | ".join(paragraph.cells), cells=paragraph.cells, heads_table=paragraph.heads_table)
    line = Line(paragraph.text, 4 * max(0, paragraph.depth - 1), style=style, linked=paragraph.linked)
    if not style and (typed := BULLET.match(line.text)):
        line.text, line.bullet = line.text[typed.end() :], True
    elif not style and paragraph.depth:
        is_numbered = len(line.number) > 1 or (paragraph.depth == 1 and (paragraph.marker or line.number))
        line.bullet = not is_numbered
    line.after_blank = paragraph.after_blank and not (paragraph.depth and not style)
    return line


def _with_leads(paragraphs: list[Paragraph], lines: list[Line]) -> Iterator[Line]:
    """In a text without headings, « Mise en place : » in bold at the start of a paragraph is one."""
    leads = [
        each.lead
        if not line.style and not line.bullet and re.fullmatch(r".{3,60}[:.]", each.lead) and each.lead != line.text
        else ""
        for each, line in zip(paragraphs, lines, strict=True)
    ]
    are_headings = sum(map(bool, leads)) > 2
    for lead, line in zip(leads, lines, strict=True):
        if lead and are_headings and line.text.startswith(lead):
            yield Line(lead, after_blank=True, style=Style.HASH_3)
            line.text = line.text[len(lead) :].strip()
        yield line
