"""The words that the books use, for completing a prefix and mending a typo. Mirrored by assets/search/lexicon.js."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from french.spelling import distance, letters, sound
from indexer.analyser import analyse
from indexer.tuning import TUNING


class Spelling(NamedTuple):
    folded: str
    written: str
    prominence: int  # The word's highest weight in any entry.

    @property
    def term(self) -> str:
        return analyse(self.written)[0].term


class WordList:
    """Parallel columns, sorted. Each is one text, which only a typo needs to split: most searches just look in it."""

    def __init__(self, columns: list[str]) -> None:
        self.columns = columns

    def __contains__(self, word: str) -> bool:
        return f" {word}," in self.columns[0]

    def __iter__(self) -> Iterator[Spelling]:
        return map(_spelling, self._rows)

    def __getitem__(self, index: int) -> Spelling:
        return _spelling(self._rows[index])

    def starting(self, prefix: str) -> Iterator[Spelling]:
        rows = self.columns[0]
        first, last = rows.find(f" {prefix}"), rows.rfind(f" {prefix}")
        return map(_spelling, rows[first : rows.find(" ", last + 1)].split() if first >= 0 else [])

    def _column(self, index: int) -> list[str]:
        return self.columns[index].split(" ")[1:-1]

    @cached_property
    def _rows(self) -> list[str]:
        return self._column(0)

    @cached_property
    def sounds(self) -> list[str]:
        return self._column(1)

    @cached_property
    def letters(self) -> list[int]:
        return list(map(int, self._column(2)))


def word_list(spellings: Iterable[Spelling]) -> WordList:
    rows = [(",".join(map(str, each)), sound(each.folded), str(letters(each.folded))) for each in sorted(spellings)]
    return WordList([" ".join(["", *(row[index] for row in rows), ""]) for index in range(3)])


def _spelling(row: str) -> Spelling:
    folded, written, prominence = row.split(",")
    return Spelling(folded, written, int(prominence))


class Lexicon:
    def __init__(self, lists: list[WordList]) -> None:
        self._lists = lists

    def __contains__(self, word: str) -> bool:
        return any(word in words for words in self._lists)

    def completions(self, prefix: str) -> list[Spelling]:
        found = ((0, spelling) for words in self._lists for spelling in words.starting(prefix))
        return _best(found)[: int(TUNING["most_completions"])]

    def corrections(self, word: str) -> list[Spelling]:
        """Words near enough to be what was meant: read alike, or one slip away (two in a long word)."""
        if len(word) < 4:
            return []
        slips, key = (2 if len(word) >= 8 else 1), sound(word)
        found = []
        for _, spelling in self._similar(word, 2, 2 * slips):
            if (apart := distance(word, spelling.folded, slips)) <= slips:
                found.append((2 * apart - (sound(spelling.folded) == key), spelling))
        if len(key) >= 4:
            for words in self._lists:
                found += [(2, words[index]) for index, other in enumerate(words.sounds) if other == key]
        closest = min((rank for rank, _ in found), default=0)
        return _best(pair for pair in found if pair[0] <= closest + 1)[: int(TUNING["most_corrections"])]

    def nearest(self, word: str) -> Spelling | None:
        """A word to suggest, too far off to be searched without asking."""
        slips = min(3, len(word) // 2) if len(word) >= 4 else 0
        pool = _best(self._similar(word, slips, 4))
        found = [(distance(word, spelling.folded, slips), spelling) for spelling in pool[: int(TUNING["nearest_pool"])]]
        return next(iter(_best(pair for pair in found if pair[0] <= slips)), None)

    def _similar(self, word: str, length_gap: int, letter_gap: int) -> Iterator[tuple[int, Spelling]]:
        """Each with the number of letters that only one of the two words has."""
        bits = letters(word)
        for words in self._lists:
            for index in [i for i, other in enumerate(words.letters) if (other ^ bits).bit_count() <= letter_gap]:
                if abs(len((spelling := words[index]).folded) - len(word)) <= length_gap:
                    yield (words.letters[index] ^ bits).bit_count(), spelling


def _best(ranked: Iterable[tuple[int, Spelling]]) -> list[Spelling]:
    """Lowest rank first, then the most prominent; each word once."""
    unique: dict[str, Spelling] = {}
    for _, spelling in sorted(ranked, key=lambda pair: (pair[0], -pair[1].prominence, pair[1].folded)):
        unique.setdefault(spelling.folded, spelling)
    return list(unique.values())
