"""What a commander costs to cast again."""

from judge.engine import Verdict
from judge.questions.magic.formats.common import (
    HARM,
    IN_COMMANDER,
    MOVING,
    Facts,
    among,
    nearest,
    seated,
    up_to_a_number,
)
from judge.reader import Can, HowMany, Is, Must, Parse, Reading, Term, What

_HOME = "zone-de-commandement"
_ZONES = f"{_HOME}|main|cimetiere|exil|bibliotheque"
_CASTING = "lancer|jouer|sortir"
_BASE = ("couter", "commandant", "commander", "valoir", "cout-de-mana", "valeur-de-mana", "stats")


def _verb(times: Term) -> Term | None:
    """What was done that many times."""
    if times.concept == "lancer":
        return times
    before = [term for term in times.around(-1) if term.is_action]
    return next(iter(before or [term for term in times.around(1) if term.is_action]), None)


def _history(parse: Parse) -> Facts:
    facts: Facts = {}
    told: list[Term] = []
    for term in among(parse.scene.terms, "fois|lancer"):
        if term.count is None or term.rank or (term.concept == "lancer" and not term.is_counted):
            continue
        verb = _verb(term)
        zone = next(iter(among(up_to_a_number(term, 1), _ZONES) or among(up_to_a_number(term, -1), _ZONES)), None)
        if verb and verb.concept in ("mourir", "detruire", "tuer"):
            name, zone = "morts", None
        elif verb is None or (verb.concept in _CASTING.split("|") and verb.beside(1) != "de-nouveau"):
            name = "deja-lance" if zone is None or zone.concept == _HOME else "lance-d-ailleurs"
        else:
            parse.refuse()
        is_to_come = verb and "question" in verb.flags and verb.word.endswith("er")
        if name in facts or is_to_come or (verb and verb.negated) or (verb is None and zone is None):
            parse.refuse()
        facts[name] = None if "inconnu" in term.flags else term.count
        told += filter(None, [term, verb, zone])
    parse.use(*told)
    if never := parse.take("!lancer:jamais"):
        told += [match.head for match in never]
        if facts.setdefault("deja-lance", 0) or among(never[0].head.around(1), _ZONES.removeprefix(_HOME)):
            parse.refuse()
    if "deja-lance" in facts and any(match.head not in told for match in parse.find(f"{_CASTING}:passe")):
        parse.refuse()  # One more cast, that the count may or may not include.
    return facts | _rank(parse) | _zone(parse, told)


def _rank(parse: Parse) -> Facts:
    ranks = parse.take("fois|lancer^")
    is_over = f"{_CASTING}:passe, {_CASTING} > de-nouveau, prochain|ensuite|apres, {HARM}|payer fois^, fois^ & {HARM}"
    if len(ranks) > 1 or (ranks and parse.find(is_over)):
        parse.refuse()
    return {"numero-du-lancement": ranks[0].number} if ranks else {}


def _zone(parse: Parse, told: list[Term]) -> Facts:
    """Where it is cast from this time: the last place named outside its history."""
    zones = [zone for zone in among(parse.scene.terms, _ZONES) if zone not in told]
    if not zones:
        return {}
    parse.use(*(zone for zone in zones if not zone.negated))
    stated = [zone for zone in zones if zone.beside(-1, "le", "mon", "son") in ("depuis", "de", "du")]
    if any(zone.concept != _HOME and any("passe" in each.flags for each in zone.clause.terms) for zone in stated):
        parse.refuse()
    if stated and stated[-1].index < zones[-1].index and stated[-1].concept != zones[-1].concept:
        parse.refuse()
    return {"depuis": zones[-1].concept}


def _price(parse: Parse) -> Facts:
    facts: Facts = {}
    for term in among(parse.scene.terms, "symboles|mana|nombre"):
        amount = term.word.upper() if term.concept == "symboles" else term.count
        is_its_cost = nearest(term, -1, "de-base", "normal", "legendaire") in _BASE
        if amount is None or "article" in term.flags:
            continue
        if term in parse.asked.numbers:
            if is_its_cost and nearest(term, -1) != "couter":
                parse.refuse()
            continue
        name = {"en-moins": "reduction", "supplementaire": "augmentation"}.get(term.beside(1), "cout")
        if name == "cout" and not is_its_cost:
            continue
        if name != "cout":
            amount = int(generic) if (generic := str(amount).strip("{}")).isdigit() else parse.refuse()
            parse.take("couter >> en-moins|supplementaire, sort creature?, reduction")
        if name in facts or (name == "augmentation" and parse.find("taxe")) or _includes_the_tax(term):
            parse.refuse()
        facts[name] = amount
        parse.use(term)
    if "reduction" in facts and isinstance(facts.get("cout"), str):
        facts["manas-non-generiques"] = sum(facts["cout"].count(letter) for letter in "WUBRGC")
    return facts | ({"gratuit": True} if parse.take(_FREE) else {})


def _includes_the_tax(cost: Term) -> bool:
    verb = next((term for term in cost.around(-1) if term.is_action), None)
    return bool(among(cost.around(1)[:3], "taxe|maintenant|dernier")) or bool(verb and "passe" in verb.flags)


def _tax(parse: Parse) -> Facts:
    if _price(parse).keys() & {"reduction", "augmentation"}:
        parse.refuse()
    return _history(parse)


def _affordable(parse: Parse) -> Facts:
    available = parse.take("avoir|avec > mana|terrain#, terrain#")
    if len({match.counted for match in available}) != 1 or available[0].is_unknown:
        parse.refuse()
    mana = available[0].number or 0
    parse.answer_with(lambda verdict: int(verdict.answer or 0) <= mana)
    return {}


def _is_due(verdict: Verdict) -> bool:
    return bool(verdict.answer)


_FREE = "gratuit, !payer couter|cout-de-mana? mana?"
_RISING = "monter|ajouter|changer|compter"
_STORY = IN_COMMANDER + f"{HARM}|{MOVING}|{_CASTING}|{_HOME}|zone|fois|champ-de-bataille|attendre|prochain|de-base,"
_BILL = _STORY + "couter|payer|mana|apres|avant|plusieurs|ce-tour|tour|debut|effet|stats, !arreter mourir, !reduction,"
_LEADER = "commandant|taxe, mon|son > commander"

READINGS = [
    Reading(
        "magic/taxe-de-commandant",
        HowMany("taxe* payer|valoir|couter|monter|ajouter|passer?, couter|payer supplementaire", unit="taxe|mana"),
        Is("taxe payer|marcher|compter?", answer=_is_due),
        What("quoi|comment taxe"),
        about=_LEADER,
        unless="taxe > compris, avec|compris > taxe:question combien, combien >> avec > taxe, couter:question >> avec > taxe,"
        "monter:question de > combien, monter:question de > nombre|mana*, quoi & contrecarrer",
        facts=(seated, _tax),
        context=_BILL,
    ),
    Reading(
        "magic/cout-du-commandant",
        HowMany(f"couter|payer|revenir|valoir|{_CASTING}, combien", unit="mana"),
        about=_LEADER,
        unless="fois:question > combien, combien > fois",
        facts=(
            seated,
            _price,
            _history,
            lambda parse: {} if parse.find(f"taxe|{_HOME}|de-nouveau|fois*") else parse.refuse(),
        ),
        context=_BILL + "taxe > compris, avec|compris > taxe, taxe:-question",
    ),
    Reading(
        "magic/cout-du-commandant",
        Can(f"{_CASTING}|suffire|payer"),
        about=f"commandant & taxe|{_HOME}|fois*",
        facts=(seated, _affordable, _price, _history),
        context=_STORY + "taxe|compris|degager|couter|apres|suffire",
    ),
    Reading(
        "magic/taxe-apres-un-contresort",
        Is(f"{_RISING} taxe"),
        about="contrecarrer|contresort",
        unless="baisser|main|cimetiere|exil",
        facts=seated,
        context=_STORY + "!toucher|arriver|resoudre, lancer|fois^1, fois=1",
    ),
    Reading(
        "magic/taxe-sans-lancement",
        Is(f"{_RISING} taxe"),
        about=f"{_CASTING} depuis|de > main|cimetiere|exil|bibliotheque, !lancer:local, ramener cimetiere",
        unless=f"{_CASTING} {_HOME}, contrecarrer",
        facts=seated,
        context=_STORY + "effet|sort|capacite|main|cimetiere",
    ),
    Reading(
        "magic/taxe-si-gratuit",
        Is("payer|marcher|compter|ajouter|rester taxe, taxe", opposite="eviter|annuler taxe"),
        about=_FREE,
        unless=f"!{_HOME}, peut:question",
        facts=(seated, lambda parse: {} if not parse.find("fois*") else parse.refuse()),
        context=_STORY + "effet|sort|capacite",
    ),
    Reading(
        "magic/taxe-et-valeur-de-mana",
        Is(f"{_RISING} taxe valeur-de-mana"),
        context=_STORY,
    ),
    Reading(
        "magic/taxe-redescend",
        Is("baisser|effacer|disparaitre|tomber taxe"),
        context=IN_COMMANDER + f"{_HOME}|laisser|attendre|rester|plusieurs|longtemps|apres|fin, tour*, !toucher|lancer",
    ),
    Reading(
        "magic/taxe-et-reduction",
        Can("marcher|baisser|compter taxe"),
        about="reduction, couter >> en-moins",
        context=IN_COMMANDER
        + "reduction|couter|en-moins|symboles|effet|sort|creature|artefact|symbole|colore, mana*, nombre*",
    ),
    Reading(
        "magic/taxe-generique",
        Can("payer"),
        about="taxe* & payer >> incolore|n-importe",
        context=IN_COMMANDER + "mana*, couleur|mono|tous|blanc|bleu|noir|rouge|vert",
    ),
]
