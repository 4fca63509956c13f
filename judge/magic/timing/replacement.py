"""Several replacement effects on one event: who orders them, and what each order gives."""

from french.wording import count
from judge.engine import Case, Cite, Facts, Number, Verdict, YesNo, check, statement

ENTRY = "magic/effets-de-remplacement"
CHOOSER = Cite(ENTRY, ("616.1", "616.1f"))
ONCE_EACH = Cite(ENTRY, ("614.5",))


class Affected(Facts):
    affected = YesNo(
        "affecte",
        "Il est affecté, ou contrôle l'objet affecté",
        "L'événement touche-t-il ce joueur, ou un objet qu'il contrôle ?",
    )


@check(
    "magic/qui-ordonne-les-remplacements",
    "Ce joueur choisit-il l'ordre des effets de remplacement ?",
    entry=ENTRY,
    facts=Affected,
    example={"affecte": True},
)
def orders_replacements(player: Affected, case: Case) -> Verdict:
    case.step("Le joueur affecté, ou le contrôleur de l'objet affecté, choisit, d'où que viennent les effets.", CHOOSER)
    if not player.affected:
        return Verdict(False, "Ce joueur ne choisit pas l'ordre, même s'il contrôle les effets.")
    case.step(
        "Passent toutefois d'abord : un sort ou une capacité qui modifie son propre effet, puis, pour un permanent "
        "qui arrive, le changement de contrôleur, la copie et l'arrivée verso visible.",
        Cite(ENTRY, ("616.1a", "616.1b", "616.1c", "616.1d")),
    )
    return Verdict(True, "Ce joueur choisit l'ordre des effets de remplacement.")


class Modified(Facts):
    amount = Number("quantite", "Quantité de départ", "Quelle est la quantité avant tout remplacement ?", least=1)
    doublers = Number(
        "doubleurs",
        "Effets qui doublent",
        "Combien d'effets doublent cette quantité ?",
        most=40,
        unit=("effet qui double", "effets qui doublent"),
    )
    bonus = Number("bonus", "Total ajouté par d'autres effets", "Combien les autres effets ajoutent-ils ?", assume=0)


class ModifiedDamage(Modified):
    prevented = Number("prevention", "Blessures prévenues", "Combien de blessures un effet prévient-il ?", assume=0)


def _extremes(event: Modified, case: Case, prevented: int = 0) -> tuple[int, int]:
    """The least and the most that any order gives."""
    factor = 1 << event.doublers
    doubling = f" : doubler {event.doublers} fois multiplie par {factor}" if event.doublers > 1 else ""
    case.step(f"Chaque effet ne s'applique qu'une fois{doubling}.", ONCE_EACH)
    # Damage that is wholly prevented leaves no event to add to.
    least = (event.amount - prevented) * factor + event.bonus if event.amount > prevented else 0
    most = max(0, (event.amount + event.bonus) * factor - prevented)
    if least != most:
        effects = [("prévenir", prevented), ("doubler", event.doublers), ("ajouter", event.bonus)]
        order = [verb for verb, present in effects if present]
        case.step(
            f"Le joueur affecté, ou le contrôleur de l'objet affecté, choisit l'ordre : {' puis '.join(order)} "
            f"donne {least} ; l'ordre inverse donne {most}.",
            CHOOSER,
        )
    return least, most


@check(
    "magic/blessures-doublees",
    "Combien de blessures subit-on au minimum avec plusieurs effets de remplacement ?",
    entry=ENTRY,
    facts=ModifiedDamage,
    example={"quantite": 3, "doubleurs": 1, "bonus": 1},
)
def replaced_damage(damage: ModifiedDamage, case: Case) -> Verdict:
    least, most = _extremes(damage, case, damage.prevented)
    choice = f" au minimum et {most} au plus, au choix du joueur affecté" if least != most else ""
    return Verdict(least, f"La source inflige {count(least, 'blessure')}{choice}.", {"least": least, "most": most})


@check(
    "magic/marqueurs-ou-jetons-doubles",
    "Combien de marqueurs ou de jetons obtient-on au plus avec plusieurs effets de remplacement ?",
    entry=ENTRY,
    facts=Modified,
    example={"quantite": 1, "doubleurs": 2},
)
def replaced_amount(event: Modified, case: Case) -> Verdict:
    least, most = _extremes(event, case)
    choice = f" au plus et {least} au minimum, selon l'ordre qu'il choisit" if least != most else ""
    return Verdict(most, f"Le joueur en obtient {most}{choice}.", {"least": least, "most": most})


STATEMENTS = [
    statement(
        "magic/evenement-remplace",
        "Un événement remplacé par un tout autre déclenche-t-il les capacités qui l'attendaient ?",
        False,
        "Un événement remplacé par un tout autre n'a pas lieu : une créature exilée au lieu de mourir ne meurt pas.",
        "Seul l'événement final déclenche des capacités ; des blessures doublées, elles, restent des blessures.",
        Cite(ENTRY, ("614.6",)),
    ),
    statement(
        "magic/remplacement-apres-coup",
        "Un effet de remplacement peut-il modifier un événement déjà passé ?",
        False,
        "Un effet de remplacement ne modifie pas un événement déjà passé.",
        "Il doit exister avant que l'événement se produise.",
        Cite(ENTRY, ("614.4",)),
    ),
]
