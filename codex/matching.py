"""Which entry of one edition is which of another, though its title, number or text has changed."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from itertools import pairwise

from codex.model import Entry
from french.tokens import words

_NUMBERING = re.compile(
    r"^(?:(?:article|art\.|règle|regle|chapitre|section) ?)?"
    r"(?:[0-9]{1,3}(?:\.[0-9]{1,3})*[a-z]{0,2}|[ivx]{1,5}(?=[.) ] ))[.)°/]? ?[-–—:]?(?: |$)",
    re.IGNORECASE | re.MULTILINE,
)
RULE_NUMBER = re.compile(r"\b[0-9]{1,3}(?:\.[0-9]{1,3})+[a-z]{0,2}\b|(?<=\b[Rr]ule )[0-9]{3}\b")

_ALIKE = 0.45  # The share of word pairs that two texts have in common.
_ALIKE_IN_PLACE = 0.15  # The same, under one official number.
_COMMONEST = 12  # A pair of words that more entries have tells nothing, and would make the search quadratic.


def without_numbering(text: str) -> str:
    return _NUMBERING.sub("", text)


def wording(text: str) -> list[str]:
    """The words, but not the numbers of rules, which shift between editions."""
    return words(RULE_NUMBER.sub("0", text))


class Item:
    def __init__(self, title: str, chapter: str, text: str, number: str = "") -> None:
        self.title, self.chapter = (" ".join(words(without_numbering(each))) for each in (title, chapter))
        self.number, self.whole_title, self._text = number, title, text

    @classmethod
    def of(cls, entry: Entry) -> "Item":
        return cls(entry.title, " ".join(entry.path[1:]), entry.text, entry.number)

    @cached_property
    def text(self) -> str:
        return " ".join(wording(self._text))

    @cached_property
    def pairs(self) -> set[tuple[str, str]]:
        return set(pairwise(["", *self.text.split(), ""]))

    def likeness(self, other: "Item") -> float:
        return len(self.pairs & other.pairs) / len(self.pairs | other.pairs)


def match(old: Sequence[Item], new: Sequence[Item]) -> dict[int, int]:
    """For each new item that has one, the index of the old one. The surest evidence is used first."""
    matcher = _Matcher(old, new)
    matcher.by(lambda item: (item.whole_title, item.text))
    matcher.by(lambda item: (item.title, item.text))
    matcher.by(lambda item: None if item.number else (item.chapter, item.title))
    matcher.by(lambda item: (bool(item.number), item.text))
    matcher.by_likeness()
    matcher.by(lambda item: None if item.number else item.title)
    matcher.by(lambda item: item.number and (item.number, item.title), least=_ALIKE_IN_PLACE)
    return matcher.found


class _Matcher:
    def __init__(self, old: Sequence[Item], new: Sequence[Item]) -> None:
        self._old, self._new = dict(enumerate(old)), dict(enumerate(new))  # What is still unmatched.
        self.found: dict[int, int] = {}

    def _pair(self, new: int, old: int) -> None:
        self.found[new] = old
        del self._new[new], self._old[old]

    def by(self, key: Callable[[Item], Hashable], least: float = 0) -> None:
        """Items that share a key are paired in order, if both editions have as many."""
        groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, items in enumerate((self._new, self._old)):
            for at, item in items.items():
                groups[key(item)][side].append(at)
        for shared, (news, olds) in groups.items():
            for new, old in zip(news, olds, strict=True) if shared and len(news) == len(olds) else ():
                if not least or self._new[new].likeness(self._old[old]) >= least:
                    self._pair(new, old)

    def by_likeness(self) -> None:
        holders: dict[tuple[str, str], list[int]] = defaultdict(list)
        for at, item in self._old.items():
            for pair in item.pairs:
                holders[pair].append(at)
        scored = []
        for new, item in self._new.items():
            shared = Counter(at for pair in item.pairs if len(holders[pair]) <= _COMMONEST for at in holders[pair])
            for old, _ in sorted(shared.items(), key=lambda each: (-each[1], each[0]))[:5]:
                other = self._old[old]
                if bool(item.number) == bool(other.number) and (likeness := item.likeness(other)) >= _ALIKE:
                    scored.append((-likeness - 0.2 * (item.title == other.title), new, old))
        for _, new, old in sorted(scored):
            if new in self._new and old in self._old:
                self._pair(new, old)
