"""Whether damage, a penalty or a removal spell gets rid of a creature."""

from judge.questions.magic.permanents.amounts import RECEIVING, changes, hits, written
from judge.questions.magic.permanents.cues import (
    BODIES,
    BURIED,
    CASTING,
    CONTROL,
    DIES,
    EVASION,
    FATE,
    HUES,
    KINDS,
    SAVED,
    STAYS,
    TALK,
    WHEN,
)
from judge.questions.magic.permanents.victims import PROTECTIONS, Victim, aim, clause_verb
from judge.questions.shared import Facts
from judge.reader import UNSAID, HowMany, Is, Parse, Reading, What

_GUARDS = f"indestructible|defense-talismanique|linceul|parade|bouclier-marqueur|{PROTECTIONS}"
_CONTEXT = TALK + CONTROL + WHEN + CASTING + HUES + EVASION + BODIES + "legendaire|seul|autre|dessus|indemne|jeton,"
_DAMAGE = (
    _CONTEXT
    + RECEIVING
    + "supplementaire|simultane|fin-du-tour|letal|coup|malus|endurance|artefact, !marqueur|booster, tous,"
    "subir|prendre|recevoir:passe en > bloquer|attaquer,"
)
_EFFECTS = {
    "destruction": "detruire, wrath",
    "sacrifice": "sacrifier, edit",
    "exil": "exiler, mettre|envoyer >> exil",
    "renvoi-en-main": "renvoyer main?, mettre|monter >> main",
    "renvoi-en-bibliotheque": "renvoyer|mettre >> bibliotheque",
}
_OTHER_KINDS = frozenset({"artefact", "enchantement", "terrain", "planeswalker", "vehicule"})


def _sturdiness(victim: Victim) -> Facts:
    shield = victim.parse.flag("bouclier-marqueur")
    return {"indestructible": victim.has("indestructible"), "marqueur-bouclier": shield, **victim.protection()}


def _source_keywords(victim: Victim) -> Facts:
    parse = victim.parse
    if any(match.head.of in victim.things for match in parse.find("contact-mortel|infection")):
        parse.refuse()
    return {"contact-mortel": parse.flag("contact-mortel"), "infection": parse.flag("infection")}


def _damage(victim: Victim, *, is_modified: bool) -> Facts:
    parse = victim.parse
    dealt = hits(parse, victim.things)
    amounts = [hit.amount for hit in dealt if not hit.is_healed]
    striker = victim.strikers[0] if victim.strikers else None
    blows = [match.head for match in parse.find("infliger|toucher:-question") if match.head.of is striker]
    if not dealt and striker and striker.stats and blows:
        amounts = [striker.stats.stats[0]]
    wounded = [match.head for match in parse.find("infliger:passif") if not match.head.clause.has("blessure", "nombre")]
    amounts = [None] * bool(wounded and not striker) + amounts
    if not amounts:
        if not dealt and not is_modified and not blows and not (victim.stats and victim.stats.stats[1] == 0):
            parse.refuse()
        return {} if blows else {"blessures": 0}
    if len(amounts) > 1 and parse.find(f"{PROTECTIONS}|bouclier-marqueur|infection"):
        parse.refuse()
    *earlier, last = amounts
    facts: Facts = {"blessures": last}
    if earlier:
        facts["blessures-ce-tour"] = None if None in earlier else sum(filter(None, earlier))
    if healed := sum(hit.amount or 0 for hit in dealt if hit.is_healed):
        facts["blessures-tours-precedents"] = healed
    return facts


def _bonus(victim: Victim) -> Facts:
    parse, found = victim.parse, changes(victim)
    for term, counters in found:
        verb = clause_verb(term)
        if term.stats[1] > 0 and verb and verb.concept != "porter" and not victim.is_in_time(verb):
            parse.refuse()
        if counters == 0 and parse.find("tour-precedent|tour-suivant"):
            parse.refuse()
    if any(counters is None for _, counters in found):
        return {"bonus": None}
    pairs = [(term.stats[0] * (counters or 1), term.stats[1] * (counters or 1)) for term, counters in found]
    if found:
        parse.take("aura|equipement|enchantement" if all(pair[1] >= 0 for pair in pairs) else "enchantement")
    return {"bonus": written(pairs)} if found else {}


def _harm(parse: Parse) -> Facts:
    victim = Victim(parse)
    victim.must_be_asked_about()
    facts = _bonus(victim)
    shrinks = "/-" in (facts.get("bonus") or "/-") and bool(facts)
    facts |= _damage(victim, is_modified=bool(facts)) | _sturdiness(victim) | _source_keywords(victim)
    facts["endurance"] = victim.stats.stats[1] if victim.stats else parse.number("endurance#")
    is_untargeted = aim(parse) in ("aucun", "joueur")
    guards = victim.untargetable()
    if (any(guards.values()) or (shrinks and "protection" in facts)) and not (is_untargeted or victim.strikers):
        parse.refuse()
    if any(guards.values()) and victim.strikers and parse.find("capacite|cibler"):
        parse.refuse()
    if parse.find("booster:-nom|cite") and not parse.find("modif"):
        parse.refuse()
    _tell_apart(parse, facts)
    return facts


def _tell_apart(parse: Parse, facts: Facts) -> None:
    """Dying is not always being destroyed, nor is surviving being protected."""
    head = parse.head.concept
    if head == "detruire":
        parse.answer_with(lambda verdict: verdict.answer if verdict.answer == verdict.outcome["destroyed"] else None)
    elif head in ("proteger", "eviter", "empecher", "aider") and not parse.find("en-reponse"):
        is_sturdy = facts["indestructible"] is True or facts["marqueur-bouclier"] is True
        colours = facts.get("couleurs-source")
        if not is_sturdy and not (isinstance(colours, list) and set(colours) & set(facts["protection"] or ())):
            parse.answer_with(lambda verdict: verdict.answer or None)


def _missing_damage(parse: Parse) -> Facts:
    victim = Victim(parse)
    dealt = hits(parse, victim.things)
    if victim.strikers or any(hit.amount is None for hit in dealt):
        parse.refuse()
    return {
        "endurance": victim.stats.stats[1] if victim.stats else parse.number("endurance#"),
        "blessures-ce-tour": sum(hit.amount or 0 for hit in dealt if not hit.is_healed),
    } | _bonus(victim)


def _effect(parse: Parse) -> str:
    told = {name for name, cue in _EFFECTS.items() for match in parse.take(cue) if match.head is not parse.head}
    told -= {"renvoi-en-main"} if "renvoi-en-bibliotheque" in told else set()
    asked = {name for name, cue in _EFFECTS.items() for match in parse.find(cue) if match.head is parse.head}
    effects = told or asked
    if len(effects) != 1 or (told and asked and not told <= asked):
        parse.refuse()
    return effects.pop()


def _removal(parse: Parse) -> Facts:
    victim = Victim(parse, _OTHER_KINDS)
    victim.must_be_asked_about()
    effect = _effect(parse)
    facts = {"effet": effect, "ciblage": aim(parse), **_sturdiness(victim), **victim.untargetable()}
    is_a_death = parse.head.concept in ("mourir", "tuer") or parse.find("cimetiere:question")
    if is_a_death and effect not in ("destruction", "sacrifice"):
        parse.refuse()
    is_told = any(match.head is not parse.head for cue in _EFFECTS.values() for match in parse.find(cue))
    if not parse.find(_GUARDS) and not (is_told and victim.things and effect == "destruction"):
        parse.refuse()
    named = {term.concept for term in parse.scene.terms if term.concept in _OTHER_KINDS}
    if named and not all(any(kind in thing.kinds for thing in victim.things) for kind in named):
        parse.refuse()  # The effect may not concern its type.
    if named and parse.find("creature") and not any("creature" in thing.kinds for thing in victim.things):
        parse.refuse()
    if effect == "sacrifice" and facts["ciblage"] is UNSAID:
        facts["ciblage"] = "aucun"
    if facts.get("parade"):
        facts["parade-payee"] = parse.flag("payer")
    if any(name in facts for name in ("defense-talismanique", "parade")):
        facts["par-adversaire"] = victim.by_opponent()
    return facts


def _outlives_its_bonus(parse: Parse) -> Facts:
    """It must be alive until then, and big enough without the bonus."""
    victim = Victim(parse)
    found, dealt = changes(victim), hits(parse, victim.things)
    if victim.stats is None or not dealt or any(counters != 0 or term.stats[1] < 0 for term, counters in found):
        parse.refuse()
    toughness = victim.stats.stats[1]
    damage = sum(parse.refuse() if hit.amount is None else hit.amount for hit in dealt)
    return {} if toughness > 0 and damage < toughness + sum(term.stats[1] for term, _ in found) else parse.refuse()


def _prevented(parse: Parse) -> Facts:
    aim(parse)
    return Victim(parse).protection() | {"interaction": "blessures"}


_WORKS = f"exiler|sacrifier|renvoyer, marcher|affecter|toucher|assigner|emporter, quitter champ-de-bataille, {BURIED}"

READINGS = [
    Reading(
        "magic/creature-meurt",
        Is(DIES + "bruler@chose", opposite=STAYS + SAVED + "epargner"),
        What(FATE + "blessure*, modif, infliger|toucher"),
        facts=_harm,
        context=_DAMAGE + "lequel,",
    ),
    Reading(
        "magic/blessures-pour-tuer",
        HowMany(
            "infliger|mettre|envoyer|manquer tuer|detruire|mourir|finir, tuer|detruire|mourir|finir", unit="blessure"
        ),
        unless="pv, poison, joueur, planeswalker, bataille",
        facts=_missing_damage,
        context=_DAMAGE + "minimum|au-moins|manquer,",
    ),
    Reading(
        "magic/retrait",
        Is(DIES + _WORKS, opposite=STAYS + SAVED + "refuser|epargner"),
        What(FATE + "detruire|exiler|sacrifier|renvoyer, wrath|edit"),
        unless="considerer, compter, comme > detruire|sacrifier|mourir",
        facts=_removal,
        context=_CONTEXT + KINDS + "demander|forcer|force|endurance|proprietaire|lequel|tous, doit,",
    ),
    Reading(
        "magic/fin-du-bonus-et-blessures",
        Is(DIES, opposite=STAYS),
        What(FATE + "nettoyage, booster arreter|finir|expirer"),
        about="modif fin-du-tour & booster|modif|effet arreter|finir|expirer|disparaitre,modif fin-du-tour & nettoyage",
        facts=_outlives_its_bonus,
        context=_DAMAGE + "nettoyage|fin|tour|lequel",
    ),
    Reading(
        "magic/protection",
        HowMany("subir|prendre|recevoir@chose", unit="blessure", answer=lambda verdict: 0 if verdict.answer else None),
        about=PROTECTIONS,
        unless="bloquer|attaquer",
        facts=_prevented,
        context=_CONTEXT + "infliger|mettre, blessure*",
    ),
]
