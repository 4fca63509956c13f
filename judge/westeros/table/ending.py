"""Whether the game is over, and its result. It follows from the counts, so correcting one can resume the game."""

from french.wording import listing
from judge.westeros.table.judge import Judge
from judge.westeros.table.state import Json, Player, State
from judge.westeros.victory import BREACHES_TO_WIN

RESULT_FORMAT = 1


def _heart(state: State) -> Json:
    conceded = {"concession": "tous"} if state.stopped == "concession" else {}
    return {"breches": state.breaches, "joueurs": len(state.players), "limite-de-temps": False, **conceded}


def _heart_wins(judge: Judge) -> bool:
    return bool(judge.verdict("victoire-du-coeur", _heart(judge.state)).answer)


def _winners(judge: Judge) -> list[Player]:
    return [each for each in judge.state.players if judge.verdict("victoire-d-un-joueur", each.score()).answer]


def is_over(judge: Judge) -> bool:
    return bool(judge.state.stopped or _heart_wins(judge) or _winners(judge))


def explain(judge: Judge) -> None:
    if _heart_wins(judge):
        judge.tell("victoire-du-coeur", _heart(judge.state))
    if judge.state.breaches > BREACHES_TO_WIN:
        judge.note(
            "Le résultat compte toutes les Brèches du dernier coup. Le texte ne dit pas s'il faut s'arrêter à 5."
        )
    for player in _winners(judge):
        judge.tell("victoire-d-un-joueur", player.score(), player)


def verdict(judge: Judge) -> str:
    winners = [each.name for each in _winners(judge)]
    if _heart_wins(judge):
        return "Le Cœur de l'Hiver gagne la partie."
    if len(winners) > 1:
        return f"{listing(winners)} ont assez de pouvoir pour gagner : l'arbitre les départage."
    return f"{winners[0]} gagne la partie." if winners else "Le temps est écoulé, et le Cœur ne gagne pas."


def result(judge: Judge) -> Json:
    """What the organiser's link carries."""
    state = judge.state
    return {
        "format": RESULT_FORMAT,
        **state.label,
        "act": state.act,
        "percee": state.percee,
        "breaches": state.breaches,
        "removed": state.removed,
        "heart_wins": _heart_wins(judge),
        "winter": [[each.name, each.winter] for each in state.players],
    }


def call_time(judge: Judge) -> None:
    judge.state.breaches = int(judge.tell("limite-de-temps", {"breches": judge.state.breaches}).answer or 0)
    judge.state.stopped = "time"


def concede(judge: Judge) -> None:
    judge.note("Tous les joueurs concèdent.", entry="conceder")
    judge.state.stopped = "concession"
