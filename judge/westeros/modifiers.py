"""The bonuses and penalties that an Act brings."""

from judge.engine import Case, Cite, Verdict, check
from judge.westeros.acts import InAct
from judge.westeros.bases import interpreted
from judge.westeros.characters import trait_choice
from judge.westeros.creatures import ACT_BONUS
from judge.westeros.deaths import DEATH_TEST
from judge.westeros.gold import BY_ACT, LEAN_ACTS


def _by_act(act: int) -> Cite:
    """That Acts do not add up is our reading."""
    return interpreted(BY_ACT, act > 2)


@check(
    "westeros/malus-du-complot",
    "Combien d'or un complot rapporte-t-il en moins ?",
    entry=BY_ACT.entry,
    facts=InAct,
    example={"acte": 2},
)
def plot_penalty(game: InAct, case: Case) -> Verdict:
    case.step("Les complots rapportent 1 or de moins aux Actes II et III seulement.", _by_act(game.act))
    if game.act in LEAN_ACTS:
        return Verdict(1, "Un complot rapporte 1 or de moins.")
    return Verdict(0, "Un complot rapporte tout son or.")


@check(
    "westeros/bonus-de-defi",
    "Les Créatures ont-elles un bonus de FOR propre à l'Acte, en phase de défi ?",
    entry=ACT_BONUS.entry,
    facts=InAct,
    example={"acte": 4},
)
def has_act_bonus(game: InAct, case: Case) -> Verdict:
    case.step("Seul l'Acte III donne +1 FOR aux Créatures en phase de défi.", interpreted(ACT_BONUS, game.act == 4))
    if game.act == 3:
        return Verdict(True, "Les Créatures ont +1 FOR en phase de défi, à partir du second tour.")
    return Verdict(False, "Cet Acte ne donne aucun bonus de FOR aux Créatures.")


class Dying(InAct):
    trait = trait_choice()


@check(
    "westeros/bonus-de-la-pile-des-morts",
    "Combien de FOR ajoute-t-on à la pile des morts pour tester un personnage tué ?",
    entry=DEATH_TEST.entry,
    facts=Dying,
    example={"acte": 2, "trait": "sauvageon"},
)
def pile_bonus(death: Dying, case: Case) -> Verdict:
    if death.trait == "revenant":
        case.step("Un Revenant tué rejoint toujours le Cœur, sans test.", DEATH_TEST)
        return Verdict(None, "La pile des morts ne compte pas pour un Revenant.")
    case.step("On ajoute 2 aux Actes II et III, et 1 si le mourant est Sauvageon ou Garde de Nuit.", DEATH_TEST)
    bonus = 2 * (death.act in LEAN_ACTS) + (death.trait != "aucun")
    return Verdict(bonus, f"On ajoute {bonus} à la FOR de la pile des morts.")
