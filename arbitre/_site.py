import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from arbitre._cards import NO_CARDS
from arbitre._checks import digest, house_readings, in_book_order
from arbitre._house import read_house
from cards.pack import pack
from cards.store import opened_store
from codex.games import GAMES
from codex.library import Library
from codex.locations import home
from french.errors import ArbitreError
from judge.catalogue import describe
from judge.engine.readings import House
from sitegen import runtime as pyodide
from sitegen.build import build
from sitegen.contents import Contents
from sitegen.publish import publish
from sitegen.server import listen

_NO_RUNTIME = (
    f"Pyodide {pyodide.VERSION} n'a pu être obtenu ni par npm ni sur le Web : le site permet de lire et de chercher, "
    "mais son juge ne tranchera pas. Reconstruisez-le avec une connexion, ou avec --runtime DOSSIER."
)
_PRIVATE = "Le texte des cartes appartient à Wizards of the Coast : gardez ce site pour votre usage, ne le publiez pas."


def build_site(
    out: str | os.PathLike[str],
    *,
    books: Iterable[str] = (),
    runtime: str | os.PathLike[str] | None = None,
    house: bool = False,
    cards: bool = False,
) -> dict[str, Any]:
    """Write the site: the bundled books, those named in `books`, and if asked the club's rulings and the cards."""
    files, report = _build(books, runtime, house, cards)
    publish(files, Path(out))
    return {"index": str(Path(out).absolute() / "index.html"), **report}


def serve(
    *,
    host: str = "127.0.0.1",
    port: int | None = None,
    books: Iterable[str] = (),
    runtime: str | os.PathLike[str] | None = None,
    on_ready: Callable[[dict[str, Any]], object] | None = None,
    house: bool = False,
    cards: bool = False,
) -> None:
    """Build the site and serve it until interrupted. `on_ready` receives `{url, room_urls, pages, books, judge, …}`."""
    with listen(host, port) as server:
        server.files, report = _build(books, runtime, house, cards)
        if on_ready:
            on_ready({"url": server.url, "room_urls": server.room_urls(), **report})
        server.serve_forever()


def _build(
    book_ids: Iterable[str], runtime: str | os.PathLike[str] | None, with_house: bool, with_cards: bool
) -> tuple[dict[str, bytes], dict[str, Any]]:
    library = Library(home())
    books = [library.book(book_id) for book_id in dict.fromkeys([*GAMES, *book_ids])]
    cards = _packed_cards() if with_cards else None
    script = pyodide.obtain(home() / "cache", None if runtime is None else Path(runtime))
    house = House(house_readings(), read_house().notes) if with_house else House()
    files = build(Contents(books, list(map(describe, in_book_order())), digest(), house, script, cards))
    return files, {
        "pages": sum(path.endswith(".html") for path in files),
        "books": [book.id for book in books],
        "judge": script is not None,
        "cards": len(cards["cards"]) if cards else 0,
        "warnings": [*[_NO_RUNTIME] * (not script), *[_PRIVATE] * with_cards],
    }


def _packed_cards() -> dict[str, Any]:
    with opened_store(home()) as store:
        if store is None:
            raise ArbitreError(NO_CARDS)
        return pack(store)
