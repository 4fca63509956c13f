"""Renom, after a challenge against the Cœur."""

from judge.westeros.table.deaths import MOST_AT_ONCE
from judge.westeros.table.judge import Judge
from judge.westeros.table.questions import Asking, Field, choose
from judge.westeros.table.state import Player


def field(name: str, group: str = "") -> Field:
    return Field(name, "Participants avec Renom", group, 0, most=MOST_AT_ONCE)


def settle(judge: Judge, player: Player, renowned: int, *, won: bool) -> Asking[None]:
    for rank in range(1, renowned + 1):
        who = f"Le personnage avec Renom{f' n° {rank}' * (renowned > 1)} ({player.name})"
        carried = "" if won else (yield from _carried(player, who))
        if carried != "gone":
            facts = {} if won else {"hiver": int(carried == "winter"), "pouvoirs": int(carried == "power")}
            change = judge.tell("renom", {"defi-gagne": won, **facts}, who).outcome
            player.lose(character_winter=-change["winter_change"], character_power=-change["power_change"])


def _carried(player: Player, who: str) -> Asking[str]:
    options = {"winter": "Au moins 1 marqueur Hiver"} if player.character_winter else {}
    options |= {"power": "Des pouvoirs seulement"} if player.character_power else {}
    if not options:
        return "gone"  # Whoever is left has nothing to lose.
    options |= {"nothing": "Rien", "gone": "Il est mort"}
    return (yield from choose("renown", "Que porte ce personnage avec Renom ?", options, who, "westeros/renom"))
