"""Characters die or are lost to the Cœur, and Autres follow them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from french.errors import ArbitreError
from judge.westeros.table.judge import Judge
from judge.westeros.table.questions import CONFIRM, Asking, Button, Field, Question, choose
from judge.westeros.table.state import Json, Player, State

MOST_AT_ONCE = 30

_TRAITS = {"aucun": "Sans trait", "sauvageon": "Sauvageon ou Garde de Nuit", "revenant": "Revenant"}
_PROTECTIONS = {
    "aucune": "Rien",
    "sauvetage": "Un sauvetage",
    "remplacement": "Un effet, qui le sort du jeu",
    "remplacement-en-jeu": "Un effet, qui le laisse en jeu",
}


class Character(NamedTuple):
    owner: int
    printed: int
    trait: str
    protection: str
    winter: int
    power: int


def describe(
    state: State, title: str, numbers: Mapping[int, int], *, revenants: bool = False
) -> Asking[list[Character]]:
    """Ask who they are. `numbers` says how many each player loses."""
    rows = [(owner, rank) for owner, number in numbers.items() for rank in range(1, number + 1)]

    def fields(owner: int, rank: int) -> list[Field]:
        player, key = state.players[owner], f"{owner}.{rank}"
        group = f"{player.name}, {'Revenant' if revenants else 'personnage'}{f' {rank}' * (numbers[owner] > 1)}"
        dying = [
            Field(f"{key}.trait", "Trait", group, "aucun", options=_TRAITS),
            Field(
                f"{key}.protection", "Ce qui lui éviterait la mort", group, "aucune", options=_PROTECTIONS, seldom=True
            ),
        ]
        carried = [
            Field(f"{key}.winter", "Hiver sur lui", group, 0, most=player.character_winter),
            Field(f"{key}.power", "Pouvoirs sur lui", group, 0, most=player.character_power),
        ]
        return [
            Field(f"{key}.printed", "FOR imprimée", group),
            *(each for each in carried if each.most),
            *dying * (not revenants),
        ]

    if not rows:
        return []
    id = "revenants" if revenants else "dying"
    _, values = yield lambda: Question(id, title, fields=[each for row in rows for each in fields(*row)])
    usual = {"trait": "revenant", "protection": "aucune", "winter": 0, "power": 0}
    characters = [
        Character(owner, *(values.get(f"{owner}.{rank}.{name}", usual.get(name)) for name in Character._fields[1:]))
        for owner, rank in rows
    ]
    for owner, player in enumerate(state.players):
        own = [each for each in characters if each.owner == owner]
        if (
            sum(each.winter for each in own) > player.character_winter
            or sum(each.power for each in own) > player.character_power
        ):
            raise ArbitreError(f"Ces personnages portent plus que ce que la table compte pour {player.name}.")
    return characters


def kill(judge: Judge, title: str, numbers: Mapping[int, int]) -> Asking[None]:
    """All at once: every test is made before a card moves."""
    state = judge.state
    dying = yield from describe(state, title, numbers)
    if len(dying) > 1:
        judge.note(
            "Ces morts sont simultanées : on les teste toutes avant d'en déplacer une.", entry="morts-simultanees"
        )
    fates = []
    for each in dying:
        check = "personnage-tue" if each.protection == "aucune" else "mort-remplacee"
        who = f"Le personnage de FOR {each.printed} ({state.players[each.owner].name})"
        verdict = yield from judge.rule(check, partial(_death, state, each), who)
        fates.append(verdict.outcome["fate"])
    for each, fate in zip(dying, fates, strict=True):
        player = state.players[each.owner]
        if fate in ("heart", "dead_pile") or each.protection == "remplacement":
            strip(player, each)
        player.dead += each.printed * (fate == "dead_pile")
        player.phantom += each.printed * (fate == "phantom")
    yield from join(judge, [each for each, fate in zip(dying, fates, strict=True) if fate == "heart"])


def _death(state: State, character: Character) -> Json:
    own = {
        "trait": character.trait,
        "protection": character.protection.removesuffix("-en-jeu"),
        "force": character.printed,
    }
    return state.deathbed(state.players[character.owner]) | own


def strip(player: Player, character: Character) -> None:
    player.lose(character_winter=character.winter, character_power=character.power)


def join(judge: Judge, newcomers: Sequence[Character]) -> Asking[None]:
    state = judge.state
    for each in newcomers:
        origin = "revenant" if each.trait == "revenant" else "personnage-tue"
        creature = state.admit(origin, each.owner, each.printed)
        judge.note(f"Son personnage devient {creature.the_name}.", state.players[each.owner], "devenir-une-creature")
    if not newcomers or state.act != 3:
        return
    first = state.players[newcomers[0].owner]
    verdict = yield from judge.rule("nombre-d-autres", lambda: state.entry(first) | {"entrants": len(newcomers)})
    for owner in (yield from _suppliers(state, [each.owner for each in newcomers], int(verdict.answer or 0))):
        autre = state.admit("autre", owner)
        judge.note(
            f"La carte du dessus de son deck devient {autre.the_name}.", state.players[owner], "arrivee-d-un-autre"
        )


def _suppliers(state: State, owners: list[int], autres: int) -> Asking[list[int]]:
    """Whose decks the Autres come from. Each newcomer draws its own, in an order that the text leaves open."""
    rounds, rest = divmod(autres, len(owners))
    suppliers, waiting = owners * rounds, Counter(owners)
    for _ in range(rest):
        names = {str(owner): state.players[owner].name for owner in +waiting}
        why = "Le texte ne dit pas qui fait son test en premier : l'arbitre tranche."
        chosen = (
            next(iter(names))
            if len(names) == 1
            else (yield from choose("supplier", "Qui fournit l'Autre ?", names, why))
        )
        suppliers.append(int(chosen))
        waiting[int(chosen)] -= 1
    return suppliers


def report(judge: Judge) -> Asking[None]:
    """Deaths that the table cannot foresee: a challenge between players, a card's effect."""
    players = judge.state.players
    alone = [Button(f"p{index}", each.name) for index, each in enumerate(players)]
    fields = [
        Field(f"p{index}", each.name, "Plusieurs à la fois", 0, most=MOST_AT_ONCE, seldom=True)
        for index, each in enumerate(players)
    ]
    several = CONFIRM._replace(label="Valider ces morts", rank=2)
    button, values = yield lambda: Question(
        "who-dies", "À qui est le personnage qui meurt ?", [*alone, several], fields
    )
    numbers = {index: values.get(f"p{index}", int(button == f"p{index}")) for index in range(len(players))}
    if not any(numbers.values()):
        raise ArbitreError("Indiquez combien de personnages meurent.")
    yield from kill(
        judge, "Quel personnage meurt ?" if sum(numbers.values()) == 1 else "Quels personnages meurent ?", numbers
    )
