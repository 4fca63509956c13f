"""Cycling."""

from judge.engine import Case, Cite, Facts, Verdict, YesNo, check, statement
from judge.magic.timing.moment import Moment, instant_timing

CYCLING = Cite("magic/recyclage", ("702.29a",))
ANY_TIME = Cite("magic/recyclage", ("702.29a", "117.1b"))
WHEN_CYCLED = Cite("magic/recyclage", ("702.29c",))
TYPECYCLING = Cite("magic/recyclage", ("702.29e",))

CANNOT_CYCLE = Verdict(False, "Le joueur ne peut pas recycler cette carte à ce moment.")


class Cycling(Moment):
    in_hand = YesNo("en-main", "La carte est dans sa main", "La carte est-elle dans sa main ?", assume=True)


@check(
    "magic/recyclage-moment",
    "Peut-on recycler cette carte maintenant ?",
    entry="magic/recyclage",
    facts=Cycling,
    example={"son-tour": False, "etape": "fin"},
)
def can_cycle(player: Cycling, case: Case) -> Verdict:
    if not player.in_hand:
        case.step("Le recyclage ne s'active que depuis la main.", CYCLING)
        return CANNOT_CYCLE
    case.step("Le recyclage est une capacité activée : il faut avoir la priorité.", ANY_TIME)
    if not instant_timing(player, case):
        return CANNOT_CYCLE
    case.step("Cela suffit, au tour de n'importe qui, même si la carte est un rituel ou un terrain.", ANY_TIME)
    return Verdict(True, "Le joueur peut recycler la carte, en payant son coût de recyclage.")


class Counter(Facts):
    counters_abilities = YesNo(
        "contre-les-capacites",
        "L'effet contrecarre les capacités activées",
        "L'effet peut-il contrecarrer une capacité activée, et pas seulement un sort ?",
    )


@check(
    "magic/recyclage-contrecarrer",
    "Cet effet peut-il contrecarrer un recyclage ?",
    entry="magic/recyclage",
    facts=Counter,
    example={"contre-les-capacites": False},
)
def counters_cycling(effect: Counter, case: Case) -> Verdict:
    case.step("Le recyclage est une capacité activée, pas un sort.", CYCLING)
    if not effect.counters_abilities:
        return Verdict(False, "Un effet qui ne contrecarre pas les capacités activées n'arrête pas le recyclage.")
    case.step("La défausse fait partie du coût, déjà payé : seule la pioche attend la résolution.", CYCLING)
    return Verdict(True, "L'effet peut contrecarrer le recyclage : la carte reste défaussée, sans pioche.")


STATEMENTS = [
    statement(
        "magic/recyclage-defausse",
        "Recycler une carte compte-t-il comme une défausse ?",
        True,
        "Une carte recyclée est une carte défaussée.",
        "Se défausser de la carte fait partie du coût du recyclage.",
        CYCLING,
    ),
    statement(
        "magic/recyclage-ordre",
        "Pioche-t-on avant de résoudre « quand vous recyclez cette carte » ?",
        False,
        "La capacité « quand vous recyclez cette carte » se résout avant la pioche.",
        "Déclenchée par le paiement du coût, elle va sur la pile au-dessus du recyclage.",
        WHEN_CYCLED,
    ),
    statement(
        "magic/recyclage-de-type",
        "Le recyclage d'un type de terrain fait-il aussi piocher ?",
        False,
        "Le recyclage d'un type fait chercher une carte de ce type, au lieu de piocher.",
        "Le joueur la prend dans sa bibliothèque, la révèle, la met dans sa main, puis mélange.",
        TYPECYCLING,
    ),
]
