"""What the question says of each player's turn: captures, threats, men in hand, cells to go to."""

from collections.abc import Iterator
from typing import Any

from judge.questions.emergo.hands import MEN, SOME, Said, hands
from judge.questions.emergo.sides import PIECES, Sides, determiner
from judge.reader import UNSAID, Parse, Term

CAPTURES = ("prise", "saut", "rafle")
_BETWEEN = (
    "cela",
    "le",
    "me",
    "se",
    "lui",
    "en",
    "encore",
    "deja",
    "aussi",
    "tout-de-suite",
    "rien",
    "plus",
    "ne",
    "je",
)


class Situation:
    """Each term serves the first topic that claims it. Asking for a topic accounts for its terms."""

    def __init__(self, parse: Parse) -> None:
        self.parse, self.sides = parse, Sides(parse)
        parse.use(*self.sides.introduction)
        self._said: list[Said] = []
        self._claimed = {parse.head, *self.sides.introduction}
        for found in (hands(parse, self.sides), self._threats(), self._exposure(), self._captures(), self._moves()):
            for said in found:
                is_twin = bool(self._said) and said.terms is self._said[-1].terms
                if is_twin or self._claimed.isdisjoint(said.terms):
                    self._said.append(said)
                    self._claimed.update(said.terms)

    def get(self, topic: str, *, hero: bool = True) -> Any:
        found = [said for said in self._said if (said.topic, said.is_hero) == (topic, hero)]
        terms = [term for said in found for term in said.terms]
        self.parse.use(*terms)
        if any("inconnu" in term.flags for term in terms):
            return None
        values = {said.value for said in found}
        values -= {SOME} if len(values) > 1 and 0 not in values else set()
        if len(values) > 1:
            self.parse.refuse()
        return values.pop() if values else UNSAID

    def set_aside(self, *topics: str) -> None:
        self.parse.use(*(term for said in self._said if said.topic in topics for term in said.terms))

    def has(self, *topics: str) -> bool:
        return any(said.topic in topics for said in self._said)

    def hand(self, *, hero: bool = True) -> Any:
        """ "Des pions" counts as 1: no check that takes it tells 1 from more."""
        held, entered = self.get("hand", hero=hero), self.get("entered", hero=hero)
        if isinstance(entered, int):
            if entered > MEN or held not in (UNSAID, SOME, MEN - entered):
                self.parse.refuse()
            return MEN - entered
        return 1 if held == SOME else held

    def opponent_done(self) -> Any:
        hand = self.hand(hero=False)
        return hand == 0 if isinstance(hand, int) else hand

    def can_capture(self) -> Any:
        return self.get("capture")

    def attacked(self) -> Any:
        """To be attacked is for the opponent to have a capture."""
        return self.get("capture", hero=False)

    def can_enter(self) -> Any:
        attacked, safe = self.attacked(), self.get("safe-cell")
        if safe is False and self.get("capture") is not True:
            return attacked if attacked is not UNSAID else None
        return self.get("enter") if safe is UNSAID else safe

    def _is_hero(self, term: Term) -> bool:
        return self.sides.is_hero(self.sides.actor(term))

    def _terms(self, *concepts: str) -> list[Term]:
        return [term for term in self.parse.scene.terms if term.concept in concepts]

    def _threats(self) -> Iterator[Said]:
        for verb in self._terms("attaquer"):
            clause = verb.clause
            if (
                clause.terms[0].concept == "qui"
                and verb.index > self.parse.head.index
                and self.parse.head.concept == "poser"
            ):
                yield Said("detail", True, True, [verb])  # The man entered would threaten.
                continue
            if clause.has("vouloir") and not verb.negated:
                yield Said(
                    "detail", True, True, [verb, *(each for each in clause.terms if each.concept == "tour-suivant")]
                )
                continue
            if clause.has("aller", "tour-suivant") or verb.beside(-1) in ("pour", "peut") or verb.word.endswith("ra"):
                continue
            denials = _denials(verb)
            agent = self.sides.actor(verb)
            is_active = verb.is_verb and "passif" not in verb.flags and verb.word != "sous" and clause.has_verb
            has_object = verb.next(1, "deja") is not None or verb.beside(-1) in ("me", "cela")
            is_threatener = is_active and has_object and not clause.has("personne") and agent is not None
            by_hero = self.sides.is_hero(agent) == is_threatener
            jump = verb.next(1, "deja", "de", *_BETWEEN)
            more = [jump] if jump and jump.concept in ("capturer", "saut") else []
            yield Said("capture", not denials, by_hero, [verb, *denials, *more])

    def _exposure(self) -> Iterator[Said]:
        """Whether the man would be capturable where it goes, or wherever it went."""
        for term in self._terms("en-prise", "capturer", "sacrifier", "sure"):
            clause = term.clause
            if term.concept == "capturer" and not self._is_consequence(term):
                continue
            if clause.has("pour") and self.parse.find("!case > pour > poser >> !capturer"):
                continue
            if term.concept == "en-prise" and self._is_already_exposed(term):
                denials = _denials(term)
                yield Said("capture", not denials, not self._is_hero(term), [term, *denials, *_verbs(term, "poser")])
                continue
            denials = [*_denials(term), *(each for each in clause.terms if each.concept == "case" and each.negated)]
            if term.concept != "sure" and any(each.concept == "case" for each in denials):
                continue
            terms = [term, *denials, *(each for each in clause.terms if each.is_modal and each.index < term.index)]
            terms = [each for each in terms if "question" not in each.flags or not each.is_modal]
            exposed = (term.concept != "sure") != bool(denials)
            at = self.parse.scene.clauses.index(clause)
            near = [
                each for other in self.parse.scene.clauses[at - clause.subordinate : at + 1] for each in other.terms
            ]
            every = [each for each in near if _is_everywhere(each) and "question" not in each.flags]
            exception = [each for each in clause.terms if each.concept == "sauf"]
            puts = [
                each for each in _verbs(term, "poser") if "question" not in each.flags and each is not self.parse.head
            ]
            if exposed and every:
                counts = [each for word in exception for each in word.around(1) if each.count]
                yield Said("safe-cell", bool(exception), True, [*terms, *every, *exception, *counts, *puts])
            elif (
                not exposed
                and "question" not in term.flags
                and self.parse.head.concept != "poser"
                and not clause.has("si")
            ):
                yield Said("safe-cell", True, True, [*terms, *(each for each in near if each.concept == "case")])
            elif term.concept == "sure" and "question" not in term.flags:
                yield Said("safe-cell", not exposed, True, terms)
            else:
                yield Said("exposed", exposed, True, [*terms, *puts])

    def _is_already_exposed(self, term: Term) -> bool:
        """ "Un de mes pions est déjà en prise", "il s'est mis en prise"."""
        clause = term.clause
        if (clause.subordinate and clause.terms[0].concept in ("qui", "que")) or _opens_with_where(term):
            return False
        if "question" in term.flags or any(_is_everywhere(each) or each.concept == "case" for each in clause.terms):
            return False
        verbs = [each for each in clause.terms if each.is_verb]
        if any(_is_to_come(each) or each is self.parse.head for each in verbs):
            return False
        return clause.has("deja") or not self._is_hero(term) or bool(_denials(term) and clause.has(*PIECES, "rien"))

    def _is_consequence(self, verb: Term) -> bool:
        """A capture that would follow the move asked about."""
        if is_a_capture(verb) or ("passe" in verb.flags and not _is_to_come(verb)):
            return False
        clause = verb.clause
        by_hero = self._is_hero(verb) and self.sides.actor(verb) is not None and "passif" not in verb.flags
        if by_hero:
            return False
        follows = any(
            t.concept in ("poser", "sacrifier", "deplacer", "case", "aller")
            for t in self.parse.scene.terms
            if t.index < verb.index
        )
        is_relative = (
            clause.terms[0].concept in ("qui", "que")
            or (clause.terms[0].concept == "si" and clause.terms[0].index > self.parse.head.index)
            or _opens_with_where(verb)
        )
        to_come = any(_is_to_come(each) for each in clause.terms if each.is_verb)
        soon = clause.has("tout-de-suite", "tour-suivant", "ensuite") and not clause.has("deja")
        return to_come or (follows and (is_relative or soon)) or any(map(_is_everywhere, clause.terms))

    def _captures(self) -> Iterator[Said]:
        for term in self._terms("capturer", *CAPTURES):
            if term.negated and term.beside(-1) == "autre":
                yield Said("detail", True, True, [term, term.around(-1)[0]])
            elif is_a_capture(term):
                is_aim = term.beside(-1, "un", "le", "mon", "son", "ce") in (
                    "apres",
                    "pendant",
                    "faire",
                    "dans",
                    "etre",
                )
                if term.negated or not is_aim or term.clause.has("seul") or term.beside(1) == "peut":
                    modal = [each for each in [term.next(1, "etre", "ne")] if each and each.concept in ("peut", "doit")]
                    modal = [each for each in modal if "question" not in each.flags]
                    play = [each for each in [term.next(1, "a")] if each and each.concept == "jouer"]
                    is_denied = any(each.negated for each in (term, *modal))
                    if (term.count or 0) < 2 and term.rank is None:
                        yield Said("capture", not is_denied, self._is_hero(term), [term, *modal, *play])
            elif able := _able(term):
                denials = [each for each in (able, term) if each.negated] + _denials(term)
                is_hero = self._is_hero(term) != ("passif" in term.flags)
                topic = "detail" if denials and is_partial(term) else "capture"
                yield Said(topic, not denials, is_hero, [term, *denials])

    def _moves(self) -> Iterator[Said]:
        for match in self.parse.find("tous > case >> interdit:-question, !case > sure"):
            yield Said("enter", False, True, match.terms)
        for match in self.parse.find("!case > vide|voisine vide|voisine?"):
            if match.head.clause.has("pile", "pion") and not is_partial(match.head):
                yield Said("step", False, self._is_hero(match.head), match.terms)
        for match in self.parse.find("!case > pour > poser >> !capturer"):
            yield Said("enter", False, True, match.terms)
        for match in self.parse.find("!case >> peut:-question poser?, !case > pour|quand > poser"):
            yield Said("enter", False, True, match.terms)
        for term in self._terms("deplacer", "poser"):
            topic = "step" if term.concept == "deplacer" else "enter"
            modal = _able(term)
            denials = [each for each in (modal, term) if each and each.negated] + (_denials(term) if modal else [])
            if term.negated and not modal and "local" not in term.flags and term.is_verb:
                continue  # "Je n'ai pas posé" does not say that I cannot.
            if denials and is_partial(term):
                yield Said("detail", True, True, [term, *denials])
            elif denials or modal:
                yield Said(topic, not denials, self._is_hero(term), [term, *denials])
            elif term.concept == "poser" and term.beside(-1) == "doit" and "question" not in term.flags:
                yield Said("hand", SOME, self._is_hero(term), [term])
        for match in self.parse.find(
            "~coup=0 peut?, peut >> rien > jouer|faire, !peut > jouer, !peut > rien > jouer|faire"
        ):
            terms = match.terms
            for topic in ("capture", "step", "enter"):
                yield Said(topic, False, self._is_hero(terms[0]), terms)


def is_a_capture(term: Term) -> bool:
    """The noun. "Jaune la saute" only looks like one."""
    return term.concept in CAPTURES or (term.concept == "capturer" and "nom" in term.flags and term.word[0] == "c")


def is_partial(term: Term) -> bool:
    """ "Une de mes piles ne peut pas…" says nothing of the others."""
    pieces = [each for each in term.around(-1) if each.concept in PIECES and not each.negated]
    return any(each.beside(-1, "mon", "son", "de") == "un" and determiner(each) != "un" for each in pieces)


def _able(verb: Term) -> Term | None:
    """The "peut" that governs it, outside the question."""
    modal = next((each for each in verb.around(-1) if each.is_modal), None)
    if modal is None and verb.beside(1, "etre") == "peut" and "nom" in verb.flags:
        modal = verb.next(1, "etre")
    return modal if modal and modal.concept == "peut" and "question" not in modal.flags else None


def _denials(term: Term) -> list[Term]:
    """Its own negation, its modal's, or that of "aucun pion", "rien" or "personne"."""
    return [
        each
        for each in term.clause.terms
        if (each.negated and (each is term or (each.concept == "peut" and "question" not in each.flags)))
        or (each.negated and each.concept in PIECES and each.beside(1, "en") != "main")
        or (each.concept in ("rien", "personne") and each.beside(1, "en") != "main")
    ]


def _verbs(term: Term, concept: str) -> list[Term]:
    return [each for each in term.around(-1) if each.concept == concept]


def _is_to_come(verb: Term) -> bool:
    return verb.concept == "aller" or verb.word.endswith(("ra", "rai", "rait", "rais", "ront", "raient"))


def _opens_with_where(term: Term) -> bool:
    first = term.clause.terms[0]
    return first.concept == "quand" and first.word in ("ou", "la", "case", "cases", "endroit")


def _is_everywhere(term: Term) -> bool:
    return term.concept == "partout" or (
        term.concept in ("tous", "chaque", "n-importe") and term.beside(1, "le", "autre") == "case"
    )
