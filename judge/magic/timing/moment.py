"""When a player may act: the facts of the moment, and the two speeds that every timing rule refers to."""

from collections.abc import Callable

from judge.engine import Case, Choice, Cite, Facts, YesNo

PRIORITY = Cite("magic/priorite", ("117.1",))
UNTAP = Cite("magic/etape-de-degagement", ("502.4",))
CLEANUP = Cite("magic/etape-de-nettoyage", ("514.3", "514.3a"))

STEPS = {
    "degagement": "dégagement",
    "entretien": "entretien",
    "pioche": "pioche",
    "principale": "phase principale",
    "combat": "combat",
    "fin": "étape de fin",
    "nettoyage": "nettoyage",
}
STEP_SPELLINGS = {
    "degagement": "untap",
    "entretien": "upkeep",
    "pioche": "draw",
    "principale": "main premiere-principale seconde-principale precombat postcombat",
    "combat": "debut-du-combat attaquants bloqueurs blessures fin-du-combat",
    "fin": "eot end",
    "nettoyage": "cleanup",
}


class WhoseTurn(Facts):
    own_turn = YesNo("son-tour", "C'est son tour", "Est-ce le tour de ce joueur ?")


class InStep(Facts):
    step = Choice(
        "etape", "Phase ou étape", "À quelle phase ou étape du tour est-on ?", choices=STEPS, spellings=STEP_SPELLINGS
    )
    cleanup_trigger = YesNo(
        "declenchement-au-nettoyage",
        "Déclenchement ou action basée sur un état au nettoyage",
        "Une capacité s'est-elle déclenchée, ou une action basée sur un état a-t-elle eu lieu, pendant ce nettoyage ?",
        assume=False,
    )


class Moment(InStep, WhoseTurn):
    stack_empty = YesNo("pile-vide", "La pile est vide", "La pile est-elle vide ?")
    priority = YesNo("priorite", "Il a la priorité", "Le joueur a-t-il la priorité ?", assume=True)


def step_gives_priority(now: InStep, case: Case) -> bool:
    if now.step == "degagement":
        case.step("Personne ne reçoit la priorité pendant le dégagement : il faut attendre l'entretien.", UNTAP)
        return False
    if now.step != "nettoyage":
        return True
    if now.cleanup_trigger:
        case.step("Un déclenchement ou une action basée sur un état donne la priorité pendant ce nettoyage.", CLEANUP)
    else:
        case.step("Sans déclenchement ni action basée sur un état, personne n'a la priorité au nettoyage.", CLEANUP)
    return now.cleanup_trigger


def instant_timing(now: Moment, case: Case) -> bool:
    # All steps but two are alike here, and a player would have named those two.
    if Moment.step.assuming(now, "principale") in ("degagement", "nettoyage") and not step_gives_priority(now, case):
        return False
    if not now.priority:
        case.step("Le joueur n'a pas la priorité : il doit attendre de la recevoir.", PRIORITY)
    return now.priority


def sorcery_timing(now: Moment, case: Case, rule: Cite) -> bool:
    conditions: list[tuple[YesNo | Choice, Callable[[], bool], str]] = [
        (Moment.own_turn, lambda: now.own_turn, "Ce n'est pas le tour du joueur."),
        (Moment.step, lambda: now.step == "principale", "Le tour n'en est pas à une phase principale."),
        (Moment.stack_empty, lambda: now.stack_empty, "La pile n'est pas vide."),
        (Moment.priority, lambda: now.priority, "Le joueur n'a pas la priorité."),
    ]
    # Stated conditions first: one that fails is the whole explanation.
    for _, holds, obstacle in sorted(conditions, key=lambda condition: not condition[0].is_given(now)):
        if not holds():
            case.step(obstacle, rule)
            return False
    case.step("Le joueur est dans sa phase principale, la pile est vide et il a la priorité.", rule)
    return True
