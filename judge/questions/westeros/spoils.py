"""What an attack on the Cœur brings when it is won, and costs when it is lost."""

from typing import Any

from judge.questions.shared import is_positive, terms
from judge.questions.westeros import horde, table
from judge.questions.westeros.reading import Reading, is_number, known, stated, summed
from judge.questions.westeros.table import ACT, GENERAL, PLAYERS, PLOTS, ROUND, SETTING
from judge.reader import UNSAID, Can, HowMany, Is, Parse, What


def _target(parse: Parse) -> dict[str, Any]:
    is_bought = parse.take("poser|repousser|changer|echanger recrutement, repousse* > depuis > recrutement")
    if is_bought:
        parse.take("hiver* > en > repousse*")
    if parse.find("poser|repousser|recevoir:-question, repousser") and not is_bought:
        parse.refuse()
    if not parse.find("poser >> defausser"):
        parse.take("defausser >> poser repousse* autre?")
    markers = terms(parse, "repousse#:-question, ~marquee, !creature marquee|repousse")
    markers = markers or terms(parse, "repousse#")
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
    if parse.find("soutenir:moi, moi & qui > soutenir") and len(terms(parse, "prise#")) > 1:
        parse.refuse()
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
    found = parse.find("defausser|retirer:-lui:-soutien:-coeur:-perso >> creature|nombre#")
    parse.use(*(term for match in found for term in match.terms))
    number = sum(match.number or 0 for match in found) if found else UNSAID
    if not found and parse.take("!defausser:moi rien?, defausser:moi rien, poser|repousser:moi seulement"):
        number = 0
    if found or number == 0:
        parse.take("defausser:-moi:-nous:-question creature|nombre*" if parse.find("je|mon|me:question") else "")
    return known(creatures_defaussees=number, sans_opposition=parse.flag("sans-opposition", "avec > opposition"))


def _discardable(parse: Parse) -> dict[str, Any]:
    claim = stated(parse, "prise#:-coeur, prise#:herite")
    parse.take("!marcheur, !sauvegarde")
    if parse.find("marcheur, sauvegarde"):
        parse.refuse()
    if parse.take("!creature marquee|repousse, aucun creature# marquee|repousse, !creature#:-question & marquee"):
        return known(prise=claim, creatures_repoussees=0)
    if not parse.find("marquee|repousse:-question"):
        parse.take("creature*")
        return known(prise=claim)
    listed = horde.creatures(parse)
    marked = sum(bool(each.get("repousse")) for each in listed) if isinstance(listed, list) else parse.refuse()
    return known(prise=claim, creatures_repoussees=marked)


def _for_each_player(parse: Parse) -> dict[str, Any]:
    attackers = stated(parse, "joueur#:-question")
    if not is_number(attackers) or not parse.find("attaquer|poser >> joueur#, joueur# > attaquer"):
        parse.refuse()
    parse.answer_with(lambda verdict: attackers * verdict.answer)
    return {}


_AFTER = ACT + ROUND + PLAYERS + "!plot, phase-defi|apres|attaquer|defi|gagner|victoire, !soutien,"

READINGS = [
    Reading(
        "defausser-une-creature",
        Can("defausser|retirer:-coeur, defausser:passif, defausser|retirer:coeur:-vers-moi"),
        What("defausser & sauvegarde"),
        Is("", opposite="rester:question coeur & defausser"),
        about="creature|marcheur",
        unless="effet, recrutement:question, breche, sauvegarde:question, repousse:question retirer",
        facts=_target,
        story="soutien|soutenir|victoire, prise*, force*",
        context=_AFTER + "creature|point|prise|avant, prise*",
    ),
    Reading(
        "repousse-apres-une-victoire",
        HowMany("repousse:question poser|donner|rester|recevoir?, combien poser|donner|rester?", unit="repousse"),
        about="repousse|repousser",
        unless="~defense|defendre:siege, recrutement",
        facts=(table.after_a_win, _points),
        story="soutien|soutenir|repousse|repousser|marquee|prise|hiver, !creature, victoire, force*:chacune",
        context=_AFTER + "poser|maximum|creature|repousse|tous|tous-deux",
    ),
    Reading(
        "hiver-apres-une-victoire",
        HowMany("hiver:question recevoir|gagner|donner|poser?", unit="hiver"),
        Is("hiver:question:article recevoir|gagner|donner?", answer=is_positive),
        about="defausser|repousse|repousser|retirer",
        unless="~defense|defendre:siege, renom, total:question",
        facts=(table.unless_lost, _discarded),
        story="soutien|soutenir|simultane|repousser|marquee, repousse*, prise*, !renom",
        context=_AFTER + "maison, !renom",
    ),
    Reading(
        "morts-d-une-attaque-ratee",
        HowMany("combien:assaut tuer|mourir|perdre|payer|mort", unit="perso|attaquant|mort"),
        What("rater|perdre:assaut"),
        unless="total:question, on:question combien, renom, hiver:question, pouvoirs:question",
        facts=table.after_a_loss,
        story="soutien|soutenir, perso|attaquant|creature|force|prise|nombre*, !renom",
        context=SETTING + "attaquer|chaque|defi|apres",
    ),
    Reading(
        "breche-d-une-attaque-ratee",
        Is("breche:assaut recevoir|gagner|donner|couter|ajouter?"),
        HowMany("breche:assaut recevoir|gagner|donner|couter|ajouter?", answer=lambda _: 0),
        facts=table.after_a_loss,
        story="soutien|soutenir|rien|vide, perso|creature|force|prise|pouvoirs|hiver*",
        context=SETTING + "attaquer|defi",
    ),
    Reading(
        "defausses-possibles",
        HowMany("combien defausser|retirer", unit="creature"),
        What("gagner|battre|victoire:-question & prise# & ~marquee|repousse:-question"),
        about="creature|coeur",
        unless="~defense|defendre:siege, recrutement, breche*, defausser:-question, hiver*",
        facts=(table.after_a_win, _discardable),
        story="victoire|marquee|repousse|prise",
        context=_AFTER + "maximum|creature, plot*",
    ),
    Reading(
        "repousse-pour-defausser",
        HowMany("repousse:question manquer|poser? & defausser|retirer, combien manquer & defausser", unit="repousse"),
        about="creature|marcheur & doit|manquer",
        unless="prise*, sauvegarde",
        facts={"autre": "marcheur", "repousse": lambda parse: stated(parse, "repousse#:-question")},
        defaults={"autre": False},
        context=GENERAL + "minimum|au-moins|peut|devenir|dessus|avant|repousse",
    ),
    Reading(
        "repousse-puis-defausse",
        Can("defausser|retirer, recevoir|repousser|poser & defausser|retirer"),
        about="recevoir|repousser|poser >> point|repousse|creature* & puis|ensuite|tout-de-suite|meme|rang|avec",
        unless="recrutement, hiver*, prochain, precedent, dernier, tour, deja, marcheur, defausser >> poser|repousser",
        facts=table.after_a_win,
        story="!creature, marquee, victoire",
        context=_AFTER
        + "soutien|meme|creature|repousse|marquee|utiliser, prise|point|nombre|rang|repousse*, !creature",
    ),
    Reading(
        "repartir-les-repousse",
        Can("poser repousse* meme|different|plusieurs|libre, repousse* aller >> meme|different|plusieurs"),
        unless="defausser, or, pouvoirs, hiver*, prise#",
        story="victoire",
        context=_AFTER + "creature*, meme|different|plusieurs|point|prise|tous|marcheur|tous-deux",
    ),
    Reading(
        "recompense-en-defense",
        Can("poser|repousser|defausser repousse|creature"),
        HowMany("repousse:question poser|recevoir?", unit="repousse", answer=lambda _: 0),
        about="defense|defendre:siege",
        unless="hiver*, recrutement",
        facts=table.after_a_win,
        story="prise*, force*",
        context=SETTING + "creature|ou|defausser",
    ),
    Reading(
        "mort-de-chaque-participant",
        Is("tuer|perdre:assaut perso|attaquant, tuer:assaut:vers-cela, choisir:assaut:moi & tuer|mourir"),
        about="soutien|soutenir|choisir",
        unless="!attaquant, !participer, sauf, a-la-place, renom, tueur, attaquant|perso#:-article:question",
        facts=table.after_a_loss,
        story="soutien|soutenir, perso|attaquant*",
        context=GENERAL + "soutien|lequel",
    ),
    Reading(
        "mort-hors-du-defi",
        Can(
            "tuer|choisir perso & !participer|attaquer|defi, tuer|choisir perso & sauf > defi,"
            "tuer|choisir perso chez-soi"
        ),
        facts=table.after_a_loss,
        context=GENERAL + "a-la-place|rester|echapper",
    ),
    Reading(
        "morts-d-une-attaque-ratee",
        HowMany("combien:assaut tuer|mourir|mort total", unit="perso|attaquant|mort"),
        unless="renom, hiver:question, pouvoirs:question",
        facts=(table.after_a_loss, _for_each_player),
        story="soutien|soutenir, perso|attaquant|creature|force|prise*",
        context=ACT + ROUND + PLOTS,
    ),
]
