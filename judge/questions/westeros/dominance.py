"""Hégémonie and redressement."""

from typing import Any

from judge.questions.shared import is_positive, terms
from judge.questions.westeros import horde, table
from judge.questions.westeros.reading import Reading, is_number, known, outcome, stated
from judge.questions.westeros.sides import side
from judge.questions.westeros.siege import BELONGINGS, purse
from judge.questions.westeros.table import ACT, GENERAL, PLAYERS, ROUND, SETTING
from judge.reader import UNSAID, Can, HowMany, Is, Parse, What
from judge.reader.asks import Conversion


def _contest(parse: Parse) -> dict[str, Any]:
    found = terms(parse, "force#:moi|lui|chacun|nous")
    parse.use(*found)
    if any(side(term) == "nous" for term in found) and not parse.find("egal"):
        parse.refuse()
    players = [{"force": term.count or 0} for term in found for _ in range(1 + (side(term) in ("chacun", "nous")))]
    size = table.players(parse)
    if len(terms(parse, "force#:moi")) > 1 or (is_number(size) and size != len(players)):
        parse.refuse()
    parse.take("tous-deux nombre*, tous-deux depasser")
    if len(players) == 1:
        players.append({})
    total = stated(parse, "force#:coeur:-chacune")
    heart = known(creatures=horde.creatures(parse), complots=table.plots(parse)) if total is UNSAID else {}
    if total is not UNSAID and parse.find("plot") and not parse.find("compris"):
        parse.refuse()
    return known(force_du_coeur=total, joueurs=players or UNSAID) | heart


def _won_by_the_heart(parse: Parse) -> dict[str, Any]:
    return {} if parse.take("gagner|recevoir:coeur hegemonie, hegemonie > pour > coeur") else parse.refuse()


def _payers(parse: Parse) -> dict[str, Any]:
    found, size = terms(parse, BELONGINGS), table.players(parse)
    rivals = terms(parse, "adversaire*")
    number = next((term.count for term in rivals if term.is_counted), None) or (size - 1 if is_number(size) else 1)
    if not found:
        return {}
    parse.take("ou:chacun")
    for term in found:  # "Personne n'a de pouvoir ou de marqueur."
        if term.beside(1) == "ou" and term.negated and (other := term.next(1, "ou", "de", "le")):
            other.negated = True
    found = terms(parse, BELONGINGS)
    if parse.find("prenom") or (number > 1 and len({term.clause for term in rivals}) > 1):
        parse.refuse()
    if number > 1 and rivals and not any("pluriel" in term.flags or term.is_counted for term in rivals):
        parse.refuse()
    parse.use(*rivals)
    shared = [term for term in found if side(term) in ("chacun", "nous")]
    theirs = [term for term in found if side(term) == "lui"]
    mine = [term for term in found if term not in shared + theirs]
    return {"joueurs": [purse(parse, shared + mine), *[purse(parse, shared + theirs)] * number]}


def _own_purse(parse: Parse) -> dict[str, Any]:
    return purse(parse, terms(parse, "hiver|pouvoirs#:-question:-lui, rien|rien-d-autre|vide:-question:-lui"))


def _markers(parse: Parse) -> dict[str, Any]:
    for clause in [each for each in parse.scene.clauses if each.subordinate and each.has("autre", "adversaire")]:
        parse.use(*clause.terms)  # "Même si les autres sont marquées": each one stands for itself.
    return known(repousse=horde.one_creature(parse).get("repousse", UNSAID))


def _pays_with(*sources: str) -> Conversion:
    return lambda verdict: verdict.outcome["paid_with"] in sources


def _posture(parse: Parse) -> dict[str, Any]:
    traits = horde.one_creature(parse)
    return {name: traits[name] for name in ("inclinee", "repousse") if name in traits}


def _own_contest(parse: Parse) -> dict[str, Any]:
    if parse.find("plot") and not parse.find("compris"):
        parse.refuse()
    rivals = terms(parse, "force#:lui")
    parse.use(*rivals)
    best = max((term.count or 0 for term in rivals), default=UNSAID)
    heart = stated(parse, "force#:coeur:-chacune")
    return known(force=stated(parse, "force#:moi"), force_du_coeur=heart, force_du_rival=best)


_WON = "hegemonie|dessus|pouvoirs|hiver, rien & !maison|perso, prise*"

READINGS = [
    Reading(
        "force-a-l-hegemonie",
        HowMany("force:question compter?, combien compter?, total:question, quel total", unit="force"),
        about="hegemonie & creature|marcheur*",
        unless="breche, pouvoirs, hiver",
        facts={"creatures": horde.creatures, "complots": table.plots},
        context=ACT + ROUND + PLAYERS + "creature|mise-en-place",
    ),
    Reading(
        "hegemonie",
        Is("gagner|recevoir:coeur:-gain, payer:moi:vers-coeur", opposite="perdre:coeur:-gain"),
        What("hegemonie & force#:coeur"),
        about="hegemonie",
        unless="partie:question, breche",
        facts=_contest,
        story="redresser|debout",
        context=SETTING + "egal|compris, or* ~payer?",
    ),
    Reading(
        "breches-a-l-hegemonie",
        HowMany("breche:question recevoir|gagner|donner|couter|ajouter?"),
        facts=(_won_by_the_heart, _payers),
        story=_WON,
        context=SETTING,
    ),
    Reading(
        "payer-l-hegemonie",
        What("perdre|payer:question, quoi"),
        Is(
            "breche:question:article recevoir|gagner|donner|couter? je|moi|me",
            answer=lambda verdict: bool(verdict.outcome["breaches"]),
        ),
        Is("perdre|payer|retirer|donner hiver:question:article", answer=_pays_with("house_winter", "character_winter")),
        Is(
            "perdre|payer|retirer|donner pouvoirs:question:article, pouvoirs:question:article & que > perdre|payer",
            answer=_pays_with("house_power"),
        ),
        HowMany(
            "pouvoirs:question perdre|payer|retirer|donner, combien en perdre & pouvoirs# & !hiver",
            answer=lambda verdict: int(verdict.outcome["paid_with"] == "house_power"),
        ),
        about="hiver|pouvoirs#, vide|rien",
        facts=(_won_by_the_heart, _own_purse),
        story=_WON,
        context=SETTING,
    ),
    Reading(
        "redressement",
        Is("redresser:-epithete", opposite="rester incliner"),
        HowMany("combien rester|garder?", unit="repousse", answer=outcome("repelled_left")),
        What("creature|marcheur:-pluriel & devenir?"),
        about="redressement",
        unless="combien redresser, avant, retirer",
        facts=_markers,
        story="commencer|arriver|passer|debut",
        context=SETTING + "fin|phase|apres|creature|marcheur, debut|prochain",
    ),
    Reading(
        "hegemonie-d-un-joueur",
        Is("gagner|recevoir:moi:-gain, recevoir|gagner:moi pouvoirs:article"),
        about="hegemonie",
        unless="partie:question, breche",
        facts=_own_contest,
        story="redresser|debout",
        context=SETTING + "egal|compris, or* ~payer?",
    ),
    Reading(
        "creature-a-l-hegemonie",
        Is("compter|participer:coeur hegemonie"),
        about="creature|marcheur",
        unless="force*, bonus, nombre:signe",
        facts=_posture,
        context=SETTING + "attaquer|defendre|dessus",
    ),
    Reading("hegemonie-a-plusieurs", Can("additionner force?"), about="hegemonie", context=GENERAL + "battre|gagner"),
    Reading(
        "or-a-l-hegemonie",
        Is("compter|rejoindre|ajouter or"),
        about="hegemonie",
        context=GENERAL + "~payer, force|battre|gagner|rester",
    ),
    Reading("morts-a-l-hegemonie", Is("tuer perso, mourir perso"), facts=_won_by_the_heart, context=GENERAL),
    Reading(
        "prix-de-l-hegemonie",
        What("hegemonie"),
        Is("payer tout-le-monde|chaque|aussi"),
        unless="hiver*, !pouvoirs, vide, rien, force*",
        facts=_won_by_the_heart,
        context=GENERAL,
    ),
    Reading(
        "usure-des-repousse",
        HowMany("repousse:question retirer|perdre", unit="repousse"),
        Is("perdre|retirer repousse:article", opposite="perdre|retirer tous repousse", answer=is_positive),
        about="redressement, fin tour|ce-tour",
        unless="avant, redresser:question:-epithete:-passif, hiver, repousse#:-question",
        context=GENERAL + "rester|redresser|debout|incliner",
    ),
    Reading(
        "redresser-avant-de-retirer",
        Is("redresser >> avant & retirer", opposite="retirer >> avant & redresser"),
        about="repousse",
        context="redressement|creature",
    ),
    Reading(
        "repousse-incline",
        Is("incliner:-epithete:-passif & poser|repousser"),
        about="repousse|repousser",
        unless="attaquer, defendre, redressement, hiver",
        context="creature|redresser|debout|poser",
    ),
    Reading(
        "creatures-qui-se-redressent",
        HowMany("combien redresser", unit="creature"),
        What("creature#:pluriel & devenir?"),
        about="redressement",
        facts={"creatures": horde.creatures},
        context=SETTING + "creature",
    ),
]
