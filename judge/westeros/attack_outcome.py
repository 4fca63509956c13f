"""A whole attack of the Cœur: winner, claim deaths, markers, Revenants, Brèches, then Renom and Tueur."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from french.wording import count, listing
from judge.engine import Basis, Case, Cite, Impossible, Verdict, check
from judge.westeros import challenges, defence
from judge.westeros.aftermath import Board, Character, Defender, Onslaught, designated
from judge.westeros.attack import NO_ATTACK, attackers
from judge.westeros.creatures import Creature, total_strength
from judge.westeros.heart import all_are_deadly, explained_claim
from judge.westeros.victory import BREACHES_TO_WIN, FIVE_BREACHES

RENOWN = Cite("westeros/renom")
ONLY_SURVIVORS = Cite("westeros/bases-renom-et-tueur", basis=Basis.INTERPRETATION)


@dataclass
class Toll:
    """What the attack costs, besides the fates that the board records."""

    claim_victims: int = 0
    house_winter: int = 0
    house_power: int = 0
    revenants_lost: int = 0
    character_winter: int = 0
    breaches: int = 0
    heart_wins_game: bool = False
    deadly_victims: int = 0


@check(
    "westeros/resoudre-l-attaque-du-coeur",
    "Que se passe-t-il quand le Cœur attaque un joueur ?",
    entry="westeros/payer-la-prise",
    facts=Onslaught,
    example={
        "complots": 0,
        "acte": 2,
        "hiver-maison": 1,
        "pouvoirs-maison": 0,
        "pile-des-morts": 0,
        "creatures": [{"origine": "mise-en-place", "repousse": 0}],
        "defenseurs": [],
        "non-defenseurs": [{"force": 2}],
        "breches": 1,
    },
)
def resolve(facts: Onslaught, case: Case) -> Verdict:
    if not (attacking := attackers(facts.creatures, case)):
        return Verdict(None, NO_ATTACK.text, {"attacks": False})
    if any(defender.trait == "revenant" for defender in facts.defenders):
        raise Impossible("Un Revenant ne défend pas contre le Cœur : placez-le parmi les non-défenseurs.")
    held = sum(max(0, defender.printed + defender.bonus) for defender in facts.defenders)
    attack = total_strength(attacking, facts, case)
    side = challenges.explained_winner(attack, held, case, defence.DEFENDING)
    unopposed = challenges.is_unopposed(attack, held)
    if unopposed:
        case.step("Face à une défense de 0 de FOR, le défi est sans opposition.", challenges.CHALLENGES)

    board, toll = Board(facts, case), Toll()
    if side == "attacker":
        _claim(board, toll, unopposed=unopposed)
    elif side == "defender":
        case.step("Un défenseur vainqueur n'applique pas de prise.", challenges.CHALLENGES)
    if not toll.heart_wins_game:
        _keywords(board, toll, attacking, side)
    elif facts.defenders:
        case.step("Renom et Tueur viennent après la prise : ils ne jouent plus.", challenges.CHALLENGES)

    fates = {"joined": len(board.joined), "dead_pile": board.outcomes.count("dead_pile"), "autres": board.new_autres}
    outcome = {"attacks": True, "winner": side, "unopposed": unopposed, **asdict(toll), **fates}
    return Verdict(None, _summary(side, board, toll), outcome)


def _claim(board: Board, toll: Toll, *, unopposed: bool) -> None:
    facts, case = board.facts, board.case
    claim = explained_claim(facts.plots, case)
    victims = designated(board.in_play(), claim, Character.for_claim)
    toll.claim_victims = len(victims)
    text = f"Le joueur désigne {count(len(victims), 'personnage')} pour la prise."
    case.step(text if victims else "Le joueur n'a aucun personnage à tuer.", defence.PAYING)
    board.kill(victims)

    toll.house_winter, toll.house_power, owed = defence.pay_from_house(facts, claim, case, unopposed=unopposed)
    board.house_paid = toll.house_winter
    if revenants := [each for each in board.in_play() if each.trait == "revenant"]:
        case.step("Tous ses Revenants encore en jeu rejoignent le Cœur, sans sauvetage possible.", defence.PAYING)
        toll.revenants_lost = len(revenants)
        board.join(revenants)
    if owed:
        available = sum(each.winter for each in board.in_play())
        toll.character_winter = defence.top_up(facts, owed, available, case, unopposed=unopposed)
        toll.breaches = owed - toll.character_winter
    if toll.breaches and facts.breaches + toll.breaches >= BREACHES_TO_WIN:
        case.step("Le Cœur atteint 5 Brèches : la partie s'arrête aussitôt.", FIVE_BREACHES)
        toll.heart_wins_game = True


def _keywords(board: Board, toll: Toll, attacking: Sequence[Creature], side: challenges.Winner) -> None:
    """Renom, then Tueur, for the defenders that the claim has left."""
    facts, case = board.facts, board.case
    if not (survivors := [each for each in facts.defenders if each not in board.gone]):
        if facts.defenders:
            case.step("Tueur vient après la prise, qui n'a laissé aucun défenseur.", challenges.DEADLY)
        return
    if renowned := [each for each in survivors if side and each.renown]:
        change = "reçoit 1 marqueur Hiver" if side == "defender" else "perd 1 marqueur Hiver, sinon 1 pouvoir"
        case.step(f"Chaque défenseur avec Renom {change}.", RENOWN)
    deadly = len(attacking) if all_are_deadly(facts.plots, case) else sum(each.is_autre for each in attacking)
    if not deadly or not challenges.explained_deadly(deadly, sum(each.deadly for each in survivors), case):
        return
    if deadly <= sum(each.deadly for each in facts.defenders):
        case.step("Un défenseur Tueur emporté par la prise ne compte plus.", ONLY_SURVIVORS)
    # Only this last death needs to know who carries which markers.
    board.spend(toll.character_winter)
    for each in renowned:
        board.winter_change[each] += 1 if side == "defender" else -min(1, board.carried(each))
    board.kill(designated(survivors, 1, Defender.for_deadly))
    toll.deadly_victims = 1


def _summary(side: challenges.Winner, board: Board, toll: Toll) -> str:
    dead, saved, phantom = (board.outcomes.count(fate) for fate in ("dead_pile", "saved", "phantom"))
    paid = listing(defence.removals(toll.house_winter, toll.house_power))
    parts = [
        (dead, f"{count(dead, 'personnage va', 'personnages vont')} dans la pile des morts"),
        (board.joined, f"{count(len(board.joined), 'personnage rejoint', 'personnages rejoignent')} le Cœur"),
        (saved, count(saved, "personnage est sauvé", "personnages sont sauvés")),
        (phantom, f"{count(phantom, 'mort évitée ajoute sa', 'morts évitées ajoutent leur')} FOR à la pile des morts"),
        (board.new_autres, count(board.new_autres, "Autre arrive", "Autres arrivent")),
        (paid, f"la Maison perd {paid}"),
        (toll.character_winter, f"les personnages perdent {count(toll.character_winter, 'marqueur')} Hiver"),
        (toll.breaches, f"le Cœur gagne {count(toll.breaches, 'Brèche')}"),
        (toll.heart_wins_game, "tous les joueurs perdent la partie"),
    ]
    who = {"attacker": "Le Cœur gagne", "defender": "Le joueur gagne", None: "Personne ne gagne"}[side]
    effects = " ; ".join(text for happens, text in parts if happens)
    return f"{who} le défi : {effects}." if effects else f"{who} le défi, et aucun personnage ne meurt."
