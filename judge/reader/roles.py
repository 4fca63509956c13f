"""Who does what to whom, what has which quality, and whose each number is."""

import re

from judge.reader.classes import ADVERBS, CLITICS, SUBJECTS
from judge.reader.terms import Clause, Kind, Term, Thing
from judge.reader.things import Cast, possessor, preposition

_IMPERFECT = re.compile(r".*(?<!par)(?<!conn)(?:ait|ais|aient)")
_TOWARDS = ("", "a", "sur", "contre", "chez")


def assign(clauses: list[Clause], cast: Cast) -> None:
    """In reading order, since a pronoun looks back. A clause may be cut in two by its relative clause."""
    earlier: Term | None = None
    for term in sorted((term for clause in clauses for term in clause.terms), key=lambda term: term.index):
        clause = term.clause
        if term is clause.terms[0] and term.concept == "qui" and clause.antecedent:
            clause.subject = clause.antecedent.of
        if "inverse" not in term.flags or clause.subject is None:
            cast.meet(term)
        if clause.subject is None and _is_subject(term):
            clause.subject = term.of or _bearer(term, cast) or cast.players.get(possessor(term) or "")
            if term.of and not clause.subordinate:
                cast.speak_of(term.of)
        elif term.concept == "cela" and term.of:
            cast.speak_of(term.of)
        if term.kind is Kind.QUALITY:
            term.of = term.of or _described(term, earlier)
        if term.of and not term.of.is_player:
            earlier = term
            term.of.qualities += [term] if term.kind is Kind.QUALITY else []
    for before, clause in zip([None, *clauses], clauses, strict=False):
        _complete(clause, before, cast)


def _is_subject(term: Term) -> bool:
    if "objet" in term.flags or term.concept in ("me", "cela") or preposition(term):
        return False
    if term.concept in SUBJECTS or "sujet" in term.flags:
        return True
    before = term.around(-1)
    if any(each.is_verb or each.concept in SUBJECTS for each in before) or (
        term.concept == "lui" and term.next(1) and term.around(1)[0].is_verb
    ):
        return False
    return term.of is not None or (term.kind in (Kind.NOUN, Kind.LABEL) and term.clause.has_verb)


def _described(quality: Term, earlier: Term | None) -> Thing | None:
    """The thing just named, the subject of "a" or "est", or the thing that it is given to."""
    after = quality.next(1)
    if after and after.kind is Kind.THING and quality.beside(-1) in ("un", "mon", "son", "le", "des"):
        return None  # It precedes its noun, and is attached with it.
    subject, clause = quality.clause.subject, quality.clause
    for term in quality.around(-1):
        if term.of and not term.of.is_player and term.concept not in SUBJECTS:
            return term.of
        if term.is_verb:
            pronoun = next((each.of for each in term.around(-1) if each.concept in ("lui", "cela")), None)
            if term.is_action and (pronoun or any(each.kind is Kind.THING for each in quality.around(1))):
                return pronoun
            return subject or (earlier.of if earlier and earlier.clause.sentence == clause.sentence else None)
    return subject or (earlier.of if earlier else None)


def _complete(clause: Clause, before: Clause | None, cast: Cast) -> None:
    if clause.subject is None and clause.has("combien", "quel", "quoi"):  # "Combien prend le joueur ?"
        verbs = [term for term in clause.terms if term.is_verb]
        after = _complements(verbs[-1]) if verbs and not clause.has("on", "ca") else []
        clause.subject = next((term.of for term in after if not preposition(term)), None)
    if clause.subject is None:
        indirect = next((term.of for term in clause.terms if term.concept in ("me", "lui")), None)
        follows = before and before.sentence == clause.sentence and not clause.has("on", "ca", *SUBJECTS)
        has_own = any(term.kind in (Kind.NOUN, Kind.LABEL) and _is_subject(term) for term in clause.terms)
        clause.subject = indirect if clause.has("ca") or has_own else before.subject if before and follows else None
    verb: Term | None = None
    for term in clause.terms:
        if term.is_action:
            _cast_action(term)
            verb = term
        elif term.kind is Kind.QUALITY and term.of is None:
            bearer = next((each for each in term.around(1) if each.kind is Kind.THING), None)
            term.of = bearer.of if bearer and preposition(bearer) not in ("avec", "par", "contre") else None
            if term.of:
                term.of.qualities.append(term)
        elif term.of is None and term.kind is not Kind.FREE:
            term.of = _bearer(term, cast) or cast.players.get(possessor(term) or "") or _holder(term) or clause.subject
            term.flags |= {"possede"} if possessor(term) else set()
            term.to = _undergoer(verb or term)
        elif term.kind is Kind.THING and term.of and term.of.owner is None:
            _find_owner(term, term.of, verb)


def _bearer(label: Term, cast: Cast) -> Thing | None:
    """ "Sa force" is that of the thing last spoken of, not of the opponent."""
    if label.kind is not Kind.LABEL or label.beside(-1) != "son":
        return None
    earlier = [thing for thing in cast.things if thing.mentions[0].index < label.index]
    subject = label.clause.subject
    topics = [thing for thing in cast.topics if thing in earlier]
    return (
        subject if subject in earlier and not label.clause.subordinate else next(iter((topics or earlier)[::-1]), None)
    )


def _holder(noun: Term) -> Thing | None:
    """ "La force de ma créature", "un planeswalker à 3 de loyauté", "2 pour moi"."""
    if noun.kind is Kind.GRAMMAR:
        return None
    after = next((term for term in noun.around(1) if term.of or term.kind is not Kind.FREE), None)
    if after and after.of and preposition(after) in ("de", "pour", "chez") and after.kind is not Kind.QUALITY:
        return after.of
    before = next((term for term in noun.around(-1) if term.kind is not Kind.FREE or term.is_verb), None)
    if before and before.kind in (Kind.THING, Kind.QUALITY) and preposition(noun) in ("de", "a", "avec"):
        return before.of
    return None


def _find_owner(mention: Term, thing: Thing, verb: Term | None) -> None:
    """What a player has, plays or acts with is theirs."""
    subject = mention.clause.subject
    if thing.listed_with and thing.listed_with.owner:
        thing.owner = thing.listed_with.owner
        return
    if subject is None or not subject.is_player:
        return
    has = verb is None and any(term.concept == "avoir" for term in mention.around(-1)) and not preposition(mention)
    plays = verb is not None and verb.concept in ("lancer", "jouer", "controler", "activer") and verb.to is thing
    if has or plays or (verb is not None and verb.means is thing):
        thing.owner = subject.owner


def _cast_action(action: Term) -> None:
    helpers = _helpers(action)
    infinitive = action.word.endswith(("er", "ir", "re"))
    if "nom" not in action.flags:
        if ("avoir" in helpers and not infinitive) or "venir-de" in helpers or _IMPERFECT.fullmatch(action.word):
            action.flags.add("passe")
        if ("etre" in helpers and "se" not in helpers) or {"faire", "se"} <= helpers or {"faire", "me"} <= helpers:
            action.flags.add("passif")
    subject = action.clause.subject
    if "epithete" in action.flags:
        subject = next((term.of for term in action.around(-1) if term.of), subject)
    agent = _introduced_by(action, "par")
    action.means = _introduced_by(action, "avec")
    if "passif" in action.flags or (agent and not agent.is_player and not infinitive):
        action.flags.add("passif")
        action.of, action.to = agent, subject
    else:
        action.of, action.to = subject, _undergoer(action)
    if "nom" in action.flags and (owner := action.beside(-1, "rang")) in ("mon", "son"):
        action.of = Thing("moi" if owner == "mon" else "lui", "joueur")


def _helpers(action: Term) -> set[str]:
    found = set()
    for term in action.around(-1):
        if (
            not term.is_auxiliary
            and term.concept not in (*CLITICS, *ADVERBS, "tous", "rien")
            and "inverse" not in term.flags
        ):
            break
        found.add(term.concept)
    return found


def _complements(term: Term) -> list[Term]:
    """The players and things named after it, up to the next verb."""
    found = []
    for after in term.around(1):
        if (after.is_action and after.is_verb) or (after.concept == "et" and after is term.next(1)):
            break
        if (
            after.of
            and after.kind in (Kind.THING, Kind.FREE, Kind.QUALITY)
            and after.concept not in ("je", "il", "elle")
        ):
            found += [after] if after.kind is not Kind.QUALITY or after in after.of.mentions else []
    return found


def _introduced_by(action: Term, word: str) -> Thing | None:
    return next((term.of for term in _complements(action) if preposition(term) == word), None)


def _undergoer(term: Term) -> Thing | None:
    clause = term.clause
    for before in term.around(-1):
        if (before.concept in ("me", "cela", "lui") and before.of is not clause.subject) or "objet" in before.flags:
            return before.of
        if before.is_action and before.is_verb:
            break
    if clause.antecedent and clause.terms[0].concept == "que":
        return clause.antecedent.of
    named = _complements(term)
    listed = [each for each in named if each.of and each.of.listed_with in [other.of for other in named]]
    complements = (
        each for each in named if each not in listed and (each.of is not clause.subject or preposition(each))
    )
    return next((each.of for each in complements if preposition(each) in _TOWARDS), None)
