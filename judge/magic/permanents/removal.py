"""Destroying, exiling, returning and sacrificing: what works against what."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check
from judge.magic.permanents.death import INDESTRUCTIBLE, REGENERATION, SHIELD, Sturdy
from judge.magic.permanents.targeting import UNTARGETED, Aimed, Target, is_legal_target, ward_counters

DESTROY = Cite("magic/detruire", ("701.8a",))
DESTRUCTIONS = Cite("magic/detruire", ("701.8b",))
SACRIFICE = Cite("magic/sacrifier", ("701.21a",))

FATES = {
    "destruction": ("détruit", "graveyard"),
    "sacrifice": ("sacrifié", "graveyard"),
    "exil": ("exilé", "exile"),
    "renvoi-en-main": ("renvoyé dans la main de son propriétaire", "hand"),
    "renvoi-en-bibliotheque": ("mis dans la bibliothèque de son propriétaire", "library"),
}
STAYS = Verdict(False, "Le permanent reste sur le champ de bataille.", {"zone": "battlefield"})


class Removal(Sturdy, Aimed, Target):
    effect = Choice(
        "effet",
        "Effet",
        "L'effet doit-il détruire, faire sacrifier, exiler ou renvoyer le permanent ?",
        choices={
            "destruction": "détruire",
            "sacrifice": "faire sacrifier",
            "exil": "exiler",
            "renvoi-en-main": "renvoyer en main",
            "renvoi-en-bibliotheque": "mettre dans la bibliothèque",
        },
    )


class Offering(Facts):
    asked = YesNo("demande", "Un coût ou un effet le permet", "Un coût ou un effet demande-t-il ce sacrifice ?")
    controlled = YesNo("sous-son-controle", "Le joueur le contrôle", "Le joueur contrôle-t-il ce permanent ?")
    spent = YesNo("deja-sacrifie", "Déjà sacrifié pour un autre coût", "Paie-t-il déjà un autre coût ?", assume=False)


def _reaches(removal: Removal, case: Case) -> bool:
    if not removal.is_guarded:
        return True
    if removal.aim != "permanent":
        case.step("Il n'est pas ciblé : défense talismanique, linceul, parade et protection n'y font rien.", UNTARGETED)
        return True
    return is_legal_target(removal, case) and not (removal.ward and ward_counters(removal, case))


def _resists_destruction(permanent: Sturdy, case: Case) -> bool:
    if permanent.indestructible:
        case.step("Un permanent indestructible ne peut pas être détruit.", INDESTRUCTIBLE)
    elif permanent.shield:
        case.step("Au lieu d'être détruit par cet effet, il perd un marqueur bouclier.", SHIELD)
    elif permanent.regenerates:
        case.step("Au lieu d'être détruit, il est régénéré : engagé, sans blessures, hors combat.", REGENERATION)
    else:
        case.step("Rien n'empêche sa destruction : il va au cimetière de son propriétaire.", DESTROY)
        return False
    return True


@check(
    "magic/retrait",
    "Cette destruction, cet exil ou ce sacrifice élimine-t-il le permanent ?",
    entry="magic/detruire",
    facts=Removal,
    example={"effet": "destruction", "ciblage": "aucun", "protection": ["blanc"]},
)
def removal_works(removal: Removal, case: Case) -> Verdict:
    if not _reaches(removal, case):
        return STAYS
    if removal.effect == "sacrifice":
        case.step("Sacrifier n'est pas détruire : ni l'indestructible ni la régénération ne l'empêchent.", SACRIFICE)
    elif removal.effect != "destruction":
        case.step("Ce n'est pas une destruction : ni l'indestructible ni la régénération ne l'empêchent.", DESTRUCTIONS)
    elif _resists_destruction(removal, case):
        return STAYS
    fate, zone = FATES[removal.effect]
    return Verdict(True, f"Le permanent est {fate}.", {"zone": zone})


@check(
    "magic/peut-sacrifier",
    "Le joueur peut-il sacrifier ce permanent ?",
    entry="magic/sacrifier",
    facts=Offering,
    example={"demande": True, "sous-son-controle": True},
)
def can_sacrifice(offering: Offering, case: Case) -> Verdict:
    if offering.spent:
        case.step("Un même sacrifice ne paie qu'un seul coût.", Cite("magic/sacrifier", ("118.10",)))
    elif not offering.controlled:
        case.step("Un joueur ne sacrifie que les permanents qu'il contrôle.", SACRIFICE)
    elif not offering.asked:
        case.step("On ne sacrifie pas à volonté : il faut un coût, un effet ou une règle qui le dise.", SACRIFICE)
    else:
        case.step("Il le contrôle : peu importe qu'il soit engagé, indestructible ou pris à un autre.", SACRIFICE)
        return Verdict(True, "Le joueur peut sacrifier ce permanent, qui va au cimetière de son propriétaire.")
    return Verdict(False, "Le joueur ne peut pas sacrifier ce permanent.")
