"""Preventing damage."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Number, Verdict, YesNo, check, statement

PREVENTION = Cite("magic/prevention", ("615.1", "615.1a"))
BEFOREHAND = Cite("magic/prevention", ("615.4",))
NEVER_DEALT = Cite("magic/prevention", ("615.6",))
SHIELD = Cite("magic/prevention", ("615.7",))
UNPREVENTABLE = Cite("magic/prevention", ("615.12",))

DOES_NOT_APPLY = Verdict(False, "La prévention ne s'applique pas.")

_NOT_DAMAGE = {
    "perte-de-vie": "une perte de points de vie",
    "destruction": "un effet « détruisez »",
    "malus": "un malus -X/-X",
}


class Prevention(Facts):
    in_time = YesNo(
        "a-temps", "Prévention en place à temps", "La prévention était-elle en place avant les blessures ?", assume=True
    )
    unpreventable = YesNo(
        "prevention-interdite",
        "Les blessures « ne peuvent pas être prévenues »",
        "Un effet dit-il que ces blessures ne peuvent pas être prévenues ?",
        assume=False,
    )


def can_prevent(effect: Prevention, case: Case) -> bool:
    if not effect.in_time:
        case.step("La prévention doit exister avant les blessures : elle ne guérit rien après coup.", BEFOREHAND)
        return False
    if effect.unpreventable:
        case.step("Des blessures qui ne peuvent pas être prévenues passent, sans user de bouclier.", UNPREVENTABLE)
        return False
    return True


class Harm(Prevention):
    harm = Choice(
        "cause",
        "Ce qu'on veut prévenir",
        "Que veut-on prévenir ?",
        choices={"combat": "des blessures de combat", "hors-combat": "des blessures hors combat"} | _NOT_DAMAGE,
        spellings={"hors-combat": "sort capacite se-battre"},
    )
    combat_only = YesNo(
        "combat-seulement",
        "Prévention limitée au combat",
        "L'effet ne prévient-il que les blessures « de combat » ?",
    )
    covered = YesNo(
        "source-et-victime-couvertes",
        "L'effet couvre cette source et ce qu'elle blesse",
        "L'effet vaut-il pour cette source, et pour ce joueur ou ce permanent ?",
        assume=True,
    )


@check(
    "magic/prevention-s-applique",
    "La prévention des blessures s'applique-t-elle ?",
    entry="magic/prevention",
    facts=Harm,
    example={"cause": "perte-de-vie"},
)
def prevention_applies(effect: Harm, case: Case) -> Verdict:
    if not can_prevent(effect, case):
        return DOES_NOT_APPLY
    if effect.harm in _NOT_DAMAGE:
        case.step(f"La prévention n'arrête que des blessures, pas {_NOT_DAMAGE[effect.harm]}.", PREVENTION)
        return DOES_NOT_APPLY
    if effect.harm == "hors-combat" and effect.combat_only:
        case.step("L'effet se limite aux blessures de combat : les autres sont infligées normalement.", PREVENTION)
        return DOES_NOT_APPLY
    if not effect.covered:
        case.step("Une prévention ne vaut que pour les sources et les victimes qu'elle désigne.", PREVENTION)
        return DOES_NOT_APPLY
    case.step("Ce sont des blessures que l'effet couvre : celles qu'il prévient ne sont pas infligées.", NEVER_DEALT)
    return Verdict(True, "La prévention s'applique à ces blessures.")


class Shielded(Prevention):
    damage = Number(
        "blessures", "Blessures", "Combien de blessures seraient infligées en tout ?", unit=("blessure", "blessures")
    )
    shield = Number(
        "bouclier",
        "Blessures que le bouclier peut prévenir",
        "Combien des « prochaines blessures » le bouclier peut-il encore prévenir ?",
    )


@check(
    "magic/prevention-bouclier",
    "Combien de blessures passent malgré un bouclier de prévention ?",
    entry="magic/prevention",
    facts=Shielded,
    example={"blessures": 5, "bouclier": 3},
)
def damage_past_shield(effect: Shielded, case: Case) -> Verdict:
    prevented = 0
    if not effect.damage:
        case.step("Sans blessure à prévenir, le bouclier ne s'use pas.", SHIELD)
    elif can_prevent(effect, case):
        prevented = min(effect.damage, effect.shield)
        left = effect.shield - prevented
        rest = f"il peut encore en prévenir {left}" if left else "il est épuisé"
        case.step(f"Le bouclier prévient {count(prevented, 'blessure')} sur {effect.damage} ; {rest}.", SHIELD)
    dealt = effect.damage - prevented
    text = f"La source inflige {count(dealt, 'blessure')}." if dealt else "Aucune blessure n'est infligée."
    return Verdict(dealt, text, {"dealt": dealt, "prevented": prevented})


STATEMENTS = [
    statement(
        "magic/prevention-effets-des-blessures",
        "Des blessures prévenues comptent-elles pour le lien de vie, le contact mortel ou un déclenchement ?",
        False,
        "Des blessures prévenues ne comptent ni pour le lien de vie, ni pour le contact mortel, ni pour une capacité "
        "qui attend des blessures infligées.",
        "Elles ne sont jamais infligées.",
        Cite("magic/prevention", ("615.6", "702.15b", "702.2b")),
    ),
    statement(
        "magic/prevention-plusieurs-sources",
        "Le joueur protégé choisit-il quelles blessures simultanées son bouclier prévient ?",
        True,
        "Le joueur protégé, ou le contrôleur du permanent protégé, choisit les blessures que le bouclier prévient.",
        "Quand plusieurs sources frappent en même temps, ce choix ne revient pas à leur contrôleur.",
        SHIELD,
    ),
]
