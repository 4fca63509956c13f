"""The players' characters in challenges, Renom, markers bought, and effects on Créatures."""

from typing import Any

from judge.questions.westeros import table
from judge.questions.westeros.reading import Reading, is_number, known, stated, summed
from judge.questions.westeros.table import ACT, NARRATION, PLAYERS, ROUND, SETTING
from judge.reader import UNSAID, Can, HowMany, Is, Parse, What

_TRAITS = {"revenant": "revenant", "sauvageon": "sauvageon", "garde-de-nuit": "garde"}
_KINDS = {
    "tuer": "tuer|mourir",
    "ecarter": "retirer defi",
    "annuler-force": "annuler force",
    "baisser-force": "baisser force, force:signe",
    "incliner": "incliner",
}


def _against(parse: Parse) -> Any:
    if parse.find("coeur|creature"):
        return parse.refuse() if parse.find("attaquer|defi|defendre:vers-lui, attaquer|lancer:lui") else "coeur"
    duel = "attaquer|defendre|defi:vers-lui, attaquer|lancer|defi:lui, attaquer:vers-cela & adversaire, defi adversaire"
    return "joueur" if parse.find(duel) else UNSAID


def _renowned(parse: Parse) -> dict[str, Any]:
    against = True if parse.find("coeur|creature") else False if parse.find("adversaire") else parse.refuse()
    carried = {name: stated(parse, f"{name}#:-question:-sur-maison") for name in ("hiver", "pouvoirs")}
    if parse.take("rien:-question"):
        carried = dict.fromkeys(carried, 0)
    return known(defi_gagne=table.players_won(parse), contre_le_coeur=against, **carried)


def _change(name: str, step: int) -> Any:
    return lambda verdict: verdict.outcome[name] == step


def _effect(parse: Parse) -> dict[str, Any]:
    aimed = bool(parse.take("revenant"))
    if not aimed and not parse.find("perso"):
        parse.refuse()
    role = "defend" if parse.find("effet:assaut") else "attaque" if parse.find("effet:siege") else UNSAID
    return known(cible_les_revenants=aimed, effet=parse.choice(_KINDS), role=role)


_GETS = "recevoir|gagner|donner"

READINGS = [
    Reading(
        "participer-a-un-defi",
        Can("attaquer|defendre|participer|soutenir, passer|utiliser|poser en-attaque|defense|attaquer|defendre"),
        about="revenant|sauvageon|garde",
        unless="attaquer:question:coeur:-nom, defendre:question:coeur, tuer, mourir, viser, effet",
        facts={
            "trait": _TRAITS,
            "contre": _against,
            "complots": table.plots,
            "incline": ("incliner", "redresser|debout"),
            "icone": "icone",
        },
        story="attaquer|lancer|reveler|jouer|passer",
        context=ACT
        + ROUND
        + PLAYERS
        + "force*, revenant|sauvageon|garde*, creature|defi|militaire|attaquer|lancer|phase-defi"
        "|defense|en-attaque, intrigue|de-pouvoir & adversaire",
    ),
    Reading(
        "renom",
        Is(f"hiver:question:article {_GETS}", answer=_change("winter_change", 1)),
        Is(f"pouvoirs:question {_GETS}", answer=_change("power_change", 1)),
        Is("hiver:question perdre|couter|retirer", answer=_change("winter_change", -1)),
        Is("pouvoirs:question perdre|couter|retirer", answer=_change("power_change", -1)),
        HowMany(f"hiver:question {_GETS}", answer=lambda verdict: max(0, verdict.outcome["winter_change"])),
        What("renom"),
        about="renom",
        unless="maison, perso:pluriel, defausser, mourir, tuer, pouvoirs#:question:-article",
        facts=_renowned,
        story=NARRATION + "survivre|dessus, prise*, force*",
        context=SETTING + "perso|defense|en-attaque|defi|dessus",
    ),
    Reading(
        "repousser-au-recrutement",
        HowMany("repousse:question poser|donner|recevoir|echanger?, combien poser & repousse", unit="repousse"),
        about="hiver*",
        unless="gagner, battre, prise*",
        facts={"hiver": lambda parse: summed(parse, "hiver#"), "recrutement": table.in_marshalling},
        story="payer|echanger|retirer|utiliser|maison|perso|tous|repousse",
        context=SETTING + "poser|maximum|creature",
    ),
    Reading(
        "repousser-au-recrutement",
        Can("echanger|payer|utiliser & repousse|repousser", answer=lambda verdict: bool(verdict.answer)),
        about="hiver",
        unless="or, pouvoirs, breche, repousse#:-article",
        facts={
            "recrutement": lambda parse: (
                found if isinstance(found := table.in_marshalling(parse), bool) else parse.refuse()
            )
        },
        defaults={"hiver": 1},
        context=SETTING + "poser|creature|perso|maison|avant|attaquer|gagner|renom",
    ),
    Reading(
        "valeur-des-marqueurs-hiver",
        HowMany("pouvoirs:question compter?"),
        about="hiver#",
        unless="coeur, prise*, defi",
        facts={
            "hiver": lambda parse: (
                found if is_number(found := stated(parse, "hiver#")) and found % 2 == 0 else parse.refuse()
            )
        },
    ),
    Reading(
        "effet-sur-une-creature",
        Can("marcher|viser|jouer|utiliser|incliner|tuer|mourir|baisser|retirer|annuler|poser, peut"),
        about="effet|carte|complot & creature|marcheur",
        facts=_effect,
        story="attaquer|defendre|jouer|reveler",
        context=SETTING
        + "effet|carte|perso|viser|libre|n-importe|tous|defi|attaquer|defendre|attaquant|creature|marcher",
    ),
]
