"""What a site is built from."""

from typing import Any, NamedTuple

from codex.model import Book
from judge.digest import Digest
from judge.engine.readings import House


class Contents(NamedTuple):
    books: list[Book]
    checks: list[dict[str, Any]]
    digest: Digest
    house: House  # The club's, which every device starts from.
    runtime: bytes | None  # Without it, the site reads and searches but gives no ruling.
    cards: dict[str, Any] | None = None  # The user's own, as `cards.pack` gives them.
