"""When the planar die may be rolled."""

from typing import Any

from judge.questions.magic.moment import MOMENT, STEPS
from judge.questions.magic.table import players
from judge.questions.planechase.context import (
    ABILITY,
    DIE,
    MAIN_PHASES,
    MANA,
    PLANE_CHANGE,
    RESULTS,
    ROLL,
    SOURCES,
    TALK,
    THIS_TURN,
)
from judge.questions.planechase.rolls import die, is_caused
from judge.questions.planechase.table import any_table
from judge.reader import Can, Is, Must, Parse, Reading

_ANY_ROLL = TALK + DIE + THIS_TURN
_LIKING = "plaire|rentrer|aimer|rester|garder,"


def _moment(parse: Parse) -> dict[str, Any]:
    players(parse)
    if any(is_caused(match.head) for match in parse.find(ROLL)) or parse.find("lancer:cite > de-planaire & resoudre"):
        parse.take(f"{SOURCES}|demander|offrir|resoudre, ~tour|{STEPS}")
        return {"par-effet": True}
    if not parse.find("mana#, terrain#:-article, symboles") or not parse.find(f"{ROLL}|fois#, {ROLL}|rang^"):
        parse.take(f"{ROLL}|fois*:-question, {ROLL}|fois|rang^, mana*, payer > nombre|symboles*")
    facts = parse.read(MOMENT)
    if "pile-vide" not in facts and parse.take("tous > resoudre:passif"):
        facts["pile-vide"] = True
    if not facts and not parse.find("maintenant|moment, lancer de-nouveau & chaos|symbole"):
        parse.refuse()
    return facts


READINGS = [
    Reading(
        "planechase/lancer-le-de",
        Can("lancer:-nom"),
        Can(f"{ROLL}:nom, jet, de-planaire"),
        Can("mettre|utiliser|payer|tenter|inclure >> de-planaire|lancer|jet"),
        unless="!mana, tour-suivant, lancer:question > ephemere|sort|creature|rituel|artefact|enchantement,"
        "lancer|jet:nom:question & lancer:-nom:question/chose, actif & conceder|perdre|mourir|eliminer",
        facts=(die, _moment),
        context=_ANY_ROLL
        + RESULTS
        + MANA
        + PLANE_CHANGE
        + f"{ABILITY}|sort|ephemere|rituel|creature|contresort|artefact|enchantement|phenomene|payer|gratuit|cibler,"
        "jouer|utiliser|piocher|phase|temps|attendre|dessus, combat finir, avant > partir|piocher|quitter, partir,"
        "avant|apres > combat|attaquer, chaos >> resoudre:passe, venir-de finir resoudre, avant > blessure,"
        "je > venir-de > jouer > terrain, quitter > plan, tous > terrain engager, bloquer:passe, !lancer:passe,"
        "!de-planaire,",
    ),
    Reading(
        "planechase/de-comme-un-rituel",
        Is("comme-un-rituel lancer|jouer?", opposite="comme-un-ephemere|n-importe-quand lancer|jouer?"),
        Is("meme >> moment & rituel & lancer? & jouer?", opposite="meme >> moment & ephemere & lancer? & jouer?"),
        Is("lancer >> meme >> moment & rituel"),
        Must("attendre & pile vide"),
        Must("vide pile"),
        Is("lancer >> seulement >> principale"),
        Must("principale lancer?"),
        unless="tour|principale@lui:possede & je",
        facts=die,
        context=_ANY_ROLL + "jouer,",
    ),
    Reading(
        "planechase/lancer-obligatoire",
        Must("lancer"),
        Must("jet|de-planaire"),
        Can("", opposite="finir|passer tour & !lancer|de-planaire"),
        Can("", opposite="sauter lancer|jet|de-planaire"),
        unless=f"{SOURCES}, de-nouveau",
        facts=die,
        context=_ANY_ROLL + _LIKING + "au-moins|gratuit|principale|tous, fois=1, !vouloir, partie^1",
    ),
    Reading(
        "planechase/plusieurs-lancers",
        Can("lancer >> plusieurs|autant|libre|volontaire"),
        Can(f"plusieurs|autant > {ROLL}"),
        Can(f"lancer >> fois=2, lancer >> fois=3, {ROLL}=2, {ROLL}=3", opposite="lancer >> seulement >> fois=1"),
        Is("", opposite=f"maximum|limite|limiter|plafond|restriction {ROLL}|fois"),
        Can("", opposite=f"{ROLL}=1:-article, lancer fois=1:-article, seulement > {ROLL}=1"),
        unless=f"mana#, {SOURCES}, tour|principale@lui:possede & je, fois=2 & de-nouveau & deja",
        facts=die,
        context=_ANY_ROLL + "fois|payer|mana|libre|principale|nombre-de|suffire|de-quoi, tous > mana,",
    ),
    Reading(
        "planechase/de-sans-joueur-actif",
        Can("lancer"),
        about="actif conceder|perdre|mourir|eliminer|quitter",
        unless="mon > tour, tour-suivant",
        facts=(die, any_table),
        context=_ANY_ROLL
        + MAIN_PHASES
        + "jouer > apres, qui > rester, heriter|recuperer|prendre|voler|controler|controleur|devenir|fin|avant,",
    ),
    Reading(
        "planechase/de-et-lancers-de-des",
        Is("declencher|compter|marcher"),
        about="lancer:cite, de-quelconque",
        unless="~chaos|face-vide|symbole, nombre#",
        facts=die,
        context=TALK
        + DIE
        + "creature|artefact|enchantement|permanent|capacite|trigger|fois|declencher|de-quelconque, un:cite,"
        "plusieurs:cite,",
    ),
    Reading("planechase/de-action-speciale", Is("action-speciale compter|considerer?"), facts=die, context=_ANY_ROLL),
    Reading(
        "planechase/de-sans-nombre",
        Is("declencher|compter|marcher|recompenser"),
        about="nombre# > ou > plus|moins, de-planaire# > ou > plus|moins",
        facts=die,
        context=TALK + DIE + f"{SOURCES}|declencher|obtenir|recompenser|de-quelconque, quoi:-question,",
    ),
]
