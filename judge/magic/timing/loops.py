"""Loops, shortcuts, and actions that must be undone."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement

MANDATORY = Cite("magic/boucles", ("104.4b", "732.4"))
OPTIONAL = Cite("magic/boucles", ("104.4b", "732.2a"))
UNDOING = Cite("magic/actions-illegales", ("733.1",))


class Loop(Facts):
    kind = Choice(
        "boucle",
        "Boucle",
        "Qui fait des choix dans cette boucle ?",
        choices={
            "obligatoire": "personne n'y a de choix",
            "facultative": "un joueur choisit à chaque répétition de la poursuivre",
            "partagee": "plusieurs joueurs l'entretiennent par leurs choix",
        },
    )
    ends = YesNo(
        "s-arrete",
        "Quelque chose y met fin",
        "Un joueur la brise-t-il avec une autre carte, ou finit-elle par faire gagner ou perdre un joueur ?",
        assume=False,
    )


@check(
    "magic/boucle-infinie",
    "Cette boucle infinie rend-elle la partie nulle ?",
    entry="magic/boucles",
    facts=Loop,
    example={"boucle": "obligatoire"},
)
def loop_draws(loop: Loop, case: Case) -> Verdict:
    if loop.ends:
        case.step("Seule une boucle obligatoire que rien n'arrête rend la partie nulle.", MANDATORY)
        return Verdict(False, "La boucle prend fin : elle ne rend pas la partie nulle.")
    if loop.kind == "obligatoire":
        case.step("La boucle ne contient que des actions imposées, et rien ne l'arrête.", MANDATORY)
        return Verdict(True, "La partie est nulle.")
    case.step("Une boucle qui contient une action facultative ne rend pas la partie nulle.", OPTIONAL)
    if loop.kind == "facultative":
        return Verdict(False, "La partie continue : le joueur annonce un nombre fini de répétitions.")
    case.step("Le premier joueur concerné, en partant du joueur actif, doit céder.", Cite("magic/boucles", ("732.3",)))
    return Verdict(False, "La partie continue : le joueur actif, ou sinon le premier concerné, change de choix.")


class Regret(Facts):
    illegal = YesNo(
        "illegale",
        "L'action était illégale",
        "L'action était-elle illégale, ou impossible à terminer (mana insuffisant, cible interdite…) ?",
    )
    library = YesNo(
        "bibliotheque",
        "Une bibliothèque a été touchée",
        "A-t-on, en chemin, mélangé une bibliothèque, ou révélé ou déplacé certaines de ses cartes ?",
        assume=False,
    )


@check(
    "magic/annuler-une-action",
    "L'action qui vient d'être tentée est-elle annulée ?",
    entry="magic/actions-illegales",
    facts=Regret,
    example={"illegale": True},
)
def is_undone(action: Regret, case: Case) -> Verdict:
    if not action.illegal:
        case.step("Seule une action illégale ou impossible à terminer est annulée.", UNDOING)
        return Verdict(False, "Les règles du jeu n'annulent pas une action légale que le joueur regrette.")
    case.step(
        "Un sort retourne d'où il venait, rien ne se déclenche, et le joueur peut annuler ses capacités de mana.",
        UNDOING,
    )
    case.step("Le joueur qui avait la priorité la garde.", Cite("magic/actions-illegales", ("733.2",)))
    if action.library:
        case.step("On ne défait ni un mélange, ni une pioche, ni une révélation de la bibliothèque.", UNDOING)
        return Verdict(True, "L'action est annulée et ses paiements rendus, sauf ce qui a touché une bibliothèque.")
    return Verdict(True, "L'action est annulée en entier, et ses paiements sont rendus.")


STATEMENTS = [
    statement(
        "magic/annoncer-l-infini",
        "Peut-on annoncer un nombre infini de répétitions ?",
        False,
        "Le joueur doit annoncer un nombre fini de répétitions, aussi grand qu'il veut.",
        "Un raccourci répète une boucle un nombre de fois précis.",
        Cite("magic/boucles", ("732.2a",)),
    ),
    statement(
        "magic/briser-une-boucle",
        "Est-on obligé de briser une boucle avec une carte qui n'en fait pas partie ?",
        False,
        "Un joueur n'est jamais obligé de briser une boucle avec une carte qui n'en fait pas partie.",
        "Seules les actions demandées par les objets de la boucle peuvent lui être imposées.",
        Cite("magic/boucles", ("732.5",)),
    ),
    statement(
        "magic/interrompre-un-raccourci",
        "Peut-on intervenir quand l'adversaire va trop vite ou abrège une boucle ?",
        True,
        "Un joueur peut arrêter un raccourci, au lieu de l'accepter, à tout moment où il aurait pu agir.",
        "Il désigne ce point d'arrêt sans avoir à dire ce qu'il y fera, puis doit y faire un autre choix.",
        Cite("magic/raccourcis", ("732.2b", "732.2c")),
    ),
    statement(
        "magic/raccourci-et-hasard",
        "Peut-on abréger une boucle dont la suite dépend du hasard ?",
        False,
        "Une boucle dont la suite dépend du hasard ne peut pas être abrégée.",
        "Un raccourci doit avoir un résultat prévisible, sans action conditionnelle.",
        Cite("magic/raccourcis", ("732.2a",)),
    ),
]
