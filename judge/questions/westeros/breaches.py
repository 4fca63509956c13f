"""Buying a Brèche back."""

from typing import Any

from judge.engine import Verdict
from judge.questions.shared import terms
from judge.questions.westeros import table
from judge.questions.westeros.reading import Reading, is_number, known, stated, summed
from judge.questions.westeros.table import ACT, PLAYERS, ROUND
from judge.reader import UNSAID, Can, HowMany, Is, Parse, What


def _spent(parse: Parse) -> dict[str, Any]:
    knelt = []
    for verb in terms(parse, "incliner"):
        beside = filter(None, (verb.next(-1), verb.next(1, "un", "de", "mon", "son", "aussi")))
        kinds = ("perso", "nombre") if "en" in (verb.beside(-1), verb.beside(-1, "avoir")) else ("perso",)
        if counted := next((term for term in beside if term.count is not None and term.concept in kinds), None):
            knelt.append(counted.count or 0)
            parse.use(verb, counted)
    facts = known(joueurs=table.players(parse), recrutement=table.in_marshalling(parse))
    return facts | known(hiver=summed(parse, "hiver#"), inclines=sum(knelt) or UNSAID)


def _paid(parse: Parse) -> dict[str, Any]:
    gold = summed(parse, "or#")
    if is_number(gold) and (more := parse.take("en payer|poser|ajouter > nombre")):
        gold += sum(match.terms[-1].count or 0 for match in more)
    facts = _spent(parse)
    if gold is UNSAID and facts.keys() & {"hiver", "inclines"} and not parse.find("or"):
        gold = 0
    return facts | known(**{"or": gold}, pouvoirs=summed(parse, "pouvoirs#"))


def _price(parse: Parse) -> dict[str, Any]:
    parse.take("!reduction")
    return _spent(parse)


def _lacking(verdict: Verdict) -> Any:
    return verdict.outcome.get("lacking")


def _for_several(parse: Parse) -> dict[str, Any]:
    number = stated(parse, "breche#:-article:pluriel")
    parse.answer_with(lambda verdict: None if verdict.answer is None else number * verdict.answer)
    return known(joueurs=table.players(parse))


_PAYING = (
    "payer|poser|retirer|reveler|donner|aider|ajouter|jouer|utiliser|breche|tous-deux|maison|perso|redresser|debout"
)
_TABLE = ACT + ROUND + "breche=1, retirer|or|cout|tous|tous-deux|tout-le-monde, "

READINGS = [
    Reading(
        "prix-d-une-breche",
        HowMany(
            "cout|or:question payer|poser|rester|retirer|couter|manquer?, combien couter|payer|retirer,"
            "quel total >> retirer",
            unit="or|cout",
        ),
        about="breche",
        unless="breche#:-article:pluriel, or#:-question, hiver:question",
        facts=_price,
        story=_PAYING,
        context=_TABLE + "payer|poser|malus|tous|monter",
    ),
    Reading(
        "retirer-une-breche",
        Is("retirer|payer|rater breche, suffire & breche, peut & breche"),
        What("breche & or#"),
        HowMany("combien manquer, combien encore & pour|doit", unit="or|point|perso", answer=_lacking),
        about="or|hiver|perso#",
        unless="breche#:-article:pluriel, attaquer, prise, echapper",
        facts=_paid,
        story=_PAYING + "|passer",
        context=_TABLE + "incliner|suffire",
    ),
    Reading(
        "retirer-une-breche",
        Can("retirer breche, retirer:question & breche*, payer retirer & breche*"),
        about="phase-defi|hegemonie|redressement|phase-complot|phase-pioche",
        unless="recrutement, prochain",
        defaults={"recrutement": False},
        story="attaquer|monter, breche*",
        context=_TABLE + PLAYERS + "payer|avant|phase-defi|hegemonie, nombre=1",
    ),
    Reading(
        "breche-et-pouvoirs",
        Can("payer|utiliser|retirer|finir|donner|poser pouvoirs*"),
        about="retirer breche",
        unless="prise*, hiver*, echapper",
        story=_PAYING + ", or*, rien-d-autre",
        context=_TABLE + PLAYERS + "aider|payer|maison|recrutement|utiliser|cagnotte",
    ),
    Reading(
        "breche-et-marqueurs",
        Can("payer|utiliser|retirer hiver, incliner:-passif:-epithete perso"),
        about="retirer breche",
        unless="prise*, pouvoirs, incliner:passif, perso|hiver#:-article, revenant, creature",
        context=_TABLE + "aider|payer|maison|recrutement|utiliser|poser|perso|redresser|a-la-place",
    ),
    Reading(
        "part-d-une-depense",
        HowMany(
            "combien baisser|compter|payer|donner? & incliner perso=1,"
            "combien baisser|compter|payer|donner? & incliner > mon > perso:-pluriel",
            unit="point|or",
        ),
        about="retirer breche",
        unless="or#, hiver#, joueur#, duel, doit, manquer",
        context=_TABLE + "force*:perso, aider|point",
    ),
    Reading(
        "coeur-et-prix-d-une-breche",
        Is("compter coeur joueur"),
        about="breche & cout|retirer",
        context="cout|retirer|supplementaire",
    ),
    Reading(
        "breche-remboursee",
        Is("rembourser or|payer?"),
        What("passer:nous & avant & cout"),
        about="breche",
        context=_TABLE + "nombre|or*, passer|poser|payer|rater|hiver",
    ),
    Reading(
        "aider-a-retirer-une-breche",
        Can("aider|participer:lui, payer|donner|poser:lui or aider, poser|payer:moi or & recrutement:lui"),
        about="retirer breche",
        unless="pouvoirs, or#, phase-defi",
        story="lancer|retirer",
        context=_TABLE + "recrutement|payer|perso|hiver, ~actif",
    ),
    Reading(
        "prix-d-une-breche",
        HowMany("combien total couter|payer?", unit="or"),
        about="retirer > breche#:-article:pluriel",
        unless="or#, hiver, incliner",
        facts=_for_several,
        story=_PAYING,
        context=_TABLE + "recrutement",
    ),
]
