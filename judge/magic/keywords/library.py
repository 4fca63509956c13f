"""Scry, surveil and mill."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Number, Verdict, check, statement

SCRY = Cite("magic/regard", ("701.22a",))
SURVEIL = Cite("magic/surveiller", ("701.25a",))
MILL = Cite("magic/meuler", ("701.17a",))
TOO_FEW = Cite("magic/meuler", ("701.17b",))
EMPTY_LIBRARY = Cite("magic/meuler", ("704.5b",))


class Looking(Facts):
    action = Choice(
        "action",
        "Action",
        "La carte dit-elle « regard » ou « surveillez » ?",
        choices={"regard": "regard", "surveiller": "surveiller"},
        spellings={"regard": "scry", "surveiller": "surveil surveillez surveillance"},
    )
    destination = Choice(
        "destination",
        "Destination",
        "Où le joueur veut-il mettre la carte ?",
        choices={
            "dessus": "au-dessus de la bibliothèque",
            "dessous": "sous la bibliothèque",
            "cimetiere": "au cimetière",
            "main": "dans sa main",
        },
    )


@check(
    "magic/regard-ou-surveiller",
    "Un regard ou une surveillance permet-il de mettre la carte à cet endroit ?",
    entry="magic/regard",
    facts=Looking,
    example={"action": "surveiller", "destination": "dessous"},
)
def can_put(look: Looking, case: Case) -> Verdict:
    if look.action == "regard":
        case.step("Avec un regard, chaque carte vue reste dessus ou va sous la bibliothèque.", SCRY)
        allowed = look.destination in ("dessus", "dessous")
    else:
        case.step("En surveillant, chaque carte vue reste dessus ou va au cimetière.", SURVEIL)
        allowed = look.destination in ("dessus", "cimetiere")
    where = Looking.destination.word(look.destination) if Looking.destination.is_given(look) else "à cet endroit"
    return Verdict(allowed, f"Le joueur {'peut' if allowed else 'ne peut pas'} mettre la carte {where}.")


class Milling(Facts):
    asked = Number("cartes", "Cartes à meuler", "Combien de cartes faut-il meuler ?", least=1)
    library = Number(
        "bibliotheque",
        "Cartes dans la bibliothèque",
        "Combien de cartes reste-t-il dans sa bibliothèque ?",
        unit=("carte dans la bibliothèque", "cartes dans la bibliothèque"),
    )
    nature = Choice(
        "nature",
        "Nature de la meule",
        "Meuler est-il imposé, proposé (« vous pouvez »), ou demandé comme coût ?",
        choices={"effet": "un effet imposé", "option": "une option", "cout": "un coût"},
        assume="effet",
    )


@check(
    "magic/meuler-combien",
    "Combien de cartes le joueur meule-t-il ?",
    entry="magic/meuler",
    facts=Milling,
    example={"cartes": 5, "bibliotheque": 3},
)
def milled(mill: Milling, case: Case) -> Verdict:
    cards = min(mill.library, mill.asked) if mill.library else 0
    case.step(f"Les cartes meulées vont de la bibliothèque, qui en compte {mill.library}, au cimetière.", MILL)
    if not mill.library or cards < mill.asked:
        if mill.nature == "effet":
            case.step("Il n'en a pas assez : il en meule autant que possible.", TOO_FEW)
        else:
            case.step("Il n'en a pas assez : il ne peut ni payer un tel coût, ni choisir une telle option.", TOO_FEW)
            cards = 0
    if cards == mill.library:
        case.step("Une bibliothèque vide ne fait perdre que s'il faut ensuite y piocher.", EMPTY_LIBRARY)
    outcome = {"milled": cards, "library": mill.library - cards}
    if not cards:
        return Verdict(0, "Le joueur ne meule aucune carte.", outcome)
    verb = "peut meuler" if cards == mill.asked and mill.nature != "effet" else "meule"
    return Verdict(cards, f"Le joueur {verb} {count(cards, 'carte')}.", outcome)


STATEMENTS = [
    statement(
        "magic/regard-pioche",
        "Un regard compte-t-il comme une pioche ?",
        False,
        "Un regard n'est pas une pioche, et ne fait pas perdre si la bibliothèque est trop courte.",
        "Le joueur regarde les cartes, ou celles qui restent, sans en prendre aucune en main.",
        Cite("magic/regard", ("701.22a", "121.1")),
    ),
    statement(
        "magic/regard-repartition",
        "Avec un regard, peut-on mettre une carte dessus et une autre dessous ?",
        True,
        "Le joueur répartit comme il veut les cartes de son regard entre le dessus et le dessous.",
        "Il choisit aussi leur ordre de chaque côté, et peut toutes les mettre du même.",
        SCRY,
    ),
    statement(
        "magic/regard-montrer",
        "Faut-il montrer les cartes vues pendant un regard ?",
        False,
        "Le joueur ne montre pas les cartes de son regard.",
        "Le regard fait regarder les cartes, il ne les révèle pas.",
        SCRY,
    ),
    statement(
        "magic/surveiller-meuler",
        "Surveiller compte-t-il comme meuler, piocher ou se défausser ?",
        False,
        "Surveiller n'est ni meuler, ni piocher, ni se défausser.",
        "C'est une action à part, même quand des cartes vont au cimetière.",
        Cite("magic/surveiller", ("701.25a", "701.17a", "701.9a")),
    ),
    statement(
        "magic/meuler-pioche",
        "Meuler compte-t-il comme piocher ou se défausser ?",
        False,
        "Meuler n'est ni piocher ni se défausser.",
        "Les cartes vont de la bibliothèque au cimetière sans passer par la main.",
        MILL,
    ),
]
