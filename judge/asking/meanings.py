"""Turn whole parses into rulings, and keep those that compete."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from french.errors import ArbitreError
from judge.digest import Digest
from judge.engine import Case, Check, Verdict
from judge.engine.explore import Exploration, deciding, leaves, reading_key
from judge.engine.facts import Place
from judge.engine.readings import House
from judge.reader import Parse


class Meaning(NamedTuple):
    """One thing that the question may mean, and what the check makes of it."""

    parse: Parse
    check: Check  # Answering as the question was put.
    facts: dict[str, Any]
    result: Hashable  # None while the check has no verdict.


def mean(parse: Parse, digest: Digest, house: House, corrections: Mapping[str, Any] = {}) -> Meaning:
    """Raises `ArbitreError` if the check refuses the facts."""
    check = digest.check(parse.reading.check)
    facts = check.facts.accept({**parse.facts, **corrections}, Place())
    supposed = {reading_key(id): reading for id, reading in house.readings.items()}
    put = _as_put(check, parse)
    tree = Exploration(put, facts, supposed).tree
    if deciding(tree):
        # An outcome's wording may vary with facts that do not change it.
        settled = parse.asked.ask.form == "outcome" and not deciding(Exploration(check, facts, supposed).tree)
        return Meaning(parse, check if settled else put, facts, "outcome" if settled else None)
    answer = leaves(tree)[0].verdict.answer
    if answer is None and parse.asked.ask.form != "outcome":
        raise ArbitreError("Cette vérification ne répond pas à la question telle qu'elle est posée.")
    return Meaning(parse, put, facts, "outcome" if answer is None else (isinstance(answer, bool), answer))


def _as_put(check: Check, parse: Parse) -> Check:
    """The answer is None where the check has none to the question as put. Those facts may still be the real ones."""
    asked = parse.asked

    def rule(facts: Any, case: Case) -> Verdict:
        verdict = check.rule(facts, case)
        answer = asked.convert(verdict)
        fits = asked.ask.form == "outcome" or isinstance(answer, bool) == asked.wants_yes_or_no
        return verdict._replace(answer=answer if fits else None)

    return check._replace(rule=rule, title="")


def competing(meanings: Sequence[Meaning]) -> list[Meaning]:
    """One meaning, or several whose answers differ. A parse gives way to one that needs all its terms and more."""
    ranked = sorted(meanings, key=lambda each: (-each.parse.weight, each.result is None))
    kept = [each for each in ranked if not any(other.parse.explains_more_than(each.parse) for other in ranked)]
    distinct: dict[Hashable, Meaning] = {}
    for meaning in kept:
        if meaning.result is not None or meaning is kept[0] or _is_rival(meaning, kept[0]):
            distinct.setdefault(meaning.result, meaning)
    if None in distinct and distinct[None] is kept[0] and not any(_is_rival(each, kept[0]) for each in kept):
        return kept[:1]
    return list(distinct.values())


def _is_rival(one: Meaning, other: Meaning) -> bool:
    """Whether they differ by what a pronoun stands for, or by the game."""
    return one.parse.scene is not other.parse.scene and one.result != other.result
