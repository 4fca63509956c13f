"""Slips of the keyboard. Only a timid correction is safe: an unknown word may be a real one that matters."""

from collections.abc import Collection, Iterator
from string import ascii_lowercase

_SHORTEST = 5
_SHORTEST_FOR_A_MISSING_LETTER = 7
_SHORTEST_FOR_ANY_LETTER = 8
_LONGEST = 20
_ALIKE = [("e", "ai"), ("e", "ei"), ("en", "an"), ("i", "y"), ("c", "s"), ("k", "qu"), ("c", "qu"), ("f", "ph")]
_ALIKE += [(other, one) for one, other in _ALIKE]
_ENDINGS = ("", "s", "e", "es", "nt")


class Speller:
    def __init__(self, known: Collection[str]) -> None:
        self._known = known
        self._starts = {word[:size] for word in known for size in range(1, len(word) + 1)}

    def corrections(self, word: str) -> list[str]:
        """Spellings one slip away that are, or simply inflect, a known word. The first letter is taken as right."""
        if not _SHORTEST <= len(word) <= _LONGEST:
            return []
        return [each for each in dict.fromkeys(self._slips(word)) if self._inflects(each)]

    def _inflects(self, word: str) -> bool:
        if word[:-2] not in self._starts:
            return False
        roots = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending)]
        verbs = [f"{root}r" for root in roots if root.endswith("e")]
        others = [root for root in roots if word[len(root) :] in ("", "s") or not root.endswith(("r", "e"))]
        return any(form in self._known for form in verbs + others if len(form) >= _SHORTEST - 1)

    def _slips(self, word: str) -> Iterator[str]:
        """Doubled letters and like sounds; in a longer word, any letter swapped, missing, added or changed."""
        for at in range(1, len(word)):
            head, letter, tail = word[:at], word[at], word[at + 1 :]
            if head not in self._starts:
                return
            yield head + letter * 2 + tail
            if letter == head[-1] or len(word) >= _SHORTEST_FOR_ANY_LETTER:
                yield head + tail
            yield from (head + other + word[at + len(one) :] for one, other in _ALIKE if word.startswith(one, at))
            if len(word) >= _SHORTEST_FOR_A_MISSING_LETTER:
                yield head + tail[:1] + letter + tail[1:]
                for start in (head + other for other in ascii_lowercase if head + other in self._starts):
                    yield start + letter + tail
                    yield from [start + tail] * (len(word) >= _SHORTEST_FOR_ANY_LETTER)
