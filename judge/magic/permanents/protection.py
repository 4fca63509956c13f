"""Protection: against which sources, and against what they do."""

from french.wording import listing
from judge.engine import Case, Choice, Cite, Facts, Several, Verdict, check
from judge.magic.colours import COLOURS, QUALITIES, SPELLINGS

QUALITY = Cite("magic/protection", ("702.16a",))
EVERYTHING = Cite("magic/protection", ("702.16j",))
TARGETING = Cite("magic/protection", ("702.16b",))
PREVENTION = Cite("magic/protection", ("702.16e",))
SCOPE = Cite("magic/protection", ("702.16b", "702.16c", "702.16d", "702.16e", "702.16f"))

TYPES = {"artefacts": "artefact", "creatures": "créature"}
AGAINST = {colour: f"le {colour}" for colour in COLOURS} | {"artefacts": "les artefacts", "creatures": "les créatures"}

STOPPED = {
    "ciblage": ("Une telle source ne peut pas le cibler, quel que soit son contrôleur.", TARGETING),
    "blessures": ("Les blessures d'une telle source sont prévenues, même si elle ne cible pas.", PREVENTION),
    "aura": (
        "Une telle aura ne peut pas l'enchanter ; déjà attachée, elle va au cimetière.",
        Cite("magic/protection", ("702.16c",)),
    ),
    "equipement": (
        "Un tel équipement ne peut pas l'équiper ; déjà attaché, il se détache et reste en jeu.",
        Cite("magic/protection", ("702.16d",)),
    ),
    "blocage": ("Une telle créature ne peut pas le bloquer.", Cite("magic/protection", ("702.16f",))),
}
INTERACTIONS = {
    "ciblage": "le cibler",
    "blessures": "lui infliger des blessures",
    "aura": "l'enchanter",
    "equipement": "l'équiper",
    "blocage": "le bloquer",
    "destruction": "le détruire sans le cibler",
    "exil": "l'exiler ou le renvoyer sans le cibler",
    "malus": "lui donner -X/-X sans le cibler",
    "sacrifice": "le faire sacrifier sans le cibler",
    "etre-bloquee": "être bloquée par lui",
    "contresort": "le contrecarrer quand il est encore un sort",
}
# What some interactions tell of their source, so that it is not asked.
SOURCE_TYPE = {"equipement": "artefacts", "blocage": "creatures"}


class Protected(Facts):
    protection = Several(
        "protection",
        "Protection contre",
        "Contre quoi a-t-il la protection ?",
        choices=QUALITIES,
        spellings=SPELLINGS,
        assume=[],
    )
    source_colours = Several(
        "couleurs-source",
        "Couleurs de la source",
        "De quelles couleurs est le sort, ou la source de la capacité ou des blessures ?",
        choices=COLOURS,
        spellings=SPELLINGS,
        seldom=True,
    )
    source_types = Several(
        "types-source",
        "Types de la source",
        "La source est-elle un artefact, une créature, les deux, ou aucun des deux ?",
        choices=TYPES,
        spellings=SPELLINGS,
        seldom=True,
    )


class Interaction(Protected):
    # Here the protection is what the question is about.
    protection = Several(
        "protection", "Protection contre", "Contre quoi a-t-il la protection ?", choices=QUALITIES, spellings=SPELLINGS
    )
    interaction = Choice(
        "interaction", "La source veut", "Que doit faire la source à ce permanent ?", choices=INTERACTIONS
    )


def is_protected(permanent: Protected, case: Case, source_type: str | None = None) -> bool:
    """Whether the source has a quality that the permanent has protection from."""
    qualities = permanent.protection
    if not qualities:
        return False
    if "tout" in qualities:
        case.step("La protection contre tout vaut contre n'importe quelle source.", EVERYTHING)
        return True
    against = listing(f"contre {name}" for quality, name in AGAINST.items() if quality in qualities)
    if (
        source_type in qualities
        or (qualities & COLOURS.keys() and qualities & permanent.source_colours)
        or (qualities & TYPES.keys() and qualities & permanent.source_types)
    ):
        case.step(f"La protection {against} vaut contre cette source : une qualité en commun suffit.", QUALITY)
        return True
    case.step(f"La protection {against} ne vaut pas contre cette source.", QUALITY)
    return False


@check(
    "magic/protection",
    "La protection arrête-t-elle cet effet ?",
    entry="magic/protection",
    facts=Interaction,
    example={"protection": ["rouge"], "couleurs-source": ["rouge", "vert"], "interaction": "blessures"},
)
def protection_applies(facts: Interaction, case: Case) -> Verdict:
    interaction = facts.interaction
    if interaction == "contresort":
        case.step("La protection est celle d'un permanent : elle ne fonctionne pas sur la pile.", TARGETING)
    elif interaction not in STOPPED:
        case.step("La protection empêche seulement d'être ciblé, blessé, enchanté, équipé ou bloqué.", SCOPE)
    elif is_protected(facts, case, SOURCE_TYPE.get(interaction)):
        case.step(*STOPPED[interaction])
        return Verdict(True, f"Le permanent est protégé : la source ne peut pas {INTERACTIONS[interaction]}.")
    elif not facts.protection:
        case.step("Ce permanent n'a aucune protection.", QUALITY)
    to_act = ("d'" if interaction == "etre-bloquee" else "de ") + INTERACTIONS[interaction]
    return Verdict(False, f"La protection de ce permanent n'empêche pas la source {to_act}.")
