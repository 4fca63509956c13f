"""Where to draw the cells of the two Emergo boards."""

import math
from typing import NamedTuple


class Cell(NamedTuple):
    name: str
    x: float
    y: float
    centre: bool


def hex_cells() -> list[Cell]:
    """Rows a to g from the top, one unit between neighbours, the centre at the origin."""
    return [
        Cell(f"{'abcdefg'[row + 3]}{column + 4}", column - row / 2, row * math.sqrt(3) / 2, row == column == 0)
        for row in range(-3, 4)
        for column in range(-3, 4)
        if abs(row - column) <= 3
    ]


def square_cells() -> list[Cell]:
    return [
        Cell(f"{'abcdefghi'[row + 4]}{column + 5}", column, row, row == column == 0)
        for row in range(-4, 5)
        for column in range(-4, 5)
        if abs(row) + abs(column) <= 4
    ]
