"""A commander that changes zones."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement

AFTER_ARRIVING = Cite("magic/zone-de-commandement", ("903.9a",))
INSTEAD = Cite("magic/zone-de-commandement", ("903.9b",))
DYING = Cite("magic/zone-de-commandement", ("700.4",))
DORMANT = Cite("magic/zone-de-commandement", ("113.6",))
DEFINING = Cite("magic/zone-de-commandement", ("113.6a",))
SAYS_SO = Cite("magic/zone-de-commandement", ("113.6b",))
WHILE_CAST = Cite("magic/zone-de-commandement", ("113.6d", "113.6e", "113.6g", "113.6k"))
OWNER_CHOOSES = Cite("magic/commandant-vole", ("903.9a", "903.9b"))
OWNER_CASTS = Cite("magic/commandant-vole", ("903.8",))

DEATHS = ("detruit", "sacrifie")
HIDDEN = ("main", "bibliotheque")


class Mishap(Facts):
    event = Choice(
        "evenement",
        "Ce qui arrive au commandant",
        "Qu'arrive-t-il au commandant ?",
        choices={
            "detruit": "détruit ou tué",
            "sacrifie": "sacrifié",
            "contrecarre": "contrecarré",
            "defausse": "défaussé ou meulé",
            "exile": "exilé",
            "main": "renvoyé en main",
            "bibliotheque": "mis dans la bibliothèque",
            "vole": "passé sous le contrôle d'un autre",
            "neutralise": "neutralisé sans quitter le champ de bataille",
        },
        spellings={"detruit": "tue meurt mort", "contrecarre": "contre", "defausse": "meule", "exile": "exil"},
    )


class Recall(Mishap):
    by_owner = YesNo("choix-du-proprietaire", "Retour demandé par son propriétaire", assume=True)
    left_there = YesNo("laisse-sur-place", "Son propriétaire a déjà renoncé à ce retour", assume=False)
    comes_back = YesNo("retour-immediat", "Le même effet le ramène aussitôt en jeu", assume=False)


STAYS = Verdict(False, "Le commandant ne peut pas être remis dans la zone de commandement.")


@check(
    "magic/retour-en-zone-de-commandement",
    "Peut-on remettre le commandant dans la zone de commandement ?",
    entry="magic/zone-de-commandement",
    facts=Recall,
    example={"evenement": "bibliotheque"},
)
def commander_zone(commander: Recall, case: Case) -> Verdict:
    if not commander.by_owner:
        case.step("Le choix appartient à son propriétaire, quel que soit son contrôleur.", OWNER_CHOOSES)
        return Verdict(False, "Seul son propriétaire peut remettre un commandant dans la zone de commandement.")
    if commander.event in ("vole", "neutralise"):
        case.step("Il ne change pas de zone : rien ne permet de le rappeler.", OWNER_CHOOSES)
        return STAYS
    if commander.left_there:
        case.step("L'occasion est passée, jusqu'à son prochain changement de zone.", AFTER_ARRIVING, INSTEAD)
        return STAYS
    if commander.event in HIDDEN:
        case.step("Pour la main et la bibliothèque, le retour remplace le déplacement ; il est facultatif.", INSTEAD)
        text = "Son propriétaire peut mettre le commandant dans la zone de commandement à la place."
        return Verdict(True, text, {"how": "replacement"})
    case.step(f"Il va d'abord {'en exil' if commander.event == 'exile' else 'au cimetière'}.", AFTER_ARRIVING)
    if commander.comes_back:
        case.step("Il en repart avant la fin de la résolution, donc avant que le choix soit offert.", AFTER_ARRIVING)
        return STAYS
    case.step("Le choix s'offre une fois, à la vérification suivante des actions basées sur un état.", AFTER_ARRIVING)
    text = "Son propriétaire peut remettre le commandant dans la zone de commandement, juste après son arrivée."
    return Verdict(True, text, {"how": "state_based_action"})


class Death(Mishap):
    exiled_instead = YesNo("exile-a-la-place", "Un effet l'exile au lieu de le mettre au cimetière", assume=False)


@check(
    "magic/mort-du-commandant",
    "Le commandant meurt-il, même s'il retourne dans la zone de commandement ?",
    entry="magic/zone-de-commandement",
    facts=Death,
    example={"evenement": "detruit"},
)
def commander_dies(commander: Death, case: Case) -> Verdict:
    if commander.event in DEATHS and not commander.exiled_instead:
        case.step("Il passe du champ de bataille au cimetière, et n'en repart qu'ensuite.", DYING, AFTER_ARRIVING)
        return Verdict(True, "Le commandant meurt bel et bien : les capacités qui guettent sa mort se déclenchent.")
    case.step("Mourir, c'est passer du champ de bataille au cimetière, et ce n'est pas son cas.", DYING)
    return Verdict(False, "Le commandant ne meurt pas : les capacités qui guettent sa mort ne se déclenchent pas.")


class Waiting(Facts):
    kind = Choice(
        "capacite",
        "Genre de capacité",
        "De quel genre de capacité s'agit-il ?",
        choices={
            "mention-de-la-zone": "elle mentionne la zone de commandement (éminence, ninjutsu de commandant)",
            "lancement": "elle porte sur son propre lancement (coût réduit, flash, « quand vous lancez ce sort »)",
            "definition": "elle définit sa couleur, ses types, sa force ou son endurance (changelin, */*)",
            "ordinaire": "toute autre capacité",
        },
        spellings={"mention-de-la-zone": "eminence", "lancement": "flash reduction", "definition": "changelin"},
    )


@check(
    "magic/capacite-en-zone-de-commandement",
    "La capacité d'un commandant agit-elle depuis la zone de commandement ?",
    entry="magic/zone-de-commandement",
    facts=Waiting,
    example={"capacite": "ordinaire"},
)
def works_from_command_zone(ability: Waiting, case: Case) -> Verdict:
    if ability.kind == "mention-de-la-zone":
        case.step("Une capacité qui nomme les zones où elle agit fonctionne depuis ces zones.", SAYS_SO)
        return Verdict(True, "Cette capacité agit depuis la zone de commandement, comme elle l'indique.")
    if ability.kind == "lancement":
        case.step("Ce qui porte sur le lancement d'une carte n'attend pas le champ de bataille.", WHILE_CAST)
        return Verdict(True, "Cette capacité s'applique quand le commandant est lancé depuis la zone de commandement.")
    if ability.kind == "definition":
        case.step("Une capacité de définition de caractéristique fonctionne dans toutes les zones.", DEFINING)
        return Verdict(True, "Cette capacité vaut aussi dans la zone de commandement.")
    case.step("Sauf exception, une capacité de permanent n'agit que sur le champ de bataille.", DORMANT)
    return Verdict(False, "Cette capacité n'agit pas tant que le commandant reste dans la zone de commandement.")


STATEMENTS = [
    statement(
        "magic/retour-du-commandant-obligatoire",
        "Est-on obligé de remettre son commandant dans la zone de commandement ?",
        False,
        "Son propriétaire peut laisser un commandant au cimetière, en exil, en main ou dans la bibliothèque.",
        "Le retour dans la zone de commandement est toujours facultatif.",
        Cite("magic/zone-de-commandement", ("903.9a", "903.9b")),
    ),
    statement(
        "magic/lancer-le-commandant-d-un-autre",
        "Peut-on lancer le commandant d'un autre joueur depuis la zone de commandement ?",
        False,
        "Un joueur ne peut lancer depuis la zone de commandement qu'un commandant dont il est propriétaire.",
        "En avoir eu le contrôle ne donne aucun droit sur lui.",
        OWNER_CASTS,
    ),
    statement(
        "magic/commandant-en-debut-de-partie",
        "Le commandant commence-t-il la partie dans la zone de commandement ?",
        True,
        "Le commandant commence la partie face visible dans la zone de commandement.",
        "Seules les autres cartes du deck sont mélangées pour former la bibliothèque.",
        Cite("magic/zone-de-commandement", ("903.6",)),
    ),
]
