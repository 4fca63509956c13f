"""Score entries against a query. Mirrored by assets/search/ranking.js, operation for operation."""

import math
from typing import NamedTuple

from codex.games import family
from indexer.collection import Collection
from indexer.query import Idea, Query, Reading, read_in
from indexer.tables import Card
from indexer.tuning import TUNING
from indexer.wanted import confidences, worth


class Ranked(NamedTuple):
    number: int
    score: float


def rank(query: Query, collection: Collection, game: str | None, limit: int) -> list[Ranked]:
    """The best entries first. A cheap score picks a shortlist, whose titles and aliases are then compared."""
    cards = collection.cards
    scores = _text_scores(query.ideas, collection)
    for index, phrase in enumerate(query.phrases):
        found = collection.with_phrase(phrase)
        scores = {number: scores.get(number, 0.001) for number in found if index == 0 or number in scores}
    if game:
        games = family(game)
        scores = {number: score for number, score in scores.items() if cards[number].game in games}

    wanted = query.games or ([game] if game else [])
    factors = {name: _game_factor(name, wanted) for name in {cards[number].game for number in scores}}
    by_text = _ordered([(number, score * factors[cards[number].game]) for number, score in scores.items()])
    size = int(TUNING["shortlist"])
    views = {name: _View(query.ideas, name) for name in factors}
    shortlist = []
    for number, _ in by_text[:size]:
        card = cards[number]
        bonus = views[card.game].name_bonus(card) + TUNING["exact_title"] * (card.title_words == query.title_words)
        shortlist.append((number, (scores[number] + bonus) * factors[card.game]))
    return [*_ordered(shortlist), *by_text[size:limit]][:limit]


def _ordered(scored: list[tuple[int, float]]) -> list[Ranked]:
    """Scores are rounded, so that the last bits of a logarithm cannot order two platforms differently."""
    rounded = (Ranked(number, math.floor(score * 1e5 + 0.5) / 1e5) for number, score in scored)
    return sorted(rounded, key=lambda ranked: (-ranked.score, ranked.number))


def _game_factor(game: str, wanted: list[str]) -> float:
    if not wanted or game in wanted:
        return 1
    return TUNING["companion_game" if any(game in family(name) for name in wanted) else "other_game"]


def _text_scores(ideas: list[Idea], collection: Collection) -> dict[int, float]:
    """How strongly each entry is about the ideas, plus a reward for touching on all of them."""
    total = sum(idea.weight for idea in ideas)
    strength: dict[int, float] = {}
    coverage: dict[int, float] = {}
    for idea in ideas:
        best: dict[int, tuple[float, float]] = {}
        for reading in idea.readings:
            for number, match in _matches(reading, collection).items():
                if reading.holds_in(collection.cards[number].game) and match[0] > best.get(number, (0, 0))[0]:
                    best[number] = match
        for number, (value, covered) in best.items():
            strength[number] = strength.get(number, 0) + value * idea.weight / total
            coverage[number] = coverage.get(number, 0) + covered * idea.weight / total
    return {
        number: value + TUNING["coverage"] * coverage[number] * coverage[number] for number, value in strength.items()
    }


def _matches(reading: Reading, collection: Collection) -> dict[int, tuple[float, float]]:
    """For each entry, the reading's weight in it and the share of the reading that it has."""
    matches: dict[int, tuple[float, float]] = {}
    for candidates, share in reading.parts:
        best: dict[int, tuple[float, float]] = {}
        for term, confidence in candidates.items():
            for number, weight in collection.postings(term).items():
                if confidence * weight > best.get(number, (0, 0))[0]:
                    best[number] = (confidence * weight, confidence)
        for number, (value, confidence) in best.items():
            earlier = matches.get(number, (0, 0))
            matches[number] = (earlier[0] + share * value / 100, earlier[1] + share * confidence)
    return matches


class _View:
    """The query as one game reads it."""

    def __init__(self, ideas: list[Idea], game: str) -> None:
        self._total = sum(idea.weight for idea in ideas)
        self._ideas = read_in(game, ideas)
        self._confidence = confidences(self._ideas)

    def name_bonus(self, card: Card) -> float:
        """Highest when the query says all of one name, and nothing else."""
        best = 0.0
        for index, name in enumerate(card.names):
            terms = name.split()
            said = sum([self._confidence.get(term, 0) for term in terms]) / (len(terms) or 1)
            ceiling = TUNING["alias" if index else "title"] * said * said
            if ceiling > best:
                explained = worth(self._ideas, terms) / self._total
                best = max(best, ceiling * explained * math.sqrt(explained))
        return best
