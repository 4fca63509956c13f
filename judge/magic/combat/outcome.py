"""What happens? The whole combat, from the blocks to state-based actions."""

from collections.abc import Iterator
from typing import Any

from french.wording import count, listing, upper_first
from judge.engine import Case, Cite, Number, Verdict, check
from judge.magic.combat import plans
from judge.magic.combat.battle import Battle, Defended
from judge.magic.combat.creatures import Creature
from judge.magic.combat.deaths import dead_blockers
from judge.magic.combat.defeat import Defeat, narrate_life, tells_another_count, worst_for_defender
from judge.magic.combat.exchange import Fight, Plan, Play
from judge.magic.combat.narration import named, narrate
from judge.magic.combat.players import POISON

# For each permanent that can be attacked: its name, its counters, its fate without any, and the rules.
_PERMANENTS = {
    "planeswalker": (
        "le planeswalker",
        "loyauté",
        "va au cimetière",
        Cite("magic/planeswalkers", ("120.3c", "704.5i")),
    ),
    "bataille": ("la bataille", "défense", "est vaincue", Cite("magic/batailles", ("310.6", "310.11b"))),
}


_CAUSES = {"life": "", "poison": " par le poison", "commander": " aux blessures de commandant"}


class WholeCombat(Defended):
    """Life totals are never asked here. When they or another count are given, the verdict also says who loses."""

    attacker_life = Number(
        "pv-attaquant",
        "Points de vie de l'attaquant",
        "Combien de points de vie l'attaquant a-t-il ?",
        least=1,
        seldom=True,
    )

    def heeds(self, count_is_given: bool) -> bool:
        return Defended.life.is_given(self) or count_is_given


def natural(fight: Fight) -> Plan:
    """What a player would most often choose: damage through, then keeping the attacker, then the most kills."""

    def merit(play: Play) -> tuple[int, ...]:
        return play.through, not play.attacker_dies, len(play.killed)

    attacker = fight.attacker
    candidates: list[Plan] = [plans.kill_most]
    if (
        fight.has_choice and attacker.strikes_first
    ):  # Otherwise nothing that it does can save it, or ease a second blow.
        candidates = [plans.trample_over, *candidates, plans.disarm(plans.to_the_attacker)]
    elif fight.has_choice and attacker.trample and attacker.infect:  # Killing may then take more than lethal damage.
        candidates = [plans.trample_over, *candidates]
    return plans.best(fight, candidates, merit) if candidates[1:] else candidates[0]


@check(
    "magic/combat",
    "Que se passe-t-il à ce combat ?",
    entry="magic/blessures-de-combat",
    facts=WholeCombat,
    example={
        "attaquants": [{"force": 5, "endurance": 5, "pietinement": True, "contact-mortel": True}],
        "bloqueurs": [{"force": 2, "endurance": 2}, {"force": 0, "endurance": 4, "indestructible": True}],
        "pv": 20,
    },
)
def combat_outcome(combat: WholeCombat, case: Case) -> Verdict:
    if fault := combat.first_fault(combat.declared_fights):
        case.step(*fault)
        return Verdict(None, "Ces blocages ne sont pas permis : il faut les déclarer à nouveau.", {"legal": False})
    knows_life = Defended.life.is_given(combat)
    battle, defeat = worst_for_defender(combat) if knows_life or tells_another_count(combat) else (None, None)
    if battle is None or defeat is None:
        battle = combat.resolved(natural)
    dead: list[Creature] = [play.fight.attacker for play in battle.plays if play.attacker_dies]
    dead += dead_blockers(battle)
    outcome = _outcome(battle, dead, combat)
    outcome["defender_loses"] = (defeat is not None) if knows_life or defeat else None

    narrate(battle.plays, case)
    permanents = [*_permanents(battle, combat, case)]
    if poison := outcome["poison"]:
        case.step(f"Par l'infection ou la toxicité, le défenseur reçoit {count(poison, 'marqueur')} poison.", POISON)
    if knows_life:
        outcome["life"]["defender"] = narrate_life(battle, combat, case)
    if defeat:
        case.step(defeat.text, defeat.cite)
    summary = " ; ".join(_summary(dead, permanents, outcome, defeat))
    if (
        not (knows_life or defeat)
        and battle.first_toll.damage
        and any(play.last.power or play.last.blows for play in battle.plays)
    ):
        summary = f"si le défenseur survit à l'étape de l'initiative, {summary}"
    if outcome["choice"]:
        summary = f"le joueur attaquant peut obtenir ceci : {summary}"
    return Verdict(None, f"{upper_first(summary)}.", outcome)


def _outcome(battle: Battle, dead: list[Creature], combat: WholeCombat) -> dict[str, Any]:
    toll, gain = battle.toll, sum(play.attacker_gain for play in battle.plays)
    attacker_life = combat.attacker_life + gain if WholeCombat.attacker_life.is_given(combat) else None
    return {
        "legal": True,
        "choice": any(_offers_a_choice(play) for play in battle.plays),
        "dead": [creature.place.path for creature in dead],
        "player_damage": toll.damage,
        "permanent_damage": sum(play.through for play in battle.plays) - toll.damage,
        "life_lost": toll.life_lost,
        "poison": toll.poison,
        "commander_damage": {commander.place.path: damage for commander, damage in toll.by_commander.items()},
        "life_gained": {"attacker": gain, "defender": toll.life_gained},
        "life": {"attacker": attacker_life, "defender": None},
        "assignment": [share for play in battle.plays for share in _assignment(play)],
    }


def _offers_a_choice(play: Play) -> bool:
    return any(len(step.shares) > 1 or (step.shares and step.through) for step in play.steps)


def _assignment(play: Play) -> Iterator[dict[str, Any]]:
    attacker, blockers = play.fight
    for step in play.steps:
        hits = [
            *((attacker.place.path, blockers[index].place.path, share) for index, share in step.shares.items()),
            (attacker.place.path, attacker.target, step.through),
            *((blockers[index].place.path, attacker.place.path, blow) for index, blow in step.blows.items()),
        ]
        name = "regular" if step.earlier else "first"
        yield from ({"step": name, "from": by, "to": to, "damage": damage} for by, to, damage in hits if damage)


def _permanents(battle: Battle, combat: WholeCombat, case: Case) -> Iterator[str]:
    for target, (name, counters, end, cite) in _PERMANENTS.items():
        if damage := sum(play.through for play in battle.plays if play.fight.attacker.target == target):
            text = f"{name} subit {count(damage, 'blessure')}"
            if WholeCombat.loyalty.is_given(combat):
                left = max(0, combat.counters_under_attack() - damage)
                case.step(
                    f"{upper_first(name)} perd autant de marqueurs : sa {counters} passe de {combat.loyalty} à {left}.",
                    cite,
                )
                text += f" et garde {left} de {counters}" if left else f" et {end}"
            yield text


def _summary(
    dead: list[Creature], permanents: list[str], outcome: dict[str, Any], defeat: Defeat | None
) -> Iterator[str]:
    if len(dead) > 6:
        yield f"{len(dead)} créatures meurent"
    else:
        yield (
            f"{listing(map(named, dead))} {'meurent' if dead[1:] else 'meurt'}" if dead else "aucune créature ne meurt"
        )
    yield from permanents
    if gain := outcome["life_gained"]["attacker"]:
        yield f"le joueur attaquant gagne {gain} PV"
    damage, poison, gain = outcome["player_damage"], outcome["poison"], outcome["life_gained"]["defender"]
    life = outcome["life"]["defender"]
    effects = {
        f"subit {count(damage, 'blessure')}" if damage else "ne subit aucune blessure": True,
        f"reçoit {count(poison, 'marqueur')} poison": poison,
        f"gagne {gain} PV": gain,
        f"finit à {life} PV": life is not None,
        f"perd la partie{_CAUSES[defeat.cause] if defeat else ''}": defeat,
    }
    yield f"le joueur défenseur {listing(effect for effect, holds in effects.items() if holds)}"
