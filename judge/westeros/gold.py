"""What a game starts with, and the gold of each round."""

from french.wording import count
from judge.engine import Ambiguity, Case, Cite, Facts, Number, Verdict, YesNo, check
from judge.westeros.acts import InAct
from judge.westeros.bases import interpreted
from judge.westeros.titles import VICTIM, WARDEN

SETUP = Cite("westeros/mise-en-place")
WINTER_SETUP = Cite("westeros/acte-2-mise-en-place")
ACT_2_PLOTS = Cite("westeros/acte-2-or-des-complots")
ACT_3_PLOTS = Cite("westeros/acte-3-or-des-complots")
BY_ACT = Cite("westeros/comparer-les-actes")

NEGATIVE_GOLD = Ambiguity(
    "O9",
    "westeros/acte-3-or-des-complots",
    "À l'Acte III, un complot à 0 or descend-il à -1 ?",
    {"minimum-0": "le complot reste à 0", "sans-minimum": "le complot descend à -1"},
)

LEAN_ACTS = (2, 3)


def setup_gold(act: int, *, warden: bool = False, victim: bool = False) -> int:
    return (4 if act in LEAN_ACTS else 5) + warden - victim


class Seat(InAct):
    warden = YesNo("gardien", "Gardien du Nord", "Le joueur est-il Gardien du Nord ?", assume=False)
    victim = YesNo("victime", "Victime du Nord", "Le joueur est-il Victime du Nord ?", assume=False)


@check(
    "westeros/or-de-mise-en-place",
    "Avec combien d'or le joueur fait-il sa mise en place ?",
    entry=SETUP.entry,
    facts=Seat,
    example={"acte": 2, "victime": True},
)
def gold_at_setup(seat: Seat, case: Case) -> Verdict:
    if seat.act in LEAN_ACTS:
        case.step("Aux Actes II et III, la mise en place se fait avec 4 or.", WINTER_SETUP)
    else:
        case.step("Une mise en place ordinaire se fait avec 5 or.", SETUP)
    if seat.act == 4:
        case.step("L'Acte IV ne reprend pas le malus des Actes II et III.", interpreted(BY_ACT))
    if seat.warden:
        case.step("Le Gardien du Nord a 1 or de plus.", WARDEN)
    if seat.victim:
        case.step("Une Victime du Nord a 1 or de moins.", VICTIM)
    gold = setup_gold(seat.act, warden=seat.warden, victim=seat.victim)
    return Verdict(gold, f"Le joueur fait sa mise en place avec {gold} or.")


class Title(Facts):
    warden = YesNo("gardien", "Gardien du Nord", "Le joueur est-il Gardien du Nord ?")


@check(
    "westeros/hiver-de-depart",
    "Avec combien de marqueurs Hiver le joueur commence-t-il la partie ?",
    entry=SETUP.entry,
    facts=Title,
    example={"gardien": True},
)
def winter_at_setup(player: Title, case: Case) -> Verdict:
    case.step("Seul le Gardien du Nord commence ses parties avec des marqueurs Hiver, quel que soit l'Acte.", WARDEN)
    if player.warden:
        return Verdict(2, "Le joueur commence avec 2 marqueurs Hiver sur sa Maison.")
    return Verdict(0, "Le joueur commence sans marqueur Hiver.")


class Announced(Facts):
    level = Number("percee", "Percée du tournoi", "Quel niveau de Percée l'organisateur a-t-il annoncé ?")


@check(
    "westeros/creatures-de-depart",
    "Avec combien de Créatures le Cœur commence-t-il la partie ?",
    entry=SETUP.entry,
    facts=Announced,
    example={"percee": 3},
)
def creatures_at_setup(game: Announced, case: Case) -> Verdict:
    case.step("Avant la pioche des mains, le Cœur reçoit 1 carte face cachée par niveau de Percée.", SETUP)
    if not game.level:
        return Verdict(0, "Le Cœur commence sans Créature.")
    return Verdict(game.level, f"Le Cœur commence avec {count(game.level, 'Créature')} de FOR 1.")


class Income(InAct):
    plot = Number("or-du-complot", "Or imprimé sur le complot", "Combien d'or son complot indique-t-il ?")
    other = Number("autres-revenus", "Autres revenus", "Combien d'or ses autres cartes rapportent-elles ?", assume=0)


@check(
    "westeros/or-du-complot",
    "De combien d'or le joueur dispose-t-il pour recruter ?",
    entry="westeros/phase-de-recrutement",
    facts=Income,
    example={"acte": 2, "or-du-complot": 4},
)
def gold_to_marshal(income: Income, case: Case) -> Verdict:
    from_plot = _plot_gold(income, case)
    gold = from_plot + income.other
    if income.other:
        case.step(f"Ses autres revenus s'y ajoutent : {from_plot} + {income.other} = {gold}.", BY_ACT)
    return Verdict(gold, f"Le joueur dispose de {gold} or pour recruter.", {"plot_gold": from_plot})


def _plot_gold(income: Income, case: Case) -> int:
    act, printed = income.act, income.plot
    if act not in LEAN_ACTS:
        cite = interpreted(BY_ACT, act == 4 and printed > 0)
        case.step(f"Aux Actes I et IV, le complot rapporte son or imprimé, soit {printed}.", cite)
        return printed
    gold = max(0, printed - 1)
    if act == 2:
        case.step(f"À l'Acte II, le complot rapporte 1 or de moins, sans passer sous 0, soit {gold}.", ACT_2_PLOTS)
    elif printed:
        # Were the Acts to add up, it would lose 2.
        cite = interpreted(ACT_3_PLOTS, printed > 1)
        case.step(f"À l'Acte III, le complot rapporte 1 or de moins en tout, soit {gold}.", cite)
    elif income.other and case.reading(NEGATIVE_GOLD) == "sans-minimum":
        case.step("À l'Acte III, le malus n'a pas de minimum : le complot vaut -1 or.", ACT_3_PLOTS)
        return -1
    else:
        case.step("Un complot à 0 or ne rapporte rien, et le malus de l'Acte III ne lui ôte rien.", ACT_3_PLOTS)
    return gold
