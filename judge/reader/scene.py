"""From a question's terms to a scene: who and what is there, what happens, and what is asked."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from judge.reader import negation, numbers, roles
from judge.reader.classes import ADJECTIVES, QUESTION_WORDS
from judge.reader.clauses import split
from judge.reader.focus import asking
from judge.reader.terms import ME, Clause, Kind, Term, Thing
from judge.reader.things import Cast, determiner

MOST_TERMS = 200
_MOST_SCENES = 8
_STRESSED = ("lui", "elle", "eux", "elles")


class Doubt(NamedTuple):
    """A word that could stand for several things, and the one that it stands for in this scene."""

    word: Term
    thing: Thing


class Scene:
    def __init__(self, lexed: Sequence[Term], text: str, picks: Sequence[int] = ()) -> None:
        self.text = text
        self.doubts: list[Doubt] = []
        self.options: list[int] = []  # For each doubt, how many things it could be.
        self._picks = picks
        terms = [_fresh(term, index) for index, term in enumerate(_without_emphasis(lexed))]
        clauses = split(terms, text)
        _drop_tags(clauses)
        self.focus = asking(clauses)
        _imply_how_many(self.focus)
        self.clauses = [clause for clause in clauses if clause.terms]
        numbers.bind(self.clauses)
        for clause in self.clauses:
            negation.apply(clause)
        self.clauses = [clause for clause in self.clauses if clause.terms]
        cast = Cast(self._choose)
        roles.assign(self.clauses, cast)
        self.things, self.players = cast.things, cast.players
        self._mark()
        self.terms = sorted((term for clause in self.clauses for term in clause.terms), key=lambda term: term.index)
        self.by_concept: dict[str, list[Term]] = {}
        for term in self.terms:
            self.by_concept.setdefault(term.concept, []).append(term)

    def _choose(self, word: Term, things: Sequence[Thing]) -> Thing:
        if len(things) == 1:
            return things[0]
        thing = things[self._picks[len(self.doubts)] if len(self.doubts) < len(self._picks) else 0]
        self.doubts.append(Doubt(word, thing))
        self.options.append(len(things))
        return thing

    def _mark(self) -> None:
        """What follows "je ne sais plus" in its sentence is unknown, unless it is the question."""
        for term in self.focus[0].terms if self.focus else ():
            term.flags.add("question")
        for clause in self.clauses:
            for doubt in [term for term in clause.terms if term.concept == "ignorer"]:
                later = [each for each in self.clauses if each.sentence == clause.sentence and each.terms]
                scope = [term for each in later for term in each.terms if term.index > doubt.index]
                if self.focus and any(term.clause is self.focus[0] for term in scope[:3]):
                    clause.terms.remove(doubt)
                    continue
                scope = [term for term in scope if "question" not in term.flags and term.kind is not Kind.FREE]
                for term in scope:
                    term.flags.add("inconnu")
                if scope:
                    clause.terms.remove(doubt)

    def name(self, thing: Thing) -> str:
        """As it was first mentioned, with its article."""
        if not thing.mentions:
            return "vous" if thing.owner == ME else "l'adversaire"
        first, article = thing.mentions[0], determiner(thing.mentions[0])
        return self.text[min(first.start, (article or first).start) : first.end]

    def said(self, term: Term) -> str:
        return self.text[term.start : term.end]


def scenes(lexed: Sequence[Term], text: str) -> Iterator[Scene]:
    """One for each way to resolve the doubtful words. None at all if there are too many ways."""
    found: list[Scene] = []
    waiting: list[list[int]] = [[]]
    while waiting:
        picks = waiting.pop(0)
        found.append(scene := Scene(lexed, text, picks))
        for at in range(len(picks), len(scene.options)):
            waiting += [[*picks, *[0] * (at - len(picks)), pick] for pick in range(1, scene.options[at])]
        if len(found) + len(waiting) > _MOST_SCENES:
            return iter(())
    return iter(found)


def _without_emphasis(terms: Sequence[Term]) -> list[Term]:
    """« Une 1/3 qui, elle, a le vol » is one clause. So it is when harmless words stood between the commas."""
    kept = list(terms)
    for at in reversed(range(1, len(kept) - 2)):
        before, following = kept[at - 1], [term.concept for term in kept[at : at + 3]]
        if before.concept == "qui" and following[:2] == [",", ","]:
            del kept[at : at + 2]
        elif following[::2] == [",", ","] and kept[at + 1].word in _STRESSED:
            is_subject = before.kind is Kind.THING and any(term.is_verb for term in kept[at + 3 : at + 4])
            del kept[at : at + 3 * (before.concept == "qui" or is_subject)]
    return kept


def _fresh(term: Term, index: int) -> Term:
    term = copy(term)
    term.index, term.flags = index, set(term.flags)
    return term


def _imply_how_many(focus: list[Clause]) -> None:
    """ "Maximum au joueur ?" or "sa force ?" asks for a number."""
    for clause in focus[:1]:
        best = next((term for term in clause.terms if term.concept in ("maximum", "minimum")), None)
        named = [term for term in clause.terms if term.kind is not Kind.FREE]
        nouns = [term for term in named if term.concept not in ADJECTIVES]
        best = best or next((term for term in nouns[:1] if term.kind is Kind.LABEL and term.count is None), None)
        is_bare = not clause.has_verb and not clause.has(*QUESTION_WORDS)
        if best and is_bare and not any(term.kind is Kind.NUMBER for term in named):
            implied = Term("combien", Kind.GRAMMAR, "", best.start, best.end)
            implied.index, implied.clause = clause.terms[0].index, clause
            clause.terms.insert(0, implied)


def _drop_tags(clauses: list[Clause]) -> None:
    """ "…, non ?" denies nothing."""
    for clause in clauses:
        words = [term for term in clause.terms if term.kind is not Kind.STOP]
        is_tag = len(words) == 1 or (clause.has_verb and words[-2].concept not in ("que", "mais", "et"))
        if words and words[-1].concept == "non" and clause.has("?") and is_tag:
            clause.terms.remove(words[-1])
