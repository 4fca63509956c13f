"""The Gardien du Nord and the Victimes du Nord."""

from typing import Any

from judge.questions.shared import terms
from judge.questions.westeros import table
from judge.questions.westeros.reading import Reading, known, stated, summed
from judge.questions.westeros.table import ACT, GENERAL, PLAYERS, ROUND, SETTING
from judge.reader import UNSAID, Can, HowMany, Is, Parse, What

_HOUSES = "stark|lannister|baratheon|targaryen|greyjoy|martell"


def _same_house(parse: Parse) -> Any:
    named = {match.head.concept for match in parse.take(_HOUSES)}
    changed = parse.flag("changer maison, autre > maison", "meme > maison, garder > maison")
    if changed is not UNSAID:
        return not changed
    if len(named) > 1:
        return False
    return True if len(parse.find(_HOUSES)) > 1 or (named and parse.take("rester")) else UNSAID


def _returns(parse: Parse) -> dict[str, Any]:
    absent = parse.take("absent, rater|manquer tournoi, rater:passif, !jouer|participer|arriver|aller tournoi")
    absent += parse.take("!peut arriver|participer|jouer tournoi")
    same = _same_house(parse)
    return known(present=False if absent else True if same is not UNSAID else UNSAID, meme_maison=same)


def _record(parse: Parse) -> dict[str, Any]:
    losses = parse.take(
        "perdre:moi|nous >> coeur, gagner|battre:coeur:-gain, defaite >> coeur, conceder:nous, conceder simultane"
    )
    if parse.take("!coeur:jamais, !gagner:coeur:jamais") and not parse.find("victime:-question"):
        return {"defaites": 0}
    if parse.find("defi|attaquer|hegemonie") or not (losses or parse.find("perdre:moi partie*")):
        parse.refuse()
    if not losses:
        return parse.refuse() if parse.find("adversaire") else {}
    if not parse.find("rater|manquer") and parse.find("jouer:passe, jouer depuis"):
        parse.refuse()
    parse.take("partie*, rang^, nombre*, rater|manquer tournoi*")
    return known(defaites=1, meme_maison=_same_house(parse), par_concession=bool(parse.find("conceder")) or UNSAID)


def _candidate(parse: Parse) -> dict[str, Any]:
    ranking = parse.choice({"devant": "mieux:moi classement", "derriere": "mieux:lui classement"})
    mine, theirs = terms(parse, "rang:moi"), terms(parse, "rang:lui")
    if ranking is UNSAID and len(mine) == len(theirs) == 1 and mine[0].rank != theirs[0].rank:
        parse.use(*mine, *theirs)
        ranking = "devant" if (mine[0].rank or 0) < (theirs[0].rank or 0) else "derriere"
    if (tied := stated(parse, "hiver#:chacun")) is not UNSAID:
        return known(hiver=tied, hiver_du_rival=tied, classement=ranking) if parse.take("en-tete") else parse.refuse()
    rival = summed(parse, "hiver#:lui") if len(parse.find("adversaire")) < 2 else parse.refuse()
    return known(hiver=summed(parse, "hiver#:moi"), hiver_du_rival=rival, classement=ranking)


def _towards_oneself(parse: Parse) -> dict[str, Any]:
    away = parse.take("rediriger:question:vers-lui, rediriger:question > attaquer >> sur >> adversaire")
    used = parse.flag("rediriger|utiliser|arriver|recevoir:moi:-question titre?")
    return known(vers_lui=False if away else UNSAID, deja_redirige=used)


def _unawarded(parse: Parse) -> dict[str, Any]:
    """Other players finish ahead, level on markers and on ranking."""
    is_level = parse.take("!decerner titre?, personne decerner, !comparer classement?, egal classement")
    if not is_level or parse.find("comparer classement, mieux, changer|rater maison|tournoi, autre > maison"):
        parse.refuse()
    parse.take("adversaire|joueur=2, !decerner, !comparer")
    return {"decerne": False}


_LATER = (
    "jouer|revenir|passer|prochain|dernier|precedent|apres|finir|gagner|devenir|recevoir|arriver|maison|titre"
    "|gardien|viser|tous|decembre|janvier|fevrier|mars|printemps"
)

READINGS = [
    Reading(
        "rester-gardien",
        Is(
            "garder|rester titre|gardien|bonus, titre|gardien|bonus:question, encore:question",
            opposite="perdre titre|gardien|bonus",
        ),
        What(f"gardien & changer|rater|manquer|{_HOUSES}, gardien & ~arriver tournoi"),
        about="gardien",
        unless="~victime, hiver*, or*, devenir:question",
        facts=_returns,
        story=_LATER,
        context=ACT + "prochain|apres|gardien",
    ),
    Reading(
        "devenir-gardien",
        Is("gardien:question devenir|recevoir|gagner|finir|revenir?"),
        about="hiver#",
        unless="adversaire:question, ~victime",
        facts=_candidate,
        story="finir|fin|partie|gagner",
        context=ACT + "titre|prochain|nouveau|chaque|egal, joueur*:effectif",
    ),
    Reading(
        "rediriger-l-attaque",
        Can("rediriger|recommencer attaquer?, recevoir|arriver attaquer"),
        about="gardien",
        unless="prochain partie|tournoi|ronde, nouveau, autre partie, precedent",
        facts=_towards_oneself,
        story="attaquer|viser|en-tete|pouvoirs",
        context=SETTING + "attaquer|meme|titre|de-nouveau|a-la-place, fois*, tour > prochain, prochain > tour",
    ),
    Reading(
        "victime-du-nord",
        Is("victime:question devenir|rester|recevoir|payer|garder?"),
        unless="meme tournoi, ronde, hiver*, gardien",
        facts=_record,
        story=_LATER + "|perdre|defaite, breche*, partie*, !titre",
        context=ACT + PLAYERS + "prochain|tous-deux|tous",
    ),
    Reading(
        "racheter-le-titre-de-victime",
        Is(
            "retirer titre|victime, suffire & retirer|perdre titre|victime, payer|utiliser perdre|retirer titre|victime"
        ),
        What("payer|retirer hiver# & victime"),
        about="victime & hiver*",
        facts={
            "hiver": lambda parse: table.ordinal(parse, terms(parse, "hiver#:-article, hiver^")),
            "recrutement": table.in_marshalling,
        },
        story="gagner|recevoir|payer",
        context=ACT + ROUND + "payer > nombre=5,titre|victime|maison|perso|hiver|suffire|payer|prochain, partie^",
    ),
    Reading(
        "prix-du-titre-de-victime",
        HowMany("hiver:question payer|retirer|couter", unit="hiver"),
        about="victime",
        unless="hiver#:-question, breche",
        context="titre|retirer|perdre|plus|recrutement, !victime",
    ),
    Reading(
        "victime-et-maison",
        Is("garder|rester titre|victime, victime:question encore", "retirer|perdre|echapper titre|victime"),
        about=f"victime & changer|rater|{_HOUSES}, victime & autre > maison",
        unless="hiver*, gardien, jouer:passe",
        context=f"{_LATER}|changer|rater|suffire|autre|{_HOUSES}",
    ),
    Reading(
        "effets-de-la-victime",
        What("victime"),
        unless="hiver*, gardien, pouvoirs*, acte*, coeur",
        context="titre|prochain",
    ),
    Reading(
        "effets-du-gardien",
        What("gardien"),
        unless="hiver*, victime, pouvoirs*, acte*, coeur",
        context="titre|prochain|viser|devenir",
    ),
    Reading(
        "redirections-par-partie",
        HowMany("combien rediriger attaquer?", unit="fois"),
        about="gardien",
        unless="tournoi, tour, deja",
        context=GENERAL,
    ),
    Reading("gardien-et-victime", Can("gardien:question victime:question"), context="simultane|titre"),
    Reading("plusieurs-victimes", Can("plusieurs > victime"), context="meme|simultane"),
    Reading(
        "gardien-sortant",
        Is("garder|rester titre|gardien?, gardien:question encore", opposite="perdre titre?"),
        What("gardien"),
        about="gardien",
        unless="~victime, hiver#, je en-tete",
        facts=_unawarded,
        story=_LATER + "|hiver|classement|en-tete|reveler",
        context=ACT + "prochain|apres|gardien|meme|maison|revenir|revenant|arriver",
    ),
]
