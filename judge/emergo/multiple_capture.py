"""Several jumps in one move, and the choice among captures."""

from french.wording import count
from judge.emergo.jumps import Jump, can_jump
from judge.emergo.priority import MAJORITY
from judge.emergo.referee.position import MEN
from judge.emergo.terms import authors
from judge.engine import Case, Cite, Facts, Number, Verdict, YesNo, check, statement

CHAIN = authors(Cite("emergo/rafle"))
U_TURN = authors(Cite("emergo/demi-tour"))
TWICE = authors(Cite("emergo/sauter-deux-fois"))


class WithUTurn(Facts):
    u_turn = YesNo(
        "demi-tour", "Ce saut est un demi-tour", "Ce saut repart-il aussitôt en sens inverse, vers la case quittée ?"
    )


class Chain(WithUTurn):
    onward = YesNo("autre-saut", "Un autre saut se présente", "Après ce saut, un autre saut se présente-t-il ?")
    same_piece = YesNo("meme-piece", "Avec la même pièce", "Est-ce avec la pièce qui vient de sauter ?", assume=True)


@check(
    "emergo/continuer-la-rafle",
    "Le joueur doit-il continuer à capturer après un saut ?",
    entry=CHAIN.entry,
    facts=Chain,
    example={"autre-saut": True},
)
def must_go_on(chain: Chain, case: Case) -> Verdict:
    if not chain.onward:
        case.step("Une rafle s'arrête quand la pièce n'a plus rien à sauter.", CHAIN)
    elif not chain.same_piece:
        case.step("Une rafle ne se poursuit pas avec une autre pièce.", CHAIN)
    elif Chain.u_turn.assuming(chain, False):
        case.step("Le demi-tour est interdit : s'il ne reste que ce saut, le coup s'arrête.", U_TURN)
    else:
        case.step("La même pièce saute tant qu'elle le peut, en changeant de direction au besoin.", CHAIN)
        return Verdict(True, "Le joueur doit poursuivre sa rafle : il ne peut pas s'arrêter en route.")
    return Verdict(False, "Le joueur ne peut pas poursuivre ainsi : faute d'un autre saut, son coup est fini.")


class SecondJump(Jump, WithUTurn):
    same_move = YesNo("meme-coup", "Dans la même rafle", "Les deux sauts font-ils partie du même coup ?", assume=True)


@check(
    "emergo/resauter-une-pile",
    "La pièce peut-elle sauter une deuxième fois la même pile ?",
    entry=TWICE.entry,
    facts=SecondJump,
    example={"demi-tour": False, "case-derriere": "libre", "sommet-adverse": True},
)
def may_jump_again(jump: SecondJump, case: Case) -> Verdict:
    refused = Verdict(False, "Ce deuxième saut par-dessus la même pile n'est pas permis.")
    if not jump.same_move:
        case.step("L'interdiction du demi-tour ne lie que deux sauts consécutifs d'un même coup.", U_TURN)
    elif jump.u_turn:
        case.step("Pendant une rafle, un saut ne peut pas repartir aussitôt en sens inverse du précédent.", U_TURN)
        return refused
    else:
        case.step("Sans demi-tour, une rafle peut repasser sur une pile tant que son sommet est adverse.", TWICE)
    if can_jump(jump, case, enemy=jump.enemy):
        return Verdict(True, "La pièce peut sauter de nouveau cette pile, et lui prend 1 pion de plus.")
    return refused


class Captures(Facts):
    chosen = Number(
        "prise-choisie",
        "Pions pris par la capture choisie",
        "Combien de pions prend la capture qu'il veut jouer, à raison d'un par saut ?",
        least=1,
        most=MEN,
    )
    other = Number(
        "autre-prise",
        "Pions pris par la plus longue des autres",
        "Combien de pions prend la plus longue de ses autres captures (0 s'il n'en a pas) ?",
        most=MEN,
    )


@check(
    "emergo/choix-de-la-capture",
    "Entre plusieurs captures, le joueur peut-il choisir celle-ci ?",
    entry=MAJORITY.entry,
    facts=Captures,
    example={"prise-choisie": 2, "autre-prise": 3},
)
def may_choose(captures: Captures, case: Case) -> Verdict:
    chosen, other = captures.chosen, captures.other
    case.step("Il faut prendre le plus de pions possible ; ni les hauteurs ni les pions libérés ne comptent.", MAJORITY)
    if chosen == other:
        case.step(f"Les deux captures prennent {count(chosen, 'pion')} : à égalité, il choisit.", authors(MAJORITY))
        return Verdict(True, "Le joueur peut jouer l'une ou l'autre de ces captures, à son choix.", {"free": True})
    if chosen > other:
        return Verdict(True, f"Le joueur doit jouer cette capture de {count(chosen, 'pion')}.", {"free": False})
    text = f"Le joueur ne peut pas se contenter de {count(chosen, 'pion')} : il doit en capturer {other}."
    return Verdict(False, text, {"free": False})


STATEMENTS = [
    statement(
        "emergo/demi-tour",
        "Peut-on faire demi-tour pendant une rafle ?",
        False,
        "Le demi-tour est interdit entre deux sauts d'une même rafle.",
        "Un saut ne repart pas aussitôt en sens inverse du précédent ; s'il ne reste que lui, le coup s'arrête.",
        U_TURN,
    ),
    statement(
        "emergo/changer-de-direction",
        "Peut-on changer de direction pendant une rafle, sans faire demi-tour ?",
        True,
        "Une rafle peut changer de direction entre deux sauts.",
        "Seul le virage à 180° est interdit ; le virage en épingle de l'hexagone est permis.",
        U_TURN,
    ),
    statement(
        "emergo/repasser-par-une-case",
        "Une rafle peut-elle repasser par une même case, ou par sa case de départ ?",
        True,
        "Une rafle peut atterrir plusieurs fois sur la même case, celle de son départ comprise.",
        "Une case est vide dès que la pièce l'a quittée ; il faut seulement y revenir sans demi-tour.",
        TWICE,
    ),
    statement(
        "emergo/moment-de-la-prise",
        "Attend-on la fin de la rafle pour ramasser les pions sautés ?",
        False,
        "Chaque pion est pris au moment du saut, sans attendre la fin de la rafle.",
        "Il passe aussitôt sous la pièce qui saute, contrairement aux dames internationales.",
        CHAIN,
    ),
    statement(
        "emergo/prise-majoritaire",
        "Faut-il jouer la capture qui prend le plus de pions ?",
        True,
        "Il faut jouer une capture qui prend le plus de pions possible.",
        "La règle vaut toute la partie, pendant le placement aussi.",
        MAJORITY,
    ),
    statement(
        "emergo/captures-egales",
        "Le joueur choisit-il entre des captures qui prennent autant de pions ?",
        True,
        "Entre ses plus longues captures, à égalité de pions pris, le joueur choisit librement.",
        "Ni la hauteur des piles ni les prisonniers libérés ne les départagent.",
        authors(MAJORITY),
    ),
    statement(
        "emergo/sauter-deux-fois",
        "Une rafle peut-elle sauter plusieurs fois la même pile ?",
        True,
        "Une rafle peut sauter plusieurs fois la même pile, tant que son sommet est adverse.",
        "Il faut y revenir par une boucle, sans demi-tour, et trouver une case libre derrière.",
        TWICE,
    ),
    statement(
        "emergo/rafle-en-un-coup",
        "Une rafle compte-t-elle pour un seul coup ?",
        True,
        "Une rafle compte pour un seul coup.",
        "Tous ses sauts se font dans le même tour, avec la même pièce.",
        CHAIN,
    ),
    statement(
        "emergo/plus-longue-rafle",
        "Combien de pions une rafle peut-elle prendre au plus ?",
        12,
        "Une rafle prend au plus 12 pions.",
        "Chaque saut en prend un, et l'adversaire n'en a que 12.",
        CHAIN,
    ),
]
