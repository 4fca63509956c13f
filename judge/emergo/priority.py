"""Capture, else enter, else step."""

from judge.emergo.referee.options import BLOCKED, NO_ENTRY
from judge.engine import Case, Cite, Facts, Impossible, Number, Verdict, YesNo, check

PRIORITY = Cite("emergo/priorite-des-coups")
COMPULSORY = Cite("emergo/capture-obligatoire")
MAJORITY = Cite("emergo/regle-de-la-majorite")
SHADOWPIECE = Cite("emergo/shadowpiece")
NO_ENTRY_LEFT = Cite("emergo/aucune-pose-possible")
NO_MOVE = Cite(BLOCKED.entry)
VICTORY = Cite("emergo/victoire")

CAPTURE = Verdict(None, "Le joueur doit capturer, par le coup qui prend le plus de pions.", {"action": "capture"})
ENTER = Verdict(None, "Le joueur doit poser un pion.", {"action": "enter"})
ENTER_ALL = Verdict(
    None, "Le joueur doit poser tous ses pions restants en une seule pile, la shadowpiece.", {"action": "shadowpiece"}
)
STEP = Verdict(None, "Le joueur doit déplacer une de ses pièces d'une case.", {"action": "step"})
DRAW = Verdict(None, "Le joueur n'a aucun coup permis : la partie est nulle.", {"action": None, "result": "draw"})
LOST = Verdict(None, "Le joueur n'a plus rien à jouer : il a perdu.", {"action": None, "result": "loss"})


class Turn(Facts):
    can_capture = YesNo("capture-possible", "Une capture est possible", "Le joueur peut-il capturer ?")
    in_hand = Number(
        "pions-en-main",
        "Pions en main",
        "Combien de pions lui reste-t-il à poser ?",
        most=12,
        unit=("pion en main", "pions en main"),
    )
    opponent_done = YesNo(
        "adversaire-a-tout-pose", "L'adversaire a tout posé", "Son adversaire a-t-il posé tous ses pions ?"
    )
    can_enter = YesNo(
        "pose-possible", "Une pose est permise", "Reste-t-il une case où il a le droit de poser ?", assume=True
    )
    can_step = YesNo(
        "deplacement-possible",
        "Un déplacement est possible",
        "Une de ses pièces a-t-elle une case voisine libre ?",
        assume=True,
    )
    has_piece = YesNo(
        "piece-en-jeu", "Il a une pièce sur le plateau", "Possède-t-il une pièce sur le plateau ?", assume=True
    )


@check(
    "emergo/coup-obligatoire",
    "Quel coup est obligatoire ?",
    entry="emergo/priorite-des-coups",
    facts=Turn,
    example={"capture-possible": False, "pions-en-main": 4, "adversaire-a-tout-pose": False},
)
def compulsory_action(turn: Turn, case: Case) -> Verdict:
    if turn.can_capture:
        if not turn.has_piece:
            raise Impossible("Un joueur qui n'a aucune pièce sur le plateau ne peut pas capturer.")
        case.step("Une capture possible est obligatoire, même avec des pions en main.", COMPULSORY)
        case.step("Entre plusieurs captures, il faut en jouer une qui prend le plus de pions.", MAJORITY)
        return CAPTURE
    if turn.in_hand:
        case.step("Sans capture possible, un joueur qui a des pions en main doit poser.", PRIORITY)
        return _entering(turn, case)
    if not turn.has_piece:
        case.step("Il n'a ni pion en main ni pièce sur le plateau : tous ses pions sont capturés.", VICTORY)
        return LOST
    case.step("Sans capture possible ni pion en main, il ne reste que le déplacement ; on ne passe pas.", PRIORITY)
    return STEP if turn.can_step else _blocked(case)


def _entering(turn: Turn, case: Case) -> Verdict:
    if not turn.can_enter:
        case.step("Mais aucune case ne lui est permise.", NO_ENTRY_LEFT)
        if turn.has_piece and turn.can_step and case.reading(NO_ENTRY) == "step":
            case.step("La pose n'est qu'une priorité, et un coup doit être joué.", NO_ENTRY_LEFT)
            return STEP
        return _blocked(case)
    if turn.in_hand > 1 and turn.opponent_done:
        case.step("Son adversaire a tout posé : les pions qui restent entrent ensemble, sur une case.", SHADOWPIECE)
        return ENTER_ALL
    return ENTER


def _blocked(case: Case) -> Verdict:
    if case.reading(BLOCKED) == "loss":
        case.step("Dans cette variante, un joueur sans coup permis perd la partie.", NO_MOVE)
        return LOST
    case.step("Un joueur sans coup permis n'a pas perdu : la partie est nulle.", NO_MOVE)
    return DRAW
