"""The players attack the Cœur."""

from typing import Any

from judge.engine import Verdict
from judge.questions.westeros import horde, table
from judge.questions.westeros.reading import Reading, is_number, known, stated, summed, terms
from judge.questions.westeros.table import ACT, NARRATION, PLAYERS, ROUND, SETTING
from judge.reader import UNSAID, Can, HowMany, Is, Parse, What


def _forces(parse: Parse) -> dict[str, Any]:
    defence = stated(parse, "force#:coeur:-chacune")
    if defence is UNSAID and table.plots(parse) == 0 and table.act(parse) in (1, 2, 4):
        listed = horde.creatures(parse)
        defence = horde.base_strength(listed) if isinstance(listed, list) else UNSAID
    elif is_number(defence) and parse.find("force:coeur:base, plot") and not parse.find("compris"):
        parse.refuse()
    support = summed(parse, "force#:soutien|lui")
    if support is UNSAID and parse.find("soutien|soutenir") and not parse.find("force total, force:liste"):
        parse.refuse()
    own = terms(parse, "force#:-coeur:-soutien:-lui:-chacun")
    if len(own) > 1 and not all("liste" in term.flags for term in own):
        parse.refuse()
    attack = summed(parse, "force#:-coeur:-soutien:-lui:-chacun")
    return known(attaque=attack, soutien=support, force_du_coeur=defence)


def _target(parse: Parse) -> dict[str, Any]:
    if parse.find("poser|repousser|marquer|recevoir:-question, repousser"):
        parse.refuse()
    markers = terms(parse, "repousse#, ~marquee, !creature marquee|repousse")
    parse.use(*markers)
    parse.take("!creature marquee|repousse")
    counts = {0 if term.negated else term.count or 1 for term in markers}
    if parse.find("!creature marquee|repousse"):
        counts = {0}
    if len(counts) > 1 or (parse.find("marcheur") and parse.find("marquee") and not parse.find("repousse#")):
        parse.refuse()
    return known(
        autre=bool(parse.take("marcheur")),
        repousse=next(iter(counts), UNSAID),
        sauvegardes=stated(parse, "sauvegarde#"),
        attaque_gagnee=False if table.players_won(parse) is False or parse.find("~defense|defendre:siege") else UNSAID,
    )


def _points(parse: Parse) -> dict[str, Any]:
    mine = "prise#:-coeur:-soutien:-lui, prise#:herite:-soutien"
    is_shared = bool(parse.find("total:question, on:question")) and bool(parse.find("prise#:soutien|lui"))
    claim = summed(parse, "prise#:-coeur, prise#:herite") if is_shared else stated(parse, mine)
    if not is_shared and parse.find("je:question"):
        parse.take("prise*:soutien|lui")
    parse.take("!defausser rien?, defausser rien, rien defausser")
    spent = UNSAID
    if discards := parse.take("defausser|retirer >> creature#"):
        spent = sum(match.number or 0 for match in discards)
        parse.use(*(term for term in terms(parse, "point#") if term.count == spent))
    return known(prise=claim, defausses=spent)


def _discarded(parse: Parse) -> dict[str, Any]:
    found = parse.find("defausser|retirer:moi >> creature|nombre#")
    parse.use(*(term for match in found for term in match.terms))
    number = sum(match.number or 0 for match in found) if found else UNSAID
    if not found and parse.take("!defausser:moi rien?, defausser:moi rien, poser|repousser:moi seulement"):
        number = 0
    if found or number == 0:
        parse.take("defausser:-moi:-nous:-question creature|nombre*" if parse.find("je|mon|me:question") else "")
    return known(creatures_defaussees=number, sans_opposition=parse.flag("sans-opposition", "avec > opposition"))


def _launch(parse: Parse) -> dict[str, Any]:
    kind = parse.choice(
        {"militaire": "militaire:question", "intrigue": "intrigue:question", "pouvoir": "de-pouvoir:question"}
    )
    number = 0 if parse.take("vide:coeur") else stated(parse, "creature#")
    used = _military_used(parse)
    if kind is UNSAID and (number == 0 or used is True):
        kind = "militaire"  # No other type would do either.
    return known(type=kind, nombre_de_creatures=number, militaire_deja_utilise=used)


def _military_used(parse: Parse) -> Any:
    if parse.take("!defi:-question militaire?, !militaire:-question, !lancer|utiliser:-question militaire defi?"):
        return False
    if parse.take("militaire:-question:moi deja, militaire:-question:moi & autre|rang:question, soutenir:moi:passe"):
        parse.take("autre|rang:question")
        return True
    return parse.refuse() if parse.find("defi|attaquer:moi:-question, lancer:moi:-question") else UNSAID


def _some(verdict: Verdict) -> bool:
    return bool(verdict.answer)


_WON = NARRATION + "soutien|soutenir|victoire|simultane, force*, nombre*:-elide"
_AFTER = ACT + ROUND + PLAYERS + "!plot, phase-defi|apres|attaquer|defi|gagner|victoire, !soutien,"
_READY = "perso|militaire|icone|redresser|debout|tour|attaquer|lancer|utiliser|jouer|defi|payer|aider"

READINGS = [
    Reading(
        "battre-le-coeur",
        Is(
            "gagner|battre:assaut:-coeur, gagner|battre:assaut:herite, peut|passer|suffire:assaut, victoire:assaut:moi",
            opposite="perdre|rater:assaut:-coeur:-gain",
        ),
        Is("perdre:assaut:coeur:-herite", opposite="gagner|battre:assaut:coeur:-herite:-gain"),
        What("attaquer:assaut & force#:coeur"),
        unless="hegemonie, partie:question, gagner:gain, perdre:gain",
        facts=_forces,
        story=NARRATION + "soutien|soutenir|ajouter|aider, !soutien, perso|creature*, ~incliner|marquee|redresser",
        context=SETTING + "defi|attaquer|en-attaque|gagner|suffire|egal|compris|phase-defi, !renom, !bonus",
    ),
    Reading(
        "defausser-une-creature",
        Can("defausser|retirer:-coeur, defausser:passif"),
        about="creature|marcheur",
        unless="effet, recrutement, breche, sauvegarde:question",
        facts=_target,
        story=NARRATION + "soutien|soutenir|victoire, prise*, force*",
        context=_AFTER + "creature|point|prise|avant, prise*",
    ),
    Reading(
        "repousse-apres-une-victoire",
        HowMany("repousse:question poser|donner|rester|recevoir?, combien poser|donner|rester?", unit="repousse"),
        about="repousse|repousser",
        unless="~defense|defendre:siege, recrutement",
        facts=(table.after_a_win, _points),
        story=NARRATION + "soutien|soutenir|repousse|repousser|marquee|prise",
        context=_AFTER + "poser|maximum|creature|repousse|tous",
    ),
    Reading(
        "hiver-apres-une-victoire",
        HowMany("hiver:question recevoir|gagner|donner|poser?", unit="hiver"),
        Is("hiver:question:article recevoir|gagner|donner?", answer=_some),
        about="defausser|repousse|repousser|retirer",
        unless="~defense|defendre:siege, renom, total:question",
        facts=(table.unless_lost, _discarded),
        story=NARRATION + "soutien|soutenir|simultane|repousser|marquee, repousse*, prise*, !renom",
        context=_AFTER + "maison, !renom",
    ),
    Reading(
        "morts-d-une-attaque-ratee",
        HowMany("combien:assaut tuer|mourir|perdre|payer|mort", unit="perso|attaquant|mort"),
        What("rater|perdre:assaut"),
        unless="total:question, on:question combien, renom, hiver:question, pouvoirs:question",
        facts=table.after_a_loss,
        story=NARRATION + "soutien|soutenir, perso|attaquant|creature|force|prise*",
        context=SETTING + "attaquer|chaque|defi|apres",
    ),
    Reading(
        "breche-d-une-attaque-ratee",
        Is("breche:assaut recevoir|gagner|donner|couter|ajouter?"),
        HowMany("breche:assaut recevoir|gagner|donner|couter|ajouter?", answer=lambda _: 0),
        facts=table.after_a_loss,
        story=NARRATION + "soutien|soutenir|rien|vide, perso|creature|force|prise|pouvoirs|hiver*",
        context=SETTING + "attaquer|defi",
    ),
    Reading(
        "creature-inclinee-defend",
        Is("defendre:coeur, compter|participer:coeur defense"),
        about="creature|marcheur & incliner|marquee|repousse",
        unless="effet, incliner:question:-epithete:-passif se",
        story="attaquer|defi",
        context=SETTING + "creature|marcheur|incliner|marquee|attaquer|tous, repousse*",
    ),
    Reading(
        "attaquer-le-coeur",
        Can("attaquer|lancer:-perso:-coeur defi?, defi|militaire:vers-coeur"),
        about="coeur",
        unless="revenant|sauvageon|garde|soutien, attaquer:siege:coeur, ~attaquant, attaquer:question:vers-lui, lancer:question:vers-lui",
        facts=_launch,
        story=_READY,
        context=SETTING + "defi|phase-defi|sans-opposition|gagner",
    ),
    Reading(
        "soutenir-un-defi",
        Can("soutenir|aider:assaut:moi attaquer?"),
        facts={"militaire-deja-utilise": _military_used, "a-refuse": "!soutenir:moi:-question"},
        story=_READY + ", !aider:lui, refuser:lui",
        context=SETTING + "defi|phase-defi|attaquer",
    ),
]
