"""The Cœur's claim, and its Créatures' FOR and keywords."""

from typing import Any

from judge.questions.shared import terms
from judge.questions.westeros import horde, table
from judge.questions.westeros.reading import Reading, is_number, known, stated
from judge.questions.westeros.sides import side
from judge.questions.westeros.table import ACT, GENERAL, PHASES, PLAYERS, ROUND, SETTING
from judge.reader import UNSAID, Can, HowMany, Is, Parse, What

_MOMENT = {"acte": table.act, "complots": table.plots, "tour": table.turn, "phase": table.phase}
_STATES = "~incliner|redresser|debout|marquee, repousse*,"
_VERBS = "monter|compter|attaquer|defendre|opposition|poser|passer|arriver|battre?"
_WHOLE = "ils:question, coeur:question, total:question, creature:question:pluriel"


def _heart(parse: Parse) -> dict[str, Any]:
    listed = horde.creatures(parse)
    is_whole = parse.find(_WHOLE) or "total" in parse.scene.said(parse.head).lower()
    is_one = parse.find("chaque:question, elle:question, creature|marcheur:question:-pluriel")
    if not (is_whole or (isinstance(listed, list) and len(listed) > 1 and not is_one and _is_of_the_heart(parse))):
        parse.refuse()
    return parse.refuse() if side(parse.head) == "perso" else known(creatures=listed)


def _is_of_the_heart(parse: Parse) -> bool:
    """ "Il" or "sa FOR" is the Cœur, if no single Créature is spoken of."""
    return not parse.find("creature|marcheur|perso:-pluriel:sujet") and bool(parse.find("coeur"))


def _one(parse: Parse) -> dict[str, Any]:
    """A Créature, or a character that has become one."""
    if parse.find("coeur:question:sujet, total:question, creature:pluriel"):
        parse.refuse()
    if not parse.find("rejoindre|devenir, passer|entrer|arriver|etre|aller >> dans > coeur") or parse.find("marcheur"):
        traits = horde.one_creature(parse)
        return {name: traits[name] for name in ("origine", "force", "tour-d-arrivee") if name in traits} | _fresh(parse)
    printed = stated(parse, "force#:-question:perso")
    if parse.take("revenant"):
        return known(origine="revenant", force=printed) | _fresh(parse)
    is_plain = parse.take("!revenant, !trait, sauvageon|garde") + parse.take("creature force=1:chacune")
    return known(origine="personnage-tue" if is_plain else UNSAID) | _fresh(parse)


def _fresh(parse: Parse) -> dict[str, Any]:
    now = table.turn(parse)
    return {"tour-d-arrivee": now} if is_number(now) and any(map(table.is_arrival, terms(parse, "ce-tour"))) else {}


def _base_only(parse: Parse) -> dict[str, Any]:
    """A FOR "de base" is the one that no plot and no Act raises."""
    if parse.find("force:base:question"):
        parse.take("acte*, plot*, tour*")
        return {"complots": 0, "phase": "complot", "acte": 3 if parse.find("marcheur") else table.act(parse)}
    facts = parse.read(_MOMENT)
    if "phase" not in facts and parse.find("pendant > defi"):
        facts["phase"] = "defis"
    return {"acte": 3} | facts if parse.find("marcheur") else facts


def _moment(parse: Parse) -> dict[str, Any]:
    return known(**_base_only(parse))


_STRENGTH = HowMany(f"force:question {_VERBS}, combien:coeur compter|attaquer|defendre?", unit="force")
_AUTRE = {"autre": lambda parse: bool(parse.take("marcheur"))}

READINGS = [
    Reading(
        "prise-du-coeur",
        HowMany("prise:-moi:-lui:-soutien monter|passer|attaquer?, prise:lui:herite", unit="prise"),
        about="coeur|creature",
        facts={"complots": table.plots},
        story="prise*:moi|lui, breche*, creature|marcheur*, different",
        context=ACT + ROUND + PLAYERS + PHASES + "reveler|complot|creature|defi|attaquer|militaire",
    ),
    Reading(
        "force-du-coeur",
        _STRENGTH,
        unless="hegemonie, pile",
        facts=(_heart, _moment),
        story="rien-d-autre",
        context=PLAYERS + PHASES + "percee*, creature|defi|mise-en-place|adverse|compris|tous|debut|simultane",
    ),
    Reading(
        "force-d-une-creature",
        _STRENGTH,
        about="coeur|creature|marcheur",
        unless="pile",
        facts=(_one, _moment),
        story="tuer|mourir|rejoindre|entrer|ancien, ce-tour, phase-complot|recrutement",
        context=PLAYERS + PHASES + _STATES + "percee*, creature|marcheur|defi|arriver|perso|meme|mise-en-place",
    ),
    Reading(
        "force-d-un-revenant",
        HowMany("force:question compter|attaquer|defendre?, combien compter|attaquer|defendre?", unit="force"),
        about="mon|son > revenant, je avoir revenant",
        unless="coeur, creature, tuer, mourir",
        facts={
            "force": lambda parse: stated(parse, "force#:perso"),
            "phase": lambda parse: "defis" if parse.find("attaquer|defendre|defi") else table.phase(parse),
        },
        context=SETTING + "attaquer|defendre|defi|militaire|intrigue|phase-defi|redresser",
    ),
    Reading(
        "tueur-des-creatures",
        Is("tueur:question gagner|recevoir|garder?"),
        about="creature|marcheur",
        unless="perso, mourir, tuer, defenseur",
        facts={"complots": lambda parse: 0 if parse.take("!complot") else table.plots(parse), **_AUTRE},
        story="attaquer|jouer|reveler|complot",
        context=ACT + ROUND + PLAYERS + PHASES + "creature|mise-en-place|tous|chaque|attaquer|meme|reveler",
    ),
    Reading(
        "creature-s-incline",
        Is("incliner:coeur:-epithete:-passif"),
        about="creature|marcheur",
        unless="repousse|marquee|effet|redressement",
        facts={
            "complots": table.plots,
            "role": {"defend": "defendre:coeur, defense", "attaque": "attaquer:coeur:siege, en-attaque:siege"},
            **_AUTRE,
        },
        context=ACT + ROUND + "creature|redresser|debout|attaquer|reveler|complot|defi|phase-defi",
    ),
    Reading(
        "prise-et-percee",
        Is("monter|changer prise", opposite="rester prise meme?"),
        about="percee|acte|nombre-de|breche*",
        unless="plot*, complot, prise:moi, prise#",
        context="acte*, percee*, nombre-de|creature|breche|meme|chaque|monter, joueur*",
    ),
    Reading(
        "effets-du-complot",
        What("plot"),
        unless="!plot, coeur, creature, perso, sauvageon, garde",
        context="reveler, moi > non|pas",
    ),
    Reading(
        "prise-et-complot",
        Is("monter prise", opposite="baisser prise"),
        about="plot",
        unless="!plot, prise:moi:-vers-moi, prise#, plot#:-article",
        context="reveler|attaquer|complot|tous|tout-le-monde|jouer, pas, !moi, acte*",
    ),
    Reading(
        "diminuer-la-prise-du-coeur",
        Can("baisser|annuler coeur, baisser|annuler prise:coeur, marcher|passer|peut & baisser|annuler prise*"),
        about="prise* & effet|carte|complot|peut",
        unless="plot*, percee*, acte*",
        context="effet|carte|complot|jouer|utiliser|viser, prise*, nombre*, baisser:-question",
    ),
    Reading(
        "effets-du-complot",
        Is("force=1:signe monter|donner|recevoir|gagner|marcher? chaque|tous creature"),
        about="plot",
        unless="!plot, plot#:-article, prise*",
        context="bonus|reveler|hegemonie, acte*",
    ),
    Reading(
        "bonus-de-defi",
        Is("nombre|force=1:signe garder|recevoir|gagner? phase-defi, bonus garder|recevoir? phase-defi"),
        about="creature & acte#",
        unless="plot, acte=3, revenant",
        facts={"acte": table.act},
        context=ROUND + "!plot, percee*, force, bonus",
    ),
    Reading(
        "bonus-de-l-acte-3-a-l-hegemonie",
        Is("marcher|compter|garder hegemonie, hegemonie"),
        about="nombre|force=1:signe & acte=3, bonus & acte=3",
        unless="plot, complot",
        context="creature|marcheur|phase-defi|force|bonus, !plot, tour*",
    ),
    Reading(
        "tuer-une-creature",
        Can("tuer creature|marcheur, mourir creature|marcheur", opposite="survivre creature|marcheur"),
        What("complot|effet|reset & tuer tous & creature:question"),
        HowMany("combien mourir|tuer & creature*", unit="creature", answer=lambda _: 0),
        unless="revenant, tueur, perso#:-article, mon > perso, pile, attaquer:siege, perso:question, rejoindre",
        story="tuer|reveler|jouer|gagner|battre|attaquer",
        context=GENERAL + "effet|complot|prise|reset, creature*",
    ),
    Reading(
        "icones-des-creatures",
        Can(
            "participer|attaquer|defendre|lancer:coeur intrigue|de-pouvoir, defi:coeur:-vers-coeur intrigue|de-pouvoir"
        ),
        unless="je:question, on:question",
        context=GENERAL + "icone|intrigue|de-pouvoir|ou|apres|ancien",
    ),
    Reading(
        "pouvoir-du-coeur",
        Is("pouvoirs:question:coeur gagner|recevoir"),
        unless="je:question, me:question, pouvoirs:moi",
        story="gagner|attaquer",
        context=GENERAL + "sans-opposition|hegemonie|renom|gagner",
    ),
    Reading(
        "cibler-le-coeur",
        Can("viser|choisir|marcher|jouer|utiliser coeur, ca > lui > faire & viser coeur"),
        about="effet|carte & adversaire|joueur",
        unless="creature, prise*, revenant, attaquer:question",
        context="effet|carte|cible|viser|choisir, incliner|perso|payer|perdre|defausser|pouvoirs|or|carte*:cite",
    ),
    Reading("coeur-adversaire", Is("compter|considerer coeur comme adversaire, coeur etre > un > adversaire")),
    Reading(
        "cartes-du-coeur",
        Is("complot|main|deck|or:question coeur reveler|jouer|recevoir|tirer?, reveler:question > pour > coeur"),
        unless="plot, creature, prise*, force*, effet",
        context="debut|chaque|tour|propre, tournoi^1",
    ),
]
