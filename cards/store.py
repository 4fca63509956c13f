"""The card store: one SQLite file, read here and written by `cards.importing`. docs/cards.md has its layout."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from codex.locations import store_path
from french.errors import ArbitreError
from french.spelling import distance
from judge.cards.card import NOT_LEGAL, Card, Named, name_key

FORMAT = 1
# How a key names a card. Of the cards that share a key, only those of the best rank are found.
WHOLE, LATER_FACE, SHORT = range(3)

_BATCH = 500
_MOST_SUGGESTIONS = 5
_NAMED = "SELECT key, rank, side, source, card FROM names JOIN cards USING (name)"


class Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        rows = database.execute("SELECT id, kind, date, is_dated, formats FROM sources")
        self.sources = {id: (kind, day, bool(is_dated), formats.split()) for id, kind, day, is_dated, formats in rows}

    @property
    def formats(self) -> list[str]:
        return sorted({name for *_, formats in self.sources.values() for name in formats})

    def count(self) -> int:
        return int(self.database.execute("SELECT count(*) FROM cards").fetchone()[0])

    def card(self, source: int, stored: str) -> Card:
        """MTGJSON leaves out the formats in which a card is not legal."""
        card, (_, day, is_dated, formats) = Card.from_json(json.loads(stored)), self.sources[source]
        legalities = None if card.legalities is None else dict.fromkeys(formats, NOT_LEGAL) | {**card.legalities}
        return card._replace(legalities=legalities, date=day, is_dated=is_dated)

    def lookup(self, keys: Sequence[str], *, worst: int = SHORT) -> dict[str, list[Named]]:
        found: dict[str, list[Named]] = {}
        best: dict[str, int] = {}
        for start in range(0, len(keys), _BATCH):
            batch = keys[start : start + _BATCH]
            query = f"{_NAMED} WHERE rank <= ? AND key IN ({', '.join('?' * len(batch))}) ORDER BY rank, name"
            for key, rank, side, source, stored in self.database.execute(query, [worst, *batch]):
                if best.setdefault(key, rank) == rank:
                    found.setdefault(key, []).append(Named(self.card(source, stored), side))
        return found

    def named(self, name: str, *, worst: int = SHORT) -> list[Named]:
        return self.lookup([key := name_key(name)], worst=worst).get(key, [])

    def details(self, card: Card) -> tuple[list[str], list[Any]]:
        """The sets that it was printed in, and its official rulings."""
        row = self.database.execute("SELECT sets, rulings FROM cards WHERE name = ?", [card.name]).fetchone()
        return row[0].split(), json.loads(row[1])

    def nearest(self, name: str, *, anywhere: bool = False) -> list[Named]:
        """The closest names, up to two slips away. Unless `anywhere`, which is slow, one end must be right."""
        key = name_key(name[:200])
        limit, size = 1 if len(key) < 8 else 2, 0 if anywhere else max(2, len(key) // 3)
        between = "SELECT key FROM names WHERE {0} >= :{0} AND {0} < :{0} || x'ff' AND abs(length(key) - :n) <= :limit"
        query = f"{between.format('key')} UNION {between.format('backwards')}"
        values = {"key": key[:size], "backwards": key[::-1][:size], "n": len(key), "limit": limit}
        rows = self.database.execute(query, values) if len(key) > 2 else []
        slips = {other: distance(key, other, limit) for (other,) in rows}
        fewest = min([limit, *slips.values()])
        return self._all([other for other, count in slips.items() if count == fewest])

    def containing(self, name: str) -> list[Named]:
        """Names that hold these words, the shortest first."""
        query = "SELECT key FROM names WHERE instr(' ' || key, ?) ORDER BY length(key), key LIMIT 20"
        key = name_key(name[:200])
        return self._all([other for (other,) in self.database.execute(query, [f" {key}"])] if len(key) > 2 else [])

    def _all(self, keys: list[str]) -> list[Named]:
        found = self.lookup(keys)
        distinct = {named.card.name: named for key in keys for named in found[key]}
        return list(distinct.values())[:_MOST_SUGGESTIONS]


class DamagedStore(ArbitreError):
    pass


@contextmanager
def opened_store(home: Path) -> Iterator[Store | None]:
    """None if the user has imported no cards."""
    path = store_path(home)
    try:
        exists = path.exists()
    except OSError:
        exists = False
    if not exists:
        yield None
        return
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable=1", uri=True)) as database:
            if (version := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                raise ArbitreError(
                    f"{path} est au format {version}, écrit par une version plus récente d'arbitre. "
                    "Mettez arbitre à jour."
                )
            yield Store(database)
    except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
        advice = "Importez-les de nouveau : arbitre cartes importer FICHIER --replace"
        raise DamagedStore(f"Les cartes de {path} sont illisibles. {advice}") from error
