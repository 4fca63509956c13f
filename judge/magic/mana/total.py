"""The total cost of a spell: add, then reduce."""

from french.wording import count
from judge.engine import Case, Cite, Impossible, Number, Verdict, YesNo, check, statement
from judge.magic.mana.facts import UNPAYABLE, X_WHEN_FREE, MaybeFree, WithCost, WithX, cost_fact, with_chosen_x
from judge.magic.mana.matching import fitting, mana_in, remainder
from judge.magic.mana.payment import HYBRID, PHYREXIAN
from judge.magic.mana.sources import Pool, Source
from judge.magic.mana.symbols import TYPES, Cost

TOTAL = Cite("magic/cout-total", ("601.2f",))
GENERIC_REDUCTION = Cite("magic/cout-total", ("118.7a",))
TYPED_REDUCTION = Cite("magic/cout-total", ("118.7b", "118.7c", "118.7d"))
CARD_WINS = Cite("magic/regles-d-or", ("101.1",))
ALTERNATIVE = Cite("magic/couts-alternatifs", ("118.9",))
STILL_DUE = Cite("magic/couts-alternatifs", ("118.9d",))
ONE_ALTERNATIVE = Cite("magic/couts-alternatifs", ("118.9a",))
MANDATORY = Cite("magic/couts-supplementaires", ("118.8", "601.2h"))
NO_PARTIAL_PAYMENT = Cite("magic/cout-total", ("601.2h",))


class Casting(MaybeFree, WithX, WithCost):
    alternative = cost_fact("cout-alternatif", "Coût alternatif payé (flashback…)", assume="aucun")
    additional = cost_fact("cout-supplementaire", "Coûts supplémentaires (kick, taxe de commandant…)", assume="aucun")
    increase = cost_fact("augmentation", "Augmentations (« coûte … de plus »)", assume="aucun")
    reduction = cost_fact("reduction", "Réductions (« coûte … de moins »)", assume="aucun")
    coloured_only = YesNo(
        "reduction-du-colore-seulement",
        "La réduction ne vaut que pour le mana coloré",
        "La carte précise-t-elle que sa réduction ne porte que sur le mana coloré ?",
        seldom=True,
    )
    floor = Number("minimum", "Total minimal imposé par un effet", assume=0)


@check(
    "magic/cout-total",
    "Combien de mana coûte ce sort, avec ses augmentations et ses réductions ?",
    entry="magic/cout-total",
    facts=Casting,
    example={"cout": "{1}{U}{U}", "augmentation": "{1}", "reduction": "{3}"},
)
def total_cost(spell: Casting, case: Case) -> Verdict:
    cost = _starting_cost(spell, case)
    if not cost.exists:
        case.step("Sans coût de mana ni coût alternatif, le coût est impayable, même augmenté ou réduit.", UNPAYABLE)
        return Verdict(None, "Le sort ne peut pas être payé.", {"payable": False})
    if not (extra := spell.additional.plus(spell.increase)).is_empty:
        cost = cost.plus(extra)
        cites = [STILL_DUE] if spell.free or spell.alternative.exists else []
        case.step(
            f"Les coûts supplémentaires et les augmentations ajoutent {extra}, ce qui fait {cost}.", TOTAL, *cites
        )
    cost = _reduced(_with_x(cost, spell, case), spell, case)
    if mana_in(cost) < spell.floor:
        cost = cost.plus(Cost(spell.floor - mana_in(cost)))
        case.step(f"Le minimum de {spell.floor} s'applique en dernier : le coût remonte à {cost}.", TOTAL)
    if any(symbol.takes_two_generic for symbol in cost.symbols):
        case.step("Ce total compte 1 mana coloré par symbole hybride ; payé en générique, il en faut 2.", HYBRID)
    if cost.has_phyrexian:
        case.step("Ce total compte 1 mana par symbole phyrexian ; le joueur peut choisir 2 PV à la place.", PHYREXIAN)
        if spell.floor:
            case.step(
                f"Les PV ne comptent pas pour le minimum : il paie toujours au moins {count(spell.floor, 'mana')}.",
                TOTAL,
            )
    text = f"Le sort coûte {cost}, soit {count(mana_in(cost), 'mana')}."
    return Verdict(mana_in(cost), text, {"payable": True, "total": str(cost)})


def _starting_cost(spell: Casting, case: Case) -> Cost:
    if spell.free and spell.alternative.exists:
        raise Impossible("Un sort n'a qu'un coût alternatif : il est lancé gratuitement ou pour un autre coût.")
    if spell.free:
        case.step("Lancé sans payer son coût de mana, le sort part de {0}.", ALTERNATIVE)
        return Cost()
    if spell.alternative.exists:
        case.step(f"Le coût alternatif, {spell.alternative}, remplace le coût de mana.", ALTERNATIVE)
        return spell.alternative
    if spell.cost.exists:
        case.step(f"On part du coût de mana, {spell.cost}.", TOTAL)
    return spell.cost


def _with_x(cost: Cost, spell: Casting, case: Case) -> Cost:
    skips_x = spell.free or (spell.alternative.exists and not spell.alternative.xs)
    if skips_x and (cost.xs or WithCost.cost.is_given(spell)) and spell.cost.xs:
        case.step("Le {X} de son coût de mana n'est pas payé : X vaut 0 pour tout le sort.", X_WHEN_FREE)
        return cost.with_x(0)
    return with_chosen_x(cost, spell, case)


def _reduced(cost: Cost, spell: Casting, case: Case) -> Cost:
    reduction = spell.reduction
    if reduction.is_empty:
        return cost
    if reduction.xs or any(symbol.printed not in TYPES for symbol in reduction.symbols):
        raise Impossible("Donnez la réduction en nombres et en symboles simples, comme « {2} » ou « {1}{W} ».")
    pool = Pool(Source(symbol.printed) for symbol in reduction.symbols)
    if (used := fitting(cost, pool)) != pool:
        if spell.coloured_only:
            case.step("La carte ne réduit que le mana coloré : un symbole absent du coût ne retire rien.", CARD_WINS)
            pool = used
        else:
            case.step("Un symbole de la réduction absent du coût retire {1} à la place.", TYPED_REDUCTION)
    # A generic reduction is a source that fits no symbol.
    pool[Source("")] = reduction.generic
    left = remainder(cost, pool)
    if reduction.generic:
        case.step("Une réduction générique ne retire que du mana générique, sans descendre sous 0.", GENERIC_REDUCTION)
    if any(symbol.is_hybrid for symbol in cost.symbols):
        case.step("Le joueur choisit la moitié de chaque hybride avant de réduire : ici, la plus avantageuse.", HYBRID)
    change = f"reste {cost}" if left == cost else f"passe de {cost} à {left}"
    case.step(f"Réduit de {reduction}, le coût {change}.", TOTAL)
    return left


STATEMENTS = [
    statement(
        "magic/reduction-et-mana-colore",
        "Une réduction générique peut-elle retirer un symbole coloré ou {C} ?",
        False,
        "Une réduction générique ne retire ni symbole coloré ni {C}.",
        "Elle ne porte que sur la part générique du coût ; l'excédent est perdu.",
        GENERIC_REDUCTION,
    ),
    statement(
        "magic/cout-total-fige",
        "Le coût remonte-t-il si l'on sacrifie, pour le payer, le permanent qui le réduisait ?",
        False,
        "Le coût ne remonte pas si le permanent qui le réduisait part pendant le paiement.",
        "Le coût total est figé avant que le joueur produise son mana et paie.",
        TOTAL,
    ),
    statement(
        "magic/deux-couts-alternatifs",
        "Peut-on cumuler deux coûts alternatifs sur un même sort ?",
        False,
        "Un sort ne peut utiliser qu'un seul coût alternatif.",
        "Le joueur en choisit un en lançant le sort ; « sans payer son coût de mana » en est un.",
        ONE_ALTERNATIVE,
    ),
    statement(
        "magic/sort-gratuit-et-couts-supplementaires",
        "Les coûts supplémentaires restent-ils dus pour un sort lancé sans payer son coût de mana ?",
        True,
        "Les coûts supplémentaires et les taxes restent dus pour un sort lancé gratuitement.",
        "Un coût alternatif ne remplace que le coût de mana ; tout le reste s'y ajoute.",
        STILL_DUE,
    ),
    statement(
        "magic/cout-supplementaire-obligatoire",
        "Peut-on lancer un sort sans pouvoir payer son coût supplémentaire obligatoire ?",
        False,
        "Un joueur qui ne peut pas payer un coût supplémentaire obligatoire ne peut pas lancer le sort.",
        "Ce coût fait partie du coût total, qui se paie en entier pendant le lancement.",
        MANDATORY,
    ),
    statement(
        "magic/paiement-partiel",
        "Peut-on payer une partie d'un coût maintenant et le reste plus tard ?",
        False,
        "Un coût se paie en entier, en une seule fois.",
        "Aucun paiement partiel n'est permis.",
        NO_PARTIAL_PAYMENT,
    ),
]
