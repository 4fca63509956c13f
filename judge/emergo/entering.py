"""Entering a man: the centre, the ban on feeding, and the shadowpiece."""

from french.wording import count
from judge.emergo.priority import COMPULSORY, SHADOWPIECE
from judge.emergo.referee.board import HEX
from judge.emergo.referee.options import CENTRE_OPENING, Options
from judge.emergo.referee.position import MEN
from judge.emergo.terms import ON_BOARD, OnBoard, WithCapture, WithHand, WithOpponent, WithTarget, authors
from judge.engine import Case, Cite, Facts, Impossible, Number, Verdict, YesNo, check, statement

ENTERING = Cite("emergo/placement")
OPENING = Cite(CENTRE_OPENING.entry)
FEEDING = Cite("emergo/pose-interdite")
UNDER_ATTACK = Cite("emergo/joueur-attaque")


class Opening(OnBoard):
    first = YesNo("premier-coup", "Tout premier coup de la partie", "Est-ce le tout premier pion de la partie ?")


@check(
    "emergo/poser-au-centre",
    "Le joueur peut-il poser son pion au centre du plateau ?",
    entry=OPENING.entry,
    facts=Opening,
    example={"premier-coup": True},
)
def may_enter_on_centre(entry: Opening, case: Case) -> Verdict:
    if not entry.first:
        case.step("Le centre ne peut être interdit qu'au tout premier coup, quand le plateau est vide.", OPENING)
        return Verdict(True, "Le joueur peut poser au centre, aux mêmes conditions que sur toute autre case.")
    board, reading = entry.board, case.reading(CENTRE_OPENING)
    allowed = Options(centre_opening=reading).may_open_on_centre(board)
    where = "n'importe où" if allowed else "partout sauf au centre"
    if reading == "board":
        case.step(f"{ON_BOARD[board.name]}, le premier pion se pose {where}.", authors(OPENING, board is not HEX))
    else:
        case.step(f"Dans cette variante, le premier pion se pose {where}.", OPENING)
    may = "peut" if allowed else "ne peut pas"
    return Verdict(allowed, f"Jaune {may} poser le premier pion de la partie au centre, en {board.centre}.")


class Feeding(WithCapture):
    attacked = YesNo(
        "attaque",
        "Le joueur est déjà attaqué",
        "Avant la pose, l'adversaire menace-t-il déjà de sauter une de ses pièces ?",
    )


def _entry(player: Feeding, case: Case, *, exposed: bool) -> bool:
    if exposed and not player.attacked:
        case.step("Un joueur qui n'est pas attaqué ne pose pas là où il serait capturable aussitôt.", FEEDING)
        return False
    if player.can_capture:
        case.step("Il peut capturer : c'est obligatoire, et il ne pose rien à ce tour.", COMPULSORY)
        return False
    if exposed:
        case.step("Une de ses pièces est déjà attaquée : toute case vide lui est permise.", UNDER_ATTACK)
    else:
        case.step("Une case vide où le pion ne peut pas être sauté est permise, même au contact.", ENTERING, FEEDING)
    return True


@check(
    "emergo/poser-en-prise",
    "Le joueur peut-il poser un pion, ou sa shadowpiece, là où l'adversaire peut le capturer aussitôt ?",
    entry=FEEDING.entry,
    facts=Feeding,
    example={"capture-possible": False, "attaque": True},
)
def may_feed(player: Feeding, case: Case) -> Verdict:
    if _entry(player, case, exposed=True):
        return Verdict(True, "Le joueur peut poser sur une case où il sera capturable aussitôt.")
    return Verdict(False, "Le joueur ne peut pas poser sur une case où il serait capturable aussitôt.")


class Entry(WithTarget, Feeding):
    exposed = YesNo("en-prise", "Le pion y serait en prise", "L'adversaire pourrait-il y sauter ce pion aussitôt ?")


@check(
    "emergo/poser-un-pion",
    "Le joueur peut-il poser son pion sur cette case ?",
    entry=ENTERING.entry,
    facts=Entry,
    example={"capture-possible": False, "en-prise": False},
)
def may_enter(entry: Entry, case: Case) -> Verdict:
    if entry.occupied:
        case.step("On ne pose que sur une case vide, jamais sur une pièce, même à soi.", authors(ENTERING))
    # A capture settles the question wherever the man would go.
    elif _entry(entry, case, exposed=not entry.can_capture and entry.exposed):
        return Verdict(True, "Le joueur peut poser son pion sur cette case.")
    return Verdict(False, "Le joueur ne peut pas poser son pion sur cette case.")


@check(
    "emergo/poser-un-par-un",
    "Le joueur peut-il poser ses pions restants un par un ?",
    entry=SHADOWPIECE.entry,
    facts=WithOpponent,
    example={"adversaire-a-tout-pose": True},
)
def enters_one_by_one(player: WithOpponent, case: Case) -> Verdict:
    if player.opponent_done:
        case.step("Son adversaire a posé ses 12 pions : il ne peut plus répartir les siens ni en garder.", SHADOWPIECE)
        return Verdict(False, "Le joueur doit poser tous ses pions restants en une seule pile, la shadowpiece.")
    case.step("Il n'y a pas de shadowpiece tant que l'adversaire a un pion en main.", ENTERING, SHADOWPIECE)
    return Verdict(True, "Le joueur pose ses pions un par un, et ne peut pas en poser plusieurs à la fois.")


class Reserve(WithOpponent, WithHand):
    entered = Number(
        "pions-poses",
        "Pions déjà posés",
        "Combien de pions a-t-il déjà posés, prisonniers compris ?",
        most=MEN,
        seldom=True,
        unit=("pion déjà posé", "pions déjà posés"),
    )


def _men_left(player: Reserve, case: Case) -> int:
    """Players count either what they have entered or what they still hold."""
    if not Reserve.entered.is_given(player):
        return player.in_hand
    left = MEN - player.entered
    if Reserve.in_hand.is_given(player) and player.in_hand != left:
        raise Impossible(f"Les pions posés et les pions en main d'un joueur doivent faire {MEN} en tout.")
    case.step(
        f"Il a posé {count(player.entered, 'pion')} : il lui en reste {MEN} − {player.entered} = {left}.", ENTERING
    )
    return left


@check(
    "emergo/hauteur-de-la-shadowpiece",
    "Combien de pions la shadowpiece compte-t-elle ?",
    entry=SHADOWPIECE.entry,
    facts=Reserve,
    example={"adversaire-a-tout-pose": True, "pions-poses": 8},
)
def shadowpiece_height(player: Reserve, case: Case) -> Verdict:
    if not Reserve.opponent_done.assuming(player, True):
        case.step("Tant que l'adversaire a un pion en main, les pions entrent un par un.", SHADOWPIECE)
        return Verdict(0, "Le joueur n'a pas de shadowpiece à poser pour l'instant.")
    left = _men_left(player, case)
    case.step(
        "Une fois que l'adversaire a tout posé, la shadowpiece réunit tous les pions restés en main.", SHADOWPIECE
    )
    if not left:
        return Verdict(0, "Le joueur a tout posé lui aussi : il n'a pas de shadowpiece.")
    return Verdict(left, f"La shadowpiece du joueur compte {count(left, 'pion')}.")


class Entered(Facts):
    entered = Number(
        Reserve.entered.name,
        Reserve.entered.label,
        Reserve.entered.question,
        most=MEN,
        unit=("pion posé", "pions posés"),
    )


@check(
    "emergo/pions-en-main",
    "Combien de pions reste-t-il en main au joueur ?",
    entry=ENTERING.entry,
    facts=Entered,
    example={"pions-poses": 5},
)
def men_in_hand(player: Entered, case: Case) -> Verdict:
    left = MEN - player.entered
    case.step(f"Un pion posé ne revient jamais en main, même capturé : {MEN} − {player.entered} = {left}.", ENTERING)
    return Verdict(left, f"Il reste au joueur {count(left, 'pion')} en main.")


@check(
    "emergo/cases-du-premier-pion",
    "Entre combien de cases Jaune choisit-il pour le premier pion ?",
    entry=OPENING.entry,
    facts=OnBoard,
    example={"plateau": "carre"},
)
def opening_cell_count(table: OnBoard, case: Case) -> Verdict:
    board = table.board
    allowed = Options(centre_opening=case.reading(CENTRE_OPENING)).may_open_on_centre(board)
    cells = len(board.cells) - (not allowed)
    case.step(
        f"Le plateau a {len(board.cells)} cases, et le centre est {'permis' if allowed else 'interdit'}.", OPENING
    )
    return Verdict(cells, f"Jaune a le choix entre {cells} cases pour le premier pion.")


STATEMENTS = [
    statement(
        "emergo/parer-une-attaque",
        "Un joueur attaqué est-il obligé de parer l'attaque ?",
        False,
        "Un joueur attaqué n'est pas obligé de parer l'attaque.",
        "S'il a un pion à poser et rien à capturer, il pose où il veut : il peut parer, ou offrir un pion de plus.",
        authors(UNDER_ATTACK),
    ),
    statement(
        "emergo/deplacement-en-prise",
        "L'interdiction de se mettre en prise vaut-elle aussi pour un déplacement ?",
        False,
        "Un déplacement peut mettre une pièce en prise.",
        "L'interdiction ne concerne que la pose d'un pion ou de la shadowpiece.",
        authors(FEEDING),
    ),
    statement(
        "emergo/ouvrir-hors-du-centre",
        "Jaune peut-il ouvrir ailleurs qu'au centre ?",
        True,
        "Jaune n'est pas obligé d'ouvrir au centre : les autres cases lui sont toutes permises, bords et coins "
        "compris.",
        "Aucune case n'est imposée. Par défaut, le centre est permis lui aussi sur l'hexagone, mais interdit sur "
        "le plateau carré.",
        OPENING,
    ),
    statement(
        "emergo/poser-au-contact",
        "Peut-on poser un pion à côté d'un pion adverse ?",
        True,
        "On peut poser à côté d'un pion adverse, pourvu que le pion posé n'y soit pas capturable aussitôt, ou que "
        "l'on soit déjà attaqué.",
        "Ce n'est pas le contact qui est interdit à un joueur non attaqué, mais la mise en prise.",
        FEEDING,
    ),
    statement(
        "emergo/pions-par-pose",
        "Combien de pions pose-t-on par tour ?",
        1,
        "On pose 1 pion par tour.",
        "Seule la shadowpiece fait exception, une fois que l'adversaire a tout posé.",
        ENTERING,
    ),
    statement(
        "emergo/shadowpiece-pour-les-deux",
        "La shadowpiece peut-elle revenir à Jaune comme à Rouge ?",
        True,
        "La shadowpiece peut revenir à Jaune comme à Rouge.",
        "Elle échoit à celui qui a encore des pions en main quand l'autre a tout posé.",
        SHADOWPIECE,
    ),
    statement(
        "emergo/shadowpiece-ordinaire",
        "Une fois posée, la shadowpiece est-elle une pile comme les autres ?",
        True,
        "Une fois posée, la shadowpiece est une pile comme les autres.",
        "Elle se déplace, capture et se fait capturer sans pouvoir particulier.",
        SHADOWPIECE,
    ),
    statement(
        "emergo/poser-en-prise-pour-les-deux",
        "L'interdiction de poser en prise vaut-elle pour les deux joueurs ?",
        True,
        "L'interdiction vaut pour Jaune comme pour Rouge.",
        "Seul un joueur déjà attaqué peut poser en prise, quelle que soit sa couleur.",
        FEEDING,
    ),
]
