"""The sideboard."""

from french.wording import count
from judge.engine import Case, Cite, Number, Verdict, check, statement
from judge.magic.game.variants import WITH_COMMANDER, Built

FIFTEEN = Cite("magic/reserve", ("100.4a",))
WHOLE_POOL = Cite("magic/reserve", ("100.4b",))
NO_SIDEBOARD = Cite("magic/reserve", ("903.5e",))


class Sideboard(Built):
    sideboard = Number(
        "reserve",
        "Cartes en réserve",
        "Combien de cartes la réserve compte-t-elle ?",
        unit=("carte en réserve", "cartes en réserve"),
    )


def sideboard_fits(deck: Built, cards: int, case: Case) -> bool:
    if deck.format == "limite":
        case.step("En limité, toutes les cartes reçues et non jouées forment la réserve.", WHOLE_POOL)
        return True
    if deck.format in WITH_COMMANDER:
        case.step("Ce format se joue sans réserve ; un compagnon n'en fait pas partie.", NO_SIDEBOARD)
        return not cards
    case.step(f"En construit, la réserve compte au plus 15 cartes ; celle-ci en a {cards}.", FIFTEEN)
    return cards <= 15


@check(
    "magic/reserve-legale",
    "Peut-on avoir une réserve de cette taille ?",
    entry="magic/reserve",
    facts=Sideboard,
    example={"format": "construit", "reserve": 12},
)
def sideboard_legal(deck: Sideboard, case: Case) -> Verdict:
    # A Limited sideboard has no maximum, so its size is not asked.
    if sideboard_fits(deck, 0 if deck.format == "limite" else deck.sideboard, case):
        return Verdict(True, "La taille de cette réserve est permise.")
    return Verdict(False, f"Une réserve de {count(deck.sideboard, 'carte')} n'est pas permise dans ce format.")


@check(
    "magic/reserve-maximum",
    "Combien de cartes la réserve peut-elle compter ?",
    entry="magic/reserve",
    facts=Built,
    example={"format": "construit"},
)
def largest_sideboard(deck: Built, case: Case) -> Verdict:
    if deck.format == "limite":
        case.step("En limité, toutes les cartes reçues et non jouées forment la réserve.", WHOLE_POOL)
        return Verdict(None, "La réserve n'a pas de taille maximale.")
    if deck.format in WITH_COMMANDER:
        case.step("Ce format se joue sans réserve ; un compagnon n'en fait pas partie.", NO_SIDEBOARD)
        return Verdict(0, "Il n'y a pas de réserve dans ce format.")
    case.step("En construit, la réserve est facultative, et sa taille est limitée.", FIFTEEN)
    return Verdict(15, "La réserve compte au plus 15 cartes.")


STATEMENTS = [
    statement(
        "magic/reserve-carte-pour-carte",
        "Faut-il échanger carte pour carte avec sa réserve ?",
        False,
        "L'échange avec la réserve n'a pas à se faire carte pour carte.",
        "Il suffit que le deck garde sa taille minimale et, en construit, la réserve au plus 15 cartes.",
        FIFTEEN,
    ),
]
