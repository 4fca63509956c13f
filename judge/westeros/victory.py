"""How a game ends."""

from french.wording import count
from judge.engine import Basis, Case, Choice, Cite, Facts, Impossible, Number, Verdict, YesNo, check, statement
from judge.westeros.bases import base_game, interpreted
from judge.westeros.markers import WINTER, WithWinter, in_power

FIVE_BREACHES = Cite("westeros/victoire-du-coeur")
TIME_LIMIT = Cite("westeros/limite-de-temps")
CONCESSION = Cite("westeros/conceder")
FIFTEEN_POWER = Cite("westeros/victoire-d-un-joueur")

POWER_TO_WIN = 15
BREACHES_TO_WIN = 5
BREACHES_AT_TIME = 2

WINS = Verdict(True, "Le Cœur de l'Hiver gagne la partie, et tous les joueurs la perdent.", {"heart_wins": True})
DOES_NOT_WIN = Verdict(False, "Le Cœur de l'Hiver ne gagne pas la partie en l'état.", {"heart_wins": False})


class WithBreaches(Facts):
    breaches = Number(
        "breches",
        "Marqueurs Brèche",
        "Combien de marqueurs Brèche le Cœur a-t-il, sans compter ceux de la limite de temps ?",
        unit=("marqueur Brèche", "marqueurs Brèche"),
    )


class AtTable(Facts):
    players = Number("joueurs", "Joueurs", least=2, most=12, assume=2, unit=("joueur", "joueurs"))


class GameEnd(AtTable, WithBreaches):
    time_called = YesNo("limite-de-temps", "Limite de temps atteinte", "La limite de temps arrête-t-elle la partie ?")
    conceding = Choice(
        "concession",
        "Qui concède",
        choices={"personne": "personne", "certains": "pas tous les joueurs", "tous": "tous les joueurs"},
        assume="personne",
    )


def _concession(table: AtTable) -> Cite:
    """The text speaks of one opponent. With more, we require them all."""
    return interpreted(CONCESSION, table.players > 2)


@check(
    "westeros/victoire-du-coeur",
    "Le Cœur de l'Hiver gagne-t-il la partie ?",
    entry="westeros/victoire-du-coeur",
    facts=GameEnd,
    example={"breches": 3, "limite-de-temps": True},
)
def heart_wins(game: GameEnd, case: Case) -> Verdict:
    if game.conceding == "tous":
        case.step("Tous les joueurs concèdent : la victoire revient au Cœur.", _concession(game))
        return WINS
    if game.conceding == "certains":
        case.step("Les joueurs ne peuvent concéder que tous ensemble : cela reste sans effet.", _concession(game))

    total = game.breaches
    if total < BREACHES_TO_WIN and game.time_called:
        total += BREACHES_AT_TIME
        case.step(f"La limite de temps donne 2 marqueurs Brèche au Cœur : {game.breaches} + 2 = {total}.", TIME_LIMIT)
    case.step(f"Le Cœur a {count(total, 'marqueur')} Brèche ; il gagne dès qu'il en a 5.", FIVE_BREACHES)
    return WINS if total >= BREACHES_TO_WIN else DOES_NOT_WIN


@check(
    "westeros/limite-de-temps",
    "Combien de Brèches le Cœur a-t-il une fois le temps écoulé ?",
    entry=TIME_LIMIT.entry,
    facts=WithBreaches,
    example={"breches": 2},
)
def breaches_at_time(game: WithBreaches, case: Case) -> Verdict:
    if game.breaches >= BREACHES_TO_WIN:
        raise Impossible("Le Cœur a au plus 4 Brèches quand le temps s'achève : à 5, la partie était déjà finie.")
    total = game.breaches + BREACHES_AT_TIME
    case.step(f"La limite de temps donne 2 marqueurs Brèche au Cœur : {game.breaches} + 2 = {total}.", TIME_LIMIT)
    if total >= BREACHES_TO_WIN:
        case.step("Il gagne dès qu'il en a 5.", FIVE_BREACHES)
        return Verdict(total, f"Le Cœur finit à {total} Brèches et gagne la partie.", WINS.outcome)
    case.step("Il lui en fallait 5. La campagne ne dit pas comment départager alors les joueurs.", TIME_LIMIT)
    return Verdict(total, f"Le Cœur finit à {total} Brèches, sans gagner la partie.", DOES_NOT_WIN.outcome)


class Concession(AtTable):
    agreed = YesNo(
        "adversaires-concedent", "Ses adversaires concèdent aussi", "Tous les autres joueurs concèdent-ils aussi ?"
    )


@check(
    "westeros/conceder",
    "Le joueur peut-il concéder ?",
    entry=CONCESSION.entry,
    facts=Concession,
    example={"adversaires-concedent": False},
)
def may_concede(game: Concession, case: Case) -> Verdict:
    others = "tous ses adversaires concèdent" if game.players > 2 else "son adversaire concède"
    case.step(f"Un joueur ne peut concéder que si {others} aussi.", _concession(game))
    if game.agreed:
        return Verdict(True, "Le joueur peut concéder, et c'est alors le Cœur qui gagne la partie.", WINS.outcome)
    return Verdict(False, "Le joueur ne peut pas concéder : la partie continue.", DOES_NOT_WIN.outcome)


class Score(WithWinter):
    power = Number(
        "pouvoirs",
        "Pouvoirs",
        "Combien de pouvoirs le joueur a-t-il, Maison et personnages réunis, sans les marqueurs Hiver ?",
        unit=("pouvoir", "pouvoirs"),
    )
    victim = YesNo("victime", "Victime du Nord", "Est-il Victime du Nord ?", assume=False)


@check(
    "westeros/victoire-d-un-joueur",
    "Le joueur a-t-il assez de pouvoir pour gagner la partie ?",
    entry=FIFTEEN_POWER.entry,
    facts=Score,
    example={"hiver": 3, "pouvoirs": 13},
)
def player_wins(player: Score, case: Case) -> Verdict:
    halves = 2 * player.power
    if player.power < POWER_TO_WIN and player.winter:
        halves += player.winter
        cite = interpreted(WINTER, halves >= 2 * POWER_TO_WIN)
        case.step(f"Ses marqueurs Hiver, à ½ pouvoir chacun, ajoutent {in_power(player.winter)}.", cite)
    case.step(f"Il faut 15 pouvoirs pour gagner, et le joueur compte {in_power(halves)}.", base_game(FIFTEEN_POWER))
    if halves >= 2 * POWER_TO_WIN:
        return Verdict(True, "Le joueur gagne la partie.")
    if player.victim:
        case.step("Le +1 d'une Victime du Nord ne sert qu'à désigner la cible du Cœur.", FIFTEEN_POWER)
    return Verdict(False, f"Le joueur n'a pas encore gagné : il lui manque {in_power(2 * POWER_TO_WIN - halves)}.")


STATEMENTS = [
    statement(
        "westeros/breches-d-une-concession",
        "Concéder ajoute-t-il des Brèches au Cœur ?",
        False,
        "Si tous les joueurs concèdent, le Cœur gagne la partie sans recevoir de Brèche.",
        "Personne ne peut concéder seul. La règle n'accorde au Cœur que la partie : il garde les Brèches qu'il avait.",
        interpreted(CONCESSION),
    ),
    statement(
        "westeros/defaite-face-au-coeur",
        "Une défaite face au Cœur coûte-t-elle plus cher qu'une défaite ordinaire ?",
        True,
        "Une défaite face au Cœur pèse plus lourd au classement qu'une défaite ordinaire.",
        "La campagne le prévoit sans donner de chiffre : le barème relève de l'organisateur.",
        FIVE_BREACHES,
    ),
    statement(
        "westeros/breches-pour-gagner",
        "Combien de Brèches faut-il au Cœur pour gagner ?",
        BREACHES_TO_WIN,
        "Le Cœur gagne à 5 Brèches.",
        "Tous les joueurs perdent à l'instant où il les atteint.",
        FIVE_BREACHES,
    ),
    statement(
        "westeros/breches-du-temps",
        "Combien de Brèches le Cœur reçoit-il à la limite de temps ?",
        BREACHES_AT_TIME,
        "Le Cœur reçoit 2 Brèches quand le temps interrompt la partie.",
        "Il gagne si cela le porte à 5 ou plus.",
        TIME_LIMIT,
    ),
    statement(
        "westeros/breches-pour-gagner-au-temps",
        "À partir de combien de Brèches le Cœur gagne-t-il à la limite de temps ?",
        BREACHES_TO_WIN - BREACHES_AT_TIME,
        "Le Cœur gagne au temps s'il avait déjà au moins 3 Brèches.",
        "Il en reçoit alors 2, et gagne à 5.",
        TIME_LIMIT,
    ),
    statement(
        "westeros/pouvoirs-pour-gagner",
        "Combien de pouvoirs faut-il à un joueur pour gagner ?",
        POWER_TO_WIN,
        "Un joueur gagne à 15 pouvoirs.",
        "C'est le seuil du jeu de base ; selon notre lecture de la campagne, chaque paire de marqueurs Hiver y "
        "compte pour 1 pouvoir.",
        FIFTEEN_POWER._replace(basis=Basis.BASE_GAME),
    ),
]
