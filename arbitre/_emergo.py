import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from arbitre._house import read_house
from codex.decoding import decode
from codex.storage import read_bytes, write_output
from french.errors import ArbitreError
from french.wording import listing, quoted
from judge.emergo.referee.game import Game
from judge.emergo.referee.moves import notation, perft
from judge.emergo.referee.options import NO_ENTRY, OPTIONS, Options
from judge.emergo.referee.position import read_position
from judge.emergo.referee.record import read_record
from judge.engine.readings import house_ruling

DEEPEST_PERFT = 6

# By option id. What is left out follows the house ruling, or else the default.
Chosen = Mapping[str, str | bool] | None


def emergo_moves(position: str, *, options: Chosen = None) -> dict[str, Any]:
    """How a position stands, and its legal moves: `{position, result, legal, text, cites, readings, house}`."""
    return _report(Game(read_position(position), _options(options)), options)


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
    game, illegal = Game(read_position(start), _options(options)), None
    for index, move in enumerate(record, 1):
        if fault := game.try_move(move):
            illegal = {"index": index, "move": move, "reason": fault.reason, "text": fault.text}
            illegal |= {"cites": [fault.entry], "fixes": list(fault.fixes)}
            break
    return _report(game, options) | {"played": game.played, "illegal": illegal}


def emergo_perft(position: str, depth: int, *, options: Chosen = None) -> dict[str, Any]:
    """The number of sequences of exactly `depth` moves: `{count}`."""
    if not 0 <= depth <= DEEPEST_PERFT:
        raise ArbitreError(f"La profondeur doit aller de 0 à {DEEPEST_PERFT}, pas {depth}.")
    return {"count": perft(read_position(position), depth, _options(options))}


def emergo_show(
    position: str, *, svg_file: str | os.PathLike[str] | None = None, options: Chosen = None
) -> dict[str, Any]:
    """As `emergo_moves`, with what it takes to draw: `board`, `rows`, `stacks`, `hands`, `side`, and an `svg`."""
    from sitegen.boards import SVG_MARK, svg

    read = read_position(position)
    if svg_file is not None:
        write_output(Path(svg_file), f"{svg(read)}\n", mark=SVG_MARK)
    rows = [[cell for cell in read.board.cells if cell[0] == letter] for letter in "abcdefghi"]
    return _report(Game(read, _options(options)), options) | {
        "board": read.board.name,
        "rows": [row for row in rows if row],
        "stacks": dict(sorted(read.stacks.items())),
        "hands": dict(read.hands),
        "side": read.side,
        "svg": svg(read),
    }


def _options(chosen: Chosen) -> Options:
    for name in chosen or {}:
        if name not in OPTIONS:
            raise ArbitreError(f"Option {quoted(name)} inconnue. Au choix : {listing(OPTIONS, 'ou')}.")
    return Options.read(read_house().readings | {name: str(value) for name, value in (chosen or {}).items()})


def _report(game: Game, chosen: Chosen) -> dict[str, Any]:
    standing, house = game.standing, read_house().readings.keys() - (chosen or {}).keys()
    is_open = NO_ENTRY.id in standing.rests_on and NO_ENTRY.id not in {*house, *(chosen or {})}
    return {
        "position": str(game.position),
        "result": standing.result,
        "legal": sorted(notation(game.position.board, move) for move in standing.legal),
        "text": standing.text,
        "cites": list(standing.cites),
        "readings": [_under(reading, game) for reading in NO_ENTRY.readings] if is_open else [],
        "house": [house_ruling(OPTIONS[name], getattr(game.options, name)) for name in OPTIONS if name in house],
    }


def _under(reading: str, game: Game) -> dict[str, Any]:
    standing = Game(game.position, game.options._replace(no_entry=reading)).standing
    text = f"Lecture « {NO_ENTRY.readings[reading]} ». {standing.text}"
    return {"ambiguity": NO_ENTRY.id, "id": reading, "text": text, "result": standing.result}
