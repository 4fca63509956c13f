"""An Emergo position as a picture. It holds nothing but cell names and figures, so nothing in it needs escaping."""

import math
from collections.abc import Iterator

from judge.emergo.referee.board import HEX, Board, coordinates
from judge.emergo.referee.moves import Move
from judge.emergo.referee.position import NAMES, Position

SVG_MARK = 'class="arbitre-emergo"'

_STEP = 48
_HEXAGON = "0,-27.7 24,-13.9 24,13.9 0,27.7 -24,13.9 -24,-13.9"
_SQUARE = "-24,-24 24,-24 24,24 -24,24"
_FILL = {"J": "#f5c93a", "R": "#b8271d"}
_INK = {"J": "#201b17", "R": "#ffffff"}


def centre(board: Board, cell: str) -> tuple[float, float]:
    (row, column), (middle, _) = coordinates(cell), coordinates(board.centre)
    down, across = row - middle, column - middle
    x, y = (across - down / 2, down * math.sqrt(3) / 2) if board is HEX else (across, down)
    return round(x * _STEP, 1), round(y * _STEP, 1)


def _stack(men: str) -> Iterator[str]:
    """The owner's men on a disc, over a second disc for the prisoners, each with its count."""
    owner, own = men[0], men.count(men[0])
    discs = (
        [(men[-1], len(men) - own, 9, 9, 10), (owner, own, -3, -2, 13)] if own < len(men) else [(owner, own, 0, 2, 14)]
    )
    for side, number, x, y, radius in discs:
        yield f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{_FILL[side]}" stroke="#201b17"/>'
        shift = 3 if side != owner else 0
        yield f'<text x="{x + shift}" y="{y + shift + 4}" font-weight="700" fill="{_INK[side]}">{number}</text>'


def _cell(position: Position, cell: str) -> str:
    board, men = position.board, position.stacks.get(cell)
    fill = "#ffe9ad" if cell == board.centre else "#f1e7d6"
    shape = f'<polygon points="{_HEXAGON if board is HEX else _SQUARE}" fill="{fill}" stroke="#b08a55"/>'
    name = f'<text y="{-16 if men else 4}" font-size="{9 if men else 12}" fill="#655f56">{cell}</text>'
    x, y = centre(board, cell)
    return f'<g transform="translate({x} {y})">{shape}{"".join(_stack(men)) if men else ""}{name}</g>'


def _route(board: Board, move: Move) -> str:
    points = [centre(board, cell) for cell in move]
    x, y = points[-1]
    style = 'fill="none" stroke="#1b5f8c" stroke-width="3" stroke-linejoin="round"'
    line = " ".join(f"{x},{y}" for x, y in points)
    ring = f'<circle cx="{x}" cy="{y}" r="17" {style}/>'
    return f'<polyline points="{line}" {style} stroke-dasharray="2 5" opacity=".8"/>{ring}'


def describe(position: Position) -> str:
    hands = ", ".join(f"{NAMES[side]} {position.hands[side]}" for side in "JR")
    return f"À {NAMES[position.side]} de jouer. Pions en main : {hands}."


def svg(position: Position, move: Move = ()) -> str:
    """The board, with a move's route and a ring where it ends."""
    board = position.board
    width, height = (340, 310) if board is HEX else (436, 436)
    label = " ".join([describe(position), *(f"{cell} : {men}." for cell, men in sorted(position.stacks.items()))])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-width // 2} {-height // 2} {width} {height}" '
        f'role="img" {SVG_MARK} '
        f'aria-label="{label}" font-family="sans-serif" font-size="12" text-anchor="middle">'
        f"{''.join(_cell(position, cell) for cell in board.cells)}{_route(board, move) if move else ''}</svg>"
    )
