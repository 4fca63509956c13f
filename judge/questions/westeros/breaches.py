"""Buying a Brèche back, and how a game ends."""

from typing import Any

from judge.questions.westeros import table
from judge.questions.westeros.reading import Reading, known, summed, terms
from judge.questions.westeros.table import ACT, PLAYERS, ROUND
from judge.reader import UNSAID, Can, HowMany, Is, Parse, What


def _spent(parse: Parse) -> dict[str, Any]:
    knelt = []
    for verb in terms(parse, "incliner"):
        before, after = verb.next(-1), verb.next(1, "un", "de", "mon", "son", "aussi")
        counted = next(
            (
                term
                for term in (before, after)
                if term and term.count is not None and term.concept in ("perso", "nombre")
            ),
            after,
        )
        if (
            counted
            and counted.count is not None
            and (counted.concept == "perso" or "en" in (verb.beside(-1), verb.beside(-1, "avoir")))
        ):
            knelt.append(counted.count)
            parse.use(verb, counted)
    facts = known(joueurs=table.players(parse), recrutement=table.in_marshalling(parse))
    return facts | known(hiver=summed(parse, "hiver#"), inclines=sum(knelt) or UNSAID)


def _paid(parse: Parse) -> dict[str, Any]:
    gold = summed(parse, "or#")
    facts = _spent(parse)
    if gold is UNSAID and facts.keys() & {"hiver", "inclines"} and not parse.find("or"):
        gold = 0
    return facts | known(**{"or": gold}, pouvoirs=summed(parse, "pouvoirs#"))


def _price(parse: Parse) -> dict[str, Any]:
    parse.take("!reduction")
    return _spent(parse)


def _heart_wins(parse: Parse) -> dict[str, Any]:
    found = terms(parse, "breche#:-article, breche^, breche=1")
    parse.use(*found)
    counts = {None if "inconnu" in term.flags else term.rank or term.count or 0 for term in found}
    if len(counts) > 1 or any(term.clause.has("recevoir", "gagner", "donner") and not term.rank for term in found):
        parse.refuse()
    at_time = bool(parse.take("temps"))
    if at_time:
        parse.take("!finir:-question")
        if any(term.clause.has("apres", "finir") and not term.clause.has("temps", "ronde") for term in found):
            parse.refuse()  # The 2 Brèches of the time limit may be counted already.
    return known(breches=next(iter(counts), UNSAID), limite_de_temps=at_time)


def _at_time(parse: Parse) -> dict[str, Any]:
    return {name: value for name, value in _heart_wins(parse).items() if name == "breches"}


def _others_concede(parse: Parse) -> Any:
    refusals = parse.take("refuser|continuer:-moi, !conceder:lui, !adversaire, conceder > seul, pas:lui")
    together = parse.take("conceder:nous|chacun, conceder tous-deux|tous|tout-le-monde, conceder:lui aussi")
    if refusals:
        parse.take("rang, nombre")
    return False if refusals else True if together else UNSAID


def _score(parse: Parse) -> dict[str, Any]:
    if parse.find("pouvoirs|hiver*:lui|coeur") and parse.find("pouvoirs|hiver*:moi, gagner|victoire:moi"):
        parse.refuse()
    return known(pouvoirs=summed(parse, "pouvoirs#"), hiver=summed(parse, "hiver#"), victime=parse.flag("victime"))


_PAYING = (
    "payer|poser|retirer|reveler|donner|aider|ajouter|jouer|utiliser|breche|tous-deux|maison|perso|redresser|debout"
)
_TABLE = ACT + ROUND + "breche=1, retirer|or|cout|tous|tous-deux|tout-le-monde, "
_AT_TIME = "finir|arriver|fin|avant|passer|jouer|recevoir|donner|ronde"

READINGS = [
    Reading(
        "prix-d-une-breche",
        HowMany(
            "cout|or:question payer|poser|rester|retirer|couter|manquer?, combien couter|payer|retirer", unit="or|cout"
        ),
        about="breche",
        unless="breche#:-article:pluriel, or#:-question, hiver:question",
        facts=_price,
        story=_PAYING,
        context=_TABLE + "payer|poser",
    ),
    Reading(
        "retirer-une-breche",
        Is("retirer|payer|rater breche, suffire & breche, peut & breche"),
        What("breche & or#"),
        about="or|hiver|perso#",
        unless="breche#:-article:pluriel, attaquer, prise, echapper",
        facts=_paid,
        story=_PAYING + "|passer",
        context=_TABLE + "incliner|suffire",
    ),
    Reading(
        "victoire-du-coeur",
        Is(
            "gagner|battre:coeur:-gain, perdre:nous|chacun|moi:-gain, victoire:coeur, defaite:-coeur",
            opposite="echapper defaite, survivre",
        ),
        What("temps & breche#, breche=5, breche^5"),
        about="breche*, temps",
        unless="attaquer, hegemonie, defi, campagne:question, acte* & partie#:-article",
        facts=_heart_wins,
        story=_AT_TIME + ", pouvoirs*",
        context=ACT + ROUND + PLAYERS + "breche|tous|tout-le-monde|tous-deux",
    ),
    Reading(
        "victoire-du-coeur",
        Is("finir partie, partie:sujet finir"),
        about="breche*",
        unless="temps, attaquer, hegemonie",
        facts=_heart_wins,
        story="recevoir",
        context=ACT + ROUND + PLAYERS,
    ),
    Reading(
        "limite-de-temps",
        HowMany("combien finir|compter|arriver|monter|passer?, breche*:question finir|compter?", unit="breche"),
        about="temps & breche#:-question",
        facts=_at_time,
        story=_AT_TIME,
        context=ACT + ROUND + PLAYERS + "fin|apres",
    ),
    Reading(
        "conceder",
        Can("conceder"),
        facts={"adversaires-concedent": _others_concede, "joueurs": table.players},
        story="perdre|passer|donner",
        context=ACT + ROUND + "breche*, pouvoirs*, donner|victoire|tous-deux|simultane|conceder",
    ),
    Reading(
        "victoire-du-coeur",
        What("conceder:nous|chacun, conceder tous-deux|tous|tout-le-monde, joueur=2 >> conceder"),
        unless="refuser, continuer",
        defaults={"concession": "tous"},
        context=ACT + ROUND + "duel, tous-deux|simultane",
    ),
    Reading(
        "victoire-d-un-joueur",
        Is(
            "gagner:-coeur:-gain, victoire:-coeur donner|recevoir?, suffire & gagner|victoire, arrondir victoire|gagner"
        ),
        about="pouvoirs#",
        unless="coeur, defi, temps, hegemonie, campagne:question, gagner:gain",
        facts=_score,
        context=ACT + ROUND + PLAYERS + "~titre|gardien, hiver|maison|perso|donner|suffire|bonus, nombre=1:signe",
    ),
]
