"""From what was typed to the ideas that it names. Mirrored by assets/search/query.js.

Each idea has one or more readings: the words as typed (completed or corrected if need be), and what a game's
vocabulary makes of them. Quotes make a phrase; nothing else is syntax.
"""

import re
from typing import NamedTuple

from codex.games import GAMES, family
from french.stems import singular
from french.tokens import words as folded_words
from indexer.analyser import PHRASE_PATTERN, STATS_MEANING, STATS_PATTERN, Word, analyse, terms
from indexer.collection import Collection
from indexer.tuning import TUNING
from indexer.wanted import Candidates, Wanted


class Reading(NamedTuple):
    parts: list[tuple[Candidates, float]]  # Each word, with its share of the reading.
    game: str  # Empty if it holds in every game.

    def holds_in(self, game: str) -> bool:
        return not self.game or game in family(self.game)


class Idea(NamedTuple):
    readings: list[Reading]
    weight: float


class Query(NamedTuple):
    ideas: list[Idea]
    phrases: list[list[str]]
    games: list[str]  # Games named in the query.
    title_words: str
    suggestion: str | None


class _Typed(NamedTuple):
    word: Word
    candidates: Candidates
    mended: str  # What to suggest instead of an unknown word.


def read_query(text: str, collection: Collection) -> Query:
    words = analyse(text)
    phrases = [phrase for quoted in re.findall(PHRASE_PATTERN, text) if (phrase := folded_words(quoted))]
    if words and not phrases and all(word.stop for word in words):
        words[-1] = words[-1]._replace(stop=False)  # "sur" may be the start of "surveiller".

    typed: list[_Typed] = []
    for word in words:
        may_mend = sum(bool(earlier.mended) or not earlier.candidates for earlier in typed) < TUNING["most_mended"]
        typed.append(_spell(word, collection, last=word is words[-1] and not phrases, may_mend=may_mend))

    content = [item for item in typed if not item.word.stop]
    naming = [item for item in content if _game(item)]
    if len(naming) == len(content):
        naming = []
    ideas = _ideas([item for item in typed if item not in naming], collection)
    if any(not item.candidates for item in content) and all(item.mended or not item.candidates for item in content):
        ideas = []  # Guesses alone, beside a word that is nowhere: the query is about something else.

    title_words = " ".join(singular(item.word.folded) for item in content if item not in naming)
    return Query(
        ideas, phrases, [_game(item) for item in content if _game(item)], title_words, _suggestion(text, typed)
    )


def read_in(game: str, ideas: list[Idea]) -> Wanted:
    return [(idea.weight, [reading.parts for reading in idea.readings if reading.holds_in(game)]) for idea in ideas]


def _game(item: _Typed) -> str:
    word = item.mended or item.word.folded
    return word if word in GAMES else ""


def _spell(word: Word, collection: Collection, *, last: bool, may_mend: bool) -> _Typed:
    if word.stop or not word.folded.isalpha():
        return _Typed(word, {word.term: 1.0}, "")
    lexicon = collection.lexicon
    known = word.folded in lexicon
    candidates: Candidates = {}
    if known or collection.rarity(word.term) or collection.synonyms(word.term):
        candidates[word.term] = 1.0 if known else TUNING["inflection"]
    if last or (not known and len(word.folded) >= 3):
        for spelling in lexicon.completions(word.folded):
            candidates.setdefault(spelling.term, TUNING["longer_word" if known else "completion"])
    if known or not may_mend:
        return _Typed(word, candidates, "")

    understood = bool(candidates)
    corrections = lexicon.corrections(word.folded)
    for rank, spelling in enumerate(corrections):
        confidence = TUNING["other_correction" if rank or understood else "correction"]
        candidates.setdefault(spelling.term, confidence)
    closest = None if understood else corrections[0] if corrections else lexicon.nearest(word.folded)
    return _Typed(word, candidates, closest.written if closest else "")


def _suggestion(text: str, typed: list[_Typed]) -> str | None:
    mended = text
    for item in reversed(typed):
        if item.mended:
            mended = mended[: item.word.start] + item.mended + mended[item.word.end :]
    return None if mended == text else mended


def _ideas(typed: list[_Typed], collection: Collection) -> list[Idea]:
    ideas: list[Idea] = []
    start = 0
    while start < len(typed):
        length, meanings = _longest_synonyms(typed, start, collection)
        span = [item for item in typed[start : start + length] if not item.word.stop]
        start += length
        if not span:
            continue
        options = [("", [item.candidates for item in span]), *meanings]
        if re.match(STATS_PATTERN, span[0].word.folded):
            options.append(("magic", [{term: TUNING["stats"]} for term in terms(STATS_MEANING)]))
        idea = _idea(options, collection, numeric=len(span) == 1 and bool(re.match("[0-9]", span[0].word.term)))
        if idea and idea not in ideas and len(ideas) < TUNING["most_ideas"]:
            ideas.append(idea)
    return ideas


def _longest_synonyms(
    typed: list[_Typed], start: int, collection: Collection
) -> tuple[int, list[tuple[str, list[Candidates]]]]:
    """How many words from `start` form a name of some vocabulary, and what each game means by it."""
    longest = 1
    meanings: list[tuple[str, list[Candidates]]] = []
    for first in typed[start].candidates:
        for variant, game, meaning in collection.synonyms(first):
            spoken = variant.split()
            span = typed[start : start + len(spoken)]
            if len(span) < len(spoken) or len(spoken) < longest:
                continue
            confidence = min(item.candidates.get(term, 0) for item, term in zip(span, spoken, strict=True))
            if confidence < TUNING["other_correction"]:
                continue
            if len(spoken) > longest:
                longest, meanings = len(spoken), []
            meanings.append((game, [{term: confidence * TUNING["synonym"]} for term in meaning.split()]))
    return longest, meanings


def _idea(options: list[tuple[str, list[Candidates]]], collection: Collection, *, numeric: bool) -> Idea | None:
    """An idea is as common as its most common name: slang is rare in the books, but what it names is not."""
    readings, weights = [], []
    for game, parts in options:
        rarities = [_rarity(candidates, collection) for candidates in parts]
        if not any(rarities):
            continue
        rarities = [rarity or max(rarities) for rarity in rarities]
        total = sum(rarities)
        readings.append(Reading([(part, rarity / total) for part, rarity in zip(parts, rarities, strict=True)], game))
        weights.append(total)
    if not readings:
        return None
    # A figure in a question is usually the player's own, and meets the books' examples by chance.
    return Idea(readings, min(*weights, TUNING["figure"]) if numeric else min(weights))


def _rarity(candidates: Candidates, collection: Collection) -> float:
    """That of the likeliest candidate which some entry has."""
    return next((rarity for term in candidates if (rarity := collection.rarity(term))), 0)
