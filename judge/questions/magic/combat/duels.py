"""Two creatures that fight, outside combat."""

from judge.engine import Verdict
from judge.questions.magic.combat.common import BY_A_SPELL, TALK
from judge.questions.magic.combat.deaths import DIES, SURVIVES, victim
from judge.questions.magic.combat.events import wounds
from judge.questions.magic.combat.mentions import creatures
from judge.questions.magic.creatures import describe
from judge.questions.shared import Facts
from judge.reader import HowMany, Is, Parse, Reading, Thing, What

_CONTEXT = TALK + BY_A_SPELL + "entre|tous|degager|engager:-question, !capacite, infliger > rang^1, ce-tour,"


def _fighters(parse: Parse, first: Thing | None = None) -> Facts:
    pair = creatures(parse)
    if len(pair) != 2 or any(thing.count != 1 for thing in pair) or first not in (None, *pair):
        parse.refuse()
    pair.sort(key=lambda thing: thing is not first)
    described = [describe(parse, thing) | wounds(parse, [thing]) for thing in pair]
    return dict(zip(("creature", "adversaire"), described, strict=True))


def _dies(parse: Parse) -> Facts:
    return _fighters(parse, victim(parse.head) or parse.refuse())


def _gain(parse: Parse) -> Facts:
    own = [thing for thing in creatures(parse) if thing.owner and thing.owner == parse.head.who]
    return _fighters(parse, own[0] if len(own) == 1 else parse.refuse())


def _gained(verdict: Verdict) -> int:
    return int(verdict.outcome["life_gained"].get("creature", 0))


READINGS = [
    Reading("magic/mort-en-se-battant", Is(DIES, SURVIVES), about="se-battre", facts=_dies, context=_CONTEXT),
    Reading(
        "magic/se-battre",
        What("quoi, lequel mourir|survivre|gagner"),
        Is("mourir =2:defini tous?, entretuer", answer=lambda verdict: len(verdict.outcome["dead"]) == 2),
        about="se-battre",
        facts=_fighters,
        context=_CONTEXT,
    ),
    Reading(
        "magic/se-battre",
        HowMany("gagner@joueur", unit="pv", answer=_gained),
        about="se-battre & lien-de-vie",
        facts=_gain,
        context=_CONTEXT,
    ),
]
