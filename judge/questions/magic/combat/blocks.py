"""Whether a block is legal."""

from judge.questions.magic.combat.fights import Fights
from judge.questions.magic.context import CHATTER, FORMATS
from judge.questions.magic.creatures import Facts
from judge.reader import Can, Parse, Reading


def _block(parse: Parse) -> Facts:
    fights = Fights(parse, blocking=parse.head)
    (_, attacker), *others = fights.attackers
    if others or fights.changed:
        parse.refuse()
    facts: Facts = {"attaquant": attacker}
    for thing, blocker in fights.blockers:
        if attacker.get("vol") and not thing.stats and not thing.qualities:
            blocker |= {"vol": None, "portee": None}  # Nothing at all is said of it.
    if fights.sides.side("bloqueur"):
        facts["bloqueurs"] = [blocker for _, blocker in fights.blockers]
    return facts


READINGS = [
    Reading(
        "magic/blocage",
        Can("bloquer, suffire bloquer, arriver > bloquer"),
        facts=_block,
        context=CHATTER + FORMATS + "combat|declarer|simultane|tous, !capacite",
    ),
]
