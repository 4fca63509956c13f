"""The monarch."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement

TITLE = Cite("magic/monarque", ("725.1",))
TRIGGERS = Cite("magic/monarque", ("725.2",))
ONLY_ONE = Cite("magic/monarque", ("725.3",))
SUCCESSION = Cite("magic/monarque", ("725.4",))


class Blow(Facts):
    combat = YesNo(
        "blessures-de-combat", "Blessures de combat d'une créature", "Sont-ce les blessures de combat d'une créature ?"
    )
    victim = Choice(
        "blesse",
        "Qui est blessé",
        "Qui subit ces blessures ?",
        choices={
            "monarque": "le monarque lui-même",
            "planeswalker": "un de ses planeswalkers",
            "creature": "une de ses créatures",
            "personne": "personne : 0 blessure, ou toutes prévenues",
        },
    )


@check(
    "magic/devenir-le-monarque",
    "Ces blessures font-elles changer de monarque ?",
    entry="magic/monarque",
    facts=Blow,
    example={"blessures-de-combat": True, "blesse": "monarque"},
)
def takes_the_crown(blow: Blow, case: Case) -> Verdict:
    case.step("Le titre se prend quand une créature inflige des blessures de combat au monarque lui-même.", TRIGGERS)
    if blow.combat and blow.victim == "monarque":
        case.step("C'est une capacité déclenchée : on peut y répondre.", TRIGGERS)
        return Verdict(True, "Le contrôleur de la créature devient le monarque.")
    return Verdict(False, "Ces blessures ne font pas changer de monarque.")


class EndStep(Facts):
    own_turn = YesNo("son-tour", "C'est son tour", "Est-ce le tour de ce joueur ?")
    in_time = YesNo(
        "monarque-avant-l-etape-de-fin",
        "Monarque quand l'étape de fin commence",
        "Est-il le monarque au moment où l'étape de fin commence ?",
    )


@check(
    "magic/pioche-du-monarque",
    "Le monarque pioche-t-il à cette étape de fin ?",
    entry="magic/monarque",
    facts=EndStep,
    example={"son-tour": True, "monarque-avant-l-etape-de-fin": True},
)
def monarch_draws(player: EndStep, case: Case) -> Verdict:
    case.step("La pioche se déclenche au début de l'étape de fin du monarque, même couronné ce tour-ci.", TRIGGERS)
    if player.own_turn and player.in_time:
        return Verdict(True, "Le joueur pioche 1 carte à cette étape de fin.")
    return Verdict(False, "Le titre de monarque ne fait pas piocher le joueur à cette étape de fin.")


class Vacancy(Facts):
    own_turn = YesNo("son-tour", "C'est le tour du monarque", "Le monarque part-il pendant son propre tour ?")
    active_gone = YesNo("joueur-actif-parti", "Le joueur actif part aussi, ou est déjà parti", assume=False)


@check(
    "magic/monarque-elimine",
    "Qui devient le monarque quand celui-ci quitte la partie ?",
    entry="magic/monarque",
    facts=Vacancy,
    example={"son-tour": False},
)
def heir(monarch: Vacancy, case: Case) -> Verdict:
    case.step("Le titre va aussitôt au joueur actif ou, si celui-ci n'est plus en lice, au suivant.", SUCCESSION)
    if monarch.active_gone or monarch.own_turn:
        return Verdict(None, "Le joueur suivant dans l'ordre du tour devient le monarque.", {"monarch": "next"})
    return Verdict(None, "Le joueur dont c'est le tour devient le monarque.", {"monarch": "active"})


STATEMENTS = [
    statement(
        "magic/deux-monarques",
        "Peut-il y avoir deux monarques à la fois ?",
        False,
        "Il n'y a jamais plus d'un monarque à la fois.",
        "Quand un joueur le devient, le précédent cesse de l'être.",
        ONLY_ONE,
    ),
    statement(
        "magic/monarque-sans-sa-carte",
        "Reste-t-on le monarque quand la carte qui a donné le titre est détruite ?",
        True,
        "Le joueur reste le monarque sans la carte qui lui a donné le titre.",
        "Le titre est attaché au joueur, pas à une carte.",
        TITLE,
    ),
]
