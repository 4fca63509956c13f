"""Write an outline in the book format."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from codex.names import Slugs
from codex.parse import FORMAT
from codex.plain import escape, escape_inline
from codex.structure.lines import Line
from codex.structure.outline import Outline
from french.tokens import slugify

_DEEPEST_LIST = 8
_NUMBERED_ITEM = re.compile(r"([1-9][0-9]{0,2})\. (.+)")


def to_markdown(outline: Outline, header: Mapping[str, str]) -> str:
    settings = (f"{key}: {' '.join(value.split())}" for key, value in header.items())
    blocks = ["\n".join(["---", f"format: {FORMAT}", *settings, "---"])]
    repeated = Counter(slugify(piece.title) for part in outline.parts for piece in part.pieces)
    slugs = Slugs()
    for part in outline.parts:
        if part.title:
            blocks.append(f"# {_heading(part.title)}")
        for piece in part.pieces:
            # A heading that recurs takes its chapter's name, which outlasts a number when the text is reordered.
            prefix = slugify(part.title.partition(":")[0], 24) if repeated[slugify(piece.title)] > 1 else ""
            blocks.append(f"## {_heading(piece.title)} {{#{slugs.take(f'{prefix} {piece.title}', 'entree')}}}")
            blocks.append("".join(_body(piece.lines)).strip("\n"))
    return "\n\n".join(blocks) + "\n"


def _heading(title: str) -> str:
    return escape_inline(title).replace("#", "\\#")


def _body(lines: list[Line]) -> Iterator[str]:
    indents: list[int] = []  # Those of the open list and its parents.
    expected = None  # The next number of the open numbered list.
    for line in lines:
        item, due, expected = _NUMBERED_ITEM.fullmatch(line.text), expected, None
        # Markdown renumbers a list, so numbers out of sequence stay plain text.
        if item and not line.bullet and due in (None, int(item[1])):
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
