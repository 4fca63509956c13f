"""Capture, else enter, else step."""

from judge.emergo.referee.options import BLOCKED, NO_ENTRY
from judge.emergo.terms import WithCapture, WithHand, WithOpponent, WithTarget
from judge.engine import Case, Cite, Impossible, Number, Verdict, YesNo, check, statement

PRIORITY = Cite("emergo/priorite-des-coups")
COMPULSORY = Cite("emergo/capture-obligatoire")
MAJORITY = Cite("emergo/regle-de-la-majorite")
SHADOWPIECE = Cite("emergo/shadowpiece")
STEPPING = Cite("emergo/deplacement")
NO_ENTRY_LEFT = Cite(NO_ENTRY.entry)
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


class Means(WithHand, WithCapture):
    """What the player to move has at his disposal."""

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


def duty(player: Means, case: Case) -> Verdict:
    """CAPTURE, ENTER or STEP; with no move, DRAW or LOST."""
    if player.can_capture:
        if not player.has_piece:
            raise Impossible("Un joueur qui n'a aucune pièce sur le plateau ne peut pas capturer.")
        case.step("Une capture possible est obligatoire : elle passe avant la pose et le déplacement.", COMPULSORY)
        return CAPTURE
    if player.in_hand:
        case.step("Sans capture possible, un joueur qui a des pions en main doit poser.", PRIORITY)
        return ENTER if player.can_enter else _without_entry(player, case)
    if not player.has_piece:
        if Means.can_step.is_given(player) and player.can_step:
            raise Impossible("Un joueur qui n'a aucune pièce sur le plateau ne peut pas en déplacer une.")
        return beaten(case)
    case.step("Sans capture possible ni pion en main, il ne reste que le déplacement ; on ne passe pas.", PRIORITY)
    return STEP if player.can_step else blocked(case)


def _without_entry(player: Means, case: Case) -> Verdict:
    case.step("Mais aucune case ne lui est permise.", NO_ENTRY_LEFT)
    if player.has_piece and player.can_step and case.reading(NO_ENTRY) == "step":
        case.step("La pose n'est qu'une priorité, et un coup doit être joué.", NO_ENTRY_LEFT)
        return STEP
    return blocked(case)


def beaten(case: Case) -> Verdict:
    case.step("Il n'a ni pion en main ni pièce sur le plateau : tous ses pions sont capturés.", VICTORY)
    return LOST


def blocked(case: Case) -> Verdict:
    if case.reading(BLOCKED) == "loss":
        case.step("Dans cette variante, un joueur sans coup permis perd la partie.", NO_MOVE)
        return LOST
    case.step("Un joueur sans coup permis n'a pas perdu : la partie est nulle.", NO_MOVE)
    return DRAW


class Turn(WithOpponent, Means):
    pass


@check(
    "emergo/coup-obligatoire",
    "Quel coup est obligatoire ?",
    entry=PRIORITY.entry,
    facts=Turn,
    example={"capture-possible": False, "pions-en-main": 4, "adversaire-a-tout-pose": False},
)
def compulsory_action(turn: Turn, case: Case) -> Verdict:
    action = duty(turn, case)
    if action is CAPTURE:
        case.step("Entre plusieurs captures, il faut en jouer une qui prend le plus de pions.", MAJORITY)
    if action is ENTER and turn.in_hand > 1 and turn.opponent_done:
        case.step("Son adversaire a tout posé : les pions qui restent entrent ensemble, sur une case.", SHADOWPIECE)
        return ENTER_ALL
    return action


@check(
    "emergo/capture-obligatoire",
    "Le joueur est-il obligé de capturer ?",
    entry=COMPULSORY.entry,
    facts=WithCapture,
    example={"capture-possible": True},
)
def must_capture(player: WithCapture, case: Case) -> Verdict:
    if not player.can_capture:
        case.step("L'obligation ne vaut que si l'une de ses pièces peut sauter dès ce tour.", COMPULSORY)
        return Verdict(False, "Le joueur n'a rien à capturer à ce tour.")
    case.step("Une capture possible est obligatoire, même désavantageuse, même pendant le placement.", COMPULSORY)
    return Verdict(True, "Le joueur doit capturer : il ne peut ni poser ni déplacer à la place.")


class Stepping(WithTarget, Means):
    distance = Number(
        "distance",
        "Cases parcourues",
        "De combien de cases veut-il déplacer sa pièce ?",
        least=1,
        most=12,
        assume=1,
        unit=("case parcourue", "cases parcourues"),
    )


@check(
    "emergo/deplacer-une-piece",
    "Le joueur peut-il déplacer une de ses pièces ?",
    entry=STEPPING.entry,
    facts=Stepping,
    example={"capture-possible": False, "pions-en-main": 4},
)
def may_step(player: Stepping, case: Case) -> Verdict:
    if player.distance > 1:
        case.step("Une pièce se déplace d'une seule case, quelle que soit sa hauteur.", STEPPING)
        return Verdict(False, f"Le joueur ne peut pas déplacer une pièce de {player.distance} cases.")
    if player.occupied:
        case.step("Un déplacement se fait vers une case vide : on ne monte sur aucune pièce.", STEPPING)
        return Verdict(False, "Le joueur ne peut pas déplacer une pièce vers une case occupée.")
    action = duty(player, case)
    if action is STEP:
        case.step("Toute case voisine vide convient, même en arrière, même si la pièce s'y met en prise.", STEPPING)
        return Verdict(True, "Le joueur peut déplacer une de ses pièces vers une case voisine vide.")
    if action in (DRAW, LOST):
        end = "la partie est nulle" if action is DRAW else "il a perdu"
        return Verdict(False, f"Le joueur ne peut déplacer aucune pièce : {end}.", {"result": action.outcome["result"]})
    return Verdict(False, "Le joueur ne peut pas déplacer de pièce à ce tour.")


STATEMENTS = [
    statement(
        "emergo/passer-son-tour",
        "Un joueur peut-il passer son tour ?",
        False,
        "Un joueur ne peut jamais passer son tour.",
        "Tant qu'un coup est permis, il faut en jouer un, même désavantageux.",
        Cite("emergo/passer-son-tour"),
    ),
    statement(
        "emergo/rejouer-apres-une-capture",
        "Un joueur peut-il poser ou rejouer après avoir capturé ?",
        False,
        "Une fois sa capture achevée, rafle comprise, le joueur ne pose ni ne déplace rien : son tour est fini.",
        "Un tour se compose d'un seul coup, et la capture remplace la pose ou le déplacement.",
        COMPULSORY,
    ),
    statement(
        "emergo/poser-avant-de-deplacer",
        "La pose passe-t-elle avant le déplacement ?",
        True,
        "La pose passe avant le déplacement.",
        "Avec un pion en main, une case permise et rien à capturer, il faut poser.",
        PRIORITY,
    ),
    statement(
        "emergo/choisir-la-sorte-de-coup",
        "Choisit-on librement entre capturer, poser et déplacer ?",
        False,
        "On ne choisit pas la sorte de coup à jouer.",
        "Il faut capturer si c'est possible, sinon poser, sinon déplacer.",
        PRIORITY,
    ),
    statement(
        "emergo/un-coup-par-tour",
        "Peut-on jouer deux coups dans le même tour ?",
        False,
        "Un tour se compose d'un seul coup.",
        "C'est une capture, une pose ou un déplacement, avec une seule pièce.",
        Cite("emergo/premier-joueur"),
    ),
    statement(
        "emergo/portee-du-deplacement",
        "De combien de cases une pièce se déplace-t-elle ?",
        1,
        "Une pièce se déplace de 1 case.",
        "Elle va sur une case voisine vide, quelle que soit sa hauteur.",
        STEPPING,
    ),
]
