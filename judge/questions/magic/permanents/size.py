"""Power, toughness and counters."""

from judge.questions.magic.permanents.amounts import RECEIVING, Change, changes, hits, written
from judge.questions.magic.permanents.cues import (
    BLINKED,
    BODIES,
    BOUNCED,
    CASTING,
    CONTROL,
    EVASION,
    FATE,
    HUES,
    TALK,
    WHEN,
)
from judge.questions.magic.permanents.victims import Victim, aim
from judge.questions.shared import Facts
from judge.reader import Ask, HowMany, Is, Parse, Reading, What

_CONTEXT = (
    TALK
    + CONTROL
    + WHEN
    + CASTING
    + HUES
    + EVASION
    + BODIES
    + RECEIVING
    + "meme|indestructible|legendaire|jeton|dessus|supplementaire|fin-du-tour|malus|autre|regarder|restant"
    "|arriver|calculer|valeur|contact-mortel,"
)
_RETURNED = BLINKED + "mourir & ramener|revenir,"


def _counters(found: list[Change], sign: int) -> int | None:
    counts = [counters for term, counters in found if counters != 0 and term.stats[0] == sign]
    return None if None in counts else sum(filter(None, counts))


def _starts_afresh(parse: Parse) -> bool:
    """Whether it is a new object, or a copy, after all that it has received."""
    events = parse.take(_RETURNED)
    if not events and parse.find(BOUNCED) and parse.find("lancer|jouer de-nouveau"):
        events = parse.take(BOUNCED)
    last = max((term.index for term in parse.scene.terms if term.concept in ("modif", "blessure")), default=0)
    if events and (parse.find("equipement|aura|enchantement") or min(each.head.index for each in events) < last):
        parse.refuse()
    return bool(events)


def _size(parse: Parse) -> Facts:
    set_to = parse.take("donner|attacher|devenir|passer >> force >> endurance > de-base > stats")
    victim = Victim(parse)
    if len(set_to) > 1 or victim.strikers or parse.find("combien > pv|marqueur|mana"):
        parse.refuse()
    found, dealt = changes(victim), hits(parse, victim.things)
    switches = parse.take("echanger force? endurance?")
    facts: Facts = dict(zip(("force", "endurance"), victim.stats.stats, strict=True)) if victim.stats else {}
    if not (found or dealt or switches or set_to):
        parse.refuse()
    if _starts_afresh(parse):
        return facts
    if set_to:
        facts["base-fixee"] = set_to[0].terms[-1].word
    bonuses = [term.stats for term, counters in found if counters == 0]
    if bonuses and parse.find("tour-precedent|tour-suivant"):
        parse.refuse()
    if bonuses:
        parse.take("aura|equipement|enchantement|equiper|enchanter|attacher")
        facts["bonus"] = written(bonuses)
    if parse.find("booster:-nom") and not found:
        parse.refuse()
    if aim(parse) == "aucun":
        parse.take("linceul|defense-talismanique|parade")
    for name, sign in (("marqueurs-plus", 1), ("marqueurs-moins", -1)):
        if _counters(found, sign) != 0:
            facts[name] = _counters(found, sign)
            parse.take("tour-precedent|tour-suivant")
    if amount := sum(hit.amount or 0 for hit in dealt):
        facts["blessures"] = amount
    return facts | ({"echanges": len(switches)} if switches else {})


def _asks(side: str) -> list[Ask]:
    verbs = "valoir|rester|devenir|passer|tomber|monter|donner|garder"
    return [HowMany(f"{side}* {verbs}?, {verbs} & {side}", unit=side)]


def _whole_size(parse: Parse) -> Facts:
    """ "Elle devient 5/3 ?" can be denied by its toughness alone."""
    supposed = parse.asked.match.terms[-1]
    sizes = [term for term in parse.scene.by_concept["stats"] if term is not supposed]
    if len(sizes) != 1 or parse.find("modif"):
        parse.refuse()
    dealt = hits(parse, [thing for thing in parse.scene.things if thing.stats])
    if len(dealt) != 1 or dealt[0].amount is None or dealt[0].amount >= sizes[0].stats[1]:
        parse.refuse()
    power, toughness = sizes[0].stats
    parse.answer_with(lambda verdict: supposed.stats == (power, verdict.answer))
    return {"force": power, "endurance": toughness, "blessures": dealt[0].amount}


def _opposites(parse: Parse) -> Facts:
    found = changes(Victim(parse))
    plus, minus = _counters(found, 1), _counters(found, -1)
    if plus == 0 or minus == 0 or any(counters == 0 for _, counters in found):
        parse.refuse()
    if parse.asked.ask.form == "number":
        asked = {match.head.stats[0] for match in parse.take("modif:question")}
        sides = [{1: "plus_counters", -1: "minus_counters"}[sign] for sign in asked or (1, -1) if abs(sign) == 1]
        parse.answer_with(lambda verdict: sum(verdict.outcome[side] for side in sides))
    elif parse.asked.ask.form == "outcome" and parse.find("blessure*, mourir"):
        parse.refuse()
    return {"marqueurs-plus": plus, "marqueurs-moins": minus}


def _one_of_each(parse: Parse) -> Facts:
    signs = {match.head.stats for match in parse.take("modif")}
    if signs != {(1, 1), (-1, -1)} or any(match.head.is_counted for match in parse.find("marqueur*")):
        parse.refuse()
    parse.take("=2:defini, tous-les-deux")
    parse.answer_with(lambda verdict: verdict.answer == 0)
    return {"marqueurs-plus": 1, "marqueurs-moins": 1}


READINGS = [
    Reading("magic/force", *_asks("force"), facts=_size, context=_CONTEXT),
    Reading(
        "magic/force",
        HowMany(
            "infliger|engager@chose/nul > pour|a > combien, infliger|engager@chose/nul encore? combien", unit="blessure"
        ),
        about="blessure#:-question",
        unless="bloquer, double-initiative, pietinement, joueur|adversaire:question",
        facts=_size,
        context=_CONTEXT + "passer, !bloquer",
    ),
    Reading("magic/endurance", *_asks("endurance"), facts=_size, context=_CONTEXT),
    Reading(
        "magic/endurance",
        Is("devenir|passer|tomber|rester|considerer > stats, etre > stats"),
        facts=_whole_size,
        context=_CONTEXT,
    ),
    Reading(
        "magic/marqueurs-opposes",
        HowMany("marqueur rester|garder|porter?, modif rester|garder|porter?, rester|garder", unit="marqueur|modif"),
        What(FATE + "marqueur*"),
        unless="force|endurance",
        facts=_opposites,
        context=_CONTEXT + "marqueur|annuler,",
    ),
    Reading(
        "magic/marqueurs-opposes",
        Is("annuler|disparaitre|neutraliser|effacer", opposite="cohabiter"),
        about="marqueur",
        facts=_one_of_each,
        context=_CONTEXT + "meme|entre,",
    ),
    Reading(
        "magic/etourdissement",
        Is("degager", opposite="rester > engager"),
        What("etourdissement*"),
        facts={"marqueurs": "etourdissement#"},
        about="etourdissement*",
        context=TALK + BODIES + RECEIVING + "engager|etape-de-degagement|tour-suivant|dessus, tour@soi,",
    ),
]
