"""Give each number to the noun that it counts."""

from judge.reader.classes import ADJECTIVES, ADVERBS
from judge.reader.terms import Clause, Kind, Term

_NOUNS = (Kind.THING, Kind.NOUN, Kind.LABEL)
_PICKING = ("sacrifier", "tuer", "detruire", "exiler", "bloquer", "renvoyer")
_LINKS = ("de", "a", "etre", "faire", "avoir", *ADVERBS)


def bind(clauses: list[Clause]) -> None:
    seen: list[Term] = []
    for clause in clauses:
        for term in list(clause.terms):
            if term.concept == "un":
                _article(term)
            if term.kind is not Kind.NUMBER:
                seen += [term] if term.kind in _NOUNS and term.count is not None else []
            elif noun := _counted_by(term):
                _give(term, noun)
                seen.append(noun)
            elif term.concept == "nombre" and term.beside(-1) == "le":
                term.flags.add("defini")
            elif seen and term.concept == "nombre" and _is_elliptical(term):
                counted = _antecedent(term, seen)
                term.concept, term.kind = counted.concept, counted.kind
                term.word, term.negated = counted.word, term.count == 0
                term.flags.add("elide")


def _article(article: Term) -> None:
    noun, alone = _noun_after(article) or _one_of(article), article.beside(1) == "seul"
    if alone:
        article.clause.terms.remove(article.around(1)[0])
    if noun and noun.count is None:
        noun.count = 1
        noun.flags |= set() if alone else {"article"}
    elif alone or (_follows_en(article) and article.beside(1) != "autre") or article.next(1) is None:
        article.concept, article.kind, article.count = "nombre", Kind.NUMBER, 1


def _noun_after(number: Term) -> Term | None:
    partitive = ("de",) if number.concept == "nombre" else ()
    noun = number.next(1, *partitive, *ADJECTIVES, "rang")
    if noun and noun.kind is Kind.QUALITY and noun.concept != "modif":
        following = noun.next(1)
        return following if following and following.kind is Kind.THING else noun
    return noun if noun and (noun.kind in _NOUNS or "nom" in noun.flags or noun.concept == "joueur") else None


def _counted_by(number: Term) -> Term | None:
    if "signe" in number.flags:
        label = number.next(-1, *_LINKS)
        noun = _noun_after(number) or (label if label and label.kind is Kind.LABEL else None)
        return noun if noun and noun.kind is not Kind.THING and noun.count is None else None
    noun, label = _noun_after(number), number.next(-1, *_LINKS)
    if noun and noun.kind is Kind.QUALITY and label and label.kind is Kind.QUALITY and label is number.next(-1):
        return None  # In "toxique 2 vol", the number goes with the first keyword.
    stands_alone = noun is not None and (
        noun.word in ("en", "sur") or (noun.kind is Kind.QUALITY and number.beside(-1, "le") == "tous")
    )
    if number.beside(-1) == "le" and stands_alone:
        return None  # "Toutes les deux indestructibles", "les deux en jeu".
    if number.beside(1) == "adversaire":
        noun = number.next(1)
    if number.concept == "rang":
        return noun if noun and noun.rank is None else None
    if label and label.kind is Kind.LABEL and (label.count is None or "article" in label.flags):
        touches = label is number.next(-1) and number.beside(1) != "de" and "pluriel" not in (noun or label).flags
        if noun is None or touches or (noun.kind is Kind.LABEL and noun.beside(1, *_LINKS) == "nombre"):
            return label
    return noun if noun and noun.count is None else None


def _give(number: Term, noun: Term) -> None:
    if number.concept == "rang":
        noun.rank = number.rank
    else:
        noun.count, noun.negated = number.count, number.count == 0
        noun.flags = (noun.flags - {"article"}) | (number.flags & {"signe"}) | ({"local"} if noun.negated else set())
    noun.start, noun.end = min(noun.start, number.start), max(noun.end, number.end)
    number.clause.terms.remove(number)


def _is_elliptical(number: Term) -> bool:
    """ "Il en a 3", or, with no verb at all, "et mon adversaire 3"."""
    clause = number.clause
    if "signe" in number.flags or number.beside(-1) in ("a", "de"):
        return False
    pronoun = any(term.concept == "en" and (after := term.next(1)) and after.is_verb for term in clause.terms)
    return pronoun or not clause.has_verb


def _follows_en(article: Term) -> bool:
    return any(term.concept == "en" for term in article.around(-1))


def _antecedent(number: Term, seen: list[Term]) -> Term:
    """ "Il en sacrifie une" picks a thing. "Puis 2" goes on with what was really counted, not with "un sort"."""
    picks = number.word in ("un", "une") and number.beside(-1, "seulement") in _PICKING
    likely = [noun for noun in seen if (noun.kind is Kind.THING if picks else "article" not in noun.flags)]
    return (likely or seen)[-1]


def _one_of(article: Term) -> Term | None:
    """The thing in "une de ses créatures"."""
    link, owner, noun = [*article.around(1), None, None, None][:3]
    if not (link and owner and noun) or link.concept != "de" or owner.concept not in ("mon", "son"):
        return None
    return noun if noun.kind is Kind.THING else None
