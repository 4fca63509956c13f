"""The first event of a game: tonight's settings, and who plays."""

from collections.abc import Mapping
from typing import Any

from french.dates import read_date
from french.errors import ArbitreError
from judge.westeros.season.records import LONGEST_NAME, clean_text, name_key, playable_stage
from judge.westeros.table.judge import Checks, Judge, Line
from judge.westeros.table.questions import Field
from judge.westeros.table.state import Player, State

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6


def set_up(settings: Mapping[str, Any], checks: Checks) -> tuple[State, list[Line]]:
    stage = playable_stage(
        *(Field(name, label).accept(settings.get(name)) for name, label in (("act", "Acte"), ("percee", "Percée")))
    )
    label = {
        "id": clean_text(str(settings.get("id", "")), "L'identifiant de la partie", 40),
        "date": read_date(str(settings.get("date", ""))).isoformat(),
        "round": Field("round", "Ronde", least=1).accept(settings.get("round")),
        "table": Field("table", "Table", least=1).accept(settings.get("table")),
    }
    state = State(stage.act, stage.level, _players(settings.get("players")), dict(settings.get("readings", {})), label)
    judge = Judge(state, checks, [])
    for _ in range(int(judge.tell("creatures-de-depart", {"percee": stage.level}).answer or 0)):
        state.admit("mise-en-place")
    for player in state.players:
        titles = {"acte": stage.act, "gardien": player.gardien, "victime": player.victime}
        player.gold = int(judge.tell("or-de-mise-en-place", titles, player).answer or 0)
        if player.gardien:
            player.house_winter = int(judge.tell("hiver-de-depart", {"gardien": True}, player).answer or 0)
    return state, judge.lines


def _players(seats: Any) -> list[Player]:
    if not isinstance(seats, list) or not FEWEST_PLAYERS <= len(seats) <= MOST_PLAYERS:
        raise ArbitreError(f"Une table compte de {FEWEST_PLAYERS} à {MOST_PLAYERS} joueurs.")
    players = [
        Player(clean_text(seat["name"], "Un nom", LONGEST_NAME), bool(seat.get("gardien")), bool(seat.get("victime")))
        for seat in seats
    ]
    if len({name_key(each.name) for each in players}) < len(players):
        raise ArbitreError("Deux joueurs portent le même nom.")
    if sum(each.gardien for each in players) > 1:
        raise ArbitreError("Il n'y a qu'un Gardien du Nord.")
    return players
