"""Can this cost be paid, and how?"""

from bisect import bisect_left
from collections.abc import Callable

from french.wording import count, listing
from judge.engine import Case, Cite, Impossible, Number, Verdict, Written, check
from judge.magic.mana.facts import UNPAYABLE, X_CHOSEN, WithCost, WithX, detailed, with_chosen_x
from judge.magic.mana.matching import Payment, least_mana, pay, unmet
from judge.magic.mana.sources import Pool, Source, read_mana
from judge.magic.mana.symbols import Cost, Symbol

COLOURED = Cite("magic/cout-de-mana", ("107.4a",))
GENERIC = Cite("magic/cout-de-mana", ("107.4b",))
WHOLE_COST = Cite("magic/cout-de-mana", ("202.1a",))
ZERO = Cite("magic/cout-de-mana", ("118.5",))
SNOW = Cite("magic/cout-de-mana", ("107.4h",))
COLOURLESS = Cite("magic/mana-incolore", ("107.4c",))
HYBRID = Cite("magic/mana-hybride", ("107.4e",))
PHYREXIAN = Cite("magic/mana-phyrexian", ("107.4f",))
ENOUGH_LIFE = Cite("magic/mana-phyrexian", ("119.4",))
NO_LIFE_LEFT = Cite("magic/mana-phyrexian", ("704.5a",))

CANNOT_PAY = Verdict(False, "Le joueur ne peut pas payer ce coût.")


class Means(WithCost):
    mana = Written(
        "mana",
        "Mana disponible",
        "De quel mana le joueur dispose-t-il (terrains dégagés, réserve, autres sources) ?",
        read=read_mana,
        example="2 Forêts, 1 Plaine, 1 bleu ou noir",
    )
    mana_detail = Written(
        "detail-du-mana",
        "Détail du mana",
        "De quelle couleur est chacun de ces manas ?",
        read=read_mana,
        example="2 Forêts, 1 Plaine, 1 bleu ou noir",
        seldom=True,
    )
    life = Number("pv", "Points de vie", "Combien de points de vie le joueur a-t-il ?", unit=("PV", "PV"), seldom=True)

    def sources(self, precise: bool) -> Pool:
        return detailed(self.mana, lambda: self.mana_detail) if precise else self.mana


class Paying(WithX, Means):
    pass


@check(
    "magic/payer-un-cout",
    "Le joueur peut-il payer ce coût avec le mana dont il dispose ?",
    entry="magic/cout-de-mana",
    facts=Paying,
    example={"cout": "{2}{W}{U}", "mana": "2 Forêts, 1 Plaine, 1 Île"},
)
def can_pay(paying: Paying, case: Case) -> Verdict:
    if paying.cost.exists and paying.cost.is_empty:
        case.step("Un coût de {0} ne demande aucune ressource ; le sort se lance comme les autres.", ZERO)
        return Verdict(True, "Le joueur peut payer {0}, même sans mana.", {"life_paid": 0})
    if not Means.mana.is_given(paying) and paying.cost.has_phyrexian and suffices(paying, Pool()):
        case.step("Quel que soit son mana, ses points de vie suffisent.", PHYREXIAN)
        return settle(paying, lambda _: Pool(), case)
    return settle(paying, paying.sources, case)


def suffices(paying: Paying, pool: Pool) -> bool:
    """Whether these sources pay the cost, whatever else the player has."""
    if not paying.cost.exists or pay(paying.cost, pool) is None:
        return False
    payment = pay(paying.cost.with_x(paying.x) if paying.cost.xs else paying.cost, pool)
    return payment is not None and (not payment.life or (Means.life.is_given(paying) and payment.life <= paying.life))


def settle(paying: Paying, sources: Callable[[bool], Pool], case: Case) -> Verdict:
    cost = paying.cost
    if not cost.exists:
        case.step("Une carte sans coût de mana ne se lance que pour un coût alternatif.", UNPAYABLE)
        return CANNOT_PAY
    pool = sources(False)
    if pay(cost, pool.at_best()):
        cost = with_chosen_x(cost, paying, case)
    elif cost.xs:
        case.step("Même X = 0 ne suffirait pas.", X_CHOSEN)
    if _life_needed(cost, pool) != _life_needed(cost, pool.at_best()):
        pool = sources(True)
    payment = pay(cost, pool)
    if payment is None:
        _explain_failure(cost, pool.at_best(), case)
        return CANNOT_PAY
    if payment.life and paying.life < payment.life:
        case.step(f"Faute de mana pour {_joined(payment.with_life)}, il faudrait payer {payment.life} PV.", PHYREXIAN)
        case.step(f"Le joueur a {paying.life} PV, et ne peut pas payer plus qu'il n'en a.", ENOUGH_LIFE)
        return CANNOT_PAY
    _explain(payment, case)
    text = f"Le joueur peut payer {cost}{_life_clause(payment, paying, case)}."
    return Verdict(True, text, {"life_paid": payment.life, "payment": _assignment(payment)})


@check(
    "magic/x-maximal",
    "Quelle est la plus grande valeur de X que le joueur peut payer ?",
    entry="magic/cout-x",
    facts=Means,
    example={"cout": "{X}{X}{R}", "mana": "4 Montagnes, 2 Forêts"},
)
def largest_x(means: Means, case: Case) -> Verdict:
    cost = means.cost
    if not cost.xs:
        raise Impossible("Le coût doit contenir {X}, comme « {X}{R} ».")
    pool = means.sources(False)
    life = means.life if cost.has_phyrexian else 0
    if _unpayable_from(cost, pool, life) != _unpayable_from(cost, pool.at_best(), life):
        pool = means.sources(True)
    x = _unpayable_from(cost, pool, life) - 1
    payment = pay(cost.with_x(x), pool) if x >= 0 else None
    if payment is None:
        case.step(f"Même avec X = 0, il reste {cost.with_x(0)} à payer, et le joueur n'en a pas les moyens.", X_CHOSEN)
        return Verdict(None, "Le joueur ne peut payer ce coût pour aucune valeur de X.", {"payable": False})
    case.step(f"Avec X = {x}, {cost} devient {cost.with_x(x)} ; {cost.with_x(x + 1)} serait trop cher.", X_CHOSEN)
    _explain(payment, case)
    text = f"Le joueur peut choisir au plus X = {x}{_life_clause(payment, means, case)}."
    return Verdict(x, text, {"payable": True, "life_paid": payment.life, "payment": _assignment(payment)})


def _life_needed(cost: Cost, pool: Pool) -> int | None:
    payment = pay(cost, pool)
    return payment.life if payment else None


def _unpayable_from(cost: Cost, pool: Pool, life: int) -> int:
    def too_dear(x: int) -> bool:
        needed = _life_needed(cost.with_x(x), pool)
        return needed is None or needed > life

    # Whatever the choices, each symbol takes from none to two mana, which leaves few values of X to try.
    low = max(0, (pool.total() - cost.generic - 2 * len(cost.symbols)) // cost.xs)
    return 0 if too_dear(0) else bisect_left(range(pool.total() + 1), True, lo=low, key=too_dear)


def rule_for(symbol: Symbol) -> Cite:
    if symbol.is_phyrexian:
        return PHYREXIAN
    return HYBRID if symbol.is_hybrid else {"C": COLOURLESS, "S": SNOW}.get(symbol.printed, COLOURED)


def _joined(symbols: list[Symbol]) -> str:
    return "".join(map(str, symbols))


def _by_source(payment: Payment) -> dict[Source, list[Symbol]]:
    grouped: dict[Source, list[Symbol]] = {}
    for symbol, source in payment.matched:
        grouped.setdefault(source, []).append(symbol)
    return grouped


def _assignment(payment: Payment) -> list[dict[str, str]]:
    parts = [(_joined(symbols), source.named(len(symbols))) for source, symbols in _by_source(payment).items()]
    parts += [(f"{{{payment.generic.total()}}}", str(payment.generic))] * bool(payment.generic)
    parts += [(_joined(payment.with_life), f"{payment.life} PV")] * bool(payment.life)
    return [{"symbols": symbols, "paid_with": means} for symbols, means in parts]


def _explain(payment: Payment, case: Case) -> None:
    for source, symbols in _by_source(payment).items():
        cites = dict.fromkeys(map(rule_for, symbols))
        case.step(f"Il peut payer {_joined(symbols)} avec {source.named(len(symbols))}.", *cites)
    if payment.as_generic:
        case.step(f"Pour {_joined(payment.as_generic)}, il choisit 2 manas génériques par symbole.", HYBRID)
    if payment.generic:
        spent = listing(source.named(number) for source, number in payment.generic.items())
        case.step(f"Il peut payer le générique, {{{payment.generic.total()}}}, avec {spent}.", GENERIC)
    if payment.life:
        case.step(f"Il peut payer {_joined(payment.with_life)} avec {payment.life} PV.", PHYREXIAN)


def _life_clause(payment: Payment, means: Means, case: Case) -> str:
    if not payment.life:
        return ""
    if payment.life < means.life:
        return f", en y mettant {payment.life} PV"
    case.step("Payer ses derniers PV est permis, mais à 0 PV il perd avant toute résolution.", NO_LIFE_LEFT)
    return f", en y mettant ses {payment.life} derniers PV, ce qui lui ferait perdre la partie"


def _explain_failure(cost: Cost, pool: Pool, case: Case) -> None:
    if missing := unmet(cost, pool):
        text = f"Même en répartissant au mieux, il ne reste rien qui puisse payer {_joined(missing)}."
        case.step(text, *dict.fromkeys(map(rule_for, missing)))
        if Symbol("C") in missing:
            case.step("{C} exige du mana incolore : aucun mana coloré ne le remplace.", COLOURLESS)
        if Symbol("S") in missing:
            case.step("{S} exige du mana d'une source neigeuse, comme un terrain enneigé.", SNOW)
    else:
        needed = count(least_mana(cost, pool), "mana")
        case.step(f"Il faut au moins {needed}, et le joueur ne peut en payer que {pool.total()}.", WHOLE_COST)
