"""The four points on which tables differ. Each is also a house ruling."""

from collections.abc import Mapping
from typing import NamedTuple

from judge.emergo.referee.board import HEX, Board
from judge.engine import Ambiguity

CENTRE_OPENING = Ambiguity(
    "centre_opening",
    "emergo/premiere-pose",
    "La première pose de la partie peut-elle se faire au centre ?",
    {"board": "oui sur l'hexagone, non sur le plateau carré", "false": "jamais au centre", "true": "centre permis"},
    settled=True,
)
BLOCKED = Ambiguity(
    "blocked",
    "emergo/joueur-bloque",
    "Que vaut la partie quand le joueur au trait n'a aucun coup permis ?",
    {"draw": "elle est nulle", "loss": "il la perd"},
    settled=True,
)
NO_ENTRY = Ambiguity(
    "no_entry",
    "emergo/aucune-pose-possible",
    "Un joueur qui a un pion en main et ne peut le poser nulle part peut-il se déplacer ?",
    {"stuck": "pas de déplacement avec un pion en main", "step": "à défaut, on déplace"},
)
REPETITION = Ambiguity(
    "repetition",
    "emergo/repetition",
    "La troisième occurrence d'une position rend-elle la partie nulle ?",
    {"true": "elle est nulle", "false": "elle continue"},
    settled=True,
)
OPTIONS = {option.id: option for option in (CENTRE_OPENING, BLOCKED, NO_ENTRY, REPETITION)}


class Options(NamedTuple):
    """Each field holds the id of a reading."""

    centre_opening: str = "board"
    blocked: str = "draw"
    no_entry: str = "stuck"
    repetition: str = "true"

    @classmethod
    def read(cls, typed: Mapping[str, str]) -> "Options":
        return cls(**{name: option.reading(typed[name]) for name, option in OPTIONS.items() if name in typed})

    def may_open_on_centre(self, board: Board) -> bool:
        return board is HEX if self.centre_opening == "board" else self.centre_opening == "true"
