"""Deck size, copies and the sideboard."""

from collections.abc import Callable
from typing import Any

from judge.engine import Verdict
from judge.questions.magic.formats.common import ALLOWED, BUILDING, CARDS, among, nearest, up_to_a_number
from judge.questions.magic.formats.identity import BASIC_LANDS
from judge.questions.magic.table import FORMAT, seated
from judge.questions.shared import Facts, contrary
from judge.reader import UNSAID, HowMany, Is, Must, Parse, Reading, Term

_FORMATS = {name: cue for name, cue in FORMAT.items() if name != "troll-a-deux-tetes"}
_BASICS = "|".join([*BASIC_LANDS, "lande"])
_IN_A_GAME = "garder|prendre > carte#, compris > side|reserve, side|reserve > compris"
_SIDE = ("side", "reserve")
_DECKS = ("deck", *_FORMATS)
_SHAPE = (
    BUILDING + "taille|tomber|trouver|apres|atteindre|multijoueur|duel|plafond|commandant|legendaire|creature|a-cote"
    "|compris|avant, terrain > compris, compris > terrain,"
)
_COPIES = (
    f"{CARDS}|terrain|exemplaire|copie|meme|nom|singleton|enneige, ~mention|vanille, regle exemplaire|nombre=4,"
    "!plus > exemplaire=4,"
)
_LANGUAGES = "langue*, langue different,"


def _format(parse: Parse) -> Any:
    named = parse.choice(_FORMATS)
    return "commander" if named is UNSAID and parse.find("~commandant|partenaire|partenariat*") else named


def _kind(parse: Parse) -> Any:
    if parse.take("sans-limite & dire|texte"):
        parse.take("texte|peut|contenir, couleur commandant")
        return "sans-limite"
    if parse.take("non-base, biland, terrain !de-base"):
        return "terrain-non-base"
    if lands := parse.take(f"{_BASICS}, terrain de-base"):
        colours = {BASIC_LANDS.get(match.head.concept) for match in lands}
        if len(colours) == 1 and (colour := colours.pop()) and parse.take(colour):
            parse.take("mono|identite, blanc|bleu|noir|rouge|vert")
        parse.take("de-base")
        return "terrain-de-base"
    if parse.take("!terrain de-base?"):
        return UNSAID
    is_named = parse.find(f"{CARDS.removeprefix('carte|')}|commandant|meme")
    return None if parse.find("terrain") or (parse.find("un > carte") and not is_named) else UNSAID


def _is_in_the_side(term: Term) -> bool:
    after = among(up_to_a_number(term, 1), "side|reserve|deck|et")
    if after and after[0].concept in _SIDE and not after[0].negated:
        return after[0].beside(-1, "le", "mon", "son", "un") in ("en", "de", "dans", "a", term.concept)
    return nearest(term, -1, "contenir", "compter") in _SIDE and term.beside(-1) != "et"


def _role(term: Term, facts: Facts) -> str:
    """What a number counts."""
    is_size = term.concept in ("carte", "nombre") or "elide" in term.flags
    repeats = term.concept in ("exemplaire", "fois", "copie") or term.beside(1) == "meme"
    if _is_in_the_side(term):
        follows_copies = "exemplaires" in facts and (term.concept == "nombre" or "elide" in term.flags)
        is_few = (term.count or 0) <= 4
        return "exemplaires-en-reserve" if (repeats and not is_size) or (follows_copies and is_few) else "reserve"
    if is_size and not repeats and (term.count or 0) >= 30:
        return (
            "cartes"
            if term.concept == "carte"
            or nearest(term, -1, "monter", "tomber", "trouver", "contenir", "compter") in _DECKS
            else ""
        )
    if (
        repeats
        or term.concept in (*BASIC_LANDS, "lande")
        or (term.concept == "terrain" and term.beside(1) == "de-base")
    ):
        return "exemplaires"
    if (
        term.concept == "nombre"
        and term.clause.has("en")
        and "exemplaires" not in facts
        and term.beside(-1) in ("jouer", "mettre")
    ):
        return "exemplaires"
    return "exemplaires" if "exemplaires" in facts and is_size and among(term.around(1), "langue|meme") else ""


def _apart(parse: Parse) -> Any:
    """How many commanders come on top of the cards counted."""
    leaders = "commandant|partenaire|partenariat|legendaire*"
    if parse.take(f"{leaders} > compris, compris|que > {leaders}, carte* > avec > {leaders}"):
        return 0
    found = parse.take(
        f"{leaders} > non-compris|supplementaire|a-cote, !commandant:local, non-compris|sauf|plus > {leaders},"
        f"carte* > et > {leaders}, commandant|partenaire|partenariat* > plus|et > carte*,"
        f"commandant* & partenariat > plus > autre? > carte*, {leaders} > !compris"
    )
    counts = [term.count or 1 for match in found for term in among(match.terms, leaders[:-1])]
    return max(counts) if counts else UNSAID


def _includes_its_side(parse: Parse) -> bool:
    return any(match.head.word == "dont" for match in parse.find("que side|reserve"))


def _is_what_remains(parse: Parse) -> bool:
    return any("reste" in parse.scene.said(match.head) for match in parse.find("avoir > carte#"))


def _deck(parse: Parse) -> Facts:
    facts: Facts = {}
    seated(parse)
    if parse.find(_IN_A_GAME) or _includes_its_side(parse) or _is_what_remains(parse):
        parse.refuse()
    for term in parse.scene.terms:
        is_once = term.concept == "fois" and term.count == 1
        if not (term.is_counted or is_once) or nearest(term, -1) == "regle" or term in parse.used:
            continue
        role, amount = _role(term, facts), term.count or 0
        if term.rank and role == "reserve" and term.rank == facts.get("exemplaires", 0) + 1:
            role, amount = "exemplaires-en-reserve", 1
        elif term.rank:
            role, amount = "exemplaires" if term.concept == "exemplaire" else "", term.rank
        if role == "exemplaires" and role in facts and parse.find("langue") and not term.rank:
            facts[role] += amount
            parse.take("plus, nom de-base? changer|different")
        elif "cartes" in facts and amount > facts["cartes"] and among(term.clause.terms, "donc|total|etre"):
            facts["total"] = amount
        elif role and role not in facts:
            facts[role] = amount
        else:
            continue
        parse.use(term)
    if parse.take("en-double|doublon") and facts.setdefault("exemplaires", 2) != 2:
        parse.refuse()
    if "exemplaires" in facts and parse.take("un > autre > side|reserve"):
        facts["exemplaires-en-reserve"] = 1
    if "exemplaires" in facts:
        parse.take(
            f"{_COPIES} {_LANGUAGES} ={facts['exemplaires']}:defini, =99:defini, plafond =4, side|reserve,"
            "supplementaire|plus side|reserve"
        )
        facts["carte"] = _kind(parse)
        if not parse.find("meme") and parse.find("fois#") and not parse.find(_BASICS):
            parse.refuse()
    if "cartes" in facts:
        facts["commandants-en-plus"] = apart = _apart(parse)
        if "total" in facts and (apart is UNSAID or facts.pop("total") != facts["cartes"] + apart):
            parse.refuse()
    if "reserve" in facts or parse.find("!side|reserve"):
        facts.setdefault("reserve", 0)
        parse.take("~side|reserve, changer entre manche|partie")
    return facts | {"format": _format(parse)}


def _deck_with(needed: str, *others: str) -> Callable[[Parse], Facts]:
    """The facts for one check, which must be given `needed` and none of the `others`."""

    def find(parse: Parse) -> Facts:
        facts = _deck(parse)
        is_too_many = parse.head.concept in ("suffire", "insuffisant") and facts.get("cartes", 0) > 100
        if needed not in facts or any(name in facts for name in others) or is_too_many:
            parse.refuse()
        return facts

    return find


def _any_sideboard(parse: Parse) -> Facts:
    if _format(parse) not in ("commander", "brawl"):
        parse.refuse()
    return {"reserve": 1}


def _bound(parse: Parse) -> Facts:
    """Only Commander decks have a maximum, and their size is the same either way."""
    named = _format(parse)
    if named in ("commander", "brawl"):
        parse.take("maximum, commandant compris, compris commandant")
    elif parse.asked.expected is None and parse.find("peut:question") and not parse.find("minimum|au-moins"):
        parse.refuse()
    return {"format": named}


def _gap(parse: Parse) -> Facts:
    """ "J'ai 95 cartes, commandant compris : il m'en manque combien ?"."""
    size, apart = parse.number("carte|terrain#"), _apart(parse)
    if parse.take("avec > commandant|partenaire*, commandant > et > terrain*, je > jouer|avoir > commandant=2"):
        leaders = [term.count or 1 for term in among(parse.scene.terms, "commandant|partenaire")]
        apart = max(leaders) if apart is UNSAID else apart
        parse.take("commandant|partenaire*")
    named, removing = _format(parse), parse.head.concept in ("enlever", "en-trop")
    if size is None or (
        size is UNSAID and (apart in (UNSAID, 0) or not parse.find("autre|supplementaire|sauf|non-compris"))
    ):
        parse.refuse()
    if apart is UNSAID and named not in ("construit", "limite"):
        parse.refuse()
    if size is not UNSAID and parse.head.concept == "doit" and not parse.find("encore|autre|supplementaire:question"):
        parse.refuse()
    held = (0 if size is UNSAID else size) + (0 if apart is UNSAID else apart)

    def missing(verdict: Verdict) -> int:
        gap = int(verdict.answer or 0) - held
        return max(0, -gap * verdict.outcome["exact"] if removing else gap)

    parse.answer_with(missing)
    return {"format": named}


def _one_to_mend(parse: Parse) -> Facts:
    """ "Dois-je en rajouter une ?", of a deck that is one card short; or the reverse."""
    sizes = [match.number for match in parse.find("carte#:-question")]
    parse.take("carte|nombre=1:question")
    if sizes not in ([[101]] if parse.head.concept == "enlever" else [[39], [59], [99]]) or parse.find(
        "plus|sauf, !commandant"
    ):
        parse.refuse()
    return {}


def _limited_card(parse: Parse) -> Facts:
    if _kind(parse) not in (UNSAID, "terrain-non-base"):
        parse.refuse()
    return {"format": _format(parse)}


_HOLDING = "mettre|jouer|inclure|contenir|compter|prendre|prevoir"

READINGS = [
    Reading(
        "magic/deck-legal",
        ALLOWED,
        Is("suffire", opposite="insuffisant"),
        facts=_deck_with("cartes"),
        context=_SHAPE + "pile, creature|carte > partager",
    ),
    Reading("magic/exemplaires-permis", ALLOWED, facts=_deck_with("exemplaires", "cartes", "reserve"), context=_SHAPE),
    Reading("magic/reserve-legale", ALLOWED, facts=_deck_with("reserve", "cartes", "exemplaires"), context=_SHAPE),
    Reading(
        "magic/reserve-legale",
        ALLOWED,
        about="side|reserve",
        facts=(_any_sideboard, {"format": _format}),
        context=BUILDING + "changer|entre|manche",
    ),
    Reading(
        "magic/taille-du-deck",
        HowMany(f"carte* {_HOLDING}?, taille, deck {_HOLDING}?", unit="carte"),
        about="deck|commander|construit|limite|brawl",
        unless="exemplaire|meme, !carte, carte|nombre#:-question",
        facts=_bound,
        context=BUILDING + "minimum|au-moins|taille|plafond",
    ),
    Reading(
        "magic/taille-du-deck",
        Is("maximum|plafond exister?", answer=lambda verdict: bool(verdict.outcome["exact"])),
        about="deck, carte* commander|construit|limite|brawl",
        unless="exemplaire|meme|minimum",
        facts={"format": _format},
        context=BUILDING + "taille|maximum|plafond",
    ),
    Reading(
        "magic/taille-du-deck",
        HowMany("manquer|ajouter|enlever|en-trop|doit|completer", unit="carte"),
        HowMany(f"autre > carte {_HOLDING}?"),
        facts=_gap,
        context=BUILDING + "partenariat|autre|completer|finir|commandant|minimum|supplementaire|manquer, ce > nombre=2",
    ),
    Reading(
        "magic/deck-legal",
        Must("ajouter|enlever|completer", answer=contrary),
        facts=(_one_to_mend, _deck_with("cartes", "exemplaires", "reserve")),
        context=_SHAPE + "doit",
    ),
    Reading(
        "magic/exemplaires-maximum",
        HowMany(f"exemplaire* {_HOLDING}?, fois meme {_HOLDING}?", unit="exemplaire"),
        unless="minimum, doit:question",
        facts=_limited_card,
        context=BUILDING + _COPIES + "maximum|plafond|jusqu-a, mon > couleur",
    ),
    Reading(
        "magic/reserve-maximum",
        HowMany(f"side|reserve {_HOLDING}?", unit="carte"),
        about="maximum|plafond|jusqu-a|peut",
        unless="mana",
        facts={"format": _format},
        context=BUILDING + "taille",
    ),
    Reading(
        "magic/reserve-legale",
        Must("side|reserve", answer=contrary),
        about="construit",
        defaults={"format": "construit", "reserve": 0},
        context=BUILDING,
    ),
    Reading(
        "magic/commandant-parmi-les-cent",
        Is(
            "compter|inclure|compris|rentrer carte|nombre=100 & commandant",
            opposite="commandant supplementaire carte|nombre=100",
        ),
        unless="carte|nombre=100:-question, carte|nombre=100 > commandant, deck carte|nombre=100 > compris",
        context=BUILDING + "parmi",
    ),
    Reading(
        "magic/exemplaires-de-langues-differentes",
        Is("compter|considerer meme", opposite="compter|considerer different"),
        about="langue*",
        context=BUILDING + _COPIES + _LANGUAGES + "construit, carte|exemplaire=2, fois*",
    ),
    Reading(
        "magic/reserve-carte-pour-carte",
        Must("echanger carte > pour > carte, echanger autant"),
        about="side|reserve",
        context=BUILDING + "construit|limite|entre|manche",
    ),
]
