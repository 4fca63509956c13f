import itertools
import random
from collections import Counter

from judge.magic.mana.matching import mana_in, pay, remainder
from judge.magic.mana.sources import Pool, Source
from judge.magic.mana.symbols import Cost, Symbol

SYMBOLS = ["W", "U", "C", "S", "W/U", "W/B", "U/B", "C/W", "2/W", "2/U", "2/B", "W/P", "U/P", "B/P", "W/U/P", "U/B/P"]
SOURCES = [
    *map(Source, ("W", "U", "B", "G", "C", "WU", "UB", "WUBRG")),
    Source("W", snow=True),
    *(Source(types, creature=True) for types in ("W", "UB", "C")),
]


def fits(source, half):
    return source.snow if half == "S" else half in source.types and (half, source.creature) != ("C", True)


def announcements(cost):
    """As in rule 601.2b, a half for each symbol: the typed mana, the generic mana and the life that this makes."""
    for halves in itertools.product(*(symbol.printed.split("/") for symbol in cost.symbols)):
        yield [half for half in halves if half not in "2P"], cost.generic + 2 * halves.count("2"), 2 * halves.count("P")


def covers(typed, sources):
    return not typed or any(
        fits(source, typed[0]) and covers(typed[1:], sources[:index] + sources[index + 1 :])
        for index, source in enumerate(sources)
    )


def situations(number, symbols=SYMBOLS):
    chance = random.Random(number)
    for _ in range(number):
        cost = Cost(chance.choice([0, 0, 1, 2]), tuple(map(Symbol, chance.choices(symbols, k=chance.randint(0, 5)))))
        yield cost, chance.choices(SOURCES, k=chance.randint(0, 7))


def test_payment_is_valid_and_takes_the_least_life():
    competing = [symbol for symbol in SYMBOLS if "2" in symbol or "P" in symbol]
    for cost, sources in (*situations(2000), *situations(1000, competing)):
        lives = [
            life
            for typed, generic, life in announcements(cost)
            if len(typed) + generic <= len(sources) and covers(typed, sources)
        ]
        payment = pay(cost, Pool(sources))
        assert (payment and payment.life) == min(lives, default=None), (cost, sources)
        if payment:
            paid = [symbol for symbol, _ in payment.matched] + payment.as_generic + payment.with_life
            assert Counter(paid) == Counter(cost.symbols)
            assert all(any(fits(source, half) for half in each.printed.split("/")) for each, source in payment.matched)
            assert payment.generic.total() == cost.generic + 2 * len(payment.as_generic)
            assert Counter(source for _, source in payment.matched) + payment.generic <= Counter(sources)


def test_the_remainder_is_the_least():
    for cost, sources in situations(400):
        left = [
            len(typed) - size + max(0, generic - (len(sources) - size))
            for typed, generic, life in announcements(cost)
            for size in range(len(typed) + 1)
            if not life and any(covers(some, sources) for some in itertools.combinations(typed, size))
        ]
        assert mana_in(remainder(cost, Pool(sources))) == min(left), (cost, sources)
