"""Several indexes, searched as one. Each imported book has its own, so that editing it rebuilds no other."""

import math
from bisect import bisect_right
from itertools import accumulate

from indexer.lexicon import Lexicon
from indexer.shelf import Shelf, Stored
from indexer.tables import Synonym


class Collection:
    """Entries are numbered across the shelves, in order."""

    def __init__(self, shelves: list[Shelf]) -> None:
        self._shelves = shelves
        self._offsets = [0, *accumulate(len(shelf.tables.cards) for shelf in shelves[:-1])]
        self.cards = [card for shelf in shelves for card in shelf.tables.cards]
        self.lexicon = Lexicon([shelf.tables.words for shelf in shelves])

    def postings(self, term: str) -> dict[int, int]:
        if len(self._shelves) == 1:
            return self._shelves[0].postings(term)
        return {
            offset + number: weight
            for offset, shelf in zip(self._offsets, self._shelves, strict=True)
            for number, weight in shelf.postings(term).items()
        }

    def rarity(self, term: str) -> float:
        """How much the term tells entries apart; 0 if no entry has it."""
        found = sum(len(shelf.postings(term)) for shelf in self._shelves)
        return math.log(1 + len(self.cards) / (found + 2)) if found else 0

    def synonyms(self, first_term: str) -> list[Synonym]:
        return [synonym for shelf in self._shelves for synonym in shelf.tables.synonyms.get(first_term, ())]

    def with_phrase(self, phrase: list[str]) -> set[int]:
        pairs = zip(self._offsets, self._shelves, strict=True)
        return {offset + number for offset, shelf in pairs for number in shelf.with_phrase(phrase)}

    def stored(self, number: int) -> Stored:
        index = bisect_right(self._offsets, number) - 1
        return self._shelves[index].stored(number - self._offsets[index])
