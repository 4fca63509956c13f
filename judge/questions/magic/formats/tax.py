"""What a commander costs to cast again."""

from judge.questions.magic.formats.common import HARM, IN_COMMANDER, MOVING, among, nearest, up_to_a_number
from judge.questions.magic.table import seated
from judge.questions.shared import Facts, is_positive
from judge.reader import UNSAID, Can, HowMany, Is, Parse, Reading, Term, What

_HOME = "zone-de-commandement"
_ZONES = f"{_HOME}|main|cimetiere|exil|bibliotheque"
_LETTERS = {"plaine": "w", "ile": "u", "marais": "b", "montagne": "r", "foret": "g"}
_LANDS = "|".join(["terrain", *_LETTERS])
_CASTING = "lancer|jouer|sortir"
_BASE = ("couter", "commandant", "commander", "valoir", "valeur-de-mana", "stats")


def _verb(times: Term) -> Term | None:
    """What was done that many times."""
    if times.concept == "lancer":
        return times
    before = [term for term in times.around(-1) if term.is_action]
    return next(iter(before or [term for term in times.around(1) if term.is_action]), None)


def _is_a_pronoun(term: Term) -> bool:
    """ "…, et c'en est une"."""
    return "elide" in term.flags and term.beside(-1) == "etre"


def _history(parse: Parse) -> Facts:
    facts: Facts = {}
    owners = {term.who for term in among(parse.scene.terms, "commandant|mien|sien")} - {None}
    if len(owners) > 1 or ("passe" in parse.head.flags and parse.head.concept == "payer"):
        parse.refuse()
    told: list[Term] = []
    included = [term for match in parse.take("que > fois=1 & contrecarrer") for term in match.terms]
    for term in among(parse.scene.terms, "fois|lancer"):
        if (
            term in included
            or term.count is None
            or term.rank
            or _is_a_pronoun(term)
            or (term.concept == "lancer" and not term.is_counted)
        ):
            continue
        verb = _verb(term)
        zone = next(iter(among(up_to_a_number(term, 1), _ZONES) or among(up_to_a_number(term, -1), _ZONES)), None)
        if verb and verb.concept in ("mourir", "detruire", "tuer"):
            name, zone = "morts", None
        elif verb is None or (verb.concept in _CASTING.split("|") and verb.beside(1) != "de-nouveau"):
            name = "deja-lance" if zone is None or zone.concept == _HOME else "lance-d-ailleurs"
        elif verb.concept == "ramener":
            parse.use(term, verb, *among(term.around(-1), "autre"))
            continue
        else:
            parse.refuse()
        is_to_come = verb and "question" in verb.flags and verb.word.endswith("er")
        if name in facts or is_to_come or (verb and verb.negated) or (verb is None and zone is None):
            parse.refuse()
        facts[name] = None if "inconnu" in term.flags else term.count
        told += filter(None, [term, verb, zone])
    parse.use(*told)
    if parse.take("partenaire|partenariat* & jamais, partenaire|partenariat* & !lancer:jamais") and parse.take(
        "autre|rang*:question"
    ):
        parse.take("partenaire|partenariat|commandant|autre|rang*, lancer^1")
        return {"deja-lance": 0, "partenaire-lance": facts.get("deja-lance", UNSAID)} | _zone(parse, told)
    if parse.take("seul > lancer:nom") and facts.setdefault("deja-lance", 1) != 1:
        parse.refuse()
    if never := parse.take("!lancer:jamais"):
        told += [match.head for match in never]
        if facts.setdefault("deja-lance", 0) or among(never[0].head.around(1), _ZONES.removeprefix(_HOME)):
            parse.refuse()
    if each := parse.take(f"{_CASTING} chaque > fois {_HOME}"):
        told += each[0].terms
        facts.setdefault("deja-lance", facts.get("morts", UNSAID))
    if "deja-lance" in facts and any(match.head not in told for match in parse.find(f"{_CASTING}:passe")):
        parse.refuse()  # One more cast, that the count may or may not include.
    return facts | _rank(parse) | _zone(parse, told)


def _is_past(rank: Term) -> bool:
    terms = rank.clause.terms
    return bool(among(terms, HARM)) or any("passe" in term.flags for term in among(terms, _CASTING))


def _rank(parse: Parse) -> Facts:
    ranks = parse.take("fois|lancer^")
    is_undone = parse.find(f"{HARM} & maintenant:question") and not parse.find("fois|lancer^:question")
    if len(ranks) == 1 and (_is_past(ranks[0].head) or is_undone):
        if not parse.find("maintenant|prochain|de-nouveau|ensuite:question") or parse.find("fois#"):
            parse.refuse()
        return {"deja-lance": ranks[0].number}
    is_over = (
        f"{_CASTING}:passe, {_CASTING} > de-nouveau, prochain|ensuite|apres, {HARM}|payer fois^, fois^ & {HARM},"
        f"lancer^1 & {HARM}"
    )
    if len(ranks) > 1 or (ranks and parse.find(is_over)):
        parse.refuse()
    return {"numero-du-lancement": ranks[0].number} if ranks else {}


def _zone(parse: Parse, told: list[Term]) -> Facts:
    """Where it is cast from this time: the last place named outside its history."""
    if parse.find("a-la-place >> main|cimetiere|exil"):
        parse.refuse()
    zones = [zone for zone in among(parse.scene.terms, _ZONES) if zone not in told]
    bounces = [match.head for match in parse.find("renvoyer")]
    if bounces and not any(zone.index > bounces[-1].index for zone in zones):
        return {"depuis": None}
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
        is_its_cost = nearest(term, -1, "de-base", "normal", "legendaire", "mana") in _BASE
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
            parse.take("couter >> en-moins|supplementaire, sort creature?, reduction, etre > fois=1:elide")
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
    available = parse.take(f"avoir|avec > mana#, {_LANDS}#")
    if len({match.counted for match in available}) != 1 or available[0].is_unknown:
        parse.refuse()
    letter = _LETTERS.get(available[0].head.concept)
    if letter and not any(set(cost.head.word) <= set(f"{{}}0123456789{letter}") for cost in parse.find("symboles")):
        parse.refuse()
    mana = available[0].number or 0
    parse.answer_with(lambda verdict: int(verdict.answer or 0) <= mana)
    return {}


_FREE = "gratuit, !payer couter|mana? mana?"
_RISING = "monter|ajouter|changer|compter"
_STORY = IN_COMMANDER + f"{HARM}|{MOVING}|{_CASTING}|{_HOME}|zone|fois|champ-de-bataille|attendre|prochain|de-base,"
_BILL = (
    _STORY + "couter|valoir|payer|mana|apres|avant|plusieurs|ce-tour|tour|debut|effet|stats|garder|laisser|removal"
    "|wrath|combat|legendaire|creature|choisir|dernier,"
)
_BILL += (
    "que > un|fois > ou, a-la-place > mourir,"
    "sort|ephemere|rituel|contresort|demander|atteindre|tour-precedent|tour-suivant, tour*,!arreter mourir,"
    "!reduction|cout-supplementaire,"
)
_LEADER = "commandant|taxe|partenaire*, mon|son > commander"

READINGS = [
    Reading(
        "magic/taxe-de-commandant",
        HowMany(
            "taxe* payer|valoir|couter|monter|ajouter|passer?, couter|payer supplementaire,mana > supplementaire,"
            "cout-supplementaire valoir|payer?",
            unit="taxe|mana",
        ),
        Is("taxe payer|marcher|compter?", answer=is_positive),
        What("quoi|comment taxe"),
        about=_LEADER,
        unless="taxe > compris, avec|compris > taxe:question combien, combien >> avec > taxe,"
        "couter:question >> avec > taxe,monter:question de > combien, monter:question de > nombre|mana*,"
        "quoi & contrecarrer",
        facts=(seated, _tax),
        context=_BILL,
    ),
    Reading(
        "magic/cout-du-commandant",
        HowMany(f"couter|payer|revenir|valoir|{_CASTING}, combien", unit="mana"),
        about=_LEADER,
        unless="combien > fois, quel > taxe, combien > de > taxe, taxe >> combien",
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
        context=_STORY + "taxe|compris|degager|couter|apres|suffire|disponible, disponible > couleur",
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
    Reading("magic/taxe-et-valeur-de-mana", Is(f"{_RISING} taxe valeur-de-mana"), context=_STORY),
    Reading(
        "magic/taxe-redescend",
        Is("baisser|reduire|effacer|disparaitre|tomber taxe"),
        context=IN_COMMANDER + f"{_HOME}|laisser|attendre|rester|plusieurs|longtemps|apres|fin, tour*, !toucher|lancer",
    ),
    Reading(
        "magic/taxe-et-reduction",
        Can("marcher|baisser|reduire|compter|affecter taxe"),
        about="reduction|moins-cher, couter >> en-moins",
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
