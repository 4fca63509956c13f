"""The planar die."""

from french.wording import count
from judge.engine import Case, Cite, Facts, Number, Verdict, check

COST = Cite("planechase/cout-du-de", ("901.9", "116.2i"))


class Rolls(Facts):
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
        f"ceux dus à un effet ne comptent pas. Ici : {count(made, 'lancer')}.",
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
