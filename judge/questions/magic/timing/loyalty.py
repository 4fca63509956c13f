"""Loyalty abilities."""

from typing import Any

from judge.questions.magic.moment import actor
from judge.questions.magic.timing.story import (
    FIGHT,
    NOTHING_SPECIAL,
    RESPONSE,
    SPELL,
    TALK,
    WHEN,
    is_closed,
    no_exception,
    usual_moment,
)
from judge.questions.shared import Facts, terms
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, Reading, Term, What

_WALKER = "planeswalker|ultime|capacite-de-loyaute|loyaute*"
_POWER = "capacite|capacite-de-loyaute|ultime"
_USING = "activer|utiliser|lancer|jouer|payer|enchainer|inclure|servir"
_ASKS = (Can(f"{_USING}, faire > nombre*, faire > {_POWER}, nombre*:signe"),)
_STORY = TALK + f"{_WALKER}, {_POWER}|marqueur|couter|controler|champ-de-bataille|activer|utiliser,"
_DYING = "disponible|mourir|tuer|tomber|cimetiere|partir|perdre|sacrifier|manquer|negatif|suffire|enlever|payer,"


def _costs(parse: Parse) -> list[Term]:
    """ "Son -3", "le +1", "la capacité 0"; not "descendre à -1"."""
    found = terms(parse, "nombre*:signe, loyaute*:signe")
    found += [term for term in terms(parse, "nombre=0") if term.beside(-1) in ("le", "son", "capacite")]
    return [term for term in found if term.beside(-1, "a") not in ("tomber", "passer", "mettre", "finir")]


def _price(parse: Parse) -> Facts:
    costs = _costs(parse)
    asked = [term for term in costs if "question" in term.flags] or costs
    parse.use(*costs, *terms(parse, "nombre*:signe"))
    held = [
        term for term in terms(parse, "loyaute|marqueur#, nombre#") if term.is_counted and "signe" not in term.flags
    ]
    parse.take("manquer nombre|marqueur|loyaute#, nombre|loyaute=0")
    held = [term for term in held if term.count and not term.clause.has("manquer") and "defini" not in term.flags]
    if len({term.count for term in held}) > 1 or any(term.clause.has("couter") for term in held):
        parse.refuse()
    parse.use(*held)
    return ({"cout": asked[0].count} if asked else {}) | ({"loyaute": held[0].count} if held else {})


def _affordable(parse: Parse) -> Facts:
    facts = _price(parse)
    if "cout" not in facts or (len(_costs(parse)) > 1 and len({term.count for term in _costs(parse)}) > 1):
        parse.refuse()
    return facts


def _used(parse: Parse) -> Any:
    """Whether this very planeswalker has served this turn."""
    walkers = [thing for thing in parse.scene.things if "planeswalker" in thing.kinds]
    several = len(walkers) > 1 or any(thing.count != 1 for thing in walkers)
    again = terms(parse, f"fois|{_POWER}*:question")
    if not several and any((term.rank or term.count or 0) > 1 for term in again) and not parse.find("chaque"):
        parse.use(*again)
        return True if parse.take("tour|ce-tour, activer|utiliser:passe") else parse.refuse()
    if (
        several
        and len(walkers) == 1
        and parse.take("activer|utiliser > nombre*:defini:-signe, activer|utiliser > chaque")
    ):
        parse.take("planeswalker*, different")
        return False
    found = set()
    for verb in terms(parse, "~activer|utiliser|servir|toucher, ~faire > nombre*:signe, ~faire > ultime"):
        if "question" in verb.flags or verb.clause.has("peut", "vouloir") or verb is parse.head:
            continue
        denied = verb.negated or any(term.negated or term.concept == "rien" for term in verb.clause.terms)
        parse.use(verb, *(term for term in verb.clause.terms if term.negated or term.concept == "rien"))
        found.add(not denied and not verb.clause.has("tour-precedent"))
    if len(found) > 1:
        parse.refuse()
    if found == {True} and not several and parse.take(f"autre > {_POWER}, {_POWER}^2"):
        return True
    if found == {True} and (several or parse.find("autre|rang*")) and not parse.find("meme > planeswalker"):
        if not parse.take("autre:question, rang^2:question, planeswalker^2:question") or parse.find(
            "autre|rang* > capacite"
        ):
            parse.refuse()
        parse.take("planeswalker*, rang^1, different")
        return False
    if len({term.clause for term in _costs(parse)}) == 1 < len(_costs(parse)) or (
        parse.find("de-nouveau:question") and not found and not parse.find("tour-precedent|tour-suivant")
    ):
        return True
    return found.pop() if found else UNSAID


def _activation(parse: Parse) -> Facts:
    if parse.head.concept in ("lancer", "jouer") and not _costs(parse) and not parse.find(_POWER):
        parse.refuse()
    if any("planeswalker" in thing.kinds and thing.owner not in (None, actor(parse)) for thing in parse.scene.things):
        parse.refuse()
    used = _used(parse)
    facts = usual_moment(parse) | ({} if used is UNSAID else {"deja-active": used})
    if parse.take("n-importe-quand|comme-un-ephemere"):
        facts["son-tour"] = False
    if not facts and not parse.find("maintenant"):
        parse.refuse()
    if not is_closed(facts) and used is not True:
        if parse.find("blessure*, infliger|attaquer:-passe:-nom@autre"):
            parse.refuse()
        if (
            parse.find("tour-precedent")
            and len({term.clause for term in _costs(parse)}) > 1
            and parse.find("nombre|loyaute#:-signe")
        ):
            parse.refuse()  # The loyalty may be the one before or after that earlier cost.
        if not parse.find("maintenant"):
            facts.setdefault("deja-active", False)
    if used is False and parse.find("ce-tour|tour:question") and "etape" not in facts and not is_closed(facts):
        facts |= {"son-tour": True, "etape": "principale", "pile-vide": True}  # Only the number of uses is asked.
    is_any = not parse.find("ultime|negatif|maintenant, capacite*")
    return facts | ({"cout": 0} if is_any else {}) | _price(parse)


def _after_paying(parse: Parse) -> Facts:
    hits = parse.take("blessure#@moi|lui|nul|chose")
    if (
        len(hits) > 1
        or (hits and not parse.take(RESPONSE + ", puis|ensuite"))
        or not parse.find("activer|utiliser|faire:-question")
    ):
        parse.refuse()
    if parse.asked.ask.form == "whether":
        parse.answer_with(lambda verdict: bool(verdict.answer))
    return _affordable(parse) | ({"blessures": hits[0].number} if hits else {})


READINGS = [
    Reading(
        "magic/payer-la-loyaute",
        *_ASKS,
        Is("suffire"),
        about=_WALKER,
        unless="activer|utiliser:passe, faire:-question > nombre*, de-nouveau, maintenant",
        facts=(no_exception, _affordable),
        context=_STORY + _DYING,
    ),
    Reading(
        "magic/activer-un-planeswalker",
        *_ASKS,
        about=_WALKER,
        facts=(no_exception, _activation),
        context=_STORY
        + _DYING
        + WHEN
        + FIGHT
        + NOTHING_SPECIAL
        + f"{SPELL}|arriver|lancer|jouer|pile|a-la-place|tour-precedent|subir|nom|resoudre|disponible,"
        "couter > rien, mettre > nombre=0",
    ),
    Reading(
        "magic/planeswalker-des-son-arrivee",
        Can(f"activer|utiliser, faire > nombre*:signe, faire > {_POWER}"),
        Must("", opposite="attendre"),
        Is("", opposite="mal-d-invocation, subir|avoir >> mal-d-invocation"),
        about="planeswalker & arriver|lancer|jouer|attendre|mal-d-invocation",
        unless="tour|principale@autre:possede, ultime, activer|utiliser:passe, fois, de-nouveau,"
        "attendre >> pile|principale",
        facts=(no_exception, lambda parse: parse.refuse() if any((t.count or 0) < 0 for t in _costs(parse)) else {}),
        context=TALK + f"{_POWER}|activer|utiliser|avant|meme|principale|ce-tour|tour|tour-suivant|sans-attendre,"
        "champ-de-bataille|mal-d-invocation|arriver|lancer|jouer|resoudre, nombre*:signe, pile vide,"
        "comme > creature,",
    ),
    Reading(
        "magic/loyaute-apres-activation",
        HowMany("etre|avoir|rester|monter|tomber|finir|passer|arriver|retrouver", unit="loyaute|marqueur"),
        Is("survivre, rester > champ-de-bataille", opposite="mourir, aller|partir > cimetiere"),
        What("activer|utiliser|faire & nombre*:signe"),
        about="planeswalker & activer|utiliser|faire",
        facts=_after_paying,
        context=_STORY
        + "arriver|infliger|mettre|prendre|subir|apres|resoudre|sort|ephemere|tour|principale, pile vide,",
    ),
    Reading(
        "magic/source-disparue",
        Is("resoudre|marcher|avoir-lieu, avoir > effet", opposite="annuler|echouer"),
        about="planeswalker & mourir|cimetiere|tomber",
        unless="cibler",
        facts=lambda parse: {} if _affordable(parse) else parse.refuse(),
        context=_STORY + _DYING + "effet,",
    ),
]
