"""The players attack the Cœur: who wins, and what each point of claim does."""

from french.wording import count
from judge.engine import Basis, Case, Cite, Facts, Impossible, Number, Verdict, YesNo, check, statement
from judge.westeros.challenges import explained_winner
from judge.westeros.heart import AUTRES, MaybeAutre
from judge.westeros.immunity import defender_is_neutralised

RESOLVING = Cite("westeros/resoudre-un-defi-contre-le-coeur")
WON = Cite("westeros/defi-gagne-contre-le-coeur")
LOST = Cite("westeros/defi-perdu-contre-le-coeur")
NO_BREACH = Cite("westeros/defi-perdu-contre-le-coeur", basis=Basis.INTERPRETATION)
REWARD = Cite("westeros/gain-de-marqueurs-hiver")
REWARD_AS_READ = Cite("westeros/gain-de-marqueurs-hiver", basis=Basis.INTERPRETATION)
AT_LEAST_FIVE = Cite("westeros/autres", basis=Basis.INTERPRETATION)

MARKERS_PER_POINT = 2
MARKERS_FOR_AN_AUTRE = 5


def is_discardable(repelled: int, *, autre: bool) -> bool:
    return repelled >= (MARKERS_FOR_AN_AUTRE if autre else 1)


def markers_placed(claim: int, spent_on_discards: int) -> int:
    return MARKERS_PER_POINT * (claim - spent_on_discards)


def reward(discarded: int, *, unopposed: bool) -> int:
    return min(discarded, 1) + unopposed


def note_surplus(repelled: int, case: Case) -> None:
    """For an Autre about to be discarded."""
    if repelled > MARKERS_FOR_AN_AUTRE:
        case.step("Les 5 Repoussé qu'exige un Autre sont un minimum, pas un compte exact.", AT_LEAST_FIVE)


def note_reward(case: Case, *, unopposed: bool, only_duplicates: bool) -> None:
    case.step("Défausser des Créatures rapporte 1 seul marqueur Hiver, quel que soit leur nombre.", REWARD)
    if only_duplicates:
        case.step("Ne retirer que des Sauvegardes ne rapporte rien.", REWARD_AS_READ)
    if unopposed:
        case.step("Sans opposition, chaque participant prend 1 « Pouvoir Hiver », soit 1 marqueur.", REWARD_AS_READ)


class Assault(Facts):
    attack = Number("attaque", "Force de l'attaquant", "Quelle FOR totalisent les personnages de l'attaquant ?")
    support = Number("soutien", "Force des soutiens", "Quelle FOR les soutiens ajoutent-ils ?", assume=0)
    defence = Number(
        "force-du-coeur",
        "Force du Cœur",
        "Quelle FOR totalisent toutes les Créatures, même inclinées ou repoussées, bonus compris ?",
    )
    cancelled = Number("force-annulee", "Force ôtée au Cœur par un effet ciblant les Revenants", assume=0)


@check(
    "westeros/battre-le-coeur",
    "Les joueurs gagnent-ils leur attaque contre le Cœur ?",
    entry="westeros/resoudre-un-defi-contre-le-coeur",
    facts=Assault,
    example={"attaque": 3, "soutien": 2, "force-du-coeur": 5},
)
def players_win(assault: Assault, case: Case) -> Verdict:
    attack, defence = assault.attack + assault.support, assault.defence
    if assault.cancelled > defence:
        raise Impossible(f"La FOR ôtée au Cœur est d'au plus {defence}, la FOR totale de ses Créatures.")
    case.step("Les attaquants de tous les joueurs s'additionnent, face à toutes les Créatures.", RESOLVING)
    if assault.cancelled and defender_is_neutralised(case):
        defence -= assault.cancelled
    side = explained_winner(attack, defence, case, RESOLVING)
    who = {"attacker": "Les joueurs gagnent", "defender": "Le Cœur gagne", None: "Personne ne gagne"}[side]
    return Verdict(side == "attacker", f"{who} le défi.", {"winner": side})


class Target(MaybeAutre):
    repelled = Number(
        "repousse",
        "Marqueurs Repoussé avant ce défi",
        "Combien de marqueurs Repoussé portait-elle avant la résolution de ce défi ?",
        unit=("marqueur Repoussé", "marqueurs Repoussé"),
    )
    duplicates = Number("sauvegardes", "Sauvegardes de la Créature", assume=0, unit=("Sauvegarde", "Sauvegardes"))
    attacked = YesNo("attaque-gagnee", "Le joueur a attaqué le Cœur et gagné", assume=True)


@check(
    "westeros/defausser-une-creature",
    "Un point de prise permet-il de défausser cette Créature ?",
    entry="westeros/defi-gagne-contre-le-coeur",
    facts=Target,
    example={"autre": True, "repousse": 4},
)
def may_discard(target: Target, case: Case) -> Verdict:
    stays = Verdict(False, "Le joueur ne peut pas défausser cette Créature lors de ce défi.")
    if not target.attacked:
        case.step("Seule une attaque gagnée contre le Cœur permet de défausser une Créature.", WON)
        return stays
    if target.is_autre:
        case.step(f"Un Autre doit déjà porter 5 marqueurs Repoussé ; celui-ci en a {target.repelled}.", AUTRES)
        note_surplus(target.repelled, case)
    else:
        case.step(f"La Créature doit déjà porter 1 marqueur Repoussé ; elle en a {target.repelled}.", WON)
    if not is_discardable(target.repelled, autre=target.is_autre):
        case.step("Toutes les défausses précèdent les poses : les marqueurs de ce défi arrivent trop tard.", WON)
        return stays
    if target.duplicates:
        case.step("Chaque point de prise lui ôte d'abord 1 Sauvegarde, qui va dans la pile des morts.", WON)
        points = target.duplicates + 1
        text = f"Une Sauvegarde part à la place de la Créature : il faut {points} points de prise pour la défausser."
        return Verdict(False, text, {"points_needed": points})
    return Verdict(True, "Le joueur peut défausser cette Créature pour 1 point de prise.", {"points_needed": 1})


class Points(Facts):
    claim = Number("prise", "Prise du joueur", "Quelle est la prise de son propre complot révélé ?")
    spent = Number("defausses", "Points de prise utilisés pour défausser", assume=0)


@check(
    "westeros/repousse-apres-une-victoire",
    "Combien de marqueurs Repoussé pose-t-on après une attaque gagnée contre le Cœur ?",
    entry="westeros/defi-gagne-contre-le-coeur",
    facts=Points,
    example={"prise": 2},
)
def markers_after_win(points: Points, case: Case) -> Verdict:
    if points.spent > points.claim:
        raise Impossible(f"Avec une prise de {points.claim}, on attend au plus {count(points.claim, 'défausse')}.")
    placed, left = markers_placed(points.claim, points.spent), points.claim - points.spent
    case.step(
        f"Chaque point de prise qui ne sert pas à défausser pose 2 Repoussé ; il en a {left}.",
        WON,
    )
    return Verdict(placed, f"Le joueur peut poser {count(placed, 'marqueur')} Repoussé, à répartir librement.")


class Spoils(Facts):
    discarded = Number(
        "creatures-defaussees",
        "Créatures défaussées par ce joueur",
        "Combien de Créatures ce joueur a-t-il lui-même défaussées, sans compter les Sauvegardes ?",
        unit=("Créature défaussée", "Créatures défaussées"),
    )
    duplicates = Number("sauvegardes-defaussees", "Sauvegardes défaussées par ce joueur", assume=0)
    # Every Créature defends, so it takes a rare effect to leave the challenge unopposed.
    unopposed = YesNo("sans-opposition", "Défi sans opposition", assume=False)


@check(
    "westeros/hiver-apres-une-victoire",
    "Combien de marqueurs Hiver une attaque gagnée contre le Cœur rapporte-t-elle ?",
    entry="westeros/gain-de-marqueurs-hiver",
    facts=Spoils,
    example={"creatures-defaussees": 2},
)
def winter_after_win(spoils: Spoils, case: Case) -> Verdict:
    note_reward(case, unopposed=spoils.unopposed, only_duplicates=not spoils.discarded and spoils.duplicates > 0)
    if gained := reward(spoils.discarded, unopposed=spoils.unopposed):
        return Verdict(gained, f"La Maison du joueur reçoit {count(gained, 'marqueur')} Hiver.")
    return Verdict(0, "La Maison du joueur ne reçoit aucun marqueur Hiver.")


STATEMENTS = [
    statement(
        "westeros/creature-inclinee-defend",
        "Une Créature inclinée ou repoussée défend-elle ?",
        True,
        "Une Créature défend même si elle est inclinée ou porte des marqueurs Repoussé.",
        "Quand le Cœur est attaqué, toutes ses Créatures défendent.",
        RESOLVING,
    ),
    statement(
        "westeros/morts-d-une-attaque-ratee",
        "Combien de personnages chaque joueur tue-t-il après une attaque ratée contre le Cœur ?",
        1,
        "Chaque joueur participant tue 1 de ses personnages engagés dans le défi, à son choix.",
        "C'est toujours 1 par joueur, quels que soient la prise du Cœur et le nombre d'attaquants.",
        LOST,
    ),
    statement(
        "westeros/breche-d-une-attaque-ratee",
        "Une attaque ratée contre le Cœur lui donne-t-elle une Brèche ?",
        False,
        "Une attaque ratée contre le Cœur ne lui donne pas de Brèche, et ne coûte rien à la Maison.",
        "Une Brèche sanctionne un marqueur ou un pouvoir impayé, et la Maison ne doit rien ici.",
        NO_BREACH,
    ),
    statement(
        "westeros/ordre-entre-les-vainqueurs",
        "Le joueur actif choisit-il dans quel ordre les vainqueurs du Cœur appliquent leur prise ?",
        True,
        "Le joueur actif choisit l'ordre des joueurs, pour les défausses puis pour les poses de Repoussé.",
        "Toutes les défausses se résolvent d'abord, puis toutes les poses ; il fixe l'ordre à chaque étape.",
        WON,
    ),
    statement(
        "westeros/repousse-puis-defausse",
        "Un Repoussé posé grâce à un défi permet-il de défausser dans ce même défi ?",
        False,
        "Un Repoussé posé grâce à un défi ne permet pas de défausser dans ce même défi.",
        "Les défausses de tous les joueurs se résolvent avant toutes les poses.",
        WON,
    ),
    statement(
        "westeros/repartir-les-repousse",
        "Répartit-on librement ses marqueurs Repoussé ?",
        True,
        "Les Repoussé se posent sur une même Créature ou sur plusieurs, au gré du joueur.",
        "Une Créature peut en porter autant que l'on veut.",
        WON,
    ),
    statement(
        "westeros/mort-de-chaque-participant",
        "Après une attaque ratée contre le Cœur, chaque participant tue-t-il un attaquant ?",
        True,
        "Chaque joueur participant, soutien compris, tue 1 de ses attaquants, à son choix.",
        "Le soutien partage le sort de l'attaquant.",
        LOST,
    ),
    statement(
        "westeros/mort-hors-du-defi",
        "Après une attaque ratée contre le Cœur, peut-on tuer un personnage resté hors du défi ?",
        False,
        "Le personnage tué doit être l'un des attaquants.",
        "Chaque participant choisit parmi ses personnages engagés dans ce défi.",
        LOST,
    ),
]
