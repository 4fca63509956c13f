import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from arbitre._books import heading
from codex.diff import compare
from codex.importing import Settings, read_rulebook
from codex.library import Library, check_new_id
from codex.locations import home
from codex.model import Book
from codex.official import cited
from codex.parse import parse_book
from codex.storage import write_output
from french.errors import ArbitreError
from french.tokens import fold
from french.wording import listing, quoted

File = str | os.PathLike[str]

_INDEXED_AT_ONCE = 5_000_000  # Characters. A longer book is stored without waiting, and indexed at its first search.


def import_book(
    file: File,
    book_id: str,
    *,
    game: str | None = None,
    title: str | None = None,
    replace: bool = False,
    original_of: str | None = None,
    on_progress: Callable[[str, int, int], object] | None = None,
) -> dict[str, Any]:
    """Structure a rulebook, store it and index it. A replaced book is kept, at the path given in `previous`.

    `on_progress` receives what is being done, in French, how much of it is done, and out of how much.
    """
    check_new_id(book_id)
    library, progress = Library(home()), on_progress or (lambda *_: None)
    if not replace:
        library.refuse_overwriting(book_id)
    draft = read_rulebook(Path(file), Settings(book_id, game, title, original_of, _earlier(library, book_id)), progress)
    book = parse_book(book_id, [(str(file), draft.markdown)])
    previous = library.store(book_id, draft.markdown, replace=replace)
    if len(draft.markdown) <= _INDEXED_AT_ONCE:
        from indexer.search import Searcher

        Searcher(home()).index(book_id, progress)
        cited.latest(home())
    return heading(book, library) | {
        "entries": len(book.entries),
        "counts": draft.counts,
        "warnings": draft.warnings,
        "previous": previous and str(previous),
    }


def _earlier(library: Library, book_id: str) -> Book | None:
    """The book that this id had, even if it was removed since."""
    with suppress(ArbitreError):
        return library.book(book_id) if book_id in library.ids() else library.put_aside(book_id)
    return None


def diff(old: File, new: File | None = None, *, page: File | None = None) -> dict[str, Any]:
    """`{old, new, added, removed, changed, renumbered}`. Each edition is a book's id or a file.

    One id alone compares that book with the copy that it replaced. `page` is an HTML file to write.
    """
    library = Library(home())
    after = _edition(library, old if new is None else new)
    before = library.put_aside(after.id) if new is None else _edition(library, old)
    names = {"old": before, "new": after}
    report = {key: {"id": book.id, "title": book.title, "edition": book.edition} for key, book in names.items()}
    report |= compare(before, after)
    if page is not None:
        from sitegen.pages import templates
        from sitegen.report import REPORT_MARK

        write_output(Path(page), templates().get_template("pages/diff.html").render(report), mark=REPORT_MARK)
    return report


def _edition(library: Library, name: File) -> Book:
    if isinstance(name, str) and fold(name) in library.ids():
        return library.book(fold(name))
    if not os.path.exists(name):  # noqa: PTH110 - unlike Path's, it never raises
        raise ArbitreError(f"{quoted(name)} n'est ni un fichier ni un livre. Livres : {listing(library.ids())}.")
    return parse_book("fichier", [(str(name), read_rulebook(Path(name), Settings("fichier")).markdown)])
