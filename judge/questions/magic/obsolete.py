"""Rules that returning players remember, and that no longer hold."""

from judge.questions.magic.context import CHATTER, FORMATS
from judge.questions.magic.table import seated
from judge.questions.shared import contrary
from judge.reader import Can, Is, Obsolete, Reading

_CHANGES = "magic/regles-qui-ont-change"
_ON_THE_STACK = "blessure* combat > pile, blessure* > sur|dans > pile, blessure* combat? passer|utiliser|mettre > pile"
_REDIRECTION = "rediriger planeswalker"
_SCRY = "mulligan* & regard*"
_STILL = CHATTER + FORMATS + "exister|avant|ancien|utiliser,"

OBSOLETE = [
    Obsolete(
        "brulure",
        "La brûlure de mana n'existe plus depuis 2009 : le mana inutilisé se perd sans coûter de vie.",
        "magic/brulure-de-mana",
    ),
    Obsolete(
        _ON_THE_STACK,
        "Depuis 2009, les blessures de combat ne passent plus par la pile.",
        "magic/blessures-sur-la-pile",
    ),
    Obsolete(
        "ordre-des-bloqueurs",
        "L'ordre des bloqueurs n'existe plus depuis 2024 : l'attaquant répartit librement ses blessures.",
        "magic/ordre-d-attribution",
    ),
    Obsolete(
        "unicite planeswalker",
        "L'unicité des planeswalkers n'existe plus depuis 2017 : seule la règle de légende s'applique.",
        _CHANGES,
    ),
    Obsolete(
        "rediriger blessure* planeswalker",
        "Depuis 2018, les blessures infligées à un joueur ne se redirigent plus vers un planeswalker.",
        _CHANGES,
    ),
    Obsolete(
        f"ancien-mulligan|mulligan-partiel, {_SCRY}",
        "Depuis 2019, seul le mulligan de Londres est en vigueur : on repioche 7 cartes, sans regard.",
        "magic/anciens-mulligans",
    ),
    Obsolete(
        "interruption",
        "Les interruptions n'existent plus : ces cartes sont aujourd'hui des éphémères.",
        "magic/anciens-termes",
    ),
]

READINGS = [
    Reading(
        "magic/ancien-ordre-des-bloqueurs",
        Is("ordre-des-bloqueurs declarer|choisir|exister|donner?"),
        unless="peut:question",
        context=_STILL + "attaquer|bloquer|attaquant|combat|plusieurs|blessure, bloqueur|creature*, en-double",
    ),
    Reading(
        "magic/anciennes-blessures-sur-la-pile",
        Is("passer|utiliser|mettre blessure combat > pile, blessure combat passer|utiliser|mettre? pile"),
        Can("mettre blessure > pile"),
        unless="sort|capacite|ephemere",
        context=_STILL + "combat",
    ),
    Reading(
        "magic/ancien-regard-apres-mulligan",
        Is("regard* exister?"),
        about="mulligan*",
        facts=seated,
        context=_STILL + "apres|prendre|garder|main, carte|nombre*",
    ),
    Reading(
        "magic/ancien-mulligan-partiel",
        Can("mulligan-partiel exister|prendre|utiliser?"),
        facts=seated,
        context=_STILL,
    ),
    Reading(
        "magic/ancien-mulligan-sans-terrain",
        Can("mulligan gratuit donner|prendre?"),
        about="!terrain & duel",
        unless="brawl|multijoueur",
        context=CHATTER + "main|piocher|reveler|construit|limite, carte=7",
    ),
    Reading(
        "magic/ancienne-unicite-des-planeswalkers",
        Can("controler|garder|jouer planeswalker=2, planeswalker=2"),
        about="nom different, version* different",
        unless="deck, meme > nom",
        context=_STILL + "version*, meme|champ-de-bataille|simultane|legendaire|unicite",
    ),
    Reading(
        "magic/ancienne-redirection",
        Can(_REDIRECTION),
        about="blessure*",
        unless="attaquer|combat|creature",
        context=_STILL + "sort|ephemere|rituel|infliger|cibler|lancer|mettre",
    ),
    Reading(
        "magic/anciennes-interruptions",
        Can("repondre > interruption", answer=contrary),
        Is("interruption > exister"),
        context=_STILL + "ephemere",
    ),
]
