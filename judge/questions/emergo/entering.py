"""Entering a man, and the shadowpiece."""

from typing import Any

from judge.questions.emergo.common import MEN, PLACES, TURN, reading, size, whatever
from judge.questions.emergo.hands import SOME, says_left
from judge.questions.emergo.jumps import landing
from judge.questions.emergo.situation import Situation
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, What

_ENTER = "poser|sacrifier|repondre"
_AROUND = (
    "autour|dernier|loin|forcer|ligne,"
    + MEN
    + PLACES
    + "placement|shadow|nouveau|tour|tour-suivant|coup|autre|supplementaire|poser|sacrifier|debut|main,"
)
_INSTEAD = "a-la-place|avant|continuer|refuser|tous,"
_ANYWHERE = "n-importe:question, partout:question, libre:question"


def _turn(parse: Parse, situation: Situation) -> dict[str, Any]:
    facts = {"capture-possible": situation.can_capture(), "attaque": situation.attacked()}
    is_shadow = bool(parse.find("shadow"))
    if situation.hand() == 0 or (
        situation.opponent_done() is True and not is_shadow and facts["capture-possible"] is not True
    ):
        parse.refuse()
    if facts["capture-possible"] is True:
        parse.take(f"{_INSTEAD} capturer:question, {_ANYWHERE}")
    situation.set_aside("safe-cell", "step", "detail")
    parse.use(*(size(match.head) for match in parse.find("pile|shadow")))
    parse.take("pion|coup^, en > poser > pion=1")
    return facts


def _feeding(parse: Parse) -> dict[str, Any]:
    situation = Situation(parse)
    exposed = situation.get("exposed") is True or situation.get("safe-cell") is False
    if not (exposed or parse.head.concept == "sacrifier" or parse.take(_ANYWHERE)):
        parse.refuse()
    parse.take(_ANYWHERE)
    if situation.attacked() is not UNSAID:
        landing(parse)
    parse.take("sacrifier > pion=1")
    return _turn(parse, situation)


def _entry(parse: Parse) -> dict[str, Any]:
    situation = Situation(parse)
    facts = _turn(parse, situation) | {"en-prise": situation.get("exposed")}
    if situation.get("safe-cell") is False:
        parse.refuse()
    if parse.take("poser > sur > pion|pile, poser >> sur > pion|pile, poser >> sommet, poser >> case > occupe"):
        return facts | {"case-occupee": True}
    if (
        facts["en-prise"] is UNSAID
        and facts["attaque"] is False
        and parse.find("contact & derriere occupe & !pile peut capturer")
    ):
        facts["en-prise"] = False
    if facts["en-prise"] is False:
        landing(parse)
    elif facts["en-prise"] is UNSAID and parse.take("contact|voisine:question") and not parse.find("derriere"):
        facts |= _beside_the_opening(parse)
    if facts["attaque"] is True:
        parse.take("parer|bloque saut?, revenir, derriere")
    return facts


def _beside_the_opening(parse: Parse) -> dict[str, Any]:
    """A lone man on the centre can jump whatever is entered next to it."""
    if not parse.find("commencer:-question >> centre|d-quatre") or not parse.find("repondre, pion^1:question"):
        return {}
    parse.take("commencer centre|d-quatre")
    return {"capture-possible": False, "attaque": False, "en-prise": True}


def _opponent_done(parse: Parse) -> dict[str, Any]:
    situation = Situation(parse)
    done, left = situation.opponent_done(), situation.hand()
    if situation.can_capture() is True or left in (0, 1):
        parse.refuse()
    if done is UNSAID and parse.head.concept != "shadow" and parse.find("shadow:-question, pendant > shadow"):
        done = True
    if done is UNSAID and parse.take("debut"):
        done = False
    for match in parse.find("pion|nombre#:question, pion|nombre#:elide:question"):
        # Some of the men, but not all, may be neither one nor the other.
        if match.number == left or (done is False and match.number != 1):
            parse.use(match.head)
    return {"adversaire-a-tout-pose": done}


def _splitting(parse: Parse) -> dict[str, Any]:
    facts = _opponent_done(parse)
    if facts["adversaire-a-tout-pose"] is UNSAID and parse.find("shadow"):
        facts["adversaire-a-tout-pose"] = True
    if facts["adversaire-a-tout-pose"] is not True:
        parse.refuse()
    parse.take("pion|nombre|pile|case|rang*")
    return facts


def _reserve(parse: Parse) -> dict[str, Any]:
    situation = Situation(parse)
    situation.set_aside("capture", "exposed")
    parse.take(
        "pion|nombre* > prisonnier, pion|nombre* > capturer:passif, prisonnier*, faire:passe > prise|capturer,"
        "capturer:-question > pion|nombre*"
    )
    entered = situation.get("entered")
    facts = {
        "pions-poses": entered,
        "pions-en-main": situation.get("hand") if entered is not UNSAID else situation.hand(),
    }
    if situation.get("hand") == SOME:
        facts["pions-en-main"] = UNSAID
    return facts | {"adversaire-a-tout-pose": situation.opponent_done()}


def _shadow_height(parse: Parse) -> dict[str, Any]:
    facts = _reserve(parse)
    if not parse.find("shadow") and facts["adversaire-a-tout-pose"] is not True:
        parse.refuse()
    if parse.head.concept == "poser" and ("passe" in parse.head.flags or Situation(parse).can_capture() is True):
        parse.refuse()
    return facts


def _left_in_hand(parse: Parse) -> dict[str, Any]:
    facts = _reserve(parse)
    if facts["pions-en-main"] is not UNSAID and facts["pions-poses"] is UNSAID:
        parse.refuse()
    if not parse.find("main:question") and (facts["pions-poses"] is UNSAID or not says_left(parse, parse.head)):
        parse.refuse()
    return {"pions-poses": facts["pions-poses"]}


def _while_both_enter(parse: Parse) -> dict[str, Any]:
    situation = Situation(parse)
    is_due = situation.can_capture() is False and situation.hand() not in (UNSAID, None, 0)
    return {} if is_due and situation.opponent_done() is False else parse.refuse()


READINGS = [
    reading(
        "poser-en-prise",
        Can(f"{_ENTER}, jouer|aller|revenir shadow, jouer|aller pion >> case|en-prise placement"),
        facts=_feeding,
        context=_AROUND,
    ),
    reading(
        "poser-en-prise",
        What("lequel >> poser, quel > case poser?"),
        facts=lambda parse: _turn(parse, Situation(parse)),
        about="~attaquer",
        context=_AROUND + "interdit,",
    ),
    reading(
        "poser-un-pion",
        Can("poser|repondre, continuer poser"),
        unless="sacrifier, pion^1 & centre, centre & carre",
        facts=_entry,
        context=_AROUND + "sure|fusionner,",
    ),
    reading(
        "poser-au-contact",
        Can("poser contact"),
        unless="je|mon|il:-inverse|jaune|rouge",
        context="pion|pile|placement|case,",
    ),
    reading(
        "poser-un-par-un",
        Is(
            "poser un-par-un, continuer poser un-par-un, repartir",
            opposite="poser|aller simultane|en-pile, poser tous, empiler",
        ),
        Is("", opposite="poser|empiler >> en > shadow"),
        Must("", opposite="poser|faire|jouer shadow"),
        Can("", opposite="poser plusieurs, poser pion=2, poser pion=3"),
        facts=_opponent_done,
        context="pion|tous|simultane|en-pile|shadow|poser|case|dernier|main|jaune|rouge|placement|continuer|tour|meme-coup|a-la-place,",
    ),
    reading(
        "poser-un-par-un",
        Can(
            "garder, faire|donner|poser|separer pile=2, faire|donner|poser|separer pile=3, poser case=2,"
            "separer|repartir shadow"
        ),
        facts=_splitting,
        context="pion|shadow|poser|main|apres|jaune|rouge|different|placement,",
    ),
    reading(
        "hauteur-de-la-shadowpiece",
        HowMany("shadow compter|poser|empiler|donner?, empiler, poser, pile poser|compter?", unit="pion"),
        facts=_shadow_height,
        context="pion|shadow|hauteur|simultane|en-pile|jaune|rouge|poser|tous|placement|case|pile|dernier,",
    ),
    reading(
        "pions-en-main",
        HowMany("combien poser?", unit="pion"),
        unless="debut|commencer|chaque|joueur",
        facts=_left_in_hand,
        context="main|pion|jaune|rouge,",
    ),
    reading(
        "pions-par-pose", HowMany("poser", unit="pion"), facts=_while_both_enter, context="pion|main|placement|tour,"
    ),
    reading(
        "pions-par-pose",
        HowMany("poser", unit="pion"),
        about="par > tour|coup, chaque > tour|coup|fois, simultane & debut|placement",
        context="pion|debut|placement|maximum,",
    ),
    reading(
        "shadowpiece-pour-les-deux",
        Can("shadow jaune|rouge poser|jouer|recevoir|revenir?"),
        about="aussi, alors-que > il >> commencer|premier",
        unless="case|pion|pile",
        facts=whatever("hand"),
        context="jaune|rouge|avant|finir|poser|premier|jouer,",
    ),
    reading(
        "shadowpiece-ordinaire",
        Is("deplacer|capturer|jouer comme pile & shadow, shadow etre pile", opposite="shadow pouvoir-special poser?"),
        context="n-importe|autre|tour|apres|en-jeu|fois|deplacer|capturer|pouvoir-special, poser:-question,"
        "quand > poser,",
    ),
    reading(
        "piece-attaquee",
        Is("attaquer:passif, attaquer:cite, compter|considerer attaquer, attaquer:-passe etre"),
        facts={"voisine": "contact|voisine", "case-derriere": landing},
        context=MEN + "compter|considerer|placement, derriere occupe & !saut|prise,",
    ),
    reading(
        "parer-une-attaque",
        Must("parer, poser|occupe|bloque >> pour > parer"),
        facts=whatever(*TURN),
        unless="avoir > prise|saut",
        context=MEN + "attaquer|placement|poser|main|derriere,",
    ),
    reading(
        "poser-en-prise-pour-les-deux",
        Is("compter|appliquer interdit poser en-prise"),
        about="aussi > pour|a > jaune|rouge",
        context="~jaune|rouge, pion,",
    ),
]
