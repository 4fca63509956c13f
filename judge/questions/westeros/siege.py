"""Defending against the Cœur, and paying its claim."""

from typing import Any

from judge.engine import Verdict
from judge.questions.shared import is_positive, terms
from judge.questions.westeros import horde, table
from judge.questions.westeros.reading import Reading, is_number, known, outcome, stated
from judge.questions.westeros.sides import side
from judge.questions.westeros.table import ACT, GENERAL, PLAYERS, ROUND, SETTING
from judge.reader import UNSAID, Can, HowMany, Is, Parse, Term, What


def _defence(parse: Parse) -> dict[str, Any]:
    defence = stated(parse, "force#:moi|nous|lui, force#:perso")
    return known(attaque=horde.strength_in_challenge(parse), defense=defence)


def _claim(parse: Parse) -> dict[str, Any]:
    if parse.find("mon > prise, complot prise"):
        parse.refuse()
    return known(prise=stated(parse, "prise#:-article"), complots=table.plots(parse))


def _unopposed(parse: Parse) -> Any:
    if parse.take("sans-opposition, !defendre, !defenseur, !defense, !opposition, force=0:moi"):
        return True
    defended = parse.take("defendre|defense force#:moi|herite, defendre|defense perso force#:perso")
    return False if defended or parse.take("avec > opposition, defendre:moi:passe") else UNSAID


def purse(parse: Parse, found: list[Term]) -> dict[str, Any]:
    """One player's markers and power, from these terms. With no place stated, they are on the House."""
    facts: dict[str, Any] = {}
    zeros: set[str] = set()
    for term in found:
        on_house, on_characters = "sur-maison" in term.flags, "sur-perso" in term.flags
        names = ["hiver-maison", "pouvoirs-maison", "hiver-personnages"]
        names = [name for name in names if term.concept not in ("hiver", "pouvoirs") or name.startswith(term.concept)]
        if term.concept == "vide":
            on_house, on_characters = "perso" not in term.flags, "perso" in term.flags
        if on_house or on_characters:
            names = [name for name in names if name.endswith("maison") == on_house]
        if not term.count:
            zeros.update(names)
        elif on_house or on_characters:
            facts |= {name: facts.get(name, 0) + term.count for name in names}
        else:
            continue
        parse.use(term)
    return dict.fromkeys(sorted(zeros), 0) | facts


BELONGINGS = "hiver|pouvoirs#:-question, rien|rien-d-autre|vide:-question"


def _payment(parse: Parse) -> dict[str, Any]:
    found = [term for term in terms(parse, BELONGINGS) if term.concept != "rien" or not term.negated]
    if {side(term) for term in found} >= {"moi", "lui"}:
        parse.refuse()
    facts = purse(parse, found)
    if parse.find("!perso, perso* !rien"):
        facts.setdefault("hiver-personnages", 0)
    parse.take("!perso, perso* !rien")
    if parse.take("garder:-question:moi") and facts.get("hiver-personnages"):
        facts["hiver-depenses"] = 0
    return facts | _claim(parse) | known(sans_opposition=_unopposed(parse))


def _fifth_breach(parse: Parse) -> dict[str, Any]:
    before = stated(parse, "breche#:-question:-article")
    if not is_number(before):
        parse.refuse()
    parse.answer_with(lambda verdict: before + (verdict.answer or 0) >= 5)
    return {}


def _what_is_left(parse: Parse) -> dict[str, Any]:
    facts = _payment(parse)
    name = "hiver" if parse.find("hiver:question") else "pouvoirs"
    before = facts.get(f"{name}-maison")
    on_characters = facts.get("hiver-personnages") or parse.find("pouvoirs#:sur-perso")
    if "hiver-maison" not in facts or not isinstance(before, int) or on_characters:
        parse.refuse()
    parse.answer_with(lambda verdict: before - verdict.outcome["house_winter" if name == "hiver" else "house_power"])
    return facts


def _as_a_number(verdict: Verdict) -> int:
    return int(bool(verdict.answer))


def _held(parse: Parse) -> dict[str, Any]:
    """The defence succeeded: the question says so, or its two totals do."""
    if table.players_won(parse) is True:
        parse.take("force*")
        return {}
    attack, defence = stated(parse, "force#:coeur:-chacune"), stated(parse, "force#:moi|perso")
    return {} if is_number(attack) and is_number(defence) and defence > attack else parse.refuse()


_LOST = (
    "dessus|survivre|tuer|pouvoirs|hiver|prise|payer, perso* > et > revenant, !trait, force*, perso*, creature*,"
    "!revenant,!rien, !breche"
)
_TAKES = "recevoir|gagner|donner|couter|ajouter|conceder?"

READINGS = [
    Reading(
        "defendre-contre-le-coeur",
        Is(
            "gagner|battre:siege:coeur:-gain:-herite, perdre:siege:moi|nous:-gain",
            opposite="gagner|battre:siege:moi|nous:-gain, suffire|resister:siege, avoir:siege:question & defense",
        ),
        unless="hegemonie, partie:question, breche*",
        facts=_defence,
        story="perso|creature*",
        context=SETTING + "defi|defense|egal|phase-defi|gagner, !bonus",
    ),
    Reading(
        "payer-la-prise",
        HowMany(f"breche:siege:question {_TAKES}"),
        Is(f"breche:siege:question:article {_TAKES}", answer=is_positive),
        HowMany("pouvoirs:siege:question perdre|payer|retirer|donner", answer=outcome("house_power")),
        HowMany("hiver:siege:question perdre|payer|retirer|donner", answer=outcome("house_winter")),
        What("attaquer|defendre|defense|sans-opposition:siege & hiver|pouvoirs|rien|vide*:-question & perdre|payer?"),
        unless="hegemonie, temps, tueur, renom, pile",
        facts=(table.unless_won, _payment),
        story=_LOST,
        context=ACT + ROUND + PLAYERS + "maison|apres|payer, perso & qui > manquer",
    ),
    Reading(
        "payer-la-prise",
        Is("gagner:siege:coeur partie, perdre:siege:moi|nous partie, perdre:siege tout-le-monde"),
        unless="hegemonie, temps",
        facts=(table.unless_won, _fifth_breach, _payment),
        story=_LOST,
        context=ACT + ROUND + PLAYERS + "tous|tout-le-monde",
    ),
    Reading(
        "morts-de-la-prise",
        HowMany(
            "combien:siege tuer|mourir|mort, perso:siege:question perdre, combien:siege perdre & perso#",
            unit="perso|mort",
        ),
        unless="hegemonie, tueur, combien en perdre & pouvoirs|hiver#",
        facts=(
            table.unless_won,
            _claim,
            lambda parse: known(personnages=stated(parse, "perso#:-question:-article, perso=1 seulement")),
            lambda parse: parse.refuse() if _unopposed(parse) is False and parse.find("plot") else {},
        ),
        story="force*, creature*, pouvoirs|hiver*, !revenant, sans-opposition",
        context=ACT + ROUND + PLAYERS + "prise",
    ),
    Reading(
        "payer-la-prise",
        HowMany("combien:siege hiver|pouvoirs:question rester|garder?", unit="hiver|pouvoirs"),
        about="perdre|gagner|battre|sans-opposition:-question, !defendre",
        unless="hegemonie, temps, doit:question, ou:question, renom",
        facts=(table.unless_won, _what_is_left),
        story=_LOST,
        context=ACT + ROUND + PLAYERS + "maison|apres|dessus|payer",
    ),
    Reading(
        "points-dus-au-coeur",
        HowMany("combien:siege doit payer? point|hiver|pouvoirs", unit="point|hiver|pouvoirs"),
        about="hiver ou pouvoirs, pouvoirs ou hiver, point:question",
        unless="hegemonie, hiver|pouvoirs#:-question",
        facts=(table.unless_won, _claim, {"sans-opposition": _unopposed}),
        story=_LOST,
        context=ACT + ROUND + PLAYERS + "hiver|pouvoirs|ou|point",
    ),
    Reading(
        "mort-sans-opposition",
        Is("tuer|perdre perso supplementaire, mort|perso supplementaire"),
        about="sans-opposition, !defendre",
        context=GENERAL,
    ),
    Reading(
        "personnage-manquant",
        Is("breche:question donner|couter|recevoir|gagner?"),
        about="perso manquer, !suffire perso",
        unless="hegemonie, !pouvoirs, vide",
        story=_LOST + ", prise*, pouvoirs|hiver*",
        context=GENERAL + "tuer|prise",
    ),
    Reading(
        "ordre-de-paiement-de-la-prise",
        Can("payer|donner|retirer pouvoirs & garder hiver, payer|donner|retirer pouvoirs a-la-place hiver"),
        about="prise|defense|attaquer",
        unless="hegemonie, breche, hiver:sur-perso, !hiver",
        story=_LOST + ", payer, point|hiver|pouvoirs*",
        context=GENERAL + "prise|choisir",
    ),
    Reading(
        "prise-et-pouvoirs-des-personnages",
        Can("payer|utiliser|recevoir|donner|retirer pouvoirs:sur-perso"),
        about="prise|attaquer|en-attaque|defense",
        unless="hegemonie, retirer breche, hiver:question",
        story=_LOST + ", vide, payer, point*, prise*",
        context=GENERAL + "prise|payer|utiliser|poser|echapper|breche|renom",
    ),
    Reading(
        "prise-et-hiver-des-personnages",
        Can("payer|utiliser|donner|retirer hiver:sur-perso, payer avec & hiver:sur-perso"),
        about="prise|attaquer|point* & vide",
        unless="hegemonie, retirer breche, pouvoirs, repousse",
        story=_LOST + ", payer, point*, prise*",
        context=GENERAL + "prise|payer|utiliser|poser|echapper|breche",
    ),
    Reading(
        "hiver-pour-un-point",
        Is(
            "suffire|payer hiver=1 point=1, suffire|payer hiver:article point:article",
            opposite="doit hiver=2 & point=1",
        ),
        about="prise",
        unless="hiver:sur-perso",
        context="payer|tous, demi > pouvoirs",
    ),
    Reading(
        "revenants-apres-une-defaite",
        Is("garder|rester revenant*", opposite="rejoindre|passer|entrer|perdre revenant*"),
        What("revenant* & devenir?"),
        about="gagner|battre|perdre:siege",
        unless="hegemonie, tuer|mourir revenant, !revenant, hiver|pouvoirs#, sauvegarde",
        facts=table.after_a_loss,
        story="payer|prise|tuer, revenant*",
        context=GENERAL + "payer|prise|devenir",
    ),
    Reading(
        "soutenir-une-defense",
        Can(
            "aider|soutenir:siege defendre|defense|defenseur?, defendre avec-lui incliner?,"
            "incliner >> defendre avec-lui"
        ),
        about="attaquer:coeur:vers-lui, attaquer:vers-lui & par > coeur, aider|soutenir defendre|defense",
        unless="gardien, breche:question, payer",
        story="couter|payer, breche*",
        context=GENERAL + "attaquer",
    ),
    Reading(
        "tueur-du-coeur",
        Is("tuer|perdre|mourir:siege perso|defenseur?"),
        What("defendre:siege & !tueur"),
        HowMany("combien:siege tuer|perdre|mourir & ~tueur", unit="perso|defenseur", answer=_as_a_number),
        about="defendre|defense|defenseur* & !tueur",
        unless="marcheur, prise*",
        facts=(_held, {"complots": table.plots}),
        defaults={"defenseur": True, "tueurs-en-defense": 0},
        story="creature|perso|defenseur*, !renom",
        context=ACT + ROUND + PLAYERS + "defenseur|tueur|texte, nombre=1, un",
    ),
]
