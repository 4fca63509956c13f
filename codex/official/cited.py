"""The text of the rules that our books cite, from the latest edition that the user has imported."""

import json
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from codex.header import OFFICIAL
from codex.locations import imported_path, imported_with
from codex.storage import write_atomically
from french.errors import ArbitreError

if TYPE_CHECKING:
    from codex.model import Book


class Cited(NamedTuple):
    book: str
    edition: str
    texts: dict[str, str]  # By its own number.
    moves: dict[str, tuple[str | None, bool]]  # By our number, as in `moves.Move`.

    @classmethod
    def of(cls, book: "Book") -> "Cited":
        from codex.official.moves import moves

        return cls(book.id, book.edition, {entry.number: entry.text for entry in book if entry.number}, {**moves(book)})

    def rule(self, number: str) -> dict[str, Any]:
        """`{cited, status, id, number, edition, text, warning}` for one of our numbers."""
        found, is_changed = self.moves.get(number, (number, False))
        found = found if found in self.texts else None
        status = "missing" if not found else "changed" if is_changed else "same" if found == number else "renumbered"
        moved = f"porte le numéro {found}" if found != number else ""
        told = {
            "missing": "est absente, ou entièrement réécrite",
            "changed": f"{moved} et son texte diffère" if moved else "a un texte différent",
            "renumbered": moved,
        }
        edition = f"votre édition ({self.edition})" if self.edition else "votre édition"
        return {
            "cited": number,
            "status": status,
            "id": found and f"{self.book}/{found.replace('.', '-')}",
            "number": found,
            "edition": self.edition,
            "text": found and self.texts[found],
            "warning": f"Dans {edition}, la règle {number} {told[status]}." if status in told else None,
        }

    def ours(self, number: str) -> str | None:
        """Our number for one of this edition's."""
        moved = (ours for ours, (theirs, _) in self.moves.items() if theirs == number)
        return next(moved, None if number in self.moves else number)


def latest_id(home: Path) -> str | None:
    return next(reversed(imported_with(home, OFFICIAL)), None)


def latest(home: Path) -> Cited | None:
    """None without an edition, or if it no longer opens: search and `books` then say why."""
    book_id = latest_id(home)
    with suppress(OSError, ArbitreError):
        files = [imported_path(home, book_id), *sorted(Path(__file__).parent.glob("*.py"))] if book_id else []
        stamp = zlib.crc32(str([(each.stat().st_size, each.stat().st_mtime_ns) for each in files]).encode())
        return _cached(home, book_id, stamp) if book_id else None
    return None


@lru_cache(maxsize=1)
def _cached(home: Path, book_id: str, stamp: int) -> Cited:
    """A ruling must not wait for the whole book to be read."""
    path = home / "cache" / "official.json"
    with suppress(OSError, ValueError):
        checksum, _, content = path.read_bytes().partition(b"\n")
        if int(checksum) == zlib.crc32(content, stamp) and (cited := Cited(*json.loads(content))).book == book_id:
            return cited
    from codex.library import Library

    content = json.dumps(cited := Cited.of(Library(home).book(book_id))).encode()
    with suppress(OSError):
        write_atomically(path, b"%d\n%s" % (zlib.crc32(content, stamp), content))
    return cited
