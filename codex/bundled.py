"""The four books and vocabularies that ship with the program."""

from functools import cache

from codex.games import GAMES
from codex.locations import BUNDLED
from codex.model import Book
from codex.parse import parse_book


@cache
def bundled_book(game: str) -> Book:
    files = sorted((BUNDLED / game).glob("*.md"))
    return parse_book(game, [(f"{game}/{file.name}", file.read_text(encoding="utf-8")) for file in files])


def bundled_books() -> list[Book]:
    return [bundled_book(game) for game in GAMES]


def vocabulary(game: str, *, english_only: bool = False) -> dict[str, list[str]]:
    """Each term of the game's book, with its English names, then other French names and slang."""
    terms: dict[str, list[str]] = {}
    for line in (BUNDLED / game / "vocabulaire.txt").read_text(encoding="utf-8").splitlines():
        term, *columns = (column.strip() for column in line.partition("#")[0].split("|"))
        if term:
            names = (name.strip() for column in columns[: 1 if english_only else None] for name in column.split(","))
            terms.setdefault(term, []).extend(name for name in names if name)
    return terms
