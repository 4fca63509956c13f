"""How long a warm ruling takes, flips and assumptions included: python -m benchmarks.ruling_speed"""

import os
import tempfile
from functools import partial
from statistics import median
from typing import Any

import arbitre
from benchmarks.search_speed import milliseconds

KEYWORDS = [
    "piétinement",
    "initiative",
    "double initiative",
    "contact mortel",
    "lien de vie",
    "infection",
    "indestructible",
]


def typical(check_id: str, facts: dict[str, Any]) -> float:
    return median(milliseconds(partial(arbitre.check, check_id, facts)) for _ in range(7))


def creature(number: int) -> str:
    return f"{1 + number % 5}/{2 + number % 4} {KEYWORDS[number % 7]}, {KEYWORDS[number // 7 % 7]}"


def combat(attackers: list[str], blockers: int) -> dict[str, Any]:
    """Blockers go by twos, so that there is damage to divide."""
    blocking = [f"{creature(number + 3)}, bloque {1 + number // 2 % len(attackers)}" for number in range(blockers)]
    return {"attaquants": attackers, "bloqueurs": blocking, "pv": 500, "poison": 0}


def main() -> None:
    times = {check["id"]: typical(check["id"], check["example"]) for check in arbitre.checks()["checks"]}
    slowest = max(times, key=lambda check_id: times[check_id])
    print(
        f"{len(times)} examples: median {median(times.values()):.1f} ms, {slowest} {times[slowest]:.1f} ms (target 20)"
    )
    for name, facts, target in [
        ("20 attackers, 20 blockers", combat([creature(number) for number in range(20)], 20), 100),
        ("100 attackers, 100 blockers", combat([creature(number) for number in range(100)], 100), 2000),
        ("1 attacker, 199 blockers", combat(["300/300 double initiative piétinement"], 199), 2000),
    ]:
        print(f"{name}: {typical('magic/combat', facts):.0f} ms (target {target})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ARBITRE_HOME"] = folder
        main()
