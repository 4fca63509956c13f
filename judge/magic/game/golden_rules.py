"""The golden rules, and what owning or controlling a card allows."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, check, statement

CARD_WINS = Cite("magic/regles-d-or", ("101.1",))
CANNOT_WINS = Cite("magic/regles-d-or", ("101.2",))
ABILITIES_APART = Cite("magic/regles-d-or", ("101.2a",))
IMPOSSIBLE_PART = Cite("magic/regles-d-or", ("101.3",))
WHOLE_COST = Cite("magic/couts-et-effets", ("118.3", "118.12"))
ACTIVE_FIRST = Cite("magic/regles-d-or", ("101.4",))
YOU = Cite("magic/proprietaire-et-controleur", ("109.5",))

# For each conflict: the rule, the verdict, and what prevails.
CONFLICTS = {
    "carte-et-regle": (
        "Une carte passe avant la règle, sur le seul point qu'elle contredit.",
        CARD_WINS,
        Verdict(None, "La carte l'emporte sur la règle.", {"prevails": "card"}),
    ),
    "carte-et-concession": (
        "Le droit de concéder est la seule règle qu'aucune carte ne peut contredire.",
        CARD_WINS,
        Verdict(None, "Le joueur peut concéder, quoi que dise la carte.", {"prevails": "concession"}),
    ),
    "interdiction-et-permission": (
        "« Ne peut pas » passe avant ce qui permet ou ordonne, quel que soit l'effet arrivé en premier.",
        CANNOT_WINS,
        Verdict(None, "L'interdiction l'emporte.", {"prevails": "prohibition"}),
    ),
    "gain-et-perte-de-capacite": (
        "Perdre une capacité n'est pas une interdiction : ce conflit relève des couches.",
        ABILITIES_APART,
        Verdict(None, "L'effet le plus récent l'emporte, sauf si l'un dépend de l'autre.", {"prevails": "latest"}),
    ),
}


class Conflict(Facts):
    between = Choice(
        "conflit",
        "Conflit",
        "Qu'est-ce qui se contredit ?",
        choices={
            "carte-et-regle": "une carte et une règle",
            "carte-et-concession": "une carte et le droit de concéder",
            "interdiction-et-permission": "un « ne peut pas » et un effet qui permet ou ordonne",
            "gain-et-perte-de-capacite": "un effet qui donne une capacité et un autre qui la retire",
        },
    )


@check(
    "magic/regles-d-or",
    "Qu'est-ce qui l'emporte quand deux textes se contredisent ?",
    entry="magic/regles-d-or",
    facts=Conflict,
    example={"conflit": "interdiction-et-permission"},
)
def what_prevails(conflict: Conflict, case: Case) -> Verdict:
    rule, cite, verdict = CONFLICTS[conflict.between]
    case.step(rule, cite)
    return verdict


class Instruction(Facts):
    part_of = Choice(
        "partie-impossible",
        "Où est la partie impossible",
        "Ce qui est impossible fait-il partie d'un coût ou d'un effet ?",
        choices={"effet": "un effet imposé", "cout": "un coût, ou un « vous pouvez… Si vous faites ainsi »"},
    )


@check(
    "magic/instruction-impossible",
    "Fait-on le reste quand une partie d'une instruction est impossible ?",
    entry="magic/regles-d-or",
    facts=Instruction,
    example={"partie-impossible": "effet"},
)
def does_the_rest(instruction: Instruction, case: Case) -> Verdict:
    if instruction.part_of == "cout":
        case.step("Un coût se paie en entier ou pas du tout.", WHOLE_COST)
        return Verdict(False, "Le joueur ne peut pas payer ce coût, même en partie.")
    case.step("Dans un effet, on ignore ce qui est impossible.", IMPOSSIBLE_PART)
    return Verdict(True, "Le joueur exécute tout ce qui reste possible de l'effet.")


STATEMENTS = [
    statement(
        "magic/choix-simultanes",
        "Le joueur actif choisit-il en premier quand tous doivent choisir en même temps ?",
        True,
        "Le joueur actif choisit d'abord, puis les autres dans l'ordre du tour.",
        "Les choix se font l'un après l'autre, puis les actions ont lieu toutes ensemble.",
        ACTIVE_FIRST,
    ),
    statement(
        "magic/vous-sur-un-permanent-vole",
        "Sur un permanent volé, « vous » désigne-t-il son nouveau contrôleur ?",
        True,
        "Sur un permanent, « vous » désigne son contrôleur, même s'il n'en est pas propriétaire.",
        "C'est le contrôleur qui profite des capacités du permanent et qui les active.",
        YOU,
    ),
]
