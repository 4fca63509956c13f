"""What a combat does to the players: damage, poison, life gained, and defeat."""

from collections.abc import Callable
from typing import NamedTuple

from french.wording import count
from judge.engine import Case, Choice, Cite, Verdict, check
from judge.magic.combat import plans
from judge.magic.combat.battle import COMMANDER_DAMAGE_TO_LOSE, Battle, Combat, Defended, Toll
from judge.magic.combat.exchange import Fight, Plan, Play
from judge.magic.combat.narration import LIFELINK, UNBLOCKED, named, narrate

NOT_THE_PLAYER = Cite("magic/planeswalkers", ("120.3c", "702.19f"))
SAME_TIME = Cite("magic/lien-de-vie", ("120.3f", "704.3"))
NO_LIFE = Cite("magic/perdre-la-partie", ("104.3b",))
POISON = Cite("magic/poison", ("120.3b", "120.3g"))
POISONED = Cite("magic/poison", ("704.5c", "704.6b"))
COMMANDER = Cite("magic/blessures-de-commandant", ("903.10a",))

_RUSH = {
    "attaquants": [{"force": 3, "endurance": 3}, {"force": 3, "endurance": 3}],
    "bloqueurs": [{"force": 2, "endurance": 2, "lien-de-vie": True, "contre": 1}],
    "pv": 2,
}


def most_damage(battle: Battle, case: Case) -> Verdict:
    damage = battle.toll.damage
    narrate(battle.plays, case)
    if any(play.fight.attacker.target != "joueur" for play in battle.plays):
        case.step("Ce qui vise un planeswalker ou une bataille ne déborde jamais sur le joueur.", NOT_THE_PLAYER)
    if damage == 0:
        case.step("Aucune blessure n'atteint le joueur.", UNBLOCKED)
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
    at_most = "au plus " if poison and any(fight.has_choice for fight in combat.fights) else ""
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
    amount = count(gain, "point de vie", "points de vie")
    return Verdict(gain, f"{subject} gagne {bound * chosen}{amount}.", {"life_gained": gain})


def _may_waste(fight: Fight) -> bool:
    attacker = fight.attacker
    return attacker.lifelink and (
        attacker.double_strike or any(each.is_protected_from(attacker) for each in fight.blockers)
    )


def _may_disarm(play: Play) -> bool:
    return play.fight.has_choice and any(each.lifelink for each in play.fight.blockers) and play.first.power > 0


def to_drain(fight: Fight) -> Plan:
    """The plan that leaves the defender the least life."""
    if not any(blocker.lifelink for blocker in fight.blockers):
        return plans.trample_over

    def loss(play: Play) -> tuple[int]:
        return (Toll(play.steps).life_lost - play.defender_gain,)

    return plans.best(fight, [plans.trample_over, plans.disarm(plans.as_life_gained)], loss)


class Defeat(NamedTuple):
    cause: str
    text: str
    cite: Cite


def defeat_by(toll: Toll, combat: Defended) -> Defeat | None:
    """Life gained in the same step counts, but it undoes neither poison nor a commander's damage."""
    for commander, damage in toll.by_commander.items():
        if damage >= COMMANDER_DAMAGE_TO_LOSE or commander.commander_damage + damage >= COMMANDER_DAMAGE_TO_LOSE:
            text = f"Avec ces {damage} de plus, {named(commander)} atteint 21 blessures de commandant sur ce joueur."
            return Defeat("commander", text, COMMANDER)
    if toll.poison and toll.poison + combat.poison >= combat.poison_to_lose:
        return Defeat("poison", f"Le défenseur atteint {combat.poison_to_lose} marqueurs poison.", POISONED)
    if toll.life_lost and toll.life_lost > toll.life_gained and life_after(toll, combat) <= 0:
        return Defeat("life", f"Le défenseur tombe à {life_after(toll, combat)} PV.", NO_LIFE)
    return None


def life_after(toll: Toll, combat: Defended) -> int:
    return combat.life - toll.life_lost + toll.life_gained


def fought_out(combat: Defended, choose: Callable[[Fight], Plan]) -> tuple[Battle, Defeat | None]:
    """A defender who loses to the first step never sees the second."""
    battle = combat.resolved(choose)
    if defeat := defeat_by(battle.first_toll, combat):
        battle.end_after_first_step()
    return battle, defeat or defeat_by(battle.toll, combat)


def worst_for_defender(combat: Defended) -> tuple[Battle, Defeat | None]:
    drained = fought_out(combat, to_drain)
    rushed = drained if drained[1] else fought_out(combat, lambda _: plans.trample_over)
    return rushed if rushed[1] else drained


def narrate_life(battle: Battle, combat: Defended, case: Case) -> int:
    toll, life = battle.toll, life_after(battle.toll, combat)
    gained = f" + {toll.life_gained}" if toll.life_gained else ""
    case.step(
        f"Points de vie du défenseur : {combat.life} − {toll.life_lost}{gained} = {life}.",
        SAME_TIME if gained else NO_LIFE,
    )
    return life


@check(
    "magic/defaite-au-combat",
    "Le joueur défenseur perd-il à ce combat ?",
    entry="magic/blessures-de-combat",
    facts=Defended,
    example=_RUSH,
)
def defender_loses(combat: Defended, case: Case) -> Verdict:
    battle, defeat = worst_for_defender(combat)
    narrate(battle.plays, case)
    if "life" in vars(combat) and (defeat is None or defeat.cause == "life"):
        narrate_life(battle, combat, case)
    if defeat is None:
        case.step("Ni ses points de vie, ni le poison, ni un commandant ne le font perdre.", NO_LIFE)
        return Verdict(False, "Le joueur défenseur survit à ce combat.", {"cause": None})
    case.step(defeat.text, defeat.cite)
    if any(fight.has_choice for fight in combat.fights):
        return Verdict(True, "L'attaque peut faire perdre le joueur défenseur.", {"cause": defeat.cause})
    return Verdict(True, "Le joueur défenseur perd la partie à ce combat.", {"cause": defeat.cause})


@check(
    "magic/points-de-vie-apres-combat",
    "Combien de points de vie reste-t-il au défenseur après le combat ?",
    entry="magic/lien-de-vie",
    facts=Defended,
    example=_RUSH,
)
def life_left(combat: Defended, case: Case) -> Verdict:
    battle, defeat = worst_for_defender(combat)
    _ = life_after(battle.toll, combat)  # Worked out first, so that the fights are told with it.
    narrate(battle.plays, case)
    life = narrate_life(battle, combat, case)
    if defeat:
        case.step(defeat.text, defeat.cite)
    verb = "peut tomber" if any(fight.has_choice for fight in combat.fights) else "finit le combat"
    end = ", et perdre la partie" if defeat and verb == "peut tomber" else ", et perd la partie" if defeat else ""
    return Verdict(life, f"Le joueur défenseur {verb} à {life} PV{end}.", {"life": life, "loses": defeat is not None})
