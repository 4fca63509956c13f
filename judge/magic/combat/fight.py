"""Two creatures fight. It is not combat: only what concerns any damage applies."""

from french.wording import count, listing, upper_first
from judge.engine import Case, Cite, Facts, One, Verdict, YesNo, check
from judge.magic.combat.creatures import Creature
from judge.magic.combat.damage import Body
from judge.magic.combat.deaths import is_immune
from judge.magic.combat.narration import LIFELINK, alterations, fate, named, prevention, to

FIGHT = Cite("magic/se-battre", ("701.14a", "701.14d"))
CANCELLED = Cite("magic/se-battre", ("701.14b",))


class Fighters(Facts):
    first = One("creature", "Créature", of=Creature)
    second = One("adversaire", "Créature adverse", of=Creature)
    one_is_gone = YesNo(
        "une-a-disparu",
        "L'une a disparu ou n'est plus une cible légale",
        "L'une des deux a-t-elle disparu, ou cessé d'être une cible légale ?",
        assume=False,
    )


def _takes_place(fighters: Fighters, case: Case) -> bool:
    if fighters.one_is_gone:
        case.step("S'il manque l'une des deux, aucune ne se bat.", CANCELLED)
        return False
    for creature in (fighters.first, fighters.second):
        creature.refuse_if_dead()
        if Creature.hexproof.is_given(creature) and creature.hexproof:
            case.step(
                f"{upper_first(named(creature))} a la défense talismanique : on suppose que l'effet ne la cible pas, "
                "ou qu'il vient de son contrôleur.",
                CANCELLED,
            )
    return True


def _struck(victim: Creature, source: Creature, case: Case) -> Body:
    before, power = Body(victim), Body(source).power
    after = before.after(source, power)
    _ = after.is_dead  # Worked out first, so that it is told.
    told = [
        *alterations(source),
        (f"{named(source)} inflige {count(power, 'blessure')} {to(victim)}, hors combat.", FIGHT),
        *(prevention(before, source) if power else ()),
        *(fate(after) if after.is_hurt else ()),
    ]
    for text, cite in told:
        case.step(upper_first(text), cite)
    return after


@check(
    "magic/se-battre",
    "Que se passe-t-il quand deux créatures se battent ?",
    entry="magic/se-battre",
    facts=Fighters,
    example={"creature": {"force": 3, "endurance": 3, "initiative": True}, "adversaire": {"force": 3, "endurance": 2}},
)
def fight_outcome(fighters: Fighters, case: Case) -> Verdict:
    if not _takes_place(fighters, case):
        return Verdict(None, "Aucune des deux créatures n'inflige de blessures.", {"dead": [], "life_gained": {}})
    pairs = [(fighters.second, fighters.first), (fighters.first, fighters.second)]
    bodies = [_struck(victim, source, case) for victim, source in pairs]
    gains = {
        source: body.marked + body.shrunk for (_, source), body in zip(pairs, bodies, strict=True) if source.lifelink
    }
    dead = [body.creature for body in reversed(bodies) if body.is_dead]
    results = [
        "aucune créature ne meurt"
        if not dead
        else "les deux créatures meurent"
        if dead[1:]
        else f"seule {named(dead[0])} meurt"
    ]
    for source, gain in filter(lambda pair: pair[1], gains.items()):
        case.step(f"Le lien de vie de {named(source)} rapporte {gain} PV.", LIFELINK)
        results.append(f"le contrôleur de {named(source)} gagne {gain} PV")
    outcome = {
        "dead": [creature.place.path for creature in dead],
        "life_gained": {source.place.path: gain for source, gain in gains.items()},
    }
    return Verdict(None, f"{upper_first(listing(results))}.", outcome)


@check(
    "magic/mort-en-se-battant",
    "Cette créature meurt-elle en se battant ?",
    entry="magic/se-battre",
    facts=Fighters,
    example={"creature": {"endurance": 3, "initiative": True}, "adversaire": {"force": 3}},
)
def dies_fighting(fighters: Fighters, case: Case) -> Verdict:
    victim, source = fighters.first, fighters.second
    if _takes_place(fighters, case) and not is_immune(victim, [source], case) and _struck(victim, source, case).is_dead:
        return Verdict(True, "La créature meurt en se battant.")
    return Verdict(False, "La créature ne meurt pas en se battant.")
