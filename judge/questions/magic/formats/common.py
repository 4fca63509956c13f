"""What the readings of formats share."""

from typing import Any

from judge.questions.magic.context import CHATTER
from judge.questions.magic.table import players
from judge.questions.shared import Facts
from judge.reader import UNSAID, Can, Kind, Parse, Term

TALK = (
    CHATTER + "nouveau|tous|origine|entre-temps|moment|beaucoup|volontaire|chose|avis|oracle|rarete|match|justifier"
    "|plaire|ancien,"
)
TALK += (
    "partie|deck|commander^1, lequel:-question,"
    "soutenir|a-cause|a-cause-de|d-abord|savoir|format-de-jeu|tous-les-deux|considerer|table|recompter|special"
    "|pret|present|a-l-instant|vous, on jouer,"
)
IN_COMMANDER = TALK + "commander|brawl|multijoueur, commandant, jouer commander|brawl|multijoueur,"
LEADERS = ("commandant", "commander", "partenaire")
CARDS = "carte|creature|stats|permanent|sort|ephemere|rituel|contresort|artefact|enchantement|aura|equipement|vehicule"
CARDS += "|planeswalker|bataille|saga|removal|wrath"
HARM = "detruire|tuer|mourir|sacrifier|contrecarrer|exiler|defausser|meuler"
ABILITIES = "capacite|trigger|capacite-activee|capacite-statique|capacite-de-mana|capacite-de-loyaute"
MOVING = (
    "deplacer|ranger|mettre|renvoyer|revenir|envoyer|rejoindre|retourner-en-zone|repartir|rentrer|ramener|partir"
    "|passer|finir"
)

_ADDING = (
    "mettre|jouer|inclure|ajouter|rentrer|utiliser|prendre|garder|rester|ranger|contenir|prevoir|construire|monter"
    "|passer"
)
ALLOWED = Can(f"peut|jouable|compte-bon, {_ADDING}, aller|arriver > dans|avec", opposite="interdit")
BUILDING = (
    TALK + f"{_ADDING}|ouvrir|recevoir|echanger|jouable|obtenir|trouver|recuperer|arriver|depart|commencer|amener,"
    "deck|commander|brawl,"
)


def several_players(parse: Parse) -> Facts:
    """For a rule of free-for-all games."""
    if players(parse) == 2:
        parse.refuse()
    return {}


def with_a_modal(parse: Parse) -> Facts:
    """For what a player may do, and which does not happen by itself."""
    if parse.asked.ask.form == "whether" and not any(term.is_modal for term in parse.asked.used):
        parse.refuse()
    return {}


def brawl(parse: Parse) -> Any:
    return "brawl" if parse.take("brawl") else UNSAID


def content(term: Term, step: int, *skipping: str) -> Term | None:
    """The nearest term of its clause that is not mere grammar."""
    return next(
        (each for each in term.around(step) if each.kind is not Kind.FREE and each.concept not in skipping), None
    )


def nearest(term: Term, step: int, *skipping: str) -> str:
    found = content(term, step, *skipping)
    return found.concept if found else ""


def among(terms: list[Term], concepts: str) -> list[Term]:
    return [term for term in terms if term.concept in concepts.split("|")]


def up_to_a_number(term: Term, step: int) -> list[Term]:
    """The terms of its clause on one side of it, as far as the next number."""
    terms = term.around(step)
    stops = (at for at, each in enumerate(terms) if each.is_counted or (each.concept == "fois" and each.count))
    return terms[: next(stops, len(terms))]
