"""Changing planes: where the cards go, and passing through a phenomenon."""

from judge.engine import Case, Cite, Verdict, YesNo, check, statement
from judge.planechase.decks import DeckOption
from judge.planechase.planes import Origin, Revealed

PLANESWALK = Cite("planechase/transplaner", ("701.31b",))
ONE_DECK = Cite("planechase/deck-commun", ("901.15c",))
MOVING_ON = Cite("planechase/phenomenes", ("312.7", "704.6f"))


@check(
    "planechase/nouveau-plan",
    "Le nouveau plan vient-il du deck du joueur qui transplane ?",
    entry="planechase/transplaner",
    facts=DeckOption,
    example={"deck-commun": False},
)
def new_plane_is_the_walkers(table: DeckOption, case: Case) -> Verdict:
    if table.shared:
        case.step("Le deck commun tient lieu de deck planaire à chaque joueur.", ONE_DECK)
        return Verdict(False, "Le nouveau plan vient du dessus du deck commun.")
    case.step("L'ancien plan va sous le deck de son propriétaire ; qui transplane révèle sa propre carte.", PLANESWALK)
    return Verdict(True, "Le nouveau plan vient du dessus du deck planaire du joueur qui transplane.")


@check(
    "planechase/ancien-plan",
    "L'ancien plan va-t-il sous le deck du joueur qui transplane ?",
    entry="planechase/transplaner",
    facts=Origin,
    example={"deck-commun": False, "son-plan": False},
)
def old_plane_is_the_walkers(walker: Origin, case: Case) -> Verdict:
    case.step("Le plan que l'on quitte va, face cachée, sous le deck planaire de son propriétaire.", PLANESWALK)
    if walker.shared:
        case.step("Le deck commun tient lieu de deck planaire à chaque joueur.", ONE_DECK)
        return Verdict(False, "L'ancien plan va sous le deck commun.")
    if walker.own_deck:
        return Verdict(True, "L'ancien plan va sous le deck planaire du joueur qui transplane, son propriétaire.")
    return Verdict(False, "L'ancien plan va sous le deck planaire de son propriétaire, un autre joueur.")


class Arrival(Revealed):
    pending = YesNo(
        "capacite-sur-la-pile", "Sa capacité est encore sur la pile", "Sa capacité est-elle encore sur la pile ?"
    )
    gone = YesNo(
        "deja-quitte",
        "Sa capacité a déjà fait transplaner",
        "La capacité du phénomène a-t-elle déjà emmené la table sur un plan ?",
        assume=False,
    )


@check(
    "planechase/transplaner-de-nouveau",
    "Après cette carte, est-ce le moment de transplaner de nouveau ?",
    entry="planechase/phenomenes",
    facts=Arrival,
    example={"carte": "phenomene", "capacite-sur-la-pile": False},
)
def planeswalks_again(arrival: Arrival, case: Case) -> Verdict:
    case.step("On repart d'un phénomène visible dès que sa capacité a quitté la pile, même contrecarrée.", MOVING_ON)
    if arrival.card == "plan" or arrival.gone:
        return Verdict(False, "La table est sur un plan : elle y reste.")
    if arrival.pending:
        return Verdict(False, "Le contrôleur planaire ne transplane pas encore : la capacité doit quitter la pile.")
    return Verdict(True, "Le contrôleur planaire transplane de nouveau, gratuitement et sans réponse possible.")


STATEMENTS = [
    statement(
        "planechase/capacite-de-l-ancien-plan",
        "Une capacité du plan déjà sur la pile se résout-elle si l'on transplane ?",
        True,
        "Une capacité du plan déjà sur la pile se résout même si la table transplane.",
        "Une capacité sur la pile existe indépendamment de sa source.",
        Cite("planechase/capacites-des-plans", ("113.7a",)),
    ),
    statement(
        "planechase/effet-statique-de-l-ancien-plan",
        "La capacité statique d'un plan agit-elle encore quand on l'a quitté ?",
        False,
        "La capacité statique d'un plan cesse dès que la table le quitte.",
        "Elle ne fonctionne que tant que la carte est face visible.",
        Cite("planechase/capacites-des-plans", ("311.4",)),
    ),
    statement(
        "planechase/marqueurs-d-un-plan",
        "Un plan qui revient garde-t-il ses marqueurs ?",
        False,
        "Un plan qui revient n'a gardé aucun de ses marqueurs.",
        "Retourné face cachée, il est devenu un nouvel objet.",
        Cite("planechase/capacites-des-plans", ("311.6", "901.7a")),
    ),
    statement(
        "planechase/quitter-plusieurs-plans",
        "Quitte-t-on tous les plans visibles en transplanant ?",
        True,
        "Le joueur qui transplane quitte tous les plans face visible à la fois.",
        "Chacun retourne sous le deck de son propriétaire, et une seule carte est révélée.",
        Cite("planechase/transplaner", ("701.31b", "901.11c")),
    ),
    statement(
        "planechase/transplaner",
        "Toute la table change-t-elle de plan quand un joueur transplane ?",
        True,
        "Toute la table change de plan : l'ancien va sous le deck de son propriétaire, et le joueur qui "
        "transplane en révèle un nouveau.",
        "Le nouveau plan est la carte du dessus de son deck planaire, ou du deck commun.",
        PLANESWALK,
    ),
    statement(
        "planechase/ancien-plan-sous-le-deck",
        "La carte que l'on quitte retourne-t-elle sous son deck planaire ?",
        True,
        "La carte que l'on quitte va, face cachée, sous le deck planaire de son propriétaire ; on ne mélange pas.",
        "Avec un deck commun, elle va sous ce deck.",
        PLANESWALK,
    ),
    statement(
        "planechase/tour-apres-transplanement",
        "Le tour continue-t-il après un changement de plan ?",
        True,
        "Le tour continue normalement après un changement de plan.",
        "Transplaner ne fait que remplacer la carte visible.",
        PLANESWALK,
    ),
    statement(
        "planechase/arrivee-sur-un-plan",
        "En cours de partie, un plan déclenche-t-il sa capacité d'arrivée ?",
        True,
        "En cours de partie, le plan vers lequel on transplane déclenche sa capacité d'arrivée.",
        "Seul le plan de départ ne déclenche rien.",
        Cite("planechase/transplaner", ("701.31d", "901.11")),
    ),
    statement(
        "planechase/phenomene-en-cours-de-partie",
        "Un phénomène rencontré en cours de partie se déclenche-t-il ?",
        True,
        "Un phénomène rencontré en cours de partie déclenche sa capacité ; s'il est encore visible quand elle a "
        "quitté la pile, on transplane de nouveau.",
        "Seuls ceux que l'on retourne en cherchant le plan de départ restent sans effet.",
        Cite("planechase/phenomenes", ("312.5", "312.7")),
    ),
    statement(
        "planechase/cout-du-phenomene",
        "Combien coûte le départ d'un phénomène ?",
        0,
        "Quitter un phénomène ne coûte rien.",
        "C'est une action basée sur un état, gratuite et obligatoire.",
        MOVING_ON,
    ),
    statement(
        "planechase/transplaner-par-un-effet",
        "Un sort ou une capacité peut-il faire transplaner sans le symbole du dé ?",
        True,
        "On transplane quand un sort ou une capacité le demande.",
        "Le symbole de planeswalker n'est qu'une des façons de changer de plan.",
        Cite("planechase/transplaner", ("701.31c",)),
    ),
    statement(
        "planechase/choisir-le-plan",
        "Peut-on choisir le plan vers lequel on transplane ?",
        False,
        "On révèle la carte du dessus de son deck planaire, sans la choisir.",
        "Seule une carte peut en décider autrement.",
        PLANESWALK,
    ),
    statement(
        "planechase/effet-jusqu-au-transplanement",
        "Un effet « jusqu'à ce qu'un joueur transplane » cesse-t-il si quelqu'un transplane ?",
        True,
        "L'effet prend fin, quel que soit le joueur qui transplane.",
        "Toute la table change de plan en même temps.",
        Cite("planechase/transplaner", ("901.11",)),
    ),
    statement(
        "planechase/depart-apres-la-revelation",
        "Le nouveau plan est-il déjà révélé quand la capacité de départ va sur la pile ?",
        True,
        "Les capacités de départ et d'arrivée vont sur la pile une fois le nouveau plan en place.",
        "Transplaner se fait d'un seul tenant ; les capacités déclenchées attendent.",
        Cite("planechase/transplaner", ("701.31d", "901.11")),
    ),
    statement(
        "planechase/repondre-apres-le-phenomene",
        "Peut-on répondre au transplanement qui suit un phénomène ?",
        False,
        "Personne ne peut répondre à ce transplanement.",
        "C'est une action basée sur un état : gratuite, obligatoire, sans dé ni pile.",
        MOVING_ON,
    ),
]
