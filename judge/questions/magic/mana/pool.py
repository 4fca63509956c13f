"""Unspent mana, and mana burn."""

from typing import Any

from judge.questions.magic.game import ledger
from judge.questions.magic.mana.costs import ANY_COLOUR, CASTING, LANDS
from judge.questions.shared import is_positive
from judge.reader import UNSAID, Can, HowMany, Is, Must, Obsolete, Parse, Reading, What

_BURN = "brulure-de-mana|brulure"
_STEPS = (
    "entretien|etape-de-pioche|principale|premiere-principale|seconde-principale|combat|etape-de-fin|nettoyage"
    "|etape-de-degagement"
)
_SPENT = ("", "mana", "le", "ce", "pendant", "a", "en", "dans", "pour", "apres", "encore", "tour-suivant", "sur")
_UNSPENT = (
    "flotter|reserve|reserve-de-mana|inutilise|restant|en-trop|excedent, !payer|utiliser|servir, rien payer|utiliser,"
)
_POOL = (
    CASTING
    + ANY_COLOUR
    + _UNSPENT
    + (
        f"mana|terrain|symboles|nombre|rang|{'|'.join(LANDS)}*, produire|ajouter|engager|payer|utiliser|servir|rester,"
        "dernier|autre|tous|disponible|pret|capacite|garder|stocker, ~vanille,"
    )
)


def _since(parse: Parse) -> Any:
    """Two different moments, or the end of one, mean that the pool has emptied."""
    moments = [match.head for match in parse.take(f"{_STEPS}, piocher:nom, bloqueur|attaquant|attaquer|bloquer")]
    named = {term.concept for term in moments}
    if "principale" in named and named & {"premiere-principale", "seconde-principale"}:
        named.remove("principale")
    is_same = parse.take(
        "meme > phase|principale, ce > phase:question, !changer phase, changer !phase, !phase & changer"
    )
    if is_same:
        parse.take("~phase, ou")
    if not is_same and parse.take(
        "tour-suivant|tour-precedent, tour > autre, autre > tour, entre tour*, fin > tour, finir tour,"
        "tour@soi & tour@autre"
    ):
        parse.take("tour|fin")
        return "tour"
    ends = parse.take(
        f"fin > phase|{_STEPS}, phase finir, changer phase, phase prochain, passer >> phase|{_STEPS}|attaquer, "
        f"autre > phase, phase > autre, entre phase|{_STEPS}*"
    )
    if is_same and parse.find("combat|attaquant|bloqueur, fin > phase"):
        parse.refuse()  # Combat has several steps.
    if is_same:
        return parse.refuse() if len(named) > 1 or (ends and not parse.find("!phase|changer")) else "rien"
    if ends or (len(named) > 1 and named & set(_STEPS.split("|")) - {"combat"}):
        return "phase"
    return parse.refuse() if moments else UNSAID


def _kept(parse: Parse) -> dict[str, Any]:
    since = _since(parse)
    if not (parse.find("mana") or parse.find("flotter|reserve-de-mana")):
        parse.refuse()
    is_made = parse.find("flotter|reserve|reserve-de-mana|produire|ajouter")
    if parse.find("garder|laisser:-question") and not is_made:
        parse.refuse()  # "Garder du mana" is leaving lands untapped.
    if parse.head.concept in ("utiliser", "payer") and parse.head.beside(1, "un", "mon") not in _SPENT:
        parse.refuse()
    if parse.find("terrain:question, degager") or (since is UNSAID and not parse.find("encore:question")):
        parse.refuse()
    return {"depuis": since}


def _emptied(parse: Parse) -> dict[str, Any]:
    facts = _kept(parse)
    return facts if facts["depuis"] in ("phase", "tour") else parse.refuse()


def _unburnt(parse: Parse) -> dict[str, Any]:
    """Whatever the player's life, unspent mana takes none of it."""
    if not parse.take(_BURN) and not (parse.find("mana") and parse.find(_UNSPENT + "vider, mana & mana, avoir > mana")):
        parse.refuse()
    if not parse.find(f"{_BURN}, pv|blessure"):
        parse.refuse()
    parse.use(*(match.head for match in parse.find(f"{_BURN}#:question")))
    life = ledger.account(parse, parse.player, "pv")
    parse.use(*(entry.term for entry in life.entries if not entry.sign and (entry.amount or 0) > 0))
    return {}


def _life_kept(parse: Parse) -> dict[str, Any]:
    life = ledger.account(parse, parse.player, "pv")
    if life.start is None or life.changes or not parse.find(f"mana & vider, mana & {_UNSPENT}{_BURN}"):
        parse.refuse()
    ledger.use(parse, life)
    return {"pv": life.start}


_MOMENTS = f"{_STEPS}|phase|tour|fin|finir|passer|changer|vider|apres|ce-tour,"
_PAST = "arreter|ancien|avant|restant,"

READINGS = [
    Reading(
        "magic/garder-son-mana",
        Is(
            "garder|stocker|rester|servir|utiliser|payer|durer|persister|disponible|pret lancer|payer?, "
            "avoir encore, etre encore",
            "perdre|disparaitre|vider|partir|effacer",
        ),
        What("quoi devenir?, lequel aller|partir|passer"),
        unless="pv|blessure",
        facts=_kept,
        context=_POOL + "resoudre|apres|avant|fois|detruire|en-reponse|tour|phase|devenir|passer|arriver|declarer,",
    ),
    Reading(
        "magic/garder-son-mana",
        HowMany("avoir|rester|garder", unit="mana", answer=lambda _: 0),
        unless="pv|blessure",
        facts=_emptied,
        context=_POOL + "tour|phase|passer|arriver,",
    ),
    Reading(
        "magic/brulure-de-mana",
        HowMany("perdre|prendre|subir|infliger|couter", unit="pv|blessure"),
        Is(f"perdre|prendre|subir|infliger pv|blessure|{_BURN}", answer=is_positive),
        Is(f"{_BURN} exister|marcher?", f"{_BURN} disparaitre|supprimer", answer=is_positive),
        What("quoi"),
        unless="phyrexian|sort|capacite|effet|symboles, payer pv",
        facts=_unburnt,
        context=_POOL + _MOMENTS + _PAST,
    ),
    Reading(
        "magic/points-de-vie-restants",
        HowMany("etre|avoir|rester|tomber|finir|retrouver|passer", unit="pv"),
        about="mana",
        unless="phyrexian|sort|capacite|effet|symboles, payer pv, combien > mana, mana:question",
        facts=_life_kept,
        context=_POOL + _MOMENTS + _BURN,
    ),
    Reading("magic/annoncer-le-mana-flottant", Must("declarer|dire mana"), about=_UNSPENT, context=_POOL + "priorite,"),
    Reading(
        "magic/couleur-au-choix-et-incolore",
        Can("produire|ajouter|donner|payer|faire incolore|symboles:question"),
        about="n-importe > couleur, couleur choisir|libre",
        facts=lambda parse: parse.refuse() if {m.head.word for m in parse.find("symboles")} - {"{c}"} else {},
        context=CASTING + "mana|symbole|terrain|source|tresor|jeton|produire|ajouter|donner,",
    ),
]

OBSOLETE = [
    Obsolete(
        _BURN,
        "La brûlure de mana n'existe plus : le mana non dépensé est perdu sans perte de points de vie.",
        "magic/brulure-de-mana",
    )
]
