"""One attacker and its blockers, through the two combat damage steps.

A blocker blocks one attacker, so each such fight is resolved apart, and every choice in it is the attacking player's.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from judge.engine.lazy import lazy
from judge.magic.combat.creatures import Attacker, Blocker
from judge.magic.combat.damage import Body

# The damage that the attacker's controller wants to assign before anything else: pairs of blocker and amount.
Plan = Callable[["Exchange"], Iterable[tuple[int, int]]]


class Fight(NamedTuple):
    attacker: Attacker
    blockers: Sequence[Blocker]

    @property
    def is_blocked(self) -> bool:
        return bool(self.blockers) or self.attacker.was_blocked

    @property
    def has_choice(self) -> bool:
        return len(self.blockers) > 1 or (bool(self.blockers) and self.attacker.trample)


class Exchange:
    """One damage step of a fight. The first step is empty when nobody strikes first."""

    def __init__(self, fight: Fight, plan: Plan, earlier: "Exchange | None", has_target: Callable[[], bool]) -> None:
        self.fight, self.earlier, self._plan, self._has_target = fight, earlier, plan, has_target

    @lazy
    def attacker(self) -> Body:
        return self.earlier.attacker_after if self.earlier else Body(self.fight.attacker)

    @lazy
    def blockers(self) -> dict[int, Body]:
        """Those still alive, by their index in the fight."""
        if not self.earlier:
            return {index: Body(blocker) for index, blocker in enumerate(self.fight.blockers)}
        return {index: body for index, body in self.earlier.blockers_after.items() if not body.is_dead}

    @lazy
    def power(self) -> int:
        """The damage that the attacker has to assign in this step."""
        creature = self.fight.attacker
        strikes = creature.strikes_last if self.earlier else creature.strikes_first
        return self.attacker.power if strikes and not self.attacker.is_dead else 0

    @lazy
    def shares(self) -> dict[int, int]:
        """The damage assigned to each blocker: as planned, then past them if it can, else where it helps most."""
        if not self.fight.blockers or not self.power or not self.blockers:
            return {}
        if len(self.blockers) == 1 and not self.fight.attacker.trample:
            return dict.fromkeys(self.blockers, self.power)
        shares = dict.fromkeys(self.blockers, 0)
        left = _give(shares, self._plan(self), self.power)
        if left and self.fight.attacker.trample and self._has_target():
            owed = {i: max(0, body.lethal(self.fight.attacker) - shares[i]) for i, body in self.blockers.items()}
            if left > sum(owed.values()):
                return {index: share + owed[index] for index, share in shares.items()}
        if left:
            left = _give(shares, [(index, max(0, cost - shares[index])) for index, cost in self._reliefs()], left)
            shares[max(shares, key=lambda index: shares[index])] += left
        return shares

    def _reliefs(self) -> list[tuple[int, int]]:
        """For each blocker, the damage after which it dies or at least needs no more; the cheapest first."""
        source = self.fight.attacker
        costs = [
            (index, body.toughness_left if body.creature.indestructible else body.lethal(source))
            for index, body in self.blockers.items()
            if not body.creature.is_protected_from(source)
        ]
        return sorted(costs, key=lambda pair: pair[1])

    @lazy
    def through(self) -> int:
        """The damage dealt to the player, planeswalker or battle under attack."""
        if self.fight.is_blocked and not self.fight.attacker.trample:
            return 0
        excess = self.power - sum(self.shares.values())
        return excess if excess and self._has_target() else 0

    @property
    def dealt_by_attacker(self) -> int:
        landed = (self.blockers[index].dealt(self.fight.attacker, share) for index, share in self.shares.items())
        return sum(landed) + self.through

    def blow(self, index: int) -> int:
        """The damage that this blocker assigns to the attacker in this step."""
        creature = self.fight.blockers[index]
        strikes = creature.strikes_last if self.earlier else creature.strikes_first
        return self.blockers[index].power if strikes and index in self.blockers and not self.attacker.is_dead else 0

    @lazy
    def blows(self) -> dict[int, int]:
        return {index: blow for index in range(len(self.fight.blockers)) if (blow := self.blow(index))}

    @lazy
    def attacker_after(self) -> Body:
        body = self.attacker
        for index, blow in self.blows.items():
            body = body.after(self.fight.blockers[index], blow)
        return body

    @lazy
    def blockers_after(self) -> dict[int, Body]:
        source = self.fight.attacker
        return {index: body.after(source, self.shares.get(index, 0)) for index, body in self.blockers.items()}

    @lazy
    def attacker_gain(self) -> int:
        return self.dealt_by_attacker if self.fight.attacker.lifelink else 0

    @lazy
    def defender_gain(self) -> int:
        linked = [(index, blocker) for index, blocker in enumerate(self.fight.blockers) if blocker.lifelink]
        return sum(self.attacker.dealt(blocker, self.blow(index)) for index, blocker in linked)

    def was_needed(self, name: str) -> bool:
        """Whether the question worked this out. Explaining anything else would ask for facts that do not decide."""
        return name in vars(self)


def _give(shares: dict[int, int], wanted: Iterable[tuple[int, int]], left: int) -> int:
    for index, amount in wanted:
        shares[index] += min(amount, left)
        left -= min(amount, left)
    return left


class Play:
    """A fight, resolved under one plan. `target_survives` says whether what it attacks outlasts the first step."""

    def __init__(self, fight: Fight, plan: Plan, target_survives: Callable[[], bool] = lambda: True) -> None:
        self.fight, self.plan = fight, plan
        self.first = Exchange(fight, plan, None, lambda: True)
        self.last = Exchange(fight, plan, self.first, target_survives)
        self.steps = [self.first, self.last]

    @property
    def through(self) -> int:
        return sum(step.through for step in self.steps)

    @property
    def attacker_gain(self) -> int:
        return sum(step.attacker_gain for step in self.steps)

    @property
    def defender_gain(self) -> int:
        return sum(step.defender_gain for step in self.steps)

    @property
    def attacker_dies(self) -> bool:
        return any(step.attacker_after.is_dead for step in self.steps)

    def kills(self, index: int) -> bool:
        return any(step.blockers_after[index].is_dead for step in self.steps)

    @property
    def killed(self) -> list[int]:
        return [index for index in range(len(self.fight.blockers)) if self.kills(index)]
