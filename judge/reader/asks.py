"""What a question asks, and how its answer follows from a check's."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from judge.engine import Verdict
from judge.reader.cues import Match, Matcher
from judge.reader.scene import Scene
from judge.reader.terms import ME, THEM, Kind, Term

Answer = bool | int | None
Conversion = Callable[[Verdict], Answer]

_MODES = {"peut": "can", "interdit": "can", "doit": "must", "facultatif": "must"}


class Ask(NamedTuple):
    """`given` holds the facts that putting the question this way implies."""

    form: str
    cue: str
    modes: str
    opposite: str = ""
    unit: str = ""
    answer: Conversion | None = None
    given: Mapping[str, Any] = {}


def Is(cue: str, opposite: str = "", *, answer: Conversion | None = None, given: Mapping[str, Any] = {}) -> Ask:
    """Whether something happens that no player chooses, so that "peut-elle" and "doit-elle" ask the same."""
    return Ask("whether", cue, "plain can must", opposite, "", answer, given)


def Can(cue: str, opposite: str = "", *, answer: Conversion | None = None, given: Mapping[str, Any] = {}) -> Ask:
    return Ask("whether", cue, "plain can", opposite, "", answer, given)


def Must(cue: str, opposite: str = "", *, answer: Conversion | None = None, given: Mapping[str, Any] = {}) -> Ask:
    return Ask("whether", cue, "must", opposite, "", answer, given)


def HowMany(cue: str, *, unit: str = "", answer: Conversion | None = None, given: Mapping[str, Any] = {}) -> Ask:
    """`unit` lists what "combien de" may count. With it, "je commence bien à 40 PV ?" is read too."""
    return Ask("number", cue, "plain can must", "", unit, answer, given)


def What(cue: str, *, given: Mapping[str, Any] = {}) -> Ask:
    """ "Que se passe-t-il ?", in a situation where the cue is found anywhere. The answer is null."""
    return Ask("outcome", cue, "plain can must", "", "", None, given)


class Asked(NamedTuple):
    """One way to read the clause that asks."""

    ask: Ask
    match: Match
    used: list[Term]  # With the question words and modals.
    numbers: list[Term]  # Those whose number is accounted for.
    inverted: bool = False
    expected: int | None = None

    @property
    def wants_yes_or_no(self) -> bool:
        return self.ask.form == "whether" or self.expected is not None

    def convert(self, verdict: Verdict) -> Answer:
        if self.ask.form == "outcome":
            return None
        answer = self.ask.answer(verdict) if self.ask.answer else verdict.answer
        if self.expected is not None and answer is not None:
            answer = answer == self.expected
        return answer != self.inverted if isinstance(answer, bool) else answer


class Question:
    """The form of the clause that asks, whatever the check. `aside` is context for every reading of its game."""

    def __init__(self, scene: Scene, aside: str) -> None:
        self.scene, self.aside, terms = scene, aside, scene.focus[0].terms
        self.word = next((term for term in terms if term.concept in ("quoi", "combien", "quel")), None)
        self.is_open = self.word is not None or scene.focus[0].has("lequel", "comment", "pourquoi")
        self.modal = next((term for term in terms if term.is_modal), None)
        self.refusal = next((term for term in terms if term.concept == "refuser" and self.modal), None)
        self.verbs = [term for term in terms if term.is_action and term.is_verb and "local" not in term.flags]
        if self.modal and (governed := [verb for verb in self.verbs if verb.index > self.modal.index]):
            self.verbs = governed[:1]
        counted = self.word.next(1, "de", "du", "des") if self.word and self.word.concept == "combien" else None
        named = counted and self.word and self.word.beside(1) in ("de", "du", "des") and counted.kind is not Kind.FREE
        self.counted = counted if named and counted and not counted.is_verb else None
        subject = scene.focus[0].subject
        speaks = any(term.who == ME for term in scene.terms)
        self.player = subject.owner if subject and subject.owner else ME if speaks else THEM
        self._matcher = Matcher(scene, self.player, self._carries_the_question)

    def _carries_the_question(self, term: Term) -> bool:
        return "question" in term.flags and "local" not in term.flags

    def read(self, ask: Ask) -> Iterator[Asked]:
        if ask.form == "outcome":
            yield from self._outcome(ask)
        elif ask.form == "number" and self.word and self.word.concept != "quoi":
            yield from self._number(ask, self.word)
        elif not self.is_open and (ask.form == "whether" or ask.unit):
            for cue, opposite in ((ask.cue, False), (ask.opposite, True)):
                for match in self._in_focus(cue):
                    asked = self._whether(ask, match, opposite)
                    yield from filter(None, [self._compared(asked) if asked and ask.form == "number" else asked])

    def _in_focus(self, cue: str) -> Iterator[Match]:
        for match in self._matcher.matches(cue):
            if match.head.clause in self.scene.focus and self._has_the_verb(match):
                yield match

    def _has_the_verb(self, match: Match) -> bool:
        return not self.verbs or any(verb in match.terms for verb in self.verbs)

    def _asked(self, ask: Ask, match: Match, *more: Term | None) -> Asked:
        numbers = [term for element, term in match.pairs if element.number not in ("", "#", "^")]
        return Asked(ask, match, [*match.terms, *filter(None, more)], numbers)

    def _outcome(self, ask: Ask) -> Iterator[Asked]:
        general = self.word if self.word and self.word.concept == "quoi" else None
        if self.is_open and not (self.modal and self.modal.negated):
            for match in Matcher(self.scene, self.player).matches(ask.cue):
                if self._has_the_verb(match):
                    yield self._asked(ask, match, general, self.modal)

    def _number(self, ask: Ask, word: Term) -> Iterator[Asked]:
        if self.modal and (self.modal.negated or self.modal.concept not in ("peut", "doit")):
            return
        unit = self.counted if self.counted and self.counted.concept in ask.unit.split("|") else None
        for match in self._in_focus(ask.cue):
            if not match.is_denied and not _only_tells_when(match) and self.counted in (None, unit, *match.terms):
                yield self._asked(ask, match, word, self.modal, unit)

    def _whether(self, ask: Ask, match: Match, opposite: bool) -> Asked | None:
        """ "Peut-il ne pas bloquer" is the contrary of "doit-il bloquer", and so on round the square."""
        modal, denied = self.modal, match.is_denied
        mode = _MODES[modal.concept] if modal and modal not in match.terms else "plain"
        inverted = opposite != denied
        refusal = self.refusal if self.refusal not in match.terms else None
        if modal and mode != "plain":
            before = any(term.negated and term.index < modal.index for term in match.terms)
            by_none = any(term.negated and not term.is_action for term in match.terms)  # "Je ne peux jouer aucun…"
            inverted ^= modal.negated != (modal.concept in ("interdit", "facultatif"))
            inverted ^= refusal is not None
            if (denied and not before and not by_none) != (refusal is not None):
                mode = "must" if mode == "can" else "can"
        if mode not in ask.modes.split() or (ask.form == "number" and mode == "can") or (refusal and refusal.negated):
            return None
        return self._asked(ask, match, modal, refusal)._replace(inverted=inverted)

    def _compared(self, asked: Asked) -> Asked | None:
        units = ("nombre", *asked.ask.unit.split("|"))
        stated = [term for term in self.scene.focus[0].terms if term.concept in units and term.count is not None]
        if len(stated) != 1 or "article" in stated[0].flags or (stated[0].negated and stated[0].count):
            return None
        return asked._replace(used=[*asked.used, *stated], numbers=[*asked.numbers, *stated], expected=stated[0].count)


def _only_tells_when(match: Match) -> bool:
    """« J'ai combien de pouvoirs après le paiement ? » does not ask how many are paid."""
    needed = [term for element, term in match.pairs if term.is_action and not element.optional]
    before = [term.next(-1, "le", "cela", "mon", "son", "ce", "de", "avoir", "etre") for term in needed]
    return bool(needed) and all(
        word and word.concept in ("apres", "avant") and word not in match.terms for word in before
    )
