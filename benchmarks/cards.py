"""What cards cost: python -m benchmarks.cards"""

import json
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.processes import ARBITRE, measure, side_by_side

CARDS = 30_000
FORMATS = ["standard", "pioneer", "modern", "legacy", "vintage", "commander", "duel", "pauper", "historic", "penny"]
LANGUAGES = ["French", "German", "Italian", "Spanish", "Japanese", "Russian", "Korean", "Portuguese (Brazil)"]


def invented(total: int) -> Iterator[dict[str, Any]]:
    """About 4 kB each, as in AtomicCards."""
    chance = random.Random(1)
    words = ["".join(chance.choices("bcdfglmnprstv" + "aeiou" * 2, k=chance.randint(3, 9))) for _ in range(4000)]

    def said(size: int) -> str:
        return " ".join(chance.choices(words, k=size)).capitalize()

    for _ in range(total):
        yield {
            "name": said(3),
            "layout": "normal",
            "manaCost": "{2}{G}",
            "manaValue": 3.0,
            "type": "Creature — Elf",
            "text": f"Trample\n{said(25)}.",
            "power": "2",
            "toughness": "3",
            "colors": ["G"],
            "colorIdentity": ["G"],
            "legalities": dict.fromkeys(FORMATS, "Legal"),
            "printings": ["ONE", "TWO"],
            "rulings": [{"date": "2020-01-01", "text": said(40)} for _ in range(3)],
            "foreignData": [
                {"language": each, "name": said(3), "text": said(30), "type": said(3)} for each in LANGUAGES
            ],
        }


def write(path: Path, total: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write('{"meta": {"date": "2026-01-01"}, "data": {')
        for at, card in enumerate(invented(total)):
            file.write(f"{',' * bool(at)}{json.dumps(card['name'])}: [{json.dumps(card)}]")
        file.write("}}")


def main(folder: Path) -> None:
    for total in (CARDS * 3, CARDS):
        write(file := folder / "cards.json", total)
        seconds, megabytes = measure([*ARBITRE, "cards", "import", file, "--replace"], folder)
        print(f"{total} cards, {file.stat().st_size / 1e6:.0f} MB: {seconds:.1f} s, {megabytes:.0f} MB of memory")
    names = [card["name"] for card in invented(100)]
    lists = {"modern": [f"4 {name}" for name in names[:15]], "commander": [f"1 {name}" for name in names]}
    lists["legacy"] = [f"4 {name}s x" for name in names[:15]]  # Every name misspelt.
    for played, lines in lists.items():
        (deck := folder / "deck.txt").write_text("\n".join(lines), encoding="utf-8")
        ours, search = side_by_side(
            ([*ARBITRE, "deck", deck, "--format", played], folder), ([*ARBITRE, "search", "contact mortel"], folder)
        )
        print(f"deck, {played}: {ours:.0f} ms, search {search:.0f} ms, ratio {ours / search:.2f} (target 2)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
