"""Turn a rulebook's lines into a book: paragraphs and headings, then chapters and entries."""

from codex.structure.contents import without_contents
from codex.structure.headings import mark_headings
from codex.structure.hyphens import Hyphens
from codex.structure.lines import Line
from codex.structure.outline import Outline, outline
from codex.structure.paragraphs import rejoin


def structure(lines: list[Line], *, is_formatted: bool) -> tuple[Outline, int]:
    """With how many lines of a table of contents were dropped. Any other word ends up in the book."""
    kept = without_contents(lines)
    paragraphs = rejoin(kept, Hyphens(line.text for line in kept))
    return outline(mark_headings(paragraphs, is_formatted=is_formatted)), len(lines) - len(kept)
