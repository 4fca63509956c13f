"""One trampler: how much gets through, and whether a proposed division is legal."""

from french.wording import count
from judge.engine import Case, Cite, Facts, Many, Number, One, Verdict, YesNo, check, statement
from judge.magic.combat import plans
from judge.magic.combat.battle import MOST_CREATURES, Battle, Declared
from judge.magic.combat.creatures import Attacker, Blocker
from judge.magic.combat.damage import Body
from judge.magic.combat.exchange import Fight
from judge.magic.combat.narration import (
    DIVIDING,
    NO_BLOCKER_LEFT,
    ONE_IS_LETHAL,
    POWER,
    STAYS_BLOCKED,
    TARGETS,
    TRAMPLE,
    UNBLOCKED,
    named,
)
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
    "Combien de blessures passent au joueur avec le piétinement ?",
    entry="magic/pietinement",
    facts=Attack,
    example={
        "attaquant": {"force": 5, "endurance": 5, "pietinement": True, "contact-mortel": True},
        "bloqueurs": [{"force": 3, "endurance": 3}, {"force": 3, "endurance": 3}],
    },
)
def trample_damage(attack: Attack, case: Case) -> Verdict:
    if (target := attack.attacker.target) != "joueur":
        case.step("L'excédent va au permanent attaqué, et ne déborde pas sur le joueur.", NOT_THE_PLAYER[target])
        text = f"Le joueur défenseur ne subit aucune blessure : l'excédent ne peut aller qu'{TARGETS[target]}."
        return Verdict(0, text, {"player_damage": 0})
    fights = attack.legal([Fight(attack.attacker, attack.blockers)])
    battle = Battle(fights, lambda _: plans.trample_over, loyalty=lambda: 0)
    verdict = most_damage(battle, case)
    if verdict.answer == 0 and attack.attacker.trample and any(step.shares for step in battle.toll.steps):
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
    for creature in (attacker, *blockers):
        creature.refuse_if_dead()
    if stopped and Division.through.assuming(division, 0):
        case.step("Sans le piétinement, une créature bloquée n'attribue rien à ce qu'elle attaque.", STAYS_BLOCKED)
        return _REFUSED
    shared = sum(blocker.share for blocker in blockers)
    due = 0 if stopped and not blockers else max(0, attacker.power)
    # What a trampler has left may be meant to go through: that is asked, not guessed.
    through = Division.through.assuming(division, 0) if stopped or shared >= due else division.through
    total = shared + through
    case.step(f"L'attaquant doit attribuer exactement {count(due, 'blessure')} ; il en attribue {total}.", POWER)
    if total != due:
        return _REFUSED
    if not blockers:
        if stopped:
            case.step("Bloqué, sans bloqueur ni piétinement, il n'attribue rien.", STAYS_BLOCKED)
        else:
            cite = NO_BLOCKER_LEFT if attacker.was_blocked else UNBLOCKED
            case.step("Sans bloqueur, il attribue tout à ce qu'il attaque.", cite)
        return _ALLOWED
    if not through:
        case.step("Entre ses bloqueurs, il répartit à son gré : sans ordre, et sans devoir en tuer aucun.", DIVIDING)
        return _ALLOWED
    if attacker.deathtouch:
        case.step("Avec le contact mortel, 1 blessure compte comme mortelle.", ONE_IS_LETHAL)
    for blocker in blockers:
        if blocker.share < (lethal := Body(blocker).lethal(attacker)):
            case.step(f"Pour piétiner, il faut au moins {lethal} sur {named(blocker)}, pas {blocker.share}.", TRAMPLE)
            return _REFUSED
    case.step("Aucun bloqueur n'a moins que des blessures mortelles : le reste peut passer.", TRAMPLE)
    return _ALLOWED


STATEMENTS = [
    statement(
        "magic/qui-repartit",
        "Est-ce le joueur attaquant qui répartit les blessures de sa créature entre les bloqueurs ?",
        True,
        "Le contrôleur de l'attaquant répartit ses blessures entre les bloqueurs, comme il le veut.",
        "Chaque joueur attribue les blessures de ses propres créatures, sauf capacité contraire comme le "
        "regroupement (banding).",
        Cite("magic/repartir-les-blessures", ("510.1c", "702.22j")),
    ),
    statement(
        "magic/pietinement-en-bloquant",
        "Le piétinement d'un bloqueur blesse-t-il le joueur attaquant ?",
        False,
        "Un bloqueur n'inflige aucune blessure au joueur attaquant, même avec le piétinement.",
        "Le piétinement ne sert qu'à une créature qui attaque.",
        Cite("magic/pietinement", ("702.19a",)),
    ),
]
