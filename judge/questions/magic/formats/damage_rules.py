"""How commander damage is counted, whatever the numbers."""

from judge.questions.magic.formats.common import ABILITIES, TALK
from judge.questions.magic.formats.damage import BLOWS, RECASTING
from judge.questions.magic.table import seated
from judge.questions.shared import Facts
from judge.reader import HowMany, Is, Must, Parse, Reading, What

_TALLY = "blessure* commandant|commander, regle-des-21, compte|compter|marqueur|total & commandant"
_AMOUNTS = BLOWS + "blessure|nombre*, marqueur|compte|regle-des-21,"
_FALLING = "baisser|reduire|effacer|annuler|enlever|disparaitre|repartir"
_STAYING = "rester|garder|compter|continuer"
_DEFEAT = "perdre|mourir|eliminer|tuer|sortir"


def _same_count(parse: Parse) -> Facts:
    """Every number must be that of the blows already taken."""
    seated(parse)
    counts = {match.number for match in parse.find("blessure|nombre#")}
    is_a_tally = parse.take(_TALLY) or (counts and parse.find("commandant & combat"))
    asked = parse.head.clause
    if (
        not is_a_tally
        or len(counts) > 1
        or not asked.has("blessure", "nombre", "compte", "compter", "marqueur", "total")
    ):
        parse.refuse()
    return {}


READINGS = [
    Reading(
        "magic/seuil-de-blessures-de-commandant",
        HowMany(f"blessure* commandant|commander {_DEFEAT}, {_DEFEAT} blessure* commandant", unit="blessure"),
        unless="brawl, tuer|eliminer/commandant, blessure|nombre#:-question, encore|manquer",
        facts=seated,
        context=TALK + "commander|multijoueur|combat|meme|minimum|infliger|prendre|subir|recevoir|mettre|joueur",
    ),
    Reading(
        "magic/blessures-de-commandant-et-gain-de-vie",
        Is(f"{_FALLING} gagner|soigner?, gagner|soigner {_FALLING}", opposite=_STAYING),
        about="gagner > pv*, soigner, lien-de-vie",
        unless=f"{_FALLING} > pv*, brawl",
        facts=(seated, lambda parse: {} if parse.take(_TALLY) else parse.refuse()),
        context=_AMOUNTS,
    ),
    Reading(
        "magic/blessures-de-commandant-remises-a-zero",
        Is(_FALLING.replace("|repartir", ""), opposite="rester|garder|compter encore?"),
        What("quoi devenir blessure*"),
        about="mourir|tuer|detruire|exiler|blink|blinker|renvoyer|zone-de-commandement|fin, lancer > de-nouveau,"
        "pendant > tour*",
        unless="brawl|taxe|capacite|trigger",
        facts=_same_count,
        context=_AMOUNTS + RECASTING + "rien",
    ),
    Reading(
        "magic/blessures-de-commandant-et-points-de-vie",
        Is("baisser|enlever|perdre >> pv"),
        about="blessure > de > commandant|commander",
        context=TALK + "commander|combat",
    ),
    Reading(
        "magic/blessures-de-commandant-en-un-tour",
        Must(
            "infliger|prendre|subir|mettre|recevoir? ce-tour|simultane,"
            "infliger|prendre|subir|mettre|recevoir tour|fois|attaquer|combat|coup=1"
        ),
        about="blessure|nombre=21 commandant?, regle-des-21",
        unless="brawl",
        context=TALK + "commander|commandant|combat|meme|blessure",
    ),
    Reading(
        "magic/blessures-de-commandant-hors-combat",
        Is(
            "compter >> blessure > commandant, compter blessure > de > commandant, compter >> blessure|nombre=21,"
            "compter regle-des-21"
        ),
        about=f"commandant & {ABILITIES}|hors-combat|pinger|se-battre",
        unless="combat|attaquer",
        context=_AMOUNTS + f"{ABILITIES}|hors-combat|pinger|se-battre|activer",
    ),
    Reading(
        "magic/blessures-de-deux-commandants",
        Is("cumuler, compter simultane"),
        about="commandant|partenaire=2 & blessure|combat*, commandant|partenaire=3 & blessure|combat*,"
        "blessure commandant different",
        unless="taxe, gagner, pv:question",
        facts=seated,
        context=_AMOUNTS + "pv*, partenaire",
    ),
    Reading(
        "magic/blesse-par-son-commandant",
        Is(f"{_DEFEAT}|compter"),
        about="propre > commandant & blessure*",
        unless="brawl, tuer/commandant",
        context=TALK + "commander|commandant|combat|voler|controler|infliger|attaquer|prendre|subir, blessure=21",
    ),
]
