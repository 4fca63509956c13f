"""How the attacking player divides damage to reach each aim. Tests hold each plan equal to trying every division."""

from collections.abc import Callable, Iterable, Iterator

from french.errors import ArbitreError
from judge.magic.combat.damage import Body
from judge.magic.combat.exchange import Exchange, Fight, Plan, Play

_MOST_TRIALS = 600_000

Wanted = Iterable[tuple[int, int]]

# What a blocker's blow is worth avoiding: a function of the attacker, the blocker, and the damage dealt.
Harm = Callable[[Body, Body, int], int]


def best(fight: Fight, plans: Iterable[Plan], merit: Callable[[Play], tuple[int, ...]]) -> Plan:
    return max(plans, key=lambda plan: merit(Play(fight, plan))) if fight.has_choice else trample_over


def trample_over(_: Exchange) -> Wanted:
    """Nothing comes before getting damage through."""
    return ()


def kill_most(step: Exchange) -> Wanted:
    costs = ((index, body.cost_to_kill(step.fight.attacker)) for index, body in step.blockers.items())
    return sorted(((index, cost) for index, cost in costs if cost is not None), key=lambda pair: pair[1])


def aim_at(index: int) -> Plan:
    def plan(step: Exchange) -> Wanted:
        cost = step.blockers[index].cost_to_kill(step.fight.attacker) if index in step.blockers else None
        return [] if cost is None else [(index, cost)]

    return plan


def _exposed(step: Exchange) -> list[int]:
    return [index for index, body in step.blockers.items() if not body.creature.is_protected_from(step.fight.attacker)]


def waste_nothing(step: Exchange) -> Wanted:
    """All on one blocker that has no protection, so that all of it is dealt."""
    return [(index, step.power) for index in _exposed(step)[:1]]


def keep_a_victim(step: Exchange) -> Wanted:
    """With double strike, leave the only unprotected blocker alive, to deal it all of the second blow."""
    exposed = _exposed(step)
    if step.earlier or len(exposed) != 1 or len(step.blockers) == 1:
        return waste_nothing(step)
    cost = step.blockers[exposed[0]].cost_to_kill(step.fight.attacker) or step.power + 1
    return [(exposed[0], cost - 1), *((index, step.power) for index in step.blockers if index not in exposed)]


def to_the_attacker(attacker: Body, blocker: Body, dealt: int) -> int:
    if attacker.creature.indestructible:
        return dealt if blocker.creature.infect else 0
    return dealt + attacker.toughness if dealt and blocker.creature.deathtouch else dealt


def as_life_gained(_: Body, blocker: Body, dealt: int) -> int:
    return dealt if blocker.creature.lifelink else 0


def disarm(harm: Harm) -> Plan:
    """Spend the first strike so that the blockers do the least harm in the last step. This is a knapsack problem."""

    def plan(step: Exchange) -> Wanted:
        if step.earlier:
            return kill_most(step)
        # For each amount spent: the harm avoided, and the last choice made with those before it.
        frontier: dict[int, tuple[int, _Choices]] = {0: (0, None)}
        trials = 0
        for index, body in step.blockers.items():
            grown = dict(frontier)
            for amount, avoided in _ways_to_disarm(step, body, harm):
                if (trials := trials + len(frontier)) > _MOST_TRIALS:
                    raise ArbitreError("Ce combat admet trop de répartitions pour que je trouve la meilleure.")
                for spent, (so_far, choices) in frontier.items():
                    if spent + amount <= step.power and so_far + avoided > grown.get(spent + amount, (0, None))[0]:
                        grown[spent + amount] = (so_far + avoided, (index, amount, choices))
            frontier = grown
        _, (_, choices) = max(frontier.items(), key=lambda item: (item[1][0], -item[0]))
        return _unrolled(choices)

    return plan


_Choices = tuple[int, int, "_Choices"] | None


def _unrolled(choices: _Choices) -> Iterator[tuple[int, int]]:
    while choices:
        index, amount, choices = choices
        yield index, amount


def _ways_to_disarm(step: Exchange, blocker: Body, harm: Harm) -> Iterator[tuple[int, int]]:
    """Each amount worth assigning to this blocker, with the harm that it avoids: killing it, or shrinking it."""
    source = step.fight.attacker

    def harm_from(body: Body) -> int:
        return 0 if body.is_dead else harm(step.attacker, body, step.attacker.dealt(body.creature, body.power))

    if not blocker.creature.strikes_last or not harm(step.attacker, blocker, 1):
        return
    cost, untouched = blocker.cost_to_kill(source), harm_from(blocker)
    if cost is None or not untouched:
        return
    for amount in range(1, min(cost - 1, blocker.power, step.power) + 1) if source.infect else ():
        yield amount, untouched - harm_from(blocker.after(source, amount))
    yield cost, untouched
