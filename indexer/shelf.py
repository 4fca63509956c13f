"""One Whoosh index, over some books. No other module calls Whoosh."""

import warnings
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from french.tokens import words
from indexer.light_import import light_import
from indexer.snippets import Passage, passages
from indexer.tables import Tables

with light_import():
    from whoosh import analysis, fields, formats
    from whoosh.codec import whoosh3  # noqa: F401 - Whoosh would load it later, with its warnings
    from whoosh.filedb.filestore import FileStorage, RamStorage
    from whoosh.reading import TermNotFound

if TYPE_CHECKING:
    from codex.model import Book

Progress = Callable[[str, int, int], object]

# Whoosh stores the length of a term in a fixed width. No real word comes near it.
_LONGEST_TERM = 200


class Stored(NamedTuple):
    id: str
    title: str
    path: list[str]
    text: str
    passages: list[Passage]


class _Analyser(analysis.Analyzer):  # type: ignore[misc]
    """Hands Whoosh the terms that our own analyser made, written "term" or "term^weight"."""

    def __call__(self, value: str, **_: Any) -> Iterator[Any]:
        token = analysis.Token(positions=True)
        for position, item in enumerate(value.split()):
            term, _caret, weight = item.partition("^")
            token.text, token.boost, token.pos = term[:_LONGEST_TERM], float(weight or 1), position
            yield token


_SCHEMA = fields.Schema(
    # We use no field length, but without one Whoosh looks for its file again at every posting.
    terms=fields.FieldType(formats.Frequency(), _Analyser(), scorable=True),
    words=fields.FieldType(formats.Positions(), _Analyser(), scorable=True),
    entry=fields.STORED,
)


class Shelf:
    def __init__(self, storage: Any, tables: Tables) -> None:
        self.tables = tables
        self._reader = storage.open_index(schema=_SCHEMA).reader()
        self.size: int = self._reader.doc_count_all()
        self.postings = lru_cache(maxsize=4096)(self._postings)

    @classmethod
    def open(cls, folder: Path, tables: Tables) -> "Shelf":
        return cls(FileStorage(str(folder), readonly=True, supports_mmap=False), tables)

    def _postings(self, term: str) -> dict[int, int]:
        """The weight of the term in each entry that has it."""
        try:
            matcher = self._reader.postings("terms", term[:_LONGEST_TERM])
        except TermNotFound:
            return {}
        found = {}
        while matcher.is_active():
            found[matcher.id()] = round(matcher.weight())
            matcher.next()
        return found

    def with_phrase(self, phrase: list[str]) -> set[int]:
        """The entries whose title or text has these folded words in a row."""
        starts: dict[int, set[int]] = {}
        for offset, word in enumerate(phrase):
            key = ("words", word[:_LONGEST_TERM])
            if key not in self._reader:
                return set()
            matcher, earlier, starts = self._reader.postings(*key), starts, {}
            while matcher.is_active():
                if offset == 0 or matcher.id() in earlier:
                    here = {position - offset for position in matcher.value_as("positions")}
                    if here := here if offset == 0 else here & earlier[matcher.id()]:
                        starts[matcher.id()] = here
                matcher.next()
            if not starts:
                break
        return set(starts)

    def stored(self, number: int) -> Stored:
        return Stored(*self._reader.stored_fields(number)["entry"])


def write_index(books: list["Book"], folder: Path, progress: Progress) -> Tables:
    return _write(books, FileStorage(str(folder)), progress)


class _Memory(RamStorage):  # type: ignore[misc]
    def temp_storage(self, name: str | None = None) -> Any:
        """Whoosh would use the disk, which may be why this index is in memory."""
        return _Memory()

    def destroy(self) -> None:
        self.files.clear()


def shelf_in_memory(books: list["Book"]) -> Shelf:
    storage = _Memory()
    return Shelf(storage, _write(books, storage, lambda *_: None))


def _write(books: list["Book"], storage: Any, progress: Progress) -> Tables:
    from indexer.documents import prepare

    documents, tables = prepare(books)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        with storage.create_index(_SCHEMA).writer() as writer:
            for done, (entry, weights, _) in enumerate(documents, 1):
                progress("Indexation", done, len(documents))
                # The dot keeps a phrase from running from the title into the text.
                sequence = [*words(entry.title), ".", *words(entry.text)]
                writer.add_document(
                    terms=" ".join(f"{term}^{weight}" for term, weight in weights.items()),
                    words=" ".join(sequence),
                    entry=(entry.id, entry.title, list(entry.path), entry.text, passages(entry.text)),
                )
    return tables
