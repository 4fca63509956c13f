"""The steps of a resolved fight. Only what the question needed is told."""

from collections.abc import Iterable, Iterator

from french.wording import count, listing, lower_first, upper_first
from judge.engine import Case, Cite
from judge.magic.combat.creatures import Blocker, Creature
from judge.magic.combat.damage import Body
from judge.magic.combat.exchange import Exchange, Play

POWER = Cite("magic/blessures-de-combat", ("510.1a",))
UNBLOCKED = Cite("magic/blessures-de-combat", ("510.1b",))
TO_BLOCKERS = Cite("magic/blessures-de-combat", ("510.1c",))
TO_ATTACKER = Cite("magic/blessures-de-combat", ("510.1d",))
DIVIDING = Cite("magic/repartir-les-blessures", ("510.1c",))
STAYS_BLOCKED = Cite("magic/creature-bloquee", ("509.1h", "510.1c"))
STILL_IN_COMBAT = Cite("magic/retirer-du-combat", ("506.4b",))
NO_TARGET = Cite("magic/retirer-du-combat", ("506.4c", "510.1b"))
TRAMPLE = Cite("magic/pietinement", ("702.19b",))
NO_BLOCKER_LEFT = Cite("magic/pietinement", ("702.19d",))
ONE_IS_LETHAL = Cite("magic/contact-mortel", ("702.2c",))
DEATHTOUCH = Cite("magic/contact-mortel", ("702.2b",))
FIRST_STRIKE = Cite("magic/initiative", ("702.7b", "510.4"))
DOUBLE_STRIKE = Cite("magic/double-initiative", ("702.4b",))
LIFELINK = Cite("magic/lien-de-vie", ("702.15b",))
PREVENTED = Cite("magic/protection", ("702.16e",))
INFECT = Cite("magic/infection", ("702.90c",))
INDESTRUCTIBLE = Cite("magic/indestructible", ("702.12b",))
LETHAL = Cite("magic/blessures-mortelles", ("704.5g",))
NO_TOUGHNESS = Cite("magic/blessures-mortelles", ("704.5f",))
ALTERED = Cite("magic/calcul-force-endurance", ("613.4c",))

TARGETS = {"joueur": "au joueur", "planeswalker": "au planeswalker", "bataille": "à la bataille"}

Told = Iterator[tuple[str, Cite]]


def named(creature: Creature) -> str:
    """Gives "l'attaquant 2", "le bloqueur 1" or "la créature"."""
    owner = creature.place.owner.lower()
    return {"a": "l'", "b": "le "}.get(owner[0], "la ") + owner


def to(creature: Creature) -> str:
    return f"à {named(creature)}".replace("à le ", "au ")


def narrate(plays: Iterable[Play], case: Case) -> None:
    """In the order of the game: the first damage step of every fight, then the second."""
    plays = list(plays)
    creatures = [creature for play in plays for creature in (play.fight.attacker, *play.fight.blockers)]
    for text, cite in (line for creature in creatures for line in alterations(creature)):
        case.step(upper_first(text), cite)
    first = [line for play in plays for line in _told(play.first)]
    last = [line for play in plays if play.last in play.steps for line in _told(play.last)]
    double = any(vars(creature).get("double_strike") for creature in creatures)
    for heading, told in (("Étape de l'initiative", first), ("Étape suivante", last)):
        if first and told:
            (text, cite), *told = told
            case.step(f"{heading} : {lower_first(text)}", DOUBLE_STRIKE if double else FIRST_STRIKE, cite)
        for text, cite in told:
            case.step(upper_first(text), cite)


def alterations(creature: Creature) -> Told:
    needed = {"une force": vars(creature).get("power"), "une endurance": vars(creature).get("toughness")}
    values = [f"{name} de {value}" for name, value in needed.items() if value is not None]
    if creature.is_altered and values:
        yield f"avec ses marqueurs et ses bonus, {named(creature)} a {listing(values)}.", ALTERED


def _told(step: Exchange) -> Told:
    attacker = step.fight.attacker
    if step.was_needed("power") and step.power:
        yield from _assignment(step)
    elif step.earlier and step.earlier.was_needed("attacker_after") and vars(step.attacker).get("is_dead"):
        return
    elif step.earlier and step.was_needed("power") and not step.earlier.power and not step.attacker.is_dead:
        yield f"{named(attacker)} a une force de 0 ou moins : il n'attribue aucune blessure.", POWER
    elif step.earlier and step.was_needed("through") and step.fight.is_blocked and not attacker.trample:
        yield f"{named(attacker)} est bloqué et n'a pas le piétinement : rien ne passe.", STAYS_BLOCKED

    linked = [index for index, blocker in enumerate(step.fight.blockers) if vars(blocker).get("lifelink")]
    for index in step.blows if step.was_needed("blows") else linked if step.was_needed("defender_gain") else ():
        blocker = step.fight.blockers[index]
        if blow := step.blow(index):
            if Blocker.tapped_later.is_given(blocker) and blocker.tapped_later:
                yield f"engagé après son blocage, {named(blocker)} frappe quand même.", STILL_IN_COMBAT
            yield f"{named(blocker)} attribue {count(blow, 'blessure')} {to(attacker)}.", TO_ATTACKER
            yield from prevention(step.attacker, blocker)
    for gain, who in (("attacker_gain", "attaquant"), ("defender_gain", "défenseur")):
        if step.was_needed(gain) and (amount := getattr(step, gain)):
            yield f"le lien de vie fait gagner {amount} PV au joueur {who}, en même temps.", LIFELINK

    if step.was_needed("attacker_after") and step.attacker_after is not step.attacker:
        yield from fate(step.attacker_after)
    for index, body in step.blockers_after.items() if step.was_needed("blockers_after") else ():
        if body is not step.blockers[index]:
            yield from fate(body)


def _assignment(step: Exchange) -> Told:
    attacker, blows = step.fight.attacker, count(step.power, "blessure")
    if step.fight.is_blocked and not step.shares and not attacker.trample:
        yield f"{named(attacker)} reste bloqué sans bloqueur : sans piétinement, il n'inflige rien.", STAYS_BLOCKED
    elif not step.shares and not step.through:
        yield f"ce que {named(attacker)} attaquait a disparu : il n'inflige rien.", NO_TARGET
    elif not step.shares:
        why, cite = (
            ("n'a plus de bloqueur", NO_BLOCKER_LEFT) if step.fight.is_blocked else ("n'est pas bloqué", UNBLOCKED)
        )
        yield f"{named(attacker)} {why} : il inflige {blows} {TARGETS[attacker.target]}.", cite
    else:
        parts = [f"{share} {to(step.fight.blockers[index])}" for index, share in step.shares.items() if share]
        if step.through:
            if attacker.deathtouch:
                yield "avec le contact mortel, 1 blessure compte comme mortelle.", ONE_IS_LETHAL
            yield "le piétinement exige d'abord des blessures mortelles sur chaque bloqueur.", TRAMPLE
            parts.append(f"l'excédent, {step.through}, {TARGETS[attacker.target]}")
            yield f"{named(attacker)} attribue {listing(parts)}.", TRAMPLE
        elif len(step.blockers) > 1:
            yield f"{named(attacker)} répartit {blows} à son gré, par exemple {listing(parts)}.", DIVIDING
        else:
            yield f"{named(attacker)} attribue {blows} {to(next(iter(step.blockers.values())).creature)}.", TO_BLOCKERS
        for index, share in step.shares.items():
            if share and (step.was_needed("blockers_after") or vars(step.fight.attacker).get("lifelink")):
                yield from prevention(step.blockers[index], attacker)


def immunity(victim: Creature, sources: Iterable[Creature]) -> Told:
    """Why a creature shrugs off all these sources."""
    if victim.indestructible:
        yield (
            f"{named(victim)} est indestructible : ni les blessures ni le contact mortel ne tuent cette créature.",
            INDESTRUCTIBLE,
        )
    for source in sources:
        if not victim.indestructible or source.infect:
            yield (
                f"{named(victim)} a la protection contre {named(source)}, dont les blessures sont prévenues.",
                PREVENTED,
            )


def prevention(victim: Body, source: Creature) -> Told:
    if not victim.dealt(source, 1):
        yield f"{named(victim.creature)} a la protection : ces blessures sont prévenues.", PREVENTED


def fate(body: Body) -> Told:
    """What state-based actions make of a creature that was just dealt damage, if the question looked."""
    if "is_dead" not in vars(body):
        return
    name = named(body.creature)
    if body.shrunk:
        yield f"par l'infection, {name} a reçu {count(body.shrunk, 'marqueur')} -1/-1.", INFECT
    if body.creature.indestructible:
        if body.is_dead:
            yield f"{name} n'a plus d'endurance et meurt, bien qu'indestructible.", NO_TOUGHNESS
        else:
            yield f"{name} est indestructible et survit.", INDESTRUCTIBLE
    elif body.deathtouched:
        yield f"{name} a subi le contact mortel et meurt.", DEATHTOUCH
    elif body.toughness <= 0:
        yield f"{name} n'a plus d'endurance et meurt.", NO_TOUGHNESS
    else:
        wounds, end = count(body.creature.damage + body.marked, "blessure"), "meurt" if body.is_dead else "survit"
        yield f"avec {wounds} pour une endurance de {body.toughness}, {name} {end}.", LETHAL
