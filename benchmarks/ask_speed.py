"""Cold and warm times of `ask`, beside a cold search: python -m benchmarks.ask_speed"""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import arbitre
from benchmarks.questions import SAMPLES, read_cases
from benchmarks.search_speed import milliseconds

RUNS = 15
COLD = [
    "ma 5/5 trample deathtouch est bloquée par deux 3/3, combien passe ?",
    "Emergo : je peux capturer, suis-je obligé ?",
    "Le Cœur de l'Hiver a 3 Brèches à la limite de temps, il gagne ?",
    "ma 5/5 trample est bloquée par un zorglub, combien passe ?",
]


def cold() -> None:
    """A new process for each, the two commands in turn on the same words, with their caches already built."""
    program = str(Path(sys.executable).with_name("arbitre"))
    for question in COLD:
        runs = [
            partial(subprocess.run, [program, command, question], check=True, capture_output=True)
            for command in ("ask", "search")
        ]
        times = [[milliseconds(run) for run in runs] for _ in range(RUNS + 1)][1:]
        asked, searched = (median(column) for column in zip(*times, strict=True))
        status = arbitre.ask(question)["status"]
        print(f"cold  {status}: {asked:.0f} ms, search {searched:.0f} ms, ratio {asked / searched:.2f} (target 1.5)")


def warm() -> None:
    """The second time through the samples, when every module that they need is loaded."""
    runs = [partial(arbitre.ask, case["question"]) for path in SAMPLES for case in read_cases(path)]
    times = [milliseconds(run) for run in runs * 2][len(runs) :]
    print(f"warm  median {median(times):.1f} ms, 95% under {quantiles(times, n=20)[-1]:.1f} ms (target 20)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ARBITRE_HOME"] = folder
        cold()
        warm()
