import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from arbitre._house import read_house
from codex.decoding import decode
from codex.storage import read_bytes, write_output
from french.errors import ArbitreError
from judge.emergo.referee.moves import perft
from judge.emergo.referee.position import read_position
from judge.emergo.referee.record import read_record
from judge.emergo.referee.report import Referee

DEEPEST_PERFT = 6

# By option id. What is left out follows the house ruling, or else the default.
Chosen = Mapping[str, str | bool] | None


def emergo_moves(position: str, *, options: Chosen = None) -> dict[str, Any]:
    """How a position stands, and its legal moves: `{position, result, legal, text, cites, readings, house}`."""
    read = read_position(position)
    return _referee(options).report(read)


def emergo_replay(
    moves: str | Iterable[str] = (),
    *,
    start: str = "hex",
    file: str | os.PathLike[str] | None = None,
    options: Chosen = None,
) -> dict[str, Any]:
    """Play a record up to its first illegal move: the file's moves, then those given. Adds `played` and `illegal`."""
    record = read_record(moves if isinstance(moves, str) else " ".join(moves), titled=False)
    if file is not None:
        written = read_record(decode(read_bytes(Path(file), 1), str(file)), titled=True)
        if not written:
            raise ArbitreError(f"{file} ne contient aucun coup.")
        record = written + record
    position = read_position(start)
    return _referee(options).replay(position, record)


def emergo_perft(position: str, depth: int, *, options: Chosen = None) -> dict[str, Any]:
    """The number of sequences of exactly `depth` moves: `{count}`."""
    if not 0 <= depth <= DEEPEST_PERFT:
        raise ArbitreError(f"La profondeur doit aller de 0 à {DEEPEST_PERFT}, pas {depth}.")
    return {"count": perft(read_position(position), depth, _referee(options).options)}


def emergo_show(
    position: str, *, svg_file: str | os.PathLike[str] | None = None, options: Chosen = None
) -> dict[str, Any]:
    """As `emergo_moves`, with what it takes to draw: `board`, `rows`, `stacks`, `hands`, `side`, and an `svg`."""
    from sitegen.boards import SVG_MARK, svg

    read = read_position(position)
    if svg_file is not None:
        write_output(Path(svg_file), f"{svg(read)}\n", mark=SVG_MARK)
    rows = [[cell for cell in read.board.cells if cell[0] == letter] for letter in "abcdefghi"]
    return _referee(options).report(read) | {
        "board": read.board.name,
        "rows": [row for row in rows if row],
        "stacks": dict(sorted(read.stacks.items())),
        "hands": dict(read.hands),
        "side": read.side,
        "svg": svg(read),
    }


def _referee(chosen: Chosen) -> Referee:
    return Referee(read_house().readings, chosen or {})
