"""What becomes of killed characters."""

from french.wording import count
from judge.engine import Basis, Case, Cite, Impossible, Number, Verdict, check, statement
from judge.westeros import deaths
from judge.westeros.characters import BECOMING, REVENANTS, trait_choice
from judge.westeros.creatures import ACT_BONUS, STRENGTH, AnyPhase, newcomers_have_bonus, note_act_four

ONLY_THE_PILE = Cite("westeros/force-de-la-pile-des-morts", basis=Basis.INTERPRETATION)

FATES: dict[deaths.Fate, str] = {
    "heart": "Le personnage rejoint le Cœur de l'Hiver, redressé.",
    "dead_pile": "Le personnage va dans la pile des morts, et non dans le Cœur.",
    "phantom": "Le personnage échappe à la mort et au Cœur, mais sa FOR imprimée s'ajoute à la pile des morts.",
    "saved": "Le personnage est sauvé : il reste en jeu, et rien ne s'ajoute à la pile des morts.",
}


class Deathbed(deaths.Pile, AnyPhase):
    base = Number(
        "force-de-base",
        "Force de base des Créatures, hors Autres",
        "Quelle FOR les Créatures totalisent-elles, sans aucun bonus et sans les Autres ?",
    )
    winter = Number(
        "hiver",
        "Marqueurs Hiver du joueur",
        "Combien de marqueurs Hiver le joueur a-t-il, y compris sur le mourant ?",
        unit=("marqueur Hiver", "marqueurs Hiver"),
    )
    creatures = Number(
        "nombre-de-creatures",
        "Nombre de Créatures, hors Autres",
        "Combien de Créatures le Cœur contient-il, sans les Autres ?",
        seldom=True,
    )
    newcomers = Number(
        "nouvelles-creatures",
        "Créatures arrivées ce tour-ci, hors Autres",
        "Combien de ces Créatures sont arrivées ce tour-ci ?",
        seldom=True,
    )


def _scales(bed: Deathbed, case: Case) -> deaths.Scales:
    dead, base, winter = bed.dead + bed.phantom, bed.base, bed.winter
    if base and Deathbed.creatures.is_given(bed) and not bed.creatures:
        raise Impossible("Un Cœur sans Créature a une FOR de base de 0.")
    return deaths.Scales(dead, bed.act, base, winter, lambda: _bonus(bed, case))


def _bonus(bed: Deathbed, case: Case) -> int:
    if not bed.base and not bed.creatures:
        return 0
    bonus = bed.plots * bed.creatures if bed.plots else 0
    if bonus:
        case.step(f"Les complots « Les Autres » ajoutent {bonus} à la FOR des Créatures.", STRENGTH)
    if bed.act_bonus_applies and bed.creatures:
        if bed.newcomers > bed.creatures:
            raise Impossible(
                f"On attend au plus {count(bed.creatures, 'Créature arrivée', 'Créatures arrivées')} ce tour-ci."
            )
        settled = bed.creatures - (bed.newcomers if bed.newcomers and not newcomers_have_bonus(case) else 0)
        case.step(f"Le bonus de l'Acte III ajoute {settled} à la FOR des Créatures.", ACT_BONUS)
        bonus += settled
    note_act_four(bed, case)
    return bonus


class Death(Deathbed):
    trait = trait_choice()
    protection = deaths.protection_choice()
    printed = Number("force", "Force imprimée du mourant", seldom=True)


def _fate(death: Death, case: Case) -> deaths.Fate:
    if deaths.is_saved_first(death.protection, case):
        return "saved"
    printed = death.printed if Death.printed.is_given(death) else 0
    fate = deaths.fate(death.trait, death.protection, lambda: _scales(death, case)._replace(printed=printed), case)
    if fate == "heart" and death.trait != "revenant":
        case.step("Il devient une Créature de FOR 1, et perd tout ce qu'il portait.", BECOMING)
    return fate


_TABLE = {"complots": 0, "acte": 1, "pile-des-morts": 5, "force-de-base": 3, "hiver": 2}


@check(
    "westeros/personnage-tue",
    "Le personnage tué rejoint-il le Cœur ?",
    entry="westeros/tuer-un-personnage",
    facts=Death,
    example=_TABLE | {"trait": "garde-de-nuit"},
)
def joins_the_heart(death: Death, case: Case) -> Verdict:
    fate = _fate(death, case)
    text = (
        FATES[fate] if fate in ("heart", "dead_pile") else "Le personnage échappe à la mort, et ne rejoint pas le Cœur."
    )
    return Verdict(fate == "heart", text, {"fate": fate})


class Reprieve(Death):
    protection = deaths.protection_choice(assume=None)


@check(
    "westeros/mort-remplacee",
    "Que devient un personnage sauvé, ou dont un effet remplace la mort ?",
    entry="westeros/mort-remplacee",
    facts=Reprieve,
    example=_TABLE | {"trait": "aucun", "protection": "remplacement"},
)
def replaced_death(death: Reprieve, case: Case) -> Verdict:
    fate = _fate(death, case)
    return Verdict(None, FATES[fate], {"fate": fate})


class Massacre(Deathbed):
    dying = Number("morts", "Personnages tués", "Combien de ses personnages meurent en même temps ?", least=1)
    watch = Number("sauvageons-ou-gardes", "Sauvageons ou Gardes de Nuit parmi eux", assume=0)
    revenants = Number("revenants", "Revenants parmi eux", assume=0)


@check(
    "westeros/morts-simultanees",
    "Combien de personnages tués en même temps rejoignent le Cœur ?",
    entry="westeros/morts-simultanees",
    facts=Massacre,
    example=_TABLE | {"morts": 3, "sauvageons-ou-gardes": 1},
)
def simultaneous_deaths(massacre: Massacre, case: Case) -> Verdict:
    plain = massacre.dying - massacre.watch - massacre.revenants
    if plain < 0:
        raise Impossible(f"Le total des Sauvageons, Gardes de Nuit et Revenants est d'au plus {massacre.dying}.")
    case.step("Tous les tests se font sur la même situation, avant de déplacer une carte.", deaths.SIMULTANEOUS)
    joining = massacre.revenants
    if joining:
        case.step("Un Revenant tué rejoint toujours le Cœur, sans test.", REVENANTS)
    groups = (
        (plain, False, "chaque personnage ordinaire"),
        (massacre.watch, True, "chaque Sauvageon ou Garde de Nuit"),
    )
    for number, watch, who in groups:
        if number and deaths.explained_test(_scales(massacre, case), case, watch=watch, who=who):
            joining += number
    text = f"{count(joining, 'personnage rejoint', 'personnages rejoignent')} le Cœur, sur {massacre.dying}."
    text = text if joining else "Aucun de ces personnages ne rejoint le Cœur."
    return Verdict(joining, text, {"joined": joining, "dead_pile": massacre.dying - joining})


STATEMENTS = [
    statement(
        "westeros/pile-des-morts-et-coeur",
        "Les personnages passés dans le Cœur comptent-ils dans la FOR de la pile des morts ?",
        False,
        "Les personnages passés dans le Cœur ne comptent pas dans la FOR de la pile des morts.",
        "Ils ne sont réputés morts que pour l'unicité et les cartes Maudites.",
        ONLY_THE_PILE,
    ),
    statement(
        "westeros/force-ajoutee-a-la-pile",
        "Un personnage tué qui ne va ni dans le Cœur ni dans la pile des morts compte-t-il dans cette pile ?",
        True,
        "Un personnage tué qui ne va ni dans le Cœur ni dans la pile des morts ajoute sa FOR imprimée à la pile "
        "de son propriétaire, jusqu'à la fin de la partie.",
        "L'ajout se répète chaque fois qu'il échappe ainsi aux deux ; on le note avec des marqueurs.",
        deaths.PHANTOM,
    ),
    statement(
        "westeros/mourant-et-pile-des-morts",
        "La FOR du personnage qui meurt compte-t-elle dans la pile des morts, pour son propre test ?",
        False,
        "La FOR du mourant ne compte pas dans son propre test.",
        "Il n'entre dans la pile des morts qu'après le test.",
        deaths.DEATH_TEST_AS_READ,
    ),
    statement(
        "westeros/ordre-des-morts",
        "L'ordre compte-t-il quand plusieurs personnages meurent en même temps ?",
        False,
        "L'ordre des morts simultanées n'a pas d'effet sur l'entrée des personnages dans le Cœur.",
        "Tous les tests se font sur la même situation, avant de déplacer une carte.",
        deaths.SIMULTANEOUS,
    ),
]
