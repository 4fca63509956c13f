"""Find card names in a question. Thousands of names are also plain French, so a name must stand out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from french.tokens import fold
from judge.cards.card import Lookup, Named, singular_keys
from judge.reader.terms import Kind, Term

Span = tuple[int, int]  # The first word and the last.

_WORD = re.compile(r"[^\W_]+")
_MOST_WORDS = 12
_GAME_WORDS = {Kind.QUALITY, Kind.NOUN, Kind.LABEL}
_WITHIN_A_NAME = re.compile(r"[ ,'’\-]+|\s*//?\s*|[.:!&] ")
_QUOTES = {"«": "»", '"': '"', "“": "”", "[": "]"}
_PARTICLES = ("de", "du", "des", "d", "l", "la", "le", "of", "the", "s", "a", "au", "aux", "en")
_POSSESSIVES = ("mon", "ma", "mes", "son", "sa", "ses")
_DETERMINERS = (*_POSSESSIVES, "un", "une", "le", "la", "l", "les", "deux", "trois")
_LEADS = (
    *_DETERMINERS,
    "de",
    "du",
    "par",
    "avec",
    "sur",
    "contre",
    "et",
    "que",
    "fait",
    "lance",
    "joue",
    "bloque",
    "bloquer",
)


class Mention(NamedTuple):
    """`cards` is empty for what looks like a name and is not in the data."""

    start: int
    end: int
    typed: str
    cards: Sequence[Named]
    is_plain_french: bool = False  # The reader knows each of its words.

    @property
    def is_unmistakable(self) -> bool:
        return bool(self.cards) and (not self.is_plain_french or len(_WORD.findall(self.typed)) > 1)


class Finder:
    def __init__(self, text: str, terms: Sequence[Term]) -> None:
        self._text, self._terms = text, [term for term in terms if term.end > term.start]
        self._words = list(_WORD.finditer(text))
        self._folded = [fold(word[0]) for word in self._words]
        unknown = [term for term in terms if term.kind is Kind.UNKNOWN]
        self._is_unknown = [any(t.start < word.end() and word.start() < t.end for t in unknown) for word in self._words]
        shouts = sum(word[0][0].isupper() for word in self._words) > 0.8 * len(self._words) > 4
        self._is_capital = [word[0][0].isupper() and not shouts for word in self._words]

    def mentions(self, lookup: Lookup) -> list[Mention]:
        spans = {(first, last): singular_keys(self._folded[first : last + 1]) for first, last in self._spans()}
        keys = list(dict.fromkeys(key for each in spans.values() for key in each))
        found: Mapping[str, Sequence[Named]] = lookup(keys) if keys else {}
        chosen: dict[Span, Sequence[Named]] = {}
        for (first, last), own in sorted(spans.items(), key=lambda span: span[0][0] - span[0][1]):
            cards = [
                each for each in next((found[key] for key in own if key in found), ()) if each.card.layout != "vanguard"
            ]
            is_free = not any(first <= end and start <= last for start, end in chosen)
            if cards and is_free and self._stands_out(first, last, cards):
                chosen[first, last] = cards
        chosen |= self._shortened(chosen)
        # A known name inside a longer one that the data lacks is not that card: « Shivan Dragon » holds no « Dragon ».
        for first, last in self._name_like():
            inside = [(start, end) for start, end in chosen if first <= end and start <= last]
            left = (at for at in range(first, last + 1) if not any(start <= at <= end for start, end in inside))
            if any(self._is_unknown[at] for at in left) or not inside:
                chosen = {span: cards for span, cards in chosen.items() if span not in inside}
                chosen[min([first, *(start for start, _ in inside)]), max([last, *(end for _, end in inside)])] = ()
        return [self._mention(first, last, cards) for (first, last), cards in sorted(chosen.items())]

    def _shortened(self, chosen: Mapping[Span, Sequence[Named]]) -> dict[Span, Sequence[Named]]:
        """« Le Croisé », after « le Croisé mirran ». The reader might drop the word, or take it for another card."""
        long = {span: cards for span, cards in chosen.items() if span[0] < span[1] and cards[0].face.is_a("Creature")}
        found: dict[Span, Sequence[Named]] = {}
        for at, word in enumerate(self._folded):
            is_free = not any(first <= at <= last for first, last in chosen if first < last)
            if not (at and is_free and len(word) > 2 and self._folded[at - 1] in _DETERMINERS):
                continue
            kinds = {term.kind for term in self._terms if term.start <= self._words[at].start() < term.end}
            earlier = [
                cards for (first, last), cards in long.items() if last < at and word in self._folded[first : last + 1]
            ]
            is_name = kinds <= {Kind.UNKNOWN, Kind.THING} or (self._is_capital[at] and not kinds & _GAME_WORDS)
            if earlier and is_name and word != "creature":
                found[at, at] = list({each.name: each for cards in earlier for each in cards}.values())
        return found

    def _gap(self, at: int) -> str:
        """What stands before a word."""
        return self._text[self._words[at - 1].end() if at else 0 : self._words[at].start()]

    def _spans(self) -> Iterator[tuple[int, int]]:
        for first in range(len(self._words)):
            for last in range(first, min(first + _MOST_WORDS, len(self._words))):
                if last > first and not _WITHIN_A_NAME.fullmatch(self._gap(last)):
                    break
                if last > first or self._is_unknown[first] or self._is_capital[first] or self._quotes(first, last):
                    yield first, last

    def _quotes(self, first: int, last: int) -> tuple[int, int] | None:
        """Where its quotation marks, or the [[brackets]] of forums, start and end."""
        start, end = self._words[first].start(), self._words[last].end()
        before = re.search(r'(?:\[\[|[«"“])\s?$', self._text[max(0, start - 3) : start])
        after = before and re.match(
            rf"[.!]{{0,3}}\s?{re.escape(_QUOTES[before[0][0]])}{{1,2}}", self._text[end : end + 6]
        )
        return (start - len(before[0]), end + after.end()) if before and after else None

    def _starts_a_sentence(self, at: int) -> bool:
        return not at or bool(re.search("[.?!\n]", self._gap(at)))

    def _stands_out(self, first: int, last: int, cards: Sequence[Named]) -> bool:
        if (
            self._continues(last)
            and "," in cards[0].name
            and "," not in self._text[self._words[first].start() : self._words[last].end()]
        ):
            return False  # « Omnath, locus de mana » is not whichever Omnath the data has.
        if any(self._is_unknown[first : last + 1]):
            is_placed = not first or self._folded[first - 1] in _LEADS or bool(self._gap(first).strip())
            return last > first or self._is_capital[first] or is_placed
        start, end = self._words[first].start(), self._words[last].end()
        terms = [term for term in self._terms if term.start < end and start < term.end]
        is_one_term = len({term.start for term in terms}) == 1
        if cards[0].face.is_a("Basic") or (is_one_term and terms[0].kind is Kind.QUALITY):
            return False  # « Forêt » and « Lien de vie » are the game's words before they are cards.
        if self._quotes(first, last) or any(self._is_capital[first + self._starts_a_sentence(first) : last + 1]):
            return True
        is_noun = first == 0 or self._folded[first - 1] in _DETERMINERS
        return last > first and not is_one_term and is_noun and cards[0].face.is_a("Creature")

    def _continues(self, last: int) -> bool:
        return last + 1 < len(self._words) and self._gap(last + 1) == ", " and self._is_unknown[last + 1]

    def _name_like(self) -> Iterator[tuple[int, int]]:
        """Words that the reader lacks, with a capital or after « mon », and the capitalised words around them."""
        at, size = 0, len(self._words)
        while at < size:
            is_owned = at > 0 and self._folded[at - 1] in _POSSESSIVES
            is_name = self._is_capital[at] and (self._is_unknown[at] or not self._starts_a_sentence(at))
            if not (is_name or (is_owned and self._is_unknown[at])):
                at += 1
                continue
            last = after = at
            while (after := after + 1) < size and re.fullmatch(r"[ '’\-]+", self._gap(after)):
                if self._is_unknown[after] or (self._is_capital[after] and self._folded[after] != "x"):
                    last = after
                elif self._folded[after] not in _PARTICLES:
                    break
            if any(self._is_unknown[at : last + 1]):
                yield at, last
            at = last + 1

    def _mention(self, first: int, last: int, cards: Sequence[Named]) -> Mention:
        start, end = self._words[first].start(), self._words[last].end()
        is_plain = not any(self._is_unknown[first : last + 1]) and not self._quotes(first, last)
        return Mention(*self._quotes(first, last) or (start, end), self._text[start:end], cards, is_plain)
