"""The Cœur's claim, and its Créatures' FOR and keywords."""

from typing import Any

from judge.questions.westeros import horde, table
from judge.questions.westeros.reading import Reading, is_number, known, stated, terms
from judge.questions.westeros.sides import side
from judge.questions.westeros.table import ACT, NARRATION, PHASES, PLAYERS, ROUND, SETTING
from judge.reader import UNSAID, HowMany, Is, Parse

_MOMENT = {"acte": table.act, "complots": table.plots, "tour": table.turn, "phase": table.phase}
_STATES = "~incliner|redresser|debout|marquee, repousse*,"
_VERBS = "monter|compter|attaquer|defendre|opposition|poser|passer?"
_WHOLE = "coeur:question, total:question, creature:question:pluriel"


def _heart(parse: Parse) -> dict[str, Any]:
    if not (parse.find(_WHOLE) or parse.find("adverse:question")) or side(parse.head) in ("moi", "perso"):
        parse.refuse()
    return known(creatures=horde.creatures(parse))


def _one(parse: Parse) -> dict[str, Any]:
    """A Créature, or a character that has become one."""
    if parse.find("coeur:question:sujet, total:question, creature:pluriel"):
        parse.refuse()
    if not parse.find("rejoindre|devenir, passer|entrer|arriver|etre|aller >> dans > coeur") or parse.find("marcheur"):
        traits = horde.one_creature(parse)
        return {name: traits[name] for name in ("origine", "force", "tour-d-arrivee") if name in traits} | _fresh(parse)
    printed = stated(parse, "force#:-question:perso")
    if parse.take("revenant"):
        return known(origine="revenant", force=printed) | _fresh(parse)
    is_plain = parse.take("!revenant, !trait, sauvageon|garde") + parse.take("creature force=1:chacune")
    return known(origine="personnage-tue" if is_plain else UNSAID) | _fresh(parse)


def _fresh(parse: Parse) -> dict[str, Any]:
    now = table.turn(parse)
    return {"tour-d-arrivee": now} if is_number(now) and any(map(table.is_arrival, terms(parse, "ce-tour"))) else {}


def _base_only(parse: Parse) -> dict[str, Any]:
    """A FOR "de base" is the one that no plot and no Act raises."""
    if parse.find("force:base:question"):
        return {"complots": 0, "phase": "complot", "acte": 3 if parse.find("marcheur") else table.act(parse)}
    facts = parse.read(_MOMENT)
    return {"acte": 3} | facts if parse.find("marcheur") else facts


def _moment(parse: Parse) -> dict[str, Any]:
    return known(**_base_only(parse))


_STRENGTH = HowMany(f"force:question {_VERBS}, combien:coeur compter|attaquer|defendre?", unit="force")
_AUTRE = {"autre": lambda parse: bool(parse.take("marcheur"))}

READINGS = [
    Reading(
        "prise-du-coeur",
        HowMany("prise:-moi:-lui:-soutien monter|passer?, prise:lui:herite", unit="prise"),
        about="coeur|creature",
        facts={"complots": table.plots},
        story=NARRATION + "prise*:moi|lui, breche*, creature*, different",
        context=ACT + ROUND + PLAYERS + PHASES + "reveler|complot|creature|defi|attaquer|militaire",
    ),
    Reading(
        "force-du-coeur",
        _STRENGTH,
        unless="hegemonie, pile",
        facts=(_heart, _moment),
        story=NARRATION + "rien-d-autre",
        context=PLAYERS + PHASES + "percee*, creature|defi|mise-en-place|adverse|compris|tous|debut",
    ),
    Reading(
        "force-d-une-creature",
        _STRENGTH,
        about="coeur|creature|marcheur",
        unless="pile",
        facts=(_one, _moment),
        story=NARRATION + "tuer|mourir|rejoindre|entrer|ancien, ce-tour",
        context=PLAYERS + PHASES + _STATES + "percee*, creature|marcheur|defi|arriver|perso|meme",
    ),
    Reading(
        "force-d-un-revenant",
        HowMany("force:question compter|attaquer|defendre?, combien compter", unit="force"),
        about="mon|son > revenant",
        unless="coeur, creature, tuer, mourir",
        facts={
            "force": lambda parse: stated(parse, "force#:perso"),
            "phase": lambda parse: "defis" if parse.find("attaquer|defendre|defi") else table.phase(parse),
        },
        context=SETTING + "attaquer|defendre|defi|militaire|intrigue|phase-defi|redresser",
    ),
    Reading(
        "tueur-des-creatures",
        Is("tueur:question gagner|recevoir|garder?"),
        about="creature|marcheur",
        unless="perso, mourir, tuer, defenseur",
        facts={"complots": table.plots, **_AUTRE},
        story="attaquer|jouer|reveler|complot",
        context=ACT + ROUND + PLAYERS + PHASES + "creature|mise-en-place|tous|chaque|attaquer|meme|reveler",
    ),
    Reading(
        "creature-s-incline",
        Is("incliner:coeur:-epithete:-passif"),
        about="creature|marcheur",
        unless="repousse|marquee|effet|redressement",
        facts={
            "complots": table.plots,
            "role": {"defend": "defendre:coeur, defense", "attaque": "attaquer:coeur:siege, en-attaque:siege"},
            **_AUTRE,
        },
        context=ACT + ROUND + "creature|redresser|debout|attaquer|reveler|complot|defi|phase-defi",
    ),
]
