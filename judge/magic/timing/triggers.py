"""Whether, when and how often an ability triggers; how far a continuous bonus reaches."""

from judge.engine import Case, Choice, Cite, Facts, Number, Verdict, YesNo, check, statement
from judge.magic.timing.moment import WhoseTurn

TRIGGERS = "magic/capacites-declenchees"
INTERVENING_IF = Cite(TRIGGERS, ("603.4",))
OCCURRENCES = Cite(TRIGGERS, ("603.2c",))
BEGINNING = Cite("magic/etape-d-entretien", ("500.6", "603.2b"))


class Condition(Facts):
    at_trigger = YesNo(
        "vrai-au-declenchement",
        "Condition vraie au déclenchement",
        "La condition était-elle vraie au moment de l'événement ?",
    )
    at_resolution = YesNo(
        "vrai-a-la-resolution", "Condition vraie à la résolution", "La condition est-elle vraie à la résolution ?"
    )


@check(
    "magic/declenchement-avec-si",
    "Une capacité « quand…, si… » fait-elle effet ?",
    entry=TRIGGERS,
    facts=Condition,
    example={"vrai-au-declenchement": True, "vrai-a-la-resolution": False},
)
def intervening_if(condition: Condition, case: Case) -> Verdict:
    case.step(
        "Un « si » placé juste après l'événement doit être vrai à ce moment, puis à la résolution.", INTERVENING_IF
    )
    if not condition.at_trigger:
        case.step("Il est faux au moment de l'événement : rien ne se déclenche.", INTERVENING_IF)
    elif not condition.at_resolution:
        case.step("Il est faux à la résolution : la capacité quitte la pile.", INTERVENING_IF)
    else:
        return Verdict(True, "La capacité se déclenche et fait effet.")
    return Verdict(False, "La capacité ne fait rien.")


class Occurrences(Facts):
    number = Number(
        "occurrences",
        "Occurrences simultanées",
        "Combien de fois l'événement se produit-il en même temps (créatures qui arrivent, qui meurent…) ?",
        unit=("occurrence", "occurrences"),
    )
    grouped = YesNo(
        "au-moins-un",
        "Le texte dit « au moins un »",
        "La capacité dit-elle « au moins un » ou « un ou plusieurs » ?",
        assume=False,
    )


@check(
    "magic/nombre-de-declenchements",
    "Combien de fois la capacité se déclenche-t-elle ?",
    entry=TRIGGERS,
    facts=Occurrences,
    example={"occurrences": 3},
)
def trigger_count(event: Occurrences, case: Case) -> Verdict:
    if event.grouped:
        case.step("Avec « au moins un », des occurrences simultanées ne font qu'un déclenchement.", OCCURRENCES)
    else:
        case.step("Une capacité se déclenche pour chaque occurrence, même simultanée.", OCCURRENCES)
    times = min(event.number, 1) if event.grouped else event.number
    return Verdict(times, f"La capacité se déclenche {times} fois." if times else "La capacité ne se déclenche pas.")


class Wording(Facts):
    may = YesNo("vous-pouvez", "Le texte dit « vous pouvez »", "La capacité dit-elle « vous pouvez » ?")


@check(
    "magic/declenchement-obligatoire",
    "Cette capacité déclenchée est-elle obligatoire ?",
    entry=TRIGGERS,
    facts=Wording,
    example={"vous-pouvez": False},
)
def trigger_is_mandatory(text: Wording, case: Case) -> Verdict:
    case.step("Une capacité se déclenche et va sur la pile d'elle-même.", Cite(TRIGGERS, ("603.2", "603.3")))
    if text.may:
        case.step("Avec « vous pouvez », son contrôleur décide à la résolution.", Cite(TRIGGERS, ("603.5",)))
        return Verdict(False, "La capacité va sur la pile, mais son contrôleur peut renoncer à son effet.")
    return Verdict(True, "La capacité est obligatoire, même si elle dessert son contrôleur.")


class StepTrigger(WhoseTurn):
    whose = Choice(
        "etape-visee",
        "Étape que le texte désigne",
        "Le texte désigne-t-il « votre » étape, celle de chaque joueur, ou celle d'un adversaire ?",
        choices={
            "votre": "« votre » étape",
            "chaque": "celle de chaque joueur, ou « la prochaine »",
            "adversaire": "celle de chaque adversaire",
        },
        spellings={"chaque": "prochaine"},
    )
    late = YesNo(
        "arrive-trop-tard",
        "Arrivé après le début de l'étape",
        "Le permanent est-il arrivé, ou l'effet a-t-il été créé, une fois l'étape commencée ?",
    )


@check(
    "magic/declenchement-en-debut-d-etape",
    "Une capacité « au début de » cette étape se déclenche-t-elle ce tour-ci ?",
    entry=TRIGGERS,
    facts=StepTrigger,
    example={"arrive-trop-tard": True},
)
def triggers_this_step(ability: StepTrigger, case: Case) -> Verdict:
    if ability.late:
        case.step("Le début de l'étape est déjà passé, et l'on ne revient pas en arrière.", BEGINNING)
    elif ability.whose == "chaque" or ability.own_turn == (ability.whose == "votre"):
        case.step("La capacité existe quand commence l'étape qu'elle attend.", BEGINNING)
        return Verdict(True, "La capacité se déclenche au début de cette étape.")
    elif ability.own_turn:
        case.step("La capacité attend l'étape d'un adversaire, et c'est le tour de son contrôleur.", BEGINNING)
    else:
        case.step("« Votre » étape est celle du contrôleur de la capacité, et ce n'est pas son tour.", BEGINNING)
    return Verdict(False, "La capacité ne se déclenche pas à cette étape : elle attend la prochaine occasion.")


class Bonus(Facts):
    origin = Choice(
        "origine",
        "Origine du bonus",
        "D'où vient le bonus ou le malus donné aux créatures ?",
        choices={"statique": "capacité statique d'un permanent", "resolution": "sort ou capacité déjà résolus"},
        spellings={"resolution": "sort ephemere rituel"},
    )


@check(
    "magic/bonus-aux-nouvelles-creatures",
    "Une créature arrivée ensuite reçoit-elle le bonus donné à toutes ?",
    entry="magic/capacites-statiques",
    facts=Bonus,
    example={"origine": "resolution"},
)
def bonus_reaches_newcomers(bonus: Bonus, case: Case) -> Verdict:
    cite = Cite("magic/capacites-statiques", ("611.2c", "611.3a", "611.3c"))
    if bonus.origin == "statique":
        case.step("Une capacité statique s'applique à tout instant à tout ce que son texte désigne.", cite)
        return Verdict(True, "La créature reçoit le bonus ou le malus dès son arrivée.")
    case.step("Un effet résolu ne modifie que les créatures présentes à sa résolution.", cite)
    return Verdict(False, "La créature arrivée ensuite ne reçoit ni ce bonus ni ce malus.")


STATEMENTS = [
    statement(
        "magic/declenchement-pendant-une-resolution",
        "Une capacité déclenchée interrompt-elle la résolution en cours ?",
        False,
        "La résolution en cours se termine avant que la capacité déclenchée aille sur la pile.",
        "Elle n'y est placée que lorsqu'un joueur va recevoir la priorité.",
        Cite(TRIGGERS, ("603.3", "117.2a")),
    ),
    statement(
        "magic/declenchement-sans-cible",
        "Une capacité déclenchée sans cible légale fait-elle quelque chose ?",
        False,
        "Une capacité déclenchée qui exige une cible et n'en a aucune de légale ne fait rien.",
        "Elle est retirée de la pile aussitôt qu'elle y est mise.",
        Cite(TRIGGERS, ("603.3d",)),
    ),
    statement(
        "magic/capacite-statique-engagee",
        "La capacité statique d'un permanent engagé fonctionne-t-elle ?",
        True,
        "Une capacité statique fonctionne même si son permanent est engagé, sauf si son texte dit le contraire.",
        "Elle agit tant que le permanent est sur le champ de bataille et la possède.",
        Cite("magic/capacites-statiques", ("604.2",)),
    ),
    statement(
        "magic/etat-pendant-une-resolution",
        "Les actions basées sur un état s'appliquent-elles au milieu d'une résolution ?",
        False,
        "Les actions basées sur un état attendent la fin de la résolution.",
        "Elles ne sont vérifiées que lorsqu'un joueur va recevoir la priorité : une endurance ou un total de points "
        "de vie tombé à 0 puis remonté pendant la même résolution est sans conséquence.",
        Cite("magic/actions-basees-sur-un-etat", ("704.3", "704.4")),
    ),
    statement(
        "magic/etat-avant-les-declenchements",
        "Une capacité déclenchée peut-elle sauver un joueur déjà à 0 point de vie ?",
        False,
        "Un joueur à 0 point de vie perd avant qu'une capacité déclenchée puisse lui en rendre.",
        "Les actions basées sur un état ont lieu avant même que les capacités déclenchées aillent sur la pile.",
        Cite("magic/actions-basees-sur-un-etat", ("704.3", "704.5a", "117.5")),
    ),
]
