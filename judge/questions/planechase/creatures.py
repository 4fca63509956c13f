"""A creature loses the bonus that a plane gave it."""

from typing import Any

from judge.questions.planechase.context import PLANE_CHANGE, TALK, THIS_TURN
from judge.reader import UNSAID, Is, Parse, Reading, What


def _without_the_bonus(parse: Parse) -> dict[str, Any]:
    """« Le plan donne +0/+2, ma 2/2 a pris 3 blessures, je transplane vers un plan sans bonus. »"""
    given = parse.take("plan >> donner >> modif, qui > donner >> modif & quitter > plan")
    if len(given) != 1 or min(given[0].terms[2].stats) < 0 or not parse.take("plan > !booster, donner > rien"):
        parse.refuse()
    sizes = [match.head for match in parse.take("stats")]
    if len(sizes) > 1 or parse.find("tour-precedent"):
        parse.refuse()
    damage = parse.number("blessure#@creature")
    hurt = {} if damage is UNSAID else {"blessures": damage}
    return hurt | ({"endurance": sizes[0].stats[1]} if sizes else {})


READINGS = [
    Reading(
        "magic/creature-meurt",
        Is("mourir@creature", opposite="survivre@creature"),
        What("creature|stats"),
        about="transplaner, quitter > plan",
        facts=_without_the_bonus,
        context=TALK + THIS_TURN + PLANE_CHANGE + "tous|creature|prendre|subir|recevoir|infliger,",
    ),
]
