"""Basic lands, and basic land types."""

from french.tokens import slugify
from french.wording import listing
from judge.engine import Case, Choice, Cite, Facts, Several, Verdict, YesNo, check, statement
from judge.magic.colours import BY_SYMBOL
from judge.magic.mana.facts import in_order
from judge.magic.mana.sources import LANDS

SUPERTYPE = Cite("magic/terrains-de-base", ("205.4c", "305.8"))
TYPES_GIVE_MANA = Cite("magic/terrains-de-base", ("305.6",))

BASIC_LANDS = {slugify(name): name for name in LANDS.values()}
_COLOUR_OF = {slugify(LANDS[kind]): colour for kind, colour in BY_SYMBOL.items()}
BASIC_TYPES = {land: BASIC_LANDS[land] for land in _COLOUR_OF}

FINDS = Verdict(True, "L'effet peut trouver ce terrain.")
DOES_NOT_FIND = Verdict(False, "L'effet ne peut pas trouver ce terrain.")


def colours_produced(land_types: frozenset[str]) -> frozenset[str]:
    return frozenset(_COLOUR_OF[land_type] for land_type in land_types)


class Land(Facts):
    land = Choice(
        "terrain",
        "Terrain",
        "De quel terrain s'agit-il ?",
        choices=BASIC_LANDS
        | {
            "enneige": "version enneigée d'un de ces six terrains",
            "desert": "Désert",
            "biland": "terrain à plusieurs types, comme « Forêt Île »",
            "autre": "terrain d'un autre nom",
        },
        spellings={"lande": "landes wastes"},
    )


class Typed(Facts):
    types = Several(
        "types-de-terrain",
        "Ses types de terrain de base",
        "Quels types de terrain de base figurent sur sa ligne de type ?",
        choices=BASIC_TYPES,
    )


class Search(Typed):
    basic = YesNo("de-base", "Sa ligne de type dit « de base »", "Sa ligne de type dit-elle « de base » ?")
    sought = Choice(
        "cherche",
        "Carte cherchée",
        "Que cherche l'effet ?",
        choices={"terrain-de-base": "terrain de base"} | BASIC_TYPES,
    )
    basic_only = YesNo("de-base-exige", "L'effet ajoute « de base » au type cherché", assume=False)


@check(
    "magic/terrain-de-base",
    "Ce terrain est-il un terrain de base ?",
    entry="magic/terrains-de-base",
    facts=Land,
    example={"terrain": "desert"},
)
def is_basic(card: Land, case: Case) -> Verdict:
    case.step(
        f"Seuls portent la mention « de base » les terrains {listing(BASIC_LANDS.values())}, enneigés ou non.",
        SUPERTYPE,
    )
    if card.land in BASIC_LANDS or card.land == "enneige":
        return Verdict(True, "Ce terrain est un terrain de base.")
    if card.land == "biland":
        case.step("Avoir des types de terrain de base ne rend pas un terrain « de base ».", SUPERTYPE)
    return Verdict(False, "Ce terrain n'est pas un terrain de base.")


@check(
    "magic/mana-d-un-terrain",
    "Quel mana un terrain produit-il grâce à ses types ?",
    entry="magic/terrains-de-base",
    facts=Typed,
    example={"types-de-terrain": ["ile", "foret"]},
)
def mana_of_types(land: Typed, case: Case) -> Verdict:
    case.step("Chaque type de terrain de base permet d'engager le terrain pour 1 mana de sa couleur.", TYPES_GIVE_MANA)
    colours = in_order(colours_produced(land.types))
    if not colours:
        return Verdict(None, "Sans type de terrain de base, il ne produit que ce que dit son texte.", {"colours": []})
    return Verdict(None, f"Le terrain produit 1 mana {listing(colours, 'ou')}.", {"colours": colours})


@check(
    "magic/chercher-un-terrain",
    "Un effet qui cherche un terrain de base, ou un type comme Forêt, peut-il trouver ce terrain ?",
    entry="magic/terrains-de-base",
    facts=Search,
    example={"types-de-terrain": ["ile", "foret"], "de-base": False, "cherche": "foret"},
)
def search_finds(search: Search, case: Case) -> Verdict:
    if search.sought != "terrain-de-base":
        case.step(f"« {BASIC_TYPES[search.sought]} » désigne tout terrain qui a ce type.", TYPES_GIVE_MANA)
        if search.sought not in search.types:
            return DOES_NOT_FIND
        if not search.basic_only:
            return FINDS
    case.step("L'effet exige la mention « de base » sur la ligne de type.", SUPERTYPE)
    return FINDS if search.basic else DOES_NOT_FIND


STATEMENTS = [
    statement(
        "magic/nombre-de-types-de-terrain",
        "Combien y a-t-il de types de terrain de base ?",
        5,
        "Il y a 5 types de terrain de base : Plaine, Île, Marais, Montagne et Forêt.",
        "Chacun correspond à une couleur. La Lande est un terrain de base, mais n'a aucun de ces types.",
        TYPES_GIVE_MANA,
    ),
]
