"""Score `ask` on labelled questions: python -m benchmarks.questions [--game] [--show KIND…] [CASES.jsonl…]"""

import argparse
import json
import statistics
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import arbitre

CASES = Path(__file__).parents[1] / "tests" / "cases"
SAMPLES = [CASES / f"{name}.jsonl" for name in ("magic", "magic-players", "planechase", "emergo", "westeros")]
EVERY_FILE = [*SAMPLES, *sorted((CASES / "questions").glob("*.jsonl"))]
UNANSWERED = CASES / "questions" / "unanswered.txt"

Json = Mapping[str, Any]


def read_cases(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def mark(case: Json, ruling: Json) -> str:
    """Right, wrong or unanswered. In Python `True == 1`, so answers are compared as JSON."""
    same = ruling["status"] == case["status"] and json.dumps(ruling["answer"]) == json.dumps(case["answer"])
    if same or (case["status"] == "not_covered" and ruling["status"] in ("not_understood", "explained")):
        return "right"
    return "wrong" if ruling["status"] == "ruled" else "unanswered"


def leads_there(case: Json, ruling: Json, entries: Mapping[str, str]) -> bool:
    """Whether the deciding entry, or a check on it, is among the first three links."""
    return any(case["entry"] in (link["id"], entries.get(link["id"])) for link in ruling["related"][:3])


def record() -> None:
    cases = [case for path in EVERY_FILE for case in read_cases(path)]
    missed = [case["id"] for case in cases if mark(case, arbitre.ask(case["question"])) == "unanswered"]
    UNANSWERED.write_text("".join(f"{id}\n" for id in missed), encoding="utf-8")


def report(name: str, marks: Sequence[str]) -> None:
    shares = Counter(marks)
    parts = (f"{kind} {shares[kind]} ({shares[kind] / len(marks):.1%})" for kind in ("right", "wrong", "unanswered"))
    print(f"{name:<22}{len(marks):>6}  {'  '.join(parts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=SAMPLES)
    parser.add_argument("--game", action="store_true", help="give each question its game")
    parser.add_argument("--by-file", action="store_true", help="report by file, not by game")
    parser.add_argument("--show", action="append", default=[], choices=["right", "wrong", "unanswered"])
    parser.add_argument("--record", action="store_true", help="rewrite the list of questions that the tests excuse")
    options = parser.parse_args()
    if options.record:
        record()
        return
    entries = {check["id"]: check["entry"] for check in arbitre.checks()["checks"]}
    groups: dict[str, list[str]] = {}
    led, times = [], []
    for path, case in [(file, case) for file in options.files for case in read_cases(file)]:
        start = time.perf_counter()
        ruling = arbitre.ask(case["question"], game=case["game"] if options.game else None)
        times.append(1000 * (time.perf_counter() - start))
        groups.setdefault(path.stem if options.by_file else case["game"], []).append(kind := mark(case, ruling))
        if kind == "unanswered" and case.get("entry"):
            led.append(leads_there(case, ruling, entries))
        if kind in options.show:
            got = ruling["check"] or ruling["status"], ruling["facts"] or "", ruling["answer"]
            why = [fact["name"] for fact in ruling["missing"]] or ruling["verdict"].removeprefix("Je ne tranche pas")
            expected = case["answer"] if case["status"] == "ruled" else case["status"]
            print(f"{kind[0].upper()} {case['id']} {case['question']} => {expected}\n   ", *filter(None, got), why)
    for name, marks in groups.items():
        report(name, marks)
    report("all", [kind for marks in groups.values() for kind in marks])
    if led:
        print(f"Unanswered, with the deciding entry in the first three links: {sum(led)}/{len(led)}")
    print(
        f"Time: median {statistics.median(times):.1f} ms, 99th centile {sorted(times)[len(times) * 99 // 100]:.1f} ms"
    )


if __name__ == "__main__":
    main()
