"""Hégémonie and redressement."""

from typing import Any

from judge.questions.westeros import horde, table
from judge.questions.westeros.reading import Reading, is_number, known, stated, terms
from judge.questions.westeros.sides import side
from judge.questions.westeros.siege import BELONGINGS, purse
from judge.questions.westeros.table import ACT, NARRATION, PLAYERS, ROUND, SETTING
from judge.reader import UNSAID, HowMany, Is, Parse, What


def _contest(parse: Parse) -> dict[str, Any]:
    found = terms(parse, "force#:moi|lui|chacun|nous")
    parse.use(*found)
    if any(side(term) == "nous" for term in found) and not parse.find("egal"):
        parse.refuse()
    players = [{"force": term.count or 0} for term in found for _ in range(1 + (side(term) in ("chacun", "nous")))]
    size = table.players(parse)
    if len(terms(parse, "force#:moi")) > 1 or (is_number(size) and size != len(players)):
        parse.refuse()
    return known(force_du_coeur=stated(parse, "force#:coeur:-chacune"), joueurs=players or UNSAID)


def _won_by_the_heart(parse: Parse) -> dict[str, Any]:
    return {} if parse.take("gagner|recevoir:coeur hegemonie, hegemonie > pour > coeur") else parse.refuse()


def _payers(parse: Parse) -> dict[str, Any]:
    found, size = terms(parse, BELONGINGS), table.players(parse)
    rivals = terms(parse, "adversaire*")
    number = next((term.count for term in rivals if term.is_counted), None) or (size - 1 if is_number(size) else 1)
    if not found:
        return {}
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
    return known(repousse=horde.one_creature(parse).get("repousse", UNSAID))


_WON = NARRATION + "hegemonie|dessus|pouvoirs|hiver, prise*"

READINGS = [
    Reading(
        "force-a-l-hegemonie",
        HowMany("force:question compter?, combien compter?, total:question, quel total", unit="force"),
        about="hegemonie & creature|marcheur*",
        unless="breche, pouvoirs, hiver",
        facts={"creatures": horde.creatures, "complots": table.plots},
        story=NARRATION,
        context=ACT + ROUND + PLAYERS + "creature|mise-en-place",
    ),
    Reading(
        "hegemonie",
        Is("gagner|recevoir:coeur:-gain", opposite="perdre:coeur:-gain"),
        What("hegemonie & force#:coeur"),
        about="hegemonie",
        unless="partie:question, breche, plot",
        facts=_contest,
        story=NARRATION + "redresser|debout",
        context=ACT + ROUND + "egal|compris, !plot",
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
        HowMany(
            "pouvoirs:question perdre|payer|retirer|donner",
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
        HowMany("combien rester|garder?", unit="repousse", answer=lambda verdict: verdict.outcome["repelled_left"]),
        about="redressement",
        unless="combien redresser, avant, retirer",
        facts=_markers,
        story="commencer|arriver|passer|debut",
        context=SETTING + "fin|phase|apres|creature|marcheur",
    ),
]
