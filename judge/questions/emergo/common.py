"""What every reading of Emergo shares: its guards, and families of terms that change no answer."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from judge.questions.emergo.sides import determiner
from judge.questions.emergo.situation import Situation
from judge.reader import Ask, Finders, Parse, Reading, Term

CHATTER = (
    "quantite|suffire|partie|regle|tournoi|normal|maintenant|malgre|plateau|en-jeu|hexagone|carre|grand|isole|camp"
    "|trait|de-jouer,"
)
MEN = "pion|pile|jaune|rouge|case,"
COUNTED_MEN = "pion|pile|jaune|rouge|nombre|prisonnier*, case|hauteur|plusieurs,"
PLACES = "coin|bord|centre|voisine|contact|devant|vide,"
PHASES = "placement|phase-de-deplacement|debut|tour|coup,"
# What changes no ruling on Emergo, outside the clause that asks.
ASIDE = [
    "tous|chaque|plusieurs|apparaitre|declarer|prochain|meme:-question, finir:passe|passif:-question, tour^:-question",
    "chaque > fois, un > autre:-question, autre > !saut|prise",
]
TURN = ("capture", "hand", "entered", "step", "enter", "safe-cell", "detail")

BOARD = {"plateau": {"hexagone": "hexagone", "carre": "carre"}}

_CELL = re.compile(r"(?<![\w'’])(?<!coin )(?!d4\b)[a-i][1-9]", re.IGNORECASE)
_OWN_CONCEPTS = """
    emergo shadow jaune prisonnier case prise saut rafle hexagone carre plateau en-jeu demi-tour deplacer position
    en-prise placement coin sommet
""".split()  # noqa: SIM905
_OWN_WORDS = ("pion", "captur", "saut", "mang", "ressaut", "resaut")


def reading(
    check: str,
    *asks: Ask,
    about: str = "",
    unless: str = "",
    facts: Finders | None = None,
    defaults: Mapping[str, Any] = {},
    context: str = "",
) -> Reading:
    finders = (facts or {}, _guard)
    context = CHATTER + context
    return Reading(
        f"emergo/{check}",
        *asks,
        about=about,
        unless=unless,
        facts=finders,
        defaults=defaults,
        context=context,
        personal=False,
    )


def _guard(parse: Parse) -> dict[str, Any]:
    """Refuse other games' questions, cell names, and a question whose "ne… que" or negation went unread."""
    scene = parse.scene
    if not any(map(_is_of_emergo, scene.terms)) or _names_a_cell(parse):
        parse.refuse()
    _set_motives_aside(parse)
    for term in scene.focus[0].terms:
        if term.concept == "doit" and not term.negated and any(each.concept == "doit" for each in parse.asked.used):
            parse.use(term)  # "Dois-je obligatoirement…"
        restricts = term.concept == "seulement" and term.word != "juste" and not _bears_on_a_number(term)
        if (restricts or (term.negated and "local" not in term.flags)) and term not in parse.used:
            parse.refuse()
    return {}


def _set_motives_aside(parse: Parse) -> None:
    """Why a player wants a move never makes it legal: "pour le forcer à manger", "pour me défendre"."""
    for match in parse.find("pour > forcer|parer|attaquer|liberer|bloque|refuser|sacrifier|garder|fusionner"):
        motive = match.head.around(1)
        if parse.head not in motive and not any(term.is_modal for term in motive):
            parse.use(*motive)


def _is_of_emergo(term: Term) -> bool:
    """Magic has one stack, which is nobody's and has no size."""
    if term.concept == "pile":
        return determiner(term) in ("mon", "son", "un") or term.word.startswith("piece")
    return term.concept in _OWN_CONCEPTS or term.word.startswith(_OWN_WORDS)


def _bears_on_a_number(term: Term) -> bool:
    return any(each.is_counted for each in term.around(1)[:2])


def whatever(*topics: str) -> Callable[[Parse], dict[str, Any]]:
    """For a rule that holds whatever is said on these topics."""

    def finder(parse: Parse) -> dict[str, Any]:
        Situation(parse).set_aside(*topics)
        return {}

    return finder


def size(noun: Term) -> Term | None:
    """The term that bears the number in "une pile de 3", "une prise de 2 pions" or "ma pile fait 4 pions"."""
    links = ("de", "a", "avoir", "faire", "compter", "hauteur", "deja", "jaune", "rouge", "adverse", "un")
    for term in noun.around(1):
        if (
            term.count
            and term.beside(-1, "un") in links
            and term.concept not in ("pile", "fois", "prise", "case", "saut", "rafle")
        ):
            return term
        if term.concept not in links:
            break
    return None


def _names_a_cell(parse: Parse) -> bool:
    """Other than the centre: d4 on the hexagon, and e5 on the square board."""
    cells = {cell.lower() for cell in _CELL.findall(parse.scene.text)}
    return bool(cells - {"e5"} if parse.find("carre & e-cinq") else cells)
