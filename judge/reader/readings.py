"""A reading ties a way of asking to a check. It holds only if it accounts for every term of the scene."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NoReturn

from judge.engine.lazy import lazy
from judge.reader.asks import Ask, Asked, Conversion, Question
from judge.reader.cues import Element, Match, Matcher, compiled
from judge.reader.terms import Kind, Term


class _Unsaid:
    """The question does not give this fact. `None` means that it says nobody knows."""


UNSAID: Any = _Unsaid()

# How to find one fact: a cue (a number if it captures one, else yes or no); the cues for yes and for no;
# a cue for each value; or a function.
Finder = str | tuple[str, str] | Mapping[Any, str] | Callable[["Parse"], Any]
Finders = Mapping[str, Finder] | Callable[["Parse"], Mapping[str, Any]]


_REVERSING = ("empecher", "eviter", "echapper", "interdire")


class Unreadable(Exception):
    """The scene does not fit this reading."""


class Reading:
    """`about` must be found, `unless` must not. `context` lists the terms that cannot change this check's answer.

    `defaults` are facts that such a question implies when it does not state them. With `personal`, a number that
    belongs to the other player is not taken as a fact, unless its cue says whose it may be.
    """

    def __init__(
        self,
        check: str,
        *asks: Ask,
        about: str = "",
        unless: str = "",
        facts: Finders | tuple[Finders, ...] = (),
        defaults: Mapping[str, Any] = {},
        context: str = "",
        personal: bool = True,
    ) -> None:
        self.check, self.asks, self.about, self.unless = check, asks, about, unless
        self.facts = facts if isinstance(facts, tuple) else (facts,)
        self.defaults, self.context, self.personal = defaults, context, personal

    def parses(self, question: Question) -> Iterator["Parse"]:
        """Whole or not: the partial ones say what could not be read."""
        for ask in self.asks:
            for asked in question.read(ask):
                yield (parse := Parse(self, question, asked))
                if parse.is_whole:
                    break


class Parse:
    """A reading at work on a scene. Finders call its methods, which note the terms that they account for."""

    def __init__(self, reading: Reading, question: Question, asked: Asked) -> None:
        self.reading, self.asked, self.scene, self.player = reading, asked, question.scene, question.player
        self.head, self._aside = asked.match.head, question.aside
        self.used, self._numbers = set(asked.used), set(asked.numbers)
        self._needed: set[Term] = set()  # Terms that only a fact may account for.
        # In "cela l'empêche de bloquer ?", the first verb turns the answer round, so it is never mere context.
        self._reversing = [verb for verb in question.verbs if verb.concept in _REVERSING]
        self._plain, self._either = Matcher(self.scene, self.player), Matcher(self.scene, self.player, lambda _: True)
        self.facts: dict[str, Any] = {}
        try:
            self._fill()
            self.fits = True
        except Unreadable:
            self.fits = False

    @property
    def is_whole(self) -> bool:
        return self.fits and not self.unread

    @property
    def weight(self) -> int:
        """How many terms it needed, rather than set aside."""
        return len(self._needs)

    def explains_more_than(self, other: "Parse") -> bool:
        return self.scene is other.scene and self._needs > other._needs

    @property
    def _needs(self) -> set[Term]:
        return {term for term in self.used if term.kind is not Kind.FREE}

    def find(self, cue: str) -> list[Match]:
        """Look, and account for nothing."""
        return list(self._plain.matches(cue))

    def take(self, cue: str) -> list[Match]:
        matches = self.find(cue)
        for match in matches:
            self._account(match)
        return matches

    def use(self, *terms: Term | None) -> None:
        """Account for terms whole: their negation and their number too."""
        self.used.update(filter(None, terms))
        self._numbers.update(filter(None, terms))

    def answer_with(self, conversion: Conversion) -> None:
        """For an answer that depends on the scene, such as whether this very creature is among the dead."""
        self.asked = self.asked._replace(ask=self.asked.ask._replace(answer=conversion))

    def refuse(self) -> NoReturn:
        raise Unreadable

    def numbers(self, cue: str) -> list[Match]:
        """The matches whose number no fact has taken yet, those with a real number first."""
        found: dict[Term | None, Match] = {}
        for match in self._plain.matches(cue, self._is_available):
            found.setdefault(match.counted, match)
        return sorted(found.values(), key=lambda match: not (match.counted and match.counted.is_counted))

    def number(self, cue: str) -> Any:
        """One number. A second that fits the cue must go to another fact."""
        for first, *others in filter(None, [self.numbers(cue)]):
            self._needed.update(match.counted for match in others if match.counted and match.number)
            self._account(first)
            return None if first.is_unknown else first.number
        return UNSAID

    def total(self, cue: str) -> Any:
        matches = self.numbers(cue)
        for match in matches:
            self._account(match)
        if any(match.is_unknown for match in matches):
            return None
        return sum(match.number or 0 for match in matches) if matches else UNSAID

    def flag(self, yes: str, no: str = "") -> Any:
        """A negation on a plain element turns the cue round."""
        found = [(match, said) for cue, said in ((yes, True), (no, False)) for match in self._either.matches(cue)]
        return self._agreed([(match, said != match.is_denied) for match, said in found if self._is_fact(match)])

    def choice(self, cues: Mapping[Any, str]) -> Any:
        """Of two values, the one whose cue takes in the other's terms wins. Otherwise they contradict each other."""
        found = [(match, value) for value, cue in cues.items() for match in self.find(cue)]
        spans = [set(match.terms) for match, _ in found]
        return self._agreed([each for each in found if not any(set(each[0].terms) < span for span in spans)])

    def several(self, cues: Mapping[str, str]) -> Any:
        found = {value: matches for value, cue in cues.items() if (matches := self.take(cue))}
        if any(match.is_unknown for matches in found.values() for match in matches):
            return None
        return list(found) or UNSAID

    def read(self, finders: Finders) -> dict[str, Any]:
        found = finders(self) if callable(finders) else {name: self._value(each) for name, each in finders.items()}
        return {name: value for name, value in found.items() if value is not UNSAID}

    def _value(self, finder: Finder) -> Any:
        if isinstance(finder, str):
            captures = any(element.number in ("#", "^") for element in compiled(finder)[0])
            return self.number(finder) if captures else self.flag(finder)
        if isinstance(finder, tuple):
            return self.flag(*finder)
        return finder(self) if callable(finder) else self.choice(finder)

    def _fill(self) -> None:
        reading = self.reading
        stated = dict(self.asked.ask.given)
        if (reading.about and not self.take(reading.about)) or self.find(reading.unless):
            self.refuse()
        for finders in reading.facts:
            for name, value in self.read(finders).items():
                if stated.setdefault(name, value) != value:
                    self.refuse()
            self.facts = stated
        self.facts = {**reading.defaults, **stated}

    def _is_fact(self, match: Match) -> bool:
        """What is asked is not also a fact."""
        return match.head is not self.head or self.asked.ask.form == "outcome" or len(match.pairs) > 1

    def _is_available(self, element: Element, term: Term) -> bool:
        if element.number not in ("#", "^"):
            return True
        says_whose = any(sign in "@/" for sign, _, _ in element.conditions)
        is_anothers = self.reading.personal and not says_whose and term.who not in (None, self.player)
        return term not in self._numbers and not is_anothers

    def _agreed(self, found: list[tuple[Match, Any]]) -> Any:
        values = {None if match.is_unknown else value for match, value in found}
        if len(values) > 1 and None not in values:
            self.refuse()
        for match, _ in found:
            self._account(match)
        return None if None in values else values.pop() if values else UNSAID

    def _account(self, match: Match) -> None:
        self.used.update(match.terms)
        self._numbers.update(term for element, term in match.pairs if element.number)

    @lazy
    def unread(self) -> list[Term]:
        left = [term for term in self.scene.terms if not self._is_read(term)]
        if not left:
            return []
        aside = [
            pair for cue in (self.reading.context, self._aside) for match in self.find(cue) for pair in match.pairs
        ]
        harmless = {term for element, term in aside if element.number or not term.is_counted or term in self._numbers}
        doubtful = {term for element, term in aside if element.polarity == "~" or element.number == "*"}
        return [
            term
            for term in left
            if term not in harmless
            or term in self._needed
            or term in self._reversing
            or ("inconnu" in term.flags and term not in doubtful)
        ]

    def _is_read(self, term: Term) -> bool:
        if term.is_counted and term not in self._numbers:
            return False
        if term in self.used or (term.kind is Kind.FREE and not term.negated):
            return term not in self._needed or term in self._numbers
        if term.negated or term in self._needed:
            return False
        is_aside = term.concept in ("peut", "doit") and "question" not in term.flags
        is_asking = term.concept in ("combien", "quel") and "inconnu" in term.flags and self._is_known_unknown()
        repeats = term.kind is Kind.THING and term.of is not None and self._repeats(term)
        return is_aside or is_asking or repeats

    def _is_known_unknown(self) -> bool:
        """Whether "je ne sais plus combien" bears on something that was read."""
        return any("inconnu" in term.flags for term in self.used) or None in self.facts.values()

    def _repeats(self, mention: Term) -> bool:
        others = mention.of.mentions if mention.of else []
        return any(other in self.used and mention.concept in (other.concept, "creature") for other in others)
