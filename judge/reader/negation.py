"""Move each negation onto the term that it denies. One that finds no term stays, and so blocks a ruling."""

from judge.reader.classes import ADJECTIVES, ADVERBS, CLITICS, SUBJECTS
from judge.reader.terms import Clause, Kind, Term

_NEGATIONS = ("pas", "jamais", "sans", "non", "ni", "aucun")
_NOUNS = (Kind.THING, Kind.NOUN, Kind.LABEL)


def apply(clause: Clause) -> None:
    for term in clause.terms:
        if term.concept == "plus":
            _tell_plus(term)
    for echo in [term for term in clause.terms if term.concept == "pas" and term.word == "nulle"]:
        if any(term.concept in _NEGATIONS for term in echo.around(-1)):  # "Aucune capacité nulle part."
            clause.terms.remove(echo)
    partnered = clause.has(*_NEGATIONS, "rien", "personne", "seulement")
    for term in list(clause.terms):
        if term.concept in _NEGATIONS or (term.concept == "ne" and not partnered):
            _deny(term)


def _tell_plus(plus: Term) -> None:
    """ "Il n'a plus de cartes", "il a plus que 3 PV", "il a plus de 7 cartes", "plus de FOR que moi"."""
    clause, before = plus.clause, plus.next(-1, *SUBJECTS, *ADVERBS)
    after, noun = plus.beside(1), plus.next(1, "de", "que", "seulement")
    counted = noun is not None and (noun.count is not None or noun.kind is Kind.NUMBER)
    if after == "seulement" or (after == "que" and counted and (before is None or before.concept == "avoir")):
        plus.concept, plus.kind = "seulement", Kind.FREE
    elif after in ("aucun", "rien", "personne", "ni"):
        clause.terms.remove(plus)
    elif after == "un" and plus.around(1)[1:] and (first := plus.around(1)[1]).is_counted and first.count == 1:
        plus.concept, first.count = "aucun", None  # "Plus un seul mana."
    elif counted or clause.has("pas", "que") or "comparatif" in plus.flags:
        return
    elif clause.has("ne") or (before and before.is_modal) or (after == "de" and (not before or before.is_auxiliary)):
        plus.concept = "pas"


def _deny(negation: Term) -> None:
    before = negation.next(-1, *SUBJECTS, *ADVERBS)
    verbal = negation.concept in ("pas", "jamais")
    follows_verb = verbal and before is not None and _is_a_full_verb(before)
    denied = before if follows_verb else _next_content(negation)
    if denied is None:
        negation.kind = Kind.GRAMMAR
        return
    # "Il n'a pas joué de terrain" says what "il n'a joué aucun terrain" says.
    start = negation if follows_verb else denied
    if verbal and denied.is_action and start.beside(1, *ADVERBS) == "de":
        noun = start.next(1, "de", *ADVERBS, *ADJECTIVES)
        denied = noun if noun and noun.kind in _NOUNS and noun.count is None else denied
    if denied.negated and denied.count != 0 and negation.concept != "ni":
        return  # A double negation is left unread.
    denied.negated = True
    is_epithet = verbal and before is not None and before.kind in (Kind.THING, Kind.QUALITY)
    if (
        negation.concept in ("sans", "non")
        or is_epithet
        or (negation.concept == "ni" and negation.beside(-1) != "avoir")
    ):
        denied.flags.add("local")
    if denied.is_action and denied.beside(-1, *CLITICS) in ("non", "pas") and "local" in denied.flags:
        denied.flags |= {"epithete", "passif"}
    if denied.count == 1 and "article" in denied.flags:
        denied.count = None
    if negation.concept == "jamais":
        denied.flags.add("jamais")
    denied.start, denied.end = min(denied.start, negation.start), max(denied.end, negation.end)
    negation.clause.terms.remove(negation)


def _is_a_full_verb(term: Term) -> bool:
    """A quality may be said as a verb: "elle ne vole pas"."""
    conjugated = term.kind is Kind.QUALITY and term.beside(-1) in ("ne", "qui", *SUBJECTS)
    return conjugated or (term.is_verb and not term.is_auxiliary)


def _next_content(negation: Term) -> Term | None:
    following = [term for term in negation.around(1) if term.kind is not Kind.FREE]
    if len(following) > 1 and following[0].concept in ADJECTIVES:
        return following[1]
    return following[0] if following and following[0].concept not in _NEGATIONS else None
