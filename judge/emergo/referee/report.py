"""What the referee says of a game, in the JSON form of docs/emergo.md."""

from collections.abc import Iterable, Mapping
from typing import Any

from french.errors import ArbitreError
from french.wording import listing, quoted
from judge.emergo.referee.game import Game
from judge.emergo.referee.moves import notation
from judge.emergo.referee.options import NO_ENTRY, OPTIONS, Options
from judge.emergo.referee.position import Position
from judge.engine.readings import house_ruling


class Referee:
    """`chosen` holds this table's own options. What it leaves out follows the house ruling, or else the default."""

    def __init__(self, house: Mapping[str, str], chosen: Mapping[str, str | bool] = {}) -> None:
        for name in chosen:
            if name not in OPTIONS:
                raise ArbitreError(f"Option {quoted(name)} inconnue. Au choix : {listing(OPTIONS, 'ou')}.")
        self.options = Options.read({**house, **{name: str(value) for name, value in chosen.items()}})
        self._from_house = [name for name in OPTIONS if name in house and name not in chosen]
        self._is_open = NO_ENTRY.id not in {*house, *chosen}

    def report(self, position: Position) -> dict[str, Any]:
        return self._report(Game(position, self.options))

    def replay(self, start: Position, record: Iterable[str]) -> dict[str, Any]:
        """Up to the first illegal move."""
        game, illegal = Game(start, self.options), None
        for index, move in enumerate(record, 1):
            if fault := game.try_move(move):
                illegal = {"index": index, "move": move, "reason": fault.reason, "text": fault.text}
                illegal |= {"cites": [fault.entry], "fixes": list(fault.fixes)}
                break
        return self._report(game) | {"played": game.played, "illegal": illegal}

    def _report(self, game: Game) -> dict[str, Any]:
        standing = game.standing
        is_disputed = self._is_open and NO_ENTRY.id in standing.rests_on
        return {
            "position": str(game.position),
            "result": standing.result,
            "legal": sorted(notation(game.position.board, move) for move in standing.legal),
            "text": standing.text,
            "cites": list(standing.cites),
            "readings": [_under(reading, game) for reading in NO_ENTRY.readings] if is_disputed else [],
            "house": [house_ruling(OPTIONS[name], getattr(self.options, name)) for name in self._from_house],
        }


def _under(reading: str, game: Game) -> dict[str, Any]:
    standing = Game(game.position, game.options._replace(no_entry=reading)).standing
    text = f"Lecture « {NO_ENTRY.readings[reading]} ». {standing.text}"
    return {"ambiguity": NO_ENTRY.id, "id": reading, "text": text, "result": standing.result}
