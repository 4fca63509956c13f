"""Where each rule of the edition that our books cite stands in another edition, and whether it has changed.

We may not ship that edition, so we ship a fingerprint of each rule: a checksum, and a sketch that tells similar texts.
"""

import zlib
from collections import defaultdict
from collections.abc import Mapping
from hashlib import shake_128
from itertools import pairwise
from typing import NamedTuple

from codex.locations import BUNDLED
from codex.matching import wording
from codex.model import Book

FINGERPRINTS = BUNDLED / "magic" / "regles-officielles.txt"

_SKETCH = 24
_ALIKE, _ALIKE_IN_PLACE = 13, 6  # Equal bytes of two sketches. Unrelated texts have almost none.


class Move(NamedTuple):
    number: str | None  # None if it is nowhere to be found.
    is_changed: bool


def texts(book: Book) -> dict[str, list[str]]:
    """The words of each rule, without its examples."""
    rules = {entry.number: entry.text.partition("\n\nExample:")[0] for entry in book if entry.number}
    return {number: wording(text) for number, text in rules.items()}


def checksum(words: list[str]) -> str:
    return f"{zlib.crc32(' '.join(words).encode()):08x}"


def sketch(words: list[str]) -> bytes:
    """A MinHash of the word pairs, one byte for each hash."""
    hashes = [shake_128(" ".join(pair).encode()).digest(3 * _SKETCH) for pair in set(pairwise(["", *words, ""]))]
    return bytes(min(each[at : at + 3] for each in hashes)[2] for at in range(0, 3 * _SKETCH, 3))


def moves(book: Book) -> dict[str, Move]:
    """By our number, for the rules that are not the same in this book."""
    rows = [line.split() for line in FINGERPRINTS.read_text(encoding="utf-8").splitlines() if line[0] != "#"]
    ours = {number: (digest, bytes.fromhex(sketched)) for number, digest, sketched in rows}
    theirs = texts(book)
    checksums = {number: checksum(words) for number, words in theirs.items()}
    lost = [number for number, (digest, _) in ours.items() if checksums.get(number) != digest]
    free: dict[str, list[str]] = defaultdict(list)
    for number, digest in checksums.items():
        if number not in ours or ours[number][0] != digest:
            free[digest].append(number)
    found = {}
    for number in lost:
        if same := [other for other in free[ours[number][0]] if ("." in other) == ("." in number)]:
            free[ours[number][0]].remove(same[0])
            found[number] = Move(same[0], is_changed=False)
    left = {number: sketch(theirs[number]) for numbers in free.values() for number in numbers}
    return found | _reworded({number: ours[number][1] for number in lost if number not in found}, left)


def _reworded(ours: Mapping[str, bytes], theirs: Mapping[str, bytes]) -> dict[str, Move]:
    scored = []
    for number, one in ours.items():
        for other, sketched in theirs.items():
            alike = sum(map(int.__eq__, one, sketched))
            if alike >= (_ALIKE_IN_PLACE if number == other else _ALIKE):
                scored.append((-alike - 4 * (number == other), number, other))
    found, taken = {}, set()
    for _, number, other in sorted(scored):
        if number not in found and other not in taken:
            found[number] = Move(other, is_changed=True)
            taken.add(other)
    return {number: found.get(number, Move(None, is_changed=True)) for number in ours}
