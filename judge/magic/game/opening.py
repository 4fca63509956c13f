"""The start of a game: who chooses, mulligans, the first draw."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Impossible, Number, Verdict, YesNo, check, statement
from judge.magic.game.variants import TWO_HEADED, InUsualFormat
from judge.magic.table import WithPlayers

CHOOSER = Cite("magic/debut-de-partie", ("103.1",))
AFTER_A_DRAW = Cite("magic/partie-nulle", ("103.1",))
MULLIGAN = Cite("magic/mulligan", ("103.5",))
FREE_MULLIGAN = Cite("magic/mulligan", ("103.5c", "100.1b"))
DUEL_SKIPS = Cite("magic/debut-de-partie", ("103.8a",))
TEAM_SKIPS = Cite("magic/debut-de-partie", ("103.8b",))
NOBODY_SKIPS = Cite("magic/debut-de-partie", ("103.8c",))

HAND = 7


class Seating(InUsualFormat, WithPlayers):
    pass


def is_two_headed(game: Seating) -> bool:
    if game.format == TWO_HEADED and WithPlayers.players.is_given(game) and game.players != 4:
        raise Impossible("Le Troll à deux têtes se joue à 4 joueurs, en 2 équipes de 2.")
    return game.format == TWO_HEADED


def has_free_mulligan(game: Seating, case: Case) -> bool:
    if game.format == "brawl":
        case.step("En Brawl, le premier mulligan est gratuit, même à deux.", FREE_MULLIGAN)
        return True
    if is_two_headed(game) or game.players > 2:
        case.step("Dans une partie commencée à 3 joueurs ou plus, le premier mulligan est gratuit.", FREE_MULLIGAN)
        return True
    case.step("À deux, aucun mulligan n'est gratuit, pas même en Commander.", FREE_MULLIGAN)
    return False


@check(
    "magic/mulligan-gratuit",
    "Le premier mulligan est-il gratuit ?",
    entry="magic/mulligan",
    facts=Seating,
    example={"joueurs": 2, "format": "commander"},
)
def first_mulligan_free(game: Seating, case: Case) -> Verdict:
    if has_free_mulligan(game, case):
        return Verdict(True, "Le premier mulligan est gratuit : le joueur garde ses 7 nouvelles cartes.")
    return Verdict(False, "Le premier mulligan n'est pas gratuit : le joueur garde 6 de ses 7 nouvelles cartes.")


class Mulligans(Seating):
    taken = Number(
        "mulligans",
        "Mulligans pris",
        "Combien de mulligans a-t-il pris en tout ?",
        most=HAND + 1,
        unit=("mulligan", "mulligans"),
    )


def cards_to_bottom(game: Mulligans, case: Case) -> int:
    if not game.taken:
        case.step("Sans mulligan, il garde les 7 cartes qu'il a piochées.", MULLIGAN)
        return 0
    bottom = game.taken - has_free_mulligan(game, case)
    if bottom > HAND:
        raise Impossible("Sans mulligan gratuit, on prend au plus 7 mulligans : la main est alors vide.")
    placed = f"en place {bottom}" if bottom else "n'en place aucune"
    case.step(f"Après {count(game.taken, 'mulligan')}, il pioche 7 cartes et {placed} sous sa bibliothèque.", MULLIGAN)
    return bottom


@check(
    "magic/mulligan",
    "Combien de cartes garde-t-on en main après des mulligans ?",
    entry="magic/mulligan",
    facts=Mulligans,
    example={"mulligans": 2, "joueurs": 4},
)
def mulligan_hand(game: Mulligans, case: Case) -> Verdict:
    bottom = cards_to_bottom(game, case)
    return Verdict(
        HAND - bottom, f"Le joueur commence avec {count(HAND - bottom, 'carte')} en main.", {"bottom": bottom}
    )


@check(
    "magic/mulligan-cartes-dessous",
    "Combien de cartes met-on sous sa bibliothèque après des mulligans ?",
    entry="magic/mulligan",
    facts=Mulligans,
    example={"mulligans": 2, "joueurs": 2},
)
def mulligan_bottom(game: Mulligans, case: Case) -> Verdict:
    bottom = cards_to_bottom(game, case)
    placed = f"place {count(bottom, 'carte')} de son choix" if bottom else "ne place aucune carte"
    return Verdict(bottom, f"Le joueur {placed} sous sa bibliothèque.", {"hand": HAND - bottom})


class FirstTurn(Seating):
    starts = YesNo("commence", "Il commence la partie", "Est-ce lui (ou son équipe) qui commence la partie ?")


@check(
    "magic/pioche-du-premier-tour",
    "Le joueur pioche-t-il à son premier tour ?",
    entry="magic/debut-de-partie",
    facts=FirstTurn,
    example={"commence": True, "joueurs": 4},
)
def draws_first_turn(game: FirstTurn, case: Case) -> Verdict:
    draws = Verdict(True, "Le joueur pioche à son premier tour.")
    skips = Verdict(False, "Le joueur ne pioche pas à son premier tour.")
    if not game.starts:
        case.step("Il ne commence pas : seul celui qui commence peut avoir à sauter sa pioche.", DUEL_SKIPS)
        return draws
    if is_two_headed(game):
        case.step("En Troll à deux têtes, l'équipe qui commence saute sa première étape de pioche.", TEAM_SKIPS)
        return skips
    if game.players == 2:
        case.step("À deux, celui qui commence saute sa première étape de pioche, dans tous les formats.", DUEL_SKIPS)
        return skips
    case.step("À 3 joueurs ou plus, personne ne saute sa pioche, pas même celui qui commence.", NOBODY_SKIPS)
    return draws


@check(
    "magic/main-au-premier-tour",
    "Sans mulligan, combien de cartes a-t-on en main à sa première phase principale ?",
    entry="magic/debut-de-partie",
    facts=FirstTurn,
    example={"commence": True, "joueurs": 4},
)
def first_turn_hand(game: FirstTurn, case: Case) -> Verdict:
    case.step(f"La main de départ compte {HAND} cartes.", MULLIGAN)
    cards = HAND + bool(draws_first_turn.rule(game, case).answer)
    return Verdict(cards, f"Le joueur a {cards} cartes en main à sa première phase principale.")


class Match(Facts):
    previous = Choice(
        "partie-precedente",
        "Partie précédente du match",
        "Comment s'est terminée, pour ce joueur, la partie précédente du match ?",
        choices={"aucune": "aucune, c'est la première", "gagnee": "gagnée", "perdue": "perdue", "nulle": "nulle"},
    )


@check(
    "magic/choix-du-premier-joueur",
    "Qui choisit le joueur qui commence ?",
    entry="magic/debut-de-partie",
    facts=Match,
    example={"partie-precedente": "perdue"},
)
def who_chooses(match: Match, case: Case) -> Verdict:
    if match.previous == "aucune":
        case.step("Pour la première partie, toute méthode qui convient à tous désigne celui qui choisit.", CHOOSER)
        return Verdict(None, "Le gagnant du tirage au sort choisit qui commence.", {"chooser": "random"})
    if match.previous == "nulle":
        case.step("Une partie nulle n'a pas de perdant à qui laisser le choix.", AFTER_A_DRAW)
        return Verdict(None, "Celui qui avait choisi pour la partie nulle choisit de nouveau.", {"chooser": "same"})
    case.step("Le choix revient au perdant de la partie précédente, avant de voir sa main.", CHOOSER)
    if match.previous == "perdue":
        return Verdict(None, "Le joueur, qui vient de perdre, choisit qui commence.", {"chooser": "player"})
    return Verdict(None, "Son adversaire, qui vient de perdre, choisit qui commence.", {"chooser": "opponent"})


STATEMENTS = [
    statement(
        "magic/mulligan-cartes-piochees",
        "Combien de cartes pioche-t-on à chaque mulligan ?",
        7,
        "Le joueur pioche 7 cartes à chaque mulligan.",
        "Il en met ensuite une sous sa bibliothèque par mulligan pris, hors mulligan gratuit.",
        MULLIGAN,
    ),
    statement(
        "magic/mulligan-apres-avoir-garde",
        "Peut-on prendre un mulligan après avoir gardé sa main ?",
        False,
        "Un joueur qui a gardé sa main ne peut plus prendre de mulligan.",
        "Garder est définitif, même si un adversaire prend ensuite un mulligan.",
        MULLIGAN,
    ),
    statement(
        "magic/mulligan-sans-justification",
        "Faut-il montrer sa main ou manquer de terrains pour prendre un mulligan ?",
        False,
        "Un joueur peut prendre un mulligan sans montrer sa main ni se justifier.",
        "Il suffit que sa main ne lui convienne pas.",
        MULLIGAN,
    ),
]
