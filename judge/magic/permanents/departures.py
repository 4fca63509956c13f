"""What a way of leaving counts as: dying, being destroyed, being sacrificed."""

from typing import NamedTuple

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement
from judge.magic.permanents.removal import DESTRUCTIONS, SACRIFICE

DIES = Cite("magic/mourir", ("700.4",))
TOKEN_DIES = Cite("magic/mourir", ("111.7",))


class Cause(NamedTuple):
    label: str
    dies: bool = False
    destroyed: bool = False


CAUSES = {
    "destruction": Cause("un effet qui dit « détruisez »", dies=True, destroyed=True),
    "blessures": Cause("des blessures mortelles", dies=True, destroyed=True),
    "contact-mortel": Cause("le contact mortel", dies=True, destroyed=True),
    "sacrifice": Cause("un sacrifice", dies=True),
    "endurance-nulle": Cause("une endurance de 0 ou moins", dies=True),
    "loyaute-nulle": Cause("une loyauté de 0", dies=True),
    "regle-de-legende": Cause("la règle de légende", dies=True),
    "exil": Cause("un exil"),
    "renvoi": Cause("un renvoi en main ou dans la bibliothèque"),
    "defausse": Cause("une défausse"),
    "meule": Cause("une carte meulée"),
    "contresort": Cause("un sort contrecarré"),
}


class Departure(Facts):
    cause = Choice(
        "cause",
        "Cause du départ",
        "Qu'est-ce qui fait partir la carte ?",
        choices={name: cause.label for name, cause in CAUSES.items()},
    )


class Death(Departure):
    replaced = YesNo(
        "exil-a-la-place",
        "Exilée à la place",
        "Un effet l'exile-t-il au lieu de la mettre au cimetière ?",
        assume=False,
    )
    token = YesNo("jeton", "C'est un jeton", "Est-ce un jeton ?", seldom=True)


@check(
    "magic/est-ce-mourir",
    "Est-ce que cela compte comme mourir ?",
    entry="magic/mourir",
    facts=Death,
    example={"cause": "sacrifice", "jeton": True},
)
def counts_as_dying(death: Death, case: Case) -> Verdict:
    case.step("Mourir, c'est passer du champ de bataille à un cimetière, quelle qu'en soit la cause.", DIES)
    if death.replaced:
        case.step("Exilée à la place, la carte n'atteint jamais le cimetière.", Cite("magic/mourir", ("614.6",)))
    elif CAUSES[death.cause].dies:
        if Death.token.is_given(death) and death.token:
            case.step("Un jeton arrive bien au cimetière avant de cesser d'exister.", TOKEN_DIES)
        return Verdict(True, "Le permanent meurt : les capacités qui attendent sa mort se déclenchent.")
    else:
        case.step(f"Avec {CAUSES[death.cause].label}, la carte ne fait pas ce trajet.", DIES)
    return Verdict(False, "Ce n'est pas une mort : les capacités qui en attendent une ne se déclenchent pas.")


@check(
    "magic/est-ce-detruire",
    "Est-ce que cela compte comme une destruction ?",
    entry="magic/detruire",
    facts=Departure,
    example={"cause": "endurance-nulle"},
)
def counts_as_destruction(departure: Departure, case: Case) -> Verdict:
    cause = CAUSES[departure.cause]
    case.step("Seuls détruisent le mot « détruire », les blessures mortelles et le contact mortel.", DESTRUCTIONS)
    if cause.destroyed:
        return Verdict(True, f"Avec {cause.label}, il y a destruction : l'indestructible en protège.")
    return Verdict(False, f"Avec {cause.label}, il n'y a pas de destruction : l'indestructible n'en protège pas.")


@check(
    "magic/est-ce-sacrifier",
    "Est-ce que cela compte comme un sacrifice ?",
    entry="magic/sacrifier",
    facts=Departure,
    example={"cause": "regle-de-legende"},
)
def counts_as_sacrifice(departure: Departure, case: Case) -> Verdict:
    case.step("Il n'y a sacrifice que si un coût, un effet ou une règle dit de « sacrifier ».", SACRIFICE)
    if departure.cause == "sacrifice":
        return Verdict(True, "Le permanent est sacrifié : les capacités liées à un sacrifice se déclenchent.")
    return Verdict(False, f"Avec {CAUSES[departure.cause].label}, il n'y a pas de sacrifice.")


STATEMENTS = [
    statement(
        "magic/morts-simultanees",
        "Une créature voit-elle mourir celles qui meurent en même temps qu'elle ?",
        True,
        "La capacité d'une créature se déclenche aussi pour celles qui meurent en même temps qu'elle.",
        "Pour les capacités déclenchées par une mort, on regarde la situation juste avant l'événement.",
        Cite("magic/mourir", ("603.10a",)),
    ),
    statement(
        "magic/choix-du-sacrifice",
        "Le joueur qui doit sacrifier une créature choisit-il laquelle ?",
        True,
        "Le joueur qui sacrifie choisit le permanent, parmi ceux qu'il contrôle.",
        "Sauf mention contraire, celui qui a lancé le sort ne choisit pas à sa place.",
        SACRIFICE,
    ),
]
