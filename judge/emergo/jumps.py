"""One jump: when it exists, and what it does to the two pieces."""

from french.wording import count
from judge.emergo.entering import UNDER_ATTACK
from judge.emergo.referee.position import MEN
from judge.emergo.terms import WithLanding, authors
from judge.engine import Case, Cite, Facts, Impossible, Number, Verdict, YesNo, check, statement

JUMP = Cite("emergo/capture")
TOP_MAN = authors(Cite("emergo/capturer-une-pile"))


class Jump(WithLanding):
    enemy = YesNo(
        "sommet-adverse", "Le pion du dessus est adverse", "La pièce à sauter a-t-elle un pion adverse au sommet ?"
    )


def has_landing(jump: WithLanding, case: Case) -> bool:
    if jump.landing == "libre":
        case.step("La case située juste derrière est libre : le saut peut y aboutir.", JUMP)
    elif jump.landing == "occupee":
        case.step("La case située juste derrière est occupée, et on ne saute pas 2 pièces d'un bond.", JUMP)
    else:
        case.step("Il n'y a pas de case juste derrière, et on n'atterrit pas hors du plateau.", JUMP)
    return jump.landing == "libre"


def can_jump(jump: WithLanding, case: Case, *, enemy: bool) -> bool:
    if not enemy:
        case.step("On ne saute qu'une pièce dont le pion du dessus est adverse.", JUMP)
    return enemy and has_landing(jump, case)


class FirstJump(Jump):
    adjacent = YesNo("voisine", "Les deux pièces sont voisines", "Sont-elles sur des cases voisines ?", assume=True)
    straight = YesNo("ligne-droite", "Le saut est en ligne droite", "Le saut est-il en ligne droite ?", assume=True)


@check(
    "emergo/saut-possible",
    "Le joueur peut-il sauter cette pièce ?",
    entry=JUMP.entry,
    facts=FirstJump,
    example={"case-derriere": "occupee", "sommet-adverse": True},
)
def may_jump(jump: FirstJump, case: Case) -> Verdict:
    if not jump.adjacent:
        case.step("On ne saute qu'une pièce voisine : il n'y a pas de capture à distance.", JUMP)
    elif not jump.straight:
        case.step("Le départ, la pièce sautée et l'arrivée doivent être alignés.", authors(JUMP))
    elif can_jump(jump, case, enemy=Jump.enemy.assuming(jump, True)):
        case.step("La direction du saut et la hauteur des deux pièces n'ont pas d'importance.", JUMP)
        return Verdict(True, "Le joueur peut sauter cette pièce, sauf si une autre capture prend plus de pions.")
    return Verdict(False, "Le joueur ne peut pas sauter cette pièce.")


class Threat(WithLanding):
    touched = YesNo("voisine", "Une pièce adverse est voisine", "Une pièce adverse touche-t-elle cette pièce ?")


@check(
    "emergo/piece-attaquee",
    "La pièce du joueur est-elle attaquée ?",
    entry=UNDER_ATTACK.entry,
    facts=Threat,
    example={"case-derriere": "occupee", "voisine": True},
)
def is_attacked(threat: Threat, case: Case) -> Verdict:
    definition = "Une pièce est attaquée si l'adversaire peut déjà la sauter ; son intention ne compte pas."
    case.step(definition, authors(UNDER_ATTACK))
    if not threat.touched:
        case.step("Aucune pièce adverse ne la touche.", JUMP)
    elif has_landing(threat, case):
        return Verdict(True, "La pièce est attaquée : si le joueur doit poser, toute case vide lui est permise.")
    return Verdict(False, "La pièce n'est pas attaquée de cette façon.")


class Jumps(Facts):
    jumps = Number("sauts", "Sauts", "Combien de sauts la pièce fait-elle ?", least=1, most=MEN, unit=("saut", "sauts"))


@check(
    "emergo/pions-captures",
    "Combien de pions le joueur capture-t-il en sautant des piles ?",
    entry=TOP_MAN.entry,
    facts=Jumps,
    example={"sauts": 1},
)
def men_taken(move: Jumps, case: Case) -> Verdict:
    case.step("Chaque saut ne prend que le pion du dessus ; le reste de la pile demeure sur sa case.", TOP_MAN)
    return Verdict(move.jumps, f"En {count(move.jumps, 'saut')}, le joueur capture {count(move.jumps, 'pion')}.")


class Growth(Facts):
    height = Number(
        "hauteur",
        "Hauteur avant le coup",
        "Combien de pions la pièce qui capture compte-t-elle avant le coup ?",
        least=1,
        most=2 * MEN - 1,
        unit=("pion avant le coup", "pions avant le coup"),
    )
    taken = Number(
        "pions-captures",
        "Pions capturés",
        "Combien de pions capture-t-elle, à raison d'un par saut ?",
        least=1,
        most=MEN,
        unit=("pion capturé", "pions capturés"),
    )


@check(
    "emergo/hauteur-apres-capture",
    "Combien de pions la pile compte-t-elle après sa capture ?",
    entry=JUMP.entry,
    facts=Growth,
    example={"hauteur": 3, "pions-captures": 2},
)
def height_after(move: Growth, case: Case) -> Verdict:
    total = move.height + move.taken
    if total > 2 * MEN:
        raise Impossible(f"Une pile compte au plus {2 * MEN} pions, soit tous ceux du jeu, et non {total}.")
    case.step(f"Chaque pion pris passe sous la pièce qui capture : {move.height} + {move.taken} = {total}.", JUMP)
    return Verdict(total, f"Après la capture, la pile compte {total} pions et reste au même joueur.")


class Guarded(Facts):
    guards = Number(
        "pions-adverses",
        "Pions adverses au-dessus",
        "Combien de pions adverses recouvrent les prisonniers, avant le saut ?",
        least=1,
        most=MEN,
        unit=("pion adverse", "pions adverses"),
    )


class JumpedStack(Guarded, Jumps):
    pass


@check(
    "emergo/sauts-pour-liberer",
    "Combien de fois faut-il sauter cette pile pour libérer ses prisonniers ?",
    entry=TOP_MAN.entry,
    facts=Guarded,
    example={"pions-adverses": 3},
)
def jumps_to_free(stack: Guarded, case: Case) -> Verdict:
    case.step("Chaque saut ôte 1 pion adverse du sommet, et il faut les ôter tous.", TOP_MAN)
    return Verdict(stack.guards, f"Il faut {count(stack.guards, 'saut')} pour libérer les prisonniers.")


@check(
    "emergo/liberer-des-prisonniers",
    "Le joueur libère-t-il ses prisonniers en sautant cette pile ?",
    entry=TOP_MAN.entry,
    facts=JumpedStack,
    example={"pions-adverses": 1},
)
def frees_prisoners(stack: JumpedStack, case: Case) -> Verdict:
    jumps = Jumps.jumps.assuming(stack, 1)
    left = stack.guards - jumps
    if left < 0:
        raise Impossible("Une pile se saute au plus autant de fois qu'elle compte de pions adverses.")
    case.step(f"Chaque saut ôte 1 pion adverse du sommet : il en reste {stack.guards} − {jumps} = {left}.", TOP_MAN)
    if left:
        return Verdict(False, "Les prisonniers ne sont pas libérés : la pile reste à l'adversaire.")
    return Verdict(True, "Les prisonniers sont libérés : ils restent sur leur case et forment une pièce du joueur.")


class Shrinking(Jumps):
    height = Number(
        "hauteur",
        "Hauteur de la pile sautée",
        "Combien de pions la pile compte-t-elle avant d'être sautée ?",
        least=1,
        most=2 * MEN - 1,
        unit=("pion avant le saut", "pions avant le saut"),
    )


@check(
    "emergo/reste-de-la-pile",
    "Combien de pions reste-t-il dans une pile sautée ?",
    entry=TOP_MAN.entry,
    facts=Shrinking,
    example={"hauteur": 5, "sauts": 1},
)
def height_left(stack: Shrinking, case: Case) -> Verdict:
    left = stack.height - stack.jumps
    if left < 0:
        raise Impossible("Une pile se saute au plus autant de fois qu'elle compte de pions.")
    case.step(f"Chaque saut ne prend que le pion du dessus : {stack.height} − {stack.jumps} = {left}.", TOP_MAN)
    return Verdict(left, f"Il reste {count(left, 'pion')} sur la case sautée.")


STATEMENTS = [
    statement(
        "emergo/place-du-pion-capture",
        "Le pion capturé se place-t-il sous la pièce qui l'a pris ?",
        True,
        "Le pion capturé se place tout en dessous de la pièce qui a sauté.",
        "Il reste en jeu comme prisonnier, sous ceux que cette pièce avait déjà.",
        JUMP,
    ),
    statement(
        "emergo/jouer-en-arriere",
        "Une pièce peut-elle reculer ou capturer en arrière ?",
        True,
        "Une pièce se déplace et capture dans toutes les directions du plateau.",
        "Il n'y a ni avant ni arrière ; seul le demi-tour entre deux sauts d'une même rafle est interdit.",
        authors(Cite("emergo/deplacement")),
    ),
    statement(
        "emergo/prendre-toute-la-pile",
        "Un saut capture-t-il toute la pile sautée ?",
        False,
        "Un saut ne prend que le pion du dessus ; le reste de la pile demeure sur sa case.",
        "Le pion pris passe sous la pièce qui saute, et la pile sautée est à celui dont le pion se retrouve au sommet.",
        TOP_MAN,
    ),
]
