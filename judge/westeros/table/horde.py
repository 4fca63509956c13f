"""The Créatures together: their FOR, their kneeling, and the markers put on them."""

from collections.abc import Mapping, Sequence

from french.errors import ArbitreError
from french.wording import count, listing
from judge.westeros.table.judge import Judge
from judge.westeros.table.questions import Asking, Field
from judge.westeros.table.state import Creature, Json, State


def describe(creature: Creature) -> str:
    return f"{creature.name} ({creature.repelled} Repoussé)" if creature.repelled else creature.name


def strength_facts(state: State, creatures: Sequence[Creature]) -> Json:
    return state.moment() | {"creatures": [each.body() for each in creatures]}


def settle_strength(judge: Judge, creatures: Sequence[Creature]) -> Asking[None]:
    """Say what these Créatures weigh, once any disputed bonus is settled."""
    yield from judge.rule("force-du-coeur", lambda: strength_facts(judge.state, creatures))
    if corrected := sum(each.correction for each in creatures):
        judge.note(f"Les corrections à la main y ajoutent {corrected}.")


def strength(judge: Judge, creatures: Sequence[Creature]) -> int:
    verdict = judge.verdicts("force-du-coeur", strength_facts(judge.state, creatures))[0]
    return max(0, int(verdict.answer or 0) + sum(each.correction for each in creatures))


def strength_field(value: int) -> Field:
    return Field("heart", "FOR du Cœur, si un effet la change", default=value, seldom=True)


def commit(judge: Judge, creatures: Sequence[Creature], role: str) -> None:
    """They kneel, or not. An attacker was standing; a defender may have been knelt already."""
    for is_autre, who in ((False, "Chaque Créature"), (True, "Chaque Autre")):
        if group := [each for each in creatures if each.is_autre == is_autre]:
            facts = {"complots": judge.state.plots, "autre": is_autre, "role": role}
            kneels = bool(judge.tell("creature-s-incline", facts, who).answer)
            for each in group:
                each.knelt = kneels or (each.knelt and role == "defend")


def marker_fields(state: State, most: int) -> list[Field]:
    return [Field(f"c{each.number}", describe(each), "Repoussé à poser", 0, most=most) for each in state.creatures]


def markers_given(state: State, values: Mapping[str, int]) -> int:
    return sum(values[f"c{each.number}"] for each in state.creatures)


def place_markers(state: State, values: Mapping[str, int]) -> str:
    """Says where they went."""
    placed = [(each, values[f"c{each.number}"]) for each in state.creatures if values[f"c{each.number}"]]
    if not placed:
        raise ArbitreError("Indiquez sur quelles Créatures poser les Repoussé.")
    for creature, number in placed:
        creature.repelled += number
    where = listing(f"{number} sur {creature.the_name}" for creature, number in placed)
    return f"{count(markers_given(state, values), 'marqueur')} Repoussé : {where}."
