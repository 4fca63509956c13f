import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from arbitre._checks import checks, digest
from codex.games import GAMES
from codex.library import Library
from codex.locations import home
from sitegen import runtime as pyodide
from sitegen.build import build
from sitegen.publish import publish
from sitegen.server import listen

_NO_RUNTIME = (
    f"Pyodide {pyodide.VERSION} n'a pu être obtenu ni par npm ni sur le Web : le site permet de lire et de chercher, "
    "mais son juge ne tranchera pas. Reconstruisez-le avec une connexion, ou avec --runtime DOSSIER."
)


def build_site(
    out: str | os.PathLike[str], *, books: Iterable[str] = (), runtime: str | os.PathLike[str] | None = None
) -> dict[str, Any]:
    """Write the site: the four bundled books, and the imported ones named in `books`."""
    files, report = _build(books, runtime)
    publish(files, Path(out))
    return {"index": str(Path(out).absolute() / "index.html"), **report}


def serve(
    *,
    host: str = "127.0.0.1",
    port: int | None = None,
    books: Iterable[str] = (),
    runtime: str | os.PathLike[str] | None = None,
    on_ready: Callable[[dict[str, Any]], object] | None = None,
) -> None:
    """Build the site and serve it until interrupted. `on_ready` receives `{url, pages, books, judge, warnings}`."""
    with listen(host, port) as server:
        server.files, report = _build(books, runtime)
        if on_ready:
            on_ready({"url": server.url, **report})
        server.serve_forever()


def _build(book_ids: Iterable[str], runtime: str | os.PathLike[str] | None) -> tuple[dict[str, bytes], dict[str, Any]]:
    library = Library(home())
    books = [library.book(book_id) for book_id in dict.fromkeys([*GAMES, *book_ids])]
    script = pyodide.obtain(home() / "cache", None if runtime is None else Path(runtime))
    files = build(books, checks()["checks"], digest(), script)
    return files, {
        "pages": sum(path.endswith(".html") for path in files),
        "books": [book.id for book in books],
        "judge": script is not None,
        "warnings": [] if script else [_NO_RUNTIME],
    }
