"""A card, and the keys under which its names are found."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from french.tokens import fold

FACES = " // "
UNKNOWN = "unknown"  # The layout of a card that the user described.
LEGAL, RESTRICTED, BANNED, NOT_LEGAL = "legal", "restricted", "banned", "not_legal"


class Face(NamedTuple):
    """Texts are the English ones, which are the rules. The French are as printed, and may be out of date."""

    name: str
    cost: str = ""
    type_line: str = ""
    text: str = ""
    power: str = ""
    toughness: str = ""
    loyalty: str = ""
    colours: str = ""  # Letters, as "WU".
    french_name: str = ""
    french_type: str = ""
    french_text: str = ""

    def is_a(self, *types: str) -> bool:
        """Whether any of these is among its supertypes, types and subtypes."""
        return not set(types).isdisjoint(self.type_line.split())


class Card(NamedTuple):
    """`mana_value` and `identity` are the data's own. `legalities` is None where the data has none."""

    name: str
    layout: str
    faces: Sequence[Face]
    mana_value: float = 0
    identity: str = ""
    french_names: Sequence[str] = ()
    legalities: Mapping[str, str] | None = None
    date: str = ""
    is_dated: bool = False  # Otherwise `date` is that of the newest card in the data.

    @property
    def front(self) -> Face:
        return self.faces[0]

    @classmethod
    def from_json(cls, data: Any) -> "Card":
        name, layout, faces, *rest = data
        return cls(name, layout, [Face(*face) for face in faces], *rest)


class Named(NamedTuple):
    """A card, and the face whose name was used: the first, for the card's whole name."""

    card: Card
    side: int = 0

    @property
    def face(self) -> Face:
        return self.card.faces[self.side]

    @property
    def name(self) -> str:
        return self.face.name if self.side else self.card.name

    def has_english_name(self, name: str) -> bool:
        return name_key(name) in map(name_key, [self.card.name, *self.card.name.split(FACES)])


# For those of the keys that are names, the cards that bear them.
Lookup = Callable[[Sequence[str]], Mapping[str, Sequence[Named]]]


def name_key(name: str) -> str:
    """Without case, accents or punctuation: "Wear/Tear" and "wear // tear" have one key."""
    return " ".join(re.findall(r"[^\W_]+", fold(name)))


def singular_keys(words: Sequence[str]) -> list[str]:
    """As typed, then in the singular: « deux Anges de Serra », « deux Loups gris »."""
    singular = [re.sub("(?<=...)[sx]$", "", word) for word in words]
    forms = [words, [singular[0], *words[1:]], [*words[:-1], singular[-1]], singular]
    return list(dict.fromkeys(" ".join(form) for form in forms))
