"""Group terms into clauses, tell the words that look alike apart, and find the clause that asks."""

import re

from judge.reader.terms import Clause, Kind, Term

SUBJECTS = ("je", "il", "elle", "ils", "on")
DETERMINERS = ("le", "un", "des", "du", "mon", "son", "ce")
PREPOSITIONS = ("de", "du", "a", "dans", "sur", "pour", "par", "avec", "chez", "pendant", "depuis", "contre", "en")
ADVERBS = ("deja", "encore", "seulement", "quand-meme", "la-bas", "aussi", "ensuite", "tout-de-suite", "total")
CLITICS = ("me", "se", "lui", "cela", "en", "ne")
ADJECTIVES = ("autre", "seul", "meme", "nouveau", "prochain", "dernier", "propre")
QUESTION_WORDS = ("combien", "quel", "quoi", "lequel", "comment", "pourquoi")

_SUBORDINATING = ("si", "quand", "car", "alors-que")
_PERSONS = (*SUBJECTS, "moi", "lui", "mien", "sien", "adversaire", "joueur", "cela", "en")
_COORDINATING = ("mais", "puis", "donc")
_QUOTES = '«»"“”'
_NOUN_ENDINGS = ("ment", "ments", "ions", "age", "ages", "ee", "ees", "ense", "onse", "cout", "ice", "ise")
_PARTICIPLE = re.compile(r".*(ee|es|[^qgotb]ue|[au]ite|[rm]ise|morte?s?|[dln]us?|uits?)")


def split(terms: list[Term], text: str) -> list[Clause]:
    _tell_apart(terms, text)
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


def _tell_apart(terms: list[Term], text: str) -> None:
    """Accents may be missing, so "a" and "à", or "la" the article and the pronoun, go by their neighbours."""
    edge = Term(".", Kind.STOP, "", 0, 0)
    for at, term in enumerate(terms):
        before, after = terms[at - 1] if at else edge, terms[at + 1] if at + 1 < len(terms) else edge
        if term.concept == "a" and text[term.start] in "aA" and term.word == "a" and _is_to_have(before, after):
            term.concept = "avoir"
        elif term.concept == "ou" and _is_where(before, after, text[term.start : term.end]):
            asks = before.kind is Kind.STOP or after.kind is Kind.STOP or before.is_verb
            term.concept, term.kind = ("lequel", Kind.GRAMMAR) if asks else ("quand", Kind.FREE)
        elif term.concept == "le" and term.word == "la" and _is_there(after, text[term.start : term.end]):
            term.concept = "la-bas"
        elif term.concept == "le" and (_is_pronoun(before, after) or _is_a_second_object(terms, at)):
            term.concept = "cela"
        elif term.concept in SUBJECTS and before.kind is not Kind.STOP and _is_inverted(term, before, text):
            term.flags.add("inverse")
        elif term.concept == "choisir" and term.word.startswith("decid") and _governs(terms[at + 1 : at + 5]):
            term.concept, term.kind = "vouloir", Kind.FREE
        elif term.is_action:
            if (
                before.concept in (*DETERMINERS, "rang", "chaque", "aucun")
                or _follows_an_adjective(terms, at)
                or (before.concept in ("de", "sans") and not term.word.endswith(("er", "ir", "re")))
                or (before.concept == "nombre" and term.word.endswith(("s", "er")))
            ):
                term.flags.add("nom")
            elif _may_be_described(terms, at) and _is_participle(term, after, text):
                term.flags |= {"epithete", "passif"}
        if term.concept in ("avant", "apres", "sans", "jusqu-a") and re.search("qu[e']?$", text[term.start : term.end]):
            term.flags.add("conjonction")
        if term.word.endswith(("s", "x")) and term.word not in ("fois", "marais", "x", "bonus", "malus"):
            term.flags.add("pluriel")


def _governs(following: list[Term]) -> bool:
    """Whether "de" and an infinitive follow."""
    words = [term for term in following if term.concept not in (*CLITICS, "le", "pas")]
    return (
        len(words) > 1 and words[0].concept == "de" and words[1].is_verb and words[1].word.endswith(("er", "ir", "re"))
    )


def _is_inverted(subject: Term, before: Term, text: str) -> bool:
    return text[subject.start - 1] == "-" or (before.word == "peux" and text[before.start + 1] in "uU")


def _follows_an_adjective(terms: list[Term], at: int) -> bool:
    """ "Une autre cible", but not "l'autre passe"."""
    article, adjective = terms[at - 2 : at] if at > 1 else terms[:1] * 2
    is_pronoun = (article.concept, adjective.concept) == ("le", "autre")
    return article.concept in (*DETERMINERS, "de") and adjective.concept in ADJECTIVES and not is_pronoun


def _may_be_described(terms: list[Term], at: int) -> bool:
    """Whether a participle here would describe a noun: "une 2/2 déjà engagée", "…, engagée et bloquée"."""
    before = next((each for each in terms[:at][::-1] if each.concept not in (*ADVERBS, "et", "mais", "tous")), None)
    if before is None:
        return False
    return before.kind in (Kind.THING, Kind.QUALITY, Kind.NOUN) or before.concept in ",(" or "epithete" in before.flags


def _is_to_have(before: Term, after: Term) -> bool:
    if before.concept in (*SUBJECTS, *CLITICS, "qui", "ca", "le") or after.concept in ("pas", "deja", "encore", "etre"):
        return True
    if after.is_action:
        return not after.word.endswith(("er", "ir", "re"))
    if before.word in ("chacun", "chacune", "personne") and after.concept in (*DETERMINERS, "nombre"):
        return True
    has_subject = before.kind in (Kind.THING, Kind.QUALITY) or before.concept in (
        "adversaire",
        "joueur",
        "mien",
        "sien",
    )
    return has_subject and (
        after.concept in ("le", "un", "des")
        or after.kind is Kind.QUALITY
        or (before.kind is Kind.FREE and after.concept == "nombre")
    )


def _is_where(before: Term, after: Term, written: str) -> bool:
    follows_a_place = before.concept in ("tour", "case", "phase", "partie") and after.concept in SUBJECTS
    return (
        written.lower() == "où" or after.concept == "?" or follows_a_place or (before.concept == "." and after.is_verb)
    )


def _is_there(after: Term, written: str) -> bool:
    return written.lower() == "là" or after.kind is Kind.STOP or after.concept in ("depuis", "et", "mais", *SUBJECTS)


def _is_a_second_object(terms: list[Term], at: int) -> bool:
    """ "Je l'exile et la ramène"."""
    if at < 2 or at + 1 == len(terms) or terms[at - 1].concept not in ("et", "puis") or not terms[at + 1].is_action:
        return False
    is_conjugated = terms[at + 1].word.endswith(("e", "t", "d", "s")) and not terms[at + 1].word.endswith(_NOUN_ENDINGS)
    return is_conjugated and any(term.is_action and term.is_verb for term in terms[max(0, at - 8) : at])


def _is_pronoun(before: Term, after: Term) -> bool:
    if not (after.is_action or after.is_auxiliary or after.concept in ("a", "lui")):
        return False
    if before.concept in (*SUBJECTS, "me", "se", "ne", "qui", "ca", "pas", "adversaire", "joueur") or before.is_modal:
        return True
    infinitive = after.word.endswith(("er", "ir", "re")) and before.kind is not Kind.STOP and before.concept != "est-ce"
    return after.is_auxiliary or infinitive or before.kind in (Kind.THING, Kind.QUALITY)


def _is_participle(action: Term, after: Term, text: str) -> bool:
    written = text[action.start : action.end].split()[0]
    if after.concept in ("le", "un", "mon", "son", "ce", "des", "tous", "chaque") and action.word.endswith("t"):
        return False  # "Un sort détruit ma créature."
    precedes_the_verb = after.is_modal or after.is_auxiliary or after.concept == "par"
    return (
        bool(_PARTICIPLE.fullmatch(action.word))
        or written.endswith("é")
        or (precedes_the_verb and action.word[-1] == "e")
    )


def _opened_by(term: Term, rest: list[Term], current: Clause) -> Clause | None:
    """The clause that starts at this term, if one does."""
    concept, previous = term.concept, current.terms[-1] if current.terms else None
    if previous is None:
        current.subordinate |= concept in _SUBORDINATING or "conjonction" in term.flags
        if concept == "qui" and rest and any(each.concept == "?" for each in _up_to_a_stop(rest, including=True)):
            term.concept, term.kind = "lequel", Kind.GRAMMAR
        return None
    if concept in _SUBORDINATING or "conjonction" in term.flags:
        return Clause(current.sentence, subordinate=True)
    if concept in ("qui", "que"):
        return _after_that(term, previous, current)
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


def _after_that(term: Term, previous: Term, current: Clause) -> Clause | None:
    if term.concept == "que" and current.has("ne") and not current.has("pas", "aucun", "ni", "jamais", "rien"):
        term.concept = "seulement"
        return None
    if previous.concept in ("moi", "lui", "adversaire") and current.has("ca") and current.has("etre"):
        previous.flags.add("objet" if term.concept == "que" else "sujet")  # "C'est moi qui…"
        return None
    if previous.concept in ("plus", "moins", "meme", "autant", *QUESTION_WORDS):
        return None
    governor = next((each for each in current.terms[::-1] if each.concept not in (*ADVERBS, "pas")), previous)
    if term.concept == "que" and governor.is_modal:  # "Il faut que je paie."
        return None
    named = [each for each in current.terms if each.kind is Kind.THING or each.concept in ("celui", "adversaire")]
    describes = previous.kind not in (Kind.FREE, Kind.ACTION, Kind.DEED) or previous.concept in ("celui", "joueur")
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


def _may_ask(clause: Clause) -> bool:
    """Not "…, sans en tuer aucune" or "…, pour payer le sort"."""
    is_adjunct = clause.terms[0].concept in ("sans", "pour", "avant", "apres", "en") and not clause.has(*SUBJECTS, "ca")
    return clause.has_verb and not (is_adjunct and not any(term.is_modal or term.is_auxiliary for term in clause.terms))


def asking(clauses: list[Clause]) -> list[Clause]:
    """The clause that asks. Several for a bare "j'ai le droit ?", which may bear on any. None for two questions."""
    marked = {clause.sentence for clause in clauses if clause.has("?")}
    personal = [clause for clause in clauses if clause.has("?") and clause.has(*_PERSONS) and clause.has_verb]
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
