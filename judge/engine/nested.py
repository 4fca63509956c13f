"""Facts about one thing, or about each of several: an attacker, its blockers."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from french.errors import ArbitreError
from french.tokens import slugify
from french.wording import lower_first
from judge.engine.facts import Container, Fact, Facts, Place, Reader, says_unknown

F = TypeVar("F", bound=Facts)


class One(Container[F]):
    json_type = "object"

    def __init__(self, name: str, label: str, of: type[F]) -> None:
        super().__init__(name, label)
        self.of = of

    def value(self, reader: Reader, place: Place, given: Mapping[str, Any]) -> F:
        return self.of(reader, Place(place.path, self.label), given.get(self.name, {}))

    def accept(self, raw: object, place: Place) -> dict[str, Any]:
        return self.of.accept(raw, Place(place.path, self.label))

    def amended(self, current: Any, path: str, value: object, place: Place) -> object:
        return {**(current or {}), path: value}

    def stated(self, value: Any, place: Place) -> Iterator[tuple[Fact[Any], Place, Any]]:
        return self.of.stated(value, Place(place.path, self.label))

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"facts": self.of.schema(), "shorthand": self.of.shorthand}


class Many(Container[list[F]]):
    """A list. Unstated, it is unknown, unless `optional` makes it assumed empty.

    `item` is the permanent name and the label of one element.
    """

    json_type = "list"

    def __init__(
        self,
        name: str,
        label: str,
        question: str,
        *,
        item: tuple[str, str],
        of: type[F],
        most: int,
        optional: bool = False,
    ) -> None:
        super().__init__(name, label, question, assume=[] if optional else None)
        self.item_name, self.item_label = item
        self.of, self.most = of, most

    def _item(self, place: Place, index: int) -> Place:
        owner = f"{self.item_label} {index + 1}"
        return Place(f"{place.path}.{index}", f"{place.owner}, {lower_first(owner)}" if place.owner else owner)

    def value(self, reader: Reader, place: Place, given: Mapping[str, Any]) -> list[F]:
        items = reader.read(self, place, given)
        return [self.of(reader, self._item(place, index), item) for index, item in enumerate(items)]

    def items(self, raw: object) -> object:
        """Typed text, cut into its elements. Anything else is left as it is."""
        if not isinstance(raw, str) or says_unknown(raw):
            return raw
        return [] if slugify(raw) in ("aucun", "aucune") else self._repeated(raw.split(";", self.most))

    def parse(self, raw: object, place: Place) -> list[dict[str, Any]]:
        raw = self.items(raw)
        if not isinstance(raw, list | tuple):
            raise place.error("une liste", raw)
        if len(raw) > self.most:
            raise ArbitreError(f"Le fait « {place.path} » compte trop d'éléments : la limite est de {self.most}.")
        return [self.of.accept(item, self._item(place, index)) for index, item in enumerate(raw)]

    def _repeated(self, items: list[str]) -> list[str]:
        """An item may end with "x3". The limit is checked by the caller, so one item too many is enough."""
        parts = (re.fullmatch(r"(.*?)(?:\s[x×] ?([1-9][0-9]{0,8}))?\s*", item[:2001], re.DOTALL) for item in items)
        return [part[1] for part in parts if part for _ in range(min(int(part[2] or 1), self.most + 1))]

    def amended(self, current: Any, path: str, value: object, place: Place) -> object:
        index, _, inner = path.partition(".")
        if not re.fullmatch("[0-9]{1,6}", index) or int(index) >= self.most:
            raise place.error(f"un numéro d'élément de 0 à {self.most - 1}", index)
        items = list(current or [])
        items += [{} for _ in range(int(index) + 1 - len(items))]
        items[int(index)] = {**items[int(index)], inner: value} if inner else value
        return items

    def word(self, value: Any) -> str:
        return str(len(value) or "aucun")

    def stated(self, value: Any, place: Place) -> Iterator[tuple[Fact[Any], Place, Any]]:
        if not value:
            yield self, place, value
        for index, item in enumerate(value or ()):
            yield from self.of.stated(item, self._item(place, index))

    def schema(self) -> dict[str, Any]:
        return super().schema() | {
            "item": {"name": self.item_name, "label": self.item_label},
            "maximum": self.most,
            "facts": self.of.schema(),
            "shorthand": self.of.shorthand,
        }
