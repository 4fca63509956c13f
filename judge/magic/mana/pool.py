"""The mana pool, and what each type of mana pays."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement

EMPTIES = Cite("magic/reserve-de-mana", ("106.4", "500.5"))
ANNOUNCED = Cite("magic/reserve-de-mana", ("106.4a", "106.4b"))
NO_BURN = Cite("magic/brulure-de-mana", ("106.4", "500.5"))
COLOURS_ONLY = Cite("magic/mana-incolore", ("105.4", "106.1b"))

BOUNDARIES = {"etape": "changement d'étape", "phase": "changement de phase", "tour": "changement de tour"}
KEPT = Verdict(True, "Le mana non dépensé est encore dans la réserve du joueur.")


class Floating(Facts):
    since = Choice(
        "depuis",
        "Depuis que le mana est produit",
        "Que s'est-il passé, au plus loin, depuis que le mana a été produit ?",
        choices={
            "rien": "rien, même étape ou phase",
            "resolution": "un sort s'est résolu, même étape ou phase",
            "source-partie": "sa source est partie, même étape ou phase",
        }
        | BOUNDARIES,
    )
    kept = YesNo("effet-conserve", "Un effet conserve ce mana", "Un effet lui fait-il garder ce mana ?", assume=False)


@check(
    "magic/garder-son-mana",
    "Le mana non dépensé est-il encore dans la réserve ?",
    entry="magic/reserve-de-mana",
    facts=Floating,
    example={"depuis": "phase"},
)
def mana_persists(mana: Floating, case: Case) -> Verdict:
    case.step("La réserve de mana se vide à la fin de chaque étape et de chaque phase.", EMPTIES)
    if mana.since not in BOUNDARIES:
        case.step("D'ici là, ni une résolution ni le départ de sa source ne font perdre le mana.", EMPTIES)
        return KEPT
    if mana.kept:
        case.step("Un effet fait exception, pour la durée qu'il indique.", EMPTIES)
        return KEPT
    return Verdict(False, "Le mana non dépensé est perdu, sans perte de points de vie.")


STATEMENTS = [
    statement(
        "magic/brulure-de-mana",
        "Combien de points de vie perd-on pour du mana non dépensé ?",
        0,
        "Le mana non dépensé ne fait perdre aucun point de vie.",
        "La brûlure de mana n'existe plus : la réserve se vide, sans autre conséquence.",
        NO_BURN,
    ),
    statement(
        "magic/annoncer-le-mana-flottant",
        "Faut-il annoncer le mana qui reste dans sa réserve ?",
        True,
        "Le joueur doit annoncer le mana qui reste dans sa réserve.",
        "Il le fait après chaque paiement, et quand il passe la priorité.",
        ANNOUNCED,
    ),
    statement(
        "magic/couleur-au-choix-et-incolore",
        "Une source de mana de n'importe quelle couleur peut-elle produire {C} ?",
        False,
        "Une source de mana de n'importe quelle couleur ne produit pas {C}.",
        "L'incolore est un type de mana, mais pas une couleur.",
        COLOURS_ONLY,
    ),
]
