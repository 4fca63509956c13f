"""What becomes of the plane, and of its abilities, when a player leaves a game that goes on."""

from judge.engine import Basis, Case, Choice, Cite, Verdict, YesNo, check, statement
from judge.planechase.planes import HANDOVER, Origin, Seat, controls_plane

OWNER_LEAVES = Cite("planechase/depart-du-proprietaire", ("901.10", "901.11a"))
SHARED = Cite("planechase/quitter-la-partie", ("901.6", "901.15b"))
ABILITIES_CEASE = Cite("planechase/depart-du-controleur", ("800.4a",))
PHENOMENON_STAYS = Cite("planechase/depart-du-controleur", ("901.10b",))
NO_SECOND_WALK = Cite("planechase/depart-du-proprietaire", ("901.10a",))
OUTLIVES_PLANE = Cite("planechase/depart-du-proprietaire", ("113.7a",), Basis.INTERPRETATION)
# 901.10b keeps the abilities of the leaver's own phenomena. With one deck, they stop being his just before he leaves.
NO_LONGER_OWNER = Cite("planechase/quitter-la-partie", ("901.6", "901.15b"), Basis.INTERPRETATION)


def _takes_the_card(leaver: Origin) -> bool:
    return leaver.own_deck and not leaver.shared


@check(
    "planechase/plan-apres-un-depart",
    "Change-t-on de plan quand ce joueur quitte la partie ?",
    entry="planechase/quitter-la-partie",
    facts=Origin,
    example={"deck-commun": False, "son-plan": True},
)
def plane_on_leaving(leaver: Origin, case: Case) -> Verdict:
    if leaver.shared:
        case.step("Avec un deck commun, le plan appartient toujours à un joueur qui reste en jeu.", SHARED)
    elif leaver.own_deck:
        case.step("Le plan part avec son propriétaire, sans passer par la pile.", OWNER_LEAVES)
        case.step("Si c'était son tour, le joueur suivant est d'abord devenu contrôleur planaire.", HANDOVER)
        return Verdict(True, "Le contrôleur planaire révèle aussitôt sa première carte planaire : il transplane.")
    else:
        case.step("Le plan ne part qu'avec son propriétaire, qui est toujours en jeu.", OWNER_LEAVES)
    return Verdict(False, "Le plan reste en place.")


@check(
    "planechase/controle-apres-un-depart",
    "Le contrôle du plan passe-t-il au suivant quand ce joueur quitte la partie ?",
    entry="planechase/depart-du-controleur",
    facts=Seat,
    example={"son-tour": True},
)
def control_on_leaving(leaver: Seat, case: Case) -> Verdict:
    if controls_plane(leaver, case):
        case.step("Le contrôleur planaire cède ce rôle juste avant de partir.", HANDOVER)
        return Verdict(True, "Le joueur suivant dans l'ordre du tour devient contrôleur planaire.")
    return Verdict(False, "Le contrôleur planaire ne change pas.")


class Pending(Origin):
    ability = Choice(
        "capacite",
        "Capacité sur la pile",
        "Quelle capacité attend sur la pile ?",
        choices={
            "chaos": "capacité de chaos",
            "transplanement": "capacité de transplanement",
            "plan": "autre capacité du plan",
            "phenomene": "capacité d'un phénomène",
        },
        spellings={"transplanement": "planeswalker pw arpenteur"},
    )
    controls = YesNo(
        "son-tour",
        "Le partant contrôle la capacité",
        "Le partant contrôle-t-il la capacité (en général, est-ce son tour) ?",
    )


RESOLVES = Verdict(True, "La capacité reste sur la pile et se résout.")
CEASES = Verdict(False, "La capacité cesse d'exister sans se résoudre.")


@check(
    "planechase/capacite-apres-un-depart",
    "La capacité en attente se résout-elle quand ce joueur quitte la partie ?",
    entry="planechase/quitter-la-partie",
    facts=Pending,
    example={"deck-commun": False, "son-plan": True, "capacite": "transplanement", "son-tour": False},
)
def ability_on_leaving(leaver: Pending, case: Case) -> Verdict:
    if leaver.ability == "phenomene" and _takes_the_card(leaver):
        case.step("La capacité d'un phénomène du partant reste, aux mains du contrôleur planaire.", PHENOMENON_STAYS)
        return RESOLVES
    if leaver.controls:
        if leaver.ability == "phenomene" and leaver.shared:
            case.step("Avec un deck commun, le phénomène cesse d'être le sien juste avant son départ.", NO_LONGER_OWNER)
        case.step("Les capacités que le partant contrôle sur la pile cessent d'exister.", ABILITIES_CEASE)
        return CEASES
    if not _takes_the_card(leaver):
        case.step("Le partant ne contrôle pas la capacité et n'emporte pas la carte visible.", ABILITIES_CEASE)
        return RESOLVES
    case.step("Le plan part avec son propriétaire, et une nouvelle carte est révélée aussitôt.", OWNER_LEAVES)
    if leaver.ability == "transplanement":
        case.step("La capacité de transplanement disparaît alors : on ne transplane qu'une fois.", NO_SECOND_WALK)
        return CEASES
    case.step("La capacité de l'ancien plan survit à sa source, car son contrôleur est toujours là.", OUTLIVES_PLANE)
    return RESOLVES


STATEMENTS = [
    statement(
        "planechase/capacite-de-depart",
        "Un plan qui part avec son propriétaire déclenche-t-il sa capacité de départ ?",
        True,
        "Un plan qui part avec son propriétaire déclenche sa capacité de départ.",
        "Ce changement de plan compte comme transplaner ; la capacité se résout une fois le nouveau plan révélé.",
        Cite("planechase/ordre-au-depart", ("901.10", "901.11b", "603.10g")),
    ),
    statement(
        "planechase/de-sans-joueur-actif",
        "Celui qui hérite du plan peut-il lancer le dé pendant le tour du partant ?",
        False,
        "Le nouveau contrôleur planaire ne peut pas lancer le dé avant son propre tour.",
        "Seul le joueur actif lance le dé, et le tour du partant s'achève sans joueur actif.",
        Cite("planechase/depart-du-controleur", ("901.9", "800.4j")),
    ),
    statement(
        "planechase/depart-sans-changement",
        "Change-t-on de plan chaque fois qu'un joueur quitte la partie ?",
        False,
        "On ne change de plan que si le partant en est le propriétaire, avec des decks individuels.",
        "Le plan ne part qu'avec le deck planaire d'où il vient.",
        OWNER_LEAVES,
    ),
    statement(
        "planechase/remplacement-immediat",
        "Le plan d'un joueur qui part est-il remplacé aussitôt ?",
        True,
        "Le plan qui part avec son propriétaire est remplacé aussitôt, sans passer par la pile.",
        "Le contrôleur planaire révèle immédiatement sa première carte planaire.",
        OWNER_LEAVES,
    ),
    statement(
        "planechase/remplacement-par-le-controleur",
        "Le contrôleur planaire remplace-t-il le plan d'un joueur qui part ?",
        True,
        "Le contrôleur planaire, normalement le joueur dont c'est le tour, révèle sa première carte planaire.",
        "Si c'était le tour du partant, le joueur suivant a d'abord repris ce rôle.",
        OWNER_LEAVES,
    ),
]
