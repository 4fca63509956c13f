"""The death test: whether a killed character joins the Cœur."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from french.wording import count
from judge.engine import Ambiguity, Basis, Case, Choice, Cite, Facts, Number
from judge.westeros.challenges import SAVES
from judge.westeros.characters import REVENANTS, WATCH_TRAITS

DEATH_TEST = Cite("westeros/tuer-un-personnage")
DEATH_TEST_AS_READ = Cite("westeros/tuer-un-personnage", basis=Basis.INTERPRETATION)
HARSHER_TEST = {2: Cite("westeros/acte-2-tuer"), 3: Cite("westeros/acte-3-tuer")}
SIMULTANEOUS = Cite("westeros/morts-simultanees")
REPLACED = Cite("westeros/mort-remplacee")
REPLACED_REVENANT = Cite("westeros/mort-remplacee", basis=Basis.INTERPRETATION)
PHANTOM = Cite("westeros/force-de-la-pile-des-morts")

BONUS_IN_TEST = Ambiguity(
    "O6",
    "westeros/tuer-un-personnage",
    "Les bonus de FOR des Créatures comptent-ils quand un personnage est tué ?",
    {"force-actuelle": "FOR du moment, bonus compris", "force-de-base": "FOR de base"},
)
SAVE_OR_TEST = Ambiguity(
    "O7",
    "westeros/mort-remplacee",
    "Sauver un personnage, par une Sauvegarde par exemple, est-ce remplacer sa mort ?",
    {"sauvetage-d-abord": "le sauvetage passe en premier", "test-d-abord": "le test passe en premier"},
)

ALL_AT_ONCE = "Ces morts sont simultanées : on les teste toutes avant d'en déplacer une."

# "phantom": neither in the Cœur nor in the dead pile, which gains its printed FOR all the same.
Fate = Literal["heart", "dead_pile", "phantom", "saved"]


def pile_strength(dead: int, act: int, *, watch: bool) -> int:
    return dead + 2 * (act in HARSHER_TEST) + watch


def joins_heart(pile: int, creatures: int, winter: int) -> bool:
    return pile > creatures + winter


class Scales(NamedTuple):
    """Both sides of the test, before anyone moves. The Créatures' bonus is worked out only if it can decide."""

    dead: int
    act: int
    base: int
    winter: int
    bonus: Callable[[], int]
    # FOR kept out of the pile, and the dying character's markers. They only show when the result rests on our reading.
    printed: int = 0
    carried: int = 0


def explained_test(scales: Scales, case: Case, *, watch: bool, who: str = "le mourant") -> bool:
    pile = pile_strength(scales.dead, scales.act, watch=watch)
    if scales.act in HARSHER_TEST:
        case.step("Aux Actes II et III, la pile des morts compte 2 de FOR en plus.", HARSHER_TEST[scales.act])
    creatures = scales.base
    above_base = joins_heart(pile, creatures, scales.winter)
    if above_base and case.reading(BONUS_IN_TEST) == "force-actuelle":
        creatures += scales.bonus()
    joins = joins_heart(pile, creatures, scales.winter)
    if watch:
        tips = joins and not joins_heart(pile - 1, creatures, scales.winter)
        text = "Pour un Sauvageon ou un Garde de Nuit, la pile des morts compte 1 de FOR en plus."
        case.step(text, DEATH_TEST_AS_READ if tips else DEATH_TEST)
    if not joins and joins_heart(pile + scales.printed, creatures, scales.winter):
        case.step(
            "La pile des morts ne compte ni le mourant ni les personnages passés dans le Cœur.", DEATH_TEST_AS_READ
        )
    if not joins and joins_heart(pile, creatures, scales.winter - scales.carried):
        case.step("Les marqueurs Hiver que porte le mourant comptent encore.", DEATH_TEST_AS_READ)
    kind = "FOR de base" if creatures == scales.base else "FOR avec bonus"
    guard = f"{creatures} de {kind} pour les Créatures + {count(scales.winter, 'marqueur')} Hiver"
    compared = f"{'dépasse' if joins else 'ne dépasse pas'} le seuil de {creatures + scales.winter}"
    result = f"{who} rejoint le Cœur" if joins else f"{who} échappe au Cœur"
    case.step(f"La pile des morts, à {pile}, {compared} ({guard}) : {result}.", DEATH_TEST)
    return joins


class Pile(Facts):
    dead = Number(
        "pile-des-morts",
        "Force de la pile des morts",
        "Quelle FOR sa pile des morts totalise-t-elle, sans le mourant ni ses personnages passés dans le Cœur ?",
    )
    phantom = Number("force-ajoutee", "Force ajoutée à la pile par des morts remplacées", assume=0)


def protection_choice(assume: str | None = "aucune", whom: str = "") -> Choice:
    return Choice(
        "protection",
        f"Ce qui éviterait la mort {whom}" if whom else "Ce qui lui éviterait la mort",
        "Le personnage est-il sauvé, ou un effet remplace-t-il sa mort ?",
        choices={"aucune": "rien", "sauvetage": "un sauvetage", "remplacement": "un effet qui remplace sa mort"},
        spellings={"sauvetage": "sauvegarde sauve", "remplacement": "septon septa substitution"},
        assume=assume,
    )


def is_saved_first(protection: str, case: Case) -> bool:
    if protection != "sauvetage":
        return False
    if case.reading(SAVE_OR_TEST) == "sauvetage-d-abord":
        case.step("Un personnage sauvé n'est pas tué : il n'y a pas de test.", REPLACED, SAVES)
        return True
    case.step("Un sauvetage remplace la mort : le test passe avant lui.", REPLACED)
    return False


def fate(trait: str, protection: str, scales: Callable[[], Scales], case: Case) -> Fate:
    """For a character that was not saved first."""
    if trait == "revenant":
        case.step("Un Revenant tué rejoint toujours le Cœur, sans test.", REVENANTS)
    elif not explained_test(scales(), case, watch=trait in WATCH_TRAITS):
        if protection == "aucune":
            return "dead_pile"
        case.step("L'effet s'applique, mais la FOR imprimée du personnage s'ajoute à la pile des morts.", PHANTOM)
        return "phantom"
    if protection != "aucune":
        # The text says so of non-Revenants only.
        case.step(
            "L'effet qui devait lui éviter la mort est annulé.", REPLACED_REVENANT if trait == "revenant" else REPLACED
        )
    return "heart"
