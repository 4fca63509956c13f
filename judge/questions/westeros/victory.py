"""How a game ends."""

from typing import Any

from judge.engine import Verdict
from judge.questions.shared import is_positive, terms
from judge.questions.westeros import table
from judge.questions.westeros.reading import Reading, known, summed
from judge.questions.westeros.table import ACT, GENERAL, PLAYERS, ROUND, SETTING
from judge.reader import UNSAID, Can, HowMany, Is, Parse, What

_TOGETHER = (
    "conceder:nous|chacun simultane?, conceder tous-deux|tous|tout-le-monde, conceder:lui aussi,"
    "conceder & adversaire & et > moi"
)
_AT_TIME = "finir|arriver|fin|avant|passer|jouer|recevoir|donner|ronde"


def _heart_wins(parse: Parse) -> dict[str, Any]:
    if parse.take("!recevoir|gagner > breche"):
        return {"breches": 0, "limite-de-temps": bool(parse.take("temps"))}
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
    refusals += parse.take("conceder >> donner victoire")
    together = parse.take(_TOGETHER)
    if refusals:
        parse.take("rang^, nombre*, dernier, joueur*:-effectif")
    return False if refusals else True if together else UNSAID


def _score(parse: Parse) -> dict[str, Any]:
    if parse.find("pouvoirs|hiver*:lui|coeur") and parse.find("pouvoirs|hiver*:moi, gagner|victoire:moi"):
        parse.refuse()
    return known(pouvoirs=summed(parse, "pouvoirs#"), hiver=summed(parse, "hiver#"), victime=parse.flag("victime"))


def _if_the_heart_wins(verdict: Verdict) -> bool | None:
    """Otherwise the campaign does not say who wins."""
    return False if verdict.answer else None


def _no_marker(parse: Parse) -> Any:
    """With some already, "combien m'en faut-il ?" may mean in all or more."""
    held = summed(parse, "hiver#:-question")
    return parse.refuse() if held and held is not UNSAID and not parse.take("manquer|encore|supplementaire") else held


def _concession(parse: Parse) -> dict[str, Any]:
    """ "À trois, on est deux à vouloir concéder" gives two numbers of players."""
    sizes = terms(parse, "joueur#:effectif")
    parse.use(*sizes)
    size = max((term.count or 0 for term in sizes), default=table.players(parse) if not sizes else 0)
    return known(adversaires_concedent=_others_concede(parse), joueurs=size)


READINGS = [
    Reading(
        "victoire-du-coeur",
        Is(
            "gagner|battre:coeur:-gain, perdre:nous|chacun|moi:-gain, victoire:coeur, defaite:-coeur",
            opposite="echapper defaite, survivre",
        ),
        Is("gagner:moi partie?", answer=_if_the_heart_wins),
        What("temps & breche#, breche=5, breche^5"),
        about="breche*, temps",
        unless="attaquer, hegemonie, defi, campagne:question, acte* & partie#:-article",
        facts=_heart_wins,
        story=_AT_TIME + ", pouvoirs*, pouvoirs# > nombre*, nombre*:moi, personne, !gagner, bonus",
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
        "victoire-du-coeur",
        What(_TOGETHER + ", joueur=2 >> conceder"),
        Is("gagner:coeur & conceder, gagner:lui & coeur & conceder"),
        about=_TOGETHER,
        unless="refuser, continuer",
        defaults={"concession": "tous"},
        context=ACT + ROUND + "duel, joueur=2, tous-deux|simultane, breche*",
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
        Can("conceder, peut & conceder, finir partie & vouloir conceder"),
        facts=_concession,
        story="perdre|passer|donner",
        context=ACT + ROUND + "breche*, pouvoirs*, donner|victoire|tous-deux|simultane|conceder, nombre*:-question",
    ),
    Reading(
        "victoire-d-un-joueur",
        Is(
            "gagner:-coeur:-gain, victoire:-coeur donner|recevoir?, suffire & gagner|victoire, arrondir victoire|gagner"
        ),
        about="pouvoirs#",
        unless="coeur:question, attaquer, breche=5, defi, temps, hegemonie, campagne:question, gagner:gain",
        facts=_score,
        context=ACT + ROUND + PLAYERS + "breche=0, breche=1, breche=2, breche=3, breche=4,~titre|gardien,"
        "hiver|maison|perso|donner|suffire|bonus, nombre=1:signe, plus",
    ),
    Reading(
        "hiver-pour-gagner",
        HowMany("hiver:question manquer? & gagner", unit="hiver"),
        about="pouvoirs#:-question",
        unless="coeur, defi, victime, gardien",
        facts={"pouvoirs": lambda parse: summed(parse, "pouvoirs#:-question"), "hiver": _no_marker},
        context=SETTING + "minimum, autre !pouvoirs, !revenir|recevoir|gagner pouvoirs",
    ),
    Reading(
        "breches-pour-gagner",
        HowMany("breche:question doit? & gagner|perdre", unit="breche"),
        about="doit:question",
        unless="temps, breche#:-question, percee*, partie#",
        context=GENERAL + "minimum",
    ),
    Reading(
        "breches-du-temps",
        HowMany("breche:question recevoir|gagner:gain", unit="breche"),
        about="temps",
        unless="breche#:-question",
        story=_AT_TIME,
        context=GENERAL + "supplementaire",
    ),
    Reading(
        "breches-du-temps",
        Is("recevoir|gagner breche=2", answer=is_positive),
        about="temps",
        context=GENERAL + "creature*, vide",
    ),
    Reading(
        "breches-pour-gagner-au-temps",
        HowMany("breche:question gagner", unit="breche"),
        about="temps & deja|minimum|doit",
        unless="breche#:-question",
        context=GENERAL + "poser|minimum",
    ),
    Reading(
        "breches-d-une-concession",
        Is("breche:question recevoir|gagner|ajouter|donner"),
        HowMany("breche:question recevoir|gagner|ajouter|donner", answer=lambda _: 0),
        about="conceder",
        context=GENERAL + "conceder|simultane, breche*:-question",
    ),
    Reading(
        "breches-entre-parties",
        Is("garder|rester breche* partie?, garder:vers-cela partie & breche*"),
        about="prochain|nouveau partie",
        story="finir, partie^",
        context=GENERAL,
    ),
    Reading(
        "pouvoirs-pour-gagner",
        HowMany("pouvoirs:question gagner", unit="pouvoirs"),
        about="doit:question",
        unless="coeur, hiver*, pouvoirs#:-question",
        context=SETTING + "minimum",
    ),
]
