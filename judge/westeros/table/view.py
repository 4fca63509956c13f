"""All that the page shows of a game, as JSON."""

from collections.abc import Iterable

from judge.engine.ruling import step_json
from judge.westeros.markers import in_power
from judge.westeros.table import corrections, ending
from judge.westeros.table.judge import Judge, Line
from judge.westeros.table.questions import Field
from judge.westeros.table.replay import Table
from judge.westeros.table.state import ORIGINS, PHASES, Creature, Json, Player


def view(table: Table) -> Json:
    judge, question = table.judge, table.question
    state = judge.state
    closing = Judge(state, judge.checks, [])
    if question is None:
        ending.explain(closing)
    return {
        "act": state.act,
        "percee": state.percee,
        "round": state.round,
        "phase": PHASES[state.phase],
        "breaches": state.breaches,
        "plots": state.plots,
        "readings": dict(state.readings),
        "fields": _fields(corrections.of_game(state)),
        "newcomer": _fields(corrections.of_newcomer(state)),
        "creatures": [_creature(judge, each) for each in state.creatures],
        "players": [_player(each) for each in state.players],
        "news": _lines(judge, [*table.news, *closing.lines]),
        "question": question and question.as_json(),
        "verdict": None if question else ending.verdict(judge),
        "result": None if question else ending.result(judge),
    }


def history(table: Table) -> Json:
    return {"lines": _lines(table.judge, table.judge.lines)}


def prefilled(table: Table) -> Json:
    """The checks that a table disputes, with all that it knows of their facts: for the game, then for each player."""
    state = table.judge.state
    act, plots = {"acte": state.act}, {"complots": state.plots}
    common = {
        "force-du-coeur": state.moment() | state.horde(),
        "le-coeur-attaque": state.horde(),
        "joueur-attaque": {"joueurs": [each.score() for each in state.players]},
        "hegemonie": plots | state.horde() | {"joueurs": [{} for _ in state.players]},
        "participer-a-un-defi": plots,
        "cout-d-un-personnage": plots | ({"phase": state.phase} if state.phase == "recrutement" else {}),
        "cout-d-un-lieu": act,
        "or-du-complot": act,
        "retirer-une-breche": {"joueurs": len(state.players), "recrutement": state.phase == "recrutement"},
        "victoire-du-coeur": {"breches": state.breaches, "joueurs": len(state.players)},
    }
    groups = [("La partie", common)]
    for player in state.players:
        own = {
            "personnage-tue": state.deathbed(player),
            "payer-la-prise": plots | player.purse(),
            "hiver-et-defi-de-pouvoir": {"hiver-maison": player.house_winter, "pouvoirs-maison": player.house_power},
            "victoire-d-un-joueur": player.score(),
        }
        groups.append((player.name, own))
    listed = table.judge.checks.digest.checks

    def link(name: str, facts: Json) -> Json:
        return {"check": f"westeros/{name}", "title": listed[f"westeros/{name}"].title, "facts": facts}

    return {"groups": [{"title": title, "checks": [link(*each) for each in own.items()]} for title, own in groups]}


def _fields(fields: Iterable[Field]) -> list[Json]:
    return [each._asdict() for each in fields]


def _creature(judge: Judge, creature: Creature) -> Json:
    """It has two FOR while the reading that decides its bonus is open."""
    state = judge.state
    verdicts = judge.verdicts("force-d-une-creature", state.moment() | creature.body())
    return {
        **vars(creature),
        "name": creature.name,
        "base": creature.base,
        "kind": ORIGINS[creature.origin]
        + ("" if creature.owner is None else f" ({state.players[creature.owner].name})"),
        "strengths": sorted({max(0, int(each.answer or 0) + creature.correction) for each in verdicts}),
        "fields": _fields(corrections.of_creature(state, creature)),
    }


def _player(player: Player) -> Json:
    return {
        **vars(player),
        "score": in_power(2 * player.power + player.winter),
        "fields": _fields(corrections.of_player(player)),
    }


def _lines(judge: Judge, lines: Iterable[Line]) -> list[Json]:
    references = judge.checks.digest.references
    return [line._asdict() | {"steps": [step_json(step, references) for step in line.steps]} for line in lines]
