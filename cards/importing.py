"""Import a card file. The new store is built beside the old one, and takes its place only when whole."""

import json
import os
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from typing import Any

from cards.files import CardFile
from cards.records import Record
from cards.store import FORMAT, LATER_FACE, SHORT, WHOLE, DamagedStore, Store, opened_store
from codex.locations import store_path
from codex.storage import explained, locked
from french.errors import ArbitreError
from french.wording import count
from judge.cards.card import FACES, NOT_LEGAL, Card, name_key

Progress = Callable[[str, int, int], object]

_SCHEMA = f"""
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA user_version = {FORMAT};
CREATE TABLE sources (id INTEGER PRIMARY KEY, kind TEXT, date TEXT, is_dated INTEGER, formats TEXT);
CREATE TABLE cards (name TEXT PRIMARY KEY, source INTEGER, card TEXT, sets TEXT, rulings TEXT);
CREATE TABLE names (
    key TEXT, name TEXT, rank INTEGER, side INTEGER, backwards TEXT, PRIMARY KEY (key, name)
) WITHOUT ROWID;
CREATE INDEX ends ON names (backwards);
"""


def import_cards(home: Path, path: Path, *, replace: bool, progress: Progress) -> dict[str, Any]:
    file, target = CardFile(path), store_path(home)
    draft = target.with_suffix(".tmp")
    with explained("d'écrire", target), locked(home, "cards"):
        source = _next_source(home, replace=replace)
        try:
            draft.unlink(missing_ok=True)
            with closing(sqlite3.connect(draft)) as database:
                database.executescript(_SCHEMA)
                writer = _Writer(database)
                imported = writer.read(file, source, progress)
                with nullcontext() if replace else opened_store(home) as old:
                    if old:
                        writer.keep(old, file)
                total = writer.index(progress)
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.replace(target)
        except sqlite3.Error as error:
            raise ArbitreError(f"Impossible d'écrire {target} : le disque est peut-être plein.") from error
        finally:
            draft.unlink(missing_ok=True)
    left = count(file.skipped_count, "objet illisible", "objets illisibles")
    return {
        "source": file.kind,
        "date": file.date or None,
        "is_dated": file.is_dated,
        "imported": imported,
        "cards": total,
        "file": str(target),
        "warnings": [f"Le fichier a {left}, à partir du n° {file.first_skipped} : des cartes peuvent manquer."]
        if file.first_skipped
        else [],
    }


def _next_source(home: Path, *, replace: bool) -> int:
    """Refuses a store from a newer release, and a damaged one unless it is being replaced."""
    with suppress(*[DamagedStore] * replace), opened_store(home) as old:
        return max(old.sources, default=0) + 1 if old else 1
    return 1


def _record(card: str, sets: str, rulings: str) -> Record:
    return Record(Card.from_json(json.loads(card)), sets.split(), json.loads(rulings))


class _Writer:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def _get(self, name: str) -> tuple[int, Record] | None:
        row = self._database.execute("SELECT source, card, sets, rulings FROM cards WHERE name = ?", [name]).fetchone()
        return (row[0], _record(*row[1:])) if row else None

    def _put(self, source: int, record: Record) -> None:
        card, listed = record.card, record.card.legalities
        legalities = listed and {name: status for name, status in listed.items() if status != NOT_LEGAL}
        stored = json.dumps(card._replace(legalities=legalities)[:-2], separators=(",", ":"))
        row = [card.name, source, stored, " ".join(record.sets), json.dumps(record.rulings)]
        self._database.execute("INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?)", row)

    def read(self, file: CardFile, source: int, progress: Progress) -> int:
        size = file.path.stat().st_size
        for record in file.records(lambda done: progress("Lecture", done, size)):
            earlier = self._get(record.card.name)
            self._put(source, _printings(earlier[1], record) if earlier else record)
        row = [source, file.kind, file.date, file.is_dated, " ".join(sorted(file.formats))]
        self._database.execute("INSERT INTO sources VALUES (?, ?, ?, ?, ?)", row)
        if imported := Store(self._database).count():
            return imported
        raise ArbitreError(f"{file.path} ne contient aucune carte lisible. Rien n'est modifié.")

    def keep(self, old: Store, file: CardFile) -> None:
        """Where both have a card, the later data wins. A card's source is that of its legalities."""
        for source, *row in old.database.execute("SELECT source, card, sets, rulings FROM cards"):
            versions = [(source, _record(*row))]
            if new := self._get(versions[0][1].card.name):
                versions.insert(0 if file.date and file.date < old.sources[source][1] else 1, new)
            (first_source, first), (last_source, last) = versions[0], versions[-1]
            self._put(first_source if last.card.legalities is None else last_source, first.merged(last))
        self._database.executemany(
            "INSERT INTO sources VALUES (?, ?, ?, ?, ?)", old.database.execute("SELECT * FROM sources")
        )
        self._database.execute("DELETE FROM sources WHERE id NOT IN (SELECT source FROM cards)")

    def index(self, progress: Progress) -> int:
        total = Store(self._database).count()
        for done, (stored,) in enumerate(self._database.execute("SELECT card FROM cards"), 1):
            card = Card.from_json(json.loads(stored))
            rows = (
                (key, card.name, rank, side, key[::-1]) for name, rank, side in _names(card) if (key := name_key(name))
            )
            self._database.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, ?)", rows)
            progress("Noms", done, total)
        self._database.commit()
        return total


def _printings(earlier: Record, later: Record) -> Record:
    """Scryfall marks an oversized or gold-bordered printing as legal nowhere, though the card is."""
    legalities = {name: status for name, status in (later.card.legalities or {}).items() if status != NOT_LEGAL}
    merged = earlier.merged(later)
    if earlier.card.legalities is None:
        return merged
    return merged._replace(card=merged.card._replace(legalities={**earlier.card.legalities, **legalities}))


def _names(card: Card) -> Iterator[tuple[str, int, int]]:
    """Each with its rank and face, the best rank first."""
    wholes = [card.name, *card.french_names]
    parts = [(part, side) for whole in wholes for side, part in enumerate(whole.split(FACES)[: len(card.faces)])]
    parts += [(name, side) for side, face in enumerate(card.faces) for name in (face.name, face.french_name)]
    if card.layout == "vanguard":  # These bear legends' first names.
        yield from ((name, SHORT, 0) for name in wholes)
    yield from ((name, WHOLE, 0) for name in wholes)
    yield from ((name, LATER_FACE if side else WHOLE, side) for name, side in parts)
    if card.front.is_a("Legendary"):
        yield from ((re.split(",| (?:the |l[ea] |l['’])", name)[0], SHORT, 0) for name, side in parts if not side)
