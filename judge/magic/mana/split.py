"""Split cards: two halves on one face."""

from judge.engine import Case, Choice, Cite, Facts, Impossible, Verdict, YesNo, check, statement
from judge.magic.mana.facts import BATTLEFIELD, STACK, InZone, coloured, cost_fact
from judge.magic.mana.symbols import NO_COST, Cost
from judge.magic.mana.value import Located, value_of, worth

ONE_HALF = Cite("magic/cartes-doubles", ("709.3", "709.3b"))
BOTH_HALVES = Cite("magic/cartes-doubles", ("709.4", "709.4b"))
FUSE = Cite("magic/cartes-doubles", ("702.102a", "202.3d"))
ROOM = Cite("magic/cartes-doubles", ("709.5",))
ONE_CARD = Cite("magic/cartes-doubles", ("709.2",))
AFTERMATH = Cite("magic/cartes-doubles", ("702.127a",))


class Halves(Facts):
    first = cost_fact("cout", "Coût de la première moitié", "Quel est le coût de la première moitié ?")
    second = cost_fact("cout-seconde-moitie", "Coût de la seconde moitié", "Quel est le coût de la seconde moitié ?")
    half = Choice(
        "moitie",
        "Moitié lancée ou déverrouillée",
        "Quelle moitié est lancée (ou déverrouillée, pour une pièce) ?",
        choices={"premiere": "la première", "seconde": "la seconde", "les-deux": "les deux", "aucune": "aucune"},
    )


class SplitCard(Located, Halves):
    pass


class Fusing(InZone):
    fuse = YesNo("fusion", "La carte a la fusion", "La carte a-t-elle la fusion ?")


@check(
    "magic/valeur-de-mana-carte-double",
    "Quelle est la valeur de mana de cette carte double ?",
    entry="magic/cartes-doubles",
    facts=SplitCard,
    example={"cout": "{1}{R}", "cout-seconde-moitie": "{2}{U}", "zone": "main"},
)
def split_value(card: SplitCard, case: Case) -> Verdict:
    cost = _halves_that_count(card, case)
    case.step(f"D'après ce coût, la carte est {coloured(cost.colours)}.", BOTH_HALVES)
    return worth(value_of(cost, card, case))


def _halves_that_count(card: SplitCard, case: Case) -> Cost:
    if card.zone == BATTLEFIELD:
        case.step("Sur le champ de bataille, une pièce n'a que le coût de ses moitiés déverrouillées.", ROOM)
    elif card.zone != STACK:
        case.step("Dans cette zone, une carte double réunit les coûts de ses deux moitiés.", BOTH_HALVES)
        return card.first.plus(card.second)
    elif card.half == "aucune":
        raise Impossible("Sur la pile, au moins une moitié de la carte double a été lancée.")
    elif card.half == "les-deux":
        case.step("Un sort lancé avec la fusion réunit les coûts des deux moitiés.", FUSE)
    else:
        case.step("Sur la pile, seul existe le coût de la moitié lancée.", ONE_HALF)
    first = card.first if card.half in ("premiere", "les-deux") else NO_COST
    return first.plus(card.second if card.half in ("seconde", "les-deux") else NO_COST)


@check(
    "magic/lancer-les-deux-moities",
    "Peut-on lancer ensemble les deux moitiés d'une carte double ?",
    entry="magic/cartes-doubles",
    facts=Fusing,
    example={"zone": "main", "fusion": True},
)
def can_fuse(card: Fusing, case: Case) -> Verdict:
    if not card.fuse:
        case.step("Sans la fusion, le joueur choisit une moitié en lançant la carte.", ONE_HALF)
    else:
        case.step("La fusion ne fonctionne que pour une carte lancée depuis la main.", FUSE)
        if card.zone == "main":
            return Verdict(True, "Le joueur peut lancer les deux moitiés en un seul sort, en payant les deux coûts.")
    return Verdict(False, "Le joueur ne peut pas lancer les deux moitiés ensemble.")


STATEMENTS = [
    statement(
        "magic/carte-double-une-seule-carte",
        "Une carte double compte-t-elle pour deux cartes ?",
        False,
        "Une carte double ne compte que pour une carte.",
        "Elle porte deux noms, mais c'est une seule carte que l'on pioche ou dont on se défausse.",
        ONE_CARD,
    ),
    statement(
        "magic/repercussion-depuis-la-main",
        "Sur une carte double, la moitié qui a la répercussion peut-elle être lancée depuis la main ?",
        False,
        "La moitié qui a la répercussion ne se lance que depuis le cimetière ; l'autre se lance normalement "
        "depuis la main.",
        "La répercussion interdit toute autre zone, et exile la carte quand elle quitte ensuite la pile.",
        AFTERMATH,
    ),
    statement(
        "magic/contrecarrer-un-deverrouillage",
        "Peut-on contrecarrer le déverrouillage d'une porte payé par un joueur ?",
        False,
        "Payer pour déverrouiller une porte ne peut pas être contrecarré.",
        "C'est une action spéciale, sans passage par la pile ; seules les capacités qu'elle déclenche y vont.",
        Cite("magic/cartes-doubles", ("709.5e",)),
    ),
]
