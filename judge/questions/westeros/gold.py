"""Gold: setup, plots, and what cards cost."""

from typing import Any

from judge.questions.shared import contrary, is_positive, terms
from judge.questions.westeros import table
from judge.questions.westeros.reading import Reading, amount, known, stated
from judge.questions.westeros.sides import side
from judge.questions.westeros.table import ACT, PLAYERS, ROUND, TITLES
from judge.reader import UNSAID, HowMany, Is, Parse, Term, What

_PRICE = (
    "cout:question payer|couter?, combien > or payer, combien couter|payer|jouer|poser|revenir, couter|payer,"
    "combien > or & cout#"
)
_HOUSE = {"hors-maison": ("hors-maison, autre > maison", "de > mon > maison")}


def _cost(parse: Parse) -> Any:
    asked = [term for term in parse.asked.used if term.is_counted]
    return amount(parse, [term for term in terms(parse, "cout|or#:-article") if term not in asked])


def _recruit(parse: Parse) -> dict[str, Any]:
    parse.take("jouer !sauvageon|garde")
    cards = [term for term in terms(parse, "sauvageon|garde|revenant*") if term not in parse.used or not term.negated]
    earlier = [term for term in cards if term.clause.has("deja") and "question" not in term.flags]
    cards = [term for term in cards if term not in earlier]
    if not cards and parse.take("rang^, un > autre"):  # "J'enchaîne avec un deuxième."
        cards = earlier[:1]
    is_plural = any(term.negated or (term.is_counted and not term.rank) for term in cards)
    if len({term.concept for term in cards}) != 1 or is_plural:
        parse.refuse()
    if any(side(verb) != "moi" or verb.negated for term in earlier for verb in term.clause.terms if verb.is_action):
        parse.refuse()
    parse.use(*cards, *earlier)
    rank = next((term.rank for term in cards + terms(parse, "carte|perso^1") if term.rank), None)
    parse.take("carte|perso^1")
    first = rank == 1 if rank else True if parse.take("commencer par") else UNSAID
    northern = [term for term in earlier if term.concept != "revenant"]
    is_other = any(term.concept != cards[0].concept for term in northern)
    if northern:
        first = is_other
        parse.take("reduction:-question")
    phase = parse.choice({"mise-en-place": "mise-en-place", "recrutement": "recrutement"})
    if phase is UNSAID and (parse.find("plot*") or any(term.word.startswith("recrut") for term in parse.scene.terms)):
        phase = "recrutement"
    traits = [cards[0].concept.replace("garde", "garde-de-nuit")]
    return known(traits=traits, premier=first, phase=phase, apres_l_autre_trait=is_other or UNSAID)


def _income(parse: Parse) -> dict[str, Any]:
    sources: dict[str, list[int]] = {"complot": [], "lieu": []}
    source = ""
    for term in parse.scene.terms:
        is_other_income = term.concept == "revenu" and term.beside(-1) == "autre"
        source = term.concept if term.concept in sources else "lieu" if is_other_income else source
        if (
            term.concept in ("or", "nombre", "cout", "revenu")
            and term.count is not None
            and not _is_expected(parse, term)
        ):
            own = term.beside(1, "de", "sur", "avec", "par", "mon", "le", "un", "revenu", "venir-de")
            if not (source or own in sources):
                parse.refuse()
            sources[own if own in sources and term.beside(1) != "et" else source].append(term.count)
            parse.use(term)
    if len(sources["complot"]) > 1 or parse.find("lieu#:-article, chaque"):
        parse.refuse()
    parse.take("!revenu, !autre revenu, rien-d-autre ~donner?, !lieu")
    return known(or_du_complot=next(iter(sources["complot"]), UNSAID), autres_revenus=sum(sources["lieu"]) or UNSAID)


def _is_free_of_titles(parse: Parse) -> dict[str, Any]:
    return known(gardien=table.titles(parse)["gardien"])


def _is_expected(parse: Parse, amount: Term) -> bool:
    """Whether it is the answer that the question proposes."""
    return amount in parse.asked.used and parse.asked.expected is not None


def _northern(parse: Parse) -> Any:
    return False if parse.take("!trait, seul > trait & ailleurs") else parse.flag("le-nord")


READINGS = [
    Reading(
        "or-de-mise-en-place",
        HowMany(
            "or*:question commencer|recevoir|donner|poser|revenir|passer|jouer|payer?, combien mise-en-place", unit="or"
        ),
        What("mise-en-place:question & acte#"),
        about="mise-en-place|commencer",
        unless="complot, lieu, perso, hiver, creature, revenu",
        facts=({"acte": table.act}, table.titles),
        story="jouer|rejoindre|arriver|entrer|devenir",
        context=PLAYERS + "percee*, or|mise-en-place|commencer|carte|poser|debut|titre|chaque",
    ),
    Reading(
        "or-du-complot",
        HowMany(
            "or|revenu*:question recevoir|donner|jouer|payer?, combien recevoir|donner|jouer|payer?", unit="or|revenu"
        ),
        What("complot >> or#"),
        about="complot",
        unless="mise-en-place, plot, coeur",
        facts=({"acte": table.act}, _income),
        story="reveler|donner|jouer|choisir",
        context=PLAYERS + ROUND + TITLES + "percee*, complot|or|revenu|lieu|recrutement|jouer|autre|phase-complot",
    ),
    Reading(
        "cout-d-un-personnage",
        HowMany(_PRICE, unit="or|cout"),
        unless="lieu, breche, moins, en-moins, plus, supplementaire",
        facts=(_recruit, {"cout": _cost, "complots": table.plots, **_HOUSE}),
        story="jouer|poser|reveler|couter|autre|complot",
        context=ACT + ROUND + PLAYERS + "jouer|poser|cout|or|perso|carte|tous|phase|couter",
    ),
    Reading(
        "cout-d-un-lieu",
        HowMany(_PRICE, unit="or|cout"),
        about="lieu",
        unless="moins, en-moins, plus, supplementaire",
        facts={"cout": _cost, "acte": table.act, "le-nord": _northern, **_HOUSE},
        story="jouer|poser|entrer|couter|passer",
        context=ROUND + PLAYERS + "percee*, jouer|poser|cout|or|trait|recrutement|mise-en-place|couter",
    ),
    Reading(
        "hiver-de-depart",
        HowMany("hiver*:question commencer|recevoir|garder?", unit="hiver"),
        about="commencer|mise-en-place|debut",
        facts=_is_free_of_titles,
        context=ACT + PLAYERS + "chaque|maison|jouer|mise-en-place|debut",
    ),
    Reading(
        "creatures-de-depart",
        HowMany("creature|carte|revenant*:question poser|commencer?", unit="creature|carte|revenant"),
        Is("commencer:coeur !creature, commencer:coeur vide", answer=contrary),
        about="commencer|mise-en-place|debut, poser & percee*, poser partie",
        facts={"percee": lambda parse: stated(parse, "percee#:-article")},
        context="acte*, jouer|chaque|mise-en-place|debut|percee," + PLAYERS,
    ),
    Reading(
        "reduction-d-un-personnage",
        Is("reduction:question marcher|recevoir|garder? nombre=1?, marcher & reduction nombre=1?", answer=is_positive),
        HowMany("couter|payer en-moins, combien reduction, quel reduction", unit="or"),
        unless="lieu, breche, cout#",
        facts=(_recruit, {"complots": table.plots}),
        story="jouer|poser|reveler|couter|autre|complot|reduction",
        context=ACT + ROUND + PLAYERS + "jouer|poser|cout|perso|carte|tous|phase|meme|chaque",
    ),
    Reading(
        "supplement-d-un-lieu",
        Is("malus:question payer|marcher?, couter|payer plus cout?", answer=is_positive),
        HowMany("couter|payer supplementaire, combien malus", unit="or"),
        about="lieu",
        unless="cout#, donner, revenu",
        facts={"acte": table.act, "le-nord": _northern},
        context=ROUND + PLAYERS + "percee*, jouer|poser|trait|recrutement|mise-en-place",
    ),
    Reading(
        "malus-du-complot",
        HowMany("donner en-moins complot", unit="or"),
        Is("malus:question complot", answer=is_positive),
        unless="lieu, plot, complot >> or#:-question, ~victime|gardien",
        facts={"acte": table.act},
        context=ROUND + PLAYERS + "percee*, or|recrutement",
    ),
    Reading(
        "titres-et-recrutement",
        Is("malus|bonus marcher|recevoir? recrutement"),
        about="gardien|victime",
        unless="complot, hiver*",
        context="or|chaque|titre, nombre|or=1",
    ),
]
