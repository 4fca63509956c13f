"""Time the `arbitre` command in a process of its own."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

Command = list[str | Path]
ARBITRE: Command = [Path(sys.executable).with_name("arbitre")]


def measure(command: Command, home: Path) -> tuple[float, float]:
    """Seconds, and the peak of memory in megabytes. Linux only."""
    start = time.perf_counter()
    environment = os.environ | {"ARBITRE_HOME": str(home)}
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{command} ended with status {process.returncode}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def side_by_side(*commands: tuple[Command, Path], runs: int = 21) -> list[float]:
    """The median milliseconds of each. They run in turn, after one run that fills their caches."""
    times = [[measure(*each)[0] * 1000 for each in commands] for _ in range(runs + 1)][1:]
    return [median(column) for column in zip(*times, strict=True)]
