"""Crew, and Vehicles."""

from judge.questions.magic.combat.arrival import NOW, arrival, keywords
from judge.questions.magic.combat.common import BEFORE_BLOCKS, BY_A_SPELL, DECLARED, TALK
from judge.questions.magic.combat.mentions import creatures, is_partly_described
from judge.questions.magic.context import COLOURS, COMBAT_KEYWORDS, CREATURES
from judge.questions.shared import Facts
from judge.reader import Can, Is, Parse, Reading, Thing

_CONTEXT = TALK + COLOURS + "vehicule|piloter|pilote|degager|ce-tour|champ-de-bataille|artefact,"
_NEWCOMERS = "~celerite|mal-d-invocation|defenseur, lancer|jouer|creer|arriver|a-l-instant,"


def _crew(parse: Parse) -> Facts:
    pilots = []
    for thing in creatures(parse):
        if thing.count is None or thing.count > 20 or is_partly_described(parse):
            parse.refuse()
        parse.use(*thing.mentions)
        pilots += [_pilot(parse, thing)] * thing.count
    needed = parse.read({"pilotage": "piloter > #, piloter#"})
    return needed | {"pilotes": pilots} if pilots and (needed or "force" in pilots[0]) else parse.refuse()


def _pilot(parse: Parse, thing: Thing) -> Facts:
    facts: Facts = {"force": thing.stats.stats[0]} if thing.stats else {}
    for match in parse.find("force#, engager:passif"):
        if match.head.concept == "force" and match.head.of is thing:
            facts["force"] = match.number
        elif match.head.to is thing and not thing.listed_with:
            facts["engagee"] = True
        else:
            continue
        parse.use(match.head)
    return facts


def _vehicle(parse: Parse) -> Thing:
    vehicles = [thing for thing in parse.scene.things if "vehicule" in thing.kinds]
    actor = parse.head.means or parse.head.of
    if len(vehicles) != 1 or (actor and not actor.is_player and actor is not vehicles[0]):
        parse.refuse()
    parse.use(*vehicles[0].mentions)
    return vehicles[0]


def _attacks(parse: Parse) -> Facts:
    vehicle = _vehicle(parse)
    if any(match.head.of is not vehicle for match in parse.find("celerite|mal-d-invocation")):
        parse.refuse()
    parse.take("ancien > creature")
    if parse.find("ancien"):
        just_played = parse.take("lancer|jouer|arriver/vehicule ce-tour")
        when = NOW if just_played else parse.refuse()
    else:
        when = arrival(parse, [vehicle]).get("arrivee", "")
    crewed = parse.flag("piloter")
    if parse.find("tour-suivant|tour-precedent piloter, tour@lui:possede, piloter > #"):
        parse.refuse()
    facts = {"pilote": "avant-attaquants" if crewed else "non"} if isinstance(crewed, bool) else {}
    return facts | ({"arrive-ce-tour": when == NOW} if when else {}) | keywords(parse, "celerite")


def _blocks(parse: Parse) -> Facts:
    _vehicle(parse)
    crewed = parse.head.concept == "piloter" or parse.flag("piloter")
    if crewed is False:
        return {"pilote": "non"}
    return {"pilote": "avant-bloqueurs"} if crewed is True and parse.take(DECLARED + BEFORE_BLOCKS) else parse.refuse()


READINGS = [
    Reading(
        "magic/pilotage-suffisant",
        Can("piloter, suffire piloter, engager|servir|utiliser piloter"),
        facts=_crew,
        context=_CONTEXT + _NEWCOMERS + COMBAT_KEYWORDS + "simultane|suffire|de-quoi, vehicule & depuis > tour*",
    ),
    Reading(
        "magic/vehicule-attaquer", Can("attaquer"), about="vehicule", facts=_attacks, context=_CONTEXT + "creature"
    ),
    Reading(
        "magic/vehicule-bloquer",
        Can("bloquer, piloter bloquer"),
        about="vehicule",
        facts=_blocks,
        context=_CONTEXT + _NEWCOMERS + "creature|tour",
    ),
    Reading(
        "magic/vehicule-non-pilote",
        Is("creature:question compter|considerer?", "survivre@vehicule & detruire tous creature"),
        about="vehicule & !piloter",
        context=_CONTEXT + "sort",
    ),
    Reading(
        "magic/pilotage-capacites",
        Is("vol|portee|pietinement|contact-mortel|initiative|lien-de-vie|menace@vehicule:question gagner|heriter?"),
        about="piloter/vehicule & creature|stats|pilote",
        unless="vol|portee|pietinement|contact-mortel|initiative|lien-de-vie|menace@vehicule:-question",
        context=_CONTEXT + CREATURES + COMBAT_KEYWORDS + "attaquer",
    ),
    Reading(
        "magic/pilotage-pilote-tue",
        Is("arreter vehicule", "rester@vehicule creature, continuer@vehicule attaquer"),
        about="tuer|detruire/pilote, mourir@pilote",
        context=_CONTEXT + BY_A_SPELL + "en-reponse",
    ),
]
