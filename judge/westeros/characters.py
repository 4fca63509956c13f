"""The players' characters: Revenants, Sauvageons and Gardes de Nuit, and cards that enter or leave the Cœur."""

from judge.engine import Basis, Case, Choice, Cite, Facts, Number, Verdict, YesNo, check, statement
from judge.westeros.acts import WithPlots
from judge.westeros.creatures import AnyPhase, Origin

REVENANTS = Cite("westeros/revenants-des-joueurs")
WATCH = Cite("westeros/sauvageons-et-garde-de-nuit")
ABLE_TO_TAKE_PART = Cite("westeros/bases-du-tour", basis=Basis.BASE_GAME)
LEAVING = Cite("westeros/creature-quittant-le-coeur")
DISCARDED_IS_DEAD = Cite("westeros/creature-quittant-le-coeur", basis=Basis.INTERPRETATION)
BECOMING = Cite("westeros/devenir-une-creature")
UNIQUE = Cite("westeros/personnage-unique")
UNIQUE_AND_DEAD = Cite("westeros/bases-mort-et-sauvegarde", basis=Basis.BASE_GAME)

WATCH_TRAITS = ("sauvageon", "garde-de-nuit")


def trait_choice(assume: str | None = None) -> Choice:
    return Choice(
        "trait",
        "Trait du personnage",
        "Le personnage est-il Revenant, Sauvageon, Garde de Nuit, ou rien de cela ?",
        choices={
            "aucun": "aucun des trois",
            "revenant": "Revenant",
            "sauvageon": "Sauvageon",
            "garde-de-nuit": "Garde de Nuit",
        },
        spellings={"aucun": "sans rien sans-trait", "garde-de-nuit": "garde"},
        assume=assume,
    )


class Participant(WithPlots):
    trait = trait_choice()
    against = Choice(
        "contre",
        "Adversaire dans le défi",
        "Le défi l'oppose-t-il au Cœur ou à un joueur ?",
        choices={"coeur": "le Cœur", "joueur": "un joueur"},
    )
    knelt = YesNo("incline", "Le personnage est incliné", assume=False)
    has_icon = YesNo("icone", "Il a l'icône du défi", "A-t-il l'icône du défi (militaire face au Cœur) ?", assume=True)


@check(
    "westeros/participer-a-un-defi",
    "Un Revenant, un Sauvageon ou un Garde de Nuit peut-il attaquer ou défendre ?",
    entry="westeros/sauvageons-et-garde-de-nuit",
    facts=Participant,
    example={"complots": 1, "trait": "garde-de-nuit", "contre": "joueur"},
)
def may_take_part(character: Participant, case: Case) -> Verdict:
    if character.trait == "revenant" and character.against == "coeur":
        case.step("Le Revenant d'un joueur ne peut ni attaquer le Cœur ni défendre contre lui.", REVENANTS)
    elif character.trait in WATCH_TRAITS and character.against == "joueur" and character.plots:
        case.step("Sous un complot « Les Autres », Sauvageons et Gardes de Nuit n'affrontent que le Cœur.", WATCH)
    elif character.knelt or not character.has_icon:
        case.step("Pour attaquer ou défendre, il faut être redressé et avoir l'icône du défi.", ABLE_TO_TAKE_PART)
    else:
        if character.against == "coeur":
            case.step("Face au Cœur, la campagne n'écarte que les Revenants, avec ou sans complot.", WATCH, REVENANTS)
        else:
            case.step("Entre joueurs, seuls Sauvageons et Gardes de Nuit sont écartés, sous « Les Autres ».", WATCH)
        return Verdict(True, "Le personnage peut participer à ce défi.")
    return Verdict(False, "Le personnage ne peut pas participer à ce défi.")


class OwnRevenant(Facts):
    printed = Number("force", "Force imprimée", "Quelle est la FOR imprimée du Revenant ?")
    phase = AnyPhase.phase


@check(
    "westeros/force-d-un-revenant",
    "Quelle est la FOR d'un Revenant contrôlé par un joueur ?",
    entry="westeros/revenants-des-joueurs",
    facts=OwnRevenant,
    example={"force": 2, "phase": "defis"},
)
def revenant_strength(revenant: OwnRevenant, case: Case) -> Verdict:
    total = revenant.printed + (revenant.phase == "defis")
    case.step("Le Revenant d'un joueur a +1 FOR pendant la phase de défi, et seulement pendant celle-ci.", REVENANTS)
    case.step("Les bonus des Créatures ne le concernent pas tant qu'il n'est pas dans le Cœur.", REVENANTS)
    return Verdict(total, f"Le Revenant a {total} de FOR, hors effets de cartes.")


@check(
    "westeros/creature-quittant-le-coeur",
    "Une Créature défaussée va-t-elle dans la pile des morts ?",
    entry="westeros/creature-quittant-le-coeur",
    facts=Origin,
    example={"origine": "personnage-tue"},
)
def goes_to_dead_pile(creature: Origin, case: Case) -> Verdict:
    if creature.origin == "mise-en-place":
        case.step("Une carte de mise en place n'appartient à aucun joueur : elle quitte le jeu.", LEAVING)
        return Verdict(False, "La Créature quitte le jeu.", {"goes_to": "out_of_game"})
    case.step("Une Créature qui sort du Cœur, même « défaussée », va dans une pile des morts.", DISCARDED_IS_DEAD)
    return Verdict(True, "La Créature va dans la pile des morts de son propriétaire.", {"goes_to": "dead_pile"})


class Copy(Facts):
    origin = Choice(
        "depuis",
        "D'où part l'exemplaire",
        choices={"jeu": "du jeu", "main": "de la main", "deck": "du deck"},
    )
    destination = Choice(
        "vers",
        "Où il devrait aller",
        "Où l'exemplaire devrait-il aller ?",
        choices={"pile-des-morts": "pile des morts", "defausse": "défausse", "ailleurs": "ailleurs"},
        spellings={"ailleurs": "main deck"},
    )


@check(
    "westeros/copie-d-une-creature-unique",
    "Un autre exemplaire d'une Créature unique devient-il sa Sauvegarde ?",
    entry="westeros/personnage-unique",
    facts=Copy,
    example={"depuis": "jeu", "vers": "pile-des-morts"},
)
def becomes_duplicate(copy: Copy, case: Case) -> Verdict:
    case.step("Il le devient s'il quitte le jeu pour une pile des morts ou une défausse, et seulement alors.", UNIQUE)
    if copy.origin == "jeu" and copy.destination != "ailleurs":
        return Verdict(True, "L'exemplaire devient aussitôt une Sauvegarde de la Créature.")
    return Verdict(False, "L'exemplaire ne devient pas une Sauvegarde de la Créature.")


class Unique(Facts):
    where = Choice(
        "exemplaire",
        "Où est son premier exemplaire",
        "Où est le premier exemplaire que possède ce joueur ?",
        choices={"coeur": "dans le Cœur", "pile-des-morts": "dans sa pile des morts", "defausse": "dans sa défausse"},
    )


@check(
    "westeros/rejouer-un-unique",
    "Un joueur peut-il rejouer son personnage unique mort ou passé dans le Cœur ?",
    entry="westeros/personnage-unique",
    facts=Unique,
    example={"exemplaire": "coeur"},
)
def may_replay(unique: Unique, case: Case) -> Verdict:
    if unique.where == "coeur":
        case.step(
            "Pour l'unicité, ce personnage compte comme étant dans la pile des morts de son propriétaire.", UNIQUE
        )
    case.step("Un exemplaire dans sa pile des morts interdit à un joueur de rejouer une carte unique.", UNIQUE_AND_DEAD)
    if unique.where == "defausse":
        return Verdict(True, "Un exemplaire dans sa défausse n'empêche pas le joueur d'en jouer un autre.")
    return Verdict(False, "Le joueur ne peut pas jouer un autre exemplaire de ce personnage.")


STATEMENTS = [
    statement(
        "westeros/revenant-mortel",
        "Le Revenant d'un joueur peut-il être tué ?",
        True,
        "Le Revenant d'un joueur peut être tué, et il rejoint alors le Cœur, redressé.",
        "Dans la campagne, les Revenants des joueurs perdent la capacité qui les empêchait de mourir.",
        REVENANTS,
    ),
    statement(
        "westeros/capacites-dans-le-coeur",
        "Un non-Revenant qui rejoint le Cœur garde-t-il son texte, ses traits et sa FOR ?",
        False,
        "Un non-Revenant entre dans le Cœur avec 1 de FOR, sans son texte, son affiliation ni ses traits.",
        "Il y arrive redressé, et n'a plus que les capacités communes aux Créatures.",
        BECOMING,
    ),
    statement(
        "westeros/pouvoirs-dans-le-coeur",
        "Un non-Revenant qui rejoint le Cœur garde-t-il ses attachements, ses pouvoirs et ses marqueurs ?",
        False,
        "Les attachements, pouvoirs et marqueurs d'un non-Revenant qui rejoint le Cœur sont défaussés.",
        "Il devient une Créature, et perd tout ce qu'il portait.",
        BECOMING,
    ),
    statement(
        "westeros/maudit-dans-le-coeur",
        "Un personnage tué et passé dans le Cœur compte-t-il pour les cartes Maudites ?",
        True,
        "Un personnage tué et passé dans le Cœur compte dans le décompte des cartes Maudites de son propriétaire.",
        "Pour ce décompte et pour l'unicité, il est réputé être dans la pile des morts.",
        UNIQUE,
    ),
]
