"""How many men each player has entered, and how many are still in hand."""

from collections.abc import Iterator
from typing import NamedTuple

from judge.questions.emergo.sides import Sides, determiner
from judge.reader import Parse, Term

MEN = 12
SOME = -1  # "Des pions en main": at least one.


class Said(NamedTuple):
    """Something that the question says of one player. `terms` is what says it."""

    topic: str
    value: int | str
    is_hero: bool
    terms: list[Term]


def is_amount(term: Term) -> bool:
    return term.concept in ("pion", "nombre") or "elide" in term.flags


def says_left(parse: Parse, term: Term) -> bool:
    """Whether the clause has "il reste", which the grammar reads as "avoir"."""
    return any("rest" in parse.scene.said(each).lower() for each in term.clause.terms if each.concept == "avoir")


def hands(parse: Parse, sides: Sides) -> Iterator[Said]:
    def said(topic: str, value: int, terms: list[Term], party: str | None = None) -> Said:
        return Said(topic, value, sides.is_hero(party or sides.actor(terms[0], human=True)), terms)

    for match in parse.find("vider > main, main > vide, ~main=0, rien > main, rien > poser, rien >> main"):
        terms = match.terms
        if "pluriel" in terms[0].flags and terms[0].concept == "main" and determiner(terms[0]) != "mon":
            yield from (Said("hand", 0, is_hero, terms) for is_hero in (True, False))
        else:
            yield said("hand", 0, terms)
    for match in parse.find("on > avoir > chaque? > pion# > main chaque?"):
        yield from (
            Said("hand", match.number or 0, side, match.terms) for side in (True, False) if parse.find("chaque")
        )
    for match in parse.find("finir:passe > poser|placement, finir >> a > poser"):
        every = [term for term in match.terms[-1].around(1)[:3] if term.concept == "tous" or term.count == MEN]
        yield said("hand", 0, [*match.terms, *every])
    for verb in [term for term in parse.scene.terms if term.concept in ("poser", "en-jeu") and term is not parse.head]:
        yield from _entered(parse, sides, verb)
    is_about_entering = bool(parse.find("~poser|shadow|empiler|placement|repartir|main"))
    for term in filter(is_amount, parse.scene.terms):
        marker = term.next(1, "en", "a", "dans", "mon", "son", "le", "encore", "jaune", "rouge", "disponible", "avoir")
        if "question" in term.flags and term.beside(-1, "un", "de", "des") in ("garder", "combien", "capturer"):
            continue
        if marker and (marker.concept == "main" or (marker.concept == "poser" and marker.beside(-1) == "a")):
            yield said("hand", 0 if term.negated else term.count or SOME, [term, marker])
        elif is_about_entering and term.count and "question" not in term.flags and _is_held(parse, term):
            yield said("hand", term.count, [term])
    for match in parse.find("moi|lui|jaune|rouge|adversaire > pion|nombre#:elide"):
        earlier = [each for each in parse.find("pion|nombre# > main") if each.head.index < match.head.index]
        if earlier and not match.head.clause.has_verb and not parse.find("poser:passe"):
            yield said("hand", match.number or 0, match.terms[::-1])
    for match in parse.find("moi|lui|jaune|rouge|adversaire > aucun, moi > pion#"):
        if parse.find("main") and not match.head.clause.has_verb and not parse.find("poser:passe"):
            yield said("hand", match.number or 0, match.terms[::-1])
    for match in parse.find("en > avoir > main"):
        yield said("hand", 0 if match.terms[-1].negated else SOME, match.terms)


def _is_held(parse: Parse, amount: Term) -> bool:
    """ "Il m'en reste trois", "j'ai encore cinq pions", where entering is the subject."""
    if amount.beside(-1, "encore", "seulement", "un", "en") != "avoir":
        return False
    if amount.beside(1) in ("en-jeu", "vide", "poser", "attaquer", "bloque", "en-prise", "sur", "dans", "prisonnier"):
        return False
    return says_left(parse, amount) or amount.clause.has("encore", "en")


def _entered(parse: Parse, sides: Sides, verb: Term) -> Iterator[Said]:
    clause = verb.clause
    if verb.beside(-1) == "a" or (verb.word.endswith(("er", "re")) and "passe" not in verb.flags):
        return
    if verb.concept == "en-jeu" and not parse.find("tous >> pion > en-jeu, son|mon > pion=12 > en-jeu"):
        return
    if clause.has("capturer", "prisonnier", "sommet", "bloque", "pile") and verb.concept == "en-jeu":
        return
    is_hero = sides.is_hero(sides.actor(verb, human=True))
    amount = next((term for term in clause.terms if is_amount(term) and (term.is_counted or term.negated)), None)
    every = [term for term in clause.terms if term.concept in ("tous", "dernier", "tout-le-monde")]
    if clause.has("en-prise") or any(term.beside(1, "le") == "case" for term in every):
        return
    denied = verb.negated or any(term.negated for term in every)
    if amount and not denied and amount.beside(1) != "main":
        number = amount.count or amount.rank or 0
        if amount.rank in (None, MEN):
            yield Said("entered", number, is_hero, [verb, amount, *every, *_out_of_twelve(amount)])
            yield from _the_other_count(parse, sides, verb)
    elif every:
        terms, value = [verb, *every], SOME if denied else 0
        is_both = sides.actor(verb, human=True) in (None, "on") or clause.has("tout-le-monde")
        yield from (Said("hand", value, side, terms) for side in ((True, False) if is_both else (is_hero,)))
        if not is_both:
            yield from _the_other_count(parse, sides, verb)


def _out_of_twelve(amount: Term) -> list[Term]:
    whole = amount.next(1, "sur", "mon", "son", "le", "de", "des")
    return [whole] if whole and whole.count == MEN else []


def _the_other_count(parse: Parse, sides: Sides, verb: Term) -> Iterator[Said]:
    """ "…, et moi 9", "…, six pour Rouge"."""
    clauses = parse.scene.clauses
    for clause in clauses[clauses.index(verb.clause) + 1 :][:2]:
        amount = next((term for term in clause.terms if is_amount(term) and term.count), None)
        if (
            amount
            and not clause.has_verb
            and not clause.has("main", "poser")
            and clause.has("moi", "lui", "jaune", "rouge", "adversaire")
        ):
            yield Said(
                "entered", amount.count or 0, sides.is_hero(sides.actor(amount)), [amount, *_out_of_twelve(amount)]
            )
