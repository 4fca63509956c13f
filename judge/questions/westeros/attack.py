"""Whether the Cœur attacks, and with which Créatures."""

from judge.questions.westeros import horde
from judge.questions.westeros.reading import Reading
from judge.questions.westeros.table import GENERAL, SETTING
from judge.reader import Can, HowMany, Is, What

_HORDE = {"creatures": horde.creatures}
_END = "plus|pouvoirs|rien-d-autre|mise-en-place|personne, force*:chacune"

READINGS = [
    Reading(
        "le-coeur-attaque",
        Is("attaquer:coeur:-vers-moi:-vers-lui, lancer:coeur defi|attaquer", opposite="echapper attaquer|en-attaque"),
        What("incliner|redresser:coeur & fin|finir|apres|attaquer"),
        about="creature*, vide",
        unless="redressement, hegemonie, pouvoirs#, intrigue, de-pouvoir, ~perso, joueur#:question",
        facts=_HORDE,
        story=_END,
        context=SETTING
        + "phase-defi|fin|phase|apres|defi|creature|attaquer|militaire, !entrer, poser repousse* recrutement",
    ),
    Reading(
        "creatures-qui-attaquent",
        HowMany(
            "combien:-moi attaquer, combien > d-entre > attaquer, combien & qui > attaquer,"
            "combien participer attaquer|en-attaque",
            unit="creature",
        ),
        about="creature*",
        unless="redressement, hegemonie, force:question, ~perso",
        facts=_HORDE,
        story=_END,
        context=SETTING + "phase-defi|fin|phase|apres|defi|creature, d-entre",
    ),
    Reading(
        "moment-de-l-attaque",
        Is("attaquer:coeur & apres defi", opposite="attaquer:coeur & avant defi"),
        unless="creature#, hegemonie, ~marquee|repousse|incliner",
        context="tous|tout-le-monde|lancer|finir|phase-defi|militaire",
    ),
    Reading(
        "une-seule-cible",
        Can("attaquer:coeur plusieurs|chaque|tout-le-monde"),
        unless="tour, ce-tour, fois",
        context=GENERAL + "poser|simultane",
    ),
]
