"""The official rules and the authors' own lines, if their books are in the site."""

from typing import Any

from codex.model import Book, latest_edition
from codex.official.cited import Cited
from codex.originals import Originals

Json = dict[str, Any]


class Sources:
    def __init__(self, books: list[Book]) -> None:
        edition = latest_edition(books)
        self._cited = Cited.of(edition) if edition else None
        self._originals = Originals(books)
        self._entries = {entry.id: entry for book in books for entry in book}

    def rule(self, number: str) -> Json:
        return self._cited.rule(number) if self._cited else {"id": None, "warning": None}

    def author_lines(self, entry_id: str) -> list[Json]:
        return self._originals.of(self._entries[entry_id])

    def for_cards(self) -> Json | None:
        """The edition's book, and `[id, warning]` for each of our numbers that differs in it."""
        if self._cited is None:
            return None
        rules = map(self._cited.rule, self._cited.moves)
        return {"book": self._cited.book, "moves": {rule["cited"]: [rule["id"], rule["warning"]] for rule in rules}}
