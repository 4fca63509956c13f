"""What the readings of every game use."""

from typing import Any

from judge.engine import Verdict
from judge.reader import Parse, Term

Facts = dict[str, Any]


def terms(parse: Parse, cue: str) -> list[Term]:
    """The first term of each match, in reading order. Nothing is accounted for."""
    return sorted({match.head for match in parse.find(cue)}, key=lambda term: term.index)


def contrary(verdict: Verdict) -> bool:
    return not verdict.answer


def is_positive(verdict: Verdict) -> bool:
    return bool(verdict.answer)
