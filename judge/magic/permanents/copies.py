"""Copies, and abilities that one effect gives and another takes away."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement

COPIABLE = Cite("magic/copies", ("707.2",))
SPELL_COPY = Cite("magic/copies", ("707.10",))
TIMESTAMPS = Cite("magic/couches", ("613.1f", "613.7"))

PRINTED = {
    "nom": "le nom",
    "cout": "le coût de mana",
    "couleurs": "les couleurs imprimées",
    "types": "les types imprimés, « légendaire » compris",
    "capacites": "les capacités imprimées",
    "force-et-endurance": "la force et l'endurance imprimées",
}
ACQUIRED = {
    "marqueurs": "les marqueurs",
    "blessures": "les blessures",
    "bonus": "les bonus et les capacités donnés par un effet",
    "attachements": "les auras et les équipements",
    "engagement": "l'état engagé",
}


class Copied(Facts):
    trait = Choice("element", "Ce qui serait copié", "Que s'agit-il de copier ?", choices=PRINTED | ACQUIRED)
    face_down = YesNo("face-cachee", "L'original est face cachée", assume=False)


class SpellCopy(Facts):
    of_card = YesNo(
        "copie-de-carte",
        "L'effet fait lancer la copie d'une carte",
        "L'effet copie-t-il une carte en disant de lancer la copie, plutôt qu'un sort sur la pile ?",
    )


class Retargeting(Facts):
    allowed = YesNo(
        "permis-par-l-effet", "L'effet le permet", "L'effet qui copie permet-il de choisir de nouvelles cibles ?"
    )


class Stripped(Facts):
    origin = Choice(
        "origine",
        "Origine de la capacité",
        "La capacité est-elle imprimée, ou donnée avant ou après l'effet qui la retire ?",
        choices={
            "imprimee": "imprimée ou copiée",
            "donnee-avant": "donnée avant l'effet qui la retire",
            "donnee-apres": "donnée après l'effet qui la retire",
        },
    )
    forbidden = YesNo(
        "ne-peut-pas-l-avoir",
        "L'effet interdit de l'avoir",
        "L'effet dit-il que la créature ne peut ni avoir ni acquérir cette capacité ?",
        assume=False,
    )


@check(
    "magic/copie-de-permanent",
    "La copie d'un permanent reprend-elle cet élément ?",
    entry="magic/copies",
    facts=Copied,
    example={"element": "marqueurs"},
)
def is_copied(copy: Copied, case: Case) -> Verdict:
    case.step("Une copie reprend ce qui est imprimé sur l'original, pas ce qui lui est arrivé depuis.", COPIABLE)
    if copy.trait in PRINTED and copy.face_down:
        case.step(
            "D'un permanent face cachée, on ne copie que ce qu'il est ainsi : une 2/2 sans nom ni texte.", COPIABLE
        )
        return Verdict(False, f"D'un original face cachée, la copie ne reprend pas {PRINTED[copy.trait]}.")
    if copy.trait in PRINTED:
        return Verdict(True, f"De l'original, la copie reprend {PRINTED[copy.trait]}.")
    return Verdict(False, f"De l'original, la copie ne reprend pas {ACQUIRED[copy.trait]}.")


@check(
    "magic/copie-lancee",
    "La copie d'un sort compte-t-elle comme lancée ?",
    entry="magic/copies",
    facts=SpellCopy,
    example={"copie-de-carte": False},
)
def copy_is_cast(copy: SpellCopy, case: Case) -> Verdict:
    if copy.of_card:
        case.step("Lancer la copie d'une carte suit les règles du lancement.", Cite("magic/copies", ("707.12",)))
        return Verdict(True, "Cette copie est lancée : elle déclenche les capacités liées au lancement d'un sort.")
    case.step("La copie d'un sort est mise directement sur la pile.", SPELL_COPY)
    return Verdict(False, "Cette copie n'est pas lancée : elle ne déclenche pas les capacités liées au lancement.")


@check(
    "magic/cibles-de-la-copie",
    "Peut-on changer les cibles de la copie d'un sort ?",
    entry="magic/copies",
    facts=Retargeting,
    example={"permis-par-l-effet": True},
)
def can_retarget(copy: Retargeting, case: Case) -> Verdict:
    case.step("La copie d'un sort reprend les cibles de l'original.", SPELL_COPY)
    if not copy.allowed:
        return Verdict(False, "La copie garde les cibles de l'original.")
    case.step("L'effet permet d'en changer, pour des cibles légales.", Cite("magic/copies", ("707.10c",)))
    return Verdict(True, "Le joueur peut changer tout ou partie des cibles de la copie.")


@check(
    "magic/capacite-perdue",
    "La créature a-t-elle cette capacité malgré l'effet qui la lui fait perdre ?",
    entry="magic/couches",
    facts=Stripped,
    example={"origine": "donnee-apres"},
)
def has_ability(creature: Stripped, case: Case) -> Verdict:
    if creature.forbidden:
        case.step("Un « ne peut pas » l'emporte, quel que soit l'ordre.", Cite("magic/regles-d-or", ("101.2",)))
    elif creature.origin == "imprimee":
        case.step("On part de la carte, puis on applique l'effet qui retire la capacité.", TIMESTAMPS)
    else:
        case.step("Entre un effet qui donne une capacité et un qui la retire, le plus récent l'emporte.", TIMESTAMPS)
        if creature.origin == "donnee-apres":
            return Verdict(True, "La créature a cette capacité, tant que dure l'effet qui la lui donne.")
    return Verdict(False, "La créature n'a pas cette capacité.")


STATEMENTS = [
    statement(
        "magic/copie-et-choix",
        "La copie d'un sort garde-t-elle son X, ses modes et son kick ?",
        True,
        "La copie d'un sort a le même X, les mêmes modes et le même kick, sans rien payer.",
        "Elle reprend toutes les décisions prises au lancement de l'original.",
        SPELL_COPY,
    ),
    statement(
        "magic/copie-et-arrivee",
        "Un permanent qui arrive comme une copie déclenche-t-il les capacités d'arrivée copiées ?",
        True,
        "Un permanent qui arrive comme une copie déclenche les capacités d'arrivée qu'il copie.",
        "Il est déjà une copie au moment où il arrive sur le champ de bataille.",
        Cite("magic/copies", ("707.5",)),
    ),
    statement(
        "magic/copie-sans-original",
        "Une copie change-t-elle quand l'original est modifié ou s'en va ?",
        False,
        "Une copie reste ce qu'elle est, quoi qu'il arrive ensuite à l'original.",
        "Les valeurs copiées sont fixées au moment de la copie.",
        Cite("magic/copies", ("707.2b",)),
    ),
]
