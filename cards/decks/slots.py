"""Which card each line of a list is."""

import re
from functools import lru_cache
from typing import NamedTuple

from cards.lists.model import Line
from cards.store import LATER_FACE, Store
from judge.cards.card import Card, Face, Named, name_key, singular_keys

_BASICS = {
    "Plains": ("Plaine", "W"),
    "Island": ("Île", "U"),
    "Swamp": ("Marais", "B"),
    "Mountain": ("Montagne", "R"),
    "Forest": ("Forêt", "G"),
    "Wastes": ("Lande", ""),
}


class Slot(NamedTuple):
    """`card` is None for a name that no card bears, or that its `homonyms` share."""

    line: Line
    card: Card | None
    homonyms: list[Card]

    @property
    def identity(self) -> str:
        return self.card.name if self.card else name_key(self.line.name)


@lru_cache(maxsize=1024)
def basic_land(key: str) -> Card | None:
    """These are in the rules, so they need no card data. People write them in the plural."""
    for english, (french, colour) in _BASICS.items():
        names = f"{english.lower()}|{name_key(french)}"
        if found := re.fullmatch(rf"(snow covered )?(?:{names})s?( enneigee?s?)?", key):
            name = f"Snow-Covered {english}" if found[1] or found[2] else english
            face = Face(name, type_line=f"Basic Land — {english}")
            return Card(name, "normal", [face], identity=colour)
    return None


def is_card(store: Store | None, name: str) -> bool:
    return bool(basic_land(name_key(name)) or (store and store.named(name, worst=LATER_FACE)))


def identify(lines: list[Line], store: Store | None) -> list[Slot]:
    keys = [name_key(line.name) for line in lines]
    wanted = {
        *(form for key in keys for form in singular_keys(key.split() or [key])),
        *(basic.name for key in keys if (basic := basic_land(key))),
    }
    found = store.lookup(list(map(name_key, wanted)), worst=LATER_FACE) if store else {}
    is_english = all(any(named.has_english_name(key) for named in found[key]) for key in keys if key in found)
    slots = []
    for line, key in zip(lines, keys, strict=True):
        key = next((form for form in singular_keys(key.split() or [key]) if form in found), key)
        basic = basic_land(key)
        candidates = found.get(name_key(basic.name) if basic else key, [Named(basic)] if basic else [])
        if store and len(candidates) > 1:
            candidates = [each for each in candidates if line.set_code in store.details(each.card)[0]] or candidates
            candidates = [each for each in candidates if is_english and each.has_english_name(key)] or candidates
        cards = [each.card for each in candidates]
        slots.append(Slot(line, cards[0], []) if len(cards) == 1 else Slot(line, None, cards))
    return slots
