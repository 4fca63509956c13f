"""One table: python -m benchmarks.peers [SEARCHES.jsonl]. It needs the `benchmark` extra, and Chromium."""

import os
import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

import arbitre
from benchmarks.peers import libraries, sites
from benchmarks.processes import ARBITRE, Command, measure, side_by_side
from benchmarks.questions import CASES, read_cases
from benchmarks.relevance import is_good
from benchmarks.search_speed import COLD_QUERIES, write_database
from codex.games import GAMES
from codex.locations import BUNDLED
from scripts.chromium import find

Row = list[object]

TOOLS = ["arbitre", "Whoosh", "FTS5", "Pagefind", "MkDocs"]
COPIES = 10


def relevance(browser: Browser, folder: Path, path: Path) -> Iterator[Row]:
    entries, cases = libraries.corpus(), read_cases(path)
    by_id, queries = {entry["id"]: entry for entry in entries}, [case["query"] for case in cases]
    hits = [
        [next((hit["id"] for hit in arbitre.search(query, limit=1)["results"]), None) for query in queries],
        list(map(libraries.stock_whoosh(entries, folder / "whoosh"), queries)),
        list(map(libraries.fts5(entries), queries)),
        *(sites.first_hits(browser, site, queries) for site in (folder / "pagefind", folder / "mkdocs" / "site")),
    ]
    good = [
        Counter(case["kind"] for case, id in zip(cases, own, strict=True) if id in by_id and is_good(case, by_id[id]))
        for own in hits
    ]
    yield [f"Good hit first, of {len(cases)}", *(each.total() for each in good)]
    for kind, total in sorted(Counter(case["kind"] for case in cases).items()):
        yield [f"– {kind}, of {total}", *(each[kind] for each in good)]


def cold_starts(folder: Path, home: Path) -> Iterator[Row]:
    write_database(database := folder / "entries.db")
    yardstick: Command = [sys.executable, Path(__file__).parents[1] / "fts5_search.py", database]
    for command, target in ((["search", *COLD_QUERIES[2].split()], 3), (["show", "magic/pietinement"], 1.5)):
        ours, theirs = side_by_side(([*ARBITRE, *command], home), ([*yardstick, *COLD_QUERIES[2].split()], home))
        yield [f"Cold `{command[0]}` (target {target} times)", _ratio(ours, theirs, "ms"), "", f"{theirs:.0f} ms"]


def _ratio(ours: float, theirs: float, unit: str) -> str:
    return f"{ours:.{unit == 's':d}f} {unit}, {ours / theirs:.2f} times"


def _copies(game: str) -> dict[str, list[str]]:
    """Nine more of a book: as nine books, or as one that is nine times as long."""
    text = "\n".join(file.read_text(encoding="utf-8") for file in sorted((BUNDLED / game).glob("*.md")))
    chapters = text[text.index("\n# ") :]
    others = (re.sub(r"(\{#[\w-]+)", rf"\1-copie-{copy}", chapters) for copy in range(2, COPIES))
    return {"4 long books": [text + "".join(others)], "36 books": [text] * (COPIES - 1)}


def growth(folder: Path, home: Path, shape: str) -> Iterator[Row]:
    shutil.copytree(home, larger := folder / shape)
    (larger / "books").mkdir()
    books = {f"{game}-{at}": text for game in GAMES for at, text in enumerate(_copies(game)[shape])}
    for book, text in books.items():
        (larger / "books" / f"{book}.md").write_text(text, encoding="utf-8")
    build: Command = [*ARBITRE, "site", larger / "site", *(f"--book={book}" for book in books)]
    large, small = side_by_side((build, larger), ([*ARBITRE, "site", folder / "ours"], home), runs=3)
    yield [f"Ten times the text, by adding {shape}: build (target 12 times)", _ratio(large / 1000, small / 1000, "s")]
    large, small = side_by_side(*(([*ARBITRE, "search", COLD_QUERIES[2]], each) for each in (larger, home)))
    yield ["– cold search (target 1.5 times)", _ratio(large, small, "ms")]


def rows(browser: Browser, folder: Path, searches: Path) -> Iterator[Row]:
    os.environ["ARBITRE_HOME"] = str(home := folder / "home")
    entries = libraries.corpus()
    measure(sites.write_pagefind(entries, folder / "pagefind"), home)
    builds: list[Command] = [[*ARBITRE, "site", folder / "ours"], sites.write_mkdocs(entries, folder / "mkdocs")]
    ours, theirs = (each / 1000 for each in side_by_side(*((build, home) for build in builds), runs=5))
    yield from relevance(browser, folder, searches)
    yield from cold_starts(folder, home)
    yield ["Site build (target 0.5 times)", _ratio(ours, theirs, "s"), "", "", "", f"{theirs:.1f} s"]
    own, pagefind, mkdocs = (
        f"{sites.bytes_to_a_result(browser, folder / site, box, result) / 1000:.0f} kB"
        for site, box, result in (
            ("ours", "[name=q]", "[data-entry]"),
            ("pagefind", "input", ".pagefind-ui__result-link"),
            ("mkdocs/site", ".md-search__input", ".md-search-result__link"),
        )
    )
    yield ["Bytes before the first result", own, "", "", pagefind, mkdocs]
    for shape in ("4 long books", "36 books"):
        yield from growth(folder, home, shape)


def main() -> None:
    searches = Path(sys.argv[1]) if sys.argv[1:] else max(CASES.glob("search-*.jsonl"))
    print(f"| | {' | '.join(TOOLS)} |\n|{'---|' * (len(TOOLS) + 1)}")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        for row in rows(playwright.chromium.launch(executable_path=find()), Path(scratch), searches):
            print(f"| {' | '.join(map(str, [*row, *[''] * (len(TOOLS) + 1 - len(row))]))} |", flush=True)


if __name__ == "__main__":
    main()
