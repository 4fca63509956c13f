"""Playing a land."""

from judge.questions.magic.moment import actor
from judge.questions.magic.timing.story import (
    ABILITY,
    FIGHT,
    LAND,
    NOTHING_SPECIAL,
    SPELL,
    TALK,
    WHEN,
    is_a,
    no_exception,
    played,
    usual_moment,
)
from judge.questions.shared import Facts, terms
from judge.reader import Can, HowMany, Is, Parse, Reading, Term

_PLAYING = "jouer|mettre|lancer|tomber|sortir|inclure"
_EARLIER = "tour-precedent|rattraper|retard"
_STORY = TALK + NOTHING_SPECIAL + WHEN + FIGHT + f"{LAND}|de-base|main|champ-de-bataille|pile|piocher|a-la-place|mana,"


def _extra(parse: Parse) -> Facts:
    """ "Un enchantement me permet de jouer un terrain supplémentaire"."""
    for match in parse.find(f"{LAND}#:-question > supplementaire"):
        if match.head.clause.has("peut") and not parse.find("fois|chaque > joueur"):
            parse.use(*match.head.clause.terms)
            return {"terrains-supplementaires": match.number}
    return no_exception(parse)


def _by_effect(verb: Term) -> bool:
    return verb.concept != "jouer" and any(
        term.concept in f"{SPELL}|{ABILITY}".split("|") and not term.negated for term in verb.clause.terms
    )


def _history(parse: Parse) -> Facts:
    """The lands already played this turn, and those that an effect put in play."""
    facts: Facts = {}
    for verb in terms(parse, f"~{_PLAYING}|chercher"):
        clause = verb.clause
        if verb is parse.head or verb in parse.used or (verb.word.endswith("er") and not _by_effect(verb)):
            continue
        lands = [term for term in clause.terms if term.concept in (*LAND.split("|"), "nombre", "aucun")]
        if not lands and not clause.has("en", "cela", "rien"):
            continue
        if verb.who not in (None, actor(parse)):
            parse.refuse()
        if "inconnu" in verb.flags:
            parse.use(*clause.terms)
            return {"terrains-joues": None}
        denials = [term for term in clause.terms if term.negated and term.concept in ("ce-tour", "tour")]
        parse.use(*denials)  # "Je n'en ai joué aucun ce tour."
        denied = verb.negated or clause.has("rien", "aucun") or any(land.negated for land in lands + denials)
        number = 0 if denied else sum(land.count or 1 for land in lands) or 1
        parse.use(verb, *lands, *(term for term in clause.terms if term.concept == "rien"))
        if _by_effect(verb):
            facts["terrains-par-effet"] = number
        elif verb.concept != "jouer" and not denied and clause.has("champ-de-bataille"):
            parse.refuse()
        else:
            number = 0 if clause.has("tour-precedent") else number
            facts["terrains-joues"] = facts.get("terrains-joues", 0) + number
    return facts


def _wanted(parse: Parse) -> int:
    """How many lands the asked play takes for granted: one before "un deuxième", and in "deux terrains"."""
    for term in parse.head.clause.terms:
        if term.concept in (*LAND.split("|"), "nombre", "rang") and (term.rank or term.count or 0) > 1:
            parse.use(term)
            return (term.rank or term.count or 0) - 1
    parse.take(f"nombre=1:question, {LAND}=1:question, {LAND}^1")
    return 0


def _play(parse: Parse) -> Facts:
    thing = played(parse)
    if (thing and not is_a(thing, LAND)) or (parse.head.concept != "jouer" and _by_effect(parse.head)):
        parse.refuse()
    facts = _extra(parse)
    facts |= _history(parse) | usual_moment(parse)
    if before := _wanted(parse):
        is_rank = any(term.rank for term in parse.head.clause.terms)
        done = facts.get("terrains-joues") or 0
        facts["terrains-joues"] = max(done, before) if is_rank else done + before
    elif "terrains-par-effet" in facts and parse.find(f"{LAND} > du > tour|ce-tour, pose-du-tour"):
        facts.setdefault("terrains-joues", 0)
    if not facts and not parse.find("maintenant"):
        parse.refuse()
    if parse.find("tour-suivant") or (
        before and not parse.find(f"tour|ce-tour|{_EARLIER}|simultane") and len(facts) < 2
    ):
        parse.refuse()  # It may be about a deck, or another turn.
    return facts


def _allowance(parse: Parse) -> Facts:
    facts = _extra(parse)
    facts |= _history(parse)
    if facts.get("terrains-joues") and not parse.find("encore:question"):
        parse.refuse()
    return facts if parse.find("encore:question") else {"terrains-joues": 0} | facts


READINGS = [
    Reading(
        "magic/jouer-un-terrain",
        Can(_PLAYING),
        Can("peut > pose-du-tour, peut > jouer:nom, faire & ~pose-du-tour"),
        about=f"~{LAND}*",
        unless="cimetiere|exil|deck, bibliotheque:question",
        facts=_play,
        context=_STORY
        + f"{_EARLIER}|autre|nouveau|supplementaire|simultane|redonner|jouer|detruire|sacrifier|renvoyer,"
        f"{SPELL}|{ABILITY}|creature, lancer|resoudre|blessure|payer|degager|apres|bibliotheque, mana=1,",
    ),
    Reading(
        "magic/terrains-par-tour",
        HowMany("jouer|mettre", unit="terrain"),
        HowMany("peut terrain, terrain > par > tour", unit="terrain"),
        about="terrain* & tour|ce-tour",
        unless="tour@autre:possede & je, deck",
        facts=_allowance,
        context=TALK + NOTHING_SPECIAL + "maximum|tour|ce-tour|main|meme|principale|jouer|terrain,",
    ),
    Reading(
        "magic/terrain-et-sort",
        Is(f"compter|considerer >> sort, etre > sort, {LAND} > etre > sort"),
        about=LAND,
        unless="lancer@soi:-question, avec",
        context=TALK + "jouer|lancer|de-base|considerer,",
    ),
    Reading(
        "magic/terrain-mis-en-jeu",
        Can("mettre:-passe terrain"),
        Is("arriver"),
        about=f"jouer:passe terrain & {SPELL}|{ABILITY} dire|peut? mettre > champ-de-bataille|terrain",
        unless="jouer:question, jouer:-passe, adversaire, tour@lui",
        context=TALK + f"terrain*, de-base|bibliotheque|champ-de-bataille|tour|ce-tour|plafond|chercher|lancer|{SPELL}",
    ),
]
