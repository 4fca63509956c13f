"""When a loyalty ability may be activated."""

from french.wording import count
from judge.engine import LARGEST, Case, Cite, Facts, Impossible, Number, Verdict, YesNo, check, statement
from judge.magic.timing.moment import Moment, sorcery_timing

LOYALTY_TIMING = Cite("magic/capacites-de-loyaute", ("606.3",))
LOYALTY_COST = Cite("magic/capacites-de-loyaute", ("606.4", "606.6"))
LAST_COUNTER = Cite("magic/capacites-de-loyaute", ("704.5i", "113.7a"))


class LoyaltyCost(Facts):
    cost = Number("cout", "Coût de loyauté", "Quel est le coût de la capacité (+1, 0, -3…) ?", least=-LARGEST)
    loyalty = Number(
        "loyaute",
        "Loyauté",
        "Combien de marqueurs de loyauté le planeswalker a-t-il ?",
        least=1,
        unit=("marqueur de loyauté", "marqueurs de loyauté"),
    )


class LoyaltyActivation(LoyaltyCost, Moment):
    used = YesNo(
        "deja-active",
        "Ce planeswalker a déjà servi ce tour-ci",
        "Une capacité de loyauté de ce même planeswalker a-t-elle déjà été activée ce tour-ci ?",
    )


def _has_the_loyalty(walker: LoyaltyCost, case: Case) -> bool:
    if walker.cost >= 0:
        case.step("Un coût positif ou nul ne retire aucun marqueur : il peut toujours être payé.", LOYALTY_COST)
        return True
    needed = -walker.cost
    case.step(f"Il faut retirer {count(needed, 'marqueur')}, et le planeswalker en a {walker.loyalty}.", LOYALTY_COST)
    if needed == walker.loyalty:
        case.step("Descendre à 0 est permis : il irait au cimetière sans annuler sa capacité.", LAST_COUNTER)
    return needed <= walker.loyalty


@check(
    "magic/payer-la-loyaute",
    "Le planeswalker a-t-il assez de loyauté pour cette capacité ?",
    entry="magic/capacites-de-loyaute",
    facts=LoyaltyCost,
    example={"cout": -3, "loyaute": 3},
)
def can_pay_loyalty(walker: LoyaltyCost, case: Case) -> Verdict:
    enough = _has_the_loyalty(walker, case)
    has = "a" if enough else "n'a pas"
    return Verdict(enough, f"Le planeswalker {has} assez de loyauté pour cette capacité.")


@check(
    "magic/activer-un-planeswalker",
    "Peut-on activer cette capacité de loyauté maintenant ?",
    entry="magic/capacites-de-loyaute",
    facts=LoyaltyActivation,
    example={"son-tour": True, "etape": "principale", "pile-vide": True, "cout": 1, "deja-active": False},
)
def can_activate_loyalty(walker: LoyaltyActivation, case: Case) -> Verdict:
    case.step(
        "Un joueur active une capacité de loyauté par planeswalker et par tour, à sa phase principale, pile vide, "
        "et cela dès le tour d'arrivée.",
        LOYALTY_TIMING,
    )
    # The numbers are open: they come first if they are known, and are asked last if they are not.
    if LoyaltyCost.cost.is_given(walker) and LoyaltyCost.loyalty.is_given(walker):
        allowed = _has_the_loyalty(walker, case) and _ready(walker, case)
    else:
        allowed = _ready(walker, case) and _has_the_loyalty(walker, case)
    return Verdict(allowed, f"Le joueur {'peut' if allowed else 'ne peut pas'} activer cette capacité de loyauté.")


def _ready(walker: LoyaltyActivation, case: Case) -> bool:
    if not LoyaltyActivation.used.is_given(walker):  # A wrong moment is then the whole explanation.
        return sorcery_timing(walker, case, LOYALTY_TIMING) and _unused(walker, case)
    return _unused(walker, case) and sorcery_timing(walker, case, LOYALTY_TIMING)


def _unused(walker: LoyaltyActivation, case: Case) -> bool:
    if walker.used:
        case.step("Ce planeswalker a déjà servi ce tour-ci.", LOYALTY_TIMING)
    return not walker.used


class LoyaltyChange(LoyaltyCost):
    damage = Number(
        "blessures", "Blessures subies en réponse", "Combien de blessures subit-il en réponse à sa capacité ?", assume=0
    )


@check(
    "magic/loyaute-apres-activation",
    "Combien de loyauté reste-t-il au planeswalker après sa capacité ?",
    entry="magic/capacites-de-loyaute",
    facts=LoyaltyChange,
    example={"cout": 2, "loyaute": 3, "blessures": 3},
)
def loyalty_after_use(walker: LoyaltyChange, case: Case) -> Verdict:
    paid = walker.loyalty + walker.cost
    if paid < 0:
        raise Impossible("Le planeswalker n'a pas assez de loyauté pour activer cette capacité.")
    case.step(f"Le coût se paie dès l'activation, avant toute réponse : la loyauté passe à {paid}.", LOYALTY_COST)
    if left := max(0, paid - walker.damage):
        return Verdict(left, f"Le planeswalker reste en jeu avec {left} de loyauté, et sa capacité se résout.")
    case.step("À 0 de loyauté, il va au cimetière ; sa capacité est déjà sur la pile.", LAST_COUNTER)
    return Verdict(0, "Le planeswalker tombe à 0 de loyauté et va au cimetière, mais sa capacité se résout.")


STATEMENTS = [
    statement(
        "magic/planeswalker-des-son-arrivee",
        "Peut-on activer un planeswalker le tour où il arrive ?",
        True,
        "Un planeswalker peut être activé dès son tour d'arrivée, à la phase principale de son contrôleur, pile vide.",
        "Une capacité de loyauté n'exige pas de contrôler le permanent depuis le début du tour.",
        LOYALTY_TIMING,
    ),
]
