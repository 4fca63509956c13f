"""What a combat does to life totals, and the whole of its outcome."""

from judge.questions.magic.combat.common import AROUND_COMBAT, AT_BEST, ENOUGH, IN_COMBAT
from judge.questions.magic.combat.fights import Fights, Side
from judge.questions.magic.combat.mentions import ATTACKS, BLOCKS
from judge.questions.magic.creatures import is_creature
from judge.questions.shared import Facts, is_positive
from judge.reader import HowMany, Is, Parse, Reading, What

_COUNTS = {
    "pv": "pv#@joueur, etre > #@joueur:-defini, adversaire > a|avoir > pv|nombre#, pv#@nul",
    "poison": "poison#@joueur",
}


def life(parse: Parse, player: str | None) -> Facts:
    """That player's life and poison. The other's cannot matter."""
    facts: Facts = {}
    for name, cue in _COUNTS.items():
        for counted, match in {match.counted: match for match in parse.find(cue)}.items():
            if counted is None or ("question" in counted.flags and not counted.clause.subordinate):
                continue
            owner = match.head.who if match.head.concept == "adversaire" else counted.who
            is_a_change = any(term.concept in ("gagner", "perdre", "payer") for term in counted.around(-1))
            if is_a_change:
                continue
            if owner is None or player is None or owner == player:
                if name in facts and player:
                    parse.refuse()
                facts[name] = None if match.is_unknown else match.number
            parse.use(*match.terms)
    parse.take("plus > que > pv*")
    return facts


def _has_lifelink(side: Side) -> bool:
    return any(facts.get("lien-de-vie") for _, facts in side)


def _gain(parse: Parse) -> Facts:
    fights, head = Fights(parse), parse.head
    named = next((term.of for term in head.around(-1) if term.concept == "me"), None)
    gainer = named or (head.to if head.concept == "rapporter" or is_creature(head.of) else head.of)
    linked = {role for role, side in ((ATTACKS, fights.attackers), (BLOCKS, fights.blockers)) if _has_lifelink(side)}
    known = {fights.sides.attacking_player: ATTACKS, fights.sides.defending_player: BLOCKS}
    role = known.get(gainer.owner) if gainer and gainer.is_player else None
    if (role is None and len(linked) != 1) or not linked:
        parse.refuse()
    life(parse, None)
    parse.use(*(match.head for match in parse.find("lien-de-vie:question")))
    return fights.facts() | {"joueur": "attaquant" if (role or linked.pop()) == ATTACKS else "defenseur"}


def _defence(parse: Parse) -> Facts:
    fights, head = Fights(parse), parse.head
    player = head.to if head.concept in ("tuer", "finir", "eliminer", "proteger") and head.to else head.of
    player = player or (head.clause.subject if head.is_auxiliary else None)
    if head.concept == "proteger":
        player = next((term.of for term in head.around(-1) if term.concept == "me"), player)
    if head.concept == "gagner":
        fights.expect(player, ATTACKS)
    elif head.concept != "letal":
        fights.expect(player, BLOCKS)
    speaks_of_the_loser = player and head.concept not in ("letal", "gagner")
    defender = fights.sides.defending_player or (player.owner if player and speaks_of_the_loser else None)
    if defender is None and head.concept == "gagner":
        parse.refuse()
    return fights.facts() | life(parse, defender)


def _attackers_life(parse: Parse) -> Facts:
    fights, subject = Fights(parse), parse.head.of or parse.head.clause.subject
    player = subject.owner if subject else None
    if player is None or player != fights.sides.attacking_player or not _has_lifelink(fights.attackers):
        parse.refuse()
    start = life(parse, player).get("pv")
    if start is None:
        parse.refuse()
    parse.answer_with(lambda verdict: start + (verdict.answer or 0))
    return fights.facts() | {"joueur": "attaquant"}


def _whole(parse: Parse) -> Facts:
    fights = Fights(parse)
    return fights.facts() | life(parse, fights.sides.defending_player)


def _poison_after(parse: Parse) -> Facts:
    facts = _defence(parse)
    before = facts.get("poison")
    if before is None or (not parse.find("poison:question") and "pv" in facts):
        parse.refuse()
    parse.answer_with(lambda verdict: before + verdict.outcome["poison"])
    return facts


_ENDS_AT = HowMany(
    "finir|tomber|passer|monter|arriver|terminer|etre@joueur|nul > a > combien, finir@joueur > combat > combien,"
    "etre > a > combien@joueur,avoir > combien@joueur > pv?",
    unit="pv",
)

READINGS = [
    Reading(
        "magic/lien-de-vie",
        HowMany(
            "gagner|rapporter|recuperer, monter >> de > combien, rendre|donner|redonner pv, pv prendre? supplementaire",
            unit="pv|point",
        ),
        Is("gagner|rapporter|recuperer|toucher@moi|chose pv", "gagner|rapporter rien", answer=is_positive),
        about=IN_COMBAT,
        facts=_gain,
        context=AROUND_COMBAT + AT_BEST + "pv",
    ),
    Reading(
        "magic/lien-de-vie",
        _ENDS_AT,
        about=IN_COMBAT,
        facts=_attackers_life,
        context=AROUND_COMBAT + "apres|fin, passer > maximum",
    ),
    Reading(
        "magic/defaite-au-combat",
        Is(
            "perdre@joueur/nul, mourir@joueur, mourir|perdre/joueur:passif, tuer|finir|eliminer/joueur, letal,"
            "gagner@joueur > partie",
            "survivre@joueur, survivre/joueur:passif, tenir@joueur, proteger me",
        ),
        about=IN_COMBAT,
        facts=_defence,
        context=AROUND_COMBAT
        + ENOUGH
        + "lien-de-vie:question, gagner:nom pv, passer > maximum, commander|multijoueur > a > #",
    ),
    Reading(
        "magic/points-de-vie-apres-combat",
        _ENDS_AT,
        about=IN_COMBAT,
        unless="je en avoir combien & ~poison*",
        facts=_defence,
        context=AROUND_COMBAT + "apres|fin, passer > maximum",
    ),
    Reading(
        "magic/combat",
        What("quoi, lequel mourir|survivre|gagner, lequel prendre|subir quel, quel creature mourir|survivre"),
        about=IN_COMBAT,
        facts=_whole,
        context=AROUND_COMBAT + "devenir|fin, passer|envoyer|mettre > maximum, pour > creature=2",
    ),
    Reading(
        "magic/combat",
        HowMany("finir|passer|monter|arriver|etre > a > combien@joueur poison?, avoir > combien@joueur", unit="poison"),
        about="infection|toxique",
        unless="pv|blessure:question, recevoir|prendre:question",
        facts=_poison_after,
        context=AROUND_COMBAT + IN_COMBAT + ", apres|fin",
    ),
]
