"""Search in the Comprehensive Rules. Mirrored by assets/search/official.js.

They have a lane of their own, so that importing them changes neither the order of the French entries nor what a word
is corrected to. Each rule is also indexed under the French for the English names that it holds.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from codex.citations import rule_number
from indexer.analyser import analyse
from indexer.lexicon import Lexicon
from indexer.query import Query, read_in
from indexer.tuning import ENGLISH_STOPWORDS, TUNING
from indexer.wanted import Candidates, confidences

T = TypeVar("T")

Postings = Callable[[str], Mapping[int, int]]


def wanted_terms(text: str, query: Query) -> Candidates:
    """The words as typed, and what Magic's vocabulary makes of them."""
    meant = {
        term: sure
        for term, sure in confidences(read_in("magic", query.ideas)).items()
        if sure >= TUNING["official_guess"]
    }
    typed = {word.term: 1.0 for word in analyse(text) if not word.stop and word.folded not in ENGLISH_STOPWORDS}
    return dict(list((meant | typed).items())[: int(TUNING["most_ideas"])])


def rank_rules(
    terms: Candidates, postings: Postings, size: int, within: set[int] | None, limit: int
) -> list[tuple[int, float]]:
    """`within` holds the rules that have the quoted phrases, if there are any."""
    strength: dict[int, float] = dict.fromkeys(within or (), 0.0)
    coverage: dict[int, float] = dict(strength)
    total = 0.0
    for term, confidence in terms.items():
        found = postings(term)
        rarity = confidence * math.log(1 + size / (len(found) + 2)) if found else 0
        total += rarity
        for number, weight in found.items():
            if within is None or number in within:
                strength[number] = strength.get(number, 0) + rarity * weight / 100
                coverage[number] = coverage.get(number, 0) + rarity
    scores = ((number, (value + coverage[number] / 2) / (total or 1)) for number, value in strength.items())
    best = sorted(
        ((number, math.floor(score * 1e5 + 0.5) / 1e5) for number, score in scores),
        key=lambda each: (-each[1], each[0]),
    )
    return [each for each in best[:limit] if each[1] >= best[0][1] * TUNING["official_share"]]


def is_english(text: str, lexicon: Lexicon, postings: Postings) -> bool:
    """Or a rule's number. Either asks for the official text first."""
    words = [word for word in analyse(text) if not word.stop]
    foreign = [
        word
        for word in words
        if word.folded not in lexicon and (word.folded in ENGLISH_STOPWORDS or postings(word.term))
    ]
    return bool(rule_number(text)) or (len(words) > 1 and 2 * len(foreign) >= len(words))


def interleaved(french: Sequence[T], rules: Sequence[T], *, rules_first: bool) -> list[T]:
    """Two of the leading kind, then one of each in turn."""
    leading, other = (rules, french) if rules_first else (french, rules)
    keyed = [(at, 0, hit) for at, hit in enumerate(leading)] + [(at + 1, 1, hit) for at, hit in enumerate(other)]
    return [hit for *_, hit in sorted(keyed, key=lambda each: each[:2])]
