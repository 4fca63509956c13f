"""What a tournament does to the Percée, the Act and the campaign."""

from typing import Any

from judge.questions.shared import terms
from judge.questions.westeros import table
from judge.questions.westeros.reading import Reading, amount, is_number, known, stated
from judge.questions.westeros.sides import side
from judge.questions.westeros.table import PLAYERS
from judge.reader import UNSAID, Can, HowMany, Is, Parse, Term, What

_MONTHS = "decembre|janvier|fevrier|mars|printemps"
_MOVES = "monter|baisser|passer|devenir|jouer|rester|revenir|arriver|commencer|entrer|attaquer|finir|donner|changer?"
_FIRST_ACT = {0: UNSAID, 1: UNSAID, 2: 2, 3: 2}


def _stage(parse: Parse) -> dict[str, Any]:
    levels = terms(parse, "percee#:-question:-article") or terms(parse, "nombre:-question percee")
    level = levels[0].count if levels else UNSAID
    parse.use(*levels[:1])
    for later in terms(parse, "nombre:-question percee|baisser|monter, percee#:-question"):
        # The level again, or the one that the player expects: "donc la Percée retombe à 2".
        concludes = later.clause.has("baisser", "monter", "passer") and "question" not in later.flags
        concludes &= abs((later.count or 0) - (level or 0)) == 1
        parse.use(later if later.count == level or concludes else None)
    acts = terms(parse, "acte#:-question:-article, acte^:-question")
    numbers = {term.rank or term.count for term in acts}
    parse.use(*acts)
    is_back = level in (2, 3) and 3 in numbers and numbers <= {2, 3} and bool(parse.find("apres|revenir|deja|baisser"))
    if len(numbers) > 1 and not is_back:
        parse.refuse()
    implied = _FIRST_ACT.get(level, 3) if isinstance(level, int) else UNSAID
    act = 2 if is_back else numbers.pop() if numbers else implied
    exceeded = True if is_back else parse.flag("depasser:-question percee* & nombre=2?")
    return known(acte=act, percee=level, percee_a_depasse_2=exceeded)


def _wins(parse: Parse) -> tuple[Any, Term | None]:
    """The games that the Cœur won, and the term that counts them if it could be taken for all the games."""
    if (wins := stated(parse, "victoire#:-question:-moi, defaite#:-question:-coeur")) is not UNSAID:
        return wins, None
    verbs = terms(parse, "~gagner:-gain:-question")
    if len(verbs) != 1 or (side(verbs[0]) in ("moi", "nous", "lui") and not _is_told_of_the_heart(verbs[0])):
        return UNSAID, None
    verb = verbs[0]
    before, after = verb.next(-1), verb.next(1, "le", "un", "de", "des", "seulement", "seul")
    parse.use(verb)
    denials = [term for term in verb.clause.terms if term.concept in ("aucun", "rien")]
    if verb.negated or denials:
        denied = after if after and after.concept == "partie" and (after.count or 1) == 1 else None
        parse.use(*denials, denied)
        return 0, denied
    if after and after.concept == "partie" and after.negated and after.count:  # "Aucune des 8 parties."
        parse.use(after)
        after.negated = False
        return 0, None
    beside = (term for term in (after, before) if term and term.concept in ("partie", "nombre"))
    counted = next((term for term in beside if term.count is not None or term.negated), None)
    if after and after.concept == "tous":
        parse.take("tous > nombre*")
        return "all", None
    if verb.beside(1) == "un" and verb.beside(1, "un") == "des":
        return 1, None
    if counted is None:
        is_one = (before and before.concept == "un") or parse.take("meme table & lequel|quand")
        return (1 if is_one else UNSAID), None
    if counted.beside(-1) == "le":
        return "all", None
    parse.use(counted)
    return counted.count or 0, counted


def _games(parse: Parse) -> dict[str, Any]:
    wins, won = _wins(parse)
    counts = [term for term in terms(parse, "partie#:-article") if term is not won and not term.negated]
    counts += [match.terms[1] for match in parse.find("sur > nombre")]
    games = amount(parse, counts)
    rounds, tables = terms(parse, "ronde#:-article"), terms(parse, "table#:-article")
    if games is UNSAID and rounds and tables:
        games = amount(parse, rounds) * amount(parse, tables)
    if wins == "all":
        wins = games = 1 if games is UNSAID else games
    return known(parties=games, victoires_du_coeur=wins)


def _breaches(parse: Parse) -> dict[str, Any]:
    found = terms(parse, "breche#:-question")
    removals = terms(parse, "~retirer:-question")
    if not removals:
        return known(breches=amount(parse, found))
    removal, gained = removals[0], amount(parse, found[:1])
    counted = next((term for term in removal.clause.terms if term.concept in ("nombre", "aucun")), None)
    parse.use(removal, counted)
    if removal.negated or (counted and counted.concept == "aucun"):
        return known(breches=gained)
    if counted is None or not is_number(gained) or not found[0].clause.has("recevoir", "gagner"):
        parse.refuse()
    left = gained - (counted.count or 0)
    parse.use(*(term for term in terms(parse, "nombre, breche#, force#") if term.count == left))
    return {"breches": left, "breches-retirees": counted.count}


def _tally(parse: Parse) -> dict[str, Any]:
    facts = _stage(parse) | _games(parse) | _breaches(parse)
    games, breaches = facts.get("parties", 0), facts.get("breches", -1)
    if games <= breaches < 5 * games or (0 <= breaches < games and parse.head.concept == "monter"):
        facts.setdefault("victoires-du-coeur", 0)  # Too few Brèches to have won them all, and nothing else decides.
    return facts


def _period(parse: Parse) -> Any:
    """When the next tournament is. One told only by its month is taken to be followed within the month."""
    dates = terms(parse, f"{_MONTHS}*")
    parse.use(*dates)
    if not dates:
        return "avant-janvier" if parse.take("tournoi^1 & acte=1") else UNSAID
    date = dates[-1]
    day = date.count or date.rank or {"debut": 5, "mi": 15, "fin": 28}.get(date.beside(-1, "de"))
    is_next = date.clause.has("prochain") or "question" in date.flags
    if date.concept in ("printemps", "fevrier"):
        return "apres-mars" if date.concept == "printemps" else "jusqu-au-20-mars"
    if date.concept == "decembre":
        return "avant-janvier" if is_next or (day or 0) < 21 else UNSAID
    if day is None or not (is_next or (date.concept == "janvier" and day > 15)):
        return UNSAID
    if date.concept == "janvier":
        return "debut-janvier" if day <= 15 else "jusqu-au-20-mars"
    return "jusqu-au-20-mars" if day <= 20 else "fin-mars"


def _only(*names: str) -> Any:
    def finder(parse: Parse) -> dict[str, Any]:
        _period(parse)
        return {name: value for name, value in _tally(parse).items() if name in names}

    return finder


def _leaves_the_act(parse: Parse) -> dict[str, Any]:
    left = table.ordinal(parse, terms(parse, "acte#:question"))
    if left != _stage(parse).get("acte"):
        parse.refuse()
    parse.answer_with(lambda verdict: None if verdict.answer is None else verdict.answer != left)
    return {}


def _is_told_of_the_heart(verb: Term) -> bool:
    return "herite" in verb.flags or verb.beside(-1) == "en"


def _stays(parse: Parse) -> dict[str, Any]:
    level = _stage(parse).get("percee")
    if level is None:
        parse.refuse()
    parse.answer_with(lambda verdict: None if verdict.answer is None else verdict.answer == level)
    return {}


_DATED = (_tally, {"prochain-tournoi": _period})
_STORY = "mi|table|payer|monter|baisser|prochain|precedent|percee|acte|breche|quitter, tournoi^"
_CONTEXT = PLAYERS + "mi|prochain|apres|nouveau|debut|fin|percee|acte|egal|suffire|de-nouveau"
_RESULTS = "breche|partie|victoire*:-question"

READINGS = [
    Reading(
        "percee-suivante",
        HowMany(f"percee:question {_MOVES}, combien|nombre {_MOVES} & percee, combien & percee", unit="percee"),
        What("quoi & percee#:-question & breche# & devenir?"),
        about=_RESULTS,
        facts=_DATED,
        story=_STORY,
        context=_CONTEXT,
    ),
    Reading("nombre-d-actes", HowMany("acte:question compter?", unit="acte"), unless="acte#, percee*"),
    Reading(
        "percee-suivante",
        Is("rester percee", opposite="changer percee"),
        about=_RESULTS,
        facts=(*_DATED, _stays),
        story=_STORY,
        context=_CONTEXT + "|meme",
    ),
    Reading("quitter-l-acte-4", Can("baisser|revenir acte* & acte=4"), unless=_RESULTS, context="precedent, acte*"),
    Reading(
        "breches-du-temps-et-percee",
        Is("compter|entrer breche*"),
        about="temps & percee",
        context="donner|recevoir|cumul|monter|comparer, breche=2",
    ),
    Reading("percee-monte", Is("monter percee?"), about="percee*", facts=_DATED, story=_STORY, context=_CONTEXT),
    Reading("percee-baisse", Is("baisser percee?"), about="percee*", facts=_DATED, story=_STORY, context=_CONTEXT),
    Reading(
        "acte-suivant",
        HowMany(f"acte*:question {_MOVES}", unit="acte"),
        about=_RESULTS + ", " + _MONTHS + "*",
        facts=_DATED,
        story=_STORY,
        context=_CONTEXT,
    ),
    Reading(
        "acte-suivant", Is("quitter|reveler acte*"), facts=(*_DATED, _leaves_the_act), story=_STORY, context=_CONTEXT
    ),
    Reading(
        "campagne-gagnee",
        Is("gagner:-coeur campagne, gagner:herite campagne, campagne:sujet gagner, victoire:question:-coeur campagne"),
        facts=_only("acte", "percee", "parties", "breches", "breches-retirees", "victoires-du-coeur"),
        story=_STORY,
    ),
    Reading(
        "campagne-perdue",
        Is("perdre:-coeur campagne, perdre:herite campagne, gagner:coeur:-herite campagne"),
        facts=_only("acte", "parties", "victoires-du-coeur"),
        story=_STORY,
    ),
    Reading(
        "percee-de-depart",
        HowMany(
            "percee:question commencer, percee:question tournoi^1 jouer?, percee:question mise-en-place|debut",
            unit="percee",
        ),
        HowMany("percee:question doit & commencer|passer|entrer acte=3"),
        about="acte*",
        unless=_RESULTS + ", revenir",
        facts={"acte": table.act},
    ),
]
