"""The golden rules, and what owning or controlling a card allows."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, check, statement

CARD_WINS = Cite("magic/regles-d-or", ("101.1",))
CANNOT_WINS = Cite("magic/regles-d-or", ("101.2",))
ABILITIES_APART = Cite("magic/regles-d-or", ("101.2a",))
IMPOSSIBLE_PART = Cite("magic/regles-d-or", ("101.3",))
WHOLE_COST = Cite("magic/regles-d-or", ("118.3",))
ACTIVE_FIRST = Cite("magic/regles-d-or", ("101.4",))
YOU = Cite("magic/proprietaire-et-controleur", ("109.5",))
OWNER = Cite("magic/proprietaire-et-controleur", ("108.3", "111.2"))
SAME_PERMANENT = Cite("magic/proprietaire-et-controleur", ("110.2",))
ATTACHMENTS = Cite("magic/proprietaire-et-controleur", ("301.5d", "303.4e"))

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
        "La partie impossible appartient à",
        "Ce qui est impossible fait-il partie d'un coût ou d'un effet ?",
        choices={"effet": "un effet", "cout": "un coût"},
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
    statement(
        "magic/vol-et-proprietaire",
        "Prendre le contrôle d'un permanent en change-t-il le propriétaire ?",
        False,
        "Un permanent garde son propriétaire quand il change de contrôleur.",
        "Le propriétaire est celui qui a commencé la partie avec la carte, ou qui a créé le jeton.",
        OWNER,
    ),
    statement(
        "magic/vol-et-etat-du-permanent",
        "Un permanent qui change de contrôleur garde-t-il ses marqueurs, ses auras et ses équipements ?",
        True,
        "Un permanent qui change de contrôleur garde ses marqueurs, ses blessures, ses auras et ses équipements.",
        "Il ne quitte pas le champ de bataille : c'est le même permanent, engagé s'il l'était.",
        SAME_PERMANENT,
    ),
    statement(
        "magic/vol-et-controle-des-attaches",
        "Prend-on le contrôle des auras et des équipements d'une créature volée ?",
        False,
        "Les auras et les équipements d'une créature volée ne changent pas de contrôleur avec elle.",
        "Chacun de ces permanents a son propre contrôleur, distinct de celui de la créature.",
        ATTACHMENTS,
    ),
]
