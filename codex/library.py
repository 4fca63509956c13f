"""Every book at hand: the bundled ones, and those that the user imported."""

import os
from collections.abc import Container
from itertools import count, takewhile
from pathlib import Path

from codex.bundled import bundled_book
from codex.decoding import decode
from codex.games import GAMES
from codex.header import NewerFormatError, parse_header
from codex.locations import imported_folder, imported_ids, imported_path, is_taken
from codex.model import Book
from codex.names import SLUG
from codex.parse import parse_book
from codex.storage import explained, locked, read_bytes, write_atomically
from french.errors import ArbitreError
from french.wording import listing, quoted

# A stored book is its 50 MB source at most, plus headings and escapes.
_STORED_MEGABYTES = 200


class Library:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.folder = imported_folder(home)

    def path(self, book_id: str) -> Path:
        return imported_path(self.home, book_id)

    @staticmethod
    def is_bundled(book_id: str) -> bool:
        return book_id in GAMES

    def ids(self) -> list[str]:
        return [*GAMES, *imported_ids(self.home)]

    def book(self, book_id: str) -> Book:
        if self.is_bundled(book_id):
            return bundled_book(book_id)
        self._require(book_id)
        return parse_book(book_id, [(str(self.path(book_id)), self._read(book_id))])

    def readable_books(self, without: Container[str] = ()) -> tuple[list[Book], list[str]]:
        """The books that open, and a warning for each that does not: one bad edit must not hide the others."""
        books, warnings = [], []
        for book_id in (each for each in self.ids() if each not in without):
            try:
                books.append(self.book(book_id))
            except ArbitreError as error:
                warnings.append(str(error))
        return books, warnings

    def store(self, book_id: str, markdown: str, *, replace: bool) -> Path | None:
        """Save an imported book. Returns where the copy that it replaced was kept."""
        check_new_id(book_id)
        path = self.path(book_id)
        with explained("d'écrire dans", self.folder), locked(self.folder):
            if not replace:
                self.refuse_overwriting(book_id)
            kept = self._keep_copy(book_id) if path.exists() else None
            write_atomically(path, markdown.encode())
        return kept

    def refuse_overwriting(self, book_id: str) -> None:
        if book_id in imported_ids(self.home):
            raise ArbitreError(
                f"Le livre {quoted(book_id)} existe déjà. Choisissez un autre identifiant, ou ajoutez --replace."
            )

    def put_aside(self, book_id: str) -> Book:
        """The copy that the last replacement or removal kept."""
        copies = list(takewhile(os.path.exists, (self._copy(book_id, number) for number in count(1))))
        if not copies:
            raise ArbitreError(
                f"Le livre {quoted(book_id)} n'a pas de version précédente. Donnez deux livres à comparer."
            )
        return parse_book(
            book_id, [(str(copies[-1]), decode(read_bytes(copies[-1], _STORED_MEGABYTES), str(copies[-1])))]
        )

    def _copy(self, book_id: str, number: int) -> Path:
        return self.folder / "previous" / f"{book_id}.{number}.md"

    def remove(self, book_id: str) -> Path:
        """Take an imported book out of the library. Returns where its file was kept."""
        if self.is_bundled(book_id):
            raise ArbitreError(f"Le livre {quoted(book_id)} est fourni avec arbitre : il ne peut pas être retiré.")
        self._require(book_id)
        with explained("d'écrire dans", self.folder), locked(self.folder):
            kept = self._keep_copy(book_id)
            self.path(book_id).unlink()
        return kept

    def _require(self, book_id: str) -> None:
        if book_id not in imported_ids(self.home):
            raise ArbitreError(f"Livre {quoted(book_id)} inconnu. Livres disponibles : {listing(self.ids())}.")

    def _read(self, book_id: str) -> str:
        path = self.path(book_id)
        return decode(read_bytes(path, _STORED_MEGABYTES), str(path))

    def _keep_copy(self, book_id: str) -> Path:
        """The file may hold the user's edits, so it is never simply overwritten."""
        path = self.path(book_id)
        try:
            parse_header(str(path), self._read(book_id))
        except NewerFormatError:
            raise
        except ArbitreError:
            pass  # Replacing or removing is how one gets rid of a damaged book.
        copy = next(each for number in count(1) if not (each := self._copy(book_id, number)).exists())
        write_atomically(copy, path.read_bytes())
        return copy


def check_new_id(book_id: str) -> None:
    if not SLUG.fullmatch(book_id):
        raise ArbitreError(
            f"L'identifiant {quoted(book_id)} ne convient pas : utilisez des minuscules sans accent, "
            "des chiffres et des traits d'union, comme « regles-du-club »."
        )
    if is_taken(book_id):
        raise ArbitreError(f"L'identifiant {quoted(book_id)} est réservé : choisissez-en un autre.")
