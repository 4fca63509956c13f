"""Planar decks, and the size of the table."""

from typing import Any

from judge.questions.planechase.context import CARD, DECKS, TALK
from judge.questions.planechase.table import TABLE, any_table, deck_option, table_size
from judge.questions.shared import is_positive
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, Reading, Term, What

_PLANAR = "planaire|plan|phenomene*, planechase commun|individuel, planechase & commun|individuel"
_HOLD = "mettre|contenir|inclure|jouer|utiliser|ajouter|prendre|rentrer|compter|prevoir|garder"
_TWICE = "en-double|en-triple|doublon"
_BUILDING = TALK + DECKS + "rien-d-autre|compris|tel-quel|aimer|special|prochain, partie^1,"
_ANY_CONTENTS = _BUILDING + f"carte|{CARD}*, different, !{_TWICE},"
_ANY_NAMES = _BUILDING + f"different|seul, !{_TWICE},"
_MORE_PHENOMENA = f"{_HOLD}|peut > phenomene#:question, peut > avoir > phenomene#:question"


def _count(parse: Parse, concept: str) -> Term | None:
    found = [match.head for match in parse.find(f"{concept}#") if match.head.count is not None or match.head.negated]
    found = [term for term in found if concept == "phenomene" or term.is_counted]
    found = [term for term in found if not any(each.concept in _TWICE.split("|") for each in term.around(1)[:3])]
    if len(found) > 1:
        parse.refuse()
    parse.use(*found)
    return found[0] if found else None


def _contents(parse: Parse) -> dict[str, Any]:
    """« 8 plans et 2 phénomènes », « 10 cartes, dont 2 phénomènes », « 12 plans »."""
    cards, planes, phenomena = (_count(parse, concept) for concept in ("carte", "plan", "phenomene"))
    facts: dict[str, Any] = {}
    if phenomena:
        facts["phenomenes"] = phenomena.count or 0
        parse.take("plus > phenomene*")
    elif planes and not parse.find("~phenomene"):
        facts["phenomenes"] = ((cards or planes).count or 0) - (planes.count or 0)
    is_included = phenomena is not None and (phenomena.beside(-1) == "que" or bool(parse.find("compris")))
    if planes and "phenomenes" in facts:
        facts["cartes"] = (planes.count or 0) + (0 if is_included else facts["phenomenes"])
    if cards:
        is_added = phenomena is not None and not planes and phenomena.beside(-1) in ("et", "plus") and phenomena.count
        if is_added or facts.setdefault("cartes", cards.count) != cards.count or facts.get("phenomenes", 0) < 0:
            parse.refuse()
    return facts


def _size(parse: Parse) -> dict[str, Any]:
    return {name: value for name, value in _contents(parse).items() if name == "cartes"}


def _duplicates(parse: Parse) -> Any:
    copies = [match for match in parse.find("exemplaire|copie#, fois# meme") if (match.number or 0) > 1]
    if copies or parse.take(f"meme > {CARD}|carte* & langue, {CARD}|carte=2 > meme, {CARD}|carte=2 >> meme > nom"):
        parse.use(*(term for match in copies for term in match.terms))
        parse.take(f"meme, langue, nombre=2, {CARD}=1, fois=1, nom different")
        return True
    said = parse.flag(_TWICE, "different|singleton, tous > seul")
    if said:
        parse.take(f"{CARD}* > {_TWICE}, meme > {CARD}*, meme > {CARD}")
    return said


def _is_described(parse: Parse) -> dict[str, Any]:
    is_told = parse.facts.keys() & {"cartes", "phenomenes"} or parse.facts.get("doublons")
    return {} if is_told else parse.refuse()


def _phenomena_wanted(parse: Parse) -> dict[str, Any]:
    wanted = parse.number("phenomene#:question")
    if parse.find("maximum|limite|limiter"):
        parse.answer_with(lambda verdict: verdict.answer == wanted)
    else:
        parse.answer_with(lambda verdict: wanted <= verdict.answer)
    return parse.refuse() if wanted in (UNSAID, None, 0) else {}


def _size_claimed(parse: Parse) -> dict[str, Any]:
    claimed = parse.number("carte|plan|nombre#:question:-article")
    if claimed in (UNSAID, None) or parse.find("par > joueur, peut:question"):
        parse.refuse()
    parse.answer_with(lambda verdict: verdict.answer == claimed)
    return {}


def _headcount(parse: Parse) -> Any:
    if parse.take("solo, jouer > seul, joueur=1:-article"):
        return 1
    if parse.take("!joueur^3, !joueur=3, tous-les-deux"):
        return 2
    size = table_size(parse)
    size = parse.number("joueur#:-article") if size is UNSAID else size
    return parse.refuse() if size is UNSAID else size


def _players_needed(parse: Parse) -> dict[str, Any]:
    claimed = parse.number("joueur|nombre#:-article")
    parse.answer_with(lambda verdict: verdict.answer == claimed)
    return parse.refuse() if claimed is UNSAID else {}


def _unprompted(parse: Parse) -> dict[str, Any]:
    """No card asks for it."""
    return {} if parse.take("!carte demander|dire?") or not parse.find("dire|demander") else parse.refuse()


_PLAYING = TALK + "jouer|tenter|marcher|prevoir|lancer|format|variante|commencer,"

READINGS = [
    Reading(
        "planechase/deck-legal",
        Can("peut|jouable|compte-bon", opposite="interdit"),
        Can(f"{_HOLD}|marcher|passer|construire|composer|laisser|{_TWICE}"),
        about=_PLANAR,
        unless=f"{_MORE_PHENOMENA}, chaque & meme > plan, deck=2",
        facts=(TABLE, {"doublons": _duplicates}, _contents, _is_described),
        context=_BUILDING,
    ),
    Reading(
        "planechase/assez-de-cartes",
        Is(f"suffire {_HOLD}|rester?", opposite="manquer"),
        Is("atteindre|toucher minimum"),
        about=_PLANAR,
        facts=(TABLE, _size),
        context=_ANY_NAMES + "grand|epais|minimum|peut,",
    ),
    Reading(
        "planechase/cartes-manquantes",
        HowMany("manquer|ajouter", unit="carte|plan"),
        about=_PLANAR,
        facts=(TABLE, _size),
        context=_ANY_NAMES + "minimum|peut|atteindre|toucher|arriver,",
    ),
    Reading(
        "planechase/taille-minimale",
        HowMany(f"combien {_HOLD}? & minimum|doit|au-moins", unit="carte|plan"),
        HowMany(f"taille|nombre-de minimum|doit {_HOLD}?"),
        HowMany("minimum >> carte|plan"),
        about=_PLANAR,
        unless="carte|plan#:-question:-article, phenomene:question, combien > de > joueur, nombre-de > joueur,"
        "par > joueur & commun",
        facts=(TABLE, lambda parse: {} if parse.find("deck|carte|plan:pluriel, deck") else parse.refuse()),
        context=_ANY_NAMES + "minimum|au-moins|doit,",
    ),
    Reading(
        "planechase/taille-minimale",
        Is(f"doit|minimum {_HOLD}?"),
        about=_PLANAR,
        unless="phenomene",
        facts=(TABLE, _size_claimed),
        context=_ANY_NAMES + "minimum|au-moins,",
    ),
    Reading(
        "planechase/maximum-de-phenomenes",
        HowMany(f"phenomene:-article {_HOLD}?"),
        unless="phenomene#, doit:question, enlever",
        about="maximum|peut|limite|jusqu-a",
        facts=TABLE,
        context=_ANY_CONTENTS + "maximum|jusqu-a|nombre-de|limite,",
    ),
    Reading(
        "planechase/maximum-de-phenomenes",
        Can(f"phenomene {_HOLD}?"),
        about=f"{_MORE_PHENOMENA}, phenomene:question maximum|limite|limiter",
        unless="phenomene > et > plan|carte, phenomene#:-question, ajouter, par > joueur",
        facts=(TABLE, _phenomena_wanted),
        context=_ANY_CONTENTS + "maximum|jusqu-a|limite|limiter,",
    ),
    Reading(
        "planechase/composition-du-deck",
        What("deck & composer|construire|contenir|restriction|regle"),
        about=_PLANAR,
        unless="combien|lequel|pourquoi, quel > plan|phenomene|carte",
        facts=TABLE,
        context=_BUILDING + "comment|quel,",
    ),
    Reading(
        "planechase/taille-maximale",
        Is("maximum|limite|limiter taille|carte|plan"),
        about=_PLANAR,
        unless="phenomene, minimum",
        facts=any_table,
        context=_BUILDING + "nombre-de|maximum,",
    ),
    Reading(
        "planechase/phenomene-obligatoire",
        Must(f"phenomene {_HOLD}?"),
        about="deck",
        facts=any_table,
        context=_BUILDING + "au-moins|minimum,",
    ),
    Reading(
        "planechase/meme-plan-dans-deux-decks",
        Can(f"meme > {CARD}|carte & {_HOLD}|apparaitre|afficher?"),
        Can(f"peut & meme > {CARD}"),
        about="chaque, deck=2, tous-les-deux, joueur=2",
        unless="commun, fois",
        facts=any_table,
        context=_BUILDING + "apparaitre|afficher|tous-les-deux, dans > nombre=2, deck=2, joueur=2,"
        "exemplaire=1 > chaque",
    ),
    Reading(
        "planechase/regarder-le-deck",
        Can("regarder|reordonner|ordonner"),
        Can("choisir|changer|ranger|mettre ordre"),
        about="deck planaire, prochain > plan",
        facts=(any_table, _unprompted),
        unless="sort|effet|capacite, avant > partie|commencer, defausser|cimetiere",
        context=TALK
        + "deck|dessus|avant|choisir|lancer|de-planaire|ordre|prochain|tour|libre, a-la-place > melanger, carte^1,",
    ),
    Reading(
        "planechase/deck-a-part",
        Is("melanger|mettre|inclure bibliotheque"),
        about=f"{CARD}|planaire",
        unless="transplaner|ancien|sous",
        context=TALK + "deck|phenomene,",
    ),
    Reading(
        "planechase/nombre-de-joueurs",
        Can("jouer|marcher|jouable|tenter"),
        Can("peut|suffire", opposite="interdit"),
        about="planechase",
        unless="deck|plan|carte|commander",
        facts={"joueurs": _headcount},
        context=_PLAYING,
    ),
    Reading(
        "planechase/minimum-de-joueurs",
        HowMany("combien|nombre-de|minimum joueur jouer?", unit="joueur"),
        HowMany("combien jouer? & minimum|doit"),
        about="planechase & minimum|doit|au-moins",
        unless="deck|plan|carte|commander, joueur#:-article",
        context=_PLAYING + "minimum|au-moins|nombre-de,",
    ),
    Reading(
        "planechase/minimum-de-joueurs",
        Is("doit|minimum jouer?"),
        about="planechase",
        unless="deck|plan|carte|commander",
        facts=_players_needed,
        context=_PLAYING + "minimum|au-moins,",
    ),
    Reading(
        "planechase/maximum-de-joueurs",
        Is("maximum|limite|limiter joueur*"),
        about="planechase",
        unless="deck|plan|carte|commander|peut",
        context=_PLAYING + "maximum|nombre-de,",
    ),
    Reading(
        "planechase/conditions-de-victoire",
        Is("changer|ajouter pv|gagner", opposite="meme pv|gagner"),
        about="planechase >> changer|meme|ajouter",
        unless="plan:-pluriel, chaos",
        context=_PLAYING + "depart|condition|nombre-de|facon|nouveau|visiter,",
    ),
    Reading(
        "planechase/phenomenes-en-trop",
        HowMany("enlever phenomene, phenomene en-trop", unit="phenomene"),
        Is("en-trop", answer=is_positive),
        about=_PLANAR,
        unless="plan#:-article",
        facts=(TABLE, {"phenomenes": "phenomene#:-article"}),
        context=_ANY_CONTENTS + "minimum|doit|carte*,",
    ),
    Reading(
        "planechase/phenomenes-dans-le-total",
        Is("phenomene compter|inclure|compris >> carte|minimum|taille|total*"),
        unless="phenomene#:-article",
        facts=any_table,
        context=_BUILDING + "minimum,",
    ),
    Reading(
        "planechase/votre-deck-commun",
        Is("dire|choisir|designer deck"),
        about="vous:cite > deck:cite",
        facts=lambda parse: {} if deck_option(parse) is True else parse.refuse(),
        context=_BUILDING,
    ),
]
