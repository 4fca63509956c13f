"""Mana value, and the value of X."""

from judge.engine import Case, Choice, Cite, Impossible, Verdict, YesNo, check, statement
from judge.magic.mana.facts import STACK, X_CHOSEN, X_WHEN_FREE, InZone, MaybeFree, WithCost, WithX
from judge.magic.mana.symbols import Cost

SUM = Cite("magic/valeur-de-mana", ("202.3",))
NO_MANA_COST = Cite("magic/valeur-de-mana", ("202.3a",))
FACE_DOWN = Cite("magic/valeur-de-mana", ("202.3a", "708.2a"))
X_IN_VALUE = Cite("magic/valeur-de-mana", ("202.3e",))
LARGEST_HALF = Cite("magic/valeur-de-mana", ("202.3f",))
PHYREXIAN_IS_ONE = Cite("magic/valeur-de-mana", ("202.3g",))
WHATEVER_IS_PAID = Cite("magic/valeur-de-mana", ("202.3", "118.8d", "118.9c"))
X_ELSEWHERE = Cite("magic/cout-x", ("107.3g",))
X_ON_ENTERING = Cite("magic/cout-x", ("107.3m",))
X_OF_A_COPY = Cite("magic/cout-x", ("707.10",))
SAME_X = Cite("magic/cout-x", ("107.3i",))
NEVER_NEGATIVE = Cite("magic/cout-x", ("107.3a", "107.1b"))


class ChosenX(MaybeFree, WithX):
    def announced(self, case: Case) -> int:
        if not self.free:
            return self.x
        case.step("Lancé sans payer son coût de mana, le sort impose X = 0.", X_WHEN_FREE)
        return 0


class Located(ChosenX, InZone):
    pass


class Valued(Located, WithCost):
    nature = Choice(
        "nature",
        "Nature",
        "De quel genre d'objet s'agit-il ?",
        choices={
            "carte": "carte ou sort à une seule face",
            "terrain": "carte de terrain à une seule face",
            "jeton": "jeton qui ne copie rien",
            "copie": "copie, jeton ou non",
            "face-cachee": "face cachée",
        },
        assume="carte",
    )


class AskedX(ChosenX):
    where = Choice(
        "situation",
        "Où l'on regarde X",
        "Où regarde-t-on la valeur de X ?",
        choices={
            "pile": "sort sur la pile",
            "copie": "copie du sort",
            "arrivee": "capacité d'arrivée du permanent issu du sort",
            "sans-lancer": "permanent arrivé sans être lancé",
            "ailleurs": "coût de la carte hors de la pile",
        },
        spellings={"ailleurs": "main cimetiere bibliotheque exil champ-de-bataille"},
    )
    in_mana_cost = YesNo(
        "x-dans-le-cout-de-mana",
        "X figure dans le coût de mana",
        "X figure-t-il dans le coût de mana, et pas seulement dans un coût supplémentaire ?",
        assume=True,
    )


def value_of(cost: Cost, card: Located, case: Case) -> int:
    if not cost.exists:
        case.step("Sans coût de mana, la valeur de mana est 0.", NO_MANA_COST)
        return 0
    x = 0
    if cost.xs and card.zone != STACK:
        case.step("Hors de la pile, X vaut 0.", X_IN_VALUE)
    elif cost.xs:
        x = card.announced(case)
        case.step(f"Sur la pile, chaque {{X}} compte pour la valeur choisie, {x}.", X_IN_VALUE)
    if any(symbol.is_hybrid for symbol in cost.symbols):
        case.step("Un symbole hybride compte pour sa plus grande moitié, quel que soit le paiement.", LARGEST_HALF)
    if cost.has_phyrexian:
        case.step("Un symbole phyrexian compte pour 1, même payé en points de vie.", PHYREXIAN_IS_ONE)
    value = cost.with_x(x).value
    case.step(f"{cost} totalise {value} ; ce qui est réellement payé n'y change rien.", SUM)
    return value


def worth(value: int) -> Verdict:
    return Verdict(value, f"La valeur de mana est {value}.")


@check(
    "magic/valeur-de-mana",
    "Quelle est la valeur de mana de cette carte ?",
    entry="magic/valeur-de-mana",
    facts=Valued,
    example={"cout": "{X}{R}{R}", "zone": "pile", "x": 4},
)
def mana_value(card: Valued, case: Case) -> Verdict:
    if card.nature == "face-cachee":
        case.step("Un sort ou un permanent face cachée n'a pas de coût de mana.", FACE_DOWN)
        return worth(0)
    if card.nature in ("terrain", "jeton"):
        if WithCost.cost.is_given(card) and card.cost.value:
            raise Impossible("Un terrain ou un jeton n'a pas de coût de mana : voyez « copie », ou les recto-verso.")
        case.step("Une carte de terrain, comme un jeton qui ne copie rien, n'a pas de coût de mana.", NO_MANA_COST)
        return worth(0)
    if card.nature == "copie":
        case.step("Une copie reprend le coût de mana de l'original.", SUM)
    return worth(value_of(card.cost, card, case))


@check(
    "magic/valeur-de-x",
    "Combien vaut X ?",
    entry="magic/cout-x",
    facts=AskedX,
    example={"x": 4, "situation": "arrivee"},
)
def value_of_x(asked: AskedX, case: Case) -> Verdict:
    if asked.where in ("ailleurs", "sans-lancer"):
        case.step("Hors de la pile, le {X} d'un coût vaut 0, champ de bataille compris.", X_ELSEWHERE)
        if asked.where == "sans-lancer":
            case.step("Sans sort lancé, ses capacités d'arrivée n'ont aucun X choisi à reprendre.", X_ON_ENTERING)
        return Verdict(0, "X vaut 0.")
    if asked.free and not asked.in_mana_cost:
        x = asked.x
        case.step("Un lancement gratuit n'impose X = 0 que si X figure dans le coût de mana.", X_WHEN_FREE)
    else:
        x = asked.announced(case)
    case.step("X est annoncé en lançant le sort, et garde cette valeur sur la pile.", X_CHOSEN)
    if asked.where == "copie":
        case.step("La copie d'un sort reprend son X.", X_OF_A_COPY)
    if asked.where == "arrivee":
        case.step("Les capacités d'arrivée du permanent utilisent le X du sort.", X_ON_ENTERING)
    return Verdict(x, f"X vaut {x}.")


STATEMENTS = [
    statement(
        "magic/cout-converti-de-mana",
        "Le coût converti de mana est-il la valeur de mana ?",
        True,
        "« Coût converti de mana » est l'ancien nom de la valeur de mana.",
        "Les deux désignent la quantité totale de mana du coût de mana, sans tenir compte des couleurs.",
        SUM,
    ),
    statement(
        "magic/valeur-de-mana-et-cout-paye",
        "Une réduction, une taxe, un kick ou un coût alternatif changent-ils la valeur de mana ?",
        False,
        "La valeur de mana ne dépend ni des réductions, ni des taxes, ni du kick, ni d'un coût alternatif.",
        "Elle se calcule sur le coût de mana, et non sur ce que le joueur paie. Un sort face cachée vaut "
        "toutefois 0, et X compte sur la pile pour sa valeur, soit 0 si le sort est gratuit.",
        Cite("magic/valeur-de-mana", ("202.3", "118.8d", "118.9c", "702.37c", "202.3e", "107.3b")),
    ),
    statement(
        "magic/x-egal-a-zero",
        "Peut-on choisir X = 0 ?",
        True,
        "Le joueur peut choisir X = 0, sauf si la carte l'interdit.",
        "X est un entier positif ou nul ; le reste du coût est dû.",
        NEVER_NEGATIVE,
    ),
    statement(
        "magic/changer-x",
        "Peut-on changer la valeur choisie pour X après une réponse de l'adversaire ?",
        False,
        "La valeur choisie pour X ne change plus une fois le sort lancé.",
        "Elle est annoncée pendant le lancement, avant que quiconque puisse répondre.",
        X_CHOSEN,
    ),
    statement(
        "magic/deux-x-differents",
        "Peut-on donner deux valeurs différentes aux X d'un coût {X}{X} ?",
        False,
        "Tous les X d'un sort ont la même valeur.",
        "Le joueur annonce un seul nombre, et le paie autant de fois que le coût contient {X}.",
        SAME_X,
    ),
]
