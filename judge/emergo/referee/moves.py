"""Legal moves: capture if you can, else enter, else step."""

from collections.abc import Iterator
from itertools import pairwise

from judge.emergo.referee.board import Board
from judge.emergo.referee.options import Options
from judge.emergo.referee.position import OPPONENT, Position

# An entry is its cell; a step, its two cells; a capture, its origin and every landing cell.
Move = tuple[str, ...]


def is_capture(board: Board, move: Move) -> bool:
    return len(move) > 1 and move[1] in board.jumps[move[0]]


def notation(board: Board, move: Move) -> str:
    return ("x" if is_capture(board, move) else "-").join(move)


def threats(position: Position, side: str) -> Iterator[tuple[str, str, str]]:
    """Each jump that this side could start now: from where, over what, to where."""
    stacks = position.stacks
    for origin in position.pieces(side):
        for landing, over in position.board.jumps[origin].items():
            if over in stacks and stacks[over][0] != side and landing not in stacks:
                yield origin, over, landing


def jump(stacks: dict[str, str], origin: str, over: str, landing: str) -> None:
    """The top man of the jumped piece goes under the jumper, at once."""
    jumped = stacks.pop(over)
    stacks[landing] = stacks.pop(origin) + jumped[0]
    if jumped[1:]:
        stacks[over] = jumped[1:]


def _continuations(board: Board, stacks: dict[str, str], route: Move) -> Iterator[Move]:
    here, side, ended = route[-1], stacks[route[-1]][0], True
    for landing, over in board.jumps[here].items():
        turns_back = len(route) > 1 and landing == route[-2]
        if over in stacks and stacks[over][0] != side and landing not in stacks and not turns_back:
            after, ended = dict(stacks), False
            jump(after, here, over, landing)
            yield from _continuations(board, after, (*route, landing))
    if ended:
        yield route


def routes(position: Position) -> list[Move]:
    """Every capture, each carried to its end, before the majority rule."""
    origins = dict.fromkeys(origin for origin, _, _ in threats(position, position.side))
    return [route for origin in origins for route in _continuations(position.board, dict(position.stacks), (origin,))]


def captures(position: Position) -> list[Move]:
    found = routes(position)
    most = max(map(len, found), default=0)
    return [route for route in found if len(route) == most]


def feeding_cells(position: Position) -> dict[str, tuple[str, str]]:
    """The cells where a man may not be entered, each with a jump that would take it. None when under attack."""
    stacks, opponent = position.stacks, OPPONENT[position.side]
    if any(threats(position, opponent)):
        return {}
    return {
        over: (origin, landing)
        for origin in position.pieces(opponent)
        for landing, over in position.board.jumps[origin].items()
        if over not in stacks and landing not in stacks
    }


def entries(position: Position, options: Options) -> list[Move]:
    board, stacks = position.board, position.stacks
    if not stacks:
        return [(cell,) for cell in board.cells if cell != board.centre or options.may_open_on_centre(board)]
    feeding = feeding_cells(position)
    return [(cell,) for cell in board.cells if cell not in stacks and cell not in feeding]


def steps(position: Position) -> list[Move]:
    neighbours, stacks = position.board.neighbours, position.stacks
    return [(cell, near) for cell in position.pieces(position.side) for near in neighbours[cell] if near not in stacks]


def beaten_side(position: Position) -> str | None:
    """The side that has neither a man in hand nor a piece on the board."""
    return next((side for side in "JR" if not position.hands[side] and not position.pieces(side)), None)


def legal_moves(position: Position, options: Options) -> list[Move]:
    if beaten_side(position):
        return []
    if compulsory := captures(position):
        return compulsory
    if position.hands[position.side] and ((allowed := entries(position, options)) or options.no_entry == "stuck"):
        return allowed
    return steps(position)


def play(position: Position, move: Move) -> Position:
    """The position after a legal move."""
    board, side, stacks, hands = position.board, position.side, dict(position.stacks), position.hands
    if len(move) == 1:
        men = 1 if hands[OPPONENT[side]] else hands[side]  # The shadowpiece: all that is left, as one piece.
        stacks[move[0]] = side * men
        hands = {**hands, side: hands[side] - men}
    elif is_capture(board, move):
        for origin, landing in pairwise(move):
            jump(stacks, origin, board.jumps[origin][landing], landing)
    else:
        stacks[move[1]] = stacks.pop(move[0])
    return Position(board, stacks, hands, OPPONENT[side])


def perft(position: Position, depth: int, options: Options) -> int:
    """The number of sequences of exactly `depth` moves. Repetition is ignored."""
    if depth == 0:
        return 1
    moves = legal_moves(position, options)
    return len(moves) if depth == 1 else sum(perft(play(position, move), depth - 1, options) for move in moves)
