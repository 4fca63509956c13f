"""Planeswalkers and battles that take damage, and Sagas."""

from typing import Any

from judge.questions.magic.permanents.amounts import RECEIVING, hits
from judge.questions.magic.permanents.cues import BURIED, CASTING, CONTROL, DIES, FATE, HUES, STAYS, TALK, WHEN
from judge.questions.shared import Facts
from judge.reader import UNSAID, Can, HowMany, Is, Parse, Reading, Thing, What

_CONTEXT = (
    TALK
    + CONTROL
    + WHEN
    + CASTING
    + HUES
    + RECEIVING
    + "cibler|legendaire|champ-de-bataille|supplementaire|simultane|creature|dessus|restant|coup|marqueur"
    "|loyaute|defense|tous, ~vol|au-sol|vigilance|celerite|lien-de-vie|menace|initiative|pietinement"
    "|imblocable|vanille,"
)
_LEFT = "rester|garder|tomber|passer|finir|baisser, loyaute|defense|marqueur*, avoir|etre"


def _target(parse: Parse, kind: str) -> Thing:
    things = [thing for thing in parse.scene.things if kind in thing.kinds and "cite" not in thing.mentions[0].flags]
    if len(things) != 1 or things[0].count != 1:
        parse.refuse()
    head = parse.head
    asked = head.to if head.concept in ("tuer", "detruire", "vaincre") or "passif" in head.flags else head.of
    if asked and (asked.stats or "creature" in asked.kinds) and parse.asked.ask.form != "outcome":
        parse.refuse()
    if parse.asked.ask.form == "number" and parse.find("je:question") and not parse.find("loyaute|defense|marqueur"):
        parse.refuse()
    return things[0]


def _unblocked(parse: Parse, target: Thing) -> Any:
    """The power of the creatures that are said to reach it."""
    blows = [match.head for match in parse.find("attaquer|infliger|toucher|engager")]
    if not any(blow.to is target or (blow.to is None and blow.beside(1) == "dans") for blow in blows):
        return UNSAID
    is_through = bool(parse.take("!bloquer, !bloqueur")) or any(blow.concept != "attaquer" for blow in blows)
    attackers = [thing for thing in parse.scene.things if thing.stats]
    if not is_through:
        parse.refuse()
    parse.use(*blows, *(thing.stats for thing in attackers))
    if not attackers or any(thing.count is None for thing in attackers):
        return UNSAID
    return sum(thing.stats.stats[0] * (thing.count or 0) for thing in attackers if thing.stats)


def _damage(parse: Parse, target: Thing) -> Any:
    amounts = [hit.amount for hit in hits(parse, [target])]
    if parse.find("creature:-question tous|chaque") and not parse.find("tous|chaque > planeswalker"):
        parse.refuse()
    if amounts:
        return None if None in amounts else sum(filter(None, amounts))
    damage = _unblocked(parse, target)
    if damage is UNSAID and not parse.find("attaquer|infliger|toucher"):
        parse.refuse()
    return damage


def _counters(parse: Parse, noun: str) -> Any:
    if parse.find(f"{noun}|marqueur#") and parse.find("gagner|ajouter|perdre|recevoir|donner > loyaute|defense*"):
        parse.refuse()
    return parse.number(f"{noun}|marqueur#, planeswalker|bataille > a > #, etre > a > #")


def _walker(parse: Parse) -> Facts:
    target = _target(parse, "planeswalker")
    facts = {"blessures": _damage(parse, target), "loyaute": _counters(parse, "loyaute")}
    if parse.head.concept == "detruire":
        parse.answer_with(lambda verdict: None if verdict.answer else False)
    parse.take("rendre > indestructible, rendre > planeswalker > indestructible")
    return facts | {"contact-mortel": parse.flag("contact-mortel"), "indestructible": parse.flag("indestructible")}


def _siege(parse: Parse) -> Facts:
    target = _target(parse, "bataille")
    if parse.take("enlever|perdre|jeter > dernier > defense|marqueur") and parse.asked.ask.form == "outcome":
        return {"blessures": 1, "defense": 1}
    if parse.find("detruire:-question"):
        parse.take("detruire, permanent")
        return {"detruit": True}
    parse.take("contact-mortel")
    if parse.asked.ask.form == "number":
        parse.answer_with(lambda verdict: verdict.outcome.get("defence"))
    return {"blessures": _damage(parse, target), "defense": _counters(parse, "defense")}


def _last_chapter(parse: Parse) -> Facts:
    done = parse.take("resoudre:passe|passif, contrecarrer:passif, apres resoudre")
    pending = parse.take("sur > pile, !resoudre, avant resoudre")
    if bool(done) == bool(pending):
        parse.refuse()
    last = parse.number("chapitre^, chapitre#, ^")
    last = 3 if last is UNSAID else last  # Which number it bears changes nothing.
    return {"marqueurs": last, "dernier-chapitre": last, "chapitre-sur-la-pile": bool(pending)}


READINGS = [
    Reading(
        "magic/planeswalker-meurt",
        Is(DIES, opposite=STAYS),
        What(FATE + "planeswalker"),
        about="planeswalker",
        facts=_walker,
        context=_CONTEXT + "lequel,",
    ),
    Reading(
        "magic/loyaute-restante",
        HowMany(_LEFT, unit="loyaute|marqueur|point"),
        about="planeswalker",
        facts=_walker,
        context=_CONTEXT,
    ),
    Reading(
        "magic/siege-vaincu",
        Is("vaincre suffire?, tomber suffire?"),
        Can("verso lancer|jouer?"),
        HowMany(_LEFT, unit="defense|marqueur|point"),
        What(FATE + "bataille"),
        about="bataille",
        unless="verso & bataille@autre",
        facts=_siege,
        context=_CONTEXT,
    ),
    Reading(
        "magic/fin-de-saga",
        Is(f"sacrifier|partir|disparaitre, {BURIED}", opposite="rester champ-de-bataille?, garder"),
        What(FATE + "saga"),
        about="dernier & chapitre* & saga",
        facts=_last_chapter,
        context=TALK + "declencher|capacite|champ-de-bataille|lequel,",
    ),
]
