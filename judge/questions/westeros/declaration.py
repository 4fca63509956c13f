"""Launching and supporting an attack on the Cœur."""

from typing import Any

from judge.questions.shared import contrary
from judge.questions.westeros.reading import Reading, known, stated
from judge.questions.westeros.table import GENERAL, SETTING
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, What


def _launch(parse: Parse) -> dict[str, Any]:
    kind = parse.choice(
        {"militaire": "militaire:question", "intrigue": "intrigue:question", "pouvoir": "de-pouvoir:question"}
    )
    number = 0 if parse.take("vide:coeur") else stated(parse, "creature#")
    used = _military_used(parse)
    if kind is UNSAID and (number == 0 or used is not UNSAID):
        kind = "militaire"  # The only one that the question can mean.
    return known(type=kind, nombre_de_creatures=number, militaire_deja_utilise=used)


def _military_used(parse: Parse) -> Any:
    if parse.take("!defi:-question militaire?, !militaire:-question, !lancer|utiliser:-question militaire defi?"):
        return False
    if parse.take("militaire:-question:moi deja, militaire:-question:moi & autre|rang:question, soutenir:moi:passe"):
        parse.take("autre|rang:question")
        return True
    return parse.refuse() if parse.find("defi|attaquer:moi:-question, lancer:moi:-question") else UNSAID


def _left_alone(parse: Parse) -> dict[str, Any]:
    if not parse.take(
        "!attaquant, !perso defi, retirer|passer|quitter|reveler attaquant|perso, attaquant|perso revenir|passer main"
    ):
        parse.refuse()
    power = stated(parse, "pouvoirs#:-question")
    return {"participant": False} | known(pouvoir_sur_la_maison=power if power is UNSAID else bool(power))


_READY = "perso|militaire|icone|redresser|debout|tour|attaquer|lancer|utiliser|jouer|defi|payer|aider"

READINGS = [
    Reading(
        "attaquer-le-coeur",
        Can(
            "attaquer|lancer:-perso:-coeur defi?, defi|militaire:vers-coeur, defi lui, attaquer|lancer:vers-cela,"
            "poser|lancer lui militaire"
        ),
        about="coeur",
        unless="revenant|sauvageon|garde|soutien, soutenir & intrigue|de-pouvoir, attaquer:siege:coeur:-herite,"
        "~attaquant,attaquer|lancer:question:vers-lui",
        facts=_launch,
        story=_READY,
        context=SETTING + "defi|phase-defi|sans-opposition|gagner|recevoir|gratuit",
    ),
    Reading(
        "soutenir-un-defi",
        Can("soutenir|aider:assaut:moi attaquer?"),
        facts={"militaire-deja-utilise": _military_used, "a-refuse": "!soutenir:moi:-question"},
        story=_READY + ", !aider, refuser:lui, de-pouvoir|intrigue, !revenant",
        context=SETTING + "defi|phase-defi|attaquer, perso redresser|debout?",
    ),
    Reading(
        "attaque-obligatoire",
        Must("attaquer:vers-coeur:-coeur, lancer defi:vers-coeur, attaquer:moi:vers-cela & coeur"),
        unless="soutien|soutenir, ~revenant|sauvageon|garde",
        context=GENERAL + "creature*",
    ),
    Reading(
        "refuser-un-soutien",
        Can(
            "refuser|interdire|interdit aider|soutien|soutenir, refuser|interdire:question & soutien|soutenir|aider:lui"
        ),
        about="attaquer:moi:vers-coeur",
        story="soutien|soutenir|aider|hiver",
        context=GENERAL + "aider",
    ),
    Reading(
        "soutien-facultatif",
        Must("soutenir|aider attaquer?"),
        about="attaquer:lui:vers-coeur, soutenir attaquer:vers-coeur",
        unless="dire, breche",
        context=GENERAL,
    ),
    Reading(
        "soutien-et-personnage",
        Must("poser|participer|attaquer|viser|donner perso|attaquant"),
        about="soutien|soutenir",
        unless="~revenant, perso#:-article:pluriel, tous, renom",
        story="dire",
        context=GENERAL + "au-moins|minimum|dire, perso=1",
    ),
    Reading(
        "soutien-et-defi-militaire",
        Is("compter|utiliser|couter militaire defi?"),
        about="soutien|soutenir",
        context=GENERAL,
    ),
    Reading(
        "soutien-et-defi-militaire",
        Can("lancer|attaquer:vers-lui militaire, militaire:question:vers-lui lancer?", answer=contrary),
        about="soutenir:moi:passe",
        unless="prochain, intrigue, de-pouvoir",
        context=GENERAL,
    ),
    Reading(
        "autres-defis-du-tour",
        Can("lancer|garder|attaquer intrigue|de-pouvoir, intrigue|de-pouvoir:question"),
        about="soutenir:-question, militaire|attaquer:vers-coeur:-question, apres militaire:vers-coeur",
        unless="coeur:question:sujet, intrigue|de-pouvoir:-question, defi:question:vers-coeur",
        context=GENERAL + "intrigue|de-pouvoir|pouvoirs|apres",
    ),
    Reading(
        "soutien-sans-personnage",
        HowMany("pouvoirs:question perdre|retirer, combien perdre", unit="pouvoirs"),
        What("soutien|soutenir"),
        about="soutien|soutenir",
        unless="breche*, tuer, mourir",
        facts=_left_alone,
        story="dire|effet|retirer|avant|main",
        context=SETTING,
    ),
    Reading(
        "annonce-des-soutiens",
        Is("dire soutien|soutenir & avant"),
        unless="apres",
        context=GENERAL + "viser|poser|choisir, attaquant^1",
    ),
    Reading(
        "ajouter-un-attaquant",
        Can("ajouter|poser perso|attaquant, ajouter|poser nombre=1"),
        about="!soutien|soutenir:moi, refuser:moi soutien|soutenir, dire:moi > non & soutenir",
        defaults={"a-refuse": True},
        story="changer|manquer|dire, force*",
        context=SETTING,
    ),
    Reading(
        "ajouter-un-attaquant",
        Can("ajouter|poser perso|attaquant, ajouter|poser nombre=1"),
        about="passer:moi:passe & ajouter|poser:soutien|lui:passe",
        unless="tous|tout-le-monde, refuser",
        defaults={"tous-ont-passe": False},
        story="viser|soutien",
        context=SETTING,
    ),
    Reading(
        "defis-par-tour",
        Can(
            "lancer|attaquer:vers-lui rang^2 nombre=1?, lancer|attaquer autre|de-nouveau militaire:vers-lui",
            answer=lambda verdict: (verdict.answer or 0) > 1,
        ),
        about="defi:moi militaire:vers-coeur:-question",
        unless="intrigue|de-pouvoir|prochain|effet",
        context=GENERAL + "meme|tour|militaire",
    ),
]
