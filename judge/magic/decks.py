"""Deck size, copies and sideboard. Ban lists and legal sets are outside the rules."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Impossible, Number, Verdict, check, statement
from judge.magic.table import FORMAT_SPELLINGS, FORMATS
from judge.magic.variants import TWO_HEADED

CONSTRUCTED = Cite("magic/construire-son-deck", ("100.2a", "100.5"))
LIMITED = Cite("magic/construire-son-deck", ("100.2b", "100.5"))
HUNDRED = Cite("magic/deck-commander", ("903.5a",))
SIXTY = Cite("magic/brawl", ("903.12d",))
FOUR_COPIES = Cite("magic/construire-son-deck", ("100.2a", "100.4a"))
SINGLETON = Cite("magic/deck-commander", ("903.5b",))
BASIC = Cite("magic/construire-son-deck", ("100.2a", "205.4c", "903.5b"))
OWN_LIMIT = Cite("magic/construire-son-deck", ("101.1",))
SAME_NAME = Cite("magic/construire-son-deck", ("100.2a", "201.2"))
FIFTEEN = Cite("magic/reserve", ("100.4a",))
WHOLE_POOL = Cite("magic/reserve", ("100.4b",))
NO_SIDEBOARD = Cite("magic/reserve", ("903.5e",))

WITH_COMMANDER = ("commander", "brawl")
SIZES = {
    "construit": (60, "En construit, un deck compte au moins 60 cartes, sans maximum.", CONSTRUCTED),
    "limite": (40, "En limité, un deck compte au moins 40 cartes, sans maximum.", LIMITED),
    "commander": (100, "En Commander, un deck compte exactement 100 cartes, commandant compris.", HUNDRED),
    "brawl": (60, "En Brawl, un deck compte exactement 60 cartes, commandant compris.", SIXTY),
}


class Built(Facts):
    # Two-Headed Giant is played with either kind of deck, so it says nothing here.
    format = Choice(
        "format",
        "Format",
        "Pour quel format le deck est-il construit ?",
        choices={name: label for name, label in FORMATS.items() if name != TWO_HEADED},
        spellings=FORMAT_SPELLINGS,
    )


class Repeated(Built):
    in_sideboard = Number("exemplaires-en-reserve", "Exemplaires de cette carte en réserve", assume=0)
    card = Choice(
        "carte",
        "Carte en plusieurs exemplaires",
        "De quel genre de carte s'agit-il ?",
        choices={
            "ordinaire": "une carte ordinaire",
            "terrain-de-base": "un terrain de base, Lande et enneigés compris",
            "terrain-non-base": "un terrain non-base, même avec des types de base",
            "sans-limite": "une carte dont le texte permet autant d'exemplaires",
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


class Sideboard(Built):
    sideboard = Number(
        "reserve",
        "Cartes en réserve",
        "Combien de cartes la réserve compte-t-elle ?",
        unit=("carte en réserve", "cartes en réserve"),
    )


class Deck(Repeated):
    size = Number("cartes", "Cartes dans le deck", "Combien de cartes le deck compte-t-il ?", unit=("carte", "cartes"))
    commanders_apart = Number("commandants-en-plus", "Commandants non comptés dans ces cartes", most=2, assume=0)
    copies = Number("exemplaires", "Exemplaires de la carte la plus répétée", assume=1)
    sideboard = Number("reserve", "Cartes en réserve", assume=0, unit=("carte en réserve", "cartes en réserve"))


def required_size(deck: Built, case: Case) -> int:
    size, rule, cite = SIZES[deck.format]
    case.step(rule, cite)
    return size


def size_fits(deck: Deck, case: Case) -> bool:
    if deck.commanders_apart and deck.format not in WITH_COMMANDER:
        raise Impossible("Un deck qui a un commandant suppose le format « commander » ou « brawl ».")
    required, size = required_size(deck, case), deck.size + deck.commanders_apart
    total = f"{deck.size} + {deck.commanders_apart} = {size}" if deck.commanders_apart else size
    case.step(f"Celui-ci en compte {total}.", SIZES[deck.format][2])
    return size == required if deck.format in WITH_COMMANDER else size >= required


def copies_fit(deck: Deck | Copies, case: Case) -> bool:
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
    total = deck.copies + deck.in_sideboard
    shown = f"{deck.copies} + {deck.in_sideboard} = {total}" if deck.in_sideboard else total
    if deck.format in WITH_COMMANDER:
        case.step(f"Dans ce format, la limite est de 1 exemplaire ; il y en a {shown}.", SINGLETON)
        return total <= 1
    case.step(f"La limite est de 4 exemplaires, deck et réserve réunis ; il y en a {shown}.", FOUR_COPIES)
    return total <= 4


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
    "magic/deck-legal",
    "Le deck est-il légal ?",
    entry="magic/construire-son-deck",
    facts=Deck,
    example={"format": "construit", "cartes": 60, "exemplaires": 4, "reserve": 15},
)
def deck_legal(deck: Deck, case: Case) -> Verdict:
    sideboard = max(deck.sideboard, deck.in_sideboard)
    if deck.copies + deck.in_sideboard > 1 and not copies_fit(deck, case):
        return Verdict(False, "Le deck n'est pas légal : une carte y est en trop d'exemplaires.", {"fault": "copies"})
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
    if copies_fit(deck, case):
        return Verdict(True, "Ce nombre d'exemplaires est permis, sauf carte bannie ou restreinte.")
    return Verdict(False, "Ce nombre d'exemplaires n'est pas permis.")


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
        "magic/reserve-carte-pour-carte",
        "Faut-il échanger carte pour carte avec sa réserve ?",
        False,
        "L'échange avec la réserve n'a pas à se faire carte pour carte.",
        "Il suffit que le deck garde sa taille minimale et, en construit, la réserve au plus 15 cartes.",
        FIFTEEN,
    ),
]
