"""The colours of a card."""

from judge.engine import Case, Choice, Cite, Facts, Impossible, Several, Verdict, YesNo, check, statement
from judge.magic.colours import COLOURS, SPELLINGS
from judge.magic.mana.facts import WithCost, coloured, in_order

CHOOSING = Cite("magic/cinq-couleurs", ("105.4",))
FROM_COST = Cite("magic/couleur-d-une-carte", ("202.2",))
NO_SYMBOL = Cite("magic/couleur-d-une-carte", ("202.2b",))
EVERY_HALF = Cite("magic/couleur-d-une-carte", ("202.2d",))
INDICATOR = Cite("magic/couleur-d-une-carte", ("105.2", "202.2e", "111.3"))
DEFINED = Cite("magic/couleur-d-une-carte", ("105.2",))
CHANGED = Cite("magic/couleur-d-une-carte", ("105.3",))
HOW_MANY = Cite("magic/couleur-d-une-carte", ("105.2a", "105.2b", "105.2c"))

NOT_COLOURS = {"incolore": "incolore", "multicolore": "multicolore"}


def extra_colours(name: str, label: str) -> Several:
    return Several(name, label, choices=COLOURS, spellings=SPELLINGS, assume=[])


class MaybeDevoid(Facts):
    devoid = YesNo("carence", "Son texte la dit incolore (carence)", assume=False)


class Card(MaybeDevoid, WithCost):
    land = YesNo("terrain", "C'est une carte de terrain", "Est-ce une carte de terrain ?", assume=False)
    indicator = extra_colours("indicateur", "Indicateur de couleur, ou couleurs données au jeton")
    becomes = Several(
        "devient",
        "Couleurs données par un effet",
        choices=COLOURS | {"incolore": "incolore"},
        spellings=SPELLINGS,
        assume=[],
    )
    in_addition = YesNo("en-plus", "L'effet dit « en plus de ses autres couleurs »", assume=False)


class ColourTest(Card):
    asked = Choice(
        "couleur",
        "Couleur cherchée",
        "Quelle couleur cherche-t-on ?",
        choices=COLOURS | NOT_COLOURS | {"monocolore": "monocolore"},
        spellings=SPELLINGS,
    )


class Naming(Facts):
    named = Choice(
        "choix",
        "Choix annoncé",
        "Que veut choisir le joueur ?",
        choices=COLOURS | NOT_COLOURS | {"dore": "doré", "artefact": "artefact"},
        spellings=SPELLINGS,
    )


def colours_of(card: Card, case: Case) -> frozenset[str]:
    if not card.becomes:
        return _printed_colours(card, case)
    if "incolore" in card.becomes:
        if len(card.becomes) > 1 or card.in_addition:
            raise Impossible("L'incolore n'est pas une couleur : une carte ne le devient pas en plus d'une couleur.")
        case.step("Un effet la rend incolore : elle perd toutes ses couleurs.", CHANGED)
        return frozenset()
    if card.in_addition:
        printed = _printed_colours(card, case)
        case.step(f"Un effet la rend {coloured(card.becomes)} en plus de ses autres couleurs.", CHANGED)
        return printed | card.becomes
    case.step(f"Un effet la rend {coloured(card.becomes)}, ce qui remplace ses couleurs.", CHANGED)
    return card.becomes


def _printed_colours(card: Card, case: Case) -> frozenset[str]:
    if card.devoid:
        case.step("Sa capacité la rend incolore, quels que soient les symboles de son coût.", DEFINED)
        return frozenset()
    if card.indicator:
        case.step(f"Son indicateur, ou l'effet qui crée le jeton, la rend {coloured(card.indicator)}.", INDICATOR)
        return card.indicator
    if card.land:
        if WithCost.cost.is_given(card) and card.cost.colours:
            raise Impossible(
                "Un terrain n'a pas de coût de mana : pour une carte recto-verso, décrivez une seule face."
            )
        case.step("Un terrain n'a pas de coût de mana : il est incolore, quel que soit le mana produit.", NO_SYMBOL)
        return frozenset()
    if not card.cost.colours:
        case.step("Sans symbole coloré dans son coût, elle est incolore ; son texte ne compte pas.", NO_SYMBOL)
        return frozenset()
    if any(symbol.is_hybrid or symbol.is_phyrexian for symbol in card.cost.symbols):
        case.step("Un symbole hybride ou phyrexian donne toutes ses couleurs, quel que soit le paiement.", EVERY_HALF)
    case.step(f"Son coût, {card.cost}, la rend {coloured(card.cost.colours)}.", FROM_COST)
    return card.cost.colours


@check(
    "magic/couleurs-d-une-carte",
    "De quelles couleurs est cette carte ?",
    entry="magic/couleur-d-une-carte",
    facts=Card,
    example={"cout": "{1}{W/B}{G/P}"},
)
def colours(card: Card, case: Case) -> Verdict:
    found = colours_of(card, case)
    return Verdict(None, f"La carte est {coloured(found)}.", {"colours": in_order(found), "count": len(found)})


@check(
    "magic/carte-de-cette-couleur",
    "Cette carte est-elle de cette couleur ?",
    entry="magic/couleur-d-une-carte",
    facts=ColourTest,
    example={"cout": "{W/B}{W/B}", "couleur": "blanc"},
)
def has_colour(card: ColourTest, case: Case) -> Verdict:
    found = colours_of(card, case)
    if card.asked in COLOURS:
        holds, word = card.asked in found, coloured(frozenset([card.asked]))
    else:
        case.step("Sans couleur, une carte est incolore ; avec une, monocolore ; avec plus, multicolore.", HOW_MANY)
        holds, word = card.asked == ("incolore", "monocolore", "multicolore")[min(len(found), 2)], card.asked
    return Verdict(holds, f"La carte est {word}." if holds else f"La carte n'est pas {word}.")


@check(
    "magic/choisir-une-couleur",
    "Ce choix est-il permis quand il faut choisir une couleur ?",
    entry="magic/cinq-couleurs",
    facts=Naming,
    example={"choix": "incolore"},
)
def is_a_colour(naming: Naming, case: Case) -> Verdict:
    case.step("Il faut nommer l'une des cinq couleurs : blanc, bleu, noir, rouge ou vert.", CHOOSING)
    word = Naming.named.word(naming.named)
    if naming.named in COLOURS:
        return Verdict(True, f"Le joueur peut choisir le {word}.")
    return Verdict(False, f"Le joueur ne peut pas choisir « {word} », qui n'est pas une couleur.")


STATEMENTS = [
    statement(
        "magic/nombre-de-couleurs",
        "Combien y a-t-il de couleurs ?",
        5,
        "Il y a 5 couleurs : blanc, bleu, noir, rouge et vert.",
        "Ni l'incolore ni le multicolore ne sont des couleurs.",
        CHOOSING,
    ),
    statement(
        "magic/couleur-et-mana-depense",
        "Le mana dépensé pour un sort change-t-il sa couleur ?",
        False,
        "Le mana dépensé ne change pas la couleur d'un sort.",
        "Ses couleurs viennent des symboles de son coût de mana, pas de la façon de les payer.",
        FROM_COST,
    ),
]
