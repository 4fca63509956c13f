"""A hyphen at a line's end: part of the word, as in « peut-être », or only a cut, as in « ai-guille »."""

import re
from collections.abc import Iterable
from functools import cache, cached_property

from codex.bundled import bundled_books

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*-?")
_PREFIXES = frozenset(
    ["demi", "semi", "non", "arrière", "hors", "vice", "quatre", "vingt", "dix", "ci", "grand", "après"]
)
_SUFFIXES = frozenset(
    ["être", "là", "même", "mêmes", "il", "ils", "elle", "elles", "vous", "nous", "moi", "toi", "t", "y", "à"]
)
_SHORTEST_WORD = 4  # Shorter halves are words by chance: « par-tie », « des-sus ».


def _spellings(texts: Iterable[str]) -> frozenset[str]:
    """Neither half of a cut word is one."""
    found: set[str] = set()
    is_cut = False
    for text in texts:
        spelt = _WORD.findall(text.lower())
        found.update(spelt[is_cut:])
        is_cut = text.endswith("-")
    return frozenset(found)


@cache
def _in_our_books() -> frozenset[str]:
    return _spellings(entry.text for book in bundled_books() for entry in book)


class Hyphens:
    """It goes by how the document spells the word elsewhere, then our books, then by the halves."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(texts)

    @cached_property
    def _in_the_text(self) -> frozenset[str]:
        return _spellings(self._texts)

    def belongs(self, before: str, after: str) -> bool:
        head, tail = _WORD.findall(before[-60:].lower())[-1].rstrip("-"), _WORD.match(after[:60].lower())
        if tail is None or not after[0].islower():
            return not (before[-2].isupper() and after[:2].isupper())
        rest = tail[0].rstrip("-")
        for known in (self._in_the_text, _in_our_books()):
            if f"{head}-{rest}" in known or head + rest in known:
                return head + rest not in known
        first, second = head.rpartition("-")[2], rest.partition("-")[0]
        return first in _PREFIXES or second in _SUFFIXES or (self._is_a_word(first) and self._is_a_word(second))

    def _is_a_word(self, half: str) -> bool:
        return len(half) >= _SHORTEST_WORD and (half in self._in_the_text or half in _in_our_books())
