"""From paragraphs and headings to a title, chapters and entries."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from codex.structure.lines import MARKED, Line, Style, starts_article
from codex.structure.titles import derive_title, heading_title
from french.tokens import fold

# Under a heading, text stays whole up to a few screens. Without one, each sizeable paragraph starts an entry.
_LONGEST_ENTRY = 2400
_HEADED_ENTRY = 600
_SMALLEST_ENTRY = 130
_SHORTEST_SERIES = 3

_SEQUEL = re.compile(r"\(|(?:En effet|Donc|Et|Ainsi|Mais|Sinon|Par exemple|Exemple|Cependant|Toutefois|Puis)\b")


@dataclass
class Piece:
    """An entry to be."""

    title: str
    lines: list[Line]
    derived: bool = False


@dataclass
class Part:
    """A chapter to be."""

    title: str
    pieces: list[Piece] = field(default_factory=list)


@dataclass
class Outline:
    title: str  # Empty if the text gives none.
    parts: list[Part]


def outline(lines: list[Line]) -> Outline:
    title = _title_line(lines)
    sections = _sections(lines, title)
    chapter_styles = _chapter_styles([(head.style, bool(body)) for head, body in sections if head and head.style])
    chapter_styles |= _numbered_peers(sections, chapter_styles)
    is_headed = sum(head is not None and head.style is not Style.SUBTITLE for head, _ in sections) >= _SHORTEST_SERIES
    parts = [Part("")]
    waiting: list[Line] = []  # Headings with nothing under them. They are kept as text.
    for index, (head, body) in enumerate(sections):
        name = heading_title(head.text) if head else ""
        # An opening word above the real title, such as a greeting, heads no chapter.
        if head and head.style in chapter_styles and (index > 1 or head.style is not Style.BARE):
            _flush(parts[-1], waiting)
            parts.append(Part(name))
            name = "" if head.style is Style.SUBTITLE else name
        elif head and not body:
            waiting.append(replace(head, style=None))
        if body:
            parts[-1].pieces += _pieces(name, [*waiting, *body], is_headed=is_headed)
            waiting.clear()
    _flush(parts[-1], waiting)
    return Outline(heading_title(title.text) if title else "", _without_empty(parts))


def _title_line(lines: list[Line]) -> Line | None:
    """A heading in a style of its own, or else an opening line that reads like a title."""
    counts = Counter(line.style for line in lines)
    top = min((line.style for line in lines if line.style), default=None)
    if top in MARKED and counts[top] == 1:
        headings = [line for line in lines if line.style in MARKED]
        if top is Style.FRAMED or headings[0].style is top:
            return next(line for line in headings if line.style is top)
    opening = [line for line in lines[:3] if len(line.text) <= 90 and not line.is_item and not line.finished]
    named = [line for line in opening if "regle" in fold(line.text) and (_is_plain(line) or counts[line.style] == 1)]
    if named:
        return named[0]
    if len(lines) > 1 and opening and opening[0] is lines[0] and lines[0].style:
        first = lines[0]
        return first if counts[first.style] == 1 or lines[1].style is first.style else None
    return None


def _is_plain(line: Line) -> bool:
    return line.style in (None, Style.BARE)


def _sections(lines: list[Line], title: Line | None) -> list[tuple[Line | None, list[Line]]]:
    sections: list[tuple[Line | None, list[Line]]] = [(None, [])]
    for line in lines:
        if line is title:
            sections.append((None, []))
        elif line.style:
            sections.append((line, []))
        elif (starts_article(line) and line.finished and sections[-1][1]) or _leaves(line, sections[-1][0]):
            sections.append((None, [line]))
        else:
            sections[-1][1].append(line)
    return sections


def _leaves(line: Line, heading: Line | None) -> bool:
    """Rule 17.8 is no part of the heading 17.7."""
    within = heading.number if heading else ()
    return len(line.number) > 1 and len(within) > 1 and line.number[: len(within)] != within


def _numbered_peers(sections: list[tuple[Line | None, list[Line]]], chapter_styles: set[Style]) -> set[Style]:
    """Chapters 1 to 20 do not belong to the « Introduction » above them, however it is written."""
    above, owners = None, []
    for head, body in sections:
        if head and head.style in chapter_styles:
            above = head if body and not head.number else None
        elif head and head.style is Style.NUMBER:
            owners.append(above)
    is_alone = len(owners) >= _SHORTEST_SERIES and owners[0] and all(each is owners[0] for each in owners)
    has_rules = any(len(line.number) > 1 for _, body in sections for line in body)
    return {Style.NUMBER} if is_alone and has_rules else set()


def _chapter_styles(headings: list[tuple[Style, bool]]) -> set[Style]:
    """With several styles of heading, the most important makes chapters. With one, every heading is an entry."""
    counts = Counter(style for style, _ in headings)
    if Style.SUBTITLE in counts:
        return {Style.SUBTITLE}
    if len(counts) < 2:
        return set()
    top = min(counts)
    if top >= Style.BARE and not 1 < counts[top] < len(headings) / 2:
        return set()
    # A rare bare line among labelled headings stands above them: "Issue de la campagne".
    rare_bare = top < Style.BARE and Style.LABEL in counts and counts[Style.BARE] < counts[top]
    return {top, Style.BARE} if rare_bare else {top}


def _pieces(heading: str, lines: list[Line], *, is_headed: bool) -> Iterator[Piece]:
    if heading and sum(len(line.text) for line in lines) <= _LONGEST_ENTRY:
        yield Piece(heading, lines)
        return
    for index, group in enumerate(_split(lines, _HEADED_ENTRY if heading or is_headed else _SMALLEST_ENTRY)):
        rows = [line.cells[0] for line in group if line.cells and line.cells[0] and not line.heads_table]
        derived = derive_title(next((line.text for line in group if len(line.text) > 25), group[0].text))
        if len(rows) == len(group):
            derived = " – ".join(dict.fromkeys([rows[0][:30], rows[-1][:30]]))
        if heading and index == 0:
            yield Piece(heading, group)
        else:
            yield Piece(f"{heading} : {derived}" if 0 < len(heading) <= 30 else derived, group, derived=True)


def _split(lines: list[Line], size: int) -> Iterator[list[Line]]:
    """Cut between paragraphs once `size` is reached, but not inside what reads as a whole."""
    group: list[Line] = []
    length, introduced = 0, False
    for line in lines:
        introduced = bool(group) and (group[-1].text.endswith(":") or (introduced and line.is_item))
        short_item = line.is_item and len(line.text) < _SMALLEST_ENTRY
        aside = len(line.text) < _SMALLEST_ENTRY // 2 and not line.text.endswith(":")
        attached = introduced or short_item or aside or line.text[:1].islower() or bool(_SEQUEL.match(line.text))
        if group and len(line.number) > 1:
            attached = 1 < len(group[0].number) < len(line.number) or introduced
        attached = attached or bool(line.cells)
        if group and ((length >= size and not attached) or length + len(line.text) > _LONGEST_ENTRY):
            yield group
            group, length = [], 0
        group.append(line)
        length += len(line.text)
    yield group


def _flush(part: Part, waiting: list[Line]) -> None:
    if waiting and part.pieces:
        part.pieces[-1].lines += waiting
    elif waiting:
        part.pieces.append(Piece(heading_title(waiting[0].text), list(waiting)))
    waiting.clear()


def _without_empty(parts: list[Part]) -> list[Part]:
    """A chapter with no text still says something: its title becomes an entry."""
    for part in parts:
        if part.title and not part.pieces:
            part.pieces.append(Piece(part.title, [Line(part.title)]))
    return [part for part in parts if part.pieces]
