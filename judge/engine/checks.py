"""A check: a small pure function from facts to a verdict, which notes its steps as it goes."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, NamedTuple, Protocol, TypeVar

from french.errors import ArbitreError
from french.tokens import slugify
from french.wording import listing, quoted
from judge.engine.facts import Facts

F = TypeVar("F", bound=Facts)


class Basis(Enum):
    """What a step rests on, when it is not the plain text of the game's own document."""

    INTERPRETATION = "interprétation"
    BASE_GAME = "règle de base, hors document"
    AUTHORS = "règle des auteurs, hors document"


class Cite(NamedTuple):
    """An entry of our books, and the official rule numbers behind it."""

    entry: str
    rules: tuple[str, ...] = ()
    basis: Basis | None = None


class Verdict(NamedTuple):
    """`text` is a sentence that stands alone. `answer` is None only for "what happens?".

    Two runs agree when their answers are equal. Without an answer their texts are compared, so such a text says
    what happens and leaves the reasons to the steps.
    """

    answer: bool | int | None
    text: str
    outcome: Mapping[str, Any] = {}


class Ambiguity(NamedTuple):
    """An open point of a rulebook. `readings` maps each permanent id to its French name, the default first."""

    id: str
    entry: str
    question: str
    readings: Mapping[str, str]
    settled: bool = False  # The book rules by the default; the others are variants that a head judge may choose.

    def reading(self, typed: str) -> str:
        """The id of the reading that a user names by its id, its rank, "defaut" or "autre"."""
        for rank, reading in enumerate(self.readings, 1):
            nicknames = ("defaut", "default") if rank == 1 else ("autre", "other")
            if slugify(typed) in (slugify(reading), str(rank), *nicknames):
                return reading
        choices = listing((f"« {reading} »" for reading in self.readings), "ou")
        raise ArbitreError(f"Pour le point {self.id}, la lecture est {choices}, pas {quoted(typed)}.")


class Impossible(ArbitreError):
    """The facts contradict each other. Given by the user, that is an error; supposed by the engine, a dead end."""


class Case(Protocol):
    """What a rule may do besides reading facts."""

    def step(self, text: str, cite: Cite, *more: Cite) -> None:
        """Note one step of the reasoning. There is no step without a citation."""

    def reading(self, ambiguity: Ambiguity) -> str:
        """The reading to follow in this run. The engine tries each."""


class Check(NamedTuple):
    id: str
    title: str
    entry: str  # The entry that explains its subject.
    facts: type[Facts]
    example: Mapping[str, Any]
    rule: Callable[[Any, Case], Verdict]

    @property
    def game(self) -> str:
        return self.id.partition("/")[0]


def check(
    id: str, title: str, *, entry: str, facts: type[F], example: Mapping[str, Any]
) -> Callable[[Callable[[F, Case], Verdict]], Check]:
    """Declare a check. Its id, "game/name", is permanent."""
    return lambda rule: Check(id, title, entry, facts, example, rule)


def statement(id: str, question: str, answer: bool | int, verdict: str, because: str, cite: Cite) -> Check:
    """A rule with no variable: a check that has no facts, and one step."""

    def rule(_: Facts, case: Case) -> Verdict:
        case.step(because, cite)
        return Verdict(answer, verdict)

    return Check(id, question, cite.entry, Facts, {}, rule)
