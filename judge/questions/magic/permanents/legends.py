"""The legend rule."""

from typing import Any

from judge.questions.magic.permanents.cues import (
    BODIES,
    BURIED,
    CONTROL,
    EVASION,
    FATE,
    HUES,
    KINDS,
    ON_ENTERING,
    PAYOFF,
    STOLEN,
    TALK,
    WHEN,
)
from judge.questions.shared import Facts, contrary
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, Reading, What

_LEGEND = "~legendaire*, regle-de-legende, unicite"
_TWINS = "exemplaire*, en-double|doublon, copie*, copier, meme*"
_HOLDING = ("avoir", "controler", "jouer", "lancer", "garder", "creer", "faire", "copier", "retrouver")
_CONTEXT = (
    TALK + CONTROL + BODIES + KINDS + HUES + EVASION + WHEN + "creature|legendaire|permanent|jeton|artefact|terrain"
    "|enchantement|planeswalker|equipement|carte|version|nom|fois|stats*, #, ^, commandant|sort|effet|autre|simultane"
    "|tous|tous-les-deux|table|langue|original|retrouver|regle-de-legende|unicite|type|tour|porter|loyaute*,"
    "lancer|jouer|arriver|creer|resoudre|copier|piocher|choisir, mettre > champ-de-bataille, main:-question,"
)
_LEAVES = (
    "mourir|disparaitre|sauter|partir|jeter|degager|detruire|perdre|enlever,"
    f"{BURIED} marcher|declencher > regle-de-legende,"
)
_BOTH = "=2:defini, =3:defini, tous|tous-les-deux|chaque|simultane, ils"


def _same_name(parse: Parse) -> Any:
    differ = parse.take("different, !meme, autre > nom")
    twins = parse.take(_TWINS)
    if any("inconnu" in match.head.flags for match in differ + twins):
        return None
    if differ:
        of_names = parse.find("nom* different, !meme > nom, autre > nom")
        if parse.find("meme > nom, langue") or not (of_names or (not parse.find("version*") and not twins)):
            parse.refuse()
        return False
    alike = [
        match for match in twins if match.head.beside(1) not in ("version", "personnage", "type", "tour", "couleur")
    ]
    return True if alike and (parse.find("meme > nom") or not parse.find("version|personnage|type*")) else UNSAID


def _holders(parse: Parse) -> set[str]:
    owners = {thing.owner for thing in parse.scene.things if not thing.kinds & {"sort", "effet", "capacite"}}
    for clause in parse.scene.clauses:
        if clause.subject and clause.subject.is_player and clause.has(*_HOLDING):
            owners.add(clause.subject.owner)
        if clause.has(*_HOLDING) or not clause.has_verb:
            subjects = [term for term in clause.terms if term.concept in ("adversaire", "moi", "lui")]
            owners |= {term.who for term in subjects if term.beside(-1, "mon", "le") != "contre"}
    owners |= {match.terms[-1].who for match in parse.find("chez > moi|lui|adversaire, sous > controler")}
    owners |= {match.head.who for match in parse.find("exemplaire|legendaire*:possede")}
    if parse.find("copie|copier"):
        owners |= {thing.owner for thing in parse.scene.things}
    return {owner for owner in owners if owner}


def _same_controller(parse: Parse) -> Any:
    if stolen := parse.take(STOLEN):
        if (len(_holders(parse)) < 2 and not parse.find("chaque")) or stolen[0].head.who != parse.player:
            parse.refuse()
        return True
    if parse.take("chaque controler|avoir|jouer|lancer, controler|avoir|jouer|lancer chaque, tout-le-monde"):
        if parse.find("legendaire|creature|exemplaire=2:-question"):
            parse.refuse()
        return False
    if parse.find("tous-les-deux on, adversaire > moi, moi > adversaire"):
        return UNSAID
    if not _holders(parse) and parse.find("ca > avoir"):
        return None
    holders = _holders(parse)
    if len(holders) > 1:
        if _copies(parse, told=True) > 1:
            parse.refuse()
        return False
    first = parse.find(_LEGEND)[0].head
    is_unowned = first.of is not None and first.of.owner is None and first.of.count == 1
    if is_unowned and not (first.clause.subject and first.clause.subject.is_player) and not parse.find("chez, sous"):
        return UNSAID
    return True if holders and not (is_unowned and parse.find("copie|copier")) else UNSAID


def _copies(parse: Parse, *, told: bool = False) -> int:
    nouns = (
        "creature|legendaire|permanent|jeton|artefact|terrain|enchantement|planeswalker|exemplaire|copie|version|fois"
    )
    matches = parse.find(f"{nouns}#:-question" if told else f"{nouns}#")
    return max((match.number or 0 for match in matches), default=0)


def _pair(parse: Parse) -> Facts:
    legendary = not parse.take("!legendaire")
    return {
        "meme-nom": _same_name(parse),
        "meme-controleur": _same_controller(parse),
        "legendaires": None if parse.find("~legendaire:inconnu") else legendary,
        "indestructible": bool(parse.take("indestructible*")) or UNSAID,
    }


def _who_stays(parse: Parse) -> Facts:
    """The check answers for the pair. A question about one of them, or about both dying, needs more."""
    is_kept = parse.head.concept in ("garder", "rester", "survivre", "avoir", "controler", "cohabiter")
    focus = parse.scene.focus[0]
    one = [term for term in focus.terms if term.count == 1 and (term.concept == "nombre" or "elide" in term.flags)]
    one += [term for term in focus.terms if term.count == 1 and term.concept == "exemplaire" and term.rank is None]
    both = not one and any(match.head.clause is focus for match in parse.find(_BOTH))
    both |= not one and any(term.count and term.count > 1 for term in focus.terms if term.concept != "joueur")
    is_any = bool(one) or focus.has("en", "regle-de-legende")
    if is_kept and one:
        if not focus.has("seulement", "seul") and all("article" in term.flags or term.word != "1" for term in one):
            parse.refuse()
        parse.answer_with(contrary)
    elif not is_kept and both:
        parse.answer_with(lambda _: True)
    elif not (both or parse.head.concept == "cohabiter" if is_kept else is_any) or parse.head.concept == "detruire":
        parse.answer_with(lambda verdict: verdict.answer or None)
    return {}


def _how_many(parse: Parse) -> Facts:
    total = _copies(parse)
    if total < 2 or parse.find("copie*, copier, jeton*, ^, exemplaire^"):
        parse.refuse()
    if parse.head.concept in ("garder", "rester", "survivre"):
        parse.answer_with(lambda verdict: total if verdict.answer else 1)
    else:
        parse.answer_with(lambda verdict: 0 if verdict.answer else total - 1)
    return {}


def _is_a_duplicate(parse: Parse) -> Facts:
    facts = _pair(parse)
    if facts["meme-nom"] is not True or not facts["legendaires"] or facts["meme-controleur"] is False:
        parse.refuse()
    return {}


_WHICH = "ancien|nouveau|dernier, ^, exemplaire|creature|legendaire^, lequel, libre"
_KEEPS = (
    "garder|rester|survivre|cohabiter, controler|avoir simultane|champ-de-bataille, controler|avoir >> #,"
    "controler|avoir >> legendaire|creature|exemplaire|planeswalker#"
)
_CHOOSING = _CONTEXT + f"{_WHICH}, a-la-place, {_LEAVES}"

READINGS = [
    Reading(
        "magic/regle-de-legende",
        Can(_KEEPS),
        Is("", opposite=_LEAVES + "degager cimetiere"),
        Must("", opposite="sacrifier en"),
        about=_LEGEND,
        unless="ancien|nouveau:question, exemplaire|creature|legendaire^:question, deck",
        facts=(_pair, _who_stays),
        context=_CONTEXT + "seul|nouveau|ancien,",
    ),
    Reading(
        "magic/regle-de-legende",
        What(FATE + "legendaire*, regle-de-legende, garder lequel"),
        about=_LEGEND,
        facts=_pair,
        context=_CONTEXT + "nouveau|ancien|lequel," + ON_ENTERING,
    ),
    Reading(
        "magic/regle-de-legende",
        HowMany("garder|rester|survivre," + _LEAVES, unit="exemplaire|creature|legendaire"),
        about=_LEGEND,
        facts=(_pair, _how_many),
        context=_CONTEXT,
    ),
    Reading(
        "magic/choix-de-la-legende",
        Can("choisir garder?, garder > ancien|nouveau|dernier|libre, garder > ^, garder > celui"),
        Must("", opposite="garder > ancien|nouveau|dernier, garder > ^, jeter|mettre > ancien|nouveau|dernier"),
        about=_LEGEND,
        unless="garder ancien & garder nouveau, choisir@lui & controler|avoir|jouer|lancer@moi,"
        "ancien > et > nouveau,nouveau > et > ancien",
        facts=_is_a_duplicate,
        context=_CHOOSING + "garder,",
    ),
    Reading(
        "magic/lancer-une-legende-en-double",
        Can("lancer|jouer"),
        about=_LEGEND,
        unless="garder, deck, commander, terrain, tour|phase|combat, tous-les-deux:question, =2:question",
        facts=_is_a_duplicate,
        context=_CONTEXT + "main,",
    ),
    Reading(
        "magic/lancer-une-legende-en-double",
        Is("declencher|marcher|profiter, trigger"),
        about=_LEGEND,
        unless="declencher|marcher regle-de-legende, ancien:question",
        facts=(_is_a_duplicate, lambda parse: {} if parse.take(ON_ENTERING) else parse.refuse()),
        context=_CHOOSING + PAYOFF + "garder|capacite|trigger,",
    ),
    Reading(
        "magic/regle-de-legende",
        Is("proteger|eviter|empecher regle-de-legende"),
        about="indestructible",
        defaults={"meme-nom": True, "meme-controleur": True, "legendaires": True, "indestructible": True},
        context=TALK + BODIES + "legendaire",
    ),
]
