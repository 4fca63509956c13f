"""Facts and citations that several checks on mana share."""

from collections.abc import Callable

from french.wording import listing
from judge.engine import Case, Choice, Cite, Facts, Impossible, Number, Written, YesNo
from judge.magic.colours import BY_SYMBOL
from judge.magic.mana.sources import FEMININE, Pool
from judge.magic.mana.symbols import Cost, read_cost

X_CHOSEN = Cite("magic/cout-x", ("107.3a",))
X_WHEN_FREE = Cite("magic/cout-x", ("107.3b",))
UNPAYABLE = Cite("magic/cout-de-mana", ("118.6", "118.6a"))

STACK, BATTLEFIELD = "pile", "champ-de-bataille"
ZONES = {
    STACK: "pile",
    BATTLEFIELD: "champ de bataille",
    "main": "main",
    "cimetiere": "cimetière",
    "bibliotheque": "bibliothèque",
    "exil": "exil",
    "commandement": "zone de commandement",
}


def cost_fact(name: str, label: str, question: str = "", *, assume: str | None = None) -> Written[Cost]:
    return Written(name, label, question, read=read_cost, example="{2}{W}{U}", assume=assume)


def _near(cost: Cost) -> list[Cost]:
    amounts = (cost.generic + change for change in (-1, 1, -2, 2, -3, 3))
    return [cost._replace(generic=amount) for amount in amounts if amount >= 0 and cost.exists]


class WithCost(Facts):
    cost = Written(
        "cout", "Coût de mana", "Quel est le coût de mana ?", read=read_cost, example="{2}{W}{U}", near=_near
    )


class WithX(Facts):
    x = Number("x", "Valeur de X", "Quelle valeur a été choisie pour X ?", seldom=True)


class MaybeFree(Facts):
    free = YesNo(
        "gratuit",
        "Lancé sans payer son coût de mana",
        "Le sort est-il lancé sans payer son coût de mana ?",
        assume=False,
    )


class InZone(Facts):
    zone = Choice(
        "zone",
        "Zone",
        "Où se trouve la carte ?",
        choices=ZONES,
        spellings={STACK: "stack", BATTLEFIELD: "en-jeu battlefield", "bibliotheque": "deck"},
    )


def with_chosen_x(cost: Cost, facts: WithX, case: Case) -> Cost:
    if not cost.xs:
        return cost
    chosen = cost.with_x(facts.x)
    case.step(f"Avec X = {facts.x}, {cost} devient {chosen}.", X_CHOSEN)
    return chosen


def detailed(rough: Pool, detail: Callable[[], Pool]) -> Pool:
    """The sources with their types, which are asked for only if the player gave a bare number."""
    if not rough.is_vague:
        return rough
    if detail().is_vague or detail().total() != rough.total():
        raise Impossible(f"Le détail doit donner la couleur de chacune des sources annoncées ({rough}).")
    return detail()


def in_order(colours: frozenset[str]) -> list[str]:
    return [colour for colour in BY_SYMBOL.values() if colour in colours]


def coloured(colours: frozenset[str]) -> str:
    """Gives "blanche et noire", or "incolore": said of a card, a creature or an identity."""
    return listing(FEMININE[kind] for kind, colour in BY_SYMBOL.items() if colour in colours) or "incolore"
