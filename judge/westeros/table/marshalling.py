"""What Hiver markers and gold buy during the marshalling."""

from collections.abc import Mapping

from french.errors import ArbitreError
from french.wording import count
from judge.westeros.table import horde
from judge.westeros.table.judge import Judge
from judge.westeros.table.questions import Asking, Button, Field, Question, how_many
from judge.westeros.table.state import Player
from judge.westeros.titles import PRICE_OF_SHEDDING


def offers(judge: Judge) -> list[Button]:
    state, buttons = judge.state, []
    for index, player in enumerate(state.players):
        if state.creatures and judge.number("repousser-au-recrutement", {"hiver": player.winter}):
            buttons.append(Button(f"repel.{index}", f"{player.name} pose des Repoussé"))
        if player.victime and judge.verdict("racheter-le-titre-de-victime", {"hiver": player.winter}).answer:
            buttons.append(Button(f"shed.{index}", f"{player.name} se défait du titre de Victime"))
    return buttons + [Button("breach", "Retirer une Brèche")] * bool(state.breaches)


def repel(judge: Judge, player: Player) -> Asking[None]:
    def question() -> Question:
        text = f"Chacun coûte 1 marqueur Hiver, et {player.name} en a {player.winter}."
        fields = horde.marker_fields(judge.state, player.winter)
        return Question(
            "repel", "Où poser les Repoussé ?", fields=fields, text=text, entry="westeros/repousser-au-recrutement"
        )

    _, values = yield question
    most = judge.verdict("repousser-au-recrutement", {"hiver": player.winter})
    if (bought := horde.markers_given(judge.state, values)) > int(most.answer or 0):
        raise ArbitreError(most.text)
    placed = horde.place_markers(judge.state, values)
    yield from _spend(player, bought)
    judge.note(f"{bought} Hiver contre {placed}", player, "repousser-au-recrutement")


def shed(judge: Judge, player: Player) -> Asking[None]:
    yield from _spend(player, PRICE_OF_SHEDDING)
    player.victime = False
    judge.note("n'est plus Victime du Nord, jusqu'à la fin du tournoi.", player, "victime-du-nord")


def _spend(player: Player, markers: int) -> Asking[None]:
    title = f"{player.name} dépense {count(markers, 'marqueur')} Hiver. Combien viennent de ses personnages ?"
    least, most = max(0, markers - player.house_winter), min(markers, player.character_winter)
    carried = yield from how_many("from-characters", title, least=least, most=most)
    player.lose(character_winter=carried, house_winter=markers - carried)


def remove_breach(judge: Judge) -> Asking[None]:
    state = judge.state

    def question() -> Question:
        price = judge.verdict("prix-d-une-breche", {"joueurs": len(state.players)})
        markers = [
            Field(f"{index}.{name}", label, player.name, 0, most=getattr(player, name))
            for index, player in enumerate(state.players)
            for name, label in (
                ("house_winter", "Hiver de sa Maison"),
                ("character_winter", "Hiver de ses personnages"),
            )
            if getattr(player, name)
        ]
        fields = [Field("gold", "Or versé par la table"), Field("knelt", "Personnages inclinés", default=0), *markers]
        return Question(
            "breach", "Que dépense la table ?", fields=fields, text=price.text, entry="westeros/retirer-une-breche"
        )

    _, values = yield question
    spent = sum(_take_markers(player, index, values) for index, player in enumerate(state.players))
    facts = {"joueurs": len(state.players), "or": values["gold"], "inclines": values["knelt"], "hiver": spent}
    if judge.tell("retirer-une-breche", facts).answer and state.breaches:
        state.breaches -= 1
        state.removed += 1


def _take_markers(player: Player, index: int, values: Mapping[str, int]) -> int:
    taken = {name: values.get(f"{index}.{name}", 0) for name in ("house_winter", "character_winter")}
    player.lose(**taken)
    return sum(taken.values())
