"""Kicker."""

from judge.engine import Case, Choice, Cite, Facts, Number, Verdict, YesNo, check, statement

KICKER = Cite("magic/kick", ("702.33a", "601.2b"))
MULTIKICKER = Cite("magic/kick", ("702.33c", "702.33d"))
ON_TOP = Cite("magic/kick", ("118.9d",))

CANNOT_KICK = Verdict(False, "Le joueur ne peut pas payer le kick de cette façon.")


class Kicking(Facts):
    moment = Choice(
        "moment",
        "Moment",
        "Quand le joueur veut-il payer le kick ?",
        choices={
            "lancement": "en lançant le sort",
            "lancement-gratuit": "en lançant le sort sans payer son coût de mana",
            "apres": "une fois le sort lancé",
            "mise-en-jeu": "quand la carte arrive sur le champ de bataille sans être lancée",
        },
        spellings={"lancement": "flashback", "lancement-gratuit": "gratuit cascade", "apres": "reponse resolution"},
    )
    times = Number("fois", "Paiements du même kick", "Combien de fois veut-il payer ce kick ?", least=1, assume=1)
    multikicker = YesNo("multikick", "Multikick", "La carte dit-elle « multikick » ?", seldom=True)


@check(
    "magic/kick-payer",
    "Peut-on payer le kick ?",
    entry="magic/kick",
    facts=Kicking,
    example={"moment": "lancement-gratuit"},
)
def can_kick(spell: Kicking, case: Case) -> Verdict:
    if spell.times > 1:
        case.step("Un même kick se paie 1 fois au plus ; un multikick, autant de fois qu'on veut.", MULTIKICKER)
        if not spell.multikicker:
            return CANNOT_KICK
    case.step("Le kick est un coût supplémentaire, annoncé et payé en lançant le sort.", KICKER)
    if spell.moment == "apres":
        case.step("Une fois le sort lancé, il est trop tard.", KICKER)
        return CANNOT_KICK
    if spell.moment == "mise-en-jeu":
        case.step("Une carte qui n'est pas lancée ne peut donc pas être kickée.", KICKER)
        return CANNOT_KICK
    if spell.moment == "lancement-gratuit":
        case.step("Seul le coût de mana est offert : le kick reste possible, mais il se paie.", ON_TOP)
    return Verdict(True, "Le joueur peut kicker le sort, en payant le coût de kick en plus.")


STATEMENTS = [
    statement(
        "magic/kick-obligatoire",
        "Est-on obligé de payer le kick ?",
        False,
        "Le joueur peut lancer le sort sans payer le kick, même s'il a assez de mana.",
        "Le kick est un coût supplémentaire facultatif.",
        KICKER,
    ),
]
