"""Any count can be set by hand, since cards do things that the table does not model."""

from collections.abc import Mapping
from typing import Any

from french.errors import ArbitreError
from french.wording import lower_first, quoted
from judge.westeros.table.judge import Judge
from judge.westeros.table.questions import Field
from judge.westeros.table.state import ORIGINS, PHASES, Creature, Player, State


def of_game(state: State) -> list[Field]:
    return [
        Field("breaches", "Brèches", default=state.breaches, most=20),
        Field("plots", "Complots « Les Autres »", default=state.plots, most=12),
        Field("removed", "Brèches retirées", default=state.removed),
        Field("round", "Tour", default=state.round, least=max([1, *(each.arrived for each in state.creatures)])),
        Field("phase", "Phase", default=state.phase, options=PHASES),
    ]


def of_player(player: Player) -> list[Field]:
    return [
        Field("house_power", "Pouvoirs, Maison", default=player.house_power),
        Field("house_winter", "Hiver, Maison", default=player.house_winter),
        Field("character_power", "Pouvoirs, personnages", default=player.character_power),
        Field("character_winter", "Hiver, personnages", default=player.character_winter),
        Field("dead", "FOR de la pile des morts", default=player.dead, seldom=True),
        Field("phantom", "FOR ajoutée à la pile", default=player.phantom, seldom=True),
        Field("victime", "Victime du Nord", default=player.victime, seldom=True),
        *[Field("redirected", "Redirection utilisée", default=player.redirected, seldom=True)] * player.gardien,
    ]


def of_creature(state: State, creature: Creature) -> list[Field]:
    return [
        Field("repelled", "Repoussé", default=creature.repelled),
        Field("knelt", "Inclinée", default=creature.knelt),
        Field("base", "FOR de base", default=creature.base),
        Field(
            "arrived",
            "Tour d'arrivée",
            default=creature.arrived,
            least=1,
            most=state.round if creature.origin != "mise-en-place" else 1,
        ),
        Field("duplicates", "Sauvegardes", default=creature.duplicates, most=9),
    ]


def of_newcomer(state: State) -> list[Field]:
    origins = {name: label for name, label in ORIGINS.items() if name != "autre" or state.act == 3}
    return [
        Field("origin", "Origine", default="personnage-tue", options=origins),
        Field(
            "owner", "Propriétaire", default="0", options={str(at): each.name for at, each in enumerate(state.players)}
        ),
        Field("printed", "FOR imprimée, si elle est connue", optional=True),
    ]


def correct(judge: Judge, event: Mapping[str, Any], *, is_busy: bool) -> None:
    """While a challenge or a death is being resolved, its Créatures and its phase must stay."""
    state = judge.state
    if is_busy and ("set" not in event or event["set"] in ("phase", "round")):
        raise ArbitreError("Terminez d'abord l'étape en cours, ou annulez-la.")
    if "add" in event:
        origin, owner, printed = (each.accept(event["add"].get(each.name)) for each in of_newcomer(state))
        if origin == "revenant" and printed is None:
            raise ArbitreError("Il manque la FOR imprimée de ce Revenant.")
        added = state.admit(origin) if origin == "mise-en-place" else state.admit(origin, int(owner), printed)
        judge.note("Ajout à la main.", added.name)
    elif "remove" in event:
        state.creatures.remove(removed := _creature(state, event["remove"]))
        judge.note("Retrait à la main.", removed.name)
    else:
        _set(judge, event)


def _set(judge: Judge, event: Mapping[str, Any]) -> None:
    state = judge.state
    owner: State | Player | Creature
    if "player" in event:
        owner = state.players[Field("player", "Joueur", most=len(state.players) - 1).accept(event["player"])]
        fields, who = of_player(owner), owner.name
    elif "creature" in event:
        owner = _creature(state, event["creature"])
        fields, who = of_creature(state, owner), owner.name
    else:
        owner, fields, who = state, of_game(state), ""
    field = next((each for each in fields if each.name == event["set"]), None)
    if field is None:
        raise ArbitreError(f"Rien ne s'appelle {quoted(event['set'])} ici.")
    value = field.accept(event.get("value"))
    if isinstance(owner, Creature) and field.name == "base":
        owner.correction += value - owner.base
    else:
        setattr(owner, field.name, value)
    before, after = (
        field.options.get(each) or {"True": "oui", "False": "non"}.get(each, each)
        for each in map(str, (field.default, value))
    )
    judge.note(f"À la main, {lower_first(field.label)} : {after} au lieu de {before}.", who)


def _creature(state: State, number: object) -> Creature:
    for creature in state.creatures:
        if creature.number == number:
            return creature
    raise ArbitreError(f"Le Cœur n'a pas de Créature {quoted(number)}.")
