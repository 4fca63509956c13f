"""Facts, each declared once: validation, flags, prompts and forms all come from the declaration."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar, cast, overload

from french.errors import ArbitreError
from french.numbers import CARDINALS
from french.tokens import slugify
from french.wording import count, listing, lower_first, quoted

T = TypeVar("T")

LARGEST = 10**9

_UNKNOWN = ("inconnu", "inconnue", "null", "je-ne-sais-pas")
_YES_NO = dict.fromkeys(("oui", "o", "vrai", "true", "yes"), True) | dict.fromkeys(
    ("non", "n", "faux", "false", "no"), False
)


class Place(NamedTuple):
    """Where a fact sits: its path, and whose it is in French ("Bloqueur 2"), if it is nested."""

    path: str = ""
    owner: str = ""

    def of(self, name: str) -> "Place":
        return Place(f"{self.path}.{name}" if self.path else name, self.owner)

    def error(self, expected: str, raw: object) -> ArbitreError:
        shown = {True: "oui", False: "non"}[raw] if isinstance(raw, bool) else raw
        return ArbitreError(f"Le fait « {self.path} » attend {expected}, pas {quoted(shown)}.")


class Reader(Protocol):
    def read(self, fact: "Fact[Any]", place: Place, given: Mapping[str, Any]) -> Any: ...


class Fact(Generic[T]):
    """`name` is permanent: it is the flag and the JSON key. `label` and `question` may be reworded.

    `assume` is only for an exception that a player would have mentioned. Any other unstated fact is unknown.
    `seldom` marks a fact that rarely decides, which a form folds away until it is asked for.
    """

    json_type: ClassVar[str]

    def __init__(
        self, name: str, label: str, question: str = "", *, assume: T | None = None, seldom: bool = False
    ) -> None:
        self.name, self.label, self.question = name, label, question or f"{label} ?"
        self.assume, self.seldom = assume, seldom or assume is not None

    @overload
    def __get__(self, facts: "Facts", _: object = None) -> T: ...
    @overload
    def __get__(self, facts: object, _: object = None) -> Self: ...
    def __get__(self, facts: object, _: object = None) -> "Self | T":
        if not isinstance(facts, Facts):
            return self
        return self.value(facts.reader, facts.place.of(self.name), facts.given)

    def value(self, reader: Reader, place: Place, given: Mapping[str, Any]) -> T:
        return cast(T, reader.read(self, place, given))

    def accept(self, raw: object, place: Place) -> Any:
        """The value in its JSON form, from JSON or from typed text. None means "said to be unknown"."""
        return None if says_unknown(raw) else self.parse(raw, place)

    def parse(self, raw: object, place: Place) -> Any:
        raise NotImplementedError

    def values(self) -> Sequence[Any] | None:
        """Every possible value, if there are few enough to try them all."""
        return None

    def neighbours(self, value: Any) -> Sequence[Any]:
        """Other values, nearest first."""
        return [other for other in self.values() or () if other != value]

    def word(self, value: Any) -> str:
        return str(value)

    def describe(self, place: Place, values: Sequence[Any]) -> str:
        said = listing((self.word(value) if value is not None else "on ne sait pas" for value in values), "ou")
        return f"{place.owner}, {lower_first(self.label)} : {said}" if place.owner else f"{self.label} : {said}"

    def supposing(self, place: Place, values: Sequence[Any]) -> str:
        """Words to follow "Avec"."""
        return f"« {self.describe(place, values)} »"

    def stated(self, value: Any, place: Place) -> Iterator[tuple["Fact[Any]", Place, Any]]:
        """The simple facts that a given value holds."""
        yield self, place, value

    def schema(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "label": self.label,
            "question": self.question,
            "type": self.json_type,
            "choices": None,
            "assume": self.assume,
            "seldom": self.seldom,
        }


def says_unknown(raw: object) -> bool:
    return raw is None or (isinstance(raw, str) and (raw.strip() == "?" or slugify(raw) in _UNKNOWN))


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
        unit: tuple[str, str] | None = None,
    ) -> None:
        super().__init__(name, label, question, assume=assume)
        self.least, self.most, self.unit = least, most, unit

    def parse(self, raw: object, place: Place) -> int:
        number = raw
        if isinstance(raw, str):
            text = raw.strip().lower().replace("−", "-").replace("é", "e")
            number = int(text) if re.fullmatch("[-+]?[0-9]{1,30}", text) else CARDINALS.get(text)
        elif isinstance(raw, float) and raw.is_integer():
            number = int(raw)
        if isinstance(number, bool) or not isinstance(number, int):
            raise place.error("un nombre entier", raw)
        if number < self.least:
            raise place.error(f"un nombre d'au moins {self.least}", raw)
        if number > self.most:
            raise place.error(f"un nombre d'au plus {self.most}", raw)
        return number

    def values(self) -> Sequence[int] | None:
        return range(self.least, self.most + 1) if self.most - self.least <= 30 else None

    def neighbours(self, value: Any) -> Sequence[int]:
        reach = self.most - self.least if self.values() else 5
        nearby = (value + sign * gap for gap in range(1, reach + 1) for sign in (1, -1))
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
    """One of a few values. `choices` maps each permanent value to its French label."""

    json_type = "choice"

    def __init__(
        self, name: str, label: str, question: str = "", *, choices: Mapping[str, str], assume: str | None = None
    ) -> None:
        super().__init__(name, label, question, assume=assume)
        self.choices = choices

    def parse(self, raw: object, place: Place) -> str:
        for value, label in self.choices.items():
            if isinstance(raw, str) and slugify(raw) in (value, slugify(label)):
                return value
        raise place.error(listing((f"« {value} »" for value in self.choices), "ou"), raw)

    def values(self) -> Sequence[str]:
        return list(self.choices)

    def word(self, value: Any) -> str:
        return self.choices[value]

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"choices": list(self.choices), "labels": dict(self.choices)}


class Facts:
    """A set of facts, declared as class attributes. Reading one that nobody knows hands control to the engine."""

    declared: ClassVar[dict[str, Fact[Any]]] = {}
    shorthand: ClassVar[str] = ""  # An example of what `from_text` reads, if it reads anything.

    def __init_subclass__(cls) -> None:
        own = {fact.name: fact for fact in vars(cls).values() if isinstance(fact, Fact)}
        cls.declared = cls.declared | own

    def __init__(self, reader: Reader, place: Place, given: Mapping[str, Any]) -> None:
        self.reader, self.place, self.given = reader, place, given

    @classmethod
    def from_text(cls, text: str, place: Place) -> Mapping[str, object]:
        raise place.error("un objet JSON", text)

    @classmethod
    def accept(cls, raw: object, place: Place) -> dict[str, Any]:
        """Checked facts in their JSON form. A key may be a path, as in "bloqueurs.0.endurance"."""
        if says_unknown(raw):
            return {name: fact.accept(None, place.of(name)) for name, fact in cls.declared.items()}
        if isinstance(raw, str):
            raw = cls.from_text(raw, place)
        if not isinstance(raw, Mapping):
            raise place.error("un objet JSON", raw)
        accepted: dict[str, Any] = {}
        for key, value in sorted(raw.items(), key=lambda item: "." in str(item[0])):
            name, _, inner = str(key).partition(".")
            fact = cls.declared.get(slugify(name))
            if fact is None or (inner and not isinstance(fact, Container)):
                unknown = quoted(place.of(str(key)).path)
                raise ArbitreError(f"Fait {unknown} inconnu. Faits possibles : {listing(cls.declared)}.")
            if isinstance(fact, Container) and inner:
                value = fact.amended(accepted.get(fact.name), inner, value, place.of(fact.name))
            accepted[fact.name] = fact.accept(value, place.of(fact.name))
        return {name: accepted[name] for name in cls.declared if name in accepted}

    @classmethod
    def stated(cls, given: Mapping[str, Any], place: Place) -> Iterator[tuple[Fact[Any], Place, Any]]:
        for name, value in given.items():
            yield from cls.declared[name].stated(value, place.of(name))

    @classmethod
    def schema(cls) -> list[dict[str, Any]]:
        return [fact.schema() for fact in cls.declared.values()]


class Container(Fact[T]):
    """A fact that holds other facts."""

    def amended(self, current: Any, path: str, value: object, place: Place) -> object:
        """The current value, with what lies at the path replaced."""
        raise NotImplementedError
