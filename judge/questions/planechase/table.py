"""How many play, with which planar decks, and whose the face-up card is."""

from collections.abc import Callable
from typing import Any

from judge.questions.magic.table import players
from judge.questions.planechase.context import CARD, REVEAL
from judge.reader import ME, UNSAID, Finder, Parse, Term

_EACH = (
    "chaque > son|ce|mon > deck|plan, chaque > jouer|utiliser|apporter > son|ce > deck|plan, ce > propre > deck|plan,"
    "deck* > chaque, deck* > par > joueur"
)
_SHARED = (
    "~commun, deck* partager|repartir, partager|repartir deck*, seul|meme > deck, deck > seul, deck >> tout-le-monde,"
    "deck >> pour > table|tous|groupe, deck >> milieu|centre"
)
_ORIGIN = f"venir|venir-de|provenir|appartenir|{REVEAL}"

# Whose a card may be, when it is neither the speaker's nor a named player's.
THEIRS, ANOTHERS, ACTIVE, OWNER, SOMEONE = "sien", "autre", "actif", "proprietaire", "quelqu'un"


def table_size(parse: Parse) -> Any:
    """Where no cost is spoken of, « à 4 » and « pour quatre » can only count players."""
    sizes = {players(parse)} - {UNSAID}
    for match in parse.numbers("a|pour > #, pour > on > #, a|pour|avec|entre > joueur#, on > etre > #"):
        if match.counted and match.counted.is_counted and 1 < (match.number or 0) <= 12:
            sizes.add(match.number)
            parse.use(*match.terms)
    return parse.refuse() if len(sizes) > 1 else sizes.pop() if sizes else UNSAID


def deck_option(parse: Parse) -> Any:
    """Whether the deck is shared. « Mon deck planaire » is a player's own, unless more is said."""
    each = parse.take(f"{_EACH}, individuel")
    shared = parse.take(_SHARED)
    single = [match.head for match in parse.find("deck=1:-article") if not each]
    parse.use(*single, *(term for match in each for term in match.terms))
    if any(match.head.negated for match in shared):
        return False
    if each and shared:
        parse.refuse()
    if shared or single:
        return True
    return False if each or parse.find("mon|son > deck, deck > de > adversaire") else UNSAID


TABLE: dict[str, Finder] = {"deck-commun": deck_option, "joueurs": table_size}


def any_table(parse: Parse) -> dict[str, Any]:
    """For a rule that holds whatever the players and their decks."""
    parse.read(TABLE)
    return {}


def person(term: Term) -> str:
    """A key that tells players apart: the speaker, a role, or the word that names them."""
    if term.concept in ("je", "moi", "me", "mon", "mien"):
        return ME
    if term.concept in ("son", "sien", "lui", "il", "elle"):
        return THEIRS
    if term.concept == "autre" or term.word == "autre" or term.beside(-1) == "autre":
        return ANOTHERS
    if term.concept == "actif" or term.beside(1) == "actif":
        return ACTIVE
    if term.concept == "proprietaire" or term.beside(1) == "proprietaire":
        return OWNER
    return term.word if term.concept == "adversaire" else SOMEONE


def plane_owner(parse: Parse) -> str | None:
    """From whose deck the card comes. What the question asks is left out."""
    who = "moi|mien|sien|lui|adversaire|autre|actif"
    general = {term for match in parse.find(_EACH) for term in match.terms}
    cues = (
        f"{CARD} >> {_ORIGIN} > mon|son > deck, {CARD} >> {_ORIGIN} > deck >> de|du > {who},"
        f"{CARD} >> appartenir > {who},"
        f"{CARD} >> etre > a|celui > {who}, {CARD} >> etre > mien|sien, {CARD} > de|a|du > {who}, mon|son > {CARD},"
        f"{CARD} > de > mon|son > deck, {CARD} > de|du > deck >> de|du > {who}, {CARD} >> me > appartenir,"
        f"{CARD} >> lui > appartenir, qui > appartenir > {who}, qui > {_ORIGIN} > mon|son > deck,"
        f"qui > {_ORIGIN} > deck >> de|du > {who}, qui > me|lui > appartenir, qui > etre > a > {who},"
        "je|adversaire|actif > etre > proprietaire"
    )
    owners = set()
    for match in parse.find(cues):
        named = [term for term in match.terms if term.concept in (*who.split("|"), "mon", "son", "me", "je")]
        owner = named[-1]
        is_determiner = owner.concept in ("mon", "son") and owner.beside(1, "propre") not in ("deck", *CARD.split("|"))
        is_asked = "question" in owner.flags and match.head.beside(-1) in ("nouveau", "prochain")
        if general.isdisjoint(match.terms) and not is_determiner and not is_asked and not _is_asked(parse, owner):
            owners.add(person(owner))
            parse.use(*match.terms)
    return parse.refuse() if len(owners) > 1 else next(iter(owners), None)


def _is_asked(parse: Parse, term: Term) -> bool:
    return term in parse.asked.match.terms


def also(*cues: str) -> Callable[[Parse], dict[str, Any]]:
    """A finder that needs every cue, where `about` needs only one."""

    def finder(parse: Parse) -> dict[str, Any]:
        return {} if all(parse.take(cue) for cue in cues) else parse.refuse()

    return finder


def any_owner(parse: Parse) -> dict[str, Any]:
    plane_owner(parse)
    return any_table(parse)
