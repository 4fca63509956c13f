"""Static sites with a search: MkDocs Material and Pagefind, driven in Chromium."""

import gzip
import html
import json
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from benchmarks.peers.libraries import Entry
from benchmarks.processes import Command

_MKDOCS = """async (queries) => {
  const worker = new Worker(JSON.parse(document.querySelector("#__config").textContent).search);
  const reply = (message) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.postMessage(message);
  });
  const index = await (await fetch("search/search_index.json")).json();
  await reply({ type: 0, data: { ...index, options: { suggest: false } } });
  const found = [];
  for (const query of queries) found.push((await reply({ type: 2, data: query })).data.items[0]?.[0].location);
  return found;
}"""
_PAGEFIND = """async (queries) => {
  const pagefind = await import("/pagefind/pagefind.js");
  const found = [];
  for (const query of queries) found.push((await (await pagefind.search(query)).results[0]?.data())?.url);
  return found;
}"""
_PAGEFIND_HOME = """<!doctype html><html lang="fr"><meta charset="utf-8">
<link href="pagefind/pagefind-ui.css" rel="stylesheet">
<script src="pagefind/pagefind-ui.js"></script><div id="s"></div><script>new PagefindUI({ element: "#s" })</script>"""


def write_mkdocs(entries: list[Entry], folder: Path) -> Command:
    """A page for each entry. Gives the command that builds `folder/site`."""
    for entry in entries:
        (page := folder / "docs" / f"{entry['id']}.md").parent.mkdir(parents=True, exist_ok=True)
        page.write_text(f"# {entry['title']}\n\n{entry['text']}\n\n{entry['aliases']}\n", encoding="utf-8")
    (folder / "docs" / "index.md").write_text("# Accueil\n", encoding="utf-8")
    theme = {"name": "material", "language": "fr", "font": False}
    settings = {
        "site_name": "Livres",
        "theme": theme,
        "plugins": [{"search": {"lang": "fr"}}],
        "use_directory_urls": False,
    }
    (folder / "mkdocs.yml").write_text(json.dumps(settings), encoding="utf-8")
    return [sys.executable, "-m", "mkdocs", "build", "--quiet", "--config-file", folder / "mkdocs.yml"]


def write_pagefind(entries: list[Entry], folder: Path) -> Command:
    for entry in entries:
        (page := folder / f"{entry['id']}.html").parent.mkdir(parents=True, exist_ok=True)
        title, text, aliases = (html.escape(entry[name]) for name in ("title", "text", "aliases"))
        body = f"<main data-pagefind-body><h1>{title}</h1><p>{text}</p><p>{aliases}</p></main>"
        page.write_text(f'<!doctype html><html lang="fr"><meta charset="utf-8"><body>{body}', encoding="utf-8")
    (folder / "index.html").write_text(_PAGEFIND_HOME, encoding="utf-8")
    return [sys.executable, "-m", "pagefind", "--site", folder]


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, served: set[Path], *args: Any, **settings: Any) -> None:
        self._served = served
        super().__init__(*args, **settings)

    def log_message(self, *_: Any) -> None:
        self._served.add(Path(self.translate_path(self.path)))


@contextmanager
def _hosted(site: Path, served: set[Path]) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, served, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/index.html"
        server.shutdown()


def first_hits(browser: Browser, site: Path, queries: list[str]) -> list[str | None]:
    with _hosted(site, set()) as address, browser.new_context() as context:
        (page := context.new_page()).goto(address)
        found = page.evaluate(_PAGEFIND if (site / "pagefind").exists() else _MKDOCS, queries)
    return [each and each.lstrip("/").partition(".html")[0] for each in found]


def bytes_to_a_result(browser: Browser, site: Path, box: str, result: str) -> int:
    """Gzipped, from the home page. What arbitre fetches in the background, for rulings and offline use, is blocked."""
    served: set[Path] = set()
    with _hosted(site, served) as address, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        for script in ("pyodide.js", "regles.js"):
            page.route(f"**/{script}*", lambda route: route.abort())
        page.goto(address)
        page.locator(box).first.press_sequentially("piétinement")
        page.locator(result).first.wait_for()
    return sum(min(file.stat().st_size, len(gzip.compress(file.read_bytes()))) for file in served if file.is_file())
