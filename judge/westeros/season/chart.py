"""Where to draw a season's Percée, in a picture 640 wide and 200 high."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from judge.westeros.campaign import ACTS

_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 610, 22, 165


class Point(NamedTuple):
    x: float
    y: float
    level: int
    act: str
    label: str
    is_next: bool


def chart(status: Mapping[str, Any]) -> tuple[list[Point], list[tuple[int, float]]]:
    """The Percée that each tournament was played at, then where it stands; and the height of each grid line."""
    stages = [
        (each["percee"], each["act"], f"{each['date'][8:]}/{each['date'][5:7]}") for each in status["tournaments"]
    ]
    stages.append((status["percee"], status["act"], "à venir" if status["outcome"] == "ongoing" else "fin"))
    low, high = min(0, status["percee"]), max(4, *(level for level, _, _ in stages))
    every = len(stages) // 14 + 1

    def height(level: int) -> float:
        return round(_BOTTOM - (level - low) * (_BOTTOM - _TOP) / (high - low), 1)

    points = [
        Point(
            round(_LEFT + (index + 0.5) * (_RIGHT - _LEFT) / len(stages), 1),
            height(level),
            level,
            ACTS[act].removeprefix("Acte "),
            label if (len(stages) - 1 - index) % every == 0 else "",
            index == len(stages) - 1,
        )
        for index, (level, act, label) in enumerate(stages)
    ]
    return points, [(level, height(level)) for level in range(low, high + 1, (high - low) // 8 + 1)]
