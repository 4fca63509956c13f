"""The colours of a card, and basic lands."""

from typing import Any

from judge.questions.magic.game.families import STORY
from judge.questions.magic.mana.costs import CASTING, COLOURS, LANDS, PAYMENT, cost, costs
from judge.reader import UNSAID, Can, HowMany, Is, Kind, Parse, Reading, Term, What

_COLOUR = "|".join(COLOURS)
_ASKED = f"{_COLOUR}|incolore|multicolore|monocolore"
_TYPES = LANDS[:5]
_LAND = "|".join(LANDS)


def _owner(parse: Parse, symbols: Term) -> str:
    """The last noun or verb before them."""
    before = [term for term in parse.scene.terms if term.index < symbols.index and term.kind is not Kind.FREE]
    return next((term.concept for term in before[::-1] if term.concept not in ("couter", "activer")), "")


def _card(parse: Parse) -> dict[str, Any]:
    """The cost of an ability, and the mana spent, give a card no colour."""
    parse.use(
        *(term for term in costs(parse) if _owner(parse, term) in ("capacite", "capacite-activee", "kick", "produire"))
    )
    facts = {"cout": cost(parse), "carence": parse.flag("carence")}
    if facts["cout"] is not UNSAID:
        return facts
    if not parse.find(f"{_LAND}|terrain") or parse.find("payer|lancer|mana:question, creature|sort|artefact"):
        parse.refuse()
    return {"terrain": True}


def _asked_colour(parse: Parse) -> str:
    head = parse.head
    parse.use(*(term for match in parse.find(f"supplementaire > {_COLOUR}") for term in match.terms))
    others = [match for match in parse.find(f"~{_ASKED}:question") if match.head not in parse.used]
    if (
        head.beside(-1) == "mana"
        or head.count not in (None, 1)
        or others
        or head.beside(-1, "de", "etre") == "supplementaire"
    ):
        parse.refuse()
    if parse.find("seulement:question, mono"):
        parse.refuse()
    return head.concept


def _is_concerned(parse: Parse) -> dict[str, Any]:
    """ "Un sort détruit les permanents rouges : ma Montagne aussi ?"."""
    aimed = parse.take(f"detruire|exiler|cibler:-question >> creature|permanent > {_COLOUR}")
    if len(aimed) != 1 or any(term.clause is aimed[0].head.clause for term in costs(parse)):
        parse.refuse()
    facts = _card(parse)
    if aimed[0].terms[1].concept == "creature" and len(parse.find("creature")) < 2:
        parse.refuse()
    parse.take(_LAND if "terrain" in facts else "")
    return facts | {"couleur": aimed[0].terms[-1].concept}


def _named(parse: Parse) -> Any:
    named = parse.take(f"{_ASKED}|artefact")
    return named[0].head.concept if len(named) == 1 else parse.refuse()


def _land(parse: Parse) -> str:
    names = {match.head.concept for match in parse.take(f"{_LAND}|desert")}
    if parse.take("biland") or (len(names) > 1 and parse.find("type|ligne-de-type")):
        parse.take("!mention|dire & de-base")
        return "biland"
    if len(names) != 1 or parse.find("type"):
        parse.refuse()
    return names.pop()


def _types(parse: Parse) -> Any:
    types = parse.several({name: name for name in _TYPES})
    return parse.refuse() if types is UNSAID else types


def _produces(parse: Parse) -> dict[str, Any]:
    colour = parse.asked.match.terms[-1].concept
    parse.answer_with(lambda verdict: colour in verdict.outcome["colours"])
    return {}


def _search(parse: Parse) -> dict[str, Any]:
    """A land with several basic types, and what an effect looks for."""
    searching = parse.find("chercher:-question") or parse.find("chercher")
    if not searching:
        parse.refuse()
    quoted = [term for term in parse.scene.terms if "cite" in term.flags] if not searching[0].head.next(1) else []
    sought = [term for term in quoted or searching[0].head.around(1) if term.concept in (*_TYPES, "de-base")]
    types = [match.head for match in parse.find("|".join(_TYPES)) if match.head not in sought]
    if len(sought) != 1 or len({term.concept for term in types}) < 2 or not parse.find("biland|type|ligne-de-type"):
        parse.refuse()
    parse.use(*sought, *types)
    wanted = "terrain-de-base" if sought[0].concept == "de-base" else sought[0].concept
    return {"types-de-terrain": list({term.concept: 0 for term in types}), "de-base": False, "cherche": wanted}


_OBJECT = CASTING + PAYMENT + "capacite|activer|equiper|kick|produire|champ-de-bataille|pile|main|cimetiere|symbole,"

READINGS = [
    Reading(
        "magic/carte-de-cette-couleur",
        Is(f"{_ASKED} compter|considerer|devenir|rester?"),
        unless="identite:question, deck",
        facts=(_card, {"couleur": _asked_colour}),
        context=_OBJECT + f"couleur|effet|commandant, cibler:-question > {_COLOUR},",
    ),
    Reading(
        "magic/carte-de-cette-couleur",
        Is("mourir|affecter|toucher|detruire|exiler|cibler"),
        facts=_is_concerned,
        context=CASTING + "effet|tous|detruire|exiler|cibler|terrain,",
    ),
    Reading(
        "magic/couleurs-d-une-carte",
        What("quel > couleur"),
        HowMany("combien > couleur", unit="couleur", answer=lambda verdict: int(verdict.outcome["count"])),
        unless="identite|identite-couleur|deck|commandant, produire:question, mana:question",
        facts=_card,
        context=_OBJECT,
    ),
    Reading(
        "magic/couleur-et-mana-depense",
        Is("changer|dependre|determiner couleur"),
        about="payer mana|terrain",
        context=CASTING + PAYMENT,
    ),
    Reading(
        "magic/choisir-une-couleur",
        Can("choisir|dire|repondre|declarer|prendre|marcher|compter, peut:question choisir?"),
        about="choisir >> couleur, couleur > choisir, demander > couleur, couleur & choisir",
        unless="mana",
        facts={"choix": _named},
        context=CASTING
        + "effet|capacite|trigger|protection|couleur|demander|arriver|terrain|resoudre|champ-de-bataille,",
    ),
    Reading(
        "magic/choisir-une-couleur",
        Is("couleur* compter|considerer?"),
        unless=f"carte|sort|creature|mana|symboles|choisir, couleur^ & {_COLOUR}, avoir > couleur, de > couleur",
        facts={"choix": _named},
        context=STORY,
    ),
    Reading(
        "magic/nombre-de-couleurs",
        HowMany("couleur exister?", unit="couleur"),
        about="magic, exister, ca > avoir",
        unless="carte|mon|deck",
        context=STORY + "different|jeu,",
    ),
    Reading(
        "magic/nombre-de-types-de-terrain",
        HowMany("type > terrain > de-base exister?", unit="type"),
        unless="mon|son|un",
        context=STORY + "different|jeu,",
    ),
    Reading(
        "magic/terrain-de-base",
        Is("de-base compter|considerer|inclure?", "non-base compter|considerer?"),
        facts={"terrain": _land},
        context=STORY + "terrain|enneige|type|ligne-de-type|dessus|parmi,",
    ),
    Reading(
        "magic/chercher-un-terrain",
        Can("trouver|prendre|chercher|recuperer|marcher"),
        facts=_search,
        context=STORY + "chercher|sort|effet|capacite|terrain|biland|type|ligne-de-type|bibliotheque|deck, non-base,",
    ),
    Reading(
        "magic/mana-d-un-terrain",
        Is(f"produire|donner|ajouter mana? {_COLOUR}"),
        unless=f"{_LAND} & {_LAND}, biland|type",
        facts=({"types-de-terrain": _types}, _produces),
        context=STORY + "terrain|de-base|engager|enneige,",
    ),
    Reading(
        "magic/mana-d-un-terrain",
        What("quel produire|donner|ajouter|obtenir|faire mana|couleur?"),
        HowMany("produire|donner|ajouter|obtenir", unit="mana", answer=lambda _: 1),
        unless=f"{_LAND}:pluriel, {_LAND} & {_LAND}",
        facts={"types-de-terrain": _types},
        context=STORY + "terrain|de-base|engager|mana|couleur,",
    ),
]
