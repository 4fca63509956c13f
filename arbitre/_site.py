import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from arbitre._checks import checks, digest, house_readings
from arbitre._house import read_house
from codex.games import GAMES
from codex.library import Library
from codex.locations import home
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


def build_site(
    out: str | os.PathLike[str],
    *,
    books: Iterable[str] = (),
    runtime: str | os.PathLike[str] | None = None,
    house: bool = False,
) -> dict[str, Any]:
    """Write the site: the bundled books, the imported ones named in `books`, and with `house` the club's rulings."""
    files, report = _build(books, runtime, house)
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
) -> None:
    """Build the site and serve it until interrupted. `on_ready` receives `{url, room_urls, pages, books, judge, …}`."""
    with listen(host, port) as server:
        server.files, report = _build(books, runtime, house)
        if on_ready:
            on_ready({"url": server.url, "room_urls": server.room_urls(), **report})
        server.serve_forever()


def _build(
    book_ids: Iterable[str], runtime: str | os.PathLike[str] | None, with_house: bool
) -> tuple[dict[str, bytes], dict[str, Any]]:
    library = Library(home())
    books = [library.book(book_id) for book_id in dict.fromkeys([*GAMES, *book_ids])]
    script = pyodide.obtain(home() / "cache", None if runtime is None else Path(runtime))
    house = House(house_readings(), read_house().notes) if with_house else House()
    files = build(Contents(books, checks()["checks"], digest(), house, script))
    return files, {
        "pages": sum(path.endswith(".html") for path in files),
        "books": [book.id for book in books],
        "judge": script is not None,
        "warnings": [] if script else [_NO_RUNTIME],
    }
