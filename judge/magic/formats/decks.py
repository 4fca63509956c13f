"""Deck size and copies. Ban lists and legal sets are outside the rules."""

from collections.abc import Callable

from judge.engine import Case, Choice, Cite, Impossible, Number, Verdict, check, statement
from judge.magic.formats.sideboard import sideboard_fits
from judge.magic.game.variants import WITH_COMMANDER, Built

CONSTRUCTED = Cite("magic/construire-son-deck", ("100.2a", "100.5"))
LIMITED = Cite("magic/construire-son-deck", ("100.2b", "100.5"))
HUNDRED = Cite("magic/deck-commander", ("903.5a",))
SIXTY = Cite("magic/brawl", ("903.12d",))
FOUR_COPIES = Cite("magic/construire-son-deck", ("100.2a", "100.4a"))
SINGLETON = Cite("magic/deck-commander", ("903.5b",))
BASIC = Cite("magic/construire-son-deck", ("100.2a", "205.4c", "903.5b"))
OWN_LIMIT = Cite("magic/construire-son-deck", ("101.1",))
SAME_NAME = Cite("magic/construire-son-deck", ("100.2a", "201.2"))

SIZES = {
    "construit": (60, "En construit, un deck compte au moins 60 cartes, sans maximum.", CONSTRUCTED),
    "limite": (40, "En limité, un deck compte au moins 40 cartes, sans maximum.", LIMITED),
    "commander": (100, "En Commander, un deck compte exactement 100 cartes, commandant compris.", HUNDRED),
    "brawl": (60, "En Brawl, un deck compte exactement 60 cartes, commandant compris.", SIXTY),
}


class Repeated(Built):
    in_sideboard = Number("exemplaires-en-reserve", "Exemplaires de cette carte en réserve", assume=0)
    card = Choice(
        "carte",
        "Genre de la carte",
        "De quel genre de carte s'agit-il ?",
        choices={
            "ordinaire": "une carte ordinaire",
            "terrain-de-base": "un terrain de base, Lande et enneigés compris",
            "terrain-non-base": "un terrain non-base, même avec des types de base",
            "sans-limite": "une carte dont le texte permet ce nombre d'exemplaires",
        },
        spellings={
            "terrain-de-base": "plaine ile marais montagne foret lande basic",
            "terrain-non-base": "biland bicolore dual desert",
        },
        assume="ordinaire",
    )


class Copies(Repeated):
    copies = Number(
        "exemplaires",
        "Exemplaires dans le deck",
        "Combien d'exemplaires de cette carte le deck contient-il ?",
        unit=("exemplaire", "exemplaires"),
    )


class Deck(Repeated):
    size = Number("cartes", "Cartes dans le deck", "Combien de cartes le deck compte-t-il ?", unit=("carte", "cartes"))
    # Each of these has an assumed value, except where the other facts make it a guess.
    commanders_apart = Number(
        "commandants-en-plus",
        "Commandants non comptés dans ces cartes",
        "Combien de commandants s'ajoutent à ces cartes (0 s'ils y sont déjà comptés) ?",
        most=2,
        seldom=True,
    )
    copies = Number("exemplaires", "Exemplaires d'une même carte dans le deck", Copies.copies.question, seldom=True)
    sideboard = Number("reserve", "Cartes en réserve", seldom=True, unit=("carte en réserve", "cartes en réserve"))


def required_size(deck: Built, case: Case) -> int:
    size, rule, cite = SIZES[deck.format]
    case.step(rule, cite)
    return size


def size_fits(deck: Deck, case: Case) -> bool:
    required = required_size(deck, case)
    # Players say "99 cards" of a legal Commander deck.
    in_doubt = deck.format in WITH_COMMANDER and 0 < required - deck.size <= 2
    apart = deck.commanders_apart if in_doubt else Deck.commanders_apart.assuming(deck, 0)
    if apart and deck.format not in WITH_COMMANDER:
        raise Impossible("Un deck qui a un commandant suppose le format « commander » ou « brawl ».")
    size = deck.size + apart
    total = f"{deck.size} + {apart} = {size}" if apart else size
    case.step(f"Celui-ci en compte {total}.", SIZES[deck.format][2])
    return size == required if deck.format in WITH_COMMANDER else size >= required


def copies_fit(deck: Repeated, copies: Callable[[], int], case: Case) -> bool:
    """The copies in the deck are read only if there is a limit."""
    if deck.card == "terrain-de-base":
        case.step("Le nombre de terrains de base est libre.", BASIC)
        return True
    if deck.card == "sans-limite":
        case.step("Le texte de la carte l'emporte sur la limite d'exemplaires.", OWN_LIMIT)
        return True
    if deck.format == "limite":
        case.step("En limité, on peut jouer tous les exemplaires que l'on a reçus.", LIMITED)
        return True
    if deck.card == "terrain-non-base":
        case.step("Sans le super-type « de base », un terrain est limité comme toute autre carte.", BASIC)
    total = copies() + deck.in_sideboard
    shown = f"{copies()} + {deck.in_sideboard} = {total}" if deck.in_sideboard else total
    if deck.format in WITH_COMMANDER:
        case.step(f"Dans ce format, la limite est de 1 exemplaire ; il y en a {shown}.", SINGLETON)
        return total <= 1
    case.step(f"La limite est de 4 exemplaires, deck et réserve réunis ; il y en a {shown}.", FOUR_COPIES)
    return total <= 4


@check(
    "magic/deck-legal",
    "Le deck est-il légal ?",
    entry="magic/construire-son-deck",
    facts=Deck,
    example={"format": "construit", "cartes": 60, "exemplaires": 4, "reserve": 15},
)
def deck_legal(deck: Deck, case: Case) -> Verdict:
    def copies() -> int:
        return deck.copies if deck.in_sideboard else Deck.copies.assuming(deck, 1)

    if (deck.in_sideboard or copies() > 1) and not copies_fit(deck, copies, case):
        return Verdict(False, "Le deck n'est pas légal : il a trop d'exemplaires d'une carte.", {"fault": "copies"})
    sideboard = max(Deck.sideboard.assuming(deck, deck.in_sideboard), deck.in_sideboard)
    if sideboard and not sideboard_fits(deck, sideboard, case):
        return Verdict(False, "Le deck n'est pas légal : sa réserve n'est pas permise.", {"fault": "sideboard"})
    if not size_fits(deck, case):
        return Verdict(False, "Le deck n'est pas légal : il n'a pas le nombre de cartes requis.", {"fault": "size"})
    return Verdict(
        True, "Le deck est légal, si le format (et son éventuel commandant) admet chaque carte.", {"fault": None}
    )


@check(
    "magic/taille-du-deck",
    "Combien de cartes faut-il dans un deck ?",
    entry="magic/construire-son-deck",
    facts=Built,
    example={"format": "limite"},
)
def deck_size(deck: Built, case: Case) -> Verdict:
    size, exact = required_size(deck, case), deck.format in WITH_COMMANDER
    wanted = f"exactement {size} cartes, commandant compris" if exact else f"au moins {size} cartes"
    return Verdict(size, f"Le deck doit compter {wanted}.", {"exact": exact})


@check(
    "magic/exemplaires-permis",
    "Peut-on jouer autant d'exemplaires d'une même carte ?",
    entry="magic/construire-son-deck",
    facts=Copies,
    example={"format": "construit", "exemplaires": 3, "exemplaires-en-reserve": 2},
)
def copies_legal(deck: Copies, case: Case) -> Verdict:
    if copies_fit(deck, lambda: deck.copies, case):
        return Verdict(True, "Ce nombre d'exemplaires est permis, sauf carte bannie ou restreinte.")
    return Verdict(False, "Ce nombre d'exemplaires n'est pas permis.")


@check(
    "magic/exemplaires-maximum",
    "Combien d'exemplaires d'une même carte peut-on jouer ?",
    entry="magic/construire-son-deck",
    facts=Built,
    example={"format": "construit"},
)
def most_copies(deck: Built, case: Case) -> Verdict:
    if deck.format == "limite":
        case.step("En limité, on peut jouer tous les exemplaires que l'on a reçus.", LIMITED)
        return Verdict(None, "Le nombre d'exemplaires n'est pas limité.")
    if deck.format in WITH_COMMANDER:
        case.step("Dans ce format, deux cartes ne peuvent pas porter le même nom.", SINGLETON)
        return Verdict(1, "La limite est de 1 exemplaire, hormis les terrains de base.")
    case.step("En construit, la limite porte sur le deck et la réserve réunis.", FOUR_COPIES)
    return Verdict(4, "La limite est de 4 exemplaires, hormis les terrains de base.")


STATEMENTS = [
    statement(
        "magic/exemplaires-de-langues-differentes",
        "Deux éditions ou deux langues d'une carte comptent-elles comme la même carte ?",
        True,
        "Deux cartes de même nom anglais sont des exemplaires de la même carte.",
        "La langue, l'édition et l'illustration ne comptent pas.",
        SAME_NAME,
    ),
    statement(
        "magic/commandant-parmi-les-cent",
        "Le commandant compte-t-il dans les 100 cartes ?",
        True,
        "Le commandant compte dans les 100 cartes du deck.",
        "Un deck Commander compte exactement 100 cartes : 1 commandant et 99 autres cartes, ou 2 commandants et "
        "98 autres.",
        Cite("magic/deck-commander", ("903.5a", "702.124b")),
    ),
]
