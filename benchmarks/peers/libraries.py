"""Search libraries, each set up as its documentation suggests for French."""

import re
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from codex.bundled import bundled_books

Entry = dict[str, Any]
FirstHit = Callable[[str], str | None]  # From a query to an entry's id.


def corpus() -> list[Entry]:
    """Every peer gets each entry's aliases too, since they are part of the books."""
    return [
        {
            "id": entry.id,
            "game": book.game,
            "title": entry.title,
            "text": entry.text,
            "aliases": ", ".join(entry.aliases),
        }
        for book in bundled_books()
        for entry in book
    ]


def stock_whoosh(entries: list[Entry], folder: Path) -> FirstHit:
    from whoosh import analysis, fields, index, qparser

    def text(boost: int) -> Any:
        return fields.TEXT(analyzer=analysis.LanguageAnalyzer("fr"), field_boost=boost)

    folder.mkdir()
    built = index.create_in(str(folder), fields.Schema(id=fields.STORED, title=text(3), aliases=text(2), text=text(1)))
    with built.writer() as writer:
        for entry in entries:
            writer.add_document(**{name: entry[name] for name in ("id", "title", "aliases", "text")})
    parser = qparser.MultifieldParser(["title", "aliases", "text"], built.schema, group=qparser.OrGroup.factory(0.9))
    parser.remove_plugin_class(qparser.WildcardPlugin)
    searcher = built.searcher()
    return lambda query: next((hit["id"] for hit in searcher.search(parser.parse(query), limit=1)), None)


def fts5(entries: list[Entry]) -> FirstHit:
    database = sqlite3.connect(":memory:")
    columns = "id UNINDEXED, title, aliases, text, tokenize = 'unicode61 remove_diacritics 2'"
    database.execute(f"CREATE VIRTUAL TABLE entries USING fts5({columns})")
    database.executemany("INSERT INTO entries VALUES (:id, :title, :aliases, :text)", entries)

    def first(query: str) -> str | None:
        words = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", query)) + "*"
        select = "SELECT id FROM entries WHERE entries MATCH ? ORDER BY bm25(entries, 0, 3, 2, 1) LIMIT 1"
        return next((row[0] for row in database.execute(select, [words])), None)

    return first
