from typing import Any

from arbitre._house import read_house
from arbitre._sources import author_lines, official_rules
from codex.citations import overlaps, parents, rule_number
from codex.header import OFFICIAL
from codex.library import Library
from codex.locations import home, imported_with
from codex.model import Book, Entry
from codex.official.cited import latest
from codex.plain import plain_text
from french.errors import ArbitreError
from french.tokens import fold, slugify
from french.wording import listing, quoted


def books() -> dict[str, Any]:
    """Every book: `{books: [{id, game, title, edition, bundled, file}], warnings}`."""
    library = Library(home())
    readable, warnings = library.readable_books()
    return {"books": [heading(book, library) for book in readable], "warnings": warnings}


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
        return _rule(number, library)
    book_id, _, slug = wanted.rpartition("/")
    slug = (rule_number(slug) or slug).replace(".", "-")
    searched = [library.book(book_id)] if book_id else library.readable_books()[0]
    found = [(book, entry) for book in searched if (entry := book.entries.get(f"{book.id}/{slug}"))]
    found = found or [(book, e) for book in searched for e in book if slugify(slug) in _names(e)]
    found = [each for each in found if not each[0].is_official and not each[0].original_of] or found
    if len(found) != 1:
        raise _not_one(target, wanted, [entry.id for _, entry in found], searched)
    book, entry = found[0]
    note = read_house().notes.get(entry.id)
    sources = {"official_rules": official_rules(entry.rules), "author_lines": author_lines(entry.id)}
    shown = {"type": "entry", **_entry(entry, book), "related": _related(entry, book, library), "note": note, **sources}
    return shown | {"context": _context(entry, book)}


def remove_book(book_id: str) -> dict[str, Any]:
    """Remove an imported book. Its file is kept, at the path given in `previous`."""
    return {"id": book_id, "previous": str(Library(home()).remove(book_id))}


def heading(book: Book, library: Library) -> dict[str, Any]:
    bundled = library.is_bundled(book.id)
    return {
        "id": book.id,
        "game": book.game,
        "title": book.title,
        "edition": book.edition,
        "bundled": bundled,
        "official": book.is_official,
        "original_of": book.original_of or None,
        "file": None if bundled else str(library.path(book.id)),
    }


def _contents(book: Book, library: Library) -> dict[str, Any]:
    chapters = [
        {"title": c.title, "text": plain_text(c.introduction), "entries": [entry.id for entry in c.entries]}
        for c in book.chapters
    ]
    return heading(book, library) | {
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
        "number": entry.number or None,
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
    for target in entry.links if book.is_official else entry.related:
        book_id = target.partition("/")[0]
        try:
            other = (book if book_id == book.id else library.book(book_id)).entries[target]
        except (ArbitreError, KeyError):
            continue  # A link that the user broke fails the site's build; it does not hide the entry.
        related.append({"kind": "entry", "id": other.id, "title": other.title})
    return related


def _context(entry: Entry, book: Book) -> dict[str, Any] | None:
    """For an official rule: the rules that hold it, the widest first, and those that it holds."""
    if not entry.number:
        return None
    numbered = {each.number: each for each in book if each.number}
    above = [numbered[number] for number in reversed(parents(entry.number)) if number in numbered]
    below = [each for number, each in numbered.items() if parents(number)[:1] == [entry.number]]
    return {
        name: [_link(each) | {"number": each.number, "text": each.text} for each in some]
        for name, some in (("parents", above), ("children", below))
    }


def _rule(number: str, library: Library) -> dict[str, Any]:
    """The rule, if an edition was imported, and our entries that cite it."""
    edition = latest(home())
    citing = _citing(edition.ours(number) if edition and number in edition.texts else number, library)
    shown = {"type": "rule", "id": number, "number": number, "entries": citing}
    if edition and number in edition.texts:
        book = library.book(edition.book)
        entry = book.entries[f"{book.id}/{number.replace('.', '-')}"]
        return _entry(entry, book) | {"entry": entry.id, "context": _context(entry, book), **shown}
    if not citing:
        absent = (
            f"La règle {number} n'est pas dans votre édition ({edition.edition}), et aucune entrée ne la cite."
            if edition
            else ""
        )
        raise ArbitreError(
            absent or f"Aucune entrée ne cite la règle {number}. Pour lire son texte, importez les Règles complètes."
        )
    return shown | {"entry": None, "text": None, "context": None}


def _citing(number: str | None, library: Library) -> list[dict[str, Any]]:
    """Entries that cite this very number come first, and of those, the ones that it is the main rule of."""
    if number is None:
        return []
    ranked = [
        (min((cited != number, rank) for rank, cited in enumerate(entry.rules) if overlaps(cited, number)), entry)
        for book in library.readable_books(without=imported_with(home(), OFFICIAL))[0]
        for entry in book
        if any(overlaps(cited, number) for cited in entry.rules)
    ]
    return [_link(entry) for _, entry in sorted(ranked, key=lambda pair: pair[0])]


def _not_one(target: str, wanted: str, matches: list[str], searched: list[Book]) -> ArbitreError:
    from difflib import get_close_matches

    if matches:
        return ArbitreError(f"{quoted(target)} peut désigner {listing(matches[:10], 'ou')} : précisez.")
    spelt = {key: entry.id for book in searched for entry in book for key in _names(entry)}
    nearest = [spelt[key] for key in get_close_matches(wanted.rpartition("/")[2], spelt, 1)]
    hint = f"Vouliez-vous dire « {nearest[0]} » ?" if nearest else "Essayez « arbitre chercher »."
    return ArbitreError(f"Aucun livre, aucune entrée ni aucune règle ne s'appelle {quoted(target)}. {hint}")
