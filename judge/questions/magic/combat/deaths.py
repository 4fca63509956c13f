"""Which creatures die in a combat, and what they deal to each other."""

from collections.abc import Callable

from judge.engine import Verdict
from judge.questions.magic.combat.common import AROUND_COMBAT, AT_BEST, ENOUGH, IN_COMBAT
from judge.questions.magic.combat.fights import Fights
from judge.questions.magic.combat.mentions import ATTACKS, BLOCKS
from judge.questions.magic.combat.sides import OPPOSITE
from judge.questions.magic.creatures import is_creature
from judge.questions.shared import Facts
from judge.reader import Can, HowMany, Is, Parse, Reading, Term, Thing

DIES = (
    "mourir@chose, tuer|detruire|eliminer|finir/chose, aller|finir|partir|donner|degager@chose cimetiere,"
    "perdre@joueur/creature:-passif, envoyer|mettre/chose cimetiere"
)
SURVIVES = "survivre|resister|tenir@chose, rester@chose champ-de-bataille"
_KILLING = ("tuer", "detruire", "eliminer", "perdre", "envoyer", "mettre")
_UNHURT = "sans-dommage, survivre > indemne, !subir|prendre|recevoir:local blessure?, !toucher|infliger:local:passif"


def victim(head: Term) -> Thing | None:
    kills = head.concept in _KILLING or (head.concept == "finir" and not head.clause.has("cimetiere"))
    return head.to if kills or ("passif" in head.flags and head.to) else head.of


def _path(fights: Fights, thing: Thing | None) -> str:
    role, places = fights.place(thing)
    return f"{role}s.{places[0]}" if len(places) == 1 else fights.parse.refuse()


def _damage(verdict: Verdict, **ends: str) -> int:
    return sum(hit["damage"] for hit in verdict.outcome["assignment"] if ends.items() <= hit.items())


def _answer(fights: Fights, answer: Callable[[Verdict], bool | int]) -> Facts:
    """Protection makes what is assigned differ from what is dealt."""
    if any(facts.get("protection", []) != [] for _, facts in fights.attackers + fights.blockers):
        fights.parse.refuse()
    fights.parse.answer_with(lambda verdict: answer(verdict) if verdict.outcome["legal"] else None)
    return fights.facts()


def _one_dies(parse: Parse) -> Facts:
    fights, head = Fights(parse), parse.head
    role, places = fights.place(victim(head))
    is_a_choice = role == BLOCKS and len(fights.blockers) > len(fights.attackers) and head.concept != "tuer"
    if len(places) > 1 or is_a_choice:
        parse.refuse()
    if head.concept == "perdre":
        fights.expect(head.of, role)
    elif head.concept in _KILLING and head.of and head.of.is_player:
        fights.expect(head.of, OPPOSITE[role])
    several = len(fights.attackers if role == ATTACKS else fights.blockers) > 1
    return fights.facts() | {"creature": role} | ({"numero": places[0] + 1} if several else {})


def _all_blockers(parse: Parse, fights: Fights) -> int:
    total = len(fights.blockers)
    counted = parse.take(
        f"={total}:question, tous:question, tous-les-deux:question" if total == 2 else f"={total}, tous"
    )
    counted += parse.take(f"bloqueur|creature={total}:question")
    whole_group = [thing for thing, _ in fights.blockers] == [fights.sides.same(parse.head.to)] * total
    return total if total > 1 and (counted or whole_group) else parse.refuse()


def _all_blockers_die(parse: Parse) -> Facts:
    fights = Fights(parse)
    total = _all_blockers(parse, fights)
    parse.answer_with(lambda verdict: verdict.answer == total)
    return fights.facts()


def _some_blockers_die(parse: Parse) -> Facts:
    """ "Je peux en tuer au moins une ?"."""
    fights, counted = Fights(parse), parse.asked.match.counted
    wanted = counted.count if counted else None
    if counted is None or not wanted or wanted >= len(fights.blockers) or parse.find("seulement:question"):
        parse.refuse()
    parse.use(counted)
    parse.answer_with(lambda verdict: (verdict.answer or 0) >= wanted)
    return fights.facts()


def _kills_safely(parse: Parse) -> Facts:
    """ "Je la tue sans mourir ?", "elle meurt avant d'avoir frappé ?"."""
    fights, head = Fights(parse), parse.head
    if len(fights.attackers) != 1 or head.negated or fights.attackers[0][1].get("pietinement"):
        parse.refuse()
    if len(fights.blockers) > 1 and head.concept != "mourir":
        dead = {f"{BLOCKS}s.{at}" for at in range(_all_blockers(parse, fights))}
    else:
        dead = {_path(fights, victim(head))}
    if parse.take("avant > infliger|riposter|toucher|prendre|subir|recevoir blessure|coup?," + _UNHURT):
        return _answer(
            fights,
            lambda verdict: (
                dead <= set(verdict.outcome["dead"]) and not any(_damage(verdict, **{"from": each}) for each in dead)
            ),
        )
    if not parse.take("!mourir:local"):
        parse.refuse()
    return _answer(fights, lambda verdict: dead == set(verdict.outcome["dead"]))


def _both_die(parse: Parse) -> Facts:
    fights = Fights(parse)
    if len(fights.attackers) != 1 or len(fights.blockers) != 1 or parse.head.negated:
        parse.refuse()
    wanted = 0 if parse.head.concept == "survivre" else 2
    parse.answer_with(lambda verdict: _deaths(verdict) == wanted if verdict.outcome["legal"] else None)
    return fights.facts()


def _deaths(verdict: Verdict) -> int | None:
    return len(verdict.outcome["dead"]) if verdict.outcome["legal"] else None


def _amount(parse: Parse, damage: int) -> bool | int:
    return damage if parse.asked.ask.form == "number" else damage > 0


def _damage_taken(parse: Parse) -> Facts:
    fights = Fights(parse)
    path = _path(fights, parse.head.to if "passif" in parse.head.flags else parse.head.of)
    if path.startswith(BLOCKS) and (len(fights.blockers) > 1 or fights.attackers[0][1].get("pietinement")):
        parse.refuse()
    if parse.head.concept == "survivre":
        return _answer(fights, lambda verdict: not _damage(verdict, to=path))
    return _answer(fights, lambda verdict: _amount(parse, _damage(verdict, to=path)))


def _damage_dealt(parse: Parse) -> Facts:
    """By a blocker, or to the only blocker of a creature without trample."""
    fights, head = Fights(parse), parse.head
    source, has_choice = _path(fights, head.of), len(fights.blockers) != 1 or fights.attackers[0][1].get("pietinement")
    if head.to and (not is_creature(head.to) or _path(fights, head.to)[0] == source[0]):
        parse.refuse()
    if parse.asked.ask.form != "number" and not all(
        "force" in facts for _, facts in fights.attackers + fights.blockers
    ):
        parse.refuse()
    if source.startswith(ATTACKS) and (has_choice or (head.to is None and head.concept != "riposter")):
        parse.refuse()
    return _answer(fights, lambda verdict: _amount(parse, _damage(verdict, **{"from": source})))


def _as_told(parse: Parse) -> Facts:
    return Fights(parse).facts()


_BLOCKED = "bloquer|bloqueur|devant*"

READINGS = [
    Reading(
        "magic/mort-au-combat", Is(DIES, SURVIVES), about=IN_COMBAT, facts=_one_dies, context=AROUND_COMBAT + ENOUGH
    ),
    Reading(
        "magic/bloqueurs-tues",
        HowMany("tuer|detruire|eliminer", unit="bloqueur|creature"),
        about=_BLOCKED,
        facts=_as_told,
        context=AROUND_COMBAT + AT_BEST,
    ),
    Reading(
        "magic/bloqueurs-tues",
        Is("tuer|detruire|eliminer:-passif"),
        about=_BLOCKED,
        facts=_all_blockers_die,
        context=AROUND_COMBAT + ENOUGH + "repartir|assigner",
    ),
    Reading(
        "magic/bloqueurs-tues",
        Can("tuer|detruire >> nombre|stats|creature|bloqueur#:-defini"),
        about=_BLOCKED,
        unless="!tuer|detruire",
        facts=_some_blockers_die,
        context=AROUND_COMBAT + ENOUGH + "au-moins",
    ),
    Reading(
        "magic/combat",
        Is("tuer|detruire:-passif, mourir@chose"),
        about=IN_COMBAT,
        facts=_kills_safely,
        context=AROUND_COMBAT + ENOUGH + ", pour > creature=2",
    ),
    Reading(
        "magic/combat",
        Is("mourir|survivre =2:defini tous?, mourir|survivre tous-les-deux, mourir|survivre tous =2, entretuer"),
        about=IN_COMBAT,
        facts=_both_die,
        context=AROUND_COMBAT,
    ),
    Reading(
        "magic/combat",
        Is(
            "mourir:nom, mourir joueur=1",
            "mourir personne",
            answer=lambda verdict: None if _deaths(verdict) is None else bool(_deaths(verdict)),
        ),
        HowMany("mourir", unit="creature", answer=_deaths),
        about=IN_COMBAT,
        facts=_as_told,
        context=AROUND_COMBAT,
    ),
    Reading(
        "magic/combat",
        HowMany("subir|prendre|recevoir@creature|attaquant|bloqueur", unit="blessure"),
        Is("subir|prendre|recevoir@chose blessure, infliger|toucher/chose:passif"),
        Is("survivre@chose sans-dommage|indemne"),
        about=IN_COMBAT,
        facts=_damage_taken,
        context=AROUND_COMBAT,
    ),
    Reading(
        "magic/combat",
        HowMany("infliger|mettre|rendre@chose, faire >> combien@chose", unit="blessure"),
        Is("riposter@chose, infliger@chose:-passif blessure?"),
        about=_BLOCKED,
        facts=_damage_dealt,
        context=AROUND_COMBAT,
    ),
]
