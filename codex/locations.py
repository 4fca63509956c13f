"""Where the books are. Imported books are the files `books/ID.md` of the user's folder; nothing else records them."""

import os
from pathlib import Path

from codex.games import GAMES
from codex.header import peek_header
from codex.names import SLUG, is_reserved

BUNDLED = Path(__file__).with_name("books")

_SITE_FOLDERS = ("assets",)


def home() -> Path:
    """The folder of the user's books and caches."""
    if chosen := os.environ.get("ARBITRE_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("arbitre", appauthor=False)


def store_path(home: Path) -> Path:
    return home / "cards.sqlite"


def imported_folder(home: Path) -> Path:
    return home / "books"


def imported_path(home: Path, book_id: str) -> Path:
    return imported_folder(home) / f"{book_id}.md"


def imported_ids(home: Path) -> list[str]:
    try:
        stems = sorted(file.stem for file in imported_folder(home).iterdir() if file.suffix == ".md")
    except OSError:
        return []  # The bundled books work without a user folder.
    return [stem for stem in stems if SLUG.fullmatch(stem) and not is_taken(stem)]


def is_taken(book_id: str) -> bool:
    """Whether an imported book may not have this id."""
    return book_id in GAMES or book_id in _SITE_FOLDERS or is_reserved(book_id)


def imported_with(home: Path, key: str) -> dict[str, dict[str, str]]:
    """The imported books whose header has this setting, with that header, the latest edition last."""
    headers = [(book_id, peek_header(imported_path(home, book_id))) for book_id in imported_ids(home)]
    found = [(book_id, header) for book_id, header in headers if key in header]
    return dict(sorted(found, key=lambda pair: pair[1].get("edition", "")))
