"""The men, the boards and the stacks."""

from judge.emergo.referee.board import HEX
from judge.emergo.referee.position import MEN
from judge.emergo.terms import ON_BOARD, OnBoard, authors
from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement

MATERIAL = Cite("emergo/materiel")
FIRST_PLAYER = Cite("emergo/premier-joueur")
STACKS = Cite("emergo/piles")
RIM = Cite("emergo/coins-et-bords")
BOARD_ENTRIES = {"hex": Cite("emergo/plateau"), "square": Cite("emergo/plateau-carre")}

COLOURS = {"jaune": "Jaune", "rouge": "Rouge"}
AUTHORS_COLOURS = {"jaune": "j blanc", "rouge": "r noir"}


class Player(Facts):
    colour = Choice("joueur", "Joueur", "Le joueur est-il Jaune ou Rouge ?", choices=COLOURS, spellings=AUTHORS_COLOURS)


@check(
    "emergo/premier-joueur",
    "Ce joueur commence-t-il la partie ?",
    entry=FIRST_PLAYER.entry,
    facts=Player,
    example={"joueur": "rouge"},
)
def plays_first(player: Player, case: Case) -> Verdict:
    case.step("Jaune pose le premier pion, puis les joueurs alternent.", FIRST_PLAYER)
    if player.colour == "jaune":
        return Verdict(True, "Jaune commence la partie.", {"first": "J"})
    return Verdict(False, "Rouge joue en second : c'est Jaune qui commence la partie.", {"first": "J"})


@check(
    "emergo/nombre-de-cases",
    "Combien de cases le plateau compte-t-il ?",
    entry="emergo/plateau",
    facts=OnBoard,
    example={"plateau": "hexagone"},
)
def cell_count(table: OnBoard, case: Case) -> Verdict:
    board = table.board
    shape = "chaque côté a 4 cases" if board is HEX else "on joue sur les cases sombres d'un damier de 9 × 9"
    case.step(f"{ON_BOARD[board.name]}, {shape}.", authors(BOARD_ENTRIES[board.name]))
    name = "hexagonal" if board is HEX else "carré"
    return Verdict(len(board.cells), f"Le plateau {name} compte {len(board.cells)} cases.")


@check(
    "emergo/nombre-de-directions",
    "Dans combien de directions une pièce peut-elle jouer ?",
    entry="emergo/plateau",
    facts=OnBoard,
    example={"plateau": "carre"},
)
def direction_count(table: OnBoard, case: Case) -> Verdict:
    board = table.board
    directions = len(board.neighbours[board.centre])
    lines = "passent par les côtés des cases" if board is HEX else "sont les diagonales du damier"
    cite = authors(BOARD_ENTRIES[board.name], board is not HEX)
    case.step(f"Les lignes droites {lines}, et se parcourent dans les deux sens.", cite)
    return Verdict(directions, f"{ON_BOARD[board.name]}, une pièce se déplace et saute dans {directions} directions.")


class Spot(OnBoard):
    spot = Choice(
        "emplacement",
        "Emplacement de la pièce",
        "La pièce est-elle dans un coin, ailleurs sur le bord, ou à l'intérieur du plateau ?",
        choices={"coin": "dans un coin", "bord": "sur le bord", "interieur": "à l'intérieur"},
        spellings={"coin": "angle", "interieur": "centre milieu"},
    )


@check(
    "emergo/capture-au-bord",
    "Une pièce peut-elle être capturée dans un coin ou sur le bord ?",
    entry=RIM.entry,
    facts=Spot,
    example={"emplacement": "bord"},
)
def can_be_jumped_there(piece: Spot, case: Case) -> Verdict:
    case.step("Un saut demande 3 cases alignées, la pièce sautée au milieu ; on n'atterrit pas hors du plateau.", RIM)
    if piece.spot == "coin":
        return Verdict(False, "Une pièce ne peut pas être capturée tant qu'elle reste dans un coin.")
    if piece.spot == "interieur":
        return Verdict(True, "À l'intérieur du plateau, une pièce peut être sautée dans toutes les directions.")
    if piece.board is HEX:
        return Verdict(
            True, "Sur le bord de l'hexagone, hors des coins, une pièce peut être sautée le long de ce bord."
        )
    case.step("Sur le plateau carré, aucune ligne ne longe le bord.", authors(RIM))
    return Verdict(False, "Une pièce ne peut pas être capturée tant qu'elle reste sur le bord du plateau carré.")


class Stack(Player):
    top = Choice(
        "sommet",
        "Pion du dessus",
        "De quelle couleur est le pion du dessus ?",
        choices={colour: colour for colour in COLOURS},
        spellings=AUTHORS_COLOURS,
    )


@check(
    "emergo/proprietaire-de-la-pile",
    "La pile appartient-elle à ce joueur ?",
    entry=STACKS.entry,
    facts=Stack,
    example={"joueur": "jaune", "sommet": "jaune"},
)
def owns_stack(stack: Stack, case: Case) -> Verdict:
    case.step(f"Le pion du dessus est {stack.top} : lui seul compte, quels que soient les pions dessous.", STACKS)
    owner = COLOURS[stack.top]
    text = f"La pile appartient à {owner}, qui seul peut la jouer."
    return Verdict(stack.top == stack.colour, text, {"owner": owner[0]})


@check(
    "emergo/cases-imprenables",
    "Sur combien de cases une pièce est-elle imprenable ?",
    entry=RIM.entry,
    facts=OnBoard,
    example={"plateau": "hexagone"},
)
def safe_cell_count(table: OnBoard, case: Case) -> Verdict:
    case.step("Une pièce est imprenable là où aucune ligne ne passe de part et d'autre de sa case.", authors(RIM))
    if table.board is HEX:
        return Verdict(6, "L'hexagone a 6 cases imprenables : ses coins.")
    return Verdict(16, "Le plateau carré a 16 cases imprenables : tout son pourtour.")


class Top(Facts):
    own = YesNo("sommet-au-joueur", "Le pion du dessus est au joueur", "Le pion du dessus est-il à sa couleur ?")


@check(
    "emergo/controler-une-pile",
    "La pile est-elle au joueur, quelle que soit sa couleur ?",
    entry=STACKS.entry,
    facts=Top,
    example={"sommet-au-joueur": False},
)
def controls_stack(stack: Top, case: Case) -> Verdict:
    case.step("Seul le pion du dessus compte, quels que soient les pions dessous.", STACKS)
    if stack.own:
        return Verdict(True, "La pile est au joueur, qui seul peut la jouer.")
    return Verdict(False, "La pile est à son adversaire : le joueur ne peut pas la jouer.")


STATEMENTS = [
    statement(
        "emergo/pions-au-depart",
        "Combien de pions chaque joueur a-t-il au début de la partie ?",
        MEN,
        f"Chaque joueur commence avec {MEN} pions.",
        "Tous sont en main, hors du plateau, qui est vide au départ.",
        MATERIAL,
    ),
    statement(
        "emergo/retour-en-main",
        "Un pion capturé ou libéré retourne-t-il en main ?",
        False,
        "Un pion posé ne retourne jamais en main et ne quitte jamais le plateau.",
        "Capturé, il reste prisonnier dans une pile ; libéré, il rejoue depuis la case où il se trouve.",
        MATERIAL,
    ),
    statement(
        "emergo/separer-une-pile",
        "Peut-on séparer une pile ou changer l'ordre de ses pions ?",
        False,
        "Un joueur ne peut ni séparer sa pile ni en changer l'ordre.",
        "Une pile se déplace et saute d'un seul bloc, prisonniers compris.",
        authors(STACKS),
    ),
    statement(
        "emergo/avantage-de-la-hauteur",
        "Une pile plus haute va-t-elle plus loin, ou est-elle à l'abri d'une plus petite ?",
        False,
        "La hauteur d'une pile ne lui donne aucun pouvoir.",
        "Elle se déplace et saute comme un pion seul, et un pion seul peut la sauter.",
        authors(STACKS),
    ),
    statement(
        "emergo/pions-en-tout",
        "Combien de pions le jeu compte-t-il en tout ?",
        2 * MEN,
        "Le jeu compte 24 pions.",
        "Il y en a 12 jaunes et 12 rouges.",
        MATERIAL,
    ),
    statement(
        "emergo/meme-nombre-de-pions",
        "Les deux joueurs commencent-ils avec autant de pions ?",
        True,
        "Les deux joueurs commencent avec autant de pions.",
        "Chacun en a 12 en main.",
        MATERIAL,
    ),
    statement(
        "emergo/nombre-de-joueurs",
        "À combien de joueurs Emergo se joue-t-il ?",
        2,
        "Emergo se joue à 2.",
        "Jaune affronte Rouge.",
        MATERIAL,
    ),
    statement(
        "emergo/plateau-vide",
        "Le plateau est-il vide au début de la partie ?",
        True,
        "Le plateau est vide au début de la partie.",
        "Chaque joueur garde ses 12 pions en main, et les pose au fil des tours.",
        MATERIAL,
    ),
    statement(
        "emergo/sortie-du-plateau",
        "Un pion capturé sort-il du plateau ?",
        False,
        "Un pion capturé reste sur le plateau.",
        "Il devient prisonnier, sous la pièce qui l'a pris.",
        MATERIAL,
    ),
    statement(
        "emergo/cases-par-cote",
        "Combien de cases un côté de l'hexagone compte-t-il ?",
        4,
        "L'hexagone a 4 cases par côté.",
        "Cela fait 37 cases en tout.",
        authors(BOARD_ENTRIES["hex"]),
    ),
    statement(
        "emergo/sommet-decide",
        "Est-ce le pion du dessus qui décide à qui est une pile ?",
        True,
        "Une pile appartient au joueur dont le pion est au sommet.",
        "Ni le nombre ni la couleur des pions placés dessous ne comptent.",
        STACKS,
    ),
    statement(
        "emergo/pile-change-de-camp",
        "Une pile peut-elle changer de camp ?",
        True,
        "Une pile peut changer de camp.",
        "Quand le dernier pion qui recouvrait les prisonniers est capturé, elle revient à leur joueur.",
        STACKS,
    ),
]
