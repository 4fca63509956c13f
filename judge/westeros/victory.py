"""How a game ends."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Number, Verdict, YesNo, check

FIVE_BREACHES = Cite("westeros/victoire-du-coeur")
TIME_LIMIT = Cite("westeros/limite-de-temps")
CONCESSION = Cite("westeros/conceder")

BREACHES_TO_WIN = 5
BREACHES_AT_TIME = 2

WINS = Verdict(True, "Le Cœur de l'Hiver gagne la partie, et tous les joueurs la perdent.", {"heart_wins": True})
DOES_NOT_WIN = Verdict(False, "Le Cœur de l'Hiver ne gagne pas la partie en l'état.", {"heart_wins": False})


class GameEnd(Facts):
    breaches = Number(
        "breches",
        "Marqueurs Brèche",
        "Combien de marqueurs Brèche le Cœur a-t-il, sans compter ceux de la limite de temps ?",
        unit=("marqueur Brèche", "marqueurs Brèche"),
    )
    time_called = YesNo("limite-de-temps", "Limite de temps atteinte", "La limite de temps arrête-t-elle la partie ?")
    conceding = Choice(
        "concession",
        "Qui concède",
        choices={"personne": "personne", "certains": "pas tous les joueurs", "tous": "tous les joueurs"},
        assume="personne",
    )


@check(
    "westeros/victoire-du-coeur",
    "Le Cœur de l'Hiver gagne-t-il la partie ?",
    entry="westeros/victoire-du-coeur",
    facts=GameEnd,
    example={"breches": 3, "limite-de-temps": True},
)
def heart_wins(game: GameEnd, case: Case) -> Verdict:
    if game.conceding == "tous":
        case.step("Tous les joueurs concèdent : la victoire revient au Cœur.", CONCESSION)
        return WINS
    if game.conceding == "certains":
        case.step("Un joueur ne peut pas concéder sans son adversaire : cette concession est sans effet.", CONCESSION)

    total = game.breaches
    if total < BREACHES_TO_WIN and game.time_called:
        total += BREACHES_AT_TIME
        case.step(f"La limite de temps donne 2 marqueurs Brèche au Cœur : {game.breaches} + 2 = {total}.", TIME_LIMIT)
    case.step(f"Le Cœur a {count(total, 'marqueur')} Brèche ; il gagne dès qu'il en a 5.", FIVE_BREACHES)
    return WINS if total >= BREACHES_TO_WIN else DOES_NOT_WIN
