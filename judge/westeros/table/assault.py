"""The players attack the Cœur."""

from functools import partial

from french.errors import ArbitreError
from french.wording import count, upper_first
from judge.westeros.table import deaths, horde, renown
from judge.westeros.table.judge import Judge
from judge.westeros.table.questions import Asking, Field, Question, choose, how_many
from judge.westeros.table.state import Creature, Player

_MOST_CLAIM = 20


def attack(judge: Judge) -> Asking[None]:
    state = judge.state
    yield from horde.settle_strength(judge, state.creatures)
    _, values = yield partial(_forces, judge)
    forces = {index: values[f"{index}.force"] for index in range(len(state.players))}
    present = {index: force for index, force in forces.items() if force is not None}
    if not present:
        raise ArbitreError("Donnez la FOR des attaquants d'au moins un joueur.")
    horde.commit(judge, state.creatures, "defend")
    total = sum(present.values())
    winner = judge.tell("battre-le-coeur", {"attaque": total, "force-du-coeur": values["heart"]}).outcome["winner"]
    for index, player in enumerate(state.players):
        if values[f"{index}.promised"] and index not in present:
            facts = {"participant": False, "pouvoir-sur-la-maison": player.house_power > 0}
            player.lose(house_power=int(judge.tell("soutien-sans-personnage", facts, player).answer or 0))
    if winner == "attacker":
        unopposed = bool(judge.verdict("sans-opposition", {"attaque": total, "defense": values["heart"]}).answer)
        yield from _spoils(judge, list(present), unopposed=unopposed)
    elif winner == "defender":
        judge.tell("morts-d-une-attaque-ratee", {})
        yield from deaths.kill(judge, "Quel attaquant chacun tue-t-il ?", dict.fromkeys(present, 1))
    for index in present if winner else ():
        yield from renown.settle(judge, state.players[index], values[f"{index}.renown"], won=winner == "attacker")


def _forces(judge: Judge) -> Question:
    total = horde.strength(judge, judge.state.creatures)
    fields = [
        each
        for index, player in enumerate(judge.state.players)
        for each in (
            Field(f"{index}.force", "FOR de ses attaquants", player.name, optional=True),
            renown.field(f"{index}.renown", player.name),
            Field(f"{index}.promised", "Soutien annoncé, mais sans participant", player.name, False, seldom=True),
        )
    ]
    text = f"Le Cœur défend avec {total} de FOR. Laissez vide un joueur qui ne participe pas."
    return Question(
        "forces",
        "Qui attaque le Cœur ?",
        fields=[*fields, horde.strength_field(total)],
        text=text,
        entry="westeros/declarer-un-defi",
    )


def _spoils(judge: Judge, winners: list[int], *, unopposed: bool) -> Asking[None]:
    state, markers, rewards = judge.state, 0, []
    while winners:
        player = state.players[winners.pop((yield from _next_winner(judge, winners)))]
        claim, spent, discarded = yield from _discards(judge, player)
        facts = {"creatures-defaussees": discarded, "sauvegardes-defaussees": spent - discarded}
        rewards += [(player, facts | {"sans-opposition": unopposed})] * bool(spent or unopposed)
        if claim > spent:
            markers += int(
                judge.tell("repousse-apres-une-victoire", {"prise": claim, "defausses": spent}, player).answer or 0
            )
    if markers and state.creatures:
        yield from _markers(judge, markers)
    for player, facts in rewards:
        player.house_winter += int(judge.tell("hiver-apres-une-victoire", facts, player).answer or 0)


def _discardable(judge: Judge) -> list[Creature]:
    def facts(creature: Creature) -> dict[str, int]:
        return {"autre": creature.is_autre, "repousse": creature.repelled}

    return [each for each in judge.state.creatures if judge.verdict("defausser-une-creature", facts(each)).answer]


def _next_winner(judge: Judge, winners: list[int]) -> Asking[int]:
    """The order only matters when there is something to discard."""
    if len(winners) == 1 or not _discardable(judge):
        return 0
    names = {str(index): judge.state.players[index].name for index in winners}
    chosen = yield from choose("order", "Qui applique sa prise maintenant ?", names, "Le joueur actif choisit l'ordre.")
    return winners.index(int(chosen))


def _discards(judge: Judge, player: Player) -> Asking[tuple[int, int, int]]:
    """The player's claim, the points of it spent on discards, and the Créatures that left."""

    def question() -> Question:
        picks = [
            Field(f"c{each.number}", horde.describe(each), "À défausser, pour 1 point", False)
            if not each.duplicates
            else Field(
                f"c{each.number}", f"{each.name} et ses Sauvegardes", "Points de prise", 0, most=each.duplicates + 1
            )
            for each in _discardable(judge)
        ]
        fields = [Field("claim", "Prise de son complot", most=_MOST_CLAIM), *picks]
        return Question(
            "claim",
            f"{player.name} applique sa prise",
            fields=fields,
            entry="westeros/defi-gagne-contre-le-coeur",
        )

    _, values = yield question
    points = [(each, int(values.get(f"c{each.number}", 0))) for each in judge.state.creatures]
    spent, discarded = sum(number for _, number in points), 0
    judge.verdict("repousse-apres-une-victoire", {"prise": values["claim"], "defausses": spent})  # Refuses too many.
    for creature, number in points:
        discarded += (gone := number > creature.duplicates)
        if duplicates := number - gone:
            creature.duplicates -= duplicates
            judge.note(
                f"{creature.name} : {count(duplicates, 'Sauvegarde')} en moins.", player, "defi-gagne-contre-le-coeur"
            )
            yield from _bury(judge, creature, duplicates)
        if gone:
            judge.state.creatures.remove(creature)
            if judge.tell(
                "creature-quittant-le-coeur", {"origine": creature.origin}, upper_first(creature.the_name)
            ).answer:
                yield from _bury(judge, creature, 1)
    return values["claim"], spent, discarded


def _bury(judge: Judge, creature: Creature, cards: int) -> Asking[None]:
    if creature.owner is None:
        return
    owner, printed = judge.state.players[creature.owner], creature.printed
    if printed is None:
        why = "Si ce n'est pas un personnage, le texte ne dit rien : l'arbitre tranche."
        printed = yield from how_many(
            "revealed", f"Quelle est la FOR imprimée de la carte ({creature.name}) ?", text=why
        )
    owner.dead += cards * printed
    judge.note(f"Sa pile des morts passe à {owner.dead} de FOR.", owner, "creature-quittant-le-coeur")


def _markers(judge: Judge, markers: int) -> Asking[None]:
    state = judge.state
    values = {f"c{state.creatures[0].number}": markers}
    if len(state.creatures) > 1:
        title = f"Où poser les {markers} Repoussé ?"
        _, values = yield lambda: Question("markers", title, fields=horde.marker_fields(state, markers))
    if (given := horde.markers_given(state, values)) != markers:
        raise ArbitreError(f"Il y a {markers} Repoussé à poser, et vous en posez {given}.")
    judge.note(horde.place_markers(state, values), entry="defi-gagne-contre-le-coeur")
