"""Why a move is illegal: the first fault, explained, with the moves that would mend it."""

import re
from itertools import pairwise
from typing import NamedTuple

from french.wording import count, listing, quoted
from judge.emergo.referee.moves import Move, captures, entries, feeding_cells, jump, notation, routes
from judge.emergo.referee.options import Options
from judge.emergo.referee.position import NAMES, OPPONENT, Position

_NOTATION = re.compile(r"[a-z][0-9]{1,2}(?:[-x][a-z][0-9]{1,2}){0,100}x?")
_MOST_SHOWN = 4


class Fault(NamedTuple):
    reason: str
    text: str
    entry: str
    fixes: tuple[str, ...] = ()


class Attempt(NamedTuple):
    cells: Move
    jumps: bool


def read_move(typed: str, position: Position) -> Attempt | Fault:
    """Captures may be written with dashes: "e4-c4-c6", "e4-c4x", or "e4-c4" when that jump exists."""
    text = re.sub("[–—−]", "-", re.sub("[×:]", "x", "".join(typed.lower().split())))
    if not _NOTATION.fullmatch(text) or re.fullmatch("[a-z][0-9]+x", text):
        why = "Écrivez « d4 » pour une pose, « d4-d5 » pour un déplacement, « d3xf3xf5 » pour une capture."
        return Fault("bad-notation", f"{quoted(typed)} n'est pas un coup. {why}", "emergo/notation-des-coups")
    cells = tuple(re.findall("[a-z][0-9]+", text))
    marked = "x" in re.sub("[a-z][0-9]+", "", text)
    return Attempt(
        cells, marked or len(cells) > 2 or (len(cells) == 2 and any(r[:2] == cells for r in routes(position)))
    )


def first_fault(attempt: Attempt, position: Position, options: Options) -> Fault | None:
    """In a game that is not over."""
    for cell in attempt.cells:
        if cell not in position.board.cells:
            entry = "emergo/plateau" if position.board.name == "hex" else "emergo/plateau-carre"
            return Fault("off-board", f"La case {cell} n'est pas sur le plateau.", entry)
    if len(attempt.cells) == 1:
        return _entry_fault(attempt.cells[0], position, options)
    origin, player = attempt.cells[0], NAMES[position.side]
    if origin not in position.pieces(position.side):
        what = (
            f"La pièce en {origin} a un pion adverse au sommet" if origin in position.stacks else f"{origin} est vide"
        )
        return Fault("not-your-piece", f"{what} : c'est à {player} de jouer, avec une pièce à lui.", "emergo/piles")
    return _capture_fault(attempt.cells, position) if attempt.jumps else _step_fault(attempt.cells, position, options)


def _offering(reason: str, text: str, entry: str, position: Position, moves: list[Move]) -> Fault:
    fixes = sorted(notation(position.board, move) for move in moves)
    shown = listing(fixes, "ou") if len(fixes) <= _MOST_SHOWN else f"par exemple {listing(fixes[:_MOST_SHOWN], 'ou')}"
    return Fault(reason, f"{text} Il faut jouer {shown}." if fixes else text, entry, tuple(fixes))


def _must_capture(position: Position) -> Fault | None:
    text = f"{NAMES[position.side]} peut capturer, et la capture est obligatoire."
    compulsory = captures(position)
    return _offering("must-capture", text, "emergo/capture-obligatoire", position, compulsory) if compulsory else None


def _occupied(cell: str, entry: str) -> Fault:
    return Fault("occupied", f"La case {cell} est occupée : il faut une case libre.", entry)


def _entry_fault(cell: str, position: Position, options: Options) -> Fault | None:
    player = NAMES[position.side]
    if not position.hands[position.side]:
        return Fault("no-men-in-hand", f"{player} n'a plus de pion à poser.", "emergo/placement")
    if cell in position.stacks:
        return _occupied(cell, "emergo/placement")
    if fault := _must_capture(position):
        return fault
    allowed = entries(position, options)
    if (cell,) in allowed:
        return None
    if not position.stacks:
        text = f"Ici, la première pose de la partie ne peut pas se faire au centre, en {cell}."
        return _offering("centre-opening", text, "emergo/premiere-pose", position, allowed)
    origin, landing = feeding_cells(position)[cell]
    text = (
        f"La pièce de {NAMES[OPPONENT[position.side]]} en {origin} sauterait aussitôt la pièce posée, "
        f"par {origin}x{landing}. {player} n'est pas attaqué : il ne peut pas poser là où il serait pris."
    )
    return _offering("feeding", text, "emergo/pose-interdite", position, allowed)


def _step_fault(cells: Move, position: Position, options: Options) -> Fault | None:
    origin, target = cells
    if target not in position.board.neighbours[origin]:
        text = f"{origin} et {target} ne sont pas voisines : une pièce se déplace d'une seule case."
        return Fault("not-adjacent", text, "emergo/deplacement")
    if target in position.stacks:
        return _occupied(target, "emergo/deplacement")
    if fault := _must_capture(position):
        return fault
    if (held := position.hands[position.side]) and (allowed := entries(position, options)):
        text = f"{NAMES[position.side]} a encore {count(held, 'pion')} en main : il doit poser avant de déplacer."
        return _offering("must-enter", text, "emergo/priorite-des-coups", position, allowed)
    return None


def _capture_fault(cells: Move, position: Position) -> Fault | None:
    stacks = dict(position.stacks)
    for index, (origin, landing) in enumerate(pairwise(cells)):
        over = position.board.jumps[origin].get(landing)
        if over is None:
            text = f"De {origin} à {landing}, ce n'est pas un saut : il faut deux cases en ligne droite."
            return Fault("not-a-jump", text, "emergo/capture")
        if index and landing == cells[index - 1]:
            text = f"Arrivée en {origin}, la pièce ne peut pas faire demi-tour vers {landing}."
            return _offering("u-turn", text, "emergo/demi-tour", position, captures(position))
        if landing in stacks:
            return _occupied(landing, "emergo/capture")
        if over not in stacks or stacks[over][0] == position.side:
            text = f"Entre {origin} et {landing}, il n'y a aucune pièce adverse en {over} à ce moment."
            return Fault("nothing-to-capture", text, "emergo/capture")
        jump(stacks, origin, over, landing)

    best = captures(position)
    if cells in best:
        return None
    if cells not in routes(position):
        text = f"En {cells[-1]}, la pièce peut encore sauter : elle doit aller au bout de sa rafle."
        onward = [route for route in best if route[: len(cells)] == cells]
        return _offering("capture-unfinished", text, "emergo/rafle", position, onward or best)
    text = f"Ce coup prend {count(len(cells) - 1, 'pion')}, alors qu'un autre en prend {len(best[0]) - 1}."
    return _offering("not-majority", text, "emergo/regle-de-la-majorite", position, best)
