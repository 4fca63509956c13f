"""Cycling, flashback and prowess, apart from their timing."""

from judge.questions.magic.timing.story import LAND, PERMANENT, SPELL, TALK, is_a, no_exception, spell_type
from judge.questions.shared import Facts, terms
from judge.reader import UNSAID, Can, HowMany, Is, Parse, Reading, What

_WITH_FLASHBACK = "lancer|jouer|utiliser|payer|activer >> flashback, en > flashback"
_CARD = TALK + "sort|ephemere|rituel|lancer|jouer|utiliser|payer|couter|flashback|apres|fois,"


def _leaving(parse: Parse) -> Facts:
    if parse.find("depuis|de > main") and not parse.find("cimetiere:-question"):
        parse.take("main")
        return {"flashback-paye": False}
    if not parse.take(_WITH_FLASHBACK) or (
        parse.find("avec > flashback") and not parse.find("cimetiere:-question, avec > le|son > flashback")
    ):
        parse.refuse()
    fate = parse.choice({"contrecarre": "contrecarrer|contresort", "resolu": "resoudre", "cibles-illegales": "echouer"})
    return {"flashback-paye": True} | ({} if fate is UNSAID else {"issue": fate})


def _prowess(parse: Parse) -> Facts:
    bearers = [
        term.of
        for term in terms(parse, "prouesse")
        if term.of and (term.beside(-1, "le") in ("avec", "avoir", "creature", "stats", "a") or term.beside(1) == "de")
    ]
    others = [
        thing
        for thing in parse.scene.things
        if thing not in bearers and is_a(thing, f"{SPELL}|{PERMANENT}|{LAND}|capacite|copie")
    ]
    facts: Facts = {"contrecarre": True} if parse.take("contrecarrer") else {}
    if parse.take("recycler"):
        return facts | {"action": "recyclage"}
    if len(others) != 1 or others[0].count != 1 or is_a(others[0], "jeton"):
        parse.refuse()
    thing = others[0]
    parse.use(*thing.mentions)
    casters = {verb.who for verb in terms(parse, "lancer|jouer")} - {None} or {thing.owner} - {None}
    owners = {each.owner for each in bearers} - {None} or {term.who for term in terms(parse, "prouesse:possede")}
    if casters and casters != (owners or {"moi"}):
        facts["par-un-adversaire"] = True if owners else parse.refuse()
    action = (
        "terrain"
        if is_a(thing, LAND)
        else "capacite"
        if is_a(thing, "capacite")
        else "copie"
        if is_a(thing, "copie")
        else "sort"
    )
    kind = spell_type(thing)
    return facts | {"action": action} | ({} if kind is UNSAID or action != "sort" else {"type": kind})


def _prowess_total(parse: Parse) -> Facts:
    spells = parse.total("ephemere|rituel|enchantement#, sort|artefact# > non-creature")
    sizes, asked = terms(parse, "stats"), terms(parse, "force|endurance:question")
    if len(sizes) > 1 or bool(asked) > bool(sizes) or not (asked or parse.find("booster:question")):
        parse.refuse()
    if any(verb.who == "lui" for verb in terms(parse, "lancer|jouer")):
        parse.refuse()
    base = sizes[0].stats[asked[0].concept == "endurance"] if asked else 0
    parse.answer_with(lambda verdict: base + (verdict.answer or 0))
    return {} if spells is UNSAID else {"sorts": spells}


READINGS = [
    Reading(
        "magic/flashback-exil",
        Is("exiler, aller|partir|finir > exil", opposite="aller|partir|finir|revenir|rester > cimetiere"),
        What("lequel aller|finir|partir, quoi devenir, quoi"),
        about="flashback",
        unless="peut",
        facts=_leaving,
        context=_CARD + "cimetiere|resoudre,",
    ),
    Reading(
        "magic/flashback-sans-premier-lancement",
        Can("lancer|jouer|utiliser"),
        about="flashback & meuler|defausser",
        facts=no_exception,
        context=_CARD + "cimetiere, !lancer|jouer,",
    ),
    Reading(
        "magic/flashback-cout",
        Is("payer >> supplementaire, ajouter|cumuler"),
        about="flashback & couter",
        unless="taxe|kick|cout-supplementaire",
        context=_CARD + "mana|de-base|cimetiere,",
    ),
    Reading(
        "magic/recyclage-defausse",
        Is("compter|considerer >> defausser, etre > defausser:nom"),
        about="recycler",
        context=TALK,
    ),
    Reading(
        "magic/prouesse-declenchement",
        Is("declencher|activer|marcher|grossir|compter|booster"),
        about="prouesse",
        facts=_prowess,
        context=TALK + "lancer|jouer|activer|non-creature|creature|stats|tour, !creature, mana|symboles*,",
    ),
    Reading(
        "magic/prouesse-bonus",
        HowMany("force|endurance|booster resoudre?"),
        about="prouesse",
        facts=_prowess_total,
        context=TALK + "lancer|jouer|creature|stats|tour|ce-tour|tous|resoudre|apres|meme|champ-de-bataille,"
        "contrecarrer:passif/ephemere|rituel, creature > artefact, jouer > terrain*, !booster autre?, fin > de > tous",
    ),
]
