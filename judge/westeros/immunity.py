"""What card effects can do to a Créature."""

from judge.engine import Ambiguity, Case, Choice, Cite, Facts, Verdict, YesNo, check
from judge.westeros.heart import CREATURES, HEART

IMMUNITY = Cite("westeros/immunite-des-creatures")

AIMED_AT_REVENANTS = Ambiguity(
    "O8",
    "westeros/immunite-des-creatures",
    "Un effet ciblant un Revenant peut-il retirer du défi une Créature qui défend, ou annuler sa FOR ?",
    {"exception": "exception pour les effets ciblant un Revenant", "jamais": "aucune exception"},
)


def defender_is_neutralised(case: Case) -> bool:
    """Whether an effect aimed at Revenants takes a defending Créature, or its FOR, out of the challenge."""
    if case.reading(AIMED_AT_REVENANTS) == "exception":
        case.step("Un effet ciblant un Revenant peut écarter une Créature qui défend, ou toucher à sa FOR.", IMMUNITY)
        return True
    case.step("Rien n'écarte une Créature d'un défi militaire, ni n'y baisse ou annule sa FOR.", IMMUNITY)
    return False


# What not even an effect aimed at Revenants can do.
_NEVER = {
    "tuer": ("Une Créature ne peut pas être tuée, même par un effet qui cible les Revenants.", CREATURES),
    "retirer-icone": ("Rien ne retire à une Créature son icône militaire.", CREATURES),
    "donner-icone": ("Une Créature ne gagne jamais d'icône d'intrigue ou de pouvoir.", CREATURES),
    "donner-pouvoir": ("Une Créature ne gagne jamais de pouvoir.", CREATURES),
    "attacher": ("Le Cœur ne contient jamais d'attachement.", HEART),
}

WORKS = Verdict(True, "L'effet s'applique à la Créature.")
FAILS = Verdict(False, "L'effet est sans action sur la Créature.")


class Effect(Facts):
    aimed = YesNo(
        "cible-les-revenants", "L'effet cible les Revenants", "L'effet cible-t-il spécifiquement les Revenants ?"
    )
    kind = Choice(
        "effet",
        "Ce que fait l'effet",
        "Que ferait l'effet à la Créature ?",
        choices={
            "tuer": "la tuer",
            "ecarter": "l'écarter d'un défi militaire",
            "annuler-force": "annuler sa FOR",
            "baisser-force": "baisser sa FOR",
            "retirer-icone": "lui retirer son icône militaire",
            "donner-icone": "lui donner une icône d'intrigue ou de pouvoir",
            "donner-pouvoir": "lui donner du pouvoir",
            "attacher": "lui mettre un attachement",
            "incliner": "l'incliner",
            "autre": "autre chose",
        },
    )
    role = Choice(
        "role",
        "La Créature",
        "La Créature attaque-t-elle, défend-elle, ou est-on hors d'un défi ?",
        choices={"attaque": "attaque", "defend": "défend", "hors-defi": "n'est pas dans un défi"},
    )


@check(
    "westeros/effet-sur-une-creature",
    "Un effet de carte peut-il affecter une Créature de l'Hiver ?",
    entry="westeros/immunite-des-creatures",
    facts=Effect,
    example={"cible-les-revenants": True, "effet": "tuer"},
)
def effect_applies(effect: Effect, case: Case) -> Verdict:
    if not effect.aimed:
        case.step("Seuls les effets qui ciblent spécifiquement les Revenants affectent une Créature.", IMMUNITY)
        return FAILS
    if effect.kind in _NEVER:
        case.step(*_NEVER[effect.kind])
        return FAILS
    if effect.kind in ("ecarter", "annuler-force", "baisser-force"):
        if effect.role == "defend":
            return WORKS if defender_is_neutralised(case) else FAILS
        if effect.kind == "ecarter" or effect.role == "attaque":
            case.step(
                "On n'interdit pas un défi militaire à une Créature, et sa FOR d'attaque est intouchable.", IMMUNITY
            )
            return FAILS
        case.step("La FOR d'une Créature n'est protégée que pendant un défi.", IMMUNITY)
    case.step("Toute Créature est un Revenant : un effet qui cible spécifiquement ce trait l'atteint.", IMMUNITY)
    return WORKS
