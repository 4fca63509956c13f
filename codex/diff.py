"""What changed between two editions of a book."""

import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import Any

from codex.matching import RULE_NUMBER, Item, match, without_numbering
from codex.model import Book, Entry

Json = dict[str, Any]

_WORD = re.compile(r"\s*(?:[\w]+(?:[.'’/-]\w+)*|\S)")
_MOST_WORDS = 4000  # Comparing is quadratic, so past this it goes line by line.
_TYPOGRAPHY = str.maketrans("’‘“”–—", "''\"\"--")


def compare(old: Book, new: Book) -> Json:
    """`{added, removed, changed, renumbered}`. An entry is in one list at most: reworded comes before renumbered."""
    before, after = list(old), list(new)
    matched = match([Item.of(entry) for entry in before], [Item.of(entry) for entry in after])
    pairs = [(before[matched[at]], entry) for at, entry in enumerate(after) if at in matched]
    moves = {one.number: other.number for one, other in pairs if one.number}
    kept = set(matched.values())
    report: Json = {
        "added": [_entry(entry) for at, entry in enumerate(after) if at not in matched],
        "removed": [_entry(entry) for at, entry in enumerate(before) if at not in kept],
        "changed": [],
        "renumbered": [],
    }
    for one, other in pairs:
        texts = _compared(one), _compared(other)
        is_same = _plain(texts[0]) == _plain(texts[1])
        if is_same and one.number == other.number:
            continue
        only_numbers = is_same or _unnumbered(texts[0], moves) == _unnumbered(texts[1], {})
        has_moved = one.number != other.number or not one.number
        item = _entry(other) | {
            "old": _entry(one),
            "words": list(word_changes(*texts)),
            "references_only": only_numbers and not has_moved,
        }
        report["renumbered" if only_numbers and has_moved else "changed"].append(item)
    return report


def _entry(entry: Entry) -> Json:
    return {"id": entry.id, "number": entry.number or None, "title": entry.title, "text": entry.text}


def _compared(entry: Entry) -> str:
    """An official rule's title is only its number and its place."""
    return entry.text if entry.number else f"{entry.title}\n{entry.text}"


def _plain(text: str) -> str:
    return "".join(text.translate(_TYPOGRAPHY).split())


def _unnumbered(text: str, moves: Mapping[str, str]) -> str:
    """Without the numbers of its own paragraphs, and with its references as the new edition would write them."""
    return _plain(RULE_NUMBER.sub(lambda number: moves.get(number[0], number[0]), without_numbering(text)))


def word_changes(old: str, new: str) -> Iterator[Json]:
    """`{op, text}`, where `op` is "same", "removed" or "added"."""
    one, other = _WORD.findall(old), _WORD.findall(new)
    if max(len(one), len(other)) > _MOST_WORDS:
        one, other = old.splitlines(keepends=True), new.splitlines(keepends=True)
    matcher = SequenceMatcher(None, list(map(_plain, one)), list(map(_plain, other)), autojunk=len(other) > _MOST_WORDS)
    for tag, start, end, other_start, other_end in matcher.get_opcodes():
        gone, come = "".join(one[start:end]), "".join(other[other_start:other_end])
        parts = [("same", come)] if tag == "equal" else [("removed", gone), ("added", come)]
        yield from ({"op": op, "text": text} for op, text in parts if text)
