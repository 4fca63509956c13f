"""Find the clause that asks."""

from itertools import pairwise

from judge.reader.classes import QUESTION_WORDS, SUBJECTS
from judge.reader.terms import Clause, Kind, Term

_PERSONS = (*SUBJECTS, "moi", "lui", "mien", "sien", "adversaire", "joueur", "cela", "en")


def _may_ask(clause: Clause) -> bool:
    """Not "…, sans en tuer aucune" or "…, pour payer le sort"."""
    is_adjunct = clause.terms[0].concept in ("sans", "pour", "avant", "apres", "en") and not clause.has(*SUBJECTS, "ca")
    return clause.has_verb and not (is_adjunct and not any(term.is_modal or _is_finite(term) for term in clause.terms))


def asking(clauses: list[Clause]) -> list[Clause]:
    """The clause that asks. Several for a bare "j'ai le droit ?", which may bear on any. None for two questions."""
    marked = {clause.sentence for clause in clauses if clause.has("?")}
    closing = [clause for clause in clauses if clause.has("?")]
    closing += [main for main, last in pairwise(clauses) if last in closing and last.has("car") and main.terms]
    personal = [clause for clause in closing if clause.has(*_PERSONS) and clause.has_verb]
    for clause in clauses:
        clause.terms = [term for term in clause.terms if term.kind is not Kind.STOP]
    full = [each for each in clauses if each in personal or any(term.kind is not Kind.FREE for term in each.terms)]
    questions = sorted({clause.sentence for clause in full} & marked)
    if len(questions) > 1 or not full:
        return []
    if not questions:  # A tag, as in "… C'est bien ça ?", or no question mark at all.
        before = [clause for clause in full if not marked or clause.sentence <= max(marked)] or full
        questions = [next((each for each in before[::-1] if each.interrogative), before[-1]).sentence]
    sentence = [clause for clause in full if clause.sentence == questions[0]]
    main = [clause for clause in sentence if not clause.subordinate] or sentence
    worded = [clause for clause in main if clause.has(*QUESTION_WORDS)]
    if len(worded) > 1:
        return []
    candidates = worded or [each for each in main if each.interrogative] or list(filter(_may_ask, main))
    focus = (candidates or main)[-1]
    is_bare = all(term.kind is Kind.FREE or term.is_modal or term.concept == "pas" for term in focus.terms)
    if is_bare and any(term.is_modal for term in focus.terms):
        return [focus, *(clause for clause in full if clause is not focus)]
    return [focus]


def _is_finite(term: Term) -> bool:
    return term.is_auxiliary and not term.word.endswith(("ir", "re"))
