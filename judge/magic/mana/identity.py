"""Colour identity: which cards a commander allows."""

from french.wording import listing
from judge.engine import Case, Cite, Impossible, Several, Verdict, Written, check, statement
from judge.magic.colours import COLOURS, SPELLINGS
from judge.magic.mana.colour import MaybeDevoid, extra_colours
from judge.magic.mana.facts import WithCost, coloured, in_order
from judge.magic.mana.lands import BASIC_TYPES, colours_produced
from judge.magic.mana.symbols import read_text_symbols

IDENTITY = Cite("magic/identite-couleur", ("903.4",))
FIXED = Cite("magic/identite-couleur", ("903.4a",))
REMINDER = Cite("magic/identite-couleur", ("903.4c",))
OTHER_FACE = Cite("magic/identite-couleur", ("903.4d", "903.4e"))
WITHIN = Cite("magic/identite-couleur", ("903.5c",))
LAND_TYPES = Cite("magic/identite-couleur", ("903.5d",))
PARTNERS = Cite("magic/identite-couleur", ("702.124c",))
BOTH_COLOURS = Cite("magic/mana-hybride", ("107.4e", "903.4"))

ALLOWED = Verdict(True, "L'identité couleur du commandant permet cette carte.")
FORBIDDEN = Verdict(False, "L'identité couleur du commandant interdit cette carte.")


class Identified(MaybeDevoid, WithCost):
    colours = extra_colours("couleurs", "Toutes les couleurs de la carte")
    text = Written(
        "texte", "Symboles de mana de son texte, hors rappel", read=read_text_symbols, example="{B}", assume="aucun"
    )
    reminder = Written(
        "texte-de-rappel", "Symboles de son texte de rappel", read=read_text_symbols, example="{W/B}", seldom=True
    )
    other_face = extra_colours("verso", "Couleurs et symboles de son verso ou de son aventure")

    @property
    def lacks_cost(self) -> bool:
        """Whether only its cost can tell the colours of its symbols, and was not given."""
        described = self.colours or Identified.colours.is_given(self)
        return not WithCost.cost.is_given(self) and (not described or self.devoid)


class Candidate(Identified):
    land_types = Several("types-de-terrain", "Ses types de terrain de base", choices=BASIC_TYPES, assume=[])
    commander = Several(
        "commandant",
        "Identité couleur du commandant",
        "Quelle est l'identité couleur du commandant ?",
        choices=COLOURS,
        spellings=SPELLINGS,
    )
    partner = extra_colours("partenaire", "Identité couleur de son partenaire")

    @property
    def allowed(self) -> frozenset[str]:
        return self.commander | self.partner


def _stated_identity(card: Identified, case: Case) -> frozenset[str]:
    """All of the identity, unless the card `lacks_cost`."""
    found = card.colours | card.text.colours | card.other_face
    if card.colours:
        case.step(f"La carte est {coloured(card.colours)}.", IDENTITY)
    if WithCost.cost.is_given(card):
        if Identified.colours.is_given(card) and card.cost.colours - card.colours and not card.devoid:
            raise Impossible("Une carte a toutes les couleurs de son coût de mana, sauf si elle a la carence.")
        found |= card.cost.colours
        brings = f"apporte {_named(card.cost.colours)}" if card.cost.colours else "n'apporte aucune couleur"
        case.step(f"Son coût de mana ({card.cost}) {brings}.", IDENTITY)
        if any(symbol.is_hybrid for symbol in card.cost.symbols):
            case.step("Un symbole hybride compte pour toutes ses couleurs, même payé avec une seule.", BOTH_COLOURS)
    if card.text.colours:
        case.step(f"Les symboles de son texte apportent {_named(card.text.colours)}.", IDENTITY)
    if card.other_face:
        case.step(f"Son verso ou son aventure apporte {_named(card.other_face)}.", OTHER_FACE)
    if Identified.reminder.is_given(card):
        case.step("Les symboles du texte de rappel ne comptent pas.", REMINDER)
    return found


def _named(colours: frozenset[str]) -> str:
    return listing(f"le {colour}" for colour in in_order(colours))


@check(
    "magic/identite-couleur",
    "Quelle est l'identité couleur de cette carte ?",
    entry="magic/identite-couleur",
    facts=Identified,
    example={"cout": "{2}{G/W}", "texte": "{B}"},
)
def identity(card: Identified, case: Case) -> Verdict:
    found = _stated_identity(card, case)
    if card.lacks_cost:
        found |= card.cost.colours
    case.step("L'identité réunit les couleurs de la carte et celles de ses symboles de mana.", IDENTITY)
    text = f"L'identité couleur de la carte est {coloured(found)}."
    return Verdict(None, text, {"colours": in_order(found), "count": len(found)})


@check(
    "magic/carte-permise-par-le-commandant",
    "L'identité couleur du commandant permet-elle cette carte dans le deck ?",
    entry="magic/identite-couleur",
    facts=Candidate,
    example={"cout": "{G/W}", "commandant": ["vert"]},
)
def identity_allows(card: Candidate, case: Case) -> Verdict:
    needed = _stated_identity(card, case)
    if card.land_types:
        if WithCost.cost.is_given(card) and card.cost.colours:
            raise Impossible("Un terrain n'a pas de coût de mana : les couleurs d'une autre face vont dans « verso ».")
        produced = colours_produced(card.land_types)
        case.step(f"Ses types de terrain de base exigent {_named(produced)} chez le commandant.", LAND_TYPES)
        needed |= produced
    elif card.lacks_cost and needed <= card.allowed != frozenset(COLOURS):
        needed |= card.cost.colours
    elif card.lacks_cost and needed <= card.allowed:
        case.step("Une identité aux cinq couleurs contient celle de toute carte.", WITHIN)
        return ALLOWED
    if not needed:
        case.step("Une carte d'identité incolore convient à tout commandant.", WITHIN)
        return ALLOWED
    if card.partner:
        case.step("Les identités de deux partenaires se réunissent.", PARTNERS)
    case.step("L'identité de la carte doit tenir tout entière dans celle du commandant.", WITHIN)
    outside = needed - card.allowed
    # With an unknown commander, this step would be told once for each of 32 identities.
    if Candidate.commander.is_given(card):
        result = f"il y manque {_named(outside)}" if outside else "il n'y manque rien"
        case.step(f"Celle du commandant est {coloured(card.allowed)} : {result}.", WITHIN)
    return FORBIDDEN if outside else ALLOWED


STATEMENTS = [
    statement(
        "magic/identite-et-couleur-en-toutes-lettres",
        "Une couleur simplement citée en toutes lettres compte-t-elle dans l'identité couleur ?",
        False,
        "Une couleur simplement citée en toutes lettres ne compte pas dans l'identité couleur.",
        "Seuls comptent les symboles de mana et les couleurs de la carte elle-même, pas « créature rouge » "
        "ni « mana de n'importe quelle couleur ».",
        IDENTITY,
    ),
    statement(
        "magic/identite-et-texte-de-rappel",
        "Les symboles du texte de rappel comptent-ils dans l'identité couleur ?",
        False,
        "Les symboles du texte de rappel ne comptent pas dans l'identité couleur.",
        "Le texte en italique entre parenthèses, comme celui de l'extorsion, est ignoré.",
        REMINDER,
    ),
    statement(
        "magic/identite-en-cours-de-partie",
        "L'identité couleur change-t-elle si le commandant change de couleur en cours de partie ?",
        False,
        "L'identité couleur ne change pas en cours de partie.",
        "Elle est établie avant le début de la partie.",
        FIXED,
    ),
]
