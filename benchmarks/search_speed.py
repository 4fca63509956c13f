"""Cold and warm search times, beside SQLite FTS5 on the same entries: python -m benchmarks.search_speed"""

import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import arbitre
from benchmarks.questions import CASES, read_cases

RUNS = 21
COLD_QUERIES = ["contact mortel", "vigilence", "qui peut bloquer une créature avec le vol"]


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def write_database(path: Path) -> None:
    entries = [entry for book in arbitre.books()["books"] for entry in arbitre.export(book["id"])["entries"]]
    with sqlite3.connect(path) as database:
        database.execute("CREATE VIRTUAL TABLE entries USING fts5(id UNINDEXED, title, text)")
        database.executemany("INSERT INTO entries VALUES (:id, :title, :text)", entries)


def cold(database: Path) -> None:
    """A new process for each search, the two programs in turn, with their indexes already built."""
    ours = [str(Path(sys.executable).with_name("arbitre")), "search"]
    theirs = [sys.executable, str(Path(__file__).with_name("fts5_search.py")), str(database)]
    for query in COLD_QUERIES:
        runs = [
            partial(subprocess.run, [*each, *query.split()], check=True, capture_output=True) for each in (ours, theirs)
        ]
        times = [[milliseconds(run) for run in runs] for _ in range(RUNS + 1)][1:]
        mine, baseline = (median(column) for column in zip(*times, strict=True))
        print(f"cold  {query!r}: {mine:.0f} ms, FTS5 {baseline:.0f} ms, ratio {mine / baseline:.2f} (target 3)")


def warm() -> None:
    """Each search once, in a process whose index is open."""
    queries = dict.fromkeys(case["query"] for path in sorted(CASES.glob("search*.jsonl")) for case in read_cases(path))
    arbitre.search("bonjour")
    times = [milliseconds(partial(arbitre.search, query)) for query in queries]
    spread = (
        f"median {median(times):.1f} ms, 95% under {quantiles(times, n=20)[-1]:.1f} ms, slowest {max(times):.1f} ms"
    )
    print(f"warm  {len(times)} searches: {spread} (target 10)")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ARBITRE_HOME"] = folder
        write_database(database := Path(folder) / "entries.db")
        cold(database)
        warm()


if __name__ == "__main__":
    main()
