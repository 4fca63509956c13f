"""What rolling the planar die costs."""

from typing import Any

from judge.questions.magic.context import COLOURS
from judge.questions.magic.table import players
from judge.questions.planechase.context import (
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
from judge.questions.planechase.rolls import Rolls, amount, die, is_caused
from judge.questions.shared import contrary
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, Reading, Term, What

_PAY = "couter|payer|engager|valoir|revenir|demander|reclamer|mettre|prevoir|tarif"
_COST = "couter|tarif"
_RAISE = "monter|compter|ajouter|changer|affecter|consommer|utiliser"
_RESET = "effacer|revenir|tomber|repartir|recommencer|devenir|baisser"
_AGAIN = "prochain|supplementaire|nouveau, apres > lancer|jet|gratuit, apres > avoir,"
_ROLLING = (
    TALK
    + DIE
    + THIS_TURN
    + MAIN_PHASES
    + RESULTS
    + _AGAIN
    + "entretien:-question, !lancer volontaire, troll-a-deux-tetes|continuer|insister, avant|apres > attaquer,"
    "combat finir, moi > jouer, tour=1, autre > plan, rang|jet^ faire transplaner,"
)
_PAYING = _ROLLING + PLANE_CHANGE + MANA + f"{_PAY}|utiliser|generique|prendre|quelque-chose, claquer|mourir gratuit,"
_WITH_THE_FREE_ONE = "compris gratuit,"


def _rolls(parse: Parse) -> dict[str, Any]:
    players(parse)
    return Rolls(parse).facts()


def _amounts(parse: Parse) -> list[Term]:
    """Those that no roll or table has accounted for."""
    terms = [match.head for match in parse.find("nombre|mana|terrain|symboles")]
    counted = {match.counted for match in parse.numbers("nombre|mana|terrain#@soi|autre")}
    return [term for term in terms if amount(term) is not None and (term in counted or term.concept == "symboles")]


def _claimed_cost(parse: Parse) -> dict[str, Any]:
    """« Il coûte bien {2} ? », « il est gratuit ? », « je dois payer ? »."""
    claims = [term for term in _amounts(parse) if "question" in term.flags or term.beside(-1) in ("reclamer", "payer")]
    claims = [term for term in claims if term.concept != "symboles" or term not in parse.used - {parse.head}]
    is_free = parse.find("~gratuit:question")
    if len(claims) + bool(is_free) > 1 or parse.find("peut:question"):
        parse.refuse()
    if claims:
        parse.use(*claims)
        parse.answer_with(lambda verdict: verdict.answer == amount(claims[0]))
    elif is_free and parse.head.concept == "gratuit":
        parse.answer_with(lambda verdict: verdict.answer == 0)
    elif not is_free and parse.head.concept in ("payer", "payant", "couter") and parse.head.beside(-1) != "le":
        parse.answer_with(lambda verdict: verdict.answer != 0)
    else:
        parse.refuse()
    return {}


def _mana(parse: Parse) -> Any:
    found = [term for term in _amounts(parse) if term not in parse.used]
    parse.use(
        *(term for term in found if term.beside(1) in ("rang", "chaque"))
    )  # « Un troisième », « un mana chacun ».
    found = [term for term in found if term not in parse.used]
    if len(found) > 1:
        parse.refuse()
    none = parse.take("!mana")
    parse.use(*found)
    return amount(found[0]) if found else 0 if none else UNSAID


def _budget(parse: Parse) -> dict[str, Any]:
    facts = {**_rolls(parse), **parse.read({"mana": _mana})}
    if "mana" not in facts or (parse.head.concept == "lancer" and "lancers" not in facts):
        parse.refuse()
    return facts


def _one_roll(parse: Parse) -> dict[str, Any]:
    facts = _budget(parse)
    return facts if facts.pop("nouveaux-lancers", 1) == 1 else parse.refuse()


def _several_rolls(parse: Parse) -> dict[str, Any]:
    facts = _budget(parse)
    mana = facts.pop("mana")
    parse.answer_with(lambda verdict: verdict.answer <= mana)
    return facts if facts.get("nouveaux-lancers", 1) > 1 else parse.refuse()


def _all_the_mana(parse: Parse) -> dict[str, Any]:
    facts = _one_roll(parse)
    is_under_way = parse.find("de-nouveau|encore|deja|supplementaire|plusieurs, lancer:passe")
    return facts if is_under_way else {"lancers": 0, **facts}


def _caused(parse: Parse) -> dict[str, Any]:
    return {} if any(is_caused(match.head) for match in parse.find(ROLL)) else parse.refuse()


def _doubles(parse: Parse) -> dict[str, Any]:
    return {} if parse.head.word.startswith("doubl") else parse.refuse()


_ENOUGH = (Is("suffire|de-quoi ~lancer|payer?"), Can("lancer|payer"), Can("peut > jet|lancer:nom"))
_TO_ZERO = f"{_RESET}|gratuit|{_COST}|compteur|marqueur|debut, nombre=0, {ROLL}|rang^1,"

READINGS = [
    Reading(
        "planechase/cout-du-de",
        HowMany(f"combien {_PAY}:-nom? lancer:-nom?", unit="mana|terrain"),
        HowMany(f"{_COST}|mana lancer:-nom?"),
        HowMany(f"quel > {_PAY}"),
        unless="combien > de > lancer|jet:nom, combien > de > lancer:pluriel, peut:question",
        facts=(die, _rolls),
        context=_PAYING + _WITH_THE_FREE_ONE + ", tous > normal",
    ),
    Reading(
        "planechase/cout-du-de",
        Is("gratuit lancer|devenir|rester|revenir?"),
        Is("payer|couter|payant|valoir|reclamer|revenir lancer:-nom?"),
        Is("nombre|mana|symboles"),
        unless="gratuit & plusieurs|tous|chaque:question, lancer|jet:pluriel & gratuit:question",
        facts=(die, _rolls, _claimed_cost),
        context=_PAYING,
    ),
    Reading("planechase/payer-le-de", *_ENOUGH, facts=(die, _one_roll), context=_PAYING + _WITH_THE_FREE_ONE),
    Reading("planechase/cout-du-de", *_ENOUGH, facts=(die, _several_rolls), context=_PAYING + _WITH_THE_FREE_ONE),
    Reading(
        "planechase/lancers-possibles",
        HowMany(f"combien > de > fois|{ROLL} lancer|payer|offrir?"),
        facts=(die, _all_the_mana),
        context=_PAYING + _WITH_THE_FREE_ONE + "maximum|jusqu-a,",
    ),
    Reading(
        "planechase/lancer-par-effet-et-cout",
        Is(f"{_RAISE} {_COST}|gratuit?"),
        facts=(die, _caused),
        context=_ROLLING + f"{SOURCES}|offrir|provoquer|demander|{_COST}|calculer|determiner,",
    ),
    Reading(
        "planechase/lancer-sans-resultat-et-cout",
        Is("monter|compter|ajouter"),
        about=f"face-vide|echouer & {_COST}, face-vide & compter, chaos & {_COST}",
        unless=SOURCES,
        context=_ROLLING + "gratuit|calculer,",
    ),
    Reading(
        "planechase/cout-croissant",
        Is(f"monter {_COST}?", opposite=f"meme|fixe {_COST}|rester"),
        about=f"chaque > {ROLL}|fois, tous > {ROLL}, {_COST} >> de-planaire",
        unless=f"{SOURCES}, tour-suivant, chaque > tour",
        facts=die,
        context=TALK + DIE + THIS_TURN + f"{_COST}|prochain|rester|mana, monter > nombre|mana=1,",
    ),
    Reading(
        "planechase/cout-apres-transplanement",
        Is(f"effacer {_COST}?"),
        Is(f"{_RESET} gratuit"),
        Can("peut de-nouveau >> gratuit, de-nouveau > peut >> gratuit"),
        What(f"{_COST} devenir|arriver?"),
        about="transplaner, nouveau > plan, changer plan|phase, seconde-principale, apres > combat",
        unless="tour-suivant, nouveau|chaque > tour",
        facts=die,
        context=_ROLLING + PLANE_CHANGE + _TO_ZERO,
    ),
    Reading(
        "planechase/cout-au-nouveau-tour",
        Is(f"effacer {_COST}?", opposite=f"rester|garder|cumuler|continuer {_COST}"),
        What(f"{_COST} devenir|arriver?"),
        about="tour-suivant, nouveau|chaque > tour, tour > revenir|supplementaire, fin > tour",
        facts=die,
        context=_ROLLING + _TO_ZERO + f"{ROLL}|fois*, commencer|tour-precedent, passer > main|tour,",
    ),
    Reading(
        "planechase/mana-du-de",
        Can("payer|utiliser|lancer|marcher|rentrer >> incolore|n-importe|generique"),
        Must("", opposite="couleur|colore payer?"),
        Can("rentrer|marcher|utiliser payer? & mana blanc|bleu|noir|rouge|vert|incolore"),
        Can("payer >> mana blanc|bleu|noir|rouge|vert|incolore"),
        about="mana|couleur",
        unless="!mana",
        facts=die,
        context=TALK + DIE + COLOURS + f"{_PAY}|couleur|special|type|foret|ile|plaine|marais|montagne,",
    ),
    Reading(
        "planechase/cout-en-equipe",
        Is(f"{_RAISE} equipier", opposite="lancer chaque"),
        Is("equipier >> lancer", answer=contrary),
        about="troll-a-deux-tetes",
        facts=die,
        context=TALK + DIE + THIS_TURN + f"{_COST}|equipe|prochain|tous-les-deux, equipier=2, equipier,",
    ),
    Reading(
        "planechase/gratuit-reporte",
        Is("gratuit & nombre|lancer|jet=2"),
        Is("garder|rediriger|cumuler|rattraper|recuperer|stocker gratuit|lancer|jet"),
        about="tour-precedent & !lancer|utiliser, tour-suivant & !lancer|utiliser",
        unless="couter|combien",
        facts=die,
        context=TALK + DIE + THIS_TURN + "gratuit, !lancer|utiliser,",
    ),
    Reading(
        "planechase/cout-double",
        Is(f"cumuler {_COST}"),
        about="chaque > fois|lancer|jet",
        facts=(die, _doubles),
        context=TALK + DIE + THIS_TURN + "nombre*,",
    ),
    Reading(
        "planechase/payer-avant-le-de",
        Is("payer >> avant >> lancer|jet|resultat-du-de", opposite="payer >> apres"),
        Can("", opposite="regarder|lancer & payer >> apres"),
        unless="combien",
        facts=die,
        context=TALK + DIE + f"d-abord|quoi|regarder|{_COST}|mana, {ROLL}^,",
    ),
]
