"""Defending against the Cœur, and paying its claim."""

from typing import NamedTuple

from french.wording import count, listing
from judge.engine import Basis, Case, Cite, Impossible, Number, Verdict, YesNo, check, statement
from judge.westeros import challenges, markers
from judge.westeros.acts import WithPlots
from judge.westeros.heart import AUTRES, all_are_deadly, explained_claim, heart_claim

DEFENDING = Cite("westeros/defendre-contre-le-coeur")
NO_HELP = Cite("westeros/defendre-contre-le-coeur", basis=Basis.INTERPRETATION)
PAYING = Cite("westeros/payer-la-prise")
PAYING_AS_READ = Cite("westeros/payer-la-prise", basis=Basis.INTERPRETATION)


class Payment(NamedTuple):
    """What the House gives, and what is still owed after that."""

    winter: int
    power: int
    owed: int


def points_due(claim: int, *, unopposed: bool) -> int:
    return claim + unopposed


def house_payment(due: int, winter: int, power: int) -> Payment:
    taken = min(due, winter)
    powers = min(due - taken, power)
    return Payment(taken, powers, due - taken - powers)


class House(markers.House):
    spent = Number(
        "hiver-depenses",
        "Marqueurs Hiver qu'il retire de ses personnages",
        "Combien de marqueurs Hiver choisit-il de retirer de ses personnages pour compléter ?",
        seldom=True,
    )


def pay_from_house(house: House, claim: int, case: Case, *, unopposed: bool) -> Payment:
    due = points_due(claim, unopposed=unopposed)
    why = ", dont 1 pour l'absence d'opposition" * unopposed
    case.step(f"Le joueur doit {count(due, 'point')}{why} : marqueurs Hiver de sa Maison, puis pouvoirs.", PAYING)
    paid = house_payment(due, house.house_winter, house.house_power if house.house_winter < due else 0)
    given = listing(removals(paid.winter, paid.power)) or "rien"
    case.step(f"Sa Maison {'donne' if paid.owed < due else 'ne donne'} {given} ; reste dû : {paid.owed}.", PAYING)
    return paid


def removals(winter: int, power: int) -> list[str]:
    return [f"{count(winter, 'marqueur')} Hiver"] * bool(winter) + [count(power, "pouvoir")] * bool(power)


def top_up(house: House, owed: int, available: int, case: Case, *, unopposed: bool) -> int:
    """The markers taken from characters towards what the House left owing."""
    most = min(owed, available)
    spent = house.spent if most or House.spent.is_given(house) else 0
    if spent > most:
        raise Impossible(f"Le joueur peut retirer au plus {count(most, 'marqueur')} Hiver de ses personnages ici.")
    if spent:
        case.step(f"Il complète avec {count(spent, 'marqueur')} Hiver de ses personnages.", PAYING)
    if spent < most:
        case.step("Il a le droit de garder des marqueurs sur ses personnages plutôt que de payer.", PAYING_AS_READ)
    if spent < owed:
        case.step("Chaque point impayé donne 1 Brèche ; les pouvoirs des personnages ne paient jamais.", PAYING)
        if unopposed:
            case.step("Le point dû pour l'absence d'opposition devient une Brèche comme les autres.", PAYING_AS_READ)
    return spent


@check(
    "westeros/defendre-contre-le-coeur",
    "Le Cœur gagne-t-il le défi qu'il a lancé ?",
    entry="westeros/defendre-contre-le-coeur",
    facts=challenges.Totals,
    example={"attaque": 4, "defense": 5},
)
def heart_wins_challenge(totals: challenges.Totals, case: Case) -> Verdict:
    side = challenges.explained_winner(totals.attack, totals.defence, case, DEFENDING)
    text = {
        "attacker": "Le Cœur gagne le défi.",
        "defender": "Le Cœur perd le défi, que le joueur gagne.",
        None: "Personne ne gagne le défi.",
    }[side]
    return Verdict(side == "attacker", text, {"winner": side})


class Claimed(WithPlots):
    """Players state either the claim or the plots that set it."""

    stated_claim = Number("prise", "Prise du Cœur", least=1, most=13, seldom=True)


def claim_of(facts: Claimed, case: Case) -> int:
    if not Claimed.stated_claim.is_given(facts):
        return explained_claim(facts.plots, case)
    if Claimed.plots.is_given(facts) and heart_claim(facts.plots) != facts.stated_claim:
        raise Impossible(f"Avec ces complots « Les Autres », la prise du Cœur est de {heart_claim(facts.plots)}.")
    return facts.stated_claim


class Deaths(challenges.Losses, Claimed):
    pass


@check(
    "westeros/morts-de-la-prise",
    "Combien de personnages faut-il tuer quand le Cœur attaque et gagne ?",
    entry="westeros/payer-la-prise",
    facts=Deaths,
    example={"complots": 1, "personnages": 5},
)
def claim_deaths(defeat: Deaths, case: Case) -> Verdict:
    if not defeat.characters:
        case.step("Le joueur n'a personne à tuer, et un personnage manquant ne donne pas de Brèche.", PAYING)
        return Verdict(0, "Le joueur ne tue aucun personnage.")
    claim = claim_of(defeat, case)
    case.step(f"Le joueur tue 1 personnage par point de prise ({claim}), et pas plus sans opposition.", PAYING)
    if defeat.characters < claim:
        case.step(f"Il n'en a que {defeat.characters}, et un personnage manquant ne donne pas de Brèche.", PAYING)
    deaths = min(claim, defeat.characters)
    return Verdict(deaths, f"Le joueur tue {count(deaths, 'personnage')} pour la prise du Cœur.")


class Defeat(House, Claimed):
    unopposed = YesNo(
        "sans-opposition", "Défi sans opposition", "Le défi était-il sans opposition (aucun défenseur, ou 0 de FOR) ?"
    )
    character_winter = Number(
        "hiver-personnages",
        "Marqueurs Hiver des personnages survivants",
        "Combien de marqueurs Hiver ses personnages survivants portent-ils, hors Revenants ?",
    )


@check(
    "westeros/payer-la-prise",
    "Combien de Brèches le Cœur gagne-t-il quand il attaque et gagne ?",
    entry="westeros/payer-la-prise",
    facts=Defeat,
    example={"complots": 1, "hiver-maison": 1, "pouvoirs-maison": 1, "sans-opposition": True, "hiver-personnages": 0},
)
def claim_breaches(defeat: Defeat, case: Case) -> Verdict:
    claim = claim_of(defeat, case)
    if _power_is_enough(defeat, claim):
        case.step(f"Les pouvoirs de sa Maison ({defeat.house_power}) suffisent à payer la prise ({claim}).", PAYING)
        case.step("S'il a des marqueurs Hiver sur sa Maison, il les donne avant ses pouvoirs.", PAYING)
        unsettled = {"house_winter": None, "house_power": None, "character_winter": 0, "breaches": 0}
        return Verdict(0, "Le Cœur ne gagne aucune Brèche.", unsettled)
    paid = pay_from_house(defeat, claim, case, unopposed=defeat.unopposed)
    spent = top_up(defeat, paid.owed, defeat.character_winter, case, unopposed=defeat.unopposed) if paid.owed else 0
    breaches = paid.owed - spent
    text = f"Le Cœur gagne {count(breaches, 'Brèche')}." if breaches else "Le Cœur ne gagne aucune Brèche."
    outcome = {"house_winter": paid.winter, "house_power": paid.power, "character_winter": spent, "breaches": breaches}
    return Verdict(breaches, text, outcome)


def _power_is_enough(defeat: Defeat, claim: int) -> bool:
    """Then the House's markers, if they are not given, cannot change the number of Brèches."""
    if Defeat.house_winter.is_given(defeat) or not Defeat.house_power.is_given(defeat):
        return False
    return defeat.house_power >= points_due(claim, unopposed=defeat.unopposed)


class AgainstDeadly(challenges.Defenders, WithPlots):
    attackers = Number(
        "attaquantes", "Créatures qui attaquent", "Combien de Créatures attaquent, Autres compris ?", least=1
    )
    autres = Number("autres", "Autres parmi elles", assume=0, unit=("Autre", "Autres"))


@check(
    "westeros/tueur-du-coeur",
    "Tueur coûte-t-il un défenseur quand le Cœur attaque ?",
    entry="westeros/tueur-des-creatures",
    facts=AgainstDeadly,
    example={"complots": 1, "defenseur": True, "tueurs-en-defense": 0},
)
def heart_deadly(attack: AgainstDeadly, case: Case) -> Verdict:
    if AgainstDeadly.attackers.is_given(attack) and attack.autres > attack.attackers:
        raise Impossible("Les Autres comptent parmi les Créatures qui attaquent : il ne peut pas y en avoir plus.")
    if not challenges.has_defender(attack, case):
        return challenges.DEADLY_SPARES
    if attack.autres and attack.autres > attack.deadly_defenders:
        case.step("Un Autre a toujours Tueur.", AUTRES)
    elif not all_are_deadly(attack.plots, case):
        if attack.autres:
            challenges.explained_deadly(attack.autres, attack.deadly_defenders, case)
        return challenges.DEADLY_SPARES
    elif attack.deadly_defenders:
        kills = challenges.explained_deadly(attack.attackers, attack.deadly_defenders, case)
        return challenges.DEADLY_KILLS if kills else challenges.DEADLY_SPARES
    case.step("Le Cœur a plus de Tueurs : 1 seul défenseur meurt, quel que soit le vainqueur.", challenges.DEADLY)
    return challenges.DEADLY_KILLS


STATEMENTS = [
    statement(
        "westeros/soutenir-une-defense",
        "Peut-on aider un autre joueur à défendre contre le Cœur ?",
        False,
        "Seul le joueur attaqué défend contre le Cœur.",
        "La campagne ne prévoit de soutien que pour attaquer le Cœur.",
        NO_HELP,
    ),
    statement(
        "westeros/recompense-en-defense",
        "Une défense réussie contre le Cœur permet-elle de repousser ou de défausser une Créature ?",
        False,
        "Une défense réussie ne permet ni de poser des Repoussé ni de défausser une Créature.",
        "Un défenseur vainqueur n'applique pas de prise ; seul le Renom lui rapporte des marqueurs Hiver.",
        Cite("westeros/defendre-contre-le-coeur", basis=Basis.BASE_GAME),
    ),
    statement(
        "westeros/ordre-de-paiement-de-la-prise",
        "Peut-on payer la prise du Cœur en pouvoirs pour garder les marqueurs Hiver de sa Maison ?",
        False,
        "Le joueur doit retirer les marqueurs Hiver de sa Maison avant ses pouvoirs.",
        "L'ordre est imposé, et un marqueur Hiver paie ici un point entier.",
        PAYING,
    ),
    statement(
        "westeros/prise-et-pouvoirs-des-personnages",
        "Les pouvoirs posés sur des personnages peuvent-ils payer la prise du Cœur ?",
        False,
        "Les pouvoirs posés sur des personnages ne paient jamais la prise du Cœur.",
        "Une fois la Maison vidée, seuls les marqueurs Hiver des personnages peuvent compléter.",
        PAYING,
    ),
    statement(
        "westeros/revenants-apres-une-defaite",
        "Un joueur garde-t-il ses Revenants quand le Cœur l'attaque et gagne ?",
        False,
        "Tous les Revenants du joueur battu rejoignent le Cœur, redressés, sans pouvoir être sauvés.",
        "Ils partent après les morts et le paiement de la Maison, que la prise soit honorée ou non.",
        PAYING,
    ),
    statement(
        "westeros/mort-sans-opposition",
        "L'absence d'opposition fait-elle tuer un personnage de plus ?",
        False,
        "L'absence d'opposition ne fait tuer aucun personnage de plus.",
        "Elle coûte seulement 1 marqueur Hiver ou 1 pouvoir de plus.",
        PAYING,
    ),
    statement(
        "westeros/personnage-manquant",
        "Un personnage qui manque pour payer la prise du Cœur donne-t-il une Brèche ?",
        False,
        "Un personnage manquant ne donne pas de Brèche.",
        "Seuls les marqueurs Hiver et les pouvoirs impayés en donnent.",
        PAYING,
    ),
    statement(
        "westeros/prise-et-hiver-des-personnages",
        "Les marqueurs Hiver des personnages peuvent-ils compléter la prise du Cœur ?",
        True,
        "Si sa Maison ne suffit pas, le joueur peut compléter avec les marqueurs Hiver de ses personnages.",
        "Il peut aussi les garder, et laisser le Cœur prendre des Brèches.",
        PAYING_AS_READ,
    ),
    statement(
        "westeros/hiver-pour-un-point",
        "Un marqueur Hiver paie-t-il un point entier de la prise du Cœur ?",
        True,
        "Un marqueur Hiver paie un point entier de la prise du Cœur.",
        "Il vaut d'ordinaire ½ pouvoir, mais chaque point de cette prise demande 1 marqueur Hiver ou, à défaut, 1 "
        "pouvoir.",
        PAYING,
    ),
]
