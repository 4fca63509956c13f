"""The two boards. A cell is its name: a letter for the row, a digit for the column."""

from collections.abc import Callable
from typing import NamedTuple


class Board(NamedTuple):
    name: str
    centre: str
    cells: tuple[str, ...]
    neighbours: dict[str, tuple[str, ...]]
    jumps: dict[str, dict[str, str]]  # From each cell: each landing cell, and the cell jumped on the way.


def coordinates(cell: str) -> tuple[int, int]:
    return ord(cell[0]) - ord("a") + 1, int(cell[1:])


def _board(name: str, centre: str, holds: Callable[[int, int], bool], directions: list[tuple[int, int]]) -> Board:
    names = {(x, y): f"{'abcdefghi'[x - 1]}{y}" for x in range(1, 10) for y in range(1, 10) if holds(x, y)}
    neighbours, jumps = {}, {}
    for (x, y), cell in names.items():
        lines = [(names.get((x + dx, y + dy)), names.get((x + 2 * dx, y + 2 * dy))) for dx, dy in directions]
        neighbours[cell] = tuple(near for near, _ in lines if near)
        jumps[cell] = {far: near for near, far in lines if near and far}
    return Board(name, centre, tuple(names.values()), neighbours, jumps)


_STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]

HEX = _board("hex", "d4", lambda x, y: x <= 7 and y <= 7 and abs(x - y) <= 3, [*_STRAIGHT, (1, 1), (-1, -1)])
SQUARE = _board("square", "e5", lambda x, y: abs(x - 5) + abs(y - 5) <= 4, _STRAIGHT)
BOARDS = {board.name: board for board in (HEX, SQUARE)}
