"""The cards as the site carries them: no rulings and no sets, and each set of legalities once."""

from typing import Any

from cards.store import Store


def pack(store: Store) -> dict[str, Any]:
    """`names` gives pairs of a card's position and a face. `assets/judge/cards.js` puts a card together again."""
    positions: dict[str, int] = {}
    endings: dict[str, tuple[int, Any]] = {}
    cards: list[list[Any]] = []
    for name, source, stored in store.database.execute("SELECT name, source, card FROM cards ORDER BY name"):
        card = store.card(source, stored)
        ending, _ = endings.setdefault(str(card[-3:]), (len(endings), card[-3:]))
        positions[name] = len(cards)
        cards.append([ending, *card[:-3]])
    names: dict[str, list[int]] = {}
    best: dict[str, int] = {}
    for key, rank, name, side in store.database.execute("SELECT key, rank, name, side FROM names ORDER BY 1, 2, 3"):
        if best.setdefault(key, rank) == rank:
            names.setdefault(key, []).extend([positions[name], side])
    return {"cards": cards, "endings": [ending for _, ending in endings.values()], "names": names}
