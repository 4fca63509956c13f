"""Situations for a trainee: a check's example, with some of its facts changed."""

from collections.abc import Sequence
from random import Random
from typing import Any

from french.errors import ArbitreError
from judge.digest import Digest
from judge.engine import Check
from judge.engine.facts import Place
from judge.engine.readings import House
from judge.engine.ruling import rule_on

_TRIES = 60
_MOST_CHANGES = 3
_NEAREST = 4  # A fact moves to one of its nearest values, so that the situation stays likely.
_SHARE_OF_FIXED_RULES = 0.15  # Most checks have no facts, and would crowd out the situations.


def situation(digest: Digest, games: Sequence[str], seed: int, house: House) -> dict[str, Any]:
    """A ruling with a verdict, and its check's `title`. The same seed gives the same one."""
    chance = Random(seed)
    ids = [id for id in digest.checks if id.partition("/")[0] in games]
    for _ in range(_TRIES if ids else 0):
        check = digest.check(chance.choice(ids))
        if not check.example and chance.random() > _SHARE_OF_FIXED_RULES:
            continue
        try:
            ruling = rule_on(check, _varied(check, chance), digest.references, house)
        except ArbitreError:
            continue  # The changed facts contradict each other.
        if ruling["status"] == "ruled":
            return ruling | {"title": check.title}
    raise ArbitreError("Aucune situation n'a pu être tirée pour ce jeu.")


def _varied(check: Check, chance: Random) -> dict[str, Any]:
    facts = check.facts.accept(check.example, Place())
    stated = list(check.facts.stated(facts, Place()))
    for fact, place, value in chance.sample(stated, min(len(stated), chance.randint(1, _MOST_CHANGES))):
        nearest = [] if value is None else fact.neighbours(value)[:_NEAREST]
        likely = [other for other in nearest if not isinstance(other, int) or other >= 0 or value < 0]
        facts[place.path] = chance.choice([value, *likely])
    return facts
