"""Summoning sickness: who has it, and what it stops."""

from judge.engine import Case, Choice, Cite, Facts, Impossible, Verdict, YesNo, check, statement

SICKNESS = Cite("magic/mal-d-invocation", ("302.6",))
HASTE = Cite("magic/celerite", ("702.10b", "702.10c"))
BLOCKING = Cite("magic/mal-d-invocation", ("302.6", "509.1a"))
TAPPED_FOR_A_COST = Cite("magic/mal-d-invocation", ("302.6", "702.51a", "702.122a"))

ACTIONS = {
    "attaquer": "attaquer",
    "bloquer": "bloquer",
    "capacite-t": "activer une capacité à {T} ou {Q}",
    "autre-capacite": "activer une capacité sans {T} ni {Q}",
    "piloter": "piloter un véhicule",
    "convocation": "servir à une convocation",
}
NEVER_STOPPED = {
    "bloquer": ("Pour bloquer, une créature doit être dégagée ; peu importe quand elle est arrivée.", BLOCKING),
    "autre-capacite": ("Le mal d'invocation n'interdit que les capacités dont le coût contient {T} ou {Q}.", SICKNESS),
    "piloter": ("Le pilotage engage des créatures sans le symbole {T}, seul concerné.", TAPPED_FOR_A_COST),
    "convocation": ("La convocation engage des créatures sans le symbole {T}, seul concerné.", TAPPED_FOR_A_COST),
}


class Newcomer(Facts):
    creature = YesNo(
        "creature",
        "C'est une créature",
        "Ce permanent est-il une créature en ce moment (créature-artefact, terrain animé et véhicule piloté compris) ?",
    )
    arrival = Choice(
        "arrivee",
        "Arrivée sous le contrôle du joueur",
        "Quand ce permanent est-il arrivé, revenu ou passé sous le contrôle du joueur pour la dernière fois ?",
        choices={
            "ce-tour": "ce tour-ci",
            "tour-precedent": "pendant son tour précédent ou un tour adverse terminé depuis",
            "plus-tot": "avant son tour précédent",
        },
    )
    own_turn = YesNo("son-tour", "C'est son tour", "Est-ce le tour du joueur qui contrôle ce permanent ?")
    haste = YesNo("celerite", "Célérité", "A-t-il la célérité ?", assume=False)


class Attempt(Newcomer):
    action = Choice(
        "action",
        "Action voulue",
        "Que veut faire le joueur avec ce permanent ?",
        choices=ACTIONS,
        spellings={"attaquer": "attaque", "capacite-t": "t q engager", "piloter": "pilotage crew"},
    )


def is_sick(permanent: Newcomer, case: Case, *, attacking: bool = False) -> bool:
    """An attack tells that it is the controller's turn, so that is not asked."""
    if not permanent.creature:
        case.step("Le mal d'invocation ne concerne que les créatures.", SICKNESS)
        return False
    if permanent.haste:
        case.step("La célérité permet d'attaquer et d'utiliser {T} ou {Q} sans attendre.", HASTE)
        return False
    if permanent.arrival == "ce-tour":
        case.step("Le joueur ne contrôle pas cette créature depuis le début de son tour le plus récent.", SICKNESS)
        case.step("Quels que soient ses autres types, elle attend donc le début du prochain tour du joueur.", SICKNESS)
        return True
    if permanent.arrival == "tour-precedent" and not (attacking or permanent.own_turn):
        case.step("Le joueur n'a pas commencé de tour depuis qu'il la contrôle : l'attente dure encore.", SICKNESS)
        return True
    case.step("Le joueur la contrôle sans interruption depuis le début de son tour le plus récent.", SICKNESS)
    return False


@check(
    "magic/mal-d-invocation",
    "Ce permanent peut-il attaquer, bloquer ou s'engager malgré le mal d'invocation ?",
    entry="magic/mal-d-invocation",
    facts=Attempt,
    example={"creature": True, "arrivee": "ce-tour", "action": "attaquer"},
)
def can_act(attempt: Attempt, case: Case) -> Verdict:
    action = attempt.action
    if action not in ("capacite-t", "autre-capacite") and not attempt.creature:
        raise Impossible(
            f"Seule une créature peut {ACTIONS[action]} ; un terrain animé ou un véhicule piloté en est une."
        )
    if action == "attaquer" and Attempt.own_turn.is_given(attempt) and not attempt.own_turn:
        raise Impossible("Un joueur n'attaque que pendant son propre tour.")
    to_act = f"d'{ACTIONS[action]}" if ACTIONS[action].startswith("a") else f"de {ACTIONS[action]}"
    if action in NEVER_STOPPED:
        case.step(*NEVER_STOPPED[action])
    elif is_sick(attempt, case, attacking=action == "attaquer"):
        return Verdict(False, f"Le mal d'invocation empêche cette créature {to_act}.")
    return Verdict(True, f"Le mal d'invocation n'empêche pas ce permanent {to_act}.")


@check(
    "magic/a-le-mal-d-invocation",
    "Ce permanent subit-il le mal d'invocation ?",
    entry="magic/mal-d-invocation",
    facts=Newcomer,
    example={"creature": True, "arrivee": "tour-precedent", "son-tour": False},
)
def suffers_sickness(permanent: Newcomer, case: Case) -> Verdict:
    if is_sick(permanent, case):
        return Verdict(True, "Cette créature subit le mal d'invocation : ni attaque, ni capacité à {T} ou {Q}.")
    return Verdict(False, "Ce permanent ne subit pas le mal d'invocation.")


STATEMENTS = [
    statement(
        "magic/mal-d-invocation-et-capacites-passives",
        "Les capacités statiques et déclenchées fonctionnent-elles malgré le mal d'invocation ?",
        True,
        "Les capacités statiques et déclenchées d'une créature fonctionnent dès son arrivée.",
        "Le mal d'invocation n'interdit que d'attaquer et d'activer les capacités dont le coût contient {T} ou {Q}.",
        SICKNESS,
    ),
]
