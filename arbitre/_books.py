import os
from pathlib import Path
from typing import Any

from arbitre._house import read_house
from codex.citations import overlaps, rule_number
from codex.library import Library, check_new_id
from codex.locations import home
from codex.model import Book, Entry
from codex.parse import parse_book
from codex.plain import plain_text
from french.errors import ArbitreError
from french.tokens import fold, slugify
from french.wording import listing, quoted


def books() -> dict[str, Any]:
    """Every book: `{books: [{id, game, title, edition, bundled, file}], warnings}`."""
    library = Library(home())
    readable, warnings = library.readable_books()
    return {"books": [_heading(book, library) for book in readable], "warnings": warnings}


def export(book_id: str) -> dict[str, Any]:
    """A whole book, with the plain text of each entry."""
    library = Library(home())
    book = library.book(fold(book_id))
    return _contents(book, library) | {"entries": [_entry(entry, book) for entry in book]}


def show(target: str) -> dict[str, Any]:
    """An entry, a book's contents, or the entries that cite an official rule number. `type` says which."""
    library = Library(home())
    wanted = fold(target[:200]).strip().strip("/").removesuffix(".html")
    if wanted in library.ids():
        book = library.book(wanted)
        return {"type": "book", **_contents(book, library), "entries": [_link(entry) for entry in book]}
    if number := rule_number(wanted):
        return _citing(number, library)
    book_id, _, slug = wanted.rpartition("/")
    searched = [library.book(book_id)] if book_id else library.readable_books()[0]
    found = [(book, entry) for book in searched if (entry := book.entries.get(f"{book.id}/{slug}"))]
    found = found or [(book, e) for book in searched for e in book if slugify(slug) in _names(e)]
    if len(found) != 1:
        raise _not_one(target, wanted, [entry.id for _, entry in found], searched)
    book, entry = found[0]
    note = read_house().notes.get(entry.id)
    return {"type": "entry", **_entry(entry, book), "related": _related(entry, book, library), "note": note}


def import_book(
    file: str | os.PathLike[str],
    book_id: str,
    *,
    game: str | None = None,
    title: str | None = None,
    replace: bool = False,
) -> dict[str, Any]:
    """Structure a plain-text rulebook and store it. A replaced book is kept, at the path given in `previous`."""
    from codex.importing import read_rulebook

    check_new_id(book_id)
    library = Library(home())
    draft = read_rulebook(Path(file), book_id, game=game, title=title)
    book = parse_book(book_id, [(str(file), draft.markdown)])
    previous = library.store(book_id, draft.markdown, replace=replace)
    return _heading(book, library) | {
        "entries": len(book.entries),
        "warnings": draft.warnings,
        "previous": previous and str(previous),
    }


def remove_book(book_id: str) -> dict[str, Any]:
    """Remove an imported book. Its file is kept, at the path given in `previous`."""
    return {"id": book_id, "previous": str(Library(home()).remove(book_id))}


def _heading(book: Book, library: Library) -> dict[str, Any]:
    bundled = library.is_bundled(book.id)
    return {
        "id": book.id,
        "game": book.game,
        "title": book.title,
        "edition": book.edition,
        "bundled": bundled,
        "file": None if bundled else str(library.path(book.id)),
    }


def _contents(book: Book, library: Library) -> dict[str, Any]:
    chapters = [
        {"title": c.title, "text": plain_text(c.introduction), "entries": [entry.id for entry in c.entries]}
        for c in book.chapters
    ]
    return _heading(book, library) | {
        "credit": book.credit,
        "text": plain_text(book.introduction),
        "chapters": chapters,
    }


def _link(entry: Entry) -> dict[str, Any]:
    return {
        "id": entry.id,
        "game": entry.game,
        "title": entry.title,
        "path": list(entry.path),
        "summary": entry.summary,
    }


def _entry(entry: Entry, book: Book) -> dict[str, Any]:
    return _link(entry) | {
        "kind": entry.kind,
        "text": entry.text,
        "blocks": [{"box": b.box or None, "label": b.label, "title": b.title, "text": b.text} for b in entry.blocks],
        "advanced": entry.advanced,
        "position": entry.position or None,
        "edition": book.edition,
        "rules": [{"number": number, "edition": book.rules_edition} for number in entry.rules],
        "source_lines": list(entry.source_lines),
    }


def _names(entry: Entry) -> tuple[str, str]:
    return entry.id.partition("/")[2], slugify(entry.title)


def _related(entry: Entry, book: Book, library: Library) -> list[dict[str, Any]]:
    related = []
    for target in entry.related:
        book_id = target.partition("/")[0]
        try:
            other = (book if book_id == book.id else library.book(book_id)).entries[target]
        except (ArbitreError, KeyError):
            continue  # A link that the user broke fails the site's build; it does not hide the entry.
        related.append({"kind": "entry", "id": other.id, "title": other.title})
    return related


def _citing(number: str, library: Library) -> dict[str, Any]:
    """Entries that cite this very number come first, and of those, the ones that it is the main rule of."""
    ranked = [
        (min((cited != number, rank) for rank, cited in enumerate(entry.rules) if overlaps(cited, number)), entry)
        for book in library.readable_books()[0]
        for entry in book
        if any(overlaps(cited, number) for cited in entry.rules)
    ]
    if not ranked:
        raise ArbitreError(f"Aucune entrée ne cite la règle {number}.")
    entries = [_link(entry) for _, entry in sorted(ranked, key=lambda pair: pair[0])]
    return {"type": "rule", "id": number, "number": number, "entries": entries}


def _not_one(target: str, wanted: str, matches: list[str], searched: list[Book]) -> ArbitreError:
    from difflib import get_close_matches

    if matches:
        return ArbitreError(f"{quoted(target)} peut désigner {listing(matches[:10], 'ou')} : précisez.")
    spelt = {key: entry.id for book in searched for entry in book for key in _names(entry)}
    nearest = [spelt[key] for key in get_close_matches(wanted.rpartition("/")[2], spelt, 1)]
    hint = f"Vouliez-vous dire « {nearest[0]} » ?" if nearest else "Essayez « arbitre chercher »."
    return ArbitreError(f"Aucun livre, aucune entrée ni aucune règle ne s'appelle {quoted(target)}. {hint}")
