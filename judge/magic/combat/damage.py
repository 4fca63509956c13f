"""What damage does to one creature."""

from judge.engine.lazy import lazy
from judge.magic.combat.creatures import Creature


class Body:
    """A creature, with what it has suffered since the question began. A fact is read only when it is needed."""

    def __init__(self, creature: Creature, marked: int = 0, shrunk: int = 0, deathtouched: bool = False) -> None:
        self.creature, self.marked, self.shrunk, self.deathtouched = creature, marked, shrunk, deathtouched

    @property
    def power(self) -> int:
        return max(0, self.creature.power - self.shrunk)

    @property
    def toughness(self) -> int:
        return self.creature.toughness - self.shrunk

    @property
    def toughness_left(self) -> int:
        return max(0, self.toughness - self.creature.damage - self.marked)

    @property
    def is_hurt(self) -> bool:
        return bool(self.marked or self.shrunk)

    @lazy
    def is_dead(self) -> bool:
        """Once state-based actions are checked."""
        if not self.is_hurt:
            return False
        if self.creature.indestructible:
            return bool(self.shrunk) and self.toughness <= 0
        return self.deathtouched or self.toughness_left == 0

    def dealt(self, source: Creature, amount: int) -> int:
        """What is left of the damage after prevention."""
        return 0 if amount and self.creature.is_protected_from(source) else amount

    def after(self, source: Creature, amount: int) -> "Body":
        if not self.dealt(source, amount):
            return self
        marked, shrunk = (0, amount) if source.infect else (amount, 0)
        return Body(self.creature, self.marked + marked, self.shrunk + shrunk, self.deathtouched or source.deathtouch)

    def lethal(self, source: Creature) -> int:
        """What a trampler must assign to it. Indestructibility and protection do not change that."""
        if not source.deathtouch:
            return self.toughness_left
        return min(self.toughness_left, 1) if self.creature.indestructible else 1

    def cost_to_kill(self, source: Creature) -> int | None:
        """The damage that really kills it, if any does."""
        if self.creature.is_protected_from(source):
            return None
        if self.creature.indestructible:
            return self.toughness if source.infect else None
        return 1 if source.deathtouch else self.toughness_left
