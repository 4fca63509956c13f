"""What a character or a location costs."""

from judge.engine import Case, Choice, Cite, Facts, Number, Several, Verdict, YesNo, check
from judge.westeros.acts import InAct, WithPlots
from judge.westeros.bases import base_game, interpreted
from judge.westeros.gold import BY_ACT

DISCOUNTS = Cite("westeros/reductions-de-cout")
LOCATIONS = Cite("westeros/acte-3-lieux")
PENALTY = base_game(Cite("westeros/bases-penalite-d-or"))

OUT_OF_HOUSE_PENALTY = 2

NORTHERN_TRAITS = frozenset({"sauvageon", "garde-de-nuit"})


class Card(Facts):
    cost = Number("cout", "Coût imprimé", "Quel est le coût imprimé de la carte ?")
    out_of_house = YesNo("hors-maison", "Carte d'une autre Maison", "Est-elle d'une autre Maison ?", assume=False)


def _usual_cost(card: Card, case: Case) -> int:
    if not card.out_of_house:
        return card.cost
    case.step("Une carte d'une autre Maison coûte 2 or de plus.", PENALTY)
    return card.cost + OUT_OF_HOUSE_PENALTY


class Newcomer(WithPlots):
    traits = Several(
        "traits",
        "Traits",
        "Le personnage est-il Sauvageon, Garde de Nuit ou Revenant ?",
        choices={"sauvageon": "Sauvageon", "garde-de-nuit": "Garde de Nuit", "revenant": "Revenant"},
        spellings={"garde-de-nuit": "garde"},
    )
    phase = Choice(
        "phase",
        "Phase",
        "Est-il joué à la mise en place ou au recrutement ?",
        choices={"mise-en-place": "mise en place", "recrutement": "recrutement"},
        spellings={"mise-en-place": "setup"},
    )
    first = YesNo(
        "premier",
        "Premier de son trait",
        "Est-ce le premier personnage de ce trait que le joueur joue dans cette phase ?",
    )
    after_other_trait = YesNo(
        "apres-l-autre-trait",
        "Joué après un personnage de l'autre trait",
        "Dans cette phase, ce Sauvageon suit-il un Garde de Nuit, ou l'inverse ?",
        assume=False,
    )


class Recruit(Newcomer, Card):
    pass


@check(
    "westeros/reduction-d-un-personnage",
    "De combien le coût de ce personnage est-il réduit ?",
    entry=DISCOUNTS.entry,
    facts=Newcomer,
    example={"traits": ["revenant"], "phase": "recrutement"},
)
def character_discount(recruit: Newcomer, case: Case) -> Verdict:
    if discount := _discount(recruit, case):
        return Verdict(discount, f"Le personnage coûte {discount} or de moins.")
    return Verdict(0, "Le personnage n'a droit à aucune réduction.")


@check(
    "westeros/cout-d-un-personnage",
    "Combien coûte ce personnage ?",
    entry=DISCOUNTS.entry,
    facts=Recruit,
    example={"cout": 4, "complots": 2, "traits": ["garde-de-nuit"], "phase": "recrutement", "premier": True},
)
def character_cost(recruit: Recruit, case: Case) -> Verdict:
    discount = _discount(recruit, case)
    cost = _usual_cost(recruit, case) - discount
    if cost < 0:
        case.step("Un coût ne descend pas sous 0.", interpreted(DISCOUNTS))
    return Verdict(max(0, cost), f"Le personnage coûte {max(0, cost)} or.")


def _discount(recruit: Newcomer, case: Case) -> int:
    if not recruit.traits:
        case.step("La campagne ne réduit que le coût des Sauvageons, des Gardes de Nuit et des Revenants.", DISCOUNTS)
    return _northern_discount(recruit, case) + _wight_discount(recruit, case)


def _northern_discount(recruit: Newcomer, case: Case) -> int:
    if not recruit.traits & NORTHERN_TRAITS:
        return 0
    if not recruit.first:
        case.step("Seul le premier Sauvageon ou Garde de Nuit du joueur a droit à une réduction.", DISCOUNTS)
        return 0
    at_setup = recruit.phase == "mise-en-place"
    if not at_setup and not recruit.plots:
        case.step("Sans complot « Les Autres », Sauvageons et Gardes de Nuit se recrutent au prix normal.", DISCOUNTS)
        return 0
    if recruit.after_other_trait:
        case.step("Les deux traits se partagent une seule réduction, qui a déjà servi.", interpreted(DISCOUNTS))
        return 0
    discount, when = (1, "à la mise en place") if at_setup else (recruit.plots, "(1 par complot « Les Autres »)")
    case.step(f"Le premier Sauvageon ou Garde de Nuit du joueur coûte {discount} de moins {when}.", DISCOUNTS)
    if recruit.traits >= NORTHERN_TRAITS:
        case.step("Avoir les deux traits ne double pas la réduction.", interpreted(DISCOUNTS))
    return discount


def _wight_discount(recruit: Newcomer, case: Case) -> int:
    if "revenant" not in recruit.traits:
        return 0
    if recruit.phase == "mise-en-place":
        case.step("La réduction des Revenants ne vaut pas à la mise en place.", interpreted(DISCOUNTS))
        return 0
    case.step("Au recrutement, chaque Revenant coûte 1 de moins.", DISCOUNTS)
    return 1


class Site(InAct):
    northern = YesNo("le-nord", "Trait Le Nord", "Le lieu a-t-il le trait « Le Nord » ?")


class Location(Site, Card):
    pass


@check(
    "westeros/supplement-d-un-lieu",
    "Combien d'or ce lieu coûte-t-il en plus ?",
    entry=LOCATIONS.entry,
    facts=Site,
    example={"acte": 3, "le-nord": False},
)
def location_surcharge(location: Site, case: Case) -> Verdict:
    extra = _surcharge(location, case)
    return Verdict(extra, "Le lieu coûte 1 or de plus." if extra else "Le lieu garde son prix.")


@check(
    "westeros/cout-d-un-lieu",
    "Combien coûte ce lieu ?",
    entry=LOCATIONS.entry,
    facts=Location,
    example={"cout": 2, "acte": 3, "le-nord": False},
)
def location_cost(location: Location, case: Case) -> Verdict:
    cost = _usual_cost(location, case) + _surcharge(location, case)
    return Verdict(cost, f"Le lieu coûte {cost} or.")


def _surcharge(location: Site, case: Case) -> int:
    if location.act < 3:
        case.step("Aux Actes I et II, la campagne ne change pas le coût des lieux.", BY_ACT)
    elif location.northern:
        case.step("Un lieu qui a le trait « Le Nord » garde son prix.", LOCATIONS)
    elif location.act == 4:
        case.step("L'Acte IV ne reprend pas la pénalité de l'Acte III sur les lieux.", interpreted(BY_ACT))
    else:
        text = "À l'Acte III, un lieu sans « Le Nord » coûte 1 de plus, à la mise en place comme au recrutement."
        case.step(text, interpreted(LOCATIONS), PENALTY)
        return 1
    return 0
