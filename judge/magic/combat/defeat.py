"""Whether a combat makes the defending player lose, and the life that is left."""

from collections.abc import Callable
from typing import NamedTuple

from judge.engine import Case, Cite, Verdict, check
from judge.magic.combat import plans
from judge.magic.combat.battle import COMMANDER_DAMAGE_TO_LOSE, Battle, Defended, Toll
from judge.magic.combat.creatures import Attacker
from judge.magic.combat.exchange import Fight, Plan, Play
from judge.magic.combat.narration import named, narrate

SAME_TIME = Cite("magic/lien-de-vie", ("120.3f", "704.3"))
NO_LIFE = Cite("magic/perdre-la-partie", ("104.3b",))
POISONED = Cite("magic/poison", ("704.5c", "704.6b"))
COMMANDER = Cite("magic/blessures-de-commandant", ("903.10a",))

_RUSH = {
    "attaquants": [{"force": 3, "endurance": 3}, {"force": 3, "endurance": 3}],
    "bloqueurs": [{"force": 2, "endurance": 2, "lien-de-vie": True, "contre": 1}],
    "pv": 2,
}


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
        counted = damage < COMMANDER_DAMAGE_TO_LOSE and combat.heeds(Attacker.commander_damage.is_given(commander))
        if damage + (commander.commander_damage if counted else 0) >= COMMANDER_DAMAGE_TO_LOSE:
            text = f"Avec {damage} de plus, {named(commander)} atteint 21 blessures de commandant sur ce joueur."
            return Defeat("commander", text, COMMANDER)
    if (
        toll.poison
        and combat.heeds(Defended.poison.is_given(combat))
        and toll.poison + combat.poison >= combat.poison_to_lose
    ):
        return Defeat("poison", f"Le défenseur atteint {combat.poison_to_lose} marqueurs poison.", POISONED)
    if (
        combat.heeds(Defended.life.is_given(combat))
        and toll.life_lost
        and toll.life_lost > toll.life_gained
        and life_after(toll, combat) <= 0
    ):
        return Defeat("life", f"Le défenseur tombe à {life_after(toll, combat)} PV.", NO_LIFE)
    return None


def tells_another_count(combat: Defended) -> bool:
    """Whether the players gave poison counters or earlier commander damage."""
    return Defended.poison.is_given(combat) or any(map(Attacker.commander_damage.is_given, combat.attackers))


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
    if drained[1] or all(play.plan is plans.trample_over for play in drained[0].plays):
        return drained
    rushed = fought_out(combat, lambda _: plans.trample_over)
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
    end = ", et perdre la partie" if verb == "peut tomber" else ", et perd la partie"
    if not defeat or (life > 0 and not tells_another_count(combat)):  # Such a defeat is not certain, nor the question.
        end = ""
    return Verdict(life, f"Le joueur défenseur {verb} à {life} PV{end}.", {"life": life, "loses": defeat is not None})
