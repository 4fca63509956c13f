"""The base game's rules on challenges, Tueur and saves, which the campaign assumes."""

from typing import Literal

from french.wording import count
from judge.engine import Basis, Case, Cite, Facts, Number, Verdict, YesNo, check, statement

CHALLENGES = Cite("westeros/bases-des-defis", basis=Basis.BASE_GAME)
ONE_OF_EACH = Cite("westeros/bases-du-tour", basis=Basis.BASE_GAME)
DEADLY = Cite("westeros/bases-renom-et-tueur", basis=Basis.BASE_GAME)
SAVES = Cite("westeros/bases-mort-et-sauvegarde", basis=Basis.BASE_GAME)

Winner = Literal["attacker", "defender"] | None


def winner(attack: int, defence: int) -> Winner:
    if attack == defence == 0:
        return None
    return "attacker" if attack >= defence else "defender"


def is_unopposed(attack: int, defence: int) -> bool:
    return attack > 0 and defence == 0


def deadly_kills(deadly_attackers: int, deadly_defenders: int, defenders: int) -> bool:
    return defenders > 0 and deadly_attackers > deadly_defenders


def explained_winner(attack: int, defence: int, case: Case, cite: Cite) -> Winner:
    """Only a tie needs the base game's small print."""
    case.step(f"L'attaque totalise {attack} de FOR, et la défense {defence}.", cite)
    if attack == defence == 0:
        case.step("Il faut au moins 1 de FOR pour gagner un défi.", CHALLENGES)
    elif attack == defence:
        case.step("L'égalité profite à l'attaquant.", CHALLENGES)
    return winner(attack, defence)


def explained_deadly(deadly_attackers: int, deadly_defenders: int, case: Case) -> bool:
    """For a challenge that still has a defender."""
    rule = "Si l'attaquant a plus de Tueurs, 1 seul défenseur meurt, après la prise et quel que soit le vainqueur"
    case.step(f"{rule} : il en a {deadly_attackers}, contre {deadly_defenders}.", DEADLY)
    return deadly_kills(deadly_attackers, deadly_defenders, 1)


class Totals(Facts):
    attack = Number("attaque", "Force en attaque", "Quelle est la FOR totale des attaquants, bonus compris ?")
    defence = Number("defense", "Force en défense", "Quelle est la FOR totale des défenseurs (0 s'il n'y en a pas) ?")


@check(
    "westeros/defi-entre-joueurs",
    "L'attaquant gagne-t-il un défi entre joueurs ?",
    entry="westeros/bases-des-defis",
    facts=Totals,
    example={"attaque": 4, "defense": 4},
)
def attacker_wins(totals: Totals, case: Case) -> Verdict:
    side = explained_winner(totals.attack, totals.defence, case, CHALLENGES)
    who = {"attacker": "L'attaquant gagne", "defender": "Le défenseur gagne", None: "Personne ne gagne"}[side]
    return Verdict(side == "attacker", f"{who} le défi.", {"winner": side})


@check(
    "westeros/sans-opposition",
    "Le défi est-il gagné sans opposition ?",
    entry="westeros/bases-des-defis",
    facts=Totals,
    example={"attaque": 3, "defense": 0},
)
def unopposed(totals: Totals, case: Case) -> Verdict:
    case.step("Un défi est sans opposition si l'attaquant le gagne face à une défense de 0 de FOR.", CHALLENGES)
    if totals.defence == 0 and is_unopposed(totals.attack, totals.defence):
        case.step("Entre joueurs, cela rapporte 1 pouvoir de plus à l'attaquant.", CHALLENGES)
        return Verdict(True, "Le défi est gagné sans opposition.")
    return Verdict(False, "Le défi n'est pas gagné sans opposition.")


class Losses(Facts):
    characters = Number(
        "personnages",
        "Personnages en jeu",
        "Combien de personnages pouvant être tués le joueur attaqué a-t-il en jeu ?",
        unit=("personnage", "personnages"),
    )


class Military(Losses):
    attacker_won = YesNo("attaquant-gagne", "L'attaquant a gagné", "L'attaquant a-t-il gagné le défi ?")
    claim = Number("prise", "Prise de l'attaquant", "Quelle est la prise du complot de l'attaquant ?")


@check(
    "westeros/prise-militaire",
    "Combien de personnages la prise d'un défi militaire entre joueurs tue-t-elle ?",
    entry="westeros/bases-des-defis",
    facts=Military,
    example={"personnages": 3, "attaquant-gagne": True, "prise": 2},
)
def military_claim(challenge: Military, case: Case) -> Verdict:
    if not challenge.attacker_won:
        case.step("Seul un attaquant vainqueur applique sa prise.", CHALLENGES)
        return Verdict(0, "La prise ne tue aucun personnage.")
    deaths = min(challenge.claim, challenge.characters)
    case.step(
        f"Le défenseur battu tue 1 personnage par point de prise ({challenge.claim}), tant qu'il en a.", CHALLENGES
    )
    return Verdict(deaths, f"Le défenseur tue {count(deaths, 'personnage')}.")


class Defenders(Facts):
    defended = YesNo(
        "defenseur", "Il reste un défenseur", "Reste-t-il au moins un défenseur dans le défi, après la prise ?"
    )
    deadly_defenders = Number("tueurs-en-defense", "Tueurs en défense", "Combien de défenseurs ont Tueur ?")


class DeadlyCount(Defenders):
    deadly_attackers = Number("tueurs-en-attaque", "Tueurs en attaque", "Combien d'attaquants ont Tueur ?")


DEADLY_KILLS = Verdict(True, "Le défenseur doit tuer 1 de ses participants à cause de Tueur.")
DEADLY_SPARES = Verdict(False, "Tueur ne fait mourir personne.")


def has_defender(defence: Defenders, case: Case) -> bool:
    if not defence.defended:
        case.step("Tueur ne frappe qu'un personnage qui défend.", DEADLY)
    return defence.defended


@check(
    "westeros/tueur",
    "Tueur fait-il mourir un défenseur ?",
    entry="westeros/bases-renom-et-tueur",
    facts=DeadlyCount,
    example={"defenseur": True, "tueurs-en-defense": 0, "tueurs-en-attaque": 3},
)
def deadly(challenge: DeadlyCount, case: Case) -> Verdict:
    if not has_defender(challenge, case):
        return DEADLY_SPARES
    if not challenge.deadly_attackers:
        case.step("Aucun attaquant n'a Tueur, et ce mot-clé ne tue pas en défense.", DEADLY)
        return DEADLY_SPARES
    kills = explained_deadly(challenge.deadly_attackers, challenge.deadly_defenders, case)
    return DEADLY_KILLS if kills else DEADLY_SPARES


STATEMENTS = [
    statement(
        "westeros/defis-par-tour",
        "Combien de défis de chaque type un joueur peut-il lancer par tour ?",
        1,
        "Un joueur peut lancer 1 défi de chaque type par tour.",
        "Sauf effet de carte, il a droit à 1 défi militaire, 1 défi d'intrigue et 1 défi de pouvoir.",
        ONE_OF_EACH,
    ),
    statement(
        "westeros/tueur-en-defense",
        "Un défenseur avec Tueur fait-il mourir un attaquant ?",
        False,
        "Tueur ne fait jamais mourir un attaquant, même quand ce sont les Créatures qui défendent.",
        "En défense, Tueur ne sert qu'à égaler le nombre de Tueurs de l'attaquant.",
        DEADLY,
    ),
    statement(
        "westeros/tueur-avant-la-prise",
        "Tueur se résout-il avant la prise ?",
        False,
        "Tueur se résout après la prise.",
        "L'ordre est : vainqueur, prise, bonus d'absence d'opposition, Renom, effets passifs dont Tueur, réponses.",
        CHALLENGES,
    ),
    statement(
        "westeros/sauvetage-et-prise",
        "Un personnage sauvé satisfait-il la prise ?",
        True,
        "Un personnage désigné puis sauvé satisfait la prise : il n'y a pas à en tuer un autre.",
        "Son point de prise est réglé. Dans la campagne, le texte ne dit pas clairement si le sauvetage "
        "l'empêche de rejoindre le Cœur.",
        SAVES,
    ),
    statement(
        "westeros/designer-un-immortel",
        "Peut-on désigner pour mourir un personnage qui ne peut pas être tué ?",
        False,
        "Un personnage qui ne peut pas être tué ne peut pas être désigné pour mourir.",
        "Le joueur doit choisir parmi ses personnages qui peuvent mourir, dont ses Revenants.",
        SAVES,
    ),
]
