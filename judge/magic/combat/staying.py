"""What changes in the middle of a combat: who stays in it, and who still strikes."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, check, statement

REMOVED = Cite("magic/retirer-du-combat", ("506.4",))
NOT_REMOVED = Cite("magic/retirer-du-combat", ("506.4a", "506.4b"))
STRIKE_STEPS = Cite("magic/initiative", ("702.7b", "702.7c"))
DOUBLE_STRIKE = Cite("magic/double-initiative", ("702.4b", "702.4c", "702.4d"))

_REMOVING = {
    "quitte": "elle quitte le champ de bataille, même pour revenir",
    "controle": "elle change de contrôleur",
    "dephasage": "elle passe hors phase",
    "regeneration": "sa régénération remplace une destruction",
    "plus-creature": "elle cesse d'être une créature",
}
_HARMLESS = {
    "engagee": "elle est engagée",
    "degagee": "elle est dégagée",
    "interdiction": "elle ne pourrait plus attaquer ou bloquer",
}


class Interrupted(Facts):
    event = Choice(
        "evenement", "Ce qui lui arrive", "Que lui arrive-t-il en plein combat ?", choices=_REMOVING | _HARMLESS
    )


@check(
    "magic/rester-au-combat",
    "Cette créature reste-t-elle au combat, et inflige-t-elle ses blessures ?",
    entry="magic/retirer-du-combat",
    facts=Interrupted,
    example={"evenement": "engagee"},
)
def stays_in_combat(creature: Interrupted, case: Case) -> Verdict:
    if creature.event in _REMOVING:
        case.step(f"Une créature est retirée du combat quand {_REMOVING[creature.event]}.", REMOVED)
        return Verdict(False, "Cette créature quitte le combat : elle n'inflige ni ne subit de blessures de combat.")
    case.step(
        "Une fois déclarée, ni l'engager, ni la dégager, ni une interdiction ne la retire du combat.", NOT_REMOVED
    )
    return Verdict(True, "Cette créature reste au combat et inflige normalement ses blessures.")


_STRIKES = {"aucune": "aucune des deux", "initiative": "l'initiative", "double-initiative": "la double initiative"}


class Changed(Facts):
    before = Choice("avant", "À la première étape", "Qu'avait-elle au début de la première étape ?", choices=_STRIKES)
    after = Choice("apres", "À la seconde étape", "Qu'a-t-elle au moment de la seconde étape ?", choices=_STRIKES)


@check(
    "magic/seconde-etape-des-blessures",
    "Après l'étape de l'initiative, cette créature frappe-t-elle à la seconde étape ?",
    entry="magic/initiative",
    facts=Changed,
    example={"avant": "initiative", "apres": "aucune"},
)
def strikes_in_second_step(creature: Changed, case: Case) -> Verdict:
    if creature.before == "aucune":
        case.step(
            "Elle n'a pas frappé à la première étape : gagner l'initiative ensuite ne la prive de rien.", STRIKE_STEPS
        )
    elif creature.after == "double-initiative":
        case.step("Elle a la double initiative au moment de la seconde étape.", DOUBLE_STRIKE)
    else:
        case.step("Elle a déjà frappé, et n'a pas la double initiative à cet instant.", STRIKE_STEPS, DOUBLE_STRIKE)
        return Verdict(False, "Cette créature ne frappe pas à la seconde étape.")
    return Verdict(True, "Cette créature frappe à la seconde étape, si elle est encore au combat.")


STATEMENTS = [
    statement(
        "magic/planeswalker-attaque-disparu",
        "Si le planeswalker attaqué disparaît, l'attaquant blesse-t-il le joueur à sa place ?",
        False,
        "L'attaquant ne blesse pas le joueur, même avec le piétinement ordinaire.",
        "Il reste attaquant et peut être bloqué, mais il n'attaque plus rien.",
        Cite("magic/retirer-du-combat", ("506.4c", "510.1b")),
    ),
    statement(
        "magic/initiative-en-bloquant",
        "L'initiative et la double initiative servent-elles aussi à un bloqueur ?",
        True,
        "L'initiative et la double initiative fonctionnent en bloquant comme en attaquant.",
        "La première étape de blessures a lieu dès qu'un attaquant ou un bloqueur a l'une des deux.",
        Cite("magic/initiative", ("702.7b", "702.4b")),
    ),
]
