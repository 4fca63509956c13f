"""The site's HTML pages and drawings."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown import markdown
from markupsafe import Markup

from codex.citations import parents
from codex.games import GAMES
from codex.model import Book, Entry
from french.errors import ArbitreError
from french.wording import count, spans
from judge.emergo.referee.position import read_position
from site_templates import FOLDER
from sitegen import boards, symbols
from sitegen.contents import Contents
from sitegen.markup import Renderer, french_spaces
from sitegen.scripts import TOOLS
from sitegen.sources import Sources

T = TypeVar("T")

# How far the navigation reaches on each side, so that a page does not grow with its book.
_NEARBY, _NEARBY_RULES = 40, 6


def templates() -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(fr=french_spaces, counted=count, spans=spans, in_fragment=_in_fragment)
    return jinja


class Pages:
    """`addresses` gives each style sheet and script its address, version included."""

    def __init__(self, contents: Contents, sources: Sources, addresses: Mapping[str, str]) -> None:
        self._books = books = contents.books
        self._checks: dict[str, list[dict[str, Any]]] = defaultdict(list)
        for check in contents.checks:
            self._checks[check["entry"]].append(check)
        self._entries = {entry.id: entry for book in books for entry in book}
        self._backlinks: dict[str, list[Entry]] = defaultdict(list)
        for entry in self._entries.values():
            for target in entry.links:
                if entry.kind not in ("aide", "glossaire") and target != entry.id:
                    self._backlinks[target].append(entry)
        self._jinja = templates()
        self._jinja.globals.update(
            books=books,
            entries=self._entries,
            checks_of=lambda chapter: [check for entry in chapter.entries for check in self._checks[entry.id]],
            games=GAMES,
            has_runtime=contents.runtime is not None,
            notes=contents.house.notes,
            assets=addresses,
            sources=sources,
            draw_board=_board,
            draw_position=_position,
        )

    def __iter__(self) -> Iterator[tuple[str, str]]:
        for name in ("index", "recherche", *TOOLS):
            yield f"{name}.html", self._render(f"pages/{name}.html", root="")
        guide = markdown(french_spaces((FOLDER / "guide.md").read_text(encoding="utf-8")), extensions=["tables"])
        yield "guide.html", self._render("pages/guide.html", root="", guide=Markup(guide))
        for book in self._books:
            yield from self._book(book)
        for symbol in symbols.PICTURES:
            yield symbols.picture_path(symbol), self._render("drawings/symbol.svg", parts=symbol.split("/"))

    def _book(self, book: Book) -> Iterator[tuple[str, str]]:
        shared = {"root": "../", "book": book, "markdown": Renderer(book)}
        yield f"{book.id}/index.html", self._render("pages/book.html", **shared)
        order: list[Entry | None] = [None, *book, None]
        numbered = {entry.number: entry for entry in book if entry.number}
        held: dict[str, list[Entry]] = defaultdict(list)
        for number, entry in numbered.items():
            held["".join(parents(number)[:1]) or "none"].append(entry)
        reach = _NEARBY_RULES if book.is_official else _NEARBY
        position = 0
        for chapter_index, chapter in enumerate(book.chapters):
            for index, entry in enumerate(chapter.entries):
                position += 1
                page = self._render(
                    "pages/entry.html",
                    **shared,
                    entry=entry,
                    chapter=chapter,
                    chapters=_around(book.chapters, chapter_index),
                    siblings=_around(chapter.entries, index, reach),
                    holders=[numbered[each] for each in reversed(parents(entry.number)) if each in numbered],
                    held=held.get(entry.number, []),
                    previous=order[position - 1],
                    next=order[position + 1],
                    backlinks=[other for other in self._backlinks[entry.id] if other.id not in entry.related],
                    entry_checks=self._checks[entry.id],
                )
                yield f"{entry.id}.html", page

    def _render(self, template: str, **context: object) -> str:
        return self._jinja.get_template(template).render(context)


def _in_fragment(value: object) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return quote(text, safe=",:")


def _board(name: str) -> Markup:
    return Markup(boards.svg(read_position(name)))


def _position(entry: Entry) -> tuple[Markup, str]:
    try:
        position = read_position(entry.position)
    except ArbitreError as error:
        raise ArbitreError(f"{entry.id} : {error}") from error
    move = tuple(cell for cell in re.findall("[a-i][1-9]", entry.move.lower()) if cell in position.board.cells)
    traced = f" En bleu : {entry.move}." if move else ""
    return Markup(boards.svg(position, move)), f"{boards.describe(position)}{traced}"


def _around(items: Sequence[T], index: int, reach: int = _NEARBY) -> Sequence[T]:
    return items[max(0, index - reach) : index + reach + 1]
