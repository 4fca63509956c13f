"""The phases of a round: what the players may do in each, and how it leads to the next."""

from judge.westeros.table import assault, deaths, ending, marshalling, siege
from judge.westeros.table.horde import strength_field
from judge.westeros.table.judge import Judge
from judge.westeros.table.questions import CONFIRM, Answer, Asking, Button, Field, Question
from judge.westeros.table.state import Json

_DEATH = Button("death", "Un personnage meurt")
_ANY_TIME = [Button("time", "Le temps est écoulé", 2), Button("concede", "Tous les joueurs concèdent", 2)]


def menu(judge: Judge) -> Question:
    """Its id is the phase."""
    state = judge.state
    seldom = [_DEATH._replace(rank=2), *_ANY_TIME]
    if state.phase == "complot":
        fields = [Field("n", "Nombre", most=len(state.players))]
        title = "Combien de complots « Les Autres » sont révélés ?"
        return Question(state.phase, title, [CONFIRM, *seldom], fields, entry="westeros/complot-les-autres")
    if state.phase == "recrutement":
        buttons = [*marshalling.offers(judge), Button("next", "Passer aux défis", 0), *seldom]
        return Question(state.phase, "Piochez, puis recrutez", buttons, entry="westeros/phase-de-recrutement")
    if state.phase == "defis":
        may = judge.verdict("attaquer-le-coeur", {"type": "militaire", "nombre-de-creatures": len(state.creatures)})
        buttons = [Button("attack", "Attaquer le Cœur")] * bool(may.answer)
        buttons += [_DEATH, Button("next", "Défis terminés : au Cœur", 0), *_ANY_TIME]
        text = "Notez plus bas les pouvoirs qui changent de main."
        return Question(state.phase, "Lancez vos défis", buttons, text=text, entry="westeros/attaquer-le-coeur")
    if state.phase == "hegemonie":
        total = _heart_strength(judge)
        fields = [Field(str(index), each.name, "FOR redressée") for index, each in enumerate(state.players)]
        title = f"Hégémonie : le Cœur compte {total} de FOR"
        return Question(
            state.phase, title, [CONFIRM, *seldom], [*fields, strength_field(total)], entry="westeros/hegemonie"
        )
    buttons = [Button("next", "Redresser, et tour suivant", 0), *seldom]
    return Question(state.phase, "Redressez vos cartes", buttons, entry="westeros/redressement")


def act(judge: Judge, answer: Answer) -> Asking[None]:
    """Carry out what was chosen in the menu."""
    state = judge.state
    action, _, index = answer.button.partition(".")
    if action in ("repel", "shed"):
        buy = marshalling.repel if action == "repel" else marshalling.shed
        yield from buy(judge, state.players[int(index)])
    elif procedure := {"death": deaths.report, "attack": assault.attack, "breach": marshalling.remove_breach}.get(
        action
    ):
        yield from procedure(judge)
    elif stop := {"time": ending.call_time, "concede": ending.concede}.get(action):
        stop(judge)
    elif state.phase == "complot":
        _reveal(judge, answer.values["n"])
    elif state.phase == "recrutement":
        state.phase = "defis"
    elif state.phase == "defis":
        yield from siege.attack(judge)
        state.phase = "hegemonie"
    elif state.phase == "hegemonie":
        _dominance(judge, answer.values)
    else:
        _stand(judge)


def _reveal(judge: Judge, plots: int) -> None:
    state = judge.state
    state.plots, state.phase = plots, "recrutement"
    judge.tell("prise-du-coeur", {"complots": plots})
    if plots:
        judge.tell("effets-du-complot", {})
    if judge.verdict("malus-du-complot", {"acte": state.act}).answer:
        judge.tell("malus-du-complot", {"acte": state.act})


def _heart_strength(judge: Judge) -> int:
    state = judge.state
    corrections = [
        each.correction
        for each in state.creatures
        if each.correction
        and judge.verdict("creature-a-l-hegemonie", {"inclinee": each.knelt, "repousse": each.repelled}).answer
    ]
    return max(0, judge.number("force-a-l-hegemonie", {"complots": state.plots, **state.horde()}) + sum(corrections))


def _dominance(judge: Judge, values: Json) -> None:
    state, heart = judge.state, values["heart"]
    forces = [values[str(index)] for index in range(len(state.players))]
    if judge.tell("force-a-l-hegemonie", {"complots": state.plots, **state.horde()}).answer != heart:
        judge.note(f"Après correction, le Cœur en compte {heart}.")
    if judge.tell("hegemonie", {"force-du-coeur": heart, "joueurs": [{"force": each} for each in forces]}).answer:
        for player in state.players:
            paid = judge.tell("payer-l-hegemonie", player.purse(), player).outcome
            player.lose(**{paid["paid_with"]: 1} if paid["paid_with"] else {})
            state.breaches += paid["breaches"]
    else:
        rival, best = sorted(forces)[-2:]
        leader, facts = (
            state.players[forces.index(best)],
            {"force": best, "force-du-coeur": heart, "force-du-rival": rival},
        )
        if best in (heart, rival):
            judge.note("Égalité en tête : personne ne remporte l'hégémonie.", entry="bases-hegemonie")
        else:
            leader.house_power += bool(judge.tell("hegemonie-d-un-joueur", facts, leader).answer)
    state.phase = "redressement"


def _stand(judge: Judge) -> None:
    state = judge.state
    if any(each.knelt for each in state.creatures):
        judge.tell("creatures-qui-se-redressent", state.horde())
    for each in state.creatures:
        stands = judge.verdict("redressement", {"repousse": each.repelled})
        each.knelt, each.repelled = each.knelt and not stands.answer, stands.outcome["repelled_left"]
    state.round += 1
    state.phase = "complot"
