"""What may be targeted, and ward."""

from typing import Any

from judge.questions.magic.permanents.cues import BODIES, CASTING, CONTROL, EVASION, HUES, TALK
from judge.questions.magic.permanents.victims import MASS, PROTECTIONS, Victim, aim
from judge.questions.shared import Facts
from judge.reader import Can, HowMany, Is, Must, Parse, Reading, What

_GUARDS = f"defense-talismanique|linceul|parade|indestructible|inciblable|{PROTECTIONS}"
_CONTEXT = (
    TALK
    + CONTROL
    + CASTING
    + HUES
    + EVASION
    + BODIES
    + "legendaire|jeton|commandant|aura|booster|modif|donner|blessure*,"
    "detruire|exiler|renvoyer|infliger|tuer|choisir|cibler|simultane|declencher|contact-mortel,"
    "capacite > arriver,"
)
_KINDS = frozenset({"planeswalker", "terrain"})


def _target(parse: Parse) -> Facts:
    victim = Victim(parse, _KINDS)
    aimed = parse.head.to
    if aimed and ((aimed.is_player and not parse.head.clause.has("lui")) or aimed in victim.strikers):
        parse.refuse()
    if parse.find(MASS) or parse.find(
        "!lancer, !cibler:-question, pile, contresort, je|adversaire|joueur > avoir > defense-talismanique|linceul"
    ):
        parse.refuse()
    if parse.head.concept in ("lancer", "jouer", "utiliser", "mettre"):
        is_aimed = parse.head.clause.has("sur", "lui", "dessus") or parse.find("cibler")
        if not is_aimed or (parse.head.concept == "mettre" and not parse.find("aura, cibler")):
            parse.refuse()
    facts = victim.untargetable() | victim.protection()
    victim.has("indestructible")
    if parse.take("inciblable") and not facts:
        facts = {"linceul": None, "defense-talismanique": None}
    if parse.head.concept == "equiper" and (facts.get("protection") or victim.owner != parse.player):
        parse.refuse()
    if parse.head.concept != "cibler" and facts.get("parade") and victim.by_opponent() is not False:
        parse.refuse()
    by_opponent = victim.by_opponent()
    return facts | {"par-adversaire": by_opponent}


def _ward(parse: Parse) -> Facts:
    victim = Victim(parse, _KINDS)
    gained = parse.take("donner|gagner >> parade & en-reponse")
    parse.take("parade > symboles, parade > #")
    uncounterable = parse.take("incontrecarrable, !peut:-question > contrecarrer, interdit > contrecarrer")
    unpaid = parse.take(
        "!payer:-question, payer:-question rien, refuser payer, !peut:-question payer, !mana payer?,"
        "!suffire mana? payer?,!de-quoi payer, !payer:local"
    )
    paid = [] if unpaid else parse.take("payer:-question")
    if paid:
        _check_the_amount(parse)
    if paid or unpaid:
        parse.take("payer > #:defini, payer > symboles, !payer > #:defini, !payer > symboles")
    facts = {"par-adversaire": victim.by_opponent(), "ciblage": aim(parse)}
    if parse.find("booster|equiper, lancer|jouer > sur, lancer|jouer >> sur > creature|stats") and not parse.find(MASS):
        facts["ciblage"] = "permanent"
    if facts["par-adversaire"] is not True and facts["par-adversaire"] is not False:
        if parse.find("capacite|sort adverse"):
            facts["par-adversaire"] = True
        elif parse.find("booster@moi") and victim.owner == "moi":
            facts["par-adversaire"] = False
    if parse.head.concept in ("payer", "declencher", "marcher"):
        facts["parade-payee"] = False  # It must be paid exactly when not paying has the spell countered.
        if uncounterable or paid or unpaid:
            parse.refuse()
    elif paid or unpaid:
        facts["parade-payee"] = bool(paid)
    if parse.asked.ask.form == "number":
        parse.answer_with(lambda verdict: None if verdict.answer else 0)
    return (
        facts | ({"incontrecarrable": True} if uncounterable else {}) | ({"parade-en-reponse": True} if gained else {})
    )


def _check_the_amount(parse: Parse) -> None:
    """Paying less than the ward asks is not paying it."""
    amounts = {match.terms[-1].word.strip("{}") for match in parse.find("parade|payer > symboles, parade|payer > #")}
    if len(amounts) > 1 or parse.find("payer > sort|couter"):
        parse.refuse()


def _with_the_ward(parse: Parse) -> dict[str, Any]:
    ward, price = (
        parse.take("parade > symboles, parade > #"),
        parse.take("couter > mana|nombre#, sort > a > mana|nombre#"),
    )
    if len(ward) != 1 or len(price) != 1 or not parse.find("creature@lui, adverse"):
        parse.refuse()
    extra = ward[0].terms[-1].word.strip("{}")
    return {"cout": f"{{{price[0].number}}}", "augmentation": f"{{{extra}}}"} if extra.isdigit() else parse.refuse()


READINGS = [
    Reading(
        "magic/peut-cibler",
        Can("cibler, lancer|jouer|utiliser|mettre, booster|enchanter|equiper, choisir > cibler"),
        Is("", opposite="empecher|proteger > cibler, empecher mettre aura"),
        about=f"~{_GUARDS}",
        facts=_target,
        context=_CONTEXT + "dessus|equipement, !sort,",
    ),
    Reading(
        "magic/parade",
        Is("contrecarrer|annuler, declencher|marcher parade", opposite="resoudre, passer, marcher@sort"),
        Must("payer mana*?"),
        HowMany("payer supplementaire, payer > parade"),
        What("parade, devenir@sort"),
        about="parade",
        facts=_ward,
        context=_CONTEXT + "couter|supplementaire|equiper|payer|mana,",
    ),
    Reading(
        "magic/contrecarrer-defense-talismanique",
        Can("contrecarrer"),
        about="defense-talismanique",
        unless="champ-de-bataille, cibler/creature:-question, je|adversaire|joueur > avoir > defense-talismanique",
        context=TALK + "sort|creature|stats|lancer|jouer|pile|contresort,",
    ),
    Reading(
        "magic/protection",
        Can("", opposite="contrecarrer", given={"interaction": "contresort"}),
        about="lancer|jouer|pile",
        unless="champ-de-bataille, cibler",
        facts=lambda parse: Victim(parse).protection() or parse.refuse(),
        context=TALK + HUES + "sort|creature|stats|contresort,",
    ),
    Reading(
        "magic/est-ce-cibler",
        Is("cibler@sort|rituel|effet|wrath|nul:-passif, compter|considerer > cibler", given={"formulation": "chaque"}),
        about=MASS,
        unless="peut, cibler:cite, cibler:-question",
        context=TALK + CASTING + "detruire|exiler|infliger|creature|blessure*,",
    ),
    Reading(
        "magic/est-ce-cibler",
        Is("cibler@aura:-passif", given={"formulation": "aura-lancee"}),
        about="lancer|jouer|sort",
        unless="peut",
        context=TALK + "aura|creature|enchanter,",
    ),
    Reading(
        "magic/plusieurs-types",
        Can("detruire|exiler|cibler|toucher|affecter|marcher"),
        about="creature > artefact & detruire|exiler > artefact|creature",
        unless="detruire|exiler > enchantement|terrain",
        context=TALK + CASTING + "cibler|detruire|exiler,",
    ),
    Reading(
        "magic/cout-total",
        HowMany("combien total payer|couter|sort? & parade", unit="mana"),
        facts=_with_the_ward,
        context=_CONTEXT + "couter|passer|resoudre|peut, !contrecarrer",
    ),
]
