"""Finders and families of context for the state of a game: the Act, the plots, the phase, the titles."""

from typing import Any

from judge.questions.shared import terms
from judge.questions.westeros.reading import amount
from judge.questions.westeros.sides import side
from judge.reader import UNSAID, Parse, Term

PLAYERS = "joueur*:effectif, duel,"
ACT = "acte*, percee*,"
ROUND = "tour*,"
PLOTS = "plot*, reveler, complot, pendant,"
PHASES = "recrutement|phase-defi|phase-complot|phase-pioche|phase,"
TITLES = "~titre|gardien|victime,"
SETTING = ACT + ROUND + PLAYERS + PLOTS
# For a rule that holds whatever the story: nouns and adjectives that only say what it is about.
GENERAL = SETTING + (
    "defi|defense|defenseur|attaquant|perso|creature|carte|maison|militaire|en-attaque|chaque|tous|meme|autre|point"
    "|tout-le-monde|tous-deux|phase-defi|phase|fin|debut|d-entre, attaquer:nom,"
)

_PHASES = {
    "phase-complot": "complot",
    "phase-pioche": "pioche",
    "recrutement": "recrutement",
    "phase-defi": "defis",
    "hegemonie": "hegemonie",
    "redressement": "redressement",
}


def ordinal(parse: Parse, found: list[Term]) -> Any:
    """ "Acte 2" or "deuxième Acte"."""
    parse.use(*found)
    values = {None if "inconnu" in term.flags else term.rank or term.count for term in found}
    if len(values) > 1 or any(term.negated for term in found):
        parse.refuse()
    return values.pop() if values else UNSAID


def act(parse: Parse) -> Any:
    return ordinal(parse, terms(parse, "acte#:-article, acte^"))


def plots(parse: Parse) -> Any:
    """How many « Les Autres » are revealed."""
    found = terms(parse, "plot*")
    if found and found[0].clause.has("dernier", "precedent", "avant"):  # What was revealed another turn.
        parse.use(found.pop(0), *terms(parse, "dernier|precedent"))
        if not found:
            return 0 if parse.take("aucun ce-tour, !reveler ce-tour, personne ce-tour") else None
    if not found:
        return 0 if parse.take("!bonus") else UNSAID
    counts = [_revealed(parse, term) for term in found]
    if None in counts:
        return None
    if counts == [1, 1] and {side(term) for term in found} == {"moi", "lui"}:
        return 2
    if len(set(counts)) > 1:
        parse.refuse()
    parse.take("complot autre?, !moi, joueur^ autre complot")
    return counts[0]


def _revealed(parse: Parse, plot: Term) -> int | None:
    parse.use(plot)
    beside = {term.concept: term for term in plot.clause.terms}
    if "inconnu" in plot.flags or "plusieurs" in beside:
        parse.use(beside.get("plusieurs"))
        return None
    denial = beside.get("reveler") or beside.get("jouer")
    if plot.negated or (denial and denial.negated):
        parse.use(denial)
        return 0 if side(plot) not in ("moi", "lui") or "herite" in plot.flags or plot.negated else None
    if plot.is_counted:
        return plot.count
    pair = beside.get("chaque") if parse.find("adversaire & et > moi") else None
    if both := beside.get("double") or beside.get("tous-deux") or pair:
        parse.use(both)
        return 2
    if (alone := beside.get("nombre")) and alone.count == 1 and denial:
        parse.use(alone)
        return 1
    revealers = beside.get("joueur")
    if revealers and revealers.is_counted and denial:
        parse.use(revealers, beside.get("tous"))
        return revealers.count
    sentence = [term for term in parse.scene.terms if term.clause.sentence == plot.clause.sentence]
    echoed = any(term.concept in ("aussi", "meme") and "question" not in term.flags for term in sentence)
    shared = beside.keys() & {"chaque", "tous", "tout-le-monde"} or {"moi", "et", "adversaire"} <= beside.keys()
    return None if echoed or shared or "pluriel" in plot.flags else 1


def phase(parse: Parse) -> Any:
    """The phase that the question names, or else the one that its story does."""
    cue = "|".join(_PHASES)
    found = terms(parse, f"{cue}:question") or [term for term in terms(parse, cue) if not is_arrival(term)]
    parse.take(cue)
    names = {_PHASES[term.concept] for term in found}
    if len(names) > 1:
        parse.refuse()
    is_a_challenge = parse.find("attaquer|defendre|defi:question, defi:pluriel:-moi:-lui:-nous")
    return names.pop() if names else "defis" if is_a_challenge else UNSAID


def is_arrival(term: Term) -> bool:
    """Whether it tells when a Créature came, not when the question is set."""
    before = term.around(-1)
    if any(each.concept == "depuis" for each in before[:3]):
        return True
    return any(each.concept in ("arriver", "entrer", "rejoindre", "devenir") for each in before)


def turn(parse: Parse) -> Any:
    return ordinal(parse, [term for term in terms(parse, "tour#:-article, tour^") if not is_arrival(term)])


def in_marshalling(parse: Parse) -> Any:
    found = phase(parse)
    return found if found is UNSAID else found == "recrutement"


def players(parse: Parse) -> Any:
    found = amount(parse, terms(parse, "joueur#:effectif"))
    if parse.take("duel"):
        return 2 if found in (UNSAID, 2) else parse.refuse()
    return found


def titles(parse: Parse) -> dict[str, Any]:
    """Of the one player whom the question is about."""
    if len({side(term) for term in terms(parse, "~gardien|victime, or")} & {"moi", "lui"}) > 1:
        parse.refuse()
    facts = {name: parse.flag(name) for name in ("gardien", "victime")}
    parse.take("simultane, autre !titre, !autre titre")
    if parse.take("titre=2"):
        return dict.fromkeys(facts, True)
    if parse.take("!titre"):
        return {name: value is True for name, value in facts.items()}
    return facts


def players_won(parse: Parse) -> Any:
    """Whether the story has the players win the challenge against the Cœur."""
    found = terms(parse, "~gagner|battre|perdre|rater:-gain:-question, victoire|defaite:-question")
    found += terms(parse, "~gagner|battre|perdre|rater:-gain:question:epithete|passe")
    parse.use(*found)
    results = set()
    for term in found:
        by_heart = "coeur" in term.flags and "vers-coeur" not in term.flags
        if term.concept == "battre" and not by_heart:
            by_heart = not side(term) and "vers-coeur" not in term.flags
        results.add((term.concept in ("gagner", "battre", "victoire")) ^ by_heart ^ term.negated)
    if len(results) > 1:
        parse.refuse()
    return results.pop() if results else UNSAID


def after_a_win(parse: Parse) -> dict[str, Any]:
    return {} if players_won(parse) is True else parse.refuse()


def after_a_loss(parse: Parse) -> dict[str, Any]:
    return {} if players_won(parse) is False else parse.refuse()


def unless_won(parse: Parse) -> dict[str, Any]:
    return parse.refuse() if players_won(parse) is True else {}


def unless_lost(parse: Parse) -> dict[str, Any]:
    return parse.refuse() if players_won(parse) is False else {}
