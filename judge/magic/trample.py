"""How much damage one attacker can send past its blockers."""

from typing import NamedTuple

from french.wording import count, listing
from judge.engine import Case, Choice, Cite, Facts, Impossible, Many, One, Verdict, YesNo, check
from judge.magic.creatures import Creature

TRAMPLE = Cite("magic/pietinement", ("702.19b",))
NO_BLOCKER_LEFT = Cite("magic/pietinement", ("702.19d",))
NOT_THE_PLAYER = Cite("magic/pietinement", ("702.19b", "702.19f"))
STAYS_BLOCKED = Cite("magic/creature-bloquee", ("509.1h", "510.1c"))
UNBLOCKED = Cite("magic/blessures-de-combat", ("510.1b",))
NO_POWER = Cite("magic/blessures-de-combat", ("510.1a",))
DEATHTOUCH = Cite("magic/contact-mortel", ("702.2c",))
FIRST_STRIKE = Cite("magic/initiative", ("702.7b", "510.4"))
DOUBLE_STRIKE = Cite("magic/double-initiative", ("702.4b",))


class Attacker(Creature):
    shorthand = "5/5 contact mortel"
    trample = YesNo("pietinement", "Piétinement", "A-t-il le piétinement ?", assume=True)


class Blocker(Creature):
    shorthand = "3/3 1 blessure"
    shielded = YesNo(
        "blessures-prevenues",
        "Protégé contre l'attaquant",
        "A-t-il une protection qui prévient les blessures de cet attaquant ?",
        assume=False,
    )


class Attack(Facts):
    attacker = One("attaquant", "Attaquant", of=Attacker)
    blockers = Many(
        "bloqueurs",
        "Bloqueurs",
        "Quelles créatures le bloquent au moment des blessures ?",
        item=("bloqueur", "Bloqueur"),
        of=Blocker,
        most=199,  # With the attacker, the limit of 200 creatures in a combat.
    )
    target = Choice(
        "attaque",
        "Il attaque",
        "Qui ou quoi attaque-t-il ?",
        choices={"joueur": "un joueur", "planeswalker": "un planeswalker", "bataille": "une bataille"},
        assume="joueur",
    )
    blocked = YesNo(
        "bloque", "Bloqué, même si ses bloqueurs ont disparu", "Une créature l'avait-elle bloqué ?", seldom=True
    )


class _Standing(NamedTuple):
    """A blocker still in combat, and the toughness that damage has not yet reached."""

    blocker: Blocker
    left: int


@check(
    "magic/pietinement",
    "Combien de blessures passent avec le piétinement ?",
    entry="magic/pietinement",
    facts=Attack,
    example={
        "attaquant": {"force": 5, "endurance": 5, "pietinement": True, "contact-mortel": True},
        "bloqueurs": [{"force": 3, "endurance": 3}, {"force": 3, "endurance": 3}],
    },
)
def trample_damage(attack: Attack, case: Case) -> Verdict:
    through = _most_damage(attack, case)
    if through == 0:
        return Verdict(0, "L'attaquant n'inflige aucune blessure au joueur défenseur.", {"player_damage": 0})
    verdict = f"L'attaquant peut infliger au plus {count(through, 'blessure')} au joueur défenseur."
    return Verdict(through, verdict, {"player_damage": through})


def _most_damage(attack: Attack, case: Case) -> int:
    attacker = attack.attacker
    if attack.target != "joueur":
        case.step("Le joueur n'est pas attaqué : aucun excédent ne déborde sur lui.", NOT_THE_PLAYER)
        return 0
    if not attacker.trample and (attack.blockers or attack.blocked):
        case.step("Sans le piétinement, une créature bloquée ne blesse pas le joueur.", STAYS_BLOCKED)
        return 0
    if attacker.power <= 0:
        case.step("Avec une force de 0 ou moins, l'attaquant n'attribue aucune blessure.", NO_POWER)
        return 0

    standing = [_Standing(blocker, _toughness_left(blocker)) for blocker in attack.blockers]
    if attacker.double_strike:
        return _strike_twice(attacker, standing, case)
    if not attacker.first_strike and _dies_first(attacker, standing, case):
        return 0
    return _strike(attacker, standing, case)


def _toughness_left(creature: Creature) -> int:
    left = creature.toughness - creature.damage
    if left <= 0 and not creature.indestructible:
        raise Impossible(
            f"{creature.place.owner} : avec {count(creature.damage, 'blessure')} pour une endurance de "
            f"{creature.toughness}, cette créature serait déjà morte. Retirez-la, ou dites qu'elle est indestructible."
        )
    return max(0, left)


def _lethal(attacker: Attacker, left: int) -> int:
    """Indestructibility and protection change what the damage does, never what must be assigned."""
    return 1 if left > 1 and attacker.deathtouch else left


def _strike(attacker: Attacker, standing: list[_Standing], case: Case) -> int:
    if not standing:
        cite = NO_BLOCKER_LEFT if attacker.trample else UNBLOCKED
        case.step(f"Aucun bloqueur ne lui fait face : toute sa force, {attacker.power}, va au joueur.", cite)
        return attacker.power
    needs = [_lethal(attacker, left) for _, left in standing]
    if needs != [left for _, left in standing]:
        case.step("Avec le contact mortel, 1 blessure compte comme mortelle.", DEATHTOUCH)
    shares = listing(
        f"{need} au {each.blocker.place.owner.lower()}" for each, need in zip(standing, needs, strict=True)
    )
    case.step(f"Il faut d'abord attribuer des blessures mortelles à chaque bloqueur : {shares}.", TRAMPLE)
    excess = attacker.power - sum(needs)
    if excess <= 0:
        case.step(f"Il en faut {sum(needs)} et sa force est de {attacker.power} : il ne reste rien.", TRAMPLE)
        return 0
    case.step(f"L'excédent peut aller au joueur : {attacker.power} − {sum(needs)} = {excess}.", TRAMPLE)
    return excess


def _strike_twice(attacker: Attacker, standing: list[_Standing], case: Case) -> int:
    case.step("Avec la double initiative, il frappe à la première étape des blessures.", DOUBLE_STRIKE)
    first = _strike(attacker, standing, case)
    if _dies_first(attacker, standing, case):
        return first
    case.step("Il frappe à nouveau à la seconde étape ; les blessures déjà infligées comptent.", DOUBLE_STRIKE)
    second = _strike(attacker, _after_first_strike(attacker, standing, attacker.power - first), case)
    case.step(f"En tout : {first} + {second} = {first + second}.", DOUBLE_STRIKE)
    return first + second


def _after_first_strike(attacker: Attacker, standing: list[_Standing], damage: int) -> list[_Standing]:
    """The blockers left, once the first strike's damage is spent where it most eases the second."""

    def cost(each: _Standing) -> int:
        """The damage after which this blocker needs no more. Deathtouch does not finish an indestructible one."""
        return each.left if each.blocker.indestructible else _lethal(attacker, each.left)

    # To send anything through, the attacker had to give each blocker lethal damage, and gave no more.
    trampled = sum(_lethal(attacker, left) for _, left in standing) < attacker.power
    after = list(standing)
    for index, each in sorted(enumerate(standing), key=lambda pair: cost(pair[1])):
        if not each.blocker.shielded:
            dealt = min(damage, _lethal(attacker, each.left) if trampled else cost(each))
            damage -= dealt
            after[index] = _Standing(each.blocker, 0 if dealt >= cost(each) else each.left - dealt)
    return [each for each in after if each.left or each.blocker.indestructible]


def _dies_first(attacker: Attacker, standing: list[_Standing], case: Case) -> bool:
    """Whether blockers that strike first kill the attacker before the regular damage step."""
    strikers = [blocker for blocker, _ in standing if blocker.strikes_first]
    if not strikers or attacker.indestructible:
        return False
    hits = [blocker for blocker in strikers if blocker.power > 0]
    dealt = sum(blocker.power for blocker in hits)
    dies = bool(hits) and (any(blocker.deathtouch for blocker in hits) or dealt >= _toughness_left(attacker))
    fate = "il meurt avant la seconde" if dies else "il y survit"
    case.step(f"À la première étape, l'attaquant subit {count(dealt, 'blessure')} : {fate}.", FIRST_STRIKE)
    return dies
