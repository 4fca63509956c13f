"""A game in progress: its position, its history, and how it stands."""

from collections import Counter
from typing import NamedTuple

from judge.emergo.referee.faults import Fault, first_fault, read_move
from judge.emergo.referee.moves import Move, beaten_side, legal_moves, notation, play, steps
from judge.emergo.referee.options import BLOCKED, NO_ENTRY, REPETITION, Options
from judge.emergo.referee.position import NAMES, OPPONENT, Position


class Standing(NamedTuple):
    result: str  # "ongoing", "J", "R" or "draw".
    text: str
    cites: tuple[str, ...]
    legal: tuple[Move, ...] = ()
    rests_on: tuple[str, ...] = ()  # The options that it would differ under.


class Game:
    def __init__(self, position: Position, options: Options) -> None:
        self.position, self.options = position, options
        self.played: list[str] = []
        # Captures do not clear this: a forced cycle of them can restore a position.
        self._seen = Counter([str(position)])
        self.standing = self._standing()

    def try_move(self, typed: str) -> Fault | None:
        """Play the move, or say why it is illegal and leave the game as it is."""
        attempt = read_move(typed, self.position)
        if isinstance(attempt, Fault):
            return attempt
        if self.standing.result != "ongoing":
            return Fault("game-over", f"La partie est déjà finie. {self.standing.text}", self.standing.cites[0])
        if fault := first_fault(attempt, self.position, self.options):
            return fault
        self.played.append(notation(self.position.board, attempt.cells))
        self.position = play(self.position, attempt.cells)
        self._seen[str(self.position)] += 1
        self.standing = self._standing()
        return None

    def _standing(self) -> Standing:
        position, options, player = self.position, self.options, NAMES[self.position.side]
        if loser := beaten_side(position):
            text = f"{NAMES[OPPONENT[loser]]} gagne : {NAMES[loser]} n'a plus ni pièce ni pion en main."
            return Standing(OPPONENT[loser], text, ("emergo/victoire",))
        if options.repetition == "true" and self._seen[str(position)] >= 3:
            text = "Partie nulle : la même position revient pour la troisième fois, avec le même joueur au trait."
            return Standing("draw", text, (REPETITION.entry,), rests_on=(REPETITION.id,))
        legal = tuple(legal_moves(position, options))
        cannot_enter = position.hands[position.side] and not legal_moves(position, options._replace(no_entry="stuck"))
        doubts = (NO_ENTRY,) if cannot_enter and steps(position) else ()
        if legal:
            cites = ("emergo/priorite-des-coups", *(doubt.entry for doubt in doubts))
            return Standing("ongoing", self._duty(legal[0]), cites, legal, tuple(doubt.id for doubt in doubts))
        winner = OPPONENT[position.side] if options.blocked == "loss" else "draw"
        text = f"{'Partie nulle' if winner == 'draw' else f'{NAMES[winner]} gagne'} : {player} n'a aucun coup permis."
        points = (*doubts, BLOCKED)
        return Standing(winner, text, tuple(each.entry for each in points), rests_on=tuple(each.id for each in points))

    def _duty(self, move: Move) -> str:
        position = self.position
        if len(move) > 1:
            duty = "capturer" if "x" in notation(position.board, move) else "déplacer une pièce"
        elif position.hands[position.side] > 1 and not position.hands[OPPONENT[position.side]]:
            duty = f"poser sa shadowpiece de {position.hands[position.side]} pions"
        else:
            duty = "poser un pion"
        return f"{NAMES[position.side]} doit {duty}."
