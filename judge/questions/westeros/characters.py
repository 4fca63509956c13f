"""The players' characters in challenges, Renom, markers bought, and effects on Créatures."""

from typing import Any

from judge.questions.shared import is_positive
from judge.questions.westeros import table
from judge.questions.westeros.reading import Reading, is_number, known, stated, summed
from judge.questions.westeros.table import ACT, GENERAL, PLAYERS, ROUND, SETTING
from judge.reader import UNSAID, Can, HowMany, Is, Parse, What

_TRAITS = {"revenant": "revenant", "sauvageon": "sauvageon", "garde-de-nuit": "garde"}
_KINDS = {
    "tuer": "tuer|mourir",
    "ecarter": "retirer|quitter defi",
    "annuler-force": "annuler force",
    "baisser-force": "baisser force, force:signe",
    "incliner": "incliner",
}


def _against(parse: Parse) -> Any:
    if parse.find("coeur|creature"):
        return parse.refuse() if parse.find("attaquer|defi|defendre:vers-lui, attaquer|lancer:lui") else "coeur"
    duel = "attaquer|defendre|defi:vers-lui, attaquer|lancer|defi:lui, attaquer:vers-cela & adversaire, defi adversaire"
    parse.take("adversaire=1")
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


def _origin(parse: Parse) -> dict[str, Any]:
    origins = {"mise-en-place": "mise-en-place", "personnage-tue": "ancien perso?, perso", "revenant": "revenant"}
    found = parse.choice(origins)
    if parse.asked.wants_yes_or_no:
        place = parse.choice({"dead_pile": "pile:question", "": "defausser:nom:question", "out": "quitter > jeu"})
        is_out = place == "out"
        parse.answer_with(lambda verdict: verdict.answer != is_out if place else False)
    return known(origine=found)


def _between_players(parse: Parse) -> dict[str, Any]:
    mine, theirs = stated(parse, "force#:moi"), stated(parse, "force#:lui")
    if parse.find("attaquer:moi") and not parse.find("attaquer:lui, defendre:moi"):
        return known(attaque=mine, defense=theirs)
    if not parse.find("attaquer:lui") or parse.find("attaquer:moi, defendre:lui"):
        parse.refuse()
    parse.answer_with(lambda verdict: verdict.outcome["winner"] == "defender")
    return known(attaque=theirs, defense=mine)


def _power_claim(parse: Parse) -> dict[str, Any]:
    held = {f"{name}-maison": stated(parse, f"{name}#:-question") for name in ("hiver", "pouvoirs")}
    return known(prise=stated(parse, "prise#"), **held)


def _still_carried(parse: Parse) -> dict[str, Any]:
    facts = _renowned(parse)
    parse.take("!compter > hiver")
    name, change = ("hiver", "winter_change") if parse.find("hiver:question") else ("pouvoirs", "power_change")
    if not is_number(before := facts.get(name)):
        parse.refuse()
    parse.answer_with(lambda verdict: before + verdict.outcome[change])
    return facts


_GETS = "recevoir|gagner|donner"

READINGS = [
    Reading(
        "participer-a-un-defi",
        Can(
            "attaquer|defendre|participer|soutenir, passer revenant|sauvageon|garde & soutenir, lancer defi,"
            "passer|utiliser|poser en-attaque|defense|attaquer|defendre"
        ),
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
        + "force*, revenant|sauvageon|garde*, creature|defi|militaire|attaquer|lancer|phase-defi|defense"
        "|en-attaque, intrigue|de-pouvoir & adversaire",
    ),
    Reading(
        "renom",
        Is(f"hiver:question:article {_GETS}", answer=_change("winter_change", 1)),
        Is(f"pouvoirs:question {_GETS}", answer=_change("power_change", 1)),
        Is("hiver:question perdre|couter|retirer", answer=_change("winter_change", -1)),
        Is("pouvoirs:question perdre|couter|retirer", answer=_change("power_change", -1)),
        HowMany(f"hiver:question {_GETS}", answer=lambda verdict: max(0, verdict.outcome["winter_change"])),
        What("renom gagner|perdre?, gagner|perdre:question & renom, renom faire quel"),
        Is("renom peut >> hiver:question:article", answer=_change("winter_change", 1)),
        about="renom",
        unless="maison, perso:pluriel, defausser, mourir, tuer, pouvoirs#:question:-article",
        facts=_renowned,
        story="survivre|dessus, prise*, force*, !mort",
        context=SETTING + "perso|defense|en-attaque|defi|dessus",
    ),
    Reading(
        "repousser-au-recrutement",
        HowMany("repousse:question poser|donner|recevoir|echanger?, combien poser & repousse", unit="repousse"),
        about="hiver*",
        unless="gagner, battre, prise*",
        facts={"hiver": lambda parse: summed(parse, "hiver#"), "recrutement": table.in_marshalling},
        story="payer|echanger|retirer|utiliser|maison|perso|tous|repousse, or*",
        context=SETTING + "poser|maximum|creature",
    ),
    Reading(
        "repousser-au-recrutement",
        Can("echanger|payer|utiliser & repousse|repousser", answer=is_positive),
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
        Can("marcher|viser|jouer|utiliser|incliner|tuer|mourir|baisser|retirer|quitter|annuler|poser|reveler, peut"),
        about="effet|carte|complot & creature|marcheur",
        facts=_effect,
        story="attaquer|defendre|jouer|reveler",
        context=SETTING
        + "recrutement|effet|carte|perso|viser|libre|n-importe|tous|defi|attaquer|defendre|attaquant|creature"
        "|marcher,force*:signe",
    ),
    Reading(
        "repousser-avec-de-l-or",
        Can("echanger|payer|poser repousse"),
        about="or|pouvoirs*",
        unless="hiver, prise*, breche",
        context=GENERAL + "recrutement|rester|utiliser, !hiver",
    ),
    Reading(
        "capacites-dans-le-coeur",
        Is("garder texte|renom|trait|force|icone?, texte|renom|trait:question", "perdre texte|renom|trait"),
        about="devenir|passer|rejoindre|entrer creature|coeur, il|elle > etre > creature",
        unless="revenant, attachement, pouvoirs, hiver, militaire, tueur, force#",
        story="tuer|mourir|avant|intrigue|de-pouvoir, !revenant, garde|sauvageon",
        context="perso|texte|renom|trait|creature|garde|sauvageon",
    ),
    Reading(
        "pouvoirs-dans-le-coeur",
        Is(
            "garder attachement|pouvoirs|hiver*, revenir|rester pouvoirs|hiver|attachement*,"
            "rester > sur & attachement*",
            "perdre attachement|pouvoirs|hiver*",
        ),
        What("attachement*:-question devenir?, devenir:question & attachement|pouvoirs*"),
        about="devenir|passer|rejoindre|entrer:-question creature|coeur",
        unless="revenant, pile, acte=3, defi",
        story="tuer|mourir|poser|seuil|renom, !revenant, force*:perso, acte*",
        context="perso|carte|maison|poser|tous|devenir, attachement|pouvoirs|hiver*",
    ),
    Reading(
        "creature-quittant-le-coeur",
        Is("pile:question finir|passer|rejoindre?, defausser:nom:question, quitter > jeu"),
        What("defausser:-question poser?, quitter coeur, poser:question & defausser"),
        about="defausser|quitter",
        unless="sauvegarde, force*, prise*, marquee, repousse, exemplaire, creature >> et >> perso",
        facts=_origin,
        story="victoire",
        context="creature|carte|defausser|apres|defi|gagner",
    ),
    Reading(
        "rejouer-un-unique",
        Can("jouer|revenir|poser exemplaire"),
        about="unique & creature|coeur",
        unless="exemplaire:lui",
        defaults={"exemplaire": "coeur"},
        story="devenir|passer|rejoindre|entrer|tuer|mourir",
        context="autre|main|creature, exemplaire^2, !pile",
    ),
    Reading(
        "revenant-mortel",
        Can("mourir|tuer"),
        about="mon > revenant & texte",
        unless="creature, coeur",
        context="texte|dire, !peut:-question, ~tuer|mourir:-question",
    ),
    Reading(
        "defi-entre-joueurs",
        Is("gagner:moi:-gain"),
        about="attaquer & defi|militaire|intrigue|de-pouvoir",
        unless="coeur, creature, marcheur, partie:question, hegemonie, plot, revenant, soutien",
        facts=_between_players,
        context=GENERAL + "defendre|entre|intrigue|de-pouvoir|egal",
    ),
    Reading(
        "hiver-et-defi-de-pouvoir",
        Can("recevoir hiver*?", answer=is_positive),
        about="defi de-pouvoir & hiver#",
        unless="coeur, creature",
        facts=_power_claim,
        story="gagner|perdre|maison",
        context=SETTING + "hiver*",
    ),
    Reading(
        "renom",
        HowMany("combien hiver|pouvoirs:question rester|garder?", unit="hiver|pouvoirs"),
        about="renom",
        unless="maison, perso:pluriel, defausser, mourir, tuer",
        facts=_still_carried,
        story="prise*, force*",
        context=SETTING + "perso|defi|dessus|apres",
    ),
]
