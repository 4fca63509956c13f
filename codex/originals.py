"""Find, in the user's copy of a source document, the lines that our book cites.

We may not ship those lines, so we ship their fingerprints. They hold however the copy is wrapped, spaced or formatted.
"""

import re
import zlib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from codex.bundled import bundled_book
from codex.locations import BUNDLED
from codex.model import Book, Entry
from french.tokens import fold
from french.wording import count, spans

FINGERPRINTS = "source.txt"

_WORD = re.compile(r"[^\W_]+")
_OPENING = 3
_SURE = 6  # A line of fewer words may occur anywhere, so it is only looked for between longer ones.
_STORED = re.compile(r"^([0-9]{1,5})(~?): (.*)$", re.MULTILINE)
_CLOSING = re.compile(r"(?:[ \u00a0\u202f]?[.,:;!?»)\]…\"%}])*")


class Print(NamedTuple):
    line: int
    length: int
    opening: str
    whole: str


def _digest(words: Sequence[str]) -> str:
    return f"{zlib.crc32(' '.join(words).encode()):08x}"


def fingerprints(source: str) -> Iterator[Print]:
    for number, line in enumerate(source.split("\n"), 1):
        if words := [fold(word) for word in _WORD.findall(line)]:
            yield Print(number, len(words), _digest(words[:_OPENING]), _digest(words))


def _shipped(game: str) -> list[Print]:
    rows = (line.split() for line in (BUNDLED / game / FINGERPRINTS).read_text(encoding="utf-8").splitlines())
    return [Print(int(row[0]), int(row[1]), row[2], row[3]) for row in rows if row[0] != "#"]


def align(game: str, text: str) -> tuple[str, list[str]]:
    """The lines in their stored form, and warnings. A line that differs is marked « ~ », or left out."""
    found = list(_WORD.finditer(text))
    prints, words = _shipped(game), [fold(word[0]) for word in found]
    places = _places(prints, words)
    cited = {number for entry in bundled_book(game) for number in entry.source_lines} & {each.line for each in prints}

    def passage(start: int, end: int) -> str:
        closing = _CLOSING.match(text, found[end - 1].end())
        first = found[start].start()
        first -= len(re.findall(r"(?:[«(\[\"{+] ?)*$", text[max(0, first - 4) : first])[0])
        return " ".join(text[first : closing.end() if closing else None].split())

    stored = [
        f"{each.line}: {passage(places[each.line], places[each.line] + each.length)}"
        for each in prints
        if each.line in places and each.line in cited
    ]
    differing = cited - places.keys()
    if len(differing) > len(cited) / 2:
        return "\n".join(stored), [
            f"Ce fichier n'est pas le texte dont le livre « {game} » est tiré : "
            f"on n'y retrouve que {count(len(stored), 'ligne')} sur {len(cited)}."
        ]
    stored += [f"{line}~: {passage(start, end)}" for line, start, end in _gaps(prints, places) if line in cited]
    warning = (
        f"Ce fichier diffère du texte dont le livre « {game} » est tiré : {count(len(differing), 'ligne')} sur "
        f"{len(cited)} ({spans(sorted(differing)[:30])}{'…' * (len(differing) > 30)})."
    )
    return "\n".join(stored), [warning] * bool(differing)


def _places(prints: list[Print], words: list[str]) -> dict[int, int]:
    """Where each line starts among the words."""
    openings = {each.opening for each in prints}
    starts: dict[str, list[int]] = defaultdict(list)
    for at in range(len(words)):
        if (opening := _digest(words[at : at + _OPENING])) in openings:
            starts[opening].append(at)
    places, cursor = {}, 0
    for each in (each for each in prints if each.length >= _SURE):
        candidates = starts[each.opening]
        ahead = bisect_left(candidates, cursor)
        for at in [*candidates[ahead : ahead + 200], *candidates[max(0, ahead - 200) : ahead]]:
            if _digest(words[at : at + each.length]) == each.whole:
                places[each.line], cursor = at, at + each.length
                break
    cursor = 0
    for index, each in enumerate(prints):
        if each.line not in places and each.length < _SURE:
            limit = next((places[later.line] for later in prints[index:] if later.line in places), len(words))
            span = range(cursor, min(limit - each.length + 1, cursor + 2000))
            start = next((at for at in span if _digest(words[at : at + each.length]) == each.whole), None)
            places |= {} if start is None else {each.line: start}
        cursor = places[each.line] + each.length if each.line in places else cursor
    return places


def _gaps(prints: list[Print], places: dict[int, int]) -> Iterator[tuple[int, int, int]]:
    """What stands in the place of a single line that was not found, if it is about as long."""
    for before, each, after in zip(prints, prints[1:], prints[2:], strict=False):
        if each.line not in places and before.line in places and after.line in places:
            start, end = places[before.line] + before.length, places[after.line]
            if 0 < end - start <= 2 * each.length + 20:
                yield each.line, start, end


class Originals:
    """The authors' lines that the user has imported."""

    def __init__(self, books: Sequence[Book]) -> None:
        self._lines = {
            book.original_of: {
                int(number): {"book": book.id, "line": int(number), "text": text, "differs": bool(mark)}
                for number, mark, text in _STORED.findall(book.author_lines)
            }
            for book in books
            if book.original_of
        }

    def of(self, entry: Entry) -> list[dict[str, Any]]:
        lines = self._lines.get(entry.book_id, {})
        return [dict(lines[number]) for number in sorted(set(entry.source_lines)) if number in lines]
