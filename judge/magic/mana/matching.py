"""Which source pays which symbol. Paying each symbol with the first source that fits would refuse payable costs."""

from collections.abc import Iterable
from typing import NamedTuple

from judge.magic.mana.sources import Pool, Source
from judge.magic.mana.symbols import Cost, Symbol

LIFE_PER_SYMBOL = 2


class Payment(NamedTuple):
    matched: list[tuple[Symbol, Source]]
    as_generic: list[Symbol]  # Each {2/W} paid with two mana of any type.
    with_life: list[Symbol]
    generic: Pool

    @property
    def life(self) -> int:
        return LIFE_PER_SYMBOL * len(self.with_life)


class Matching:
    """A bipartite matching, grown by augmenting paths: a symbol once paid stays paid, maybe by another source."""

    def __init__(self, symbols: tuple[Symbol, ...], pool: Pool) -> None:
        self._symbols, self._pool = symbols, pool
        self._fitting = {symbol: [source for source in pool if source.pays(symbol)] for symbol in set(symbols)}
        self._paid_by: dict[Source, list[int]] = {source: [] for source in pool}

    def extend(self, indices: Iterable[int], most: int | None = None) -> list[int]:
        """Pay as many of these symbols as possible, up to `most`. Gives those now paid."""
        paid: list[int] = []
        dead_ends: set[Source] = set()  # What a failed search tried stays useless until the matching changes.
        for index in indices:
            if len(paid) != most and self._place(index, dead_ends):
                paid.append(index)
                dead_ends.clear()
        return paid

    def _place(self, index: int, tried: set[Source]) -> bool:
        fitting = [source for source in self._fitting[self._symbols[index]] if source not in tried]
        tried.update(fitting)
        for source in fitting:
            if len(self._paid_by[source]) < self._pool[source]:
                self._paid_by[source].append(index)
                return True
        for source in fitting:
            for position, other in enumerate(self._paid_by[source]):
                if self._place(other, tried):
                    self._paid_by[source][position] = index
                    return True
        return False

    def pairs(self) -> list[tuple[Symbol, Source]]:
        by_index = {index: source for source, indices in self._paid_by.items() for index in indices}
        return [(self._symbols[index], by_index[index]) for index in sorted(by_index)]

    def unpaid(self, indices: Iterable[int]) -> list[Symbol]:
        paid = {index for each in self._paid_by.values() for index in each}
        return [self._symbols[index] for index in indices if index not in paid]

    def spare(self, number: int) -> Pool:
        """That many of the sources that pay no symbol."""
        taken = Pool()
        for source, indices in self._paid_by.items():
            taken[source] = min(self._pool[source] - len(indices), number - taken.total())
        return Pool(+taken)


def _by_fallback(cost: Cost) -> tuple[list[int], list[int], list[int]]:
    """The symbols that nothing else pays, those that two generic mana also pay, and those that life also pays."""
    twos = [index for index, symbol in enumerate(cost.symbols) if symbol.takes_two_generic]
    phyrexian = [index for index, symbol in enumerate(cost.symbols) if symbol.is_phyrexian]
    return sorted(set(range(len(cost.symbols))) - {*twos, *phyrexian}), twos, phyrexian


def unmet(cost: Cost, pool: Pool) -> list[Symbol]:
    """The fewest symbols left without the type of mana that they require."""
    strict, _, _ = _by_fallback(cost)
    matching = Matching(cost.symbols, pool)
    matching.extend(strict)
    return matching.unpaid(strict)


def least_mana(cost: Cost, pool: Pool) -> int:
    """With every Phyrexian symbol paid in life, and as many {2/W} as possible paid in their colour."""
    strict, twos, _ = _by_fallback(cost)
    matching = Matching(cost.symbols, pool)
    matching.extend(strict)
    return cost.generic + len(strict) + 2 * len(twos) - len(matching.extend(twos))


def pay(cost: Cost, pool: Pool) -> Payment | None:
    """The payment that takes the least life, with X at 0, or None if no amount of life would do."""
    spare = pool.total() - least_mana(cost, pool)
    if spare < 0 or unmet(cost, pool):
        return None
    strict, twos, phyrexian = _by_fallback(cost)
    # A Phyrexian symbol takes one spare mana if it displaces no {2/W}, and two if it does: the cheap ones go first.
    trial = Matching(cost.symbols, pool)
    trial.extend(strict + twos)
    cheap = trial.extend(phyrexian, spare)
    matching = Matching(cost.symbols, pool)
    matching.extend(strict + cheap)
    matching.extend(sorted(set(phyrexian) - set(cheap)), (spare - len(cheap)) // 2)
    matching.extend(twos)
    as_generic = matching.unpaid(twos)
    generic = matching.spare(cost.generic + 2 * len(as_generic))
    return Payment(matching.pairs(), as_generic, matching.unpaid(phyrexian), generic)


def remainder(cost: Cost, pool: Pool) -> Cost:
    """The fewest mana left to pay once each source has removed a symbol that it fits, or else one generic mana."""
    strict, twos, phyrexian = _by_fallback(cost)
    matching = Matching(cost.symbols, pool)
    spare = pool.total() - len(matching.extend(strict + phyrexian + twos))
    left = matching.unpaid(range(len(cost.symbols)))
    generic = cost.generic - spare
    for symbol in matching.unpaid(twos):
        if generic < 0:
            left.remove(symbol)
            generic += 2
    return Cost(max(0, generic), tuple(left))


def fitting(cost: Cost, pool: Pool) -> Pool:
    """The sources that `remainder` spends on a symbol, rather than on generic mana."""
    strict, twos, phyrexian = _by_fallback(cost)
    matching = Matching(cost.symbols, pool)
    matching.extend(strict + phyrexian + twos)
    return Pool(source for _, source in matching.pairs())


def mana_in(cost: Cost) -> int:
    """How much mana pays this cost at best, without life: unlike in a mana value, {2/W} counts for one."""
    return cost.generic + len(cost.symbols)
