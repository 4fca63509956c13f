"""Wins and draws."""

from judge.emergo.priority import DRAW, LOST, NO_MOVE, VICTORY, Means, beaten, blocked, duty
from judge.emergo.referee.options import REPETITION
from judge.emergo.referee.position import MEN
from judge.emergo.terms import authors
from judge.engine import Case, Cite, Facts, Impossible, Number, Verdict, YesNo, check, statement

DRAWS = Cite("emergo/partie-nulle")
THREEFOLD = Cite(REPETITION.entry)

TIMES_TO_DRAW = 3


class Opponent(Facts):
    has_piece = YesNo(
        "piece-adverse-en-jeu",
        "L'adversaire a une pièce sur le plateau",
        "Reste-t-il sur le plateau une pièce avec un pion adverse au sommet ?",
    )
    in_hand = Number(
        "pions-adverses-en-main",
        "Pions en main de l'adversaire",
        "Combien de pions reste-t-il à poser à l'adversaire ?",
        most=MEN,
        unit=("pion adverse en main", "pions adverses en main"),
    )
    stuck = YesNo(
        "adversaire-bloque",
        "L'adversaire est bloqué",
        "Est-ce à l'adversaire de jouer, sans qu'il ait ni capture, ni pose, ni déplacement ?",
        assume=False,
    )


@check(
    "emergo/victoire",
    "Le joueur a-t-il gagné la partie ?",
    entry=VICTORY.entry,
    facts=Opponent,
    example={"piece-adverse-en-jeu": False, "pions-adverses-en-main": 0},
)
def has_won(opponent: Opponent, case: Case) -> Verdict:
    # To call a player blocked is to say that he still has a piece.
    has_piece = Opponent.has_piece.assuming(opponent, True) if opponent.stuck else opponent.has_piece
    if has_piece:
        case.step("L'adversaire a encore une pièce : ses pions ne sont pas tous capturés.", VICTORY)
    elif opponent.in_hand:
        case.step(
            "Sans pièce sur le plateau, l'adversaire reste en jeu tant qu'il a un pion en main.", authors(VICTORY)
        )
    else:
        case.step("L'adversaire n'a plus ni pièce ni pion en main : tous ses pions sont capturés.", VICTORY)
        return Verdict(True, "Le joueur a gagné la partie.", {"result": "win"})
    if not opponent.stuck:
        return Verdict(False, "Le joueur n'a pas encore gagné.")
    if blocked(case) is LOST:
        return Verdict(True, "Le joueur a gagné la partie en bloquant son adversaire.", {"result": "win"})
    return Verdict(False, "Bloquer l'adversaire ne fait pas gagner : la partie est nulle.", {"result": "draw"})


class Plight(Means):
    """Here the question is what the player has left, so that is not assumed."""

    can_step = YesNo(Means.can_step.name, Means.can_step.label, Means.can_step.question)
    has_piece = YesNo(Means.has_piece.name, Means.has_piece.label, Means.has_piece.question)
    to_move = YesNo("son-tour", "C'est son tour", "Est-ce à lui de jouer ?", assume=True)


def _fate(player: Plight, case: Case) -> Verdict | None:
    """LOST or DRAW if the game ends on this player, and anything else if it goes on."""
    if not player.has_piece and not player.in_hand:
        return beaten(case)
    case.step("Tant qu'il a une pièce ou un pion en main, ses pions ne sont pas tous capturés.", VICTORY)
    if not player.to_move:
        case.step("Un blocage ne se juge que sur le joueur dont c'est le tour.", authors(NO_MOVE))
        return None
    return duty(player, case)


STUCK = {"capture-possible": False, "pions-en-main": 0, "deplacement-possible": False, "piece-en-jeu": True}


@check("emergo/defaite", "Le joueur a-t-il perdu la partie ?", entry=VICTORY.entry, facts=Plight, example=STUCK)
def has_lost(player: Plight, case: Case) -> Verdict:
    fate = _fate(player, case)
    if fate is LOST:
        return Verdict(True, "Le joueur a perdu la partie.", {"result": "loss"})
    if fate is DRAW:
        return Verdict(
            False, "Le joueur n'a pas perdu : faute de coup permis, la partie est nulle.", {"result": "draw"}
        )
    return Verdict(False, "Le joueur n'a pas perdu.")


@check(
    "emergo/nulle-faute-de-coup",
    "La partie est-elle nulle parce que le joueur ne peut plus jouer ?",
    entry=NO_MOVE.entry,
    facts=Plight,
    example=STUCK,
)
def is_drawn_for_want_of_a_move(player: Plight, case: Case) -> Verdict:
    fate = _fate(player, case)
    if fate is DRAW:
        return Verdict(True, DRAW.text, {"result": "draw"})
    if fate is LOST:
        return Verdict(False, "La partie n'est pas nulle : le joueur a perdu.", {"result": "loss"})
    return Verdict(False, "La partie n'est pas nulle : elle continue.")


class Repetition(Facts):
    times = Number(
        "apparitions",
        "Apparitions de la position",
        "Combien de fois la position s'est-elle présentée, la première comprise ?",
        least=1,
        unit=("apparition", "apparitions"),
    )
    same_side = YesNo(
        "meme-trait",
        "Même joueur au trait",
        "Le même joueur était-il au trait lors d'au moins 3 de ces apparitions ?",
        assume=True,
    )


@check(
    "emergo/nulle-par-repetition",
    "La partie est-elle nulle par répétition de la position ?",
    entry=THREEFOLD.entry,
    facts=Repetition,
    example={"apparitions": 3, "meme-trait": True},
)
def is_drawn_by_repetition(position: Repetition, case: Case) -> Verdict:
    goes_on = Verdict(False, "La répétition ne rend pas la partie nulle : le jeu continue.")
    if case.reading(REPETITION) == "false":
        case.step("Dans cette variante, une position peut se répéter sans arrêter la partie.", THREEFOLD)
        return goes_on
    case.step("Il faut 3 apparitions de la même position, avec le même joueur au trait.", authors(THREEFOLD))
    if position.times < TIMES_TO_DRAW:
        case.step(f"Elle ne s'est présentée que {position.times} fois.", THREEFOLD)
        return goes_on
    if not position.same_side:
        if position.times > 2 * (TIMES_TO_DRAW - 1):
            raise Impossible("Dès 5 apparitions, l'un des deux joueurs a forcément été au trait au moins 3 fois.")
        case.step("Aucun des deux joueurs n'y a été 3 fois au trait.", THREEFOLD)
        return goes_on
    case.step("Le compte y est, même si d'autres coups ou des captures ont séparé ces apparitions.", THREEFOLD)
    return Verdict(True, "La partie est nulle par répétition, sans qu'il faille le réclamer.", {"result": "draw"})


class Offer(Facts):
    accepted = YesNo("adversaire-accepte", "L'adversaire accepte", "L'adversaire accepte-t-il la nulle ?")


@check(
    "emergo/nulle-par-accord",
    "Le joueur qui propose la nulle l'obtient-il ?",
    entry=DRAWS.entry,
    facts=Offer,
    example={"adversaire-accepte": True},
)
def is_drawn_by_agreement(offer: Offer, case: Case) -> Verdict:
    case.step("Les joueurs peuvent convenir d'une nulle à tout moment, s'ils le veulent tous les deux.", authors(DRAWS))
    if offer.accepted:
        return Verdict(True, "La partie est nulle par accord des deux joueurs.", {"result": "draw"})
    return Verdict(False, "La proposition de nulle reste sans effet : la partie continue.")


STATEMENTS = [
    statement(
        "emergo/limite-de-coups",
        "La partie devient-elle nulle après un certain nombre de coups sans capture ?",
        False,
        "Aucun nombre de coups, avec ou sans capture, ne rend la partie nulle.",
        "Les seules nulles sont l'absence de coup, la triple répétition et l'accord des joueurs.",
        authors(DRAWS),
    ),
    statement(
        "emergo/departager-aux-prisonniers",
        "Départage-t-on une partie nulle en comptant les prisonniers ?",
        False,
        "Une partie nulle n'a pas de gagnant, quel que soit le nombre de prisonniers.",
        "Avoir plus de prisonniers ne suffit pas : pour gagner, il faut avoir capturé tous les pions adverses.",
        DRAWS,
    ),
    statement(
        "emergo/recouvrir-le-plateau",
        "Faut-il occuper toutes les cases du plateau pour gagner ?",
        False,
        "Il n'est pas nécessaire d'occuper toutes les cases pour gagner.",
        "Les cases vides ne comptent pas : il suffit que l'adversaire n'ait plus ni pièce ni pion en main.",
        VICTORY,
    ),
    statement(
        "emergo/apparitions-pour-la-nulle",
        "Combien de fois une position doit-elle apparaître pour faire nulle ?",
        TIMES_TO_DRAW,
        "La partie est nulle quand la même position apparaît 3 fois.",
        "Le même joueur doit être au trait, et la première apparition compte.",
        authors(THREEFOLD),
    ),
    statement(
        "emergo/apparitions-consecutives",
        "Les 3 apparitions d'une position doivent-elles se suivre ?",
        False,
        "Les 3 apparitions n'ont pas à se suivre.",
        "D'autres coups, et même des captures, peuvent les séparer.",
        authors(THREEFOLD),
    ),
    statement(
        "emergo/pions-pour-gagner",
        "Combien de pions adverses faut-il détenir pour gagner ?",
        MEN,
        "Il faut détenir les 12 pions adverses pour gagner.",
        "L'adversaire ne doit plus avoir ni pièce sur le plateau ni pion en main.",
        VICTORY,
    ),
    statement(
        "emergo/reclamer-la-repetition",
        "Faut-il réclamer la nulle par répétition ?",
        False,
        "Sauf variante convenue, la troisième apparition d'une position rend la partie nulle, sans réclamation.",
        "Il suffit que le même joueur y soit au trait les 3 fois.",
        authors(THREEFOLD),
    ),
    statement(
        "emergo/capture-et-repetition",
        "Une capture remet-elle à zéro le compte des répétitions ?",
        False,
        "Une capture n'efface pas le compte des répétitions.",
        "Aucun pion ne quitte le plateau : une position peut revenir après des captures.",
        authors(THREEFOLD),
    ),
]
