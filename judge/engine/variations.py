"""Change one known fact at a time: which assumptions mattered, and what would flip the verdict."""

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from french.wording import lower_first
from judge.engine.checks import Impossible, Verdict
from judge.engine.explore import Exploration, Slot, Tree, deciding, key, leaves
from judge.engine.facts import Fact, Place

# Facts read over the variations of one ruling, for its flips and again for its assumptions.
# A huge combat gets fewer flips, not a longer wait.
_BUDGET = 850
_RUN_OVERHEAD = 10
_EXTRA_RUNS = 8  # A change that opens many more unknowns is no flip, and its assumption mattered.
_MOST_FLIPS = 6


def answer_in_words(answer: bool | int | None) -> str:
    return ("non", "oui")[answer] if isinstance(answer, bool) else str(answer)


class Flip(NamedTuple):
    slot: Slot
    value: Any
    verdict: Verdict

    @property
    def text(self) -> str:
        supposing, answer = self.slot.fact.supposing(self.slot.place, [self.value]), self.verdict.answer
        if answer is None:
            return f"Avec {supposing} : {lower_first(self.verdict.text)}"
        return f"Avec {supposing}, ce serait {answer_in_words(answer)}."


def _slots(reads: Iterable[tuple[Fact[Any], Place, Any]]) -> list[tuple[Slot, Any]]:
    return [(Slot(fact, place), value) for fact, place, value in reads]


class Variations:
    def __init__(self, base: Exploration) -> None:
        self._base = base
        self._work_left = _BUDGET
        self._trees: dict[Hashable, Tree | None] = {}

    def assumptions(self) -> list[tuple[Slot, Any]]:
        """Those that the rule read, less those shown to make no difference."""
        self._work_left = _BUDGET
        return [(slot, value) for slot, value in _slots(self._base.assumed.values()) if not self._is_idle(slot, value)]

    def flips(self) -> list[Flip]:
        """For each fact, the nearest value that gives another answer. Given facts come before assumed ones."""
        self._work_left = _BUDGET
        flips: list[Flip] = []
        for slot, value in _slots([*self._base.used.values(), *self._base.assumed.values()]):
            for other in slot.fact.neighbours(value):
                if self._work_left <= 0 or len(flips) == _MOST_FLIPS:
                    return flips
                if flip := self._flip(slot, other):
                    flips.append(self._nearest(flip, value) if slot.fact.values() is None else flip)
                    break
        return flips

    def _flip(self, slot: Slot, value: Any) -> Flip | None:
        tree = self._tree(slot, value)
        if tree is None or tree.result == self._base.tree.result or deciding(tree):
            return None
        return Flip(slot, value, leaves(tree)[0].verdict)

    def _nearest(self, flip: Flip, unchanged: Any) -> Flip:
        """Halve the gap between a number that flips the verdict and one that does not."""
        while isinstance(unchanged, int) and abs(flip.value - unchanged) > 1:
            middle = (flip.value + unchanged) // 2
            if nearer := self._flip(flip.slot, middle):
                flip = nearer
            else:
                unchanged = middle
        return flip

    def _is_idle(self, slot: Slot, value: Any) -> bool:
        result = self._base.tree.result
        values = slot.fact.values()
        if result is None or values is None or self._work_left <= 0:
            return False
        trees = (self._tree(slot, other) for other in values if other != value)
        return all(tree is None or tree.result == result for tree in trees)

    def _tree(self, slot: Slot, value: Any) -> Tree | None:
        """What the rule gives with that one change, or None if the change is impossible."""
        change = (key(slot), value)
        if change not in self._trees:
            runs = self._base.runs + _EXTRA_RUNS
            try:
                exploration = Exploration(
                    self._base.check, self._base.given, {**self._base.supposed, key(slot): value}, runs
                )
                self._trees[change], work = exploration.tree, exploration.work
            except Impossible:
                self._trees[change], work = None, self._base.work
            self._work_left -= work + _RUN_OVERHEAD
        return self._trees[change]
