"""A position, and its notation: "hex c3:JJR,d4:R 10 10 R"."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from french.errors import ArbitreError
from french.wording import count, quoted
from judge.emergo.referee.board import BOARDS, Board

MEN = 12
OPPONENT = {"J": "R", "R": "J"}
NAMES = {"J": "Jaune", "R": "Rouge"}

_LONGEST = 2000
_BOARD_NAMES = {"hexagone": "hex", "carre": "square", "carré": "square"}


class Position(NamedTuple):
    board: Board
    stacks: Mapping[str, str]  # By cell, the top man first.
    hands: Mapping[str, int]
    side: str

    def __str__(self) -> str:
        stacks = ",".join(f"{cell}:{men}" for cell, men in sorted(self.stacks.items()))
        return f"{self.board.name} {stacks or '-'} {self.hands['J']} {self.hands['R']} {self.side}"

    def pieces(self, side: str) -> list[str]:
        return [cell for cell, men in self.stacks.items() if men[0] == side]


def read_position(text: str) -> Position:
    """A board's name alone is its starting position. An error names the faulty field."""
    if len(text) > _LONGEST:
        raise ArbitreError("La position dépasse la limite de 2 000 caractères.")
    fields = re.sub(r" ?([,:]) ?", r"\1", " ".join(text.split())).split()
    if len(fields) == 1:
        fields += ["-", str(MEN), str(MEN), "J"]
    if len(fields) != 5:
        raise ArbitreError(
            f"Une position a 5 champs (plateau, piles, main de Jaune, main de Rouge, trait), et non {len(fields)}. "
            "Exemple : « hex c3:JJR,d4:R 10 10 R »."
        )
    board = BOARDS.get(_BOARD_NAMES.get(fields[0].lower(), fields[0].lower()))
    if board is None:
        raise _faulty("plateau", f"c'est « hex » ou « square », pas {quoted(fields[0])}")
    stacks = _stacks(fields[1], board)
    hands = {side: _hand(side, typed, stacks) for side, typed in zip("JR", fields[2:4], strict=True)}
    side = next((side for side, name in NAMES.items() if fields[4].upper() in (side, name.upper())), None)
    if side is None:
        raise _faulty("trait", f"c'est « J » ou « R », pas {quoted(fields[4])}")
    return Position(board, stacks, hands, side)


def _faulty(field: str, why: str) -> ArbitreError:
    return ArbitreError(f"Position incorrecte, champ « {field} » : {why}.")


def _stacks(text: str, board: Board) -> dict[str, str]:
    stacks: dict[str, str] = {}
    for item in [] if text == "-" else text.split(","):
        cell, _, men = item.lower().partition(":")
        if not re.fullmatch("[jr]+", men):
            raise _faulty("piles", f"{quoted(item)} devrait s'écrire comme « c3:JJR », avec des J et des R")
        if cell not in board.cells:
            raise _faulty("piles", f"la case {quoted(cell)} n'est pas sur ce plateau")
        if cell in stacks:
            raise _faulty("piles", f"la case {cell} figure deux fois")
        if not re.fullmatch("j+r*|r+j*", men):
            raise _faulty("piles", f"en {cell}, une couleur doit être tout entière au-dessus de l'autre")
        stacks[cell] = men.upper()
    return stacks


def _hand(side: str, typed: str, stacks: Mapping[str, str]) -> int:
    field = f"main de {NAMES[side]}"
    if not re.fullmatch("[0-9]{1,2}", typed) or int(typed) > MEN:
        raise _faulty(field, f"c'est un nombre de 0 à {MEN}, pas {quoted(typed)}")
    on_board = sum(men.count(side) for men in stacks.values())
    if not 1 <= on_board + int(typed) <= MEN:
        why = f"{NAMES[side]} aurait {count(on_board, 'pion')} dans les piles et {int(typed)} en main"
        raise _faulty("piles" if on_board > MEN else field, f"{why} ; il en faut de 1 à {MEN} en tout")
    return int(typed)
