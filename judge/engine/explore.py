"""Run a rule on every value of the unknown facts that it reads, and see whether the verdict depends on them."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from judge.engine.checks import Ambiguity, Check, Cite, Impossible, Verdict
from judge.engine.facts import Fact, Place
from judge.engine.lazy import lazy

# Runs of a rule for one ruling. Past it, the engine asks instead of trying.
BUDGET = 2000


class Step(NamedTuple):
    text: str
    cites: tuple[Cite, ...]


class Slot(NamedTuple):
    """One fact at one place."""

    fact: Fact[Any]
    place: Place


Variable = Slot | Ambiguity

# Values to use instead of the given ones, by `key`.
Suppositions = Mapping[str, Any]


def key(variable: Variable) -> str:
    return variable.place.path if isinstance(variable, Slot) else reading_key(variable.id)


def reading_key(ambiguity_id: str) -> str:
    return f"lecture:{ambiguity_id}"


@dataclass
class Decided:
    verdict: Verdict
    steps: list[Step]

    @property
    def result(self) -> Hashable:
        return (self.verdict.text,) if self.verdict.answer is None else self.verdict.answer


@dataclass
class Asked:
    """The rule read a fact whose values cannot all be tried."""

    slot: Slot

    @property
    def result(self) -> Hashable:
        return key(self.slot)


@dataclass
class Fork:
    """The rule read something unknown. Values that proved impossible have no branch."""

    variable: Variable
    branches: dict[Any, "Tree"]

    @lazy
    def result(self) -> Hashable:
        """What all the branches come to, or None if they disagree."""
        results = {branch.result for branch in self.branches.values()}
        return results.pop() if len(results) == 1 else None


Tree = Decided | Asked | Fork


class _Unknown(Exception):
    def __init__(self, variable: Variable) -> None:
        self.variable = variable


class _Run:
    """One run of a rule: it serves the facts, and collects the steps."""

    def __init__(self, supposed: Suppositions, exploration: "Exploration") -> None:
        self._supposed, self._exploration = supposed, exploration
        self.steps: list[Step] = []

    def read(self, fact: Fact[Any], place: Place, given: Mapping[str, Any], assume: object = None) -> Any:
        self._exploration.work += 1
        if place.path in self._supposed:
            return self._supposed[place.path]
        value = given.get(fact.name, fact.assume if assume is None else assume)
        if value is None:
            raise _Unknown(Slot(fact, place))
        known = self._exploration.used if fact.name in given else self._exploration.assumed
        known[place.path] = (fact, place, value)
        return value

    def step(self, text: str, cite: Cite, *more: Cite) -> None:
        self.steps.append(Step(text, (cite, *more)))

    def reading(self, ambiguity: Ambiguity) -> str:
        if key(ambiguity) not in self._supposed and ambiguity.settled:
            return next(iter(ambiguity.readings))
        if key(ambiguity) not in self._supposed:
            raise _Unknown(ambiguity)
        self._exploration.followed[ambiguity.id] = ambiguity
        return str(self._supposed[key(ambiguity)])


class Exploration:
    """Raises `Impossible` if no value of the unknown facts makes the known ones consistent."""

    def __init__(
        self, check: Check, given: Mapping[str, Any], supposed: Suppositions | None = None, budget: int = BUDGET
    ) -> None:
        self.check, self.given, self.supposed = check, given, supposed or {}
        self.used: dict[str, tuple[Fact[Any], Place, Any]] = {}
        self.assumed: dict[str, tuple[Fact[Any], Place, Any]] = {}
        self.followed: dict[str, Ambiguity] = {}
        self.work = 0  # Facts read, over all runs.
        self._runs_left = budget
        self.tree = self._explore(self.supposed)
        self.runs = budget - self._runs_left

    def _explore(self, supposed: Suppositions) -> Tree:
        run = _Run(supposed, self)
        try:
            return Decided(self.check.rule(self.check.facts(run, Place(), self.given), run), run.steps)
        except _Unknown as unknown:
            variable = unknown.variable
        values = (variable.fact.values() or []) if isinstance(variable, Slot) else list(variable.readings)
        if isinstance(variable, Slot) and not 0 < len(values) <= self._runs_left:
            return Asked(variable)
        self._runs_left -= len(values)
        branches, refusals = {}, []
        for value in values:
            try:
                branches[value] = self._explore({**supposed, key(variable): value})
            except Impossible as refusal:
                refusals.append(refusal)
        if not branches:
            raise refusals[0]
        return Fork(variable, branches)


def nodes(tree: Tree) -> Iterator[Tree]:
    yield tree
    if isinstance(tree, Fork):
        for branch in tree.branches.values():
            yield from nodes(branch)


def leaves(tree: Tree) -> list[Decided]:
    return [node for node in nodes(tree) if isinstance(node, Decided)]


def deciding(tree: Tree) -> list[Variable]:
    """What must be known for a verdict, in the order that the rule reads it. Empty if there is one already."""
    found: dict[str, Variable] = {}
    for node in nodes(tree):
        if isinstance(node, Asked):
            found.setdefault(key(node.slot), node.slot)
        elif isinstance(node, Fork) and key(node.variable) not in found and _decides(node):
            found[key(node.variable)] = node.variable
    if not found and isinstance(tree, Fork) and tree.result is None:
        return [tree.variable]  # Impossible combinations tie the facts together, so that none decides alone.
    return list(found.values())


def _decides(fork: Fork) -> bool:
    """Whether changing this variable, and nothing else, can change the result."""
    branches = list(fork.branches.values())
    pairs = ((one, other) for index, one in enumerate(branches) for other in branches[index + 1 :])
    return fork.result is None and any(_differ(one, other, {}) for one, other in pairs)


def _differ(one: Tree, other: Tree, supposed: Suppositions) -> bool:
    for tree, rest in ((one, other), (other, one)):
        if isinstance(tree, Fork) and tree.result is None:
            name = key(tree.variable)
            return any(
                _differ(branch, rest, {**supposed, name: value})
                for value, branch in tree.branches.items()
                if supposed.get(name, value) == value
            )
    return one.result != other.result
