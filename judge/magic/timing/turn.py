"""The order of a turn, its automatic actions, and the cleanup."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Impossible, Number, Verdict, YesNo, check, statement
from judge.magic.timing.moment import STEP_SPELLINGS, InStep, WhoseTurn

ORDER = Cite("magic/phases-du-tour", ("500.1", "501.1", "506.1", "512.1"))
HAND_SIZE = Cite("magic/taille-de-main", ("402.2", "514.1"))
UNTAPPING = Cite("magic/etape-de-degagement", ("502.3",))
WEARING_OFF = Cite("magic/etape-de-nettoyage", ("514.2",))

SEQUENCE = {
    "degagement": "le dégagement",
    "entretien": "l'entretien",
    "pioche": "la pioche",
    "premiere-principale": "la première phase principale",
    "debut-du-combat": "le début du combat",
    "attaquants": "la déclaration des attaquants",
    "bloqueurs": "la déclaration des bloqueurs",
    "blessures": "l'étape des blessures de combat",
    "fin-du-combat": "la fin du combat",
    "seconde-principale": "la seconde phase principale",
    "fin": "l'étape de fin",
    "nettoyage": "le nettoyage",
}


class TwoSteps(Facts):
    step = Choice("etape", "Étape", "De quelle étape s'agit-il ?", choices=SEQUENCE, spellings=STEP_SPELLINGS)
    other = Choice("autre-etape", "Autre étape", "À laquelle la comparer ?", choices=SEQUENCE, spellings=STEP_SPELLINGS)


@check(
    "magic/ordre-des-etapes",
    "Cette étape du tour vient-elle avant cette autre ?",
    entry="magic/phases-du-tour",
    facts=TwoSteps,
    example={"etape": "entretien", "autre-etape": "pioche"},
)
def comes_before(steps: TwoSteps, case: Case) -> Verdict:
    if steps.step == steps.other:
        raise Impossible("Il faut deux étapes différentes pour les comparer.")
    case.step(
        "Un tour enchaîne dégagement, entretien, pioche, première phase principale, combat (début, attaquants, "
        "bloqueurs, blessures, fin), seconde phase principale, étape de fin et nettoyage.",
        ORDER,
    )
    before = list(SEQUENCE).index(steps.step) < list(SEQUENCE).index(steps.other)
    when = "avant" if before else "après"
    return Verdict(before, f"{SEQUENCE[steps.step].capitalize()} vient {when} {SEQUENCE[steps.other]}.")


class Hand(WhoseTurn):
    cards = Number("main", "Cartes en main", "Combien de cartes a-t-il en main ?", unit=("carte", "cartes"))
    maximum = Number("maximum", "Taille de main maximale", "Quelle est sa taille de main maximale ?", assume=7)
    unlimited = YesNo(
        "sans-maximum",
        "Pas de taille de main maximale",
        "Un effet supprime-t-il sa taille de main maximale ?",
        assume=False,
    )


def _excess(hand: Hand, case: Case) -> int:
    if hand.unlimited:
        case.step("Un effet supprime sa taille de main maximale.", HAND_SIZE)
        return 0
    if not hand.own_turn:
        case.step("Seul le joueur dont c'est le tour se défausse à l'étape de nettoyage.", HAND_SIZE)
        return 0
    case.step(f"À son nettoyage, il a {count(hand.cards, 'carte')} pour un maximum de {hand.maximum}.", HAND_SIZE)
    return max(0, hand.cards - hand.maximum)


def _discarding(excess: int) -> str:
    if excess:
        return f"Le joueur défausse {count(excess, 'carte')} de son choix à l'étape de nettoyage."
    return "Le joueur ne défausse aucune carte à la fin de ce tour."


@check(
    "magic/cartes-a-defausser",
    "Combien de cartes faut-il défausser en fin de tour ?",
    entry="magic/taille-de-main",
    facts=Hand,
    example={"son-tour": True, "main": 9},
)
def discard_count(hand: Hand, case: Case) -> Verdict:
    excess = _excess(hand, case)
    return Verdict(excess, _discarding(excess), {"discarded": excess})


@check(
    "magic/defausser-en-fin-de-tour",
    "Faut-il se défausser en fin de tour ?",
    entry="magic/taille-de-main",
    facts=Hand,
    example={"son-tour": False, "main": 9},
)
def must_discard(hand: Hand, case: Case) -> Verdict:
    excess = _excess(hand, case)
    return Verdict(excess > 0, _discarding(excess), {"discarded": excess})


class Duration(Facts):
    step = InStep.step
    same_turn = YesNo("meme-tour", "C'est encore le même tour", "Est-on encore dans le tour où l'effet a commencé ?")


@check(
    "magic/jusqu-a-la-fin-du-tour",
    "Un effet « jusqu'à la fin du tour » est-il encore actif ?",
    entry="magic/etape-de-nettoyage",
    facts=Duration,
    example={"etape": "fin", "meme-tour": True},
)
def still_in_effect(now: Duration, case: Case) -> Verdict:
    case.step(
        "Ces effets durent pendant l'étape de fin. Ils cessent au nettoyage, après la défausse et avant que "
        "quiconque puisse agir, en même temps que les blessures s'effacent.",
        WEARING_OFF,
    )
    active = now.same_turn and now.step != "nettoyage"
    return Verdict(active, "L'effet est encore actif." if active else "L'effet a pris fin au nettoyage.")


class Untapping(Facts):
    own_turn = YesNo("son-tour", "C'est le tour de son contrôleur", "Est-ce le tour de son contrôleur ?")
    held = YesNo("maintenu-engage", "Un effet le maintient engagé", "Un effet le maintient-il engagé ?", assume=False)


@check(
    "magic/degagement",
    "Ce permanent se dégage-t-il au début de ce tour ?",
    entry="magic/etape-de-degagement",
    facts=Untapping,
    example={"son-tour": False},
)
def untaps(permanent: Untapping, case: Case) -> Verdict:
    case.step("Seul le joueur actif dégage ses permanents, tous ensemble, sauf ceux qu'un effet retient.", UNTAPPING)
    if permanent.own_turn and not permanent.held:
        return Verdict(True, "Le permanent se dégage, et c'est obligatoire.")
    return Verdict(False, "Le permanent reste engagé.")


STATEMENTS = [
    statement(
        "magic/seconde-phase-sans-attaque",
        "A-t-on une seconde phase principale sans avoir attaqué ?",
        True,
        "Le joueur a sa seconde phase principale même sans avoir attaqué.",
        "Chaque phase a lieu à chaque tour, même s'il ne s'y passe rien.",
        Cite("magic/phases-du-tour", ("500.1",)),
    ),
    statement(
        "magic/pioche-obligatoire",
        "Peut-on refuser de piocher à son étape de pioche ?",
        False,
        "La pioche du tour est obligatoire, même avec une main pleine ou une bibliothèque vide.",
        "C'est une action automatique, qui ouvre l'étape de pioche.",
        Cite("magic/etape-de-pioche", ("504.1",)),
    ),
    statement(
        "magic/main-pleine-en-cours-de-tour",
        "Peut-on avoir plus de 7 cartes en main en cours de tour ?",
        True,
        "Un joueur peut avoir autant de cartes en main qu'il veut jusqu'à son étape de nettoyage.",
        "La taille de main maximale n'est vérifiée qu'à cette étape.",
        HAND_SIZE,
    ),
    statement(
        "magic/nombre-de-phases",
        "Combien de phases un tour compte-t-il ?",
        5,
        "Un tour compte 5 phases.",
        "Ce sont le début, la première phase principale, le combat, la seconde phase principale et la fin.",
        Cite("magic/phases-du-tour", ("500.1",)),
    ),
    statement(
        "magic/taille-de-main-maximale",
        "Combien de cartes peut-on garder en main à la fin de son tour ?",
        7,
        "Sauf effet contraire, un joueur garde au plus 7 cartes en main à la fin de son tour.",
        "Il se défausse de l'excédent à son étape de nettoyage.",
        HAND_SIZE,
    ),
    statement(
        "magic/choisir-sa-defausse",
        "Choisit-on les cartes dont on se défausse en fin de tour ?",
        True,
        "Le joueur choisit lui-même les cartes dont il se défausse à son étape de nettoyage.",
        "Ni le hasard ni un adversaire n'en décide.",
        HAND_SIZE,
    ),
    statement(
        "magic/completer-sa-main",
        "Repioche-t-on jusqu'à 7 cartes en fin de tour ?",
        False,
        "Un joueur ne complète pas sa main en fin de tour.",
        "La taille de main est un maximum : elle fait défausser, jamais piocher.",
        HAND_SIZE,
    ),
]
