"""Write an outline in the book format."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise

from codex.header import write_header
from codex.matching import Item, match
from codex.model import Book
from codex.names import Slugs
from codex.plain import escape, escape_inline, plain_text
from codex.structure.lines import Line
from codex.structure.outline import Outline
from french.tokens import slugify

_DEEPEST_LIST = 8
_NUMBERED_ITEM = re.compile(r"([1-9][0-9]{0,2})\. (.+)")


def to_markdown(outline: Outline, header: Mapping[str, str], earlier: Book | None = None) -> str:
    """An entry that the `earlier` edition had keeps its id, and no other entry takes one of that edition's."""
    blocks = [write_header(header)]
    placed = [(part, piece) for part in outline.parts for piece in part.pieces]
    repeated = Counter(slugify(piece.title) for _, piece in placed)
    bodies = ["".join(_body(piece.lines)).strip("\n") for _, piece in placed]
    slugs, kept = Slugs(), {}
    if earlier:
        old = [entry.id.partition("/")[2] for entry in earlier]
        new = [
            Item(piece.title, part.title, plain_text(body)) for (part, piece), body in zip(placed, bodies, strict=True)
        ]
        kept = {at: old[before] for at, before in match([Item.of(entry) for entry in earlier], new).items()}
        slugs.update(old)
    for at, (part, piece) in enumerate(placed):
        if part.title and piece is part.pieces[0]:
            blocks.append(f"# {heading(part.title)}")
        # A heading that recurs takes its chapter's name, which outlasts a number when the text is reordered.
        prefix = slugify(part.title.partition(":")[0], 24) if repeated[slugify(piece.title)] > 1 else ""
        slug = kept.get(at) or slugs.take(f"{prefix} {piece.title}", "entree")
        blocks += [f"## {heading(piece.title)} {{#{slug}}}", bodies[at]]
    return "\n\n".join(blocks) + "\n"


def heading(title: str) -> str:
    return escape_inline(title).replace("#", "\\#")


def _body(lines: list[Line]) -> Iterator[str]:
    indents: list[int] = []  # Those of the open list and its parents.
    expected = None  # The next number of the open numbered list.
    for before, line in pairwise([Line(""), *lines]):
        item, due, expected = _NUMBERED_ITEM.fullmatch(line.text), expected, None
        # Markdown renumbers a list, so numbers out of sequence stay plain text.
        if line.cells:
            indents.clear()
            yield _row(line, opens=len(before.cells) != len(line.cells) or line.heads_table)
        elif item and not line.bullet and due in (None, int(item[1])):
            yield ("\n" if due else "\n\n") + f"{item[1]}. {escape(item[2])}"
            indents, expected = [], int(item[1]) + 1
        elif not line.bullet:
            indents.clear()
            yield f"\n\n{escape(line.text)}"
        elif line.text:
            gap = "\n" if indents else "\n\n"
            while indents and line.indent < indents[-1]:
                indents.pop()
            if not indents or (line.indent > indents[-1] + 1 and len(indents) < _DEEPEST_LIST):
                indents.append(line.indent)
            yield f"{gap}{'    ' * (len(indents) - 1)}- {escape(line.text)}"


def _row(line: Line, *, opens: bool) -> str:
    """A Markdown table must have a header, so one without gets an empty one."""
    row = f"\n| {' | '.join(map(escape_inline, line.cells))} |"
    rule = f"\n{'|---' * len(line.cells)}|"
    if not opens:
        return row
    return f"\n{row}{rule}" if line.heads_table else f"\n\n{'| ' * len(line.cells)}|{rule}{row}"
