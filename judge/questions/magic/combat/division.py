"""How an attacker's damage may be divided."""

from judge.questions.magic.combat.common import AROUND_COMBAT, TALK
from judge.questions.magic.combat.fights import Fights
from judge.questions.magic.combat.mentions import ATTACKS, named_after
from judge.questions.magic.combat.sides import Sides
from judge.questions.magic.context import CREATURES
from judge.questions.shared import Facts, contrary
from judge.reader import Can, Is, Must, Parse, Reading, Term, What

_GIVING = "mettre|infliger|assigner|repartir|envoyer|passer|partager"
_TO = ("a", "sur", "pour", "dans")


def _amounts(parse: Parse) -> list[Term]:
    return [
        term
        for term in parse.scene.terms
        if (term.clause is parse.head.clause or (term.index > parse.head.index and not term.clause.has_verb))
        and term.beside(-1, "le") not in (*_TO, "des")
        and (
            term.concept in ("rien", "excedent")
            or (term.concept in ("nombre", "blessure") and term.count is not None)
            or (term.concept == "tous" and term.beside(1, "le", "mon", "son") not in ("blessure", "nombre"))
            or (term.concept == "blessure" and term.beside(-1, "le", "mon", "son") == "tous")
        )
    ]


def _division(parse: Parse) -> Facts:
    fights = Fights(parse)
    if len(fights.attackers) != 1 or not fights.blockers or fights.sides.target or parse.head.negated:
        parse.refuse()
    attacker, count = fights.attackers[0][1], len(fights.blockers)
    fights.expect(parse.head.of if parse.head.of and parse.head.of.is_player else None, ATTACKS)
    if attacker.keys() & {"bonus", "marqueurs", "double-initiative"} or not fights.knows_the_blocks:
        parse.refuse()
    shares: dict[int, int | None] = {}  # By blocker; the place after the last is the player's.
    for amount in _amounts(parse):
        is_all = amount.count is None and amount.concept in ("tous", "blessure")
        value = 0 if amount.concept == "rien" else attacker.get("force") if is_all else amount.count
        for place in _receivers(parse, fights, amount, shares):
            shares[place] = value if place not in shares else parse.refuse()
        parse.use(amount)
    left = attacker.get("force", 0) - sum(filter(None, shares.values()))
    if not shares or (left > 0 and None not in shares.values() and len(shares) < count):
        parse.refuse()
    shares = {place: max(left, 0) if value is None else value for place, value in shares.items()}
    _take_what_follows(parse, fights, shares)
    blockers = [facts | {"recoit": shares.get(at, 0)} for at, (_, facts) in enumerate(fights.blockers)]
    return {"attaquant": attacker, "bloqueurs": blockers} | ({"excedent": shares[count]} if count in shares else {})


def _receivers(parse: Parse, fights: Fights, amount: Term, taken: dict[int, int | None]) -> list[int]:
    count = len(fights.blockers)
    word = amount.next(1, *_GIVING.split("|"), "seulement")
    after = word.next(1, "le", "un", "mon", "son") if word and word.concept in _TO else word
    if word is None or after is None:
        return parse.refuse()
    if after.concept == "chaque":
        parse.take(f"chaque > nombre|bloqueur|creature|stats={count}, chaque > bloqueur|creature")
        return list(range(count))
    if word.concept not in _TO:
        parse.refuse()
    named = named_after(word)
    if named and named.is_player:
        fights.expect(named, "bloqueur")
        return [count]
    is_any = after.concept in ("autre", "rang") or (after.concept == "nombre" and after.count == 1)
    if is_any and not (named and named.stats):
        are_alike = all(facts == fights.blockers[0][1] for _, facts in fights.blockers)
        if not are_alike and fights.attackers[0][1].get("pietinement"):
            parse.refuse()
        parse.use(after)
        return [next((at for at in range(count) if at not in taken), None) or (0 if 0 not in taken else parse.refuse())]
    role, places = fights.place(named)
    return places if role != ATTACKS and len(places) == 1 else parse.refuse()


def _take_what_follows(parse: Parse, fights: Fights, shares: dict[int, int | None]) -> None:
    """ "…, sans en tuer aucune", if that is so."""
    spares = all((shares.get(at) or 0) < facts.get("endurance", 0) for at, (_, facts) in enumerate(fights.blockers))
    if spares and not fights.attackers[0][1].get("contact-mortel"):
        parse.take("!tuer aucun|personne?, !tuer =1")


def _least_on_the_blocker(parse: Parse) -> Facts:
    """ "Je dois mettre 4 sur le bloqueur avant de passer ?" Yes, if one less is refused."""
    fights, counted = Fights(parse), parse.asked.match.counted
    if len(fights.attackers) != 1 or len(fights.blockers) != 1 or counted is None or not counted.count:
        parse.refuse()
    attacker, blocker, fewer = fights.attackers[0][1], fights.blockers[0][1], counted.count - 1
    is_plain = not attacker.keys() & {"bonus", "marqueurs", "double-initiative"}
    if not (is_plain and attacker.get("pietinement") and attacker.get("force", 0) > fewer):
        parse.refuse()
    if fights.place(counted.to)[0] == ATTACKS:
        parse.refuse()
    parse.use(counted)
    return {"attaquant": attacker, "bloqueurs": [blocker | {"recoit": fewer}], "excedent": attacker["force"] - fewer}


def _chooser(parse: Parse) -> Facts:
    """ "C'est moi, le défenseur, qui répartis ?"."""
    if parse.asked.ask.form == "outcome":
        return parse.refuse() if parse.find("ca > etre > moi|lui|adversaire|defenseur|attaquant") else {}
    named = {match.head.concept for match in parse.take("ca etre > defenseur|attaquant, moi & le > defenseur")}
    roles = [match.terms[-1].concept for match in parse.find("etre > defenseur|attaquant")] if named else []
    person = next((term.of.owner for term in parse.scene.focus[0].terms if term.concept in _PERSONS and term.of), None)
    attacking = Sides(parse).attacking_player if not roles else None
    if not roles and (person is None or attacking is None or parse.find("joueur:question")):
        parse.refuse()
    is_the_attacker = roles[0] == ATTACKS if roles else person == attacking
    parse.answer_with(lambda _: is_the_attacker)
    return {}


_PERSONS = ("moi", "je", "lui", "il", "adversaire")
_WHO_DIVIDES = TALK + (
    CREATURES + "bloquer|attaquer|choisir|comment|blessure|entre|plusieurs|a-plusieurs|en-double|en-triple|combat,"
    "bloquer >> a > nombre*, repartir|assigner|partager,"
)

READINGS = [
    Reading(
        "magic/repartition",
        Can(_GIVING),
        about="bloquer|bloqueur|devant*",
        unless="maximum|minimum|au-moins",
        facts=_division,
        context=AROUND_COMBAT + _GIVING + "|choisir",
    ),
    Reading(
        "magic/repartition",
        Must("mettre|assigner|infliger > nombre|blessure#", answer=contrary),
        about="bloquer|bloqueur|devant",
        unless="seulement:question",
        facts=_least_on_the_blocker,
        context=AROUND_COMBAT + "avant|passer|deborder|au-moins|minimum|excedent",
    ),
    Reading(
        "magic/qui-repartit",
        Is(
            "repartir|assigner|choisir & blessure, etre & qui > repartir|assigner|choisir & blessure",
        ),
        What("lequel repartir|assigner|choisir & blessure"),
        about="bloquer|bloqueur* & repartir|assigner|partager",
        unless="peut|doit:question, blessure@bloqueur",
        facts=_chooser,
        context=_WHO_DIVIDES,
    ),
]
