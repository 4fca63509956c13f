"""One object of MTGJSON or Scryfall, as what it tells of a card. Several may tell of the same."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from codex.decoding import cleaned
from judge.cards.card import FACES, Card, Face

Json = dict[str, Any]

_NOT_CARDS = ("token", "double_faced_token", "emblem", "art_series")
_REVERSIBLE = "reversible_card"
_LONGEST_TEXT = 10_000
_MOST_FACES = 8
_NUMBERS = {"power": "power", "toughness": "toughness", "loyalty": "loyalty"}
_PRINTED = {"french_name": "printed_name", "french_type": "printed_type_line", "french_text": "printed_text"}


class Record(NamedTuple):
    card: Card
    sets: list[str]
    rulings: list[list[str]]  # Date and text.
    released: str = ""

    def merged(self, newer: "Record") -> "Record":
        """The newer wins, but French names, sets and what it says nothing of are kept."""
        old, new = self.card, newer.card
        faces = {face.name: face for face in old.faces}
        for face in new.faces:
            before = faces.get(face.name, face)
            face = before if before.cost and not (face.cost or face.text) else face  # A stub.
            french = {name: value for name, value in before._asdict().items() if name.startswith("french_")}
            faces[face.name] = face._replace(**{name: getattr(face, name) or value for name, value in french.items()})
        parts = new.name.split(FACES)
        card = new._replace(
            layout=old.layout if new.layout == _REVERSIBLE else new.layout,
            faces=[faces[part] for part in parts if part in faces] or new.faces,
            mana_value=new.mana_value
            if new.front.name == parts[0] and new.front.cost
            else old.mana_value or new.mana_value,
            identity=new.identity or old.identity,
            french_names=_distinct([*new.french_names, *old.french_names]),
            legalities=old.legalities if new.legalities is None else new.legalities,
        )
        return Record(card, _distinct([*self.sets, *newer.sets]), newer.rulings or self.rulings, newer.released)


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))


def _text(data: Json, key: str) -> str:
    value = data.get(key)
    if isinstance(value, dict | list) or len(text := "" if value is None else str(value)) > _LONGEST_TEXT:
        raise ValueError(key)
    return text if text.isascii() and text.isprintable() else cleaned(text)


def _texts(data: Json, **keys: str) -> dict[str, str]:
    return {field: _text(data, key) for field, key in keys.items()}


def _colours(letters: Iterable[str] | None) -> str:
    return "".join(letter for letter in "WUBRG" if letter in (letters or ()))


def _value(*candidates: Any) -> float:
    value = float(next((each for each in candidates if each is not None), 0))
    if not 0 <= value < 1e12:
        raise ValueError(value)
    return int(value) if value.is_integer() else value


def _legalities(data: Json) -> dict[str, str] | None:
    if data.get("legalities") is None:
        return None
    return {name.lower(): status.lower().replace(" ", "_") for name, status in data["legalities"].items() if status}


def _whole_name(name: str) -> str:
    """A reversible card is named "X // X"."""
    parts = _distinct(name.split(FACES))
    if not 0 < len(parts) <= _MOST_FACES:
        raise ValueError(name)
    return FACES.join(parts)


def from_mtgjson(data: Json) -> Record | None:
    """An object is one face."""
    layout, name = _text(data, "layout") or "normal", _whole_name(_text(data, "name"))
    if layout in _NOT_CARDS:
        return None
    own_name = _text(data, "faceName") or name
    name = own_name if layout == "meld" else name
    french = [each for each in data.get("foreignData") or () if each.get("language") == "French"]
    latest, is_whole = french[-1] if french else {}, own_name == name
    french_names = [_text(each, "name") for each in reversed(french)]
    if is_whole:
        french_names = [each.partition(FACES)[0] for each in french_names]
    face = Face(
        own_name,
        **_texts(data, cost="manaCost", type_line="type", text="text", **_NUMBERS),
        colours=_colours(data.get("colors")),
        french_name="".join(french_names[:1]) if is_whole else _text(latest, "faceName"),
        **_texts(latest, french_type="type", french_text="text"),
    )
    if not face.type_line:
        raise ValueError(name)
    value = _value(data.get("manaValue"), data.get("convertedManaCost"))
    card = Card(name, layout, [face], value, _colours(data.get("colorIdentity")), _distinct(french_names))
    sets = _distinct(code.lower() for code in [*(data.get("printings") or ()), _text(data, "setCode")])
    rulings = [[_text(each, "date"), _text(each, "text")] for each in data.get("rulings") or ()]
    return Record(card._replace(legalities=_legalities(data)), sets, rulings)


def from_scryfall(data: Json) -> Record | None:
    """An object is one printing, in one language."""
    layout = _text(data, "layout") or "normal"
    if layout in _NOT_CARDS or data.get("object", "card") != "card" or data.get("set_type") == "memorabilia":
        return None
    is_french, parts = data.get("lang") == "fr", data.get("card_faces") or [data]
    faces = {
        _text(part, "name"): Face(
            **_texts(part, name="name", cost="mana_cost", type_line="type_line", text="oracle_text", **_NUMBERS),
            colours=_colours(part["colors"] if "colors" in part else _text(part, "mana_cost") or data.get("colors")),
            **_texts(part if is_french else {}, **_PRINTED),
        )
        for part in parts
    }
    if not all(face.type_line for face in faces.values()):
        raise ValueError(data)
    french = [face.french_name for face in faces.values()]
    card = Card(
        _whole_name(_text(data, "name")),
        layout,
        list(faces.values()),
        _value(data.get("cmc"), parts[0].get("cmc")),
        _colours(data.get("color_identity")),
        _distinct([FACES.join(french) if all(french) else "", _text(data, "printed_name") if is_french else ""]),
        _legalities(data),
    )
    return Record(card, _distinct([_text(data, "set").lower()]), [], _text(data, "released_at"))
