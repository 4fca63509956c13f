"""The facts and citations that several topics share."""

from judge.emergo.referee.board import BOARDS, Board
from judge.emergo.referee.position import MEN
from judge.engine import Basis, Choice, Cite, Facts, Number, YesNo

ON_BOARD = {"hex": "Sur l'hexagone", "square": "Sur le plateau carré"}


def authors(cite: Cite, when: bool = True) -> Cite:
    """The club's document is silent on this point: the rule is that of the game's authors."""
    return cite._replace(basis=Basis.AUTHORS) if when else cite


class OnBoard(Facts):
    shape = Choice(
        "plateau",
        "Plateau",
        "Sur quel plateau joue-t-on ?",
        choices={"hexagone": "hexagone", "carre": "carré"},
        spellings={"hexagone": "hex hexagonal", "carre": "square damier"},
        assume="hexagone",
    )

    @property
    def board(self) -> Board:
        return BOARDS["hex" if self.shape == "hexagone" else "square"]


class WithCapture(Facts):
    can_capture = YesNo("capture-possible", "Une capture est possible", "Le joueur peut-il capturer ?")


class WithHand(Facts):
    in_hand = Number(
        "pions-en-main",
        "Pions en main",
        "Combien de pions lui reste-t-il à poser ?",
        most=MEN,
        unit=("pion en main", "pions en main"),
    )


class WithOpponent(Facts):
    opponent_done = YesNo(
        "adversaire-a-tout-pose", "L'adversaire a tout posé", "Son adversaire a-t-il posé tous ses pions ?"
    )


class WithTarget(Facts):
    occupied = YesNo("case-occupee", "La case visée est occupée", "La case visée est-elle occupée ?", assume=False)


class WithLanding(Facts):
    landing = Choice(
        "case-derriere",
        "Case derrière la pièce à sauter",
        "Juste derrière la pièce à sauter, en ligne droite, la case est-elle libre, occupée ou hors du plateau ?",
        choices={"libre": "libre", "occupee": "occupée", "hors-plateau": "hors du plateau"},
        spellings={"libre": "vide", "occupee": "prise"},
    )
