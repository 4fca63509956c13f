"""From lines placed on pages to columns, then to paragraphs, lists and tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from codex.documents.document import RAISED_DIGITS, Builder, Look, Paragraph
from codex.structure.hyphens import Hyphens
from codex.structure.lines import BULLET
from codex.structure.paragraphs import joined

OPENS_NOTE = re.compile(f"[{RAISED_DIGITS}]+|[0-9]{{1,2}}(?=[A-ZÀ-Ý][a-zà-ÿ’' ])")
_OPENS_ITEM = re.compile(r"(?:[0-9]{1,3}(?:\.[0-9]{1,3})*[.)]|[0-9]{1,3}(?:\.[0-9]{1,3})+[a-z]{0,2}|[a-z]\)) ")
_LEADERS = re.compile(r"(?:\. ?){4,}[0-9]{1,4}$")
_FEWEST_IN_A_COLUMN = 4


class Placed(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float
    runs: tuple[tuple[str, Look], ...]
    cells: tuple[str, ...] = ()  # For a row of a ruled table.

    @property
    def text(self) -> str:
        return " ".join("".join(text for text, _ in self.runs).split())

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def size(self) -> float:
        return max(self.runs, key=lambda run: len(run[0]))[1].size or 10

    @property
    def is_bold(self) -> bool:
        return all(look.stressed for text, look in self.runs if re.search(r"\w", text))


def rows_of(lines: Sequence[Placed]) -> list[list[Placed]]:
    """What stands at one height, from the top down, each from left to right."""
    rows: list[list[Placed]] = []
    for line in sorted(lines, key=lambda each: each.middle):
        if rows and not line.cells and not rows[-1][0].cells and line.middle - rows[-1][0].middle < 0.45 * line.size:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row) for row in rows]


def in_reading_order(lines: Sequence[Placed]) -> Iterator[list[Placed]]:
    """Column after column. What crosses the gutter, such as a title, parts the page into bands."""
    gutter = _gutter(lines)
    if gutter is None:
        yield from filter(None, [list(lines)])
        return
    band: list[Placed] = []
    across: list[Placed] = []
    for row in [*rows_of(lines), []]:
        is_across = not row or any(line.left < gutter < line.right for line in row)
        if is_across and band:
            yield from in_reading_order([line for line in band if line.right <= gutter])
            yield from in_reading_order([line for line in band if line.right > gutter])
            band = []
        if across and not (is_across and row):
            yield across
            across = []
        (across if is_across else band).extend(row)


def _gutter(lines: Sequence[Placed]) -> float | None:
    """A place with running text on both sides. The cells of a table are too short for that."""
    if len(lines) < 2 * _FEWEST_IN_A_COLUMN:
        return None
    start, end = min(line.left for line in lines), max(line.right for line in lines)
    places = [start + (end - start) * step / 100 for step in range(25, 76)]
    gutter = min(places, key=lambda place: sum(line.left < place < line.right for line in lines))
    sides = [line for line in lines if line.right <= gutter], [line for line in lines if line.left >= gutter]
    prose = [[line for line in side if len(line.text) > 25 and not line.cells] for side in sides]
    return (
        gutter
        if all(len(some) >= max(_FEWEST_IN_A_COLUMN, len(side) / 3) for some, side in zip(prose, sides, strict=True))
        else None
    )


def add_paragraphs(columns: list[list[Placed]], builder: Builder) -> None:
    hyphens = Hyphens(line.text for column in columns for row in rows_of(column) for line in row)
    flow = _Flow(builder, hyphens)
    for column in columns:
        rows = rows_of(column)
        gaps = [
            after[0].bottom - before[0].bottom for before, after in pairwise(rows) if before[0].size == after[0].size
        ]
        flow.enter(max(line.right for line in column), median(gaps) if gaps else 0)
        for is_table, some in _tables(rows):
            if is_table:
                flow.table(some)
            else:
                flow.line(_merged(some[0]))
    flow.close()


def _cells(row: list[Placed]) -> list[Placed]:
    """A bullet or a rule's number goes with what follows it."""
    is_marked = len(row) > 1 and (BULLET.fullmatch(row[0].text) or _OPENS_ITEM.fullmatch(f"{row[0].text} "))
    return [_merged(row[:2]), *row[2:]] if is_marked else row


def _tables(rows: list[list[Placed]]) -> Iterator[tuple[bool, list[list[Placed]]]]:
    """A table without rules is several rows whose cells stand under each other."""

    def are_aligned(one: list[Placed], other: list[Placed]) -> bool:
        if one[0].cells or other[0].cells:
            return len(one[0].cells) == len(other[0].cells) and other[0].top - one[0].bottom < 3
        pairs = list(zip(_cells(one), _cells(other), strict=False))
        is_apart = all(b.left - a.right > a.size for row in (one, other) for a, b in pairwise(_cells(row)))
        return (
            len(_cells(one)) == len(_cells(other)) > 1
            and is_apart
            and all(a.left < b.right and b.left < a.right for a, b in pairs)
        )

    start = 0
    for end in range(1, len(rows) + 1):
        if end == len(rows) or not are_aligned(rows[end - 1], rows[end]):
            if end - start > 2 or rows[start][0].cells:
                yield True, rows[start:end]
            else:
                yield from ((False, [row]) for row in rows[start:end])
            start = end


def _merged(row: list[Placed]) -> Placed:
    runs = tuple(run for line in row for run in (*line.runs, (" ", line.runs[-1][1])))
    widest = max(row, key=lambda line: line.right - line.left)
    return Placed(row[0].left, row[-1].right, widest.top, widest.bottom, runs)


class _Flow:
    """Gathers lines into paragraphs, across columns and pages."""

    def __init__(self, builder: Builder, hyphens: Hyphens) -> None:
        self._builder, self._hyphens = builder, hyphens
        self._lines: list[Placed] = []
        self._bullets: list[float] = []  # Where those of the open lists stand.
        self._margin = self._pitch = 0.0
        self._is_new_column = False

    def enter(self, margin: float, pitch: float) -> None:
        self._margin, self._pitch, self._is_new_column = margin, pitch, True

    def table(self, rows: list[list[Placed]]) -> None:
        self.close()

        def cell(text: str, like: Placed) -> list[Paragraph]:
            return [Paragraph(runs=[(joined(text.split("\n"), self._hyphens), Look(like.is_bold))])] if text else []

        self._builder.table(
            [[cell(text, row[0]) for text in row[0].cells or [each.text for each in _cells(row)]] for row in rows]
        )

    def line(self, line: Placed) -> None:
        if self._lines and not self._continues(self._lines[-1], line):
            self.close()
        self._lines.append(line)
        self._is_new_column = False

    def _continues(self, last: Placed, line: Placed) -> bool:
        text = line.text
        is_finished = last.text.rstrip(' »"”)').endswith((".", "!", "?", ":", ";"))
        if abs(last.size - line.size) > 0.6 or _LEADERS.search(last.text) or (BULLET.match(text) and text[0] != "+"):
            return False
        if OPENS_NOTE.match(text):
            return False
        if self._is_new_column:
            return not is_finished and (text[0].islower() or last.text.endswith(("-", ",")))
        if line.bottom - last.bottom > min(max(1.25 * self._pitch, 1.35 * line.size), 2.3 * line.size):
            return False
        if text[0].islower() and not is_finished and not _OPENS_ITEM.match(text):
            return True
        # Had the paragraph gone on, its next word would have fitted on the last line.
        next_word = (len(text.split()[0]) + 2) * (line.right - line.left) / len(text)
        is_full = last.right + next_word > self._margin - line.size
        is_hanging = len(self._lines) == 1 and (BULLET.match(last.text) or _OPENS_ITEM.match(last.text))
        is_indented = line.left > last.left + line.size / 2 and not is_hanging
        opens = _OPENS_ITEM.match(text) and (is_finished or line.left < last.left - 2)
        return is_full and last.is_bold == line.is_bold and not opens and not (is_finished and is_indented)

    def close(self) -> None:
        if not self._lines:
            return
        first, text = self._lines[0], joined([line.text for line in self._lines], self._hyphens)
        paragraph = self._builder.start(Paragraph())
        if BULLET.match(text):
            self._bullets = [*(left for left in self._bullets if left < first.left - 3), first.left]
            paragraph.depth = len(self._bullets)
        else:
            self._bullets = []
        lead = text if all(line.is_bold for line in self._lines) else Paragraph(runs=list(first.runs)).lead
        lead = lead if text.startswith(lead) else ""
        paragraph.add(lead, Look(stressed=True, size=first.size))
        paragraph.add(text[len(lead) :], Look(size=first.size))
        self._lines = []
