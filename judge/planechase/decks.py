"""Planar decks, and setting up the game."""

from collections.abc import Callable

from french.wording import count
from judge.engine import Case, Cite, Facts, Impossible, Number, Verdict, YesNo, check, statement
from judge.magic.table import WithPlayers

OWN_DECK = Cite("planechase/deck-planaire", ("901.3",))
SHARED_DECK = Cite("planechase/deck-commun", ("901.15a",))
PLAYERS = Cite("planechase/principe", ("901.2",))

CARDS_EACH = 10
PHENOMENA_EACH = 2
ENOUGH_FOR_ANY_TABLE = 40
SMALLEST_TABLE = 2


class DeckOption(Facts):
    shared = YesNo("deck-commun", "Deck planaire commun", "La table partage-t-elle un seul deck planaire ?")


class Table(WithPlayers, DeckOption):
    pass


class Sized(Table):
    cards = Number(
        "cartes",
        "Cartes, phénomènes compris",
        "Combien de cartes le deck planaire compte-t-il, phénomènes compris ?",
        unit=("carte", "cartes"),
    )


class Counted(Table):
    phenomena = Number(
        "phenomenes", "Phénomènes", "Combien de phénomènes contient-il ?", unit=("phénomène", "phénomènes")
    )


class Deck(Counted, Sized):
    duplicates = YesNo("doublons", "Cartes en double", "Deux cartes ont-elles le même nom anglais ?", assume=False)


def _least_cards(table: Table, case: Case) -> int:
    if not table.shared:
        case.step("Un deck planaire individuel compte au moins 10 cartes, phénomènes compris.", OWN_DECK)
        return CARDS_EACH
    least = min(ENOUGH_FOR_ANY_TABLE, CARDS_EACH * table.players)
    case.step(f"Un deck commun demande 10 cartes par joueur, mais jamais plus de 40 : ici, {least}.", SHARED_DECK)
    return least


def _most_phenomena(table: Table, case: Case) -> int:
    if not table.shared:
        case.step("Un deck planaire individuel contient au plus 2 phénomènes, quelle que soit sa taille.", OWN_DECK)
        return PHENOMENA_EACH
    most = PHENOMENA_EACH * table.players
    case.step(f"Un deck commun contient au plus 2 phénomènes par joueur : ici, {most}.", SHARED_DECK)
    return most


def _large_enough(deck: Sized, case: Case) -> bool:
    if deck.cards >= ENOUGH_FOR_ANY_TABLE:
        case.step("À partir de 40 cartes, un deck planaire suffit à toute table.", OWN_DECK, SHARED_DECK)
        return True
    if deck.cards < CARDS_EACH * SMALLEST_TABLE and deck.shared:
        case.step("Même à deux joueurs, un deck commun demande 20 cartes.", SHARED_DECK)
        return False
    return deck.cards >= _least_cards(deck, case)


def _few_enough_phenomena(deck: Counted, case: Case) -> bool:
    if deck.shared and deck.phenomena <= PHENOMENA_EACH * SMALLEST_TABLE:
        case.step("Même à deux joueurs, un deck commun accepte 4 phénomènes.", SHARED_DECK)
        return True
    return deck.phenomena <= _most_phenomena(deck, case)


@check(
    "planechase/deck-legal",
    "Ce deck planaire est-il légal ?",
    entry="planechase/deck-planaire",
    facts=Deck,
    example={"deck-commun": False, "cartes": 15, "phenomenes": 3},
)
def planar_deck_legal(deck: Deck, case: Case) -> Verdict:
    phenomena_known = Deck.phenomena.is_given(deck)
    if phenomena_known and Deck.cards.is_given(deck) and deck.phenomena > deck.cards:
        raise Impossible("Le nombre de cartes comprend les phénomènes : il ne peut pas leur être inférieur.")
    if deck.duplicates:
        case.step("Toutes les cartes d'un deck planaire ont des noms anglais différents.", OWN_DECK, SHARED_DECK)
        return Verdict(False, "Le deck planaire n'est pas légal : il contient des cartes en double.")
    limits: list[tuple[Callable[[Deck, Case], bool], str]] = [
        (_large_enough, "il n'a pas assez de cartes"),
        (_few_enough_phenomena, "il a trop de phénomènes"),
    ]
    # Either number can settle it alone, so the one that is known comes first.
    for holds, fault in reversed(limits) if phenomena_known else limits:
        if not holds(deck, case):
            return Verdict(False, f"Le deck planaire n'est pas légal : {fault}.")
    return Verdict(True, "Le deck planaire est légal.")


@check(
    "planechase/assez-de-cartes",
    "Ce deck planaire a-t-il assez de cartes ?",
    entry="planechase/deck-planaire",
    facts=Sized,
    example={"deck-commun": True, "joueurs": 4, "cartes": 30},
)
def has_enough_cards(deck: Sized, case: Case) -> Verdict:
    enough = _large_enough(deck, case)
    size = "assez grand" if enough else "trop petit"
    return Verdict(enough, f"Avec {count(deck.cards, 'carte')}, le deck planaire est {size}.")


@check(
    "planechase/taille-minimale",
    "Combien de cartes faut-il au minimum dans le deck planaire ?",
    entry="planechase/deck-planaire",
    facts=Table,
    example={"deck-commun": True, "joueurs": 3},
)
def least_cards(table: Table, case: Case) -> Verdict:
    least = _least_cards(table, case)
    return Verdict(least, f"Le deck planaire doit compter au moins {least} cartes.")


@check(
    "planechase/maximum-de-phenomenes",
    "Combien de phénomènes le deck planaire peut-il contenir ?",
    entry="planechase/deck-planaire",
    facts=Table,
    example={"deck-commun": True, "joueurs": 5},
)
def most_phenomena(table: Table, case: Case) -> Verdict:
    most = _most_phenomena(table, case)
    return Verdict(most, f"Le deck planaire peut contenir au plus {most} phénomènes.")


@check(
    "planechase/phenomenes-en-trop",
    "Combien de phénomènes ce deck planaire a-t-il en trop ?",
    entry="planechase/deck-planaire",
    facts=Counted,
    example={"deck-commun": False, "phenomenes": 5},
)
def excess_phenomena(deck: Counted, case: Case) -> Verdict:
    if _few_enough_phenomena(deck, case):
        return Verdict(0, "Le deck planaire n'a pas trop de phénomènes.")
    excess = deck.phenomena - _most_phenomena(deck, case)
    return Verdict(excess, f"Il faut retirer {count(excess, 'phénomène')} du deck planaire.")


@check(
    "planechase/cartes-manquantes",
    "Combien de cartes manque-t-il à ce deck planaire ?",
    entry="planechase/deck-planaire",
    facts=Sized,
    example={"deck-commun": True, "joueurs": 4, "cartes": 28},
)
def missing_cards(deck: Sized, case: Case) -> Verdict:
    missing = max(0, _least_cards(deck, case) - deck.cards)
    lack = f"Il manque {count(missing, 'carte')}" if missing else "Il ne manque aucune carte"
    return Verdict(missing, f"{lack} au deck planaire.")


@check(
    "planechase/composition-du-deck",
    "Que doit contenir le deck planaire ?",
    entry="planechase/deck-planaire",
    facts=Table,
    example={"deck-commun": True, "joueurs": 3},
)
def deck_makeup(table: Table, case: Case) -> Verdict:
    least, most = _least_cards(table, case), _most_phenomena(table, case)
    return Verdict(None, f"Il faut au moins {least} cartes de noms différents, dont au plus {most} phénomènes.")


class Headcount(Facts):
    players = Number("joueurs", "Joueurs", "Combien y a-t-il de joueurs ?", least=1, unit=("joueur", "joueurs"))


@check(
    "planechase/nombre-de-joueurs",
    "Peut-on jouer à Planechase avec ce nombre de joueurs ?",
    entry="planechase/principe",
    facts=Headcount,
    example={"joueurs": 2},
)
def can_be_played(table: Headcount, case: Case) -> Verdict:
    case.step("Planechase se joue à 2 joueurs ou plus, sans maximum.", PLAYERS)
    if table.players < SMALLEST_TABLE:
        return Verdict(False, "Les règles de Planechase ne prévoient pas de partie en solitaire.")
    return Verdict(True, f"Planechase peut se jouer à {table.players} joueurs.")


STATEMENTS = [
    statement(
        "planechase/meme-plan-dans-deux-decks",
        "Deux joueurs peuvent-ils avoir le même plan, chacun dans son deck ?",
        True,
        "Deux joueurs peuvent avoir chacun le même plan dans leur deck planaire.",
        "Les doublons ne sont interdits qu'à l'intérieur d'un même deck.",
        OWN_DECK,
    ),
    statement(
        "planechase/regarder-le-deck",
        "Peut-on regarder ou réordonner son deck planaire ?",
        False,
        "Un joueur ne peut ni regarder ni réordonner son deck planaire, sauf si une carte le demande.",
        "Le deck est mélangé au début de la partie, puis reste face cachée.",
        Cite("planechase/deck-planaire", ("103.3a",)),
    ),
    statement(
        "planechase/conditions-de-victoire",
        "Planechase change-t-il les points de vie ou les conditions de victoire ?",
        False,
        "Planechase ne change ni les points de vie de départ ni les conditions de victoire.",
        "La variante ajoute des plans et un dé à toutes les règles ordinaires.",
        Cite("planechase/principe", ("901.1",)),
    ),
    statement(
        "planechase/taille-maximale",
        "Un deck planaire a-t-il une taille maximale ?",
        False,
        "Un deck planaire n'a pas de taille maximale.",
        "Les règles ne fixent qu'un minimum de cartes et un maximum de phénomènes.",
        OWN_DECK,
    ),
    statement(
        "planechase/phenomene-obligatoire",
        "Un deck planaire doit-il contenir un phénomène ?",
        False,
        "Un deck planaire peut ne contenir aucun phénomène.",
        "Les règles n'en fixent que le maximum.",
        OWN_DECK,
    ),
    statement(
        "planechase/deck-a-part",
        "Les cartes de plan se mélangent-elles à la bibliothèque ?",
        False,
        "Les plans et les phénomènes forment un deck à part, jamais mêlé à la bibliothèque.",
        "Le deck planaire reste dans la zone de commandement.",
        Cite("planechase/deck-planaire", ("901.3", "901.4")),
    ),
    statement(
        "planechase/minimum-de-joueurs",
        "Combien de joueurs faut-il au minimum pour Planechase ?",
        SMALLEST_TABLE,
        "Planechase se joue à partir de 2 joueurs.",
        "La variante prévoit le duel comme le multijoueur.",
        PLAYERS,
    ),
    statement(
        "planechase/maximum-de-joueurs",
        "Planechase a-t-il un nombre maximal de joueurs ?",
        False,
        "Les règles de Planechase ne fixent aucun maximum de joueurs.",
        "Jouer de 3 à 6 n'est qu'un usage.",
        PLAYERS,
    ),
    statement(
        "planechase/phenomenes-dans-le-total",
        "Les phénomènes comptent-ils dans la taille minimale du deck planaire ?",
        True,
        "Les phénomènes comptent parmi les cartes du deck planaire.",
        "Le minimum porte sur les cartes de plan et de phénomène réunies.",
        OWN_DECK,
    ),
    statement(
        "planechase/votre-deck-commun",
        "Avec un deck commun, « votre deck planaire » désigne-t-il ce paquet ?",
        True,
        "« Votre deck planaire » désigne le deck commun.",
        "Ce paquet unique remplace les decks individuels, pour les règles comme pour les cartes.",
        Cite("planechase/deck-commun", ("901.15c",)),
    ),
]
