"""Ids of books and entries. They become file names and addresses, on any platform."""

import re

from french.tokens import slugify

SLUG = re.compile(r"(?=.{1,100}$)[a-z0-9]+(?:[-_][a-z0-9]+)*")

# "index" is a book's own page; the others are device names on Windows.
_RESERVED = re.compile(r"index|con|prn|aux|nul|(?:com|lpt)[0-9]")


def is_reserved(slug: str) -> bool:
    return bool(_RESERVED.fullmatch(slug))


class Slugs(set[str]):
    """The slugs in use, and a source of new ones."""

    def __init__(self) -> None:
        super().__init__()
        self._last_number: dict[str, int] = {}

    def take(self, title: str, fallback: str) -> str:
        """A free slug made from the title, numbered if need be."""
        slug = base = slugify(title) or fallback
        while slug in self or is_reserved(slug):
            self._last_number[base] = self._last_number.get(base, 1) + 1
            slug = f"{base}-{self._last_number[base]}"
        self.add(slug)
        return slug
