"""What importing costs: python -m benchmarks.importing COMPREHENSIVE_RULES"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

import arbitre
from benchmarks.processes import ARBITRE, measure, side_by_side
from benchmarks.questions import CASES, read_cases
from benchmarks.search_speed import COLD_QUERIES, milliseconds

SECTIONS = 300


def official(rules: Path, folder: Path) -> None:
    homes = folder / "with", folder / "without"
    seconds, megabytes = measure([*ARBITRE, "import", rules, "--id", "cr"], homes[0])
    print(f"import and index: {seconds:.1f} s (target 15), {megabytes:.0f} MB (target 300)")
    for query in COLD_QUERIES:
        slow, fast = side_by_side(*(([*ARBITRE, "search", query], home) for home in homes))
        print(f"cold search {query!r}: {slow:.0f} ms against {fast:.0f}, ratio {slow / fast:.2f} (target 1.3)")
    slow, fast = map(warm_search, homes)
    print(f"warm search: {slow:.1f} ms against {fast:.1f}, ratio {slow / fast:.2f} (target 1.3)")


def warm_search(home: Path) -> float:
    os.environ["ARBITRE_HOME"] = str(home)
    arbitre.search("bonjour")
    queries = dict.fromkeys(case["query"] for path in sorted(CASES.glob("search*.jsonl")) for case in read_cases(path))
    return median(milliseconds(partial(arbitre.search, query)) for query in queries)


def growth(folder: Path) -> None:
    """Documents made of our own entries, numbered so that no two sections are alike."""
    entries = arbitre.export("magic")["entries"]
    for suffix, section in ((".txt", "{0}. {1}\n\n{2} ({0})\n\n"), (".html", "<h2>{0}. {1}</h2><p>{2} ({0})</p>")):
        times = []
        for size in (SECTIONS, SECTIONS * 10):
            chosen = (entries[at % len(entries)] for at in range(size))
            text = "".join(section.format(at, each["title"], each["text"]) for at, each in enumerate(chosen, 1))
            (file := folder / f"{size}{suffix}").write_text(text, encoding="utf-8")
            times.append(measure([*ARBITRE, "import", file, "--id", "club"], folder / f"home-{file.name}")[0])
        small, large = times
        print(f"ten times the {suffix}: {small:.1f} s, then {large:.1f}, ratio {large / small:.1f} (target 12)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        official(Path(sys.argv[1]), Path(scratch))
        growth(Path(scratch))
