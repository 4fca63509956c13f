"""Whether damage and shrinking kill a creature."""

from french.wording import count
from judge.engine import Case, Cite, Facts, Number, Verdict, YesNo, check, statement
from judge.magic.permanents.protection import STOPPED, Protected, is_protected
from judge.magic.permanents.size import MODIFY, NO_TOUGHNESS, TOUGHNESS, Modified

LETHAL = Cite("magic/blessures-mortelles", ("704.5g", "120.6"))
CLEANUP = Cite("magic/blessures-mortelles", ("514.2",))
DEATHTOUCH = Cite("magic/contact-mortel", ("702.2b", "704.5h"))
INDESTRUCTIBLE = Cite("magic/indestructible", ("702.12b",))
REGENERATION = Cite("magic/regeneration", ("701.19a",))
SHIELD = Cite("magic/marqueurs", ("122.1c",))
NO_PREVENTION = Cite("magic/prevention", ("615.12",))
INFECT = Cite("magic/infection", ("120.3d",))

SHRUNK = Verdict(True, "La créature meurt : elle va au cimetière sans être détruite.", {"destroyed": False})
DESTROYED = Verdict(True, "La créature meurt : elle est détruite.", {"destroyed": True})
SURVIVES = Verdict(False, "La créature survit.", {"destroyed": False})


class Sturdy(Facts):
    """What keeps a permanent from being destroyed."""

    indestructible = YesNo("indestructible", "Indestructible", "Ce permanent est-il indestructible ?", assume=False)
    shield = YesNo(
        "marqueur-bouclier", "Marqueur bouclier", "Ce permanent porte-t-il un marqueur bouclier ?", assume=False
    )
    regenerates = YesNo(
        "regeneration",
        "Régénération prête et permise",
        "Un bouclier de régénération protège-t-il ce permanent, sans qu'un effet l'interdise ?",
        assume=False,
    )


class Harmed(Sturdy, Protected, Modified):
    toughness = Number(
        "endurance", "Endurance", "Quelle est son endurance, sans les bonus et malus indiqués à part ?", least=1
    )
    damage = Number(
        "blessures", "Blessures infligées", "Combien de blessures lui inflige-t-on ?", unit=("blessure", "blessures")
    )
    marked = Number(
        "blessures-ce-tour",
        "Blessures déjà subies ce tour",
        "Combien de blessures a-t-elle déjà subies ce tour-ci ?",
        assume=0,
    )
    healed = Number(
        "blessures-tours-precedents",
        "Blessures des tours précédents",
        "Combien de blessures a-t-elle subies lors des tours précédents ?",
        seldom=True,
    )
    deathtouch = YesNo(
        "contact-mortel", "Source avec le contact mortel", "La source a-t-elle le contact mortel ?", assume=False
    )
    infect = YesNo(
        "infection", "Source avec l'infection", "La source a-t-elle l'infection ou la flétrissure ?", assume=False
    )
    unpreventable = YesNo(
        "prevention-interdite",
        "Les blessures ne peuvent pas être prévenues",
        "Un effet dit-il que ces blessures ne peuvent pas être prévenues ?",
        assume=False,
    )


def _damage_dealt(creature: Harmed, case: Case) -> int:
    if Harmed.damage.is_given(creature) and not creature.damage:
        return 0
    if (creature.protection or creature.shield) and creature.unpreventable:
        case.step(
            "Ni la protection ni un marqueur bouclier n'arrêtent des blessures impossibles à prévenir.", NO_PREVENTION
        )
        return creature.damage
    if is_protected(creature, case):
        case.step(*STOPPED["blessures"])
        return 0
    if creature.shield:
        case.step("Un marqueur bouclier est retiré pour prévenir toutes les blessures infligées d'un coup.", SHIELD)
        return 0
    return creature.damage


def _has_no_toughness(creature: Harmed, change: int, case: Case) -> bool:
    if change >= 0 or creature.toughness + change > 0:
        return False
    case.step(f"Son endurance passe de {creature.toughness} à {creature.toughness + change}.", MODIFY)
    case.step("À 0 d'endurance ou moins, ni l'indestructible ni la régénération ne la sauvent.", NO_TOUGHNESS)
    return True


def _has_lethal_damage(creature: Harmed, change: int, marked: int, case: Case) -> bool:
    if not marked:
        case.step("Aucune blessure n'est marquée sur elle, et il lui reste de l'endurance.", LETHAL)
        return False
    toughness = creature.toughness + change
    if change:
        in_time = ", à condition que le bonus précède les blessures mortelles" if change > 0 else ""
        case.step(f"Son endurance passe de {creature.toughness} à {toughness}{in_time}.", MODIFY)
    lethal = marked >= toughness
    result = "c'est mortel" if lethal else "ce n'est pas mortel"
    case.step(f"Elle totalise {count(marked, 'blessure')} ce tour-ci, pour {toughness} d'endurance : {result}.", LETHAL)
    return lethal


@check(
    "magic/creature-meurt",
    "La créature meurt-elle de ces blessures ou de ce malus ?",
    entry="magic/blessures-mortelles",
    facts=Harmed,
    example={"endurance": 4, "blessures": 2, "bonus": "-2/-2"},
)
def creature_dies(creature: Harmed, case: Case) -> Verdict:
    change = creature.modifiers.total(TOUGHNESS)
    if _has_no_toughness(creature, change, case):
        return SHRUNK
    if Harmed.healed.is_given(creature) and creature.healed:
        case.step("Les blessures des tours précédents ont été effacées à l'étape de nettoyage.", CLEANUP)
    # Without infect, how much damage an indestructible creature takes decides nothing.
    dealt = _damage_dealt(creature, case) if creature.infect or not creature.indestructible else 0
    counters = dealt if dealt and creature.infect else 0
    if counters:
        case.step(f"Au lieu de blessures marquées, elle reçoit {count(counters, 'marqueur')} -1/-1.", INFECT)
        if _has_no_toughness(creature, change - counters, case):
            return SHRUNK
    if creature.indestructible:
        case.step("Il lui reste de l'endurance, et aucune blessure ne détruit un indestructible.", INDESTRUCTIBLE)
        return SURVIVES
    if dealt and creature.deathtouch:
        case.step("Une seule blessure d'une source avec le contact mortel suffit à la détruire.", DEATHTOUCH)
    elif not _has_lethal_damage(creature, change - counters, creature.marked + dealt - counters, case):
        return SURVIVES
    if creature.regenerates:
        case.step("Au lieu d'être détruite, elle est régénérée : engagée, sans blessures, hors combat.", REGENERATION)
        return SURVIVES
    return DESTROYED


class Wounded(Modified):
    toughness = Number(
        "endurance", "Endurance", "Quelle est son endurance, sans les bonus et malus indiqués à part ?", least=1
    )
    marked = Number(
        "blessures-ce-tour",
        "Blessures déjà subies ce tour",
        "Combien de blessures a-t-elle déjà subies ce tour-ci ?",
        assume=0,
    )


@check(
    "magic/blessures-pour-tuer",
    "Combien de blessures faut-il encore pour tuer cette créature ?",
    entry="magic/blessures-mortelles",
    facts=Wounded,
    example={"endurance": 7, "blessures-ce-tour": 4},
)
def damage_to_kill(creature: Wounded, case: Case) -> Verdict:
    toughness = creature.toughness + creature.modifiers.total(TOUGHNESS)
    missing = max(0, toughness - creature.marked)
    case.step(
        f"Les blessures du tour s'additionnent : elle en a {creature.marked}, pour {toughness} d'endurance.", LETHAL
    )
    return Verdict(missing, f"Il faut encore {count(missing, 'blessure')} ce tour-ci, sans contact mortel.")


STATEMENTS = [
    statement(
        "magic/fin-du-bonus-et-blessures",
        "Une créature blessée meurt-elle de ses blessures quand son bonus prend fin avec le tour ?",
        False,
        "Ses blessures ne tuent pas une créature quand son bonus « jusqu'à la fin du tour » prend fin.",
        "À l'étape de nettoyage, les blessures s'effacent à l'instant même où ces bonus cessent.",
        CLEANUP,
    ),
]
