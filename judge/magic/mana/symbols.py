"""Mana symbols, and costs as players write them: "{2}{W/U}{W/U}", "2WW", "aucun"."""

import re
from typing import NamedTuple

from french.tokens import fold, slugify
from french.wording import quoted
from judge.engine import LARGEST
from judge.magic.colours import BY_SYMBOL

MOST_SYMBOLS = 100
TYPES = "WUBRGC"

_PAIRS = ("W/U", "W/B", "U/B", "U/R", "B/R", "B/G", "R/G", "R/W", "G/W", "G/U")
_PRINTED = (
    *TYPES,
    "S",
    *_PAIRS,
    *(f"{half}/{colour}" for half in "2C" for colour in BY_SYMBOL),
    *(f"{colours}/P" for colours in (*BY_SYMBOL, *_PAIRS)),
)
_BY_HALVES = {tuple(sorted(printed.split("/"))): printed for printed in _PRINTED}
_TOKEN = re.compile(r"\{([^{}]*)\}|\(([^()]*)\)|((?:[0-9]+|[A-Z])(?:/[0-9A-Z])*)|(\S)")
_NOTHING = ("aucun", "aucune", "rien", "sans-cout", "pas-de-cout", "aucun-cout")


class Symbol(NamedTuple):
    """A symbol that generic mana does not simply pay, as printed between its braces."""

    printed: str

    def __str__(self) -> str:
        return f"{{{self.printed}}}"

    @property
    def types(self) -> frozenset[str]:
        """The types of mana of which one is enough. "S" stands for mana from a snow source."""
        return frozenset(self.printed) - frozenset("/2P")

    @property
    def is_phyrexian(self) -> bool:
        return self.printed.endswith("/P")

    @property
    def takes_two_generic(self) -> bool:
        return self.printed.startswith("2/")

    @property
    def is_hybrid(self) -> bool:
        return len(self.types) > 1 or self.takes_two_generic


class Cost(NamedTuple):
    """`exists` is false for no mana cost at all, which is not {0}."""

    generic: int = 0
    symbols: tuple[Symbol, ...] = ()
    xs: int = 0
    exists: bool = True

    def __str__(self) -> str:
        if not self.exists:
            return "aucun"
        generic = f"{{{self.generic}}}" if self.generic else ""
        return "{X}" * self.xs + generic + "".join(map(str, self.symbols)) or "{0}"

    @property
    def is_empty(self) -> bool:
        return not (self.generic or self.symbols or self.xs)

    @property
    def value(self) -> int:
        """The mana value, with X at 0."""
        return self.generic + sum(2 if symbol.takes_two_generic else 1 for symbol in self.symbols)

    @property
    def colours(self) -> frozenset[str]:
        return frozenset(BY_SYMBOL[kind] for symbol in self.symbols for kind in symbol.types if kind in BY_SYMBOL)

    @property
    def has_phyrexian(self) -> bool:
        return any(symbol.is_phyrexian for symbol in self.symbols)

    def with_x(self, x: int) -> "Cost":
        return self._replace(generic=self.generic + self.xs * x, xs=0)

    def plus(self, other: "Cost") -> "Cost":
        return Cost(
            self.generic + other.generic, self.symbols + other.symbols, self.xs + other.xs, self.exists or other.exists
        )


NO_COST = Cost(exists=False)


def says_nothing(text: str) -> bool:
    return slugify(text) in _NOTHING


def tokens(text: str) -> list[str]:
    """What each symbol holds, in capitals, whether or not it was written between braces."""
    return ["".join(groups).replace(" ", "") for groups in _TOKEN.findall(fold(text).upper())]


def read_cost(text: str) -> Cost:
    if says_nothing(text):
        return NO_COST
    found = tokens(text)
    if not 0 < len(found) <= MOST_SYMBOLS:
        raise ValueError(f"il faut de 1 à {MOST_SYMBOLS} symboles")
    numbers = [token for token in found if re.fullmatch("[0-9]+", token)]
    generic = sum(map(int, numbers))
    if generic > LARGEST:
        raise ValueError(f"le mana générique est limité à {LARGEST}")
    symbols = tuple(_symbol(token) for token in found if token != "X" and token not in numbers)
    return Cost(generic, symbols, found.count("X"))


def read_text_symbols(text: str) -> Cost:
    """The mana symbols of a text box, among which players also copy {T} and punctuation."""
    return read_cost(re.sub(r"\{[TQEtqe]\}|[,;:.]|\b(?:et|ou)\b", " ", text).strip() or "aucun")


def _symbol(token: str) -> Symbol:
    printed = _BY_HALVES.get(tuple(sorted(token.split("/"))))
    if printed is None:
        raise ValueError(
            f"{quoted(token)} n'est pas un symbole de mana (W blanc, U bleu, B noir, R rouge, G vert, C incolore)"
        )
    return Symbol(printed)
