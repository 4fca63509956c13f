"""The face-up card: the first one, and who controls and owns it."""

from judge.engine import Case, Choice, Cite, Facts, Impossible, Verdict, YesNo, check, statement
from judge.magic.timing.moment import WhoseTurn
from judge.planechase.decks import DeckOption

STARTING = Cite("planechase/plan-de-depart", ("901.5",))
CONTROLLER = Cite("planechase/controleur-planaire", ("901.6", "109.5"))
HANDOVER = Cite("planechase/depart-du-controleur", ("901.6", "800.4p"))
OWNER = Cite("planechase/proprietaire-du-plan", ("901.6",))
SHARED_OWNER = Cite("planechase/proprietaire-du-plan", ("901.15b",))
NOT_A_PERMANENT = Cite("planechase/cartes-de-plan", ("311.2",))


class Revealed(Facts):
    card = Choice(
        "carte",
        "Carte retournée",
        "La carte retournée est-elle un plan ou un phénomène ?",
        choices={"plan": "un plan", "phenomene": "un phénomène"},
    )


@check(
    "planechase/plan-de-depart",
    "La première carte retournée devient-elle le plan de départ ?",
    entry="planechase/plan-de-depart",
    facts=Revealed,
    example={"carte": "phenomene"},
)
def starting_plane(first: Revealed, case: Case) -> Verdict:
    case.step("Après les mulligans, le premier joueur retourne des cartes jusqu'à un plan, sans effet.", STARTING)
    if first.card == "plan":
        return Verdict(True, "Ce plan est le plan de départ ; le révéler ne déclenche aucune capacité.")
    return Verdict(False, "Le phénomène va sous le deck planaire sans se déclencher, et l'on retourne la suivante.")


class Seat(WhoseTurn):
    active_left = YesNo(
        "joueur-actif-parti",
        "Le joueur actif a déjà quitté la partie",
        "Le joueur dont c'est le tour a-t-il déjà quitté la partie ?",
        assume=False,
    )
    is_next = YesNo(
        "joueur-suivant", "Il est le joueur suivant", "Est-il le prochain joueur encore en jeu ?", seldom=True
    )


def controls_plane(player: Seat, case: Case) -> bool:
    if not player.active_left:
        case.step("Le contrôleur planaire est le joueur dont c'est le tour, d'où que vienne le plan.", CONTROLLER)
        return player.own_turn
    if player.own_turn:
        raise Impossible("Si le joueur actif a quitté la partie, ce n'est le tour d'aucun des joueurs restants.")
    case.step("Quand le joueur actif s'en va, le suivant dans l'ordre du tour devient contrôleur planaire.", HANDOVER)
    return player.is_next


@check(
    "planechase/controleur-du-plan",
    "Le « vous » du plan désigne-t-il ce joueur ?",
    entry="planechase/controleur-planaire",
    facts=Seat,
    example={"son-tour": True},
)
def is_planar_controller(player: Seat, case: Case) -> Verdict:
    if controls_plane(player, case):
        return Verdict(True, "Ce joueur contrôle le plan : le « vous » de la carte le désigne.")
    return Verdict(False, "Ce joueur ne contrôle pas le plan : le « vous » de la carte ne le désigne pas.")


class Origin(DeckOption):
    own_deck = YesNo("son-plan", "La carte vient de son deck", "Le plan actuel vient-il de son propre deck planaire ?")


class Ownership(Seat, Origin):
    pass


@check(
    "planechase/proprietaire-du-plan",
    "Ce joueur est-il le propriétaire du plan ?",
    entry="planechase/proprietaire-du-plan",
    facts=Ownership,
    example={"deck-commun": True, "son-tour": True},
)
def owns_plane(player: Ownership, case: Case) -> Verdict:
    if player.shared:
        case.step("Avec un deck commun, le contrôleur planaire est propriétaire de toutes ses cartes.", SHARED_OWNER)
        owns = controls_plane(player, case)
    else:
        case.step("Le propriétaire est celui qui avait la carte dans son deck planaire, même prêtée.", OWNER)
        owns = player.own_deck
    being = "est" if owns else "n'est pas"
    return Verdict(owns, f"Ce joueur {being} le propriétaire du plan.")


@check(
    "planechase/proprietaire-change",
    "Le propriétaire du plan change-t-il à chaque tour ?",
    entry="planechase/proprietaire-du-plan",
    facts=DeckOption,
    example={"deck-commun": True},
)
def owner_changes(table: DeckOption, case: Case) -> Verdict:
    if table.shared:
        case.step("Avec un deck commun, le contrôleur planaire est le propriétaire de tout le paquet.", SHARED_OWNER)
        return Verdict(True, "Le plan appartient au joueur dont c'est le tour : il change donc de propriétaire.")
    case.step("Un plan appartient à celui qui l'avait dans son deck planaire au début de la partie.", OWNER)
    return Verdict(False, "Le plan garde le même propriétaire ; seul son contrôleur change.")


STATEMENTS = [
    statement(
        "planechase/arrivee-sur-le-plan-de-depart",
        "Le plan de départ déclenche-t-il sa capacité « quand vous transplanez » ?",
        False,
        "Révéler le plan de départ ne déclenche aucune capacité.",
        "Ce n'est pas transplaner, et rien ne se déclenche pendant cette mise en place.",
        Cite("planechase/plan-de-depart", ("901.5", "901.11")),
    ),
    statement(
        "planechase/plan-avant-les-mulligans",
        "Révèle-t-on le plan de départ avant les mulligans ?",
        False,
        "Le plan de départ est révélé après les mulligans, par le joueur qui commence.",
        "Tous les joueurs doivent d'abord avoir gardé leur main.",
        STARTING,
    ),
    statement(
        "planechase/plan-des-le-premier-tour",
        "Le plan de départ agit-il dès le premier tour ?",
        True,
        "Le plan de départ agit dès le premier tour, capacités d'entretien comprises.",
        "Une fois la mise en place finie, ses capacités fonctionnent comme celles de tout plan face visible.",
        Cite("planechase/capacites-des-plans", ("901.7",)),
    ),
    statement(
        "planechase/plan-permanent",
        "Un plan ou un phénomène est-il un permanent ?",
        False,
        "Ni un plan ni un phénomène n'est un permanent.",
        "Ces cartes restent toute la partie dans la zone de commandement.",
        Cite("planechase/cartes-de-plan", ("311.2", "901.4")),
    ),
    statement(
        "planechase/detruire-le-plan",
        "Peut-on détruire, exiler ou renvoyer le plan avec un sort ?",
        False,
        "Un sort ne peut ni détruire, ni exiler, ni renvoyer le plan.",
        "Un plan n'est pas un permanent, et il ne quitte jamais la zone de commandement.",
        NOT_A_PERMANENT,
    ),
    statement(
        "planechase/vous-en-equipe",
        "En Troll à deux têtes, le « vous » du plan vaut-il pour les deux équipiers ?",
        True,
        "Le « vous » du plan s'applique aux deux joueurs de l'équipe active.",
        "Seul le joueur principal contrôle le plan, mais son « vous » vaut pour toute son équipe.",
        Cite("planechase/autres-formats", ("901.12b", "901.12c")),
    ),
    statement(
        "planechase/portee-d-influence",
        "Hors Grande Mêlée, la portée d'influence limite-t-elle les plans ?",
        False,
        "Hors Grande Mêlée, les plans et les phénomènes touchent toute la table.",
        "Ils sont exemptés de l'option de portée d'influence limitée.",
        Cite("planechase/autres-formats", ("901.13",)),
    ),
    statement(
        "planechase/qui-revele-le-plan-de-depart",
        "Le joueur qui commence révèle-t-il le plan de départ ?",
        True,
        "Après les mulligans, le joueur qui commence révèle le premier plan de son deck planaire, sans le choisir.",
        "Il retourne la carte du dessus, et passe les phénomènes.",
        STARTING,
    ),
    statement(
        "planechase/controleur-planaire",
        "Le contrôle du plan change-t-il à chaque tour ?",
        True,
        "Le joueur dont c'est le tour contrôle le plan : le « vous » le désigne, et il en fait les choix.",
        "Le contrôle passe à chaque nouveau joueur actif, d'où que vienne la carte.",
        CONTROLLER,
    ),
    statement(
        "planechase/zone-du-plan",
        "Le plan est-il dans la zone de commandement ?",
        True,
        "Les plans et les phénomènes restent dans la zone de commandement, visibles ou non.",
        "Ils n'arrivent jamais sur le champ de bataille.",
        NOT_A_PERMANENT,
    ),
    statement(
        "planechase/plans-visibles",
        "Combien de plans sont face visible, en temps normal ?",
        1,
        "Un seul plan est face visible, pour toute la table.",
        "Il n'y en a plusieurs que par l'effet d'une carte, ou en Grande Mêlée.",
        Cite("planechase/cartes-de-plan", ("901.5", "701.31b", "901.11c", "901.14")),
    ),
    statement(
        "planechase/plans-en-grande-melee",
        "En Grande Mêlée, plusieurs plans peuvent-ils être visibles à la fois ?",
        True,
        "En Grande Mêlée, plusieurs plans peuvent être visibles à la fois.",
        "Plusieurs joueurs y jouent leur tour en même temps, chacun avec son plan.",
        Cite("planechase/autres-formats", ("901.14",)),
    ),
    statement(
        "planechase/plusieurs-plans-agissent",
        "Quand plusieurs plans sont visibles, agissent-ils tous ?",
        True,
        "Tous les plans visibles agissent.",
        "Les capacités d'un plan fonctionnent tant que sa carte est face visible.",
        Cite("planechase/capacites-des-plans", ("311.4",)),
    ),
    statement(
        "planechase/plan-pour-tous",
        "Un plan qui parle de « toutes les créatures » ou de « chaque joueur » vaut-il pour tous ?",
        True,
        "Ce texte concerne toute la table.",
        "Seul le « vous » d'un plan est réservé à son contrôleur.",
        Cite("planechase/capacites-des-plans", ("901.7",)),
    ),
    statement(
        "planechase/plan-prete",
        "Celui qui prête ses plans en reste-t-il le propriétaire pendant la partie ?",
        False,
        "Avec des decks individuels, le propriétaire est le joueur à qui les plans sont prêtés.",
        "Seul compte le deck planaire où la carte a commencé la partie ; un deck commun appartient au contrôleur "
        "planaire.",
        Cite("planechase/proprietaire-du-plan", ("901.6", "901.15b")),
    ),
]
