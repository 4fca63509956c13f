"""Zones: what a permanent keeps when it moves, and who may look at or take what."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Number, Verdict, YesNo, check
from judge.magic.permanents.attachments import AURA_FALLS, EQUIPMENT_STAYS

NEW_OBJECT = Cite("magic/changement-de-zone", ("400.7", "122.2"))
SAME_PERMANENT = Cite("magic/changement-de-zone", ("400.7",))
TRANSFORMED = Cite("magic/cartes-recto-verso", ("712.18",))
END_OF_TURN = Cite("magic/etape-de-nettoyage", ("514.2",))
UNTIL = Cite("magic/exil", ("610.3",))
SEARCH = Cite("magic/bibliotheque", ("701.23b", "701.23d"))
AS_MUCH_AS_POSSIBLE = Cite("magic/defausser", ("701.9a", "609.3"))

STATES = {
    "marqueurs": "ses marqueurs",
    "blessures": "ses blessures",
    "bonus": "ses bonus et malus « jusqu'à la fin du tour »",
    "attachements": "ses auras et ses équipements",
}
PUBLIC = {
    "cimetiere": ("Tout joueur peut consulter n'importe quel cimetière.", Cite("magic/cimetiere", ("404.2",))),
    "exil": ("Tout joueur peut consulter les cartes exilées face visible.", Cite("magic/exil", ("406.3",))),
}
HIDDEN = {
    "bibliotheque": (
        "Personne ne regarde dans une bibliothèque, pas même son propriétaire.",
        Cite("magic/bibliotheque", ("401.2",)),
    ),
    "main-adverse": ("Un joueur ne regarde pas la main d'un adversaire.", Cite("magic/sept-zones", ("402.3",))),
    "exil-face-cachee": (
        "Une carte exilée face cachée ne se regarde pas, même par son propriétaire.",
        Cite("magic/exil", ("406.3",)),
    ),
}


class Change(Facts):
    event = Choice(
        "evenement",
        "Ce qui arrive au permanent",
        "Qu'arrive-t-il au permanent ?",
        choices={
            "exil-et-retour": "il est exilé puis revient",
            "mort-et-retour": "il meurt puis revient",
            "renvoi-en-main": "il est renvoyé en main",
            "changement-de-controle": "il change de contrôleur",
            "transformation": "il se transforme sans quitter le jeu",
            "fin-du-tour": "le tour se termine",
        },
        spellings={"exil-et-retour": "blink flicker", "renvoi-en-main": "bounce"},
    )
    state = Choice("element", "Ce qu'il garderait", "Que s'agit-il de garder ?", choices=STATES)


class Look(Facts):
    zone = Choice(
        "zone",
        "Zone",
        "Quelles cartes le joueur veut-il regarder ?",
        choices={
            "cimetiere": "un cimetière",
            "exil": "l'exil, face visible",
            "exil-face-cachee": "l'exil, face cachée",
            "bibliotheque": "une bibliothèque",
            "main-adverse": "la main d'un adversaire",
        },
    )
    allowed = YesNo(
        "permis-par-un-effet", "Un effet le permet", "Un effet lui permet-il de les regarder ?", assume=False
    )


class Banishment(Facts):
    source_left = Choice(
        "depart-de-la-source",
        "Départ de la source",
        "La source a-t-elle quitté le champ de bataille, et quand ?",
        choices={"aucun": "elle est toujours là", "en-reponse": "avant la résolution", "plus-tard": "après l'exil"},
    )
    token = YesNo("jeton", "Le permanent visé est un jeton", "Le permanent visé est-il un jeton ?", assume=False)


class Search(Facts):
    described = YesNo(
        "carte-decrite",
        "L'effet décrit la carte",
        "L'effet précise-t-il quelle carte chercher (type, couleur, nom), plutôt que « une carte » ?",
    )
    empty = YesNo("bibliotheque-vide", "Bibliothèque vide", "Sa bibliothèque est-elle vide ?", assume=False)


class Discard(Facts):
    asked = Number(
        "a-defausser", "Cartes à défausser", "De combien de cartes l'effet le fait-il se défausser ?", least=1
    )
    hand = Number("main", "Cartes en main", "Combien de cartes a-t-il en main ?", unit=("carte", "cartes"))


@check(
    "magic/garde-ses-marqueurs",
    "Le permanent garde-t-il ses marqueurs, ses blessures, ses bonus ou ses auras ?",
    entry="magic/changement-de-zone",
    facts=Change,
    example={"evenement": "exil-et-retour", "element": "marqueurs"},
)
def keeps_state(change: Change, case: Case) -> Verdict:
    if change.event == "changement-de-controle":
        keeps = True
        case.step("Changer de contrôleur n'est pas changer de zone : c'est toujours le même permanent.", SAME_PERMANENT)
    elif change.event == "transformation":
        keeps = True
        case.step("Un permanent qui se transforme reste le même objet.", TRANSFORMED)
    elif change.event == "fin-du-tour":
        keeps = change.state in ("marqueurs", "attachements")
        case.step("Le nettoyage n'efface que les blessures et les effets limités à ce tour.", END_OF_TURN)
    else:
        keeps = False
        case.step("Une carte qui change de zone devient un nouvel objet, sans lien avec son passé.", NEW_OBJECT)
    if keeps and change.state == "attachements" and change.event != "fin-du-tour":
        case.step("Une aura ne reste que sur ce que sa ligne « Enchanter » autorise.", AURA_FALLS)
        case.step("Un équipement ne reste que sur une créature.", EQUIPMENT_STAYS)
        return Verdict(True, "Le permanent garde ses auras et ses équipements, sauf ceux qu'il ne peut plus porter.")
    return Verdict(keeps, f"Le permanent {'garde' if keeps else 'perd'} {STATES[change.state]}.")


@check(
    "magic/regarder-une-zone",
    "Le joueur a-t-il le droit de regarder ces cartes ?",
    entry="magic/sept-zones",
    facts=Look,
    example={"zone": "cimetiere"},
)
def can_look(look: Look, case: Case) -> Verdict:
    case.step(*(PUBLIC | HIDDEN)[look.zone])
    if look.zone in PUBLIC:
        return Verdict(True, "Le joueur peut regarder ces cartes à tout moment.")
    if look.allowed:
        case.step("Mais le texte d'une carte l'emporte sur cette règle.", Cite("magic/regles-d-or", ("101.1",)))
        return Verdict(True, "Le joueur peut regarder les cartes que l'effet lui permet de voir.")
    return Verdict(False, "Le joueur ne peut pas regarder ces cartes ; il peut seulement les compter.")


@check(
    "magic/exil-jusqu-a",
    "Le permanent exilé « jusqu'à ce que » la source parte se retrouve-t-il en jeu ?",
    entry="magic/exil",
    facts=Banishment,
    example={"depart-de-la-source": "en-reponse"},
)
def back_from_banishment(exile: Banishment, case: Case) -> Verdict:
    if exile.source_left == "en-reponse":
        case.step("Si la source part avant la résolution, rien n'est exilé.", Cite("magic/exil", ("610.3a", "610.3b")))
        return Verdict(True, "Le permanent reste en jeu : il n'est jamais exilé.")
    if exile.token:
        case.step("Un jeton exilé cesse d'exister.", Cite("magic/jetons", ("111.7", "111.8")))
        return Verdict(False, "Le jeton ne revient jamais.")
    case.step("La carte revient dès que la source quitte le champ de bataille, sans passer par la pile.", UNTIL)
    if exile.source_left == "aucun":
        return Verdict(False, "La carte reste en exil tant que la source est sur le champ de bataille.")
    return Verdict(True, "La carte revient en jeu comme un nouvel objet, sous le contrôle de son propriétaire.")


@check(
    "magic/ne-rien-trouver",
    "Peut-on ne rien trouver en cherchant dans sa bibliothèque ?",
    entry="magic/bibliotheque",
    facts=Search,
    example={"carte-decrite": True},
)
def can_fail_to_find(search: Search, case: Case) -> Verdict:
    if search.described:
        case.step("Dans une zone cachée, nul n'est tenu de trouver une carte décrite, même si elle y est.", SEARCH)
        return Verdict(True, "Le joueur peut ne rien trouver.")
    case.step("Quand l'effet demande seulement un nombre de cartes, il faut en prendre autant que possible.", SEARCH)
    if search.empty:
        return Verdict(True, "Le joueur ne trouve rien, puisque sa bibliothèque est vide.")
    return Verdict(False, "Le joueur doit prendre les cartes demandées, autant qu'il en reste.")


@check(
    "magic/defausse-forcee",
    "De combien de cartes cet effet fait-il se défausser le joueur ?",
    entry="magic/defausser",
    facts=Discard,
    example={"a-defausser": 2, "main": 1},
)
def forced_discard(discard: Discard, case: Case) -> Verdict:
    case.step("Un effet fait ce qui est possible : les cartes qui manquent n'entraînent rien.", AS_MUCH_AS_POSSIBLE)
    if not discard.hand:
        return Verdict(0, "Le joueur ne défausse aucune carte.")
    case.step("Sauf mention contraire, c'est lui qui choisit ses cartes.", Cite("magic/defausser", ("701.9b",)))
    cards = min(discard.hand, discard.asked)
    return Verdict(cards, f"Le joueur défausse {count(cards, 'carte')}.")
