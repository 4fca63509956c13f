"""A whole combat: who blocks whom, and what the fights add up to for the players."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from french.errors import ArbitreError
from judge.engine import Facts, Impossible, Many, Number, YesNo
from judge.engine.lazy import lazy
from judge.magic.combat.blocking import MENACE, Fault, faults
from judge.magic.combat.creatures import Attacker, Blocker
from judge.magic.combat.exchange import Exchange, Fight, Plan, Play

MOST_CREATURES = 200
COMMANDER_DAMAGE_TO_LOSE = 21


class AssignedBlocker(Blocker):
    shorthand = "0/4 indestructible, bloque 1"

    opponent = Number(
        "contre", "Bloque l'attaquant", "Quel est le numéro de l'attaquant bloqué ?", least=1, seldom=True
    )


class Declared(Facts):
    settled = YesNo(
        "blocages-acquis",
        "Des capacités ont changé depuis des blocages permis",
        "Les capacités ont-elles changé depuis des blocages qui étaient permis ?",
        assume=False,
    )

    def first_fault(self, fights: Sequence[Fight]) -> Fault | None:
        for creature in (creature for fight in fights for creature in (fight.attacker, *fight.blockers)):
            creature.refuse_if_dead()
        for attacker, blockers in fights:
            if Attacker.unblocked.is_given(attacker) and attacker.unblocked and (blockers or attacker.was_blocked):
                raise Impossible(f"{attacker.place.owner} : cette créature est dite non bloquée, mais a un bloqueur.")
        found = next(((fight, fault) for fight in fights for fault in faults(fight)), None)
        if found is None or self.settled:
            return None
        fight, fault = found
        if fault.cite is MENACE and fight.attacker.was_blocked:  # "Bloquée" may or may not mean a second blocker.
            raise Impossible(f"{fault.text} Si un second bloqueur a disparu, précisez « blocages-acquis ».")
        return fault

    def legal(self, fights: Sequence[Fight]) -> Sequence[Fight]:
        if fault := self.first_fault(fights):
            raise Impossible(f"{fault.text} Si cela a changé depuis le blocage, précisez « blocages-acquis ».")
        return fights


class Combat(Declared):
    attackers = Many(
        "attaquants",
        "Attaquants",
        "Quelles créatures attaquent ce joueur ?",
        item=("attaquant", "Attaquant"),
        of=Attacker,
        most=MOST_CREATURES,
    )
    blockers = Many(
        "bloqueurs",
        "Bloqueurs",
        "Quelles créatures bloquent au moment des blessures ?",
        item=("bloqueur", "Bloqueur"),
        of=AssignedBlocker,
        most=MOST_CREATURES,
    )
    loyalty = Number(
        "loyaute",
        "Loyauté ou défense de l'unique permanent attaqué",
        "Combien de marqueurs le planeswalker ou la bataille que l'on attaque a-t-il ?",
        least=1,
        seldom=True,
    )

    @lazy
    def declared_fights(self) -> list[Fight]:
        attackers = self.attackers
        if not attackers:
            raise Impossible("Un combat demande au moins un attaquant.")
        if len(attackers) + len(self.blockers) > MOST_CREATURES:
            raise ArbitreError(f"Ce combat dépasse la limite de {MOST_CREATURES} créatures.")
        groups: list[list[Blocker]] = [[] for _ in attackers]
        for blocker in self.blockers:
            number = blocker.opponent if len(attackers) > 1 or AssignedBlocker.opponent.is_given(blocker) else 1
            if number > len(attackers):
                raise Impossible(f"{blocker.place.owner} : il n'y a pas d'attaquant numéro {number}.")
            groups[number - 1].append(blocker)
        return [Fight(attacker, group) for attacker, group in zip(attackers, groups, strict=True)]

    @lazy
    def fights(self) -> Sequence[Fight]:
        return self.legal(self.declared_fights)

    def counters_under_attack(self) -> int:
        if {"planeswalker", "bataille"} <= {attacker.target for attacker in self.attackers}:
            raise Impossible("Je ne compte les marqueurs que d'un permanent : décrivez à part l'attaque contre chacun.")
        return self.loyalty

    def resolved(self, choose: Callable[[Fight], Plan]) -> "Battle":
        return Battle(self.fights, choose, self.counters_under_attack)


class Defended(Combat):
    """A combat, with what the defending player can lose by."""

    life = Number(
        "pv", "Points de vie du défenseur", "Combien de points de vie le défenseur a-t-il ?", least=1, unit=("PV", "PV")
    )
    poison = Number(
        "poison",
        "Marqueurs poison du défenseur",
        "Combien de marqueurs poison le défenseur a-t-il déjà ?",
        most=14,
        seldom=True,
    )
    two_headed = YesNo("troll-a-deux-tetes", "Partie de Troll à deux têtes", assume=False)

    def heeds(self, count_is_given: bool) -> bool:
        """Whether the question covers a way of losing, whose count the players gave or not."""
        return True

    @property
    def poison_to_lose(self) -> int:
        limit = 15 if self.two_headed else 10
        if self.poison >= limit:
            raise Impossible(f"Avec {self.poison} marqueurs poison, le défenseur aurait déjà perdu.")
        return limit


class Toll(NamedTuple):
    """What some damage steps do to the defending player."""

    steps: Sequence[Exchange]

    def _hits(self, counts: Callable[[Attacker], object] = lambda _: True) -> Iterator[tuple[Attacker, int]]:
        for step in self.steps:
            if step.fight.attacker.target == "joueur" and counts(step.fight.attacker) and step.through:
                yield step.fight.attacker, step.through

    @property
    def damage(self) -> int:
        return sum(amount for _, amount in self._hits())

    @property
    def life_lost(self) -> int:
        return sum(amount for source, amount in self._hits() if not source.infect)

    @property
    def life_gained(self) -> int:
        return sum(step.defender_gain for step in self.steps)

    @property
    def poison(self) -> int:
        hits = self._hits(lambda source: source.infect or source.toxic)
        return sum(source.toxic + (amount if source.infect else 0) for source, amount in hits)

    @property
    def by_commander(self) -> dict[Attacker, int]:
        totals: dict[Attacker, int] = {}
        for source, amount in self._hits():
            if source.commander:
                totals[source] = totals.get(source, 0) + amount
        return totals


class Battle:
    """Every fight, each under the plan that `choose` gives it."""

    def __init__(self, fights: Sequence[Fight], choose: Callable[[Fight], Plan], loyalty: Callable[[], int]) -> None:
        self._loyalty = loyalty
        self.fallen: dict[str, bool] = {}  # By kind of permanent, if the question needed to know.
        self.plays = [Play(fight, choose(fight), self._target_survives(fight)) for fight in fights]

    def _target_survives(self, fight: Fight) -> Callable[[], bool]:
        return lambda: fight.attacker.target == "joueur" or not self._falls_first(fight.attacker.target)

    def _falls_first(self, target: str) -> bool:
        """A planeswalker or battle that the first step removes is dealt nothing in the second."""
        if target not in self.fallen:
            damage = sum(play.first.through for play in self.plays if play.fight.attacker.target == target)
            self.fallen[target] = damage > 0 and damage >= self._loyalty()
        return self.fallen[target]

    @property
    def first_toll(self) -> Toll:
        return Toll([play.first for play in self.plays])

    @property
    def toll(self) -> Toll:
        return Toll([step for play in self.plays for step in play.steps])

    def end_after_first_step(self) -> None:
        for play in self.plays:
            play.steps = [play.first]
