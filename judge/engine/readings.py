"""Open points of a rulebook in a ruling: the readings side by side, or the head judge's choice among them."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple

from french.wording import listing, lower_first
from judge.engine.checks import Ambiguity
from judge.engine.explore import Decided, Exploration, Fork, Tree, deciding, leaves


class House(NamedTuple):
    """What the head judge has decided."""

    readings: Mapping[str, str] = {}  # By ambiguity id.
    notes: Mapping[str, str] = {}  # By entry id.


def house_rulings(exploration: Exploration, house: House) -> list[Ambiguity]:
    """The head judge's choices that the result depends on."""
    chosen = [ambiguity for ambiguity in exploration.followed.values() if ambiguity.id in house.readings]
    if not chosen:
        return []
    undecided = Exploration(exploration.check, exploration.given).tree
    if undecided.result is not None:
        return [] if undecided.result == exploration.tree.result else chosen
    return [ambiguity for ambiguity in chosen if ambiguity in deciding(undecided)] or chosen


def house_ruling(ambiguity: Ambiguity, reading: str) -> dict[str, Any]:
    text = f"{ambiguity.question} L'arbitre en chef a retenu la lecture « {ambiguity.readings[reading]} »."
    return {"ambiguity": ambiguity.id, "id": reading, "text": text}


def side_by_side(tree: Tree, disputed: list[Ambiguity]) -> list[dict[str, Any]]:
    """The points that matter under the defaults come first, so that the first reading is the default verdict."""

    def is_secondary(ambiguity: Ambiguity) -> bool:
        return len({_follow(tree, {ambiguity.id: reading}).result for reading in ambiguity.readings}) == 1

    return [reading for each in sorted(disputed, key=is_secondary) for reading in _readings(tree, each, disputed)]


def _readings(tree: Tree, ambiguity: Ambiguity, disputed: list[Ambiguity]) -> Iterator[dict[str, Any]]:
    """Other open points take their default, unless this one only matters under their other reading."""
    others = [other for other in disputed if other != ambiguity]
    for chosen in product(*(other.readings for other in others)):
        context = {other.id: reading for other, reading in zip(others, chosen, strict=True)}
        ends = {reading: _follow(tree, context | {ambiguity.id: reading}) for reading in ambiguity.readings}
        if len({end.result for end in ends.values()}) > 1:
            break
    unusual = [
        f"« {other.readings[context[other.id]]} »"
        for other in others
        if context[other.id] != next(iter(other.readings))
    ]
    given = f", avec aussi {listing(unusual)}" if unusual else ""
    for reading, end in ends.items():
        yield {
            "ambiguity": ambiguity.id,
            "id": reading,
            "text": f"Lecture « {ambiguity.readings[reading]} »{given} : {lower_first(end.verdict.text)}",
            "answer": end.verdict.answer,
        }


def _follow(tree: Tree, readings: Mapping[str, str]) -> Decided:
    """No fact decides here, so any of its values will do."""
    while isinstance(tree, Fork):
        wanted = tree.branches.get(readings.get(tree.variable.id)) if isinstance(tree.variable, Ambiguity) else None
        tree = wanted or next(iter(tree.branches.values()))
    return leaves(tree)[0]
