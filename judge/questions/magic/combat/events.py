"""What happens to creatures around the blocks: earlier wounds, tapping, departures."""

from collections.abc import Iterator, Sequence

from judge.questions.magic.combat.common import AFTER_BLOCKS, BY_A_SPELL
from judge.questions.shared import Facts
from judge.reader import Parse, Term, Thing

REMOVED = "tuer|detruire|exiler|sacrifier|renvoyer|jeter|eliminer/chose, mourir|partir|disparaitre|quitter@chose"
_SUFFERED = (
    "subir|recevoir|prendre@chose:passe blessure# ce-tour?, blessure#@chose marquer ce-tour?, avoir > blessure#@chose"
)
_DEALT = "mettre|infliger/chose:passe blessure#, blessure#/chose faire"


def wounds(parse: Parse, names: Sequence[Thing]) -> Facts:
    found: dict[Term, int | None] = {}
    for cue, is_dealt in ((_SUFFERED, False), (_DEALT, True)):
        for match in parse.find(cue):
            damage = match.counted
            if damage and (damage.to if is_dealt else damage.of) in names and "question" not in match.head.flags:
                found[damage] = None if match.is_unknown else match.number
                parse.use(*match.terms)
                parse.take("avant > combat|attaquer, premiere-principale," + BY_A_SPELL)
    total = None if None in found.values() else sum(filter(None, found.values()))
    return {"blessures": total} if found else {}


def tapping(parse: Parse, names: Sequence[Thing], *, is_proposed: bool) -> Facts:
    """The last word on it holds. Once it has blocked, tapping it changes nothing."""
    facts: Facts = {}
    blocks = [match.head.index for match in parse.find("bloquer, devant")]
    for match in parse.find("~engager|degager"):
        verb = match.head
        listed = verb.to and "pluriel" in verb.flags and verb.to.first_of_list is names[0].first_of_list
        if (verb.to not in names and not listed) or (verb is parse.head and parse.asked.ask.form != "outcome"):
            continue
        is_tapped = (verb.concept == "engager") != verb.negated
        follows = "passif" not in verb.flags and any(index < verb.index for index in blocks)
        if not is_proposed and is_tapped and (follows or parse.find(AFTER_BLOCKS)):
            facts["engagee-ensuite"] = True
            parse.take(AFTER_BLOCKS + BY_A_SPELL + "mana")
        elif is_proposed or "passif" in verb.flags:
            facts["engagee"] = None if match.is_unknown else is_tapped
        else:
            continue
        parse.use(verb)
    return facts


def departures(parse: Parse) -> Iterator[tuple[Term, Thing]]:
    """Each verb by which a creature leaves between the blocks and the damage, and that creature."""
    for match in parse.find(REMOVED):
        verb = match.head
        gone = verb.of if verb.concept in ("mourir", "partir", "disparaitre", "quitter") else verb.to
        is_no_blow = verb.concept in ("exiler", "sacrifier", "renvoyer") and not parse.find("avant|apres")
        if gone and "question" not in verb.flags and (is_no_blow or parse.find(AFTER_BLOCKS)):
            yield verb, gone


def take_foretold_deaths(
    parse: Parse, attackers: Sequence[tuple[Thing, Facts]], blockers: Sequence[tuple[Thing, Facts]]
) -> None:
    """ "Elle va mourir, mais…" only says what the combat will do."""
    parse.take("aller > mourir@chose:-question")
    if len(attackers) == len(blockers) == 1:
        for (thing, own), (_, other) in ((attackers[0], blockers[0]), (blockers[0], attackers[0])):
            if other.get("force", 0) >= own.get("endurance", 1) and not own.get("initiative"):
                parse.use(*(match.head for match in parse.find("mourir:-question") if match.head.of is thing))
        if len(parse.find("mourir:-question")) == 1 and _kill_each_other(attackers[0][1], blockers[0][1]):
            parse.take("=2:defini > mourir:-question, tous-les-deux mourir:-question")


def _kill_each_other(one: Facts, other: Facts) -> bool:
    is_even = not (one.keys() | other.keys()) & {"initiative", "double-initiative", "indestructible", "protection"}
    return is_even and all(a.get("force", 0) >= b.get("endurance", 1) for a, b in ((one, other), (other, one)))
