"""A card in its JSON form, with the entries that explain it."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any

from french.dates import in_words
from judge.cards.abilities import KEYWORDS, has_other_text, without_reminders
from judge.cards.card import Card, Named
from judge.cards.traits import colour_names, is_split

Json = dict[str, Any]

# What a card's text may say, and the entry about it.
_SUBJECTS = {english: entry for english, (entry, _) in KEYWORDS.items()} | {
    "protection from": "protection",
    "ward": "parade",
    "toxic": "toxique",
    r"\w*cycling": "recyclage",
    "flashback": "flashback",
    "convoke": "convocation",
    "prowess": "prouesse",
    "^storm$": "deluge",
    "^cascade": "cascade",
    "(?:mega)?morph": "mue",
    "fights?": "se-battre",
    "^crew": "pilotage",
    "regenerate": "regeneration",
    "phasing|phases? out": "dephasage",
    "(?:multi)?kicker": "kick",
    "scry": "regard",
    "surveil": "surveiller",
    "mills?": "meuler",
    "proliferate": "proliferer",
    "^equip": "equipements",
    "^enchant": "auras",
    "^partner|^friends forever|^choose a background|^doctor's companion": "partenariat",
    "the monarch": "monarque",
}


def dated(card: Card) -> str:
    """To follow « d'après »."""
    if not card.date:
        return "des données non datées"
    day = in_words(date.fromisoformat(card.date))
    return f"les données du {day}" if card.is_dated else f"des données non datées, dont la dernière carte est du {day}"


def shown(named: Named) -> Json:
    card = named.card
    return {
        "name": card.name,
        "french_names": list(card.french_names),
        "layout": card.layout,
        "faces": [face._asdict() | {"colours": colour_names(face.colours)} for face in card.faces],
        "face": named.side,
        "mana_value": card.mana_value,
        "colour_identity": colour_names(card.identity),
        "has_other_text": has_other_text(named),
    }


def entries(card: Card, titles: Mapping[str, str]) -> list[Json]:
    found = []
    for face in card.faces:
        text = without_reminders(face.text).replace(face.name, "").lower()
        found += [entry for said, entry in _SUBJECTS.items() if re.search(rf"\b(?:{said})\b", text, re.MULTILINE)]
    found += ["cartes-doubles"] * is_split(card) + ["cartes-recto-verso"] * (card.layout in ("transform", "modal_dfc"))
    ids = dict.fromkeys(f"magic/{entry}" for entry in found)
    return [{"kind": "entry", "id": id, "title": titles[id]} for id in ids]
