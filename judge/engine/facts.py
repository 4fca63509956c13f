"""Facts, each declared once: validation, flags, prompts and forms all come from the declaration."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar, cast, overload

from french.errors import ArbitreError
from french.tokens import slugify
from french.wording import listing, lower_first, quoted
from judge.engine.shorthand import read_shorthand

T = TypeVar("T")

_UNKNOWN = ("inconnu", "inconnue", "null", "je-ne-sais-pas")


class FactError(ArbitreError):
    """A value that its fact refuses. `path` lets a form point at the field."""

    def __init__(self, message: str, path: str) -> None:
        super().__init__(message)
        self.path = path


class Place(NamedTuple):
    """Where a fact sits: its path, and whose it is in French ("Bloqueur 2"), if it is nested."""

    path: str = ""
    owner: str = ""
    label: str = ""  # Set while facts are being accepted, for errors.

    def of(self, name: str) -> "Place":
        return Place(f"{self.path}.{name}" if self.path else name, self.owner)

    def error(self, expected: str, raw: object, reason: str = "") -> ArbitreError:
        shown = {True: "oui", False: "non"}[raw] if isinstance(raw, bool) else raw
        name = ", ".join(filter(None, [self.owner, lower_first(self.label) if self.owner else self.label]))
        return FactError(f"« {name} » ({self.path}) attend {expected}, pas {quoted(shown)}{reason}.", self.path)


class Reader(Protocol):
    def read(self, fact: "Fact[Any]", place: Place, given: Mapping[str, Any], assume: object = None) -> Any: ...


class Fact(Generic[T]):
    """`name` is permanent: it is the flag and the JSON key. `label` and `question` may be reworded.

    `assume` is only for an exception that a player would have mentioned. Any other unstated fact is unknown.
    `seldom` marks a fact that rarely decides, which a form folds away until it is asked for.
    """

    json_type: ClassVar[str]

    def __init__(
        self, name: str, label: str, question: str = "", *, assume: object = None, seldom: bool = False
    ) -> None:
        self.name, self.label, self.question = name, label, question or f"{label} ?"
        self.assume, self.seldom = assume, seldom or assume is not None
        self._usually = ""

    def usually(self, words: str) -> Self:
        """How a list of one thing's facts says that this one has its assumed value: "sans vol"."""
        self._usually = words
        return self

    @overload
    def __get__(self, facts: "Facts", _: object = None) -> T: ...
    @overload
    def __get__(self, facts: object, _: object = None) -> Self: ...
    def __get__(self, facts: object, _: object = None) -> "Self | T":
        if not isinstance(facts, Facts):
            return self
        # Kept on the instance, where the next read finds it without coming back here.
        value = vars(facts)[self._attribute] = self.value(facts.reader, facts.place.of(self.name), facts.given)
        return value

    def __set_name__(self, _: type, attribute: str) -> None:
        self._attribute = attribute

    def assuming(self, facts: "Facts", value: T) -> T:
        """Read a simple fact with an assumption that holds on this path of the rule only. The ruling lists it."""
        return cast(T, facts.reader.read(self, facts.place.of(self.name), facts.given, value))

    def is_given(self, facts: "Facts") -> bool:
        """For a fact that only adds detail to a verdict, and so is never asked: `Combat.life.is_given(combat)`."""
        return facts.given.get(self.name) is not None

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
        return self._labelled(place, said)

    def _labelled(self, place: Place, said: str) -> str:
        return f"{place.owner}, {lower_first(self.label)} : {said}" if place.owner else f"{self.label} : {said}"

    def brief(self, value: Any) -> str:
        """For a list of all that is known of one thing: "force 3", "initiative (non)"."""
        return self._usually if self._usually and value == self.assume else self._brief(value)

    def _brief(self, value: Any) -> str:
        return f"{lower_first(self.label)} {'?' if value is None else self.word(value)}"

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


class Facts:
    """A set of facts, declared as class attributes. Reading one that nobody knows hands control to the engine."""

    declared: ClassVar[dict[str, Fact[Any]]] = {}
    shorthand: ClassVar[str] = ""  # For nested facts: an example of what `from_text` reads.

    def __init_subclass__(cls) -> None:
        members = (member for base in reversed(cls.__mro__) for member in vars(base).values())
        cls.declared = {fact.name: fact for fact in members if isinstance(fact, Fact)}

    def __init__(self, reader: Reader, place: Place, given: Mapping[str, Any]) -> None:
        self.reader, self.place, self.given = reader, place, given

    @classmethod
    def from_text(cls, text: str, place: Place) -> Mapping[str, object]:
        facts = read_shorthand(text, {name: fact.json_type for name, fact in cls.declared.items()})
        if facts is None:
            example = f"des faits séparés par des virgules, comme « {cls.shorthand} »"
            raise place.error(f"{example} (parmi : {listing(cls.declared)})", text)
        return facts

    @classmethod
    def accept(cls, raw: object, place: Place) -> dict[str, Any]:
        """Checked facts in their JSON form. A key may be a path, as in "bloqueurs.0.endurance"."""
        if says_unknown(raw):
            return {name: fact.accept(None, place.of(name)) for name, fact in cls.declared.items()}
        if isinstance(raw, str | int) and not isinstance(raw, bool):
            raw = cls.from_text(str(raw), place)
        if not isinstance(raw, Mapping):
            raise place.error("un objet JSON", raw)
        accepted: dict[str, Any] = {}
        for key, value in sorted(raw.items(), key=lambda item: "." in str(item[0])):
            name, _, inner = str(key).partition(".")
            fact = cls.declared.get(slugify(name))
            if fact is None or (inner and not isinstance(fact, Container)):
                unknown = quoted(place.of(str(key)).path)
                raise ArbitreError(f"Fait {unknown} inconnu. Faits possibles : {listing(cls.declared) or 'aucun'}.")
            own = place.of(fact.name)._replace(label=fact.label)
            if isinstance(fact, Container) and inner:
                value = fact.amended(accepted.get(fact.name), inner, value, own)
            accepted[fact.name] = fact.accept(value, own)
        return {name: accepted[name] for name in cls.declared if name in accepted}

    @classmethod
    def accepts(cls, raw: object) -> bool:
        try:
            cls.accept(raw, Place())
        except ArbitreError:
            return False
        return True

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
