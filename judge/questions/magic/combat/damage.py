"""How much combat damage reaches the defending player, a planeswalker or a battle."""

from judge.engine import Verdict
from judge.questions.magic.combat.common import AROUND_COMBAT, AT_BEST, ENOUGH, IN_COMBAT
from judge.questions.magic.combat.deaths import victim
from judge.questions.magic.combat.fights import Fights
from judge.questions.magic.combat.mentions import ATTACKS, BLOCKS
from judge.questions.magic.combat.totals import life
from judge.questions.magic.creatures import is_creature
from judge.questions.shared import Facts, is_positive
from judge.reader import Can, HowMany, Is, Parse, Reading, Thing

_DEALING = "passer|deborder|infliger|mettre|envoyer|arriver|aller|faire|assigner|toucher|atteindre|engager"
_SUFFERING = ("subir", "prendre", "recevoir", "perdre")
_CONTEXT = AROUND_COMBAT + AT_BEST


def _player_hit(parse: Parse) -> Thing | None:
    head, focus = parse.head, parse.scene.focus[0]
    if head.concept in _SUFFERING:
        return head.of
    relative = parse.take(f"que >> {_DEALING}, qui > {_DEALING}") if not focus.has(*_DEALING.split("|")) else []
    terms = [*parse.asked.used, *(match.terms[-1] for match in relative if match.head.index > head.index)]
    around = [*focus.terms, *(term for verb in terms for term in verb.clause.terms)]
    named = [term.of for term in around if term.concept in ("joueur", "adversaire", "lui", "me", "moi")]
    return next((term.to for term in terms if term.to), None) or next(
        (one for one in named if one and one.is_player), None
    )


def _through(parse: Parse) -> Facts:
    """The damage must be said to go to the player, unless nothing else could take it."""
    fights, head, player = Fights(parse), parse.head, _player_hit(parse)
    passing = parse.take("passer|deborder:question") or parse.find("blessure|combien:question & qui > passer|deborder")
    if (player and not player.is_player) or parse.find("passer|tomber|etre|arriver > a > combien"):
        parse.refuse()
    if player is None and (fights.sides.target or (fights.blockers and not passing)):
        parse.refuse()
    fights.expect(player, BLOCKS)
    if head.concept == "perdre" and any(facts.get("infection") for _, facts in fights.attackers):
        if not all(facts.get("infection") for _, facts in fights.attackers) or parse.asked.ask.form != "number":
            parse.refuse()
        parse.answer_with(lambda verdict: None if verdict.answer is None else 0)
    if head.concept not in _SUFFERING and head.is_action and is_creature(head.of):
        role, places = fights.place(head.of)
        if role != ATTACKS or len(places) != len(fights.attackers):
            parse.refuse()
    life(parse, None)
    return fights.facts()


def _is_one_trampler(facts: Facts) -> bool:
    attacker, *others = facts["attaquants"]
    return not others and bool(attacker.get("pietinement")) and "loyaute" not in facts


def _trampling(parse: Parse) -> Facts:
    facts = _through(parse)
    if not _is_one_trampler(facts):
        parse.refuse()
    attacker = facts.pop("attaquants")[0]
    return facts | {"attaquant": attacker}


def _not_trampling(parse: Parse) -> Facts:
    facts = _through(parse)
    return parse.refuse() if _is_one_trampler(facts) else facts


def _at_least(parse: Parse) -> Facts:
    """ "Je peux faire passer 3 blessures ?"."""
    counted = parse.asked.match.counted
    if counted is None or not counted.count or not parse.find("peut:question"):
        parse.refuse()
    wanted, facts = counted.count, _trampling(parse)
    parse.use(counted)
    parse.answer_with(lambda verdict: (verdict.answer or 0) >= wanted)
    return facts


def _second_blow(parse: Parse) -> Facts:
    """The only blocker dies to the first of two strikes."""
    fights = Fights(parse)
    attacker, *others = (facts for _, facts in fights.attackers)
    killed = parse.take("tuer|detruire/chose, mourir@chose")
    if others or not attacker.get("double-initiative") or len(fights.blockers) != 1 or not killed:
        parse.refuse()
    if any(fights.place(victim(match.head))[0] != BLOCKS for match in killed) or fights.sides.target:
        parse.refuse()
    parse.take("coup^1, rang^1, infliger^1, initiative:-question")
    tramples = parse.flag("pietinement") is True
    return {"attaquants": [attacker | {"bloque": True, "pietinement": tramples}], "bloqueurs": []}


def _on_the_permanent(parse: Parse) -> Facts:
    fights, head = Fights(parse), parse.head
    facts = fights.facts()
    loyalty, is_damage = facts.get("loyaute"), parse.asked.ask is _DEALT_TO_IT
    if fights.sides.target is None or (head.is_action and not is_damage and is_creature(victim(head))):
        parse.refuse()
    if loyalty is None and not is_damage:
        parse.refuse()

    def answer(verdict: Verdict) -> int | None:
        if not verdict.outcome["legal"]:
            return None
        damage: int = verdict.outcome["permanent_damage"]
        remaining = max(0, (loyalty or 0) - damage)
        return damage if is_damage else remaining if parse.asked.ask.form == "number" else remaining == 0

    parse.answer_with(answer)
    return facts


def _only_the_blocker_tramples(parse: Parse) -> Facts:
    fights = Fights(parse)
    if not any(facts.get("pietinement") for _, facts in fights.blockers):
        parse.refuse()
    is_the_attacker = parse.find("joueur > attaquant") or (
        (player := _player_hit(parse)) and player.owner == fights.sides.attacking_player
    )
    return {} if is_the_attacker else parse.refuse()


_HOW_MUCH = HowMany(
    f"{_DEALING}, subir|prendre|recevoir@joueur|nul, perdre@joueur pv, perdre@joueur > combien, blessure, maximum,"
    "combien joueur|adversaire|lui|moi, combien & qui > passer|deborder",
    unit="blessure|point",
)
_SOME = Is(
    "subir|prendre|recevoir@joueur blessure|quelque-chose, blessure|quelque-chose|excedent passer|deborder,"
    "blessure|quelque-chose & qui > passer|deborder, infliger|toucher|atteindre/joueur, perdre@joueur pv,"
    "blessure|excedent aller|arriver joueur|adversaire|lui|moi|controleur",
    "subir|prendre|recevoir@joueur rien, rien passer",
    answer=is_positive,
)
_DEALT_TO_IT = HowMany(
    "subir|prendre|recevoir@planeswalker|bataille, infliger|mettre|passer|assigner/planeswalker|bataille,"
    "combien/planeswalker|bataille:-nom sur|a|pour",
    unit="blessure",
)

READINGS = [
    Reading("magic/pietinement", _HOW_MUCH, _SOME, about=IN_COMBAT, facts=_trampling, context=_CONTEXT),
    Reading("magic/blessures-au-joueur", _HOW_MUCH, _SOME, about=IN_COMBAT, facts=_not_trampling, context=_CONTEXT),
    Reading(
        "magic/pietinement",
        Can("passer|infliger|mettre|envoyer|assigner >> blessure|nombre#"),
        about=IN_COMBAT,
        unless="!passer|infliger|mettre|envoyer|assigner, seulement:question, maximum",
        facts=_at_least,
        context=AROUND_COMBAT,
    ),
    Reading(
        "magic/blessures-au-joueur",
        Is(
            "coup|rang|infliger^2 passer|partir|toucher|atteindre|infliger|deborder? joueur|adversaire|lui|moi,"
            "coup|rang|infliger^2 passer",
            answer=is_positive,
        ),
        facts=_second_blow,
        context=AROUND_COMBAT,
    ),
    Reading(
        "magic/poison-au-combat",
        HowMany("poison subir|prendre|recevoir|donner|mettre|infliger|gagner?", unit="marqueur"),
        about=IN_COMBAT,
        unless="poison#",
        facts=lambda parse: Fights(parse).facts(),
        context=_CONTEXT + "pv*",
    ),
    Reading(
        "magic/combat",
        _DEALT_TO_IT,
        HowMany(
            "tomber|finir|passer|rester@planeswalker|bataille > a > combien, avoir >> combien",
            unit="loyaute|defense|marqueur",
        ),
        Is(
            "mourir|tomber@planeswalker, tuer|detruire|finir/planeswalker, vaincre/bataille,"
            "aller|partir|donner|degager|finir@planeswalker cimetiere",
            "survivre@planeswalker",
        ),
        about=IN_COMBAT,
        facts=_on_the_permanent,
        context=_CONTEXT + ENOUGH + ", pour > creature=2",
    ),
    Reading(
        "magic/pietinement-en-bloquant",
        Is("excedent|blessure aller|passer|deborder, deborder, infliger|toucher/joueur"),
        HowMany(
            "infliger|passer|deborder|mettre joueur|adversaire, subir|prendre@joueur",
            unit="blessure",
            answer=lambda _: 0,
        ),
        facts=_only_the_blocker_tramples,
        context=_CONTEXT + "joueur > attaquant",
    ),
]
