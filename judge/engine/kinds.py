"""The kinds of simple fact."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any, TypeVar

from french.numbers import CARDINALS, ROMAN
from french.tokens import fold, slugify
from french.wording import count, listing, lower_first
from judge.engine.facts import Fact, Place, Reader

T = TypeVar("T")

LARGEST = 10**9
LONGEST_TEXT = 2000

_NUMBER_WORDS = CARDINALS | ROMAN | {"aucun": 0, "aucune": 0}
_YES_NO = dict.fromkeys(("oui", "o", "vrai", "true", "yes"), True) | dict.fromkeys(
    ("non", "n", "faux", "false", "no"), False
)


class YesNo(Fact[bool]):
    json_type = "boolean"

    def parse(self, raw: object, place: Place) -> bool:
        if isinstance(raw, bool):
            return raw
        if isinstance(raw, str) and slugify(raw) in _YES_NO:
            return _YES_NO[slugify(raw)]
        raise place.error("« oui » ou « non »", raw)

    def values(self) -> Sequence[bool]:
        return (False, True)

    def word(self, value: Any) -> str:
        return "oui" if value else "non"

    def _brief(self, value: Any) -> str:
        return lower_first(self.label) if value else f"{lower_first(self.label)} ({'?' if value is None else 'non'})"


class Number(Fact[int]):
    """A whole number. `unit` gives the singular and plural of what it counts."""

    json_type = "integer"

    def __init__(
        self,
        name: str,
        label: str,
        question: str = "",
        *,
        least: int = 0,
        most: int = LARGEST,
        assume: int | None = None,
        seldom: bool = False,
        unit: tuple[str, str] | None = None,
    ) -> None:
        super().__init__(name, label, question, assume=assume, seldom=seldom)
        self.least, self.most, self.unit = least, most, unit

    def parse(self, raw: object, place: Place) -> int:
        number = raw
        if isinstance(raw, str):
            text = fold(raw).strip()
            number = int(text) if re.fullmatch("[-+]?[0-9]{1,30}", text) else _NUMBER_WORDS.get(text)
        elif isinstance(raw, float) and raw.is_integer():
            number = int(raw)
        if isinstance(number, bool) or not isinstance(number, int):
            raise place.error("un nombre entier", raw)
        if number < self.least:
            raise place.error(f"un nombre d'au moins {self.least}" if self.least else "un nombre positif ou nul", raw)
        if number > self.most:
            raise place.error(f"un nombre d'au plus {self.most}", raw)
        return number

    def values(self) -> Sequence[int] | None:
        return range(self.least, self.most + 1) if self.most - self.least <= 30 else None

    def neighbours(self, value: Any) -> Sequence[int]:
        """For an open number, the gaps widen."""
        gaps = range(1, self.most - self.least + 1) if self.values() else (1, 2, 4, 8, 20, 50)
        nearby = (value + sign * gap for gap in gaps for sign in (1, -1))
        return [other for other in nearby if self.least <= other <= self.most]

    def describe(self, place: Place, values: Sequence[Any]) -> str:
        in_a_row = len(values) > 2 and list(values) == list(range(values[0], values[-1] + 1))
        return super().describe(place, [f"de {values[0]} à {values[-1]}"] if in_a_row else values)

    def supposing(self, place: Place, values: Sequence[Any]) -> str:
        if self.unit and len(values) == 1 and not place.owner:
            return count(values[0], *self.unit)
        return super().supposing(place, values)

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"minimum": self.least, "maximum": self.most}


class Choice(Fact[str]):
    """One of a few values. `choices` maps each permanent value to its French label, `spellings` to other words."""

    json_type = "choice"

    def __init__(
        self,
        name: str,
        label: str,
        question: str = "",
        *,
        choices: Mapping[str, str],
        spellings: Mapping[str, str] = {},
        assume: str | None = None,
        seldom: bool = False,
    ) -> None:
        super().__init__(name, label, question, assume=assume, seldom=seldom)
        self.choices, self._spellings = choices, spellings

    def parse(self, raw: object, place: Place) -> str:
        if isinstance(raw, str) and raw in self.choices:
            return raw
        for value, label in self.choices.items() if isinstance(raw, str | int) else ():
            if slugify(str(raw)) in (value, slugify(label), *self._spellings.get(value, "").split()):
                return value
        raise place.error(listing((f"« {value} »" for value in self.choices), "ou"), raw)

    def values(self) -> Sequence[str]:
        return list(self.choices)

    def word(self, value: Any) -> str:
        return self.choices[value]

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"choices": list(self.choices), "labels": dict(self.choices)}


class Several(Fact[frozenset[str]]):
    """Any number of a few values, such as colours. `assume=[]` makes it empty unless stated."""

    json_type = "choices"

    def __init__(
        self,
        name: str,
        label: str,
        question: str = "",
        *,
        choices: Mapping[str, str],
        spellings: Mapping[str, str] = {},
        assume: Sequence[str] | None = None,
        seldom: bool = False,
    ) -> None:
        super().__init__(name, label, question, assume=None if assume is None else list(assume), seldom=seldom)
        self._one = Choice(name, label, choices=choices, spellings=spellings)

    def value(self, reader: Reader, place: Place, given: Mapping[str, Any]) -> frozenset[str]:
        return frozenset(reader.read(self, place, given))

    def parse(self, raw: object, place: Place) -> list[str]:
        if isinstance(raw, str):
            nothing = slugify(raw) in ("aucun", "aucune", "rien", "incolore") and slugify(raw) not in self._one.choices
            raw = [] if nothing else [item for item in re.split("[,;+]| et ", raw) if item.strip()] or [raw]
        if not isinstance(raw, list | tuple):
            raise place.error("une liste", raw)
        chosen = {self._one.parse(item, place) for item in raw}
        return [value for value in self._one.choices if value in chosen]

    def values(self) -> Sequence[tuple[str, ...]] | None:
        choices = self._one.choices
        if len(choices) > 5:
            return None
        return [subset for size in range(len(choices) + 1) for subset in combinations(choices, size)]

    def neighbours(self, value: Any) -> Sequence[tuple[str, ...]]:
        choices = self._one.choices
        return [tuple(each for each in choices if (each in value) != (each == toggled)) for toggled in choices]

    def word(self, value: Any) -> str:
        return listing(map(self._one.word, value)) or "néant"

    def describe(self, place: Place, values: Sequence[Any]) -> str:
        """Many sets are told by what they all hold or all lack, when that is all that sets them apart."""
        if len(values) <= 2:
            return super().describe(place, values)
        choices = self._one.choices
        held = [each for each in choices if all(each in value for value in values)]
        lacked = [each for each in choices if not any(each in value for value in values)]
        if len(values) == 2 ** (len(choices) - len(held) - len(lacked)):
            parts = [
                f"{word} {self._one.word(each)}" for word, group in (("avec", held), ("sans", lacked)) for each in group
            ]
        else:
            parts = ["les autres cas"]
        return self._labelled(place, listing(parts))

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"choices": list(self._one.choices), "labels": dict(self._one.choices)}


class Written(Fact[T]):
    """Text with a notation of its own, such as a mana cost. The rule receives what `read` makes of it.

    `read` raises `ValueError`, with a French reason, on text that it cannot read. `str` of its result is the JSON
    form, and must read back the same. `near` gives values close to one, which a ruling tries for its flips.
    """

    json_type = "text"

    def __init__(
        self,
        name: str,
        label: str,
        question: str = "",
        *,
        read: Callable[[str], T],
        example: str,
        assume: str | None = None,
        seldom: bool = False,
        near: Callable[[T], Iterable[T]] = lambda _: (),
    ) -> None:
        super().__init__(name, label, question, assume=assume, seldom=seldom)
        self._read, self._example, self._near = read, example, near

    def neighbours(self, value: Any) -> Sequence[Any]:
        readable = []
        for other in self._near(self._read(value)):
            with suppress(ValueError):  # It may be past a limit of the notation.
                readable.append(str(self._read(str(other))))
        return readable

    def value(self, reader: Reader, place: Place, given: Mapping[str, Any]) -> T:
        return self._read(reader.read(self, place, given))

    def parse(self, raw: object, place: Place) -> str:
        expected = f"un texte comme « {self._example} »"
        if isinstance(raw, bool) or not isinstance(raw, str | int) or not 0 < len(str(raw).strip()) <= LONGEST_TEXT:
            raise place.error(expected, raw)
        try:
            return str(self._read(" ".join(str(raw).split())))
        except ValueError as reason:
            raise place.error(expected, raw, f" : {reason}") from reason

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"shorthand": self._example}
