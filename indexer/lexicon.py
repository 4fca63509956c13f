"""The words that the books use, for completing a prefix and mending a typo. Mirrored by assets/search/lexicon.js."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from french.spelling import distance, letters, sound
from indexer.analyser import analyse
from indexer.tuning import TUNING


class WordList:
    """Parallel columns sorted by `folded`. Each is kept as one text until it is needed: most searches need one."""

    def __init__(self, columns: list[str]) -> None:
        self.columns = columns

    def _column(self, index: int) -> list[str]:
        return self.columns[index].split(" ") if self.columns[0] else []

    @cached_property
    def folded(self) -> list[str]:
        return self._column(0)

    @cached_property
    def written(self) -> list[str]:
        return self._column(1)

    @cached_property
    def prominence(self) -> list[str]:
        """The word's highest weight in any entry, in digits: a search reads few of them."""
        return self._column(2)

    @cached_property
    def sounds(self) -> list[str]:
        return self._column(3)

    @cached_property
    def letters(self) -> list[int]:
        return list(map(int, self._column(4)))


class Spelling(NamedTuple):
    folded: str
    written: str
    prominence: int

    @property
    def term(self) -> str:
        return analyse(self.written)[0].term


def word_list(spellings: Iterable[Spelling]) -> WordList:
    rows = [(*each, sound(each.folded), letters(each.folded)) for each in sorted(spellings)]
    return WordList([" ".join(str(row[index]) for row in rows) for index in range(5)])


class Lexicon:
    def __init__(self, lists: list[WordList]) -> None:
        self._lists = lists

    def __contains__(self, word: str) -> bool:
        return any(f" {word} " in f" {words.columns[0]} " for words in self._lists)

    def completions(self, prefix: str) -> list[Spelling]:
        found = ((0, spelling) for words in self._lists for spelling in self._starting(words, prefix))
        return _best(found)[: int(TUNING["most_completions"])]

    def corrections(self, word: str) -> list[Spelling]:
        """Words near enough to be what was meant: read alike, or one slip away (two in a long word)."""
        if len(word) < 4:
            return []
        slips, key = (2 if len(word) >= 8 else 1), sound(word)
        found = []
        for _, words, index in self._similar(word, 2, 2 * slips):
            if (apart := distance(word, words.folded[index], slips)) <= slips:
                found.append((2 * apart - (words.sounds[index] == key), _spelling(words, index)))
        if len(key) >= 4:
            for words in self._lists:
                found += [(2, _spelling(words, index)) for index, other in enumerate(words.sounds) if other == key]
        closest = min((rank for rank, _ in found), default=0)
        return _best(pair for pair in found if pair[0] <= closest + 1)[: int(TUNING["most_corrections"])]

    def nearest(self, word: str) -> Spelling | None:
        """A word to suggest, too far off to be searched without asking."""
        slips = min(3, len(word) // 2) if len(word) >= 4 else 0
        pool = _best((unshared, _spelling(words, index)) for unshared, words, index in self._similar(word, slips, 4))
        found = [(distance(word, spelling.folded, slips), spelling) for spelling in pool[: int(TUNING["nearest_pool"])]]
        return next(iter(_best(pair for pair in found if pair[0] <= slips)), None)

    def _similar(self, word: str, length_gap: int, letter_gap: int) -> Iterator[tuple[int, WordList, int]]:
        bits = letters(word)
        for words in self._lists:
            for index in [i for i, other in enumerate(words.letters) if (other ^ bits).bit_count() <= letter_gap]:
                if abs(len(words.folded[index]) - len(word)) <= length_gap:
                    yield (words.letters[index] ^ bits).bit_count(), words, index

    @staticmethod
    def _starting(words: WordList, prefix: str) -> Iterator[Spelling]:
        for index in range(bisect_left(words.folded, prefix), len(words.folded)):
            if not words.folded[index].startswith(prefix):
                return
            yield _spelling(words, index)


def _spelling(words: WordList, index: int) -> Spelling:
    return Spelling(words.folded[index], words.written[index], int(words.prominence[index]))


def _best(ranked: Iterable[tuple[int, Spelling]]) -> list[Spelling]:
    """Lowest rank first, then the most prominent; each word once."""
    unique: dict[str, Spelling] = {}
    for _, spelling in sorted(ranked, key=lambda pair: (pair[0], -pair[1].prominence, pair[1].folded)):
        unique.setdefault(spelling.folded, spelling)
    return list(unique.values())
