"""Turn a plain-text rulebook into a book: lines, then paragraphs and headings, then chapters and entries."""

from codex.structure.headings import mark_headings
from codex.structure.lines import read_lines
from codex.structure.outline import Outline, outline
from codex.structure.paragraphs import rejoin


def structure(text: str) -> Outline:
    """No word of the text is dropped: each ends up in the title, a heading or an entry."""
    return outline(mark_headings(rejoin(read_lines(text))))
