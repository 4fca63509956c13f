"""What comes of a combat: deaths, damage, life totals."""

from judge.engine import Verdict
from judge.questions.magic.combat.fights import Fights
from judge.questions.magic.combat.sides import ATTACKS, BLOCKS
from judge.questions.magic.context import CHATTER, FORMATS
from judge.questions.magic.creatures import Facts, is_creature
from judge.reader import HowMany, Is, Parse, Reading, Term, Thing, What

_IN_COMBAT = "attaquer|bloquer|attaquant|bloqueur*, !bloquer, !bloqueur, passer, contre, devant, combat, toucher"
_CONTEXT = (
    CHATTER + FORMATS + "combat|declarer|tous|simultane|indemne|ce-tour|seul|phase, !capacite, blessure, degager,"
)
_BEST = "maximum|jusqu-a|pire,"
_TO_THE_PLAYER = "passer|deborder, infliger|mettre|envoyer|arriver|aller|faire|coller"


def _life(parse: Parse, player: str | None) -> Facts:
    """The defending player's. The attacker's cannot matter."""
    facts: Facts = {}
    for name, cue in (("pv", "pv#@joueur, etre > #@joueur:-defini, pv#@nul"), ("poison", "poison#@joueur")):
        for match in parse.find(cue):
            owner = match.counted.who if match.counted else None
            if "question" in match.terms[-1].flags and not match.head.clause.subordinate:
                continue
            if owner is None or player is None or owner == player:
                if name in facts:
                    parse.refuse()
                facts[name] = None if match.is_unknown else match.number
            parse.use(*match.terms)
    return facts


def _victim(head: Term) -> Thing | None:
    return head.to if head.concept in ("tuer", "detruire") or ("passif" in head.flags and head.to) else head.of


def _one_dies(parse: Parse) -> Facts:
    fights = Fights(parse)
    role, places = fights.place(_victim(parse.head))
    is_a_choice = role == BLOCKS and len(fights.blockers) > len(fights.attackers) and parse.head.concept != "tuer"
    if len(places) > 1 or is_a_choice:
        parse.refuse()
    several = len(fights.attackers if role == ATTACKS else fights.blockers) > 1
    return fights.facts() | {"creature": role} | ({"numero": places[0] + 1} if several else {})


def _all_blockers_die(parse: Parse) -> Facts:
    fights = Fights(parse)
    total = len(fights.blockers)
    counted = parse.take(f"={total}:defini:question, tous:question, ={total}:question")
    whole_group = bool(parse.head.to) and [thing for thing, _ in fights.blockers] == [parse.head.to] * total
    if total < 2 or not (counted or whole_group):
        parse.refuse()
    parse.answer_with(lambda verdict: verdict.answer == total)
    return fights.facts()


def _both_die(parse: Parse) -> Facts:
    fights = Fights(parse)
    if len(fights.attackers) != 1 or len(fights.blockers) != 1 or parse.head.negated:
        parse.refuse()
    wanted = 0 if parse.head.concept == "survivre" else 2
    parse.answer_with(lambda verdict: _deaths(verdict) == wanted)
    return fights.facts()


def _deaths(verdict: Verdict) -> int | None:
    return len(verdict.outcome["dead"]) if verdict.outcome["legal"] else None


def _through(parse: Parse) -> Facts:
    """The damage must be said to go to the player, unless nothing else could take it."""
    fights, head = Fights(parse), parse.head
    is_suffered = head.concept in ("subir", "prendre", "recevoir", "perdre")
    player = head.of if is_suffered else next((term.to for term in parse.asked.used if term.to), None)
    players = [term.of for term in parse.scene.focus[0].terms if term.concept in ("joueur", "adversaire", "lui")]
    player = player or next((each for each in players if each and each.is_player), None)
    goes_through = head.concept in ("passer", "deborder") or bool(parse.take("passer|deborder:question"))
    if player is not None and not player.is_player:
        parse.refuse()
    if player is None and not goes_through and (fights.blockers or fights.sides.target):
        parse.refuse()
    if player is None and fights.sides.target:
        parse.refuse()
    fights.expect(player, BLOCKS)
    if head.concept == "perdre" and any(facts.get("infection") for _, facts in fights.attackers):
        parse.refuse()
    if is_creature(head.of) and not is_suffered and len(fights.place(head.of)[1]) != len(fights.attackers):
        parse.refuse()
    if is_creature(head.of) and not is_suffered and fights.place(head.of)[0] != ATTACKS:
        parse.refuse()
    _life(parse, None)
    return fights.facts()


def _trampling(parse: Parse) -> Facts:
    facts = _through(parse)
    attacker, *others = facts.pop("attaquants")
    if others or not attacker.get("pietinement") or "loyaute" in facts:
        parse.refuse()
    return facts | {"attaquant": attacker}


def _not_trampling(parse: Parse) -> Facts:
    facts = _through(parse)
    attacker, *others = facts["attaquants"]
    if not others and attacker.get("pietinement") and "loyaute" not in facts:
        parse.refuse()
    return facts


def _gain(parse: Parse) -> Facts:
    fights, head = Fights(parse), parse.head
    gainer = head.to if head.concept == "rapporter" or is_creature(head.of) else head.of
    linked = {role for role, side in ((ATTACKS, fights.attackers), (BLOCKS, fights.blockers)) if _has_lifelink(side)}
    known = {fights.sides.attacking_player: ATTACKS, fights.sides.defending_player: BLOCKS}
    role = known.get(gainer.owner) if gainer and gainer.owner else None
    if (role is None and len(linked) != 1) or not linked:
        parse.refuse()
    _life(parse, None)
    return fights.facts() | {"joueur": "attaquant" if (role or linked.pop()) == ATTACKS else "defenseur"}


def _has_lifelink(side: list[tuple[Thing, Facts]]) -> bool:
    return any(facts.get("lien-de-vie") for _, facts in side)


def _defence(parse: Parse) -> Facts:
    fights, head = Fights(parse), parse.head
    player = head.to if head.concept in ("tuer", "finir", "eliminer") and head.to else head.of
    if head.concept != "letal":
        fights.expect(player, BLOCKS)
    defender = fights.sides.defending_player or (player.owner if player and head.concept != "letal" else None)
    return fights.facts() | _life(parse, defender)


def _whole(parse: Parse) -> Facts:
    fights = Fights(parse)
    return fights.facts() | _life(parse, fights.sides.defending_player)


def _damage_taken(parse: Parse) -> Facts:
    fights = Fights(parse)
    role, places = fights.place(parse.head.of)
    if len(places) > 1 or (role == BLOCKS and (len(fights.blockers) > 1 or fights.attackers[0][1].get("pietinement"))):
        parse.refuse()
    path = f"{role}s.{places[0]}"
    is_protected = dict(fights.attackers + fights.blockers).get(parse.head.of or Thing(), {}).get("protection", [])
    if is_protected != []:
        parse.refuse()  # What is assigned is then not what is dealt.

    def taken(verdict: Verdict) -> int | None:
        hits = verdict.outcome.get("assignment")
        total = None if hits is None else sum(hit["damage"] for hit in hits if hit["to"] == path)
        return total if parse.asked.ask.form == "number" or total is None else total > 0

    parse.answer_with(taken)
    return fights.facts()


def _loyalty_left(parse: Parse) -> Facts:
    fights = Fights(parse)
    facts = fights.facts()
    loyalty = facts.get("loyaute")
    if fights.sides.target is None or loyalty is None or is_creature(_victim(parse.head)):
        parse.refuse()

    def left(verdict: Verdict) -> int | None:
        if not verdict.outcome["legal"]:
            return None
        remaining: int = max(0, loyalty - verdict.outcome["permanent_damage"])
        return remaining if parse.asked.ask.form == "number" else remaining == 0

    parse.answer_with(left)
    return facts


_HOW_MUCH = HowMany(
    f"{_TO_THE_PLAYER}, subir|prendre|recevoir@joueur|nul, perdre@joueur pv, blessure, maximum,"
    "combien joueur|adversaire",
    unit="blessure|point",
)
_SOME = Is(
    "subir|prendre|recevoir@joueur blessure, blessure passer|deborder, infliger|toucher/joueur, perdre@joueur pv",
    answer=lambda verdict: bool(verdict.answer),
)

READINGS = [
    Reading(
        "magic/mort-au-combat",
        Is("mourir@chose, tuer|detruire/chose, aller|finir|partir@chose cimetiere", "survivre@chose"),
        about=_IN_COMBAT,
        facts=_one_dies,
        context=_CONTEXT + "suffire, arriver > tuer",
    ),
    Reading(
        "magic/bloqueurs-tues",
        HowMany("tuer|detruire", unit="bloqueur|creature"),
        about="bloquer|bloqueur",
        facts=lambda parse: Fights(parse).facts(),
        context=_CONTEXT + _BEST,
    ),
    Reading(
        "magic/bloqueurs-tues",
        Is("tuer|detruire"),
        about="bloquer|bloqueur",
        facts=_all_blockers_die,
        context=_CONTEXT + "suffire",
    ),
    Reading(
        "magic/combat",
        Is("mourir|survivre =2:defini tous?, entretuer"),
        about=_IN_COMBAT,
        facts=_both_die,
        context=_CONTEXT,
    ),
    Reading(
        "magic/combat",
        Is("mourir:nom, mourir joueur=1", answer=lambda verdict: bool(_deaths(verdict))),
        HowMany("mourir", unit="creature", answer=_deaths),
        about=_IN_COMBAT,
        facts=lambda parse: Fights(parse).facts(),
        context=_CONTEXT,
    ),
    Reading("magic/pietinement", _HOW_MUCH, _SOME, about=_IN_COMBAT, facts=_trampling, context=_CONTEXT + _BEST),
    Reading(
        "magic/blessures-au-joueur", _HOW_MUCH, _SOME, about=_IN_COMBAT, facts=_not_trampling, context=_CONTEXT + _BEST
    ),
    Reading(
        "magic/poison-au-combat",
        HowMany("poison subir|prendre|recevoir|donner|mettre|infliger|gagner?"),
        about=_IN_COMBAT,
        unless="poison#",
        facts=lambda parse: Fights(parse).facts(),
        context=_CONTEXT + _BEST + "pv*",
    ),
    Reading(
        "magic/lien-de-vie",
        HowMany("gagner|rapporter|recuperer, monter >> de > combien", unit="pv|point"),
        Is("gagner|rapporter|recuperer pv", answer=lambda verdict: bool(verdict.answer)),
        about=_IN_COMBAT,
        facts=_gain,
        context=_CONTEXT + _BEST + "pv",
    ),
    Reading(
        "magic/defaite-au-combat",
        Is("perdre|mourir@joueur, tuer|finir|eliminer/joueur, letal", "survivre@joueur"),
        about=_IN_COMBAT,
        facts=_defence,
        context=_CONTEXT + "suffire, apres > combat",
    ),
    Reading(
        "magic/points-de-vie-apres-combat",
        HowMany("finir|tomber|passer|etre@joueur|nul > a > combien, avoir > combien@joueur > pv?", unit="pv"),
        about=_IN_COMBAT,
        facts=_defence,
        context=_CONTEXT + "apres, fin",
    ),
    Reading(
        "magic/combat",
        HowMany("subir|prendre|recevoir@creature", unit="blessure"),
        Is("subir|prendre|recevoir@creature blessure"),
        about=_IN_COMBAT,
        facts=_damage_taken,
        context=_CONTEXT,
    ),
    Reading(
        "magic/combat",
        HowMany("tomber|finir|passer@planeswalker|bataille, avoir >> combien", unit="loyaute|defense|marqueur"),
        Is("mourir|tomber@planeswalker, tuer/planeswalker, aller@planeswalker cimetiere", "survivre@planeswalker"),
        about=_IN_COMBAT,
        facts=_loyalty_left,
        context=_CONTEXT + "suffire",
    ),
    Reading(
        "magic/combat",
        What("quoi, lequel mourir|survivre|gagner, lequel prendre|subir quel"),
        about=_IN_COMBAT,
        facts=_whole,
        context=_CONTEXT + "devenir, apres > combat, fin",
    ),
]
