"""From a log of events to the game that it tells. docs/table.md describes the log."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from french.errors import ArbitreError
from judge.digest import Digest
from judge.westeros.table import corrections, rounds
from judge.westeros.table.ending import is_over
from judge.westeros.table.judge import Checks, Judge, Line
from judge.westeros.table.questions import Asking, Question
from judge.westeros.table.setup import set_up
from judge.westeros.table.state import State

MOST_EVENTS = 5000

Event = Mapping[str, Any]


class _Checkpoint(NamedTuple):
    events: int
    state: State
    lines: int
    news: slice


class Table:
    """Follows a log as it grows or shrinks. Only what comes after the last round in common is played again."""

    def __init__(self, digest: Digest) -> None:
        self._checks = Checks(digest)
        self._events: list[Event] = []
        self._checkpoints: list[_Checkpoint] = []
        self._lines: list[Line] = []
        self._news = slice(0)
        self._procedure: Asking[None] | None = None
        self._put: Callable[[], Question] | None = None
        self._is_sound = False
        self.judge: Judge

    @property
    def question(self) -> Question | None:
        """None once the game is over."""
        return None if is_over(self.judge) else self._put() if self._put else rounds.menu(self.judge)

    @property
    def news(self) -> list[Line]:
        """What the latest answer led to."""
        return self._lines[self._news]

    def follow(self, events: Sequence[Event]) -> None:
        """Raises `ArbitreError` at the first event that the game refuses."""
        if not 0 < len(events) <= MOST_EVENTS:
            raise ArbitreError("Une partie compte de 1 à 5 000 étapes.")
        pairs = enumerate(zip(events, self._events, strict=False))
        common = next((at for at, (one, other) in pairs if one != other), min(len(events), len(self._events)))
        if common < len(self._events) or not self._is_sound:
            self._rewind(common)
        self._is_sound = False
        for number, event in enumerate(events[len(self._events) :], len(self._events) + 1):
            try:
                self._play(event)
            except (KeyError, TypeError, AttributeError, ValueError) as error:
                raise ArbitreError(f"L'étape {number} de cette partie est illisible.") from error
        self._is_sound = True

    def _rewind(self, common: int) -> None:
        self._checkpoints = [each for each in self._checkpoints if each.events <= common]
        self._procedure = self._put = None
        if not self._checkpoints:
            self._events.clear()
            return
        events, state, lines, self._news = self._checkpoints[-1]
        del self._events[events:], self._lines[lines:]
        self.judge = Judge(deepcopy(state), self._checks, self._lines)

    def _play(self, event: Event) -> None:
        if not self._events:
            state, self._lines = set_up(event["setup"], self._checks)
            self.judge, self._news = Judge(state, self._checks, self._lines), slice(len(self._lines))
        elif "to" in event:
            self._answer(event)
        else:
            corrections.correct(self.judge, event, is_busy=self._procedure is not None)
        self._events.append(event)
        state = self.judge.state
        if self._procedure is None and (not self._checkpoints or state.round != self._checkpoints[-1].state.round):
            self._checkpoints.append(_Checkpoint(len(self._events), deepcopy(state), len(self._lines), self._news))

    def _answer(self, event: Event) -> None:
        if (question := self.question) is None:
            raise ArbitreError("La partie est finie.")
        answer, first = question.accept(event), len(self._lines)
        try:
            if self._procedure:
                self._put = self._procedure.send(answer)
            else:
                self._procedure = rounds.act(self.judge, answer)
                self._put = next(self._procedure)
        except StopIteration:
            self._procedure = self._put = None
        self._news = slice(first, len(self._lines))
