"""When the question takes place: whose turn it is, the step, the stack and priority."""

from collections.abc import Iterator
from typing import Any

from judge.reader import ME, THEM, UNSAID, Finder, Parse, Term
from judge.reader.terms import Clause

MAIN = "principale|premiere-principale|seconde-principale"
_STEPS = dict.fromkeys(MAIN.split("|"), "principale") | {
    "etape-de-degagement": "degagement",
    "entretien": "entretien",
    "etape-de-pioche": "pioche",
    "combat": "combat",
    "etape-de-fin": "fin",
    "nettoyage": "nettoyage",
}
STEPS = "|".join(_STEPS)
_FIGHTING = "attaquer|bloquer|attaquant|bloqueur"
_ARTICLES = ("le", "mon", "son", "ce", "un", "du", "des", "de", "propre", "phase")
_WAITING = (
    "sort|capacite|trigger|effet|ephemere|rituel|creature|contresort* sur > pile, !resoudre:passif:-question,"
    "en-reponse, repondre,avant > resoudre, avant >> resoudre:-passe, dessus pile, en-gardant,"
    "utiliser-la-pile:-question"
)


def actor(parse: Parse) -> str:
    """Who would act. A question that names nobody is put from the speaker's seat."""
    if any(match.head.word.startswith("perm") for match in parse.find("peut:question & me:question")):
        return ME  # "Le flashback me permet-il…"
    for clause in (parse.head.clause, parse.scene.focus[0]):
        if clause.subject and clause.subject.owner:
            return ME if _is_general(parse) else clause.subject.owner
    return ME


def _is_general(parse: Parse) -> bool:
    """ "Peut-on…", "un joueur peut-il…": then "son tour" is the actor's own."""
    return parse.head.clause.has("on", "joueur") and not parse.find("je|moi|me|mon|il:-inverse")


def is_past(clause: Clause) -> bool:
    """Whether it tells what was done earlier, and so does not say what time it is now."""
    asks = any("question" in term.flags for term in clause.terms)
    ended = any(term.concept == "finir" and _has_ended(term) for term in clause.terms)
    return not asks and (ended or any("passe" in term.flags for term in clause.terms))


def _has_ended(verb: Term) -> bool:
    return not verb.flags.isdisjoint(("passe", "passif")) or verb.beside(-1) == "combat"


def _is_relative(term: Term) -> bool:
    return term.beside(-1, *_ARTICLES) in ("avant", "apres", "jusqu-a", "attendre")


def is_exclusive(time: Term) -> bool:
    """ "Seulement pendant mon tour ?" asks about every other time."""
    before = time.beside(-1, *_ARTICLES, "pendant", "a", "en", "dans", "sur", "fin", "debut")
    return "question" in time.flags and before == "seulement"


def _latest(parse: Parse, found: list[tuple[Term, Any]]) -> Any:
    """The clause that asks prevails over what is told in the past. Two present times contradict each other."""
    if any(is_exclusive(term) for term, _ in found):
        parse.refuse()
    present = [(term, value) for term, value in found if not is_past(term.clause)]
    values = {None if "inconnu" in term.flags else value for term, value in present or found}
    if len(values) > 1 and None not in values:
        parse.refuse()
    parse.use(*(term for term, _ in found))
    return None if None in values else values.pop() if values else UNSAID


def _named(parse: Parse, concepts: str) -> list[Term]:
    """Between quotes, a card's text names a time that need not be now."""
    terms = (match.head for match in parse.find(concepts))
    return [term for term in terms if "cite" not in term.flags and (term.count is None or "article" in term.flags)]


def _turns(parse: Parse) -> Iterator[tuple[Term, bool]]:
    times = f"tour|{STEPS}"
    for term in _named(parse, f"{times}, debut|fin > combat, piocher:nom"):
        owner = term.beside(-1, "propre")
        if _is_relative(term) and term.concept == "tour":
            continue
        if term.beside(1) == "de" and term.beside(1, "de", "un", "le") in ("autre", "joueur", "adversaire"):
            parse.use(term.next(1, "de", "un", "le"))
            if term.beside(1, "de", "un", "le") != "adversaire":
                yield term, False
                continue
        if "possede" in term.flags or owner in ("mon", "son"):
            holder = {"mon": ME, "son": THEM}.get(owner, term.who)
            is_own = owner == "son" and _is_general(parse) and term.beside(1) not in ("adverse", "de")
            yield term, is_own or holder == actor(parse)
    for match in parse.find(f"pendant|a > celui > adversaire & {times}, pendant|a > sien|mien & {times}"):
        if match.terms[1].beside(-1) in ("pendant", "a") and match.terms[1].index > match.terms[-1].index:
            yield match.terms[1], (match.terms[1].concept == "mien") == (actor(parse) == ME)
    for match in parse.find("~actif, non-actif"):
        if match.head.clause.subject and match.head.clause.subject.is_player and match.head.clause.has("etre"):
            yield (
                match.head,
                (match.head.clause.subject.owner == actor(parse))
                != (match.head.negated or match.head.concept == "non-actif"),
            )
    for match in parse.find("!tour:possede"):
        if match.head.who == actor(parse):
            yield match.head, False


def own_turn(parse: Parse) -> Any:
    """ "Mon tour", "le combat de l'adversaire", "le tour d'un autre", "il attaque"."""
    if parse.take("tour:inconnu"):
        return None
    if (named := _latest(parse, list(_turns(parse)))) is not UNSAID:
        return named
    sides = {
        (match.head.who == actor(parse)) == (match.head.concept in ("attaquer", "attaquant"))
        for match in parse.find(_FIGHTING)
        if match.head.who and _is_fighting(match.head)
    }
    return sides.pop() if len(sides) == 1 and not parse.find("tour-precedent|tour-suivant") else UNSAID


def _is_fighting(term: Term) -> bool:
    """ "Il attaque", "après les bloqueurs", "mes attaquants sont déclarés"; not "pour bloquer"."""
    if "cite" in term.flags or term.word.endswith("er") or (term.clause.has("vouloir", "aller") and term.is_verb):
        return False
    if term.beside(-1, *_ARTICLES, "declarer") == "avant":
        return term.concept in ("bloquer", "bloqueur")
    if term.beside(-1, *_ARTICLES) == "apres":
        return term.concept != "attaquer"
    declared = term.clause.has("declarer") or term.beside(-1, *_ARTICLES) == "pendant"
    return declared or (term.is_verb and "passe" not in term.flags and "question" not in term.flags)


def _steps(parse: Parse) -> Iterator[tuple[Term, str]]:
    for term in _named(parse, STEPS):
        if not _is_relative(term) and term.beside(-1, "de") != "blessure":
            yield term, _STEPS[term.concept]
    for match in parse.find("fin > tour|ce-tour"):
        if "cite" not in match.head.flags and not _is_relative(match.head):
            parse.use(*match.terms)
            yield match.head, "fin"
    for match in parse.find("pendant > piocher:nom"):
        yield match.terms[1], "pioche"


def step(parse: Parse) -> Any:
    named = list(_steps(parse))
    is_over = [term for term, _ in named if term.clause.has("finir") and is_past(term.clause)]
    fighting = [match.head for match in parse.find(_FIGHTING) if _is_fighting(match.head)]
    if any(not is_past(term.clause) for term, _ in named) or not (fighting or is_over):
        value = _latest(parse, named)
        if value is not UNSAID:
            parse.take(f"avant|apres > combat, debut|fin > {STEPS}, phase > {STEPS}")
        return value
    if is_over or parse.find("apres > combat"):
        return UNSAID
    parse.use(*fighting)
    parse.take(f"avant|apres > {_FIGHTING}, avant|apres > declarer, declarer {_FIGHTING}")
    return "combat"


def empty_stack(parse: Parse) -> Any:
    if parse.take("pile|vide:inconnu"):
        parse.take("~pile, ~vide")
        return None
    empty, full = parse.take("pile vide, rien pile, !sort pile"), parse.take("pile !vide")
    if empty:
        return parse.refuse() if full or parse.find("en-reponse") else True
    waiting = [
        match for match in parse.find(_WAITING) if match.head.concept != "repondre" or _answers(parse, match.head)
    ]
    parse.use(*(term for match in waiting for term in match.terms if term.kind != "things"))
    return False if full or waiting else UNSAID


def _answers(parse: Parse, verb: Term) -> bool:
    return "question" in verb.flags or (verb.who == actor(parse) and "passe" not in verb.flags)


def priority(parse: Parse) -> Any:
    found = []
    for match in parse.find("~priorite"):
        noun = match.head
        verb = next((term for term in noun.around(-1) if term.is_action), None)
        holds = noun.who in (actor(parse), None)
        if verb and verb.concept in ("passer", "donner", "rendre", "laisser", "ceder"):
            if holds and not verb.negated:
                return UNSAID  # It may have come back since.
            holds = holds == verb.negated
            parse.use(verb)
        elif verb and verb.concept in ("garder", "recevoir", "recuperer") and not verb.negated:
            parse.use(verb)
        elif noun.negated and not holds:
            return UNSAID
        found.append((noun, holds != noun.negated))
    return _latest(parse, found)


MOMENT: dict[str, Finder] = {"son-tour": own_turn, "etape": step, "pile-vide": empty_stack, "priorite": priority}
