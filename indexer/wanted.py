"""A query as one game reads it."""

from collections.abc import Collection

# The terms that one word may stand for, each with our confidence in it.
Candidates = dict[str, float]

# Each idea's weight, and its readings: for each word, its candidates and its share of the reading.
Wanted = list[tuple[float, list[list[tuple[Candidates, float]]]]]


def confidences(wanted: Wanted) -> Candidates:
    """Every term that the query may mean, with our best confidence in it."""
    best: Candidates = {}
    for candidates, _ in (part for _, readings in wanted for parts in readings for part in parts):
        for term, confidence in candidates.items():
            best[term] = max(confidence, best.get(term, 0))
    return best


def worth(wanted: Wanted, terms: Collection[str]) -> float:
    """The weight of the ideas that these terms show."""
    total = 0.0
    for weight, readings in wanted:
        shares = (sum(share for found, share in parts if not found.keys().isdisjoint(terms)) for parts in readings)
        total += weight * max(shares, default=0)
    return total
