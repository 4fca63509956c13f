"""What a combat does to the players: damage, poison and life gained."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Impossible, Verdict, check
from judge.magic.combat import plans
from judge.magic.combat.battle import Battle, Combat
from judge.magic.combat.exchange import Fight, Plan, Play
from judge.magic.combat.narration import LIFELINK, TARGETS, narrate

NOT_THE_PLAYER = {
    "planeswalker": Cite("magic/planeswalkers", ("120.3c", "702.19f")),
    "bataille": Cite("magic/batailles", ("310.6",)),
}
ASSIGNING = Cite("magic/blessures-de-combat", ("510.1a", "510.1b", "510.1c"))
POISON = Cite("magic/poison", ("120.3b", "120.3g"))


def most_damage(battle: Battle, case: Case) -> Verdict:
    damage = battle.toll.damage
    narrate(battle.plays, case)
    for target, cite in NOT_THE_PLAYER.items():
        if any(play.fight.attacker.target == target for play in battle.plays):
            case.step(f"Les blessures destinées {TARGETS[target]} ne débordent pas sur le joueur.", cite)
    if damage == 0:
        case.step("Aucune blessure n'atteint le joueur.", ASSIGNING)
        return Verdict(0, "Le joueur défenseur ne subit aucune blessure.", {"player_damage": 0})
    if any(play.fight.blockers and play.fight.attacker.target == "joueur" and play.through for play in battle.plays):
        text = f"L'attaque peut infliger au plus {count(damage, 'blessure')} au joueur défenseur."
    else:
        text = f"Le joueur défenseur subit {count(damage, 'blessure')}."
    return Verdict(damage, text, {"player_damage": damage})


@check(
    "magic/blessures-au-joueur",
    "Combien de blessures de combat le joueur subit-il ?",
    entry="magic/blessures-de-combat",
    facts=Combat,
    example={"attaquants": [{"force": 3, "double-initiative": True}], "bloqueurs": []},
)
def damage_to_player(combat: Combat, case: Case) -> Verdict:
    return most_damage(combat.resolved(lambda _: plans.trample_over), case)


@check(
    "magic/poison-au-combat",
    "Combien de marqueurs poison le combat donne-t-il ?",
    entry="magic/toxique",
    facts=Combat,
    example={"attaquants": [{"force": 2, "infection": True}, {"force": 4, "toxique": 1}], "bloqueurs": []},
)
def poison_given(combat: Combat, case: Case) -> Verdict:
    battle = combat.resolved(lambda _: plans.trample_over)
    poison = battle.toll.poison
    narrate(battle.plays, case)
    case.step(
        "L'infection change chaque blessure au joueur en poison ; toxique N en ajoute N à chaque coup porté.", POISON
    )
    if not poison:
        return Verdict(0, "Le joueur défenseur ne reçoit aucun marqueur poison.", {"poison": 0})
    at_most = "au plus " if any(fight.has_choice for fight in combat.fights) else ""
    return Verdict(
        poison, f"Le joueur défenseur reçoit {at_most}{count(poison, 'marqueur')} poison.", {"poison": poison}
    )


class Gaining(Combat):
    player = Choice(
        "joueur",
        "Joueur concerné",
        "Qui gagne les points de vie ?",
        choices={"attaquant": "l'attaquant", "defenseur": "le défenseur"},
    )


def to_gain(fight: Fight) -> Plan:
    attacker = fight.attacker
    if not attacker.lifelink or not attacker.double_strike:
        return plans.waste_nothing
    return plans.best(fight, [plans.waste_nothing, plans.keep_a_victim], lambda play: (play.attacker_gain,))


@check(
    "magic/lien-de-vie",
    "Combien de points de vie le lien de vie fait-il gagner au combat ?",
    entry="magic/lien-de-vie",
    facts=Gaining,
    example={"attaquants": [{"force": 5, "lien-de-vie": True}], "bloqueurs": [{"endurance": 1}], "joueur": "attaquant"},
)
def life_gained(combat: Gaining, case: Case) -> Verdict:
    if combat.player == "attaquant":
        battle = combat.resolved(to_gain)
        gain = sum(play.attacker_gain for play in battle.plays)
        if any(_fells_by_choice(play, battle) for play in battle.plays):
            raise Impossible(
                "Le gain dépend du choix d'achever ou non le permanent attaqué à l'étape de l'initiative : "
                "décrivez chaque étape à part."
            )
        chosen = any(play.fight.has_choice and _may_waste(play.fight) for play in battle.plays)
        subject, bound = "L'attaquant", "au plus "
    else:
        battle = combat.resolved(lambda _: plans.disarm(plans.as_life_gained))
        gain = battle.toll.life_gained
        chosen = any(_may_disarm(play) for play in battle.plays)
        subject, bound = "Le défenseur", "au moins "
    narrate(battle.plays, case)
    case.step(
        "Le lien de vie rapporte autant que les blessures réellement infligées, même au-delà de l'endurance.", LIFELINK
    )
    if not gain:
        verb = "peut ne gagner" if chosen and combat.player == "defenseur" else "ne gagne"
        return Verdict(0, f"{subject} {verb} aucun point de vie au combat.", {"life_gained": 0})
    amount = count(gain, "point de vie", "points de vie")
    return Verdict(gain, f"{subject} gagne {bound * chosen}{amount}.", {"life_gained": gain})


def _fells_by_choice(play: Play, battle: Battle) -> bool:
    """Holding this trampler back could have left lifelink something to hit in the second step."""
    return bool(battle.fallen.get(play.fight.attacker.target) and play.first.shares and play.first.through)


def _may_waste(fight: Fight) -> bool:
    attacker = fight.attacker
    return attacker.lifelink and (
        attacker.double_strike or any(each.is_protected_from(attacker) for each in fight.blockers)
    )


def _may_disarm(play: Play) -> bool:
    return play.fight.has_choice and any(each.lifelink for each in play.fight.blockers) and play.first.power > 0
