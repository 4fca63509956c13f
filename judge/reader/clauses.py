"""Group terms into clauses."""

from judge.reader.classes import ADVERBS, CLITICS, PREPOSITIONS, QUESTION_WORDS, SUBJECTS
from judge.reader.homographs import tell_apart
from judge.reader.terms import Clause, Kind, Term

_SUBORDINATING = ("si", "quand", "car", "alors-que")
_COORDINATING = ("mais", "puis", "donc")
_OWNED = ("mien", "sien")
_QUOTES = '«»"“”'


def split(terms: list[Term], text: str) -> list[Clause]:
    tell_apart(terms, text)
    clauses = [Clause(0)]
    current, suspended, sentence, quoted, bracketed = clauses[0], None, 0, False, False
    for at, term in enumerate(terms):
        if term.kind is Kind.STOP:
            quoted ^= term.concept in _QUOTES
            if term.concept == "?" and not quoted:
                current.terms.append(term)
            sentence += term.concept in ".!?\n" and not quoted
            bracketed = term.concept == "(" or (bracketed and term.concept == ",")
            current, suspended = Clause(sentence, subordinate=quoted or bracketed), None
            current.is_aside = term.concept in ",:("
            clauses.append(current)
            continue
        if suspended and _resumes(term, current):
            current, suspended = suspended, None
        elif term.concept in ("qui", "que") and (antecedent := _before_the_comma(terms, at)):
            current.antecedent, current.subordinate = antecedent, True
        elif opened := _opened_by(term, terms[at + 1 :], current):
            suspended = current if opened.antecedent and not current.has_verb else None
            opened.subordinate |= quoted
            clauses.append(current := opened)
        term.flags |= {"cite"} if quoted else set()
        current.interrogative |= term.concept in ("est-ce", *QUESTION_WORDS) or "inverse" in term.flags
        term.clause = current
        current.terms.append(term)
    return clauses


def _opened_by(term: Term, rest: list[Term], current: Clause) -> Clause | None:
    """The clause that starts at this term, if one does."""
    concept, previous = term.concept, current.terms[-1] if current.terms else None
    if previous is None:
        current.subordinate |= concept in _SUBORDINATING or "conjonction" in term.flags
        if concept == "qui" and rest and any(each.concept == "?" for each in _up_to_a_stop(rest, including=True)):
            term.concept, term.kind = "lequel", Kind.GRAMMAR
        elif concept == "que" and rest and rest[0].is_action and not current.is_aside:  # "Que coûte le second ?"
            term.concept, term.kind = "quel", Kind.GRAMMAR
        return None
    if concept in _SUBORDINATING or "conjonction" in term.flags:
        return Clause(current.sentence, subordinate=True)
    if concept == "que" and _compares(current, rest):
        return None
    if concept in ("qui", "que"):
        return _after_that(term, previous, rest[0].concept if rest else "", current)
    starts_anew = (
        concept in _COORDINATING
        or (concept == "et" and _goes_on_with_a_clause(rest) and not _extends_the_clause(current, rest))
        or (concept == "est-ce" and not current.has(*QUESTION_WORDS))
        or (concept in SUBJECTS and "inverse" not in term.flags and _is_complete(current))
    )
    return Clause(current.sentence, subordinate=current.subordinate and concept == "et") if starts_anew else None


def _before_the_comma(terms: list[Term], at: int) -> Term | None:
    """The antecedent in "une 1/1, que je tue". In "…, qui meurt ?", "qui" asks."""
    if at < 2 or terms[at - 1].concept not in ",(":
        return None
    ending = _up_to_a_stop(terms[at + 1 :], including=True)
    earlier = terms[at - 2].clause.terms if terms[at - 2].kind is not Kind.STOP else []
    has_asked = any(term.is_modal or term.concept in ("est-ce", *QUESTION_WORDS) for term in earlier)
    if ending and ending[-1].concept == "?" and not has_asked:
        return None
    named = (term for term in earlier[::-1] if term.kind is Kind.THING or term.concept in ("mien", "sien"))
    return next(named, earlier[-1] if has_asked else None)


def _after_that(term: Term, previous: Term, following: str, current: Clause) -> Clause | None:
    is_restrictive = current.has("ne") or (previous.concept in ("avoir", "etre") and following in ("un", "nombre"))
    if term.concept == "que" and is_restrictive and not current.has("pas", "aucun", "ni", "jamais", "rien"):
        term.concept = "seulement"
        return None
    if previous.concept in ("moi", "lui", "adversaire") and current.has("ca") and current.has("etre"):
        previous.flags.add("objet" if term.concept == "que" else "sujet")  # "C'est moi qui…"
        return None
    if term.concept == "qui" and (previous.kind is Kind.NOUN or previous.concept in _OWNED) and _is_cleft(current):
        current.terms = [each for each in current.terms if each.concept not in ("ca", "etre")]
        return None
    for each in current.terms if term.concept == "que" and following in ("moi", "lui", "mon", "adversaire") else ():
        each.flags |= {"comparatif"} if each.concept == "plus" and not current.has("ne") else set()
    if previous.concept in ("plus", "moins", "meme", "autant", *QUESTION_WORDS):
        return None
    governor = next((each for each in current.terms[::-1] if each.concept not in (*ADVERBS, "pas")), previous)
    if term.concept == "que" and governor.is_modal:  # "Il faut que je paie."
        return None
    named = [each for each in current.terms if each.kind is Kind.THING or each.concept in ("celui", "adversaire")]
    is_a_complement = term.word == "ce" and (previous.is_action or previous.concept == "avec")
    if is_a_complement or previous.concept in ("pour", "attendre"):  # "…ce qu'on a dépensé", "…pour qu'il passe".
        return Clause(current.sentence, subordinate=True)
    describes = previous.kind not in (Kind.FREE, Kind.ACTION, Kind.DEED) or previous.concept in ("celui", "joueur")
    describes |= "epithete" in previous.flags
    relative = term.concept == "qui" or (describes and not previous.is_modal)
    opened = Clause(current.sentence, subordinate=relative or current.subordinate)
    if relative:
        noun = previous.kind in (Kind.NOUN, Kind.LABEL) or previous.concept == "joueur"
        opened.antecedent = previous if noun or not named else named[-1]
    return opened


def _is_complete(clause: Clause) -> bool:
    """Whether a subject pronoun here starts another clause, in a question typed without punctuation."""
    if clause.has(*QUESTION_WORDS) and not clause.has_verb:
        return False
    if any("objet" in term.flags for term in clause.terms) or clause.terms[-1].concept in ("que", "est-ce"):
        return False
    return clause.has_verb or any(term.kind is Kind.THING for term in clause.terms)


def _up_to_a_stop(terms: list[Term], *, including: bool = False) -> list[Term]:
    ends = ("et", "qui", "que", *_SUBORDINATING, *_COORDINATING) if not including else ()
    size = next((at for at, term in enumerate(terms) if term.kind is Kind.STOP or term.concept in ends), len(terms))
    return terms[: size + including]


def _extends_the_clause(current: Clause, rest: list[Term]) -> bool:
    """ "Ma 4/4 vol et menace attaque", "ma 2/2 et ma 3/3 attaquent", "je peux attaquer et bloquer"."""
    verb = next((term for term in rest if term.is_verb or term.concept in SUBJECTS), None)
    if verb and verb.is_action and verb.word.endswith(("er", "ir", "re")) and any(t.is_modal for t in current.terms):
        return all(term.kind is Kind.FREE or term.concept == "pas" for term in rest[: rest.index(verb)])
    if current.has_verb or current.terms[-1].kind not in (Kind.THING, Kind.QUALITY):
        return False
    return rest[0].kind is Kind.QUALITY or (verb is not None and verb.word.endswith("nt"))


def _goes_on_with_a_clause(rest: list[Term]) -> bool:
    segment = _up_to_a_stop(rest)
    for term in segment:
        if term.concept in SUBJECTS and term is not segment[0]:
            break
        if term.is_verb or term.concept in SUBJECTS:
            return True
    players = [term.concept for term in segment[:2] if term.concept in ("adversaire", "lui", "moi", "mien", "sien")]
    return bool(players) and any(term.concept in ("nombre", "un", "aucun") for term in segment)


def _resumes(term: Term, relative: Clause) -> bool:
    """ "Une créature qui vole peut bloquer": the second verb belongs to the main clause."""
    if not relative.has_verb or not (term.is_verb or term.concept in ("ne", "se", "me", "cela")):
        return False
    leading = [each for each in relative.terms if each.concept not in (*ADVERBS, *CLITICS, "pas", "plus", "jamais")][-1]
    governed = leading.is_modal or leading.is_auxiliary or leading.concept in (*PREPOSITIONS, "sans", "et", "ni")
    return not governed and not (term.is_action and term.word.endswith(("er", "ee", "ees")))


def _is_cleft(clause: Clause) -> bool:
    """ "C'est le Cœur qui gagne" says that the Cœur wins."""
    concepts = [term.concept for term in clause.terms if term.concept not in ("si", "quand", "et", "mais", "donc")]
    return (
        concepts[:2] == ["ca", "etre"]
        and len(concepts) <= 5
        and (concepts[-2] in ("le", "mon", "son") or concepts[-1] in _OWNED)
    )


def _compares(current: Clause, rest: list[Term]) -> bool:
    """ "Plus de chances de faire chaos que planeswalker" is one clause."""
    more = [term for term in current.terms if term.concept in ("plus", "moins", "autant") and term.beside(1) == "de"]
    second = _up_to_a_stop(rest)
    if current.has("ne") or any(term.is_verb or term.kind is Kind.NUMBER for term in second) or not second:
        return False
    for term in more:
        term.flags.add("comparatif")
    return bool(more)
