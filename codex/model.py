"""What a book is made of. docs/books.md describes the file format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from codex.plain import link_targets, plain_text

BOX_LABELS = {
    "exemple": "Exemple",
    "erratum": "Erratum",
    "ambiguite": "Deux lectures",
    "hors-document": "Hors document",
    "interpretation": "Interprétation",
    "ancienne-regle": "Ancienne règle",
    "conseil": "Conseil",
    "reprise": "Règle reprise",
}
KINDS = ("regle", "guide", "aide", "glossaire", "conseil")
OFFICIAL_KINDS = ("section", "rule", "subrule", "glossary")  # In the Comprehensive Rules.
DIAGRAMS = ("tour", "combat", "plateau-hexagonal", "plateau-carre")


@dataclass(frozen=True)
class Block:
    """A stretch of an entry: the rule's own text, or one box."""

    markdown: str
    box: str = ""
    title: str = ""
    origin: str = ""  # For an inherited rule, the id of the entry that states it.

    @property
    def label(self) -> str:
        return BOX_LABELS.get(self.box, "")

    @cached_property
    def text(self) -> str:
        return plain_text(self.markdown)

    @property
    def labelled_text(self) -> str:
        if not self.box:
            return self.text
        return f"{self.label} — {self.title}\n{self.text}" if self.title else f"{self.label} : {self.text}"


@dataclass(frozen=True)
class Entry:
    id: str
    game: str
    title: str
    path: tuple[str, ...]  # The titles of its book and chapter.
    blocks: tuple[Block, ...]
    kind: str = "regle"
    advanced: bool = False
    rules: tuple[str, ...] = ()
    source_lines: tuple[int, ...] = ()
    related: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    inherits: str = ""
    ambiguities: tuple[str, ...] = ()
    diagram: str = ""
    position: str = ""  # An Emergo position, drawn with the first example.
    move: str = ""

    @property
    def book_id(self) -> str:
        return self.id.partition("/")[0]

    @property
    def number(self) -> str:
        """That of an official rule or section."""
        return self.id.partition("/")[2].replace("-", ".") if self.kind in OFFICIAL_KINDS[:3] else ""

    @cached_property
    def text(self) -> str:
        return "\n\n".join(block.labelled_text for block in self.blocks)

    @property
    def links(self) -> list[str]:
        """The entries that this one leads to, from its own text or as related."""
        inline = (target for block in self.blocks if not block.origin for target in link_targets(block.markdown))
        targets = [*self.related, self.inherits, *(full_id(self.book_id, target) for target in inline)]
        return [target for target in dict.fromkeys(targets) if target]

    @property
    def summary(self) -> str:
        """The first paragraph."""
        return self.blocks[0].text.partition("\n\n")[0] if self.blocks else ""


class Chapter(NamedTuple):
    slug: str
    title: str  # Empty for entries that stand before any chapter heading.
    introduction: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Book:
    id: str
    game: str
    title: str
    edition: str
    credit: str
    rules_edition: str
    introduction: str
    chapters: tuple[Chapter, ...]
    is_official: bool = False  # An edition of Magic's Comprehensive Rules.
    original_of: str = ""  # The bundled book that was written from this one.
    author_lines: str = ""  # For an original: its text, under the line numbers that the bundled book cites.

    def __iter__(self) -> Iterator[Entry]:
        return (entry for chapter in self.chapters for entry in chapter.entries)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in self}


def latest_edition(books: Iterable[Book]) -> Book | None:
    """Of the Comprehensive Rules."""
    return max((book for book in books if book.is_official), key=lambda book: (book.edition, book.id), default=None)


def full_id(book_id: str, target: str) -> str:
    """The entry that a link written in this book means: a bare slug stays in the book."""
    return target if "/" in target else f"{book_id}/{target}"
