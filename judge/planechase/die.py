"""When the planar die may be rolled, and at what cost."""

from math import isqrt

from judge.engine import Case, Cite, Facts, Number, Verdict, YesNo, check, statement
from judge.magic.timing.moment import Moment, sorcery_timing

COST = Cite("planechase/cout-du-de", ("901.9", "116.2i"))
TIMING = Cite("planechase/lancer-le-de", ("901.9", "116.2i"))


class PastRolls(Facts):
    made = Number(
        "lancers",
        "Lancers déjà faits ce tour-ci",
        "Combien de fois a-t-il déjà lancé le dé ce tour-ci, sans compter les lancers dus à un effet ?",
        unit=("lancer déjà fait", "lancers déjà faits"),
    )
    by_effects = Number(
        "lancers-par-effet",
        "Autres lancers, dus à un effet",
        "Combien d'autres lancers un effet lui a-t-il fait faire ?",
        assume=0,
    )


class Rolls(PastRolls):
    wanted = Number(
        "nouveaux-lancers",
        "Lancers à payer",
        "Combien de nouveaux lancers veut-il faire ?",
        least=1,
        most=1000,
        assume=1,
        unit=("lancer à payer", "lancers à payer"),
    )


@check(
    "planechase/cout-du-de",
    "Combien coûte le dé planaire ?",
    entry="planechase/cout-du-de",
    facts=Rolls,
    example={"lancers": 2},
)
def roll_cost(rolls: Rolls, case: Case) -> Verdict:
    made, wanted = rolls.made, rolls.wanted
    case.step(
        "Un lancer coûte {1} par lancer que le joueur a déjà choisi de faire ce tour-ci ; "
        f"ceux dus à un effet ne comptent pas. Ici : {made or 'aucun'}.",
        COST,
    )
    costs = range(made, made + wanted)
    total = sum(costs)
    if wanted == 1:
        price = f"coûte {{{total}}}" if total else "est gratuit"
        return Verdict(total, f"Le prochain lancer du dé planaire {price}.", {"cost": total})
    terms = [str(cost) for cost in costs] if wanted <= 5 else [str(made), str(made + 1), "…", str(costs[-1])]
    case.step(f"Chaque lancer coûte {{1}} de plus que le précédent : {' + '.join(terms)} = {total}.", COST)
    return Verdict(
        total, f"Les {wanted} prochains lancers du dé planaire coûtent {{{total}}} en tout.", {"cost": total}
    )


class Budget(PastRolls):
    mana = Number("mana", "Mana disponible", "De combien de mana dispose-t-il ?", unit=("mana", "manas"))


@check(
    "planechase/payer-le-de",
    "A-t-on assez de mana pour lancer le dé planaire ?",
    entry="planechase/cout-du-de",
    facts=Budget,
    example={"lancers": 2, "mana": 1},
)
def can_pay_roll(budget: Budget, case: Case) -> Verdict:
    case.step(f"Un lancer coûte {{1}} par lancer déjà choisi ce tour-ci, soit {{{budget.made}}}.", COST)
    enough = budget.made == 0 or budget.mana >= budget.made
    return Verdict(enough, f"Le joueur {'peut' if enough else 'ne peut pas'} payer le prochain lancer du dé planaire.")


@check(
    "planechase/lancers-possibles",
    "Combien de fois peut-on lancer le dé planaire avec ce mana ?",
    entry="planechase/cout-du-de",
    facts=Budget,
    example={"lancers": 0, "mana": 7},
)
def affordable_rolls(budget: Budget, case: Case) -> Verdict:
    made = budget.made
    # A turn's first n rolls cost n(n - 1)/2: the largest n within what is spent and what is left.
    spent = made * (made - 1) // 2
    total = (1 + isqrt(1 + 8 * (spent + budget.mana))) // 2
    rolls, cost = total - made, total * (total - 1) // 2 - spent
    case.step(f"Le prochain lancer coûte {{{made}}}, et chacun des suivants {{1}} de plus.", COST)
    if not rolls:
        return Verdict(0, "Le joueur n'a pas de quoi relancer le dé planaire.", {"cost": 0})
    price = f"pour {{{cost}}} en tout" if cost else "gratuitement"
    return Verdict(rolls, f"Le joueur peut lancer le dé planaire {rolls} fois au plus, {price}.", {"cost": cost})


class Rolling(Moment):
    can_pay = YesNo("peut-payer", "Il peut payer le lancer", "Peut-il payer le coût de ce lancer ?", assume=True)
    by_effect = YesNo("par-effet", "Un effet fait lancer le dé", "Un effet lui fait-il lancer le dé ?", assume=False)


@check(
    "planechase/lancer-le-de",
    "Peut-on lancer le dé planaire maintenant ?",
    entry="planechase/lancer-le-de",
    facts=Rolling,
    example={"son-tour": True, "etape": "principale", "pile-vide": True},
)
def can_roll(roll: Rolling, case: Case) -> Verdict:
    if roll.by_effect:
        case.step("Un lancer demandé par un effet suit le texte de cet effet, sans condition de moment.", TIMING)
        allowed = True
    elif not roll.can_pay:
        case.step("Le coût du lancer doit être payé avant de lancer.", COST)
        allowed = False
    else:
        case.step("Un joueur ne lance le dé qu'à l'une de ses phases principales, pile vide.", TIMING)
        allowed = sorcery_timing(roll, case, TIMING)
    return Verdict(allowed, f"Le joueur {'peut' if allowed else 'ne peut pas'} lancer le dé planaire à ce moment.")


STATEMENTS = [
    statement(
        "planechase/lancer-obligatoire",
        "Est-on obligé de lancer le dé planaire ?",
        False,
        "Un joueur n'est pas obligé de lancer le dé planaire à son tour.",
        "C'est une action spéciale, qu'il est libre de faire ou non.",
        TIMING,
    ),
    statement(
        "planechase/plusieurs-lancers",
        "Peut-on lancer le dé planaire plusieurs fois par tour ?",
        True,
        "Un joueur peut lancer le dé planaire autant de fois par tour qu'il peut le payer.",
        "Le nombre de lancers n'est pas limité ; la pile doit seulement être vide avant chacun.",
        TIMING,
    ),
    statement(
        "planechase/cout-apres-transplanement",
        "Changer de plan ou de phase remet-il le coût du dé à zéro ?",
        False,
        "Le coût du dé planaire ne repart de zéro qu'à un nouveau tour.",
        "Il compte tous les lancers que le joueur a choisi de faire ce tour-ci, sur n'importe quel plan.",
        COST,
    ),
    statement(
        "planechase/cout-en-equipe",
        "En Troll à deux têtes, les lancers de l'équipier augmentent-ils le coût du dé ?",
        False,
        "Chaque équipier peut lancer le dé, à un coût qui ne dépend que de ses propres lancers.",
        "Tous deux sont joueurs actifs, et chacun a son propre compte.",
        Cite("planechase/autres-formats", ("901.12d",)),
    ),
    statement(
        "planechase/cout-croissant",
        "Le coût du dé augmente-t-il à chaque lancer ?",
        True,
        "Chaque lancer du dé planaire coûte {1} de plus que le précédent du même tour.",
        "Le premier est gratuit, le deuxième coûte {1}, le troisième {2}.",
        COST,
    ),
    statement(
        "planechase/cout-au-nouveau-tour",
        "Le coût du dé repart-il de zéro à chaque tour ?",
        True,
        "Le coût du dé planaire repart de zéro à chaque tour : le premier lancer redevient gratuit.",
        "Seuls comptent les lancers du tour en cours.",
        COST,
    ),
    statement(
        "planechase/lancer-par-effet-et-cout",
        "Un lancer dû à un effet augmente-t-il le coût du dé ?",
        False,
        "Un lancer dû à un effet n'augmente pas le coût du dé et ne consomme pas le lancer gratuit.",
        "Seuls comptent les lancers que le joueur choisit de faire par l'action spéciale.",
        COST,
    ),
    statement(
        "planechase/lancer-sans-resultat-et-cout",
        "Une face vide augmente-t-elle le coût du lancer suivant ?",
        True,
        "Tout lancer normal augmente de {1} le coût du suivant, quel que soit son résultat.",
        "Le coût compte les lancers, pas les symboles obtenus.",
        COST,
    ),
    statement(
        "planechase/mana-du-de",
        "Peut-on payer le dé planaire avec n'importe quel mana ?",
        True,
        "N'importe quel mana, coloré ou incolore, paie le dé planaire.",
        "Son coût est fait de mana générique.",
        COST,
    ),
    statement(
        "planechase/de-comme-un-rituel",
        "Le dé planaire se lance-t-il aux mêmes moments qu'un rituel ?",
        True,
        "Un joueur ne lance le dé qu'à l'une de ses phases principales, pile vide, comme un rituel.",
        "C'est une action spéciale, qui demande aussi d'avoir la priorité.",
        TIMING,
    ),
    statement(
        "planechase/de-action-speciale",
        "Lancer le dé planaire est-il une action spéciale ?",
        True,
        "Lancer le dé planaire est une action spéciale.",
        "Elle est immédiate et n'utilise pas la pile.",
        TIMING,
    ),
    statement(
        "planechase/gratuit-reporte",
        "Un lancer gratuit inutilisé se reporte-t-il au tour suivant ?",
        False,
        "Un lancer gratuit inutilisé est perdu.",
        "Le compte repart de 0 à chaque tour : seul le premier lancer est gratuit.",
        COST,
    ),
    statement(
        "planechase/cout-double",
        "Le coût du dé double-t-il à chaque lancer ?",
        False,
        "Le coût ne double pas : il vaut 0, puis 1, 2, 3, et ainsi de suite.",
        "On paie autant de mana que l'on a déjà fait de lancers ce tour-ci.",
        COST,
    ),
    statement(
        "planechase/payer-avant-le-de",
        "Faut-il payer avant de lancer le dé planaire ?",
        True,
        "On paie avant de lancer, quel que soit le résultat.",
        "Le paiement fait partie de l'action spéciale.",
        COST,
    ),
]
