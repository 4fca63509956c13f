"""The Cœur attacks: with which Créatures, against whom, and who wins."""

from collections.abc import Sequence

from french.wording import count, listing
from judge.engine import Basis, Case, Cite, Facts, Impossible, Many, Number, One, Verdict, YesNo, check, statement
from judge.westeros import campaign
from judge.westeros.creatures import Creature, creature_list
from judge.westeros.markers import STANDING

ATTACK = Cite("westeros/attaque-du-coeur")
REPELLED_ATTACKS = Cite("westeros/attaque-du-coeur", basis=Basis.INTERPRETATION)
TARGET = Cite("westeros/cible-du-coeur")
NO_ROUNDING = Cite("westeros/cible-du-coeur", basis=Basis.INTERPRETATION)
GUARDIAN = Cite("westeros/gardien-du-nord")

NO_ATTACK = Verdict(False, "Le Cœur n'attaque pas ce tour-ci.")


def half_powers(power: int, winter: int, *, victim: bool) -> int:
    """What draws the attack, in halves so that nothing is rounded."""
    return 2 * (power + victim) + winter


def _one_is_unmarked(creatures: Sequence[Creature]) -> bool:
    # One stated zero settles it, so stated markers are read first.
    return any(not each.repelled for each in sorted(creatures, key=lambda each: not Creature.repelled.is_given(each)))


def attackers(creatures: Sequence[Creature], case: Case) -> Sequence[Creature]:
    if not creatures:
        case.step("Le Cœur ne contient aucune Créature.", ATTACK)
        return []
    if _one_is_unmarked(creatures):
        case.step("Une Créature au moins est sans marqueur Repoussé : toutes se redressent et attaquent.", ATTACK)
        attacking = creatures
    else:
        case.step("Toutes les Créatures sont repoussées : seules attaquent celles qui sont déjà redressées.", ATTACK)
        attacking = [creature for creature in creatures if not creature.knelt]
    if any(not Creature.repelled.is_given(creature) or creature.repelled for creature in attacking):
        case.step("Un marqueur Repoussé ne suffit pas à empêcher une Créature d'attaquer.", REPELLED_ATTACKS)
    return attacking


class Horde(Facts):
    creatures = creature_list()


@check(
    "westeros/le-coeur-attaque",
    "Le Cœur attaque-t-il à la fin des défis ?",
    entry="westeros/attaque-du-coeur",
    facts=Horde,
    example={"creatures": [{"inclinee": True, "repousse": 1}] * 2},
)
def heart_attacks(horde: Horde, case: Case) -> Verdict:
    if _one_is_unmarked(horde.creatures):
        case.step("Il suffit d'une Créature sans marqueur Repoussé pour que toutes se redressent.", ATTACK)
    elif not attackers(horde.creatures, case):
        return NO_ATTACK
    return Verdict(True, "Le Cœur attaque, une fois les défis de tous les joueurs terminés.")


@check(
    "westeros/creatures-qui-attaquent",
    "Combien de Créatures attaquent ?",
    entry="westeros/attaque-du-coeur",
    facts=Horde,
    example={"creatures": [{"inclinee": True, "repousse": 1}, {"inclinee": True, "repousse": 0}]},
)
def attacker_count(horde: Horde, case: Case) -> Verdict:
    number = len(attackers(horde.creatures, case))
    return Verdict(number, f"Le Cœur attaque avec {count(number, 'Créature')}." if number else NO_ATTACK.text)


@check(
    "westeros/creatures-qui-se-redressent",
    "Combien de Créatures se redressent à la phase de redressement ?",
    entry=STANDING.entry,
    facts=Horde,
    example={"creatures": [{"inclinee": True, "repousse": 1}, {"inclinee": True, "repousse": 0}]},
)
def standing_count(horde: Horde, case: Case) -> Verdict:
    case.step("Seules se redressent les Créatures sans Repoussé ; chacune des autres en perd ensuite 1.", STANDING)
    number = sum(not creature.repelled and creature.knelt for creature in horde.creatures)
    text = count(number, "Créature se redresse", "Créatures se redressent") if number else "Aucune ne se redresse"
    return Verdict(number, f"{text}.")


class Player(Facts):
    shorthand = "5, hiver 3, victime, défense 4"

    power = Number("pouvoirs", "Pouvoirs", "Combien de pouvoirs a-t-il, Maison et personnages réunis ?")
    winter = Number("hiver", "Marqueurs Hiver", "Combien de marqueurs Hiver a-t-il, Maison et personnages réunis ?")
    victim = YesNo("victime", "Victime du Nord", assume=False)
    defence = Number(
        "defense",
        "Force capable de défendre",
        "Quelle FOR totalisent ses personnages capables de défendre (redressés, militaires, non-Revenants) ?",
        seldom=True,
    )
    redirects = YesNo("redirige", "Gardien du Nord qui redirige l'attaque sur lui", assume=False)


def targets(players: Sequence[Player], names: Sequence[str], case: Case) -> list[int]:
    """The index of the player attacked, or of those between whom lots are drawn."""
    if len(players) < 2:
        raise Impossible("Il faut au moins 2 joueurs pour désigner la cible du Cœur.")
    if guardians := [index for index, player in enumerate(players) if player.redirects]:
        if len(guardians) > 1:
            raise Impossible("Il n'y a qu'un Gardien du Nord : un seul joueur peut rediriger l'attaque.")
        case.step("Une fois par partie, le Gardien du Nord peut rediriger l'attaque sur lui.", GUARDIAN)
        return guardians
    halves = {index: half_powers(each.power, each.winter, victim=each.victim) for index, each in enumerate(players)}
    if any(player.victim for player in players):
        case.step("Une Victime du Nord compte 1 pouvoir de plus.", TARGET)
    totals = listing(f"{half // 2}{',5' * (half % 2)} pour {names[index]}" for index, half in halves.items())
    case.step(f"Le Cœur vise le plus haut total de pouvoir, un marqueur Hiver valant ½ : {totals}.", TARGET)
    leaders = campaign.leaders(halves)
    if leaders != campaign.leaders({index: half // 2 for index, half in halves.items()}):
        case.step("On n'arrondit pas : un marqueur Hiver isolé suffit à départager.", NO_ROUNDING)
    return leaders


def best_defended(leaders: list[int], players: Sequence[Player], names: Sequence[str], case: Case) -> list[int]:
    if len(leaders) == 1:
        return leaders
    defences = {index: players[index].defence for index in leaders}
    totals = listing(f"{defence} pour {names[index]}" for index, defence in defences.items())
    case.step(f"À égalité, il vise la plus haute FOR capable de défendre : {totals}.", TARGET)
    if len(best := campaign.leaders(defences)) > 1:
        case.step("L'égalité persiste : le hasard décide.", TARGET)
    return best


def _drawn(tied: list[int], names: Sequence[str]) -> Verdict:
    between = listing(names[index] for index in tied)
    outcome = {"random": True, "tied": [index + 1 for index in tied]}
    return Verdict(None, f"La cible du Cœur est tirée au hasard entre {between}.", outcome)


class Rivals(Facts):
    player = One("joueur", "Joueur", Player)
    rivals = Many(
        "adversaires", "Adversaires", "Qui sont ses adversaires ?", item=("adversaire", "Adversaire"), of=Player, most=5
    )


@check(
    "westeros/cible-du-coeur",
    "Le Cœur attaque-t-il ce joueur ?",
    entry="westeros/cible-du-coeur",
    facts=Rivals,
    example={"joueur": {"pouvoirs": 5, "hiver": 3}, "adversaires": [{"pouvoirs": 6, "hiver": 0}]},
)
def is_target(table: Rivals, case: Case) -> Verdict:
    players = [table.player, *table.rivals]
    names = ["le joueur", *(f"l'adversaire{f' {rank}' * (len(players) > 2)}" for rank in range(1, len(players)))]
    leaders = targets(players, names, case)
    if 0 not in leaders or 0 not in (tied := best_defended(leaders, players, names, case)):
        return Verdict(False, "Le Cœur n'attaque pas ce joueur, mais un de ses adversaires.")
    return Verdict(True, "Le Cœur attaque ce joueur.") if tied == [0] else _drawn(tied, names)


class Table(Facts):
    players = Many("joueurs", "Joueurs", "Qui sont les joueurs ?", item=("joueur", "Joueur"), of=Player, most=6)


@check(
    "westeros/joueur-attaque",
    "Quel joueur le Cœur attaque-t-il ?",
    entry="westeros/cible-du-coeur",
    facts=Table,
    example={"joueurs": [{"pouvoirs": 4, "hiver": 1}, {"pouvoirs": 4, "hiver": 0, "victime": True}]},
)
def which_target(table: Table, case: Case) -> Verdict:
    names = [f"le joueur {rank}" for rank in range(1, len(table.players) + 1)]
    tied = best_defended(targets(table.players, names, case), table.players, names, case)
    if len(tied) > 1:
        return _drawn(tied, names)
    return Verdict(None, f"Le Cœur attaque {names[tied[0]]}.", {"target": tied[0] + 1})


STATEMENTS = [
    statement(
        "westeros/moment-de-l-attaque",
        "Le Cœur attaque-t-il après les défis de tous les joueurs ?",
        True,
        "Le Cœur attaque après les défis de tous les joueurs, avant la fin de la phase de défi.",
        "Il devient alors le joueur actif, et lance un seul défi militaire avec toutes ses Créatures redressées.",
        ATTACK,
    ),
    statement(
        "westeros/repousse-incline",
        "Un marqueur Repoussé incline-t-il la Créature ?",
        False,
        "Un marqueur Repoussé n'incline pas la Créature.",
        "Il l'empêche de se redresser à la phase de redressement, mais une Créature redressée le reste.",
        Cite("westeros/marqueur-repousse"),
    ),
    statement(
        "westeros/cible-a-egalite",
        "À égalité de pouvoir, le Cœur attaque-t-il le joueur le mieux défendu ?",
        True,
        "À égalité de pouvoir, le Cœur attaque le joueur le mieux défendu.",
        "On compare la FOR des personnages capables de défendre, sans les Revenants.",
        TARGET,
    ),
    statement(
        "westeros/cible-au-hasard",
        "À pouvoir et à défense égaux, la cible du Cœur est-elle tirée au hasard ?",
        True,
        "À pouvoir et à défense égaux, la cible du Cœur est tirée au hasard.",
        "Le hasard ne sert qu'après ces deux comparaisons.",
        TARGET,
    ),
    statement(
        "westeros/cible-et-revenants",
        "Les Revenants comptent-ils dans la FOR qui départage la cible du Cœur ?",
        False,
        "Les Revenants ne comptent pas pour départager la cible du Cœur.",
        "Seuls comptent les personnages capables de défendre contre lui.",
        TARGET,
    ),
    statement(
        "westeros/cible-et-marqueurs",
        "Les marqueurs Hiver comptent-ils pour désigner la cible du Cœur ?",
        True,
        "Chaque marqueur Hiver compte pour ½ pouvoir quand le Cœur choisit sa cible.",
        "On additionne ce que portent la Maison et les personnages.",
        TARGET,
    ),
    statement(
        "westeros/une-seule-cible",
        "Les Créatures attaquent-elles plusieurs joueurs à la fois ?",
        False,
        "Les Créatures attaquent ensemble un seul joueur.",
        "Le Cœur ne lance qu'un défi, militaire, en principe contre le joueur qui a le plus de pouvoir.",
        ATTACK,
    ),
]
