"""Who dies in a combat. Where the attacking player has a choice, the answer is what that player can obtain."""

from collections.abc import Sequence

from french.wording import count, listing, upper_first
from judge.engine import Case, Choice, Impossible, Number, Verdict, check
from judge.magic.combat import plans
from judge.magic.combat.battle import Battle, Combat
from judge.magic.combat.creatures import Blocker, Creature
from judge.magic.combat.exchange import Fight, Plan
from judge.magic.combat.narration import LETHAL, immunity, named, narrate

_DUEL = {"attaquants": [{"force": 3, "endurance": 1, "initiative": True}], "bloqueurs": [{"force": 3, "endurance": 3}]}


class AboutOne(Combat):
    side = Choice(
        "creature",
        "Créature concernée",
        "De quelle créature s'agit-il ?",
        choices={"attaquant": "un attaquant", "bloqueur": "un bloqueur"},
    )
    number = Number("numero", "Son numéro", "Quel est son numéro, s'il y en a plusieurs ?", least=1)

    def index_among(self, total: int) -> int:
        number = self.number if total != 1 or AboutOne.number.is_given(self) else 1
        if number > total:
            raise Impossible(f"Ce combat n'a pas de créature numéro {number} de ce côté.")
        return number - 1


def to_survive(fight: Fight) -> Plan:
    return plans.disarm(plans.to_the_attacker)


def is_immune(victim: Creature, sources: Sequence[Creature], case: Case) -> bool:
    """This settles the question before any power or toughness is asked for."""
    if not sources or not all(victim.shrugs_off(source) for source in sources):
        return False
    for text, cite in immunity(victim, sources):
        case.step(upper_first(text), cite)
    return True


def _survives(creature: Creature) -> Verdict:
    return Verdict(False, f"{upper_first(named(creature))} survit au combat.", {"dies": "never"})


@check(
    "magic/mort-au-combat",
    "Cette créature meurt-elle au combat ?",
    entry="magic/blessures-de-combat",
    facts=AboutOne,
    example={**_DUEL, "creature": "attaquant"},
)
def creature_dies(combat: AboutOne, case: Case) -> Verdict:
    if combat.side == "attaquant":
        return _attacker_dies(combat, combat.index_among(len(combat.attackers)), case)
    blocker = combat.blockers[combat.index_among(len(combat.blockers))]
    number, fight = next((n, fight) for n, fight in enumerate(combat.fights) if blocker in fight.blockers)
    if is_immune(blocker, [fight.attacker], case):
        return _survives(blocker)
    index = fight.blockers.index(blocker)
    play = combat.resolved(lambda each: plans.aim_at(index) if each is fight else plans.trample_over).plays[number]
    dies, name = play.kills(index), upper_first(named(blocker))
    narrate([play], case)
    if not dies:
        case.step(f"{name} ne peut pas recevoir de quoi mourir.", LETHAL)
        return _survives(blocker)
    # Alone, it must be assigned lethal damage; only shrinking an indestructible one can take more than that.
    if len(fight.blockers) == 1 and not (fight.attacker.trample and blocker.indestructible):
        return Verdict(True, f"{name} meurt au combat.", {"dies": "always"})
    return Verdict(True, f"{name} peut mourir : cela dépend du choix de l'attaquant.", {"dies": "can"})


def _attacker_dies(combat: Combat, number: int, case: Case) -> Verdict:
    attacker, blockers = combat.fights[number]
    if is_immune(attacker, blockers, case):
        return _survives(attacker)
    play = combat.resolved(to_survive).plays[number]
    dies, name = play.attacker_dies, upper_first(named(attacker))
    narrate([play], case)
    if dies:
        return Verdict(True, f"{name} meurt au combat.", {"dies": "always"})
    case.step(f"{name} ne reçoit pas de quoi mourir.", LETHAL)
    if play.fight.has_choice and play.first.power and (len(blockers) > 1 or blockers[0].indestructible):
        return Verdict(False, f"{name} survit au combat, du moins avec cette répartition.", {"dies": "avoidable"})
    return _survives(attacker)


@check(
    "magic/bloqueurs-tues",
    "Combien de bloqueurs l'attaque peut-elle tuer ?",
    entry="magic/repartir-les-blessures",
    facts=Combat,
    example={"attaquants": [{"force": 2, "contact-mortel": True}], "bloqueurs": [{"endurance": 5}, {"endurance": 5}]},
)
def most_blockers_killed(combat: Combat, case: Case) -> Verdict:
    battle = combat.resolved(lambda _: plans.kill_most)
    dead = dead_blockers(battle)
    narrate((play for play in battle.plays if play.fight.blockers), case)
    if not dead:
        case.step("Aucun bloqueur ne peut recevoir de quoi mourir.", LETHAL)
        return Verdict(0, "Aucun bloqueur ne meurt.", {"dead": []})
    outcome = {"dead": [blocker.place.path for blocker in dead]}
    if any(fight.has_choice for fight in combat.fights):
        return Verdict(len(dead), f"L'attaque peut tuer au plus {count(len(dead), 'bloqueur')}.", outcome)
    return Verdict(len(dead), f"L'attaque tue {listing(map(named, dead))}.", outcome)


def dead_blockers(battle: Battle) -> list[Blocker]:
    return [play.fight.blockers[index] for play in battle.plays for index in play.killed]
