"""One trampler: how much gets through, and whether a proposed division is legal."""

from french.wording import count
from judge.engine import Case, Facts, Many, Number, One, Verdict, YesNo, check
from judge.magic.combat import plans
from judge.magic.combat.battle import MOST_CREATURES, Battle, Declared
from judge.magic.combat.creatures import Attacker, Blocker
from judge.magic.combat.damage import Body
from judge.magic.combat.exchange import Fight
from judge.magic.combat.narration import DIVIDING, ONE_IS_LETHAL, POWER, STAYS_BLOCKED, TRAMPLE, named
from judge.magic.combat.players import NOT_THE_PLAYER, most_damage

_BLOCKERS = "Quelles créatures le bloquent au moment des blessures ?"


class Trampler(Attacker):
    shorthand = "5/5 contact mortel"

    trample = YesNo("pietinement", "Piétinement", "Cette créature a-t-elle le piétinement ?", assume=True)


class Attack(Declared):
    attacker = One("attaquant", "Attaquant", of=Trampler)
    blockers = Many(
        "bloqueurs", "Bloqueurs", _BLOCKERS, item=("bloqueur", "Bloqueur"), of=Blocker, most=MOST_CREATURES - 1
    )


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
    if attack.attacker.target != "joueur":
        case.step("L'excédent va au planeswalker ou à la bataille attaquée, et ne déborde pas.", NOT_THE_PLAYER)
        return Verdict(0, "Le joueur défenseur ne subit aucune blessure.", {"player_damage": 0})
    fights = attack.legal([Fight(attack.attacker, attack.blockers)])
    verdict = most_damage(Battle(fights, lambda _: plans.trample_over, loyalty=lambda: 0), case)
    if verdict.answer == 0 and attack.blockers and attack.attacker.trample:
        case.step(
            "Le piétinement ne laisse passer que ce qui dépasse les blessures mortelles à tous les bloqueurs.", TRAMPLE
        )
    return verdict


class Receiver(Blocker):
    shorthand = "3/3 reçoit 2"

    share = Number("recoit", "Blessures attribuées", "Combien de blessures l'attaquant lui attribue-t-il ?")


class Division(Facts):
    attacker = One("attaquant", "Attaquant", of=Attacker)
    blockers = Many(
        "bloqueurs", "Bloqueurs", _BLOCKERS, item=("bloqueur", "Bloqueur"), of=Receiver, most=MOST_CREATURES - 1
    )
    through = Number(
        "excedent",
        "Blessures attribuées à ce qu'il attaque",
        "Combien de blessures vont à ce qu'il attaque ?",
        assume=0,
    )


_ALLOWED, _REFUSED = (
    Verdict(True, "Cette répartition est permise."),
    Verdict(False, "Cette répartition n'est pas permise."),
)


@check(
    "magic/repartition",
    "Cette répartition des blessures de combat est-elle permise ?",
    entry="magic/repartir-les-blessures",
    facts=Division,
    example={"attaquant": {"force": 4}, "bloqueurs": [{"endurance": 3, "recoit": 2}, {"endurance": 3, "recoit": 2}]},
)
def assignment_legal(division: Division, case: Case) -> Verdict:
    attacker, blockers = division.attacker, division.blockers
    stopped = Fight(attacker, blockers).is_blocked and not attacker.trample
    if division.through and stopped:
        case.step("Sans le piétinement, une créature bloquée n'attribue rien à ce qu'elle attaque.", STAYS_BLOCKED)
        return _REFUSED
    total = division.through + sum(blocker.share for blocker in blockers)
    due = 0 if stopped and not blockers else max(0, attacker.power)
    case.step(f"L'attaquant doit attribuer exactement {count(due, 'blessure')} ; il en attribue {total}.", POWER)
    if total != due:
        return _REFUSED
    if not division.through:
        case.step("Entre ses bloqueurs, il répartit à son gré : sans ordre, et sans devoir en tuer aucun.", DIVIDING)
        return _ALLOWED
    if blockers and attacker.deathtouch:
        case.step("Avec le contact mortel, 1 blessure compte comme mortelle.", ONE_IS_LETHAL)
    for blocker in blockers:
        if blocker.share < (lethal := Body(blocker).lethal(attacker)):
            case.step(f"Pour piétiner, il faut au moins {lethal} sur {named(blocker)}, pas {blocker.share}.", TRAMPLE)
            return _REFUSED
    case.step("Aucun bloqueur n'a moins que des blessures mortelles : le reste peut passer.", TRAMPLE)
    return _ALLOWED
