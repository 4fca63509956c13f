"""What a commander costs to cast."""

import re
from contextlib import suppress

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Impossible, Number, Place, Verdict, YesNo, check, statement
from judge.magic.mana.symbols import read_cost

TAX = Cite("magic/taxe-de-commandant", ("903.8",))
PER_PARTNER = Cite("magic/taxe-de-commandant", ("702.124d",))
EVEN_IF_FREE = Cite("magic/taxe-de-commandant", ("118.9d",))
TOTAL = Cite("magic/taxe-de-commandant", ("601.2f",))


class Recast(Facts):
    casts = Number(
        "deja-lance",
        "Lancements précédents depuis la zone de commandement",
        "Combien de fois l'a-t-il déjà lancé depuis la zone de commandement, même contrecarré ?",
        unit=("lancement précédent", "lancements précédents"),
    )
    rank = Number("numero-du-lancement", "Ou bien : numéro de ce lancement depuis cette zone", least=1, seldom=True)
    zone = Choice(
        "depuis",
        "Lancé cette fois depuis",
        "D'où le lance-t-il cette fois ?",
        choices={
            "zone-de-commandement": "la zone de commandement",
            "main": "la main",
            "cimetiere": "le cimetière",
            "exil": "l'exil",
            "bibliotheque": "la bibliothèque",
        },
        spellings={"zone-de-commandement": "commandement command-zone cz"},
        assume="zone-de-commandement",
    )
    # Players bring these up, and none of them counts: they only earn a step that says so.
    elsewhere = Number("lance-d-ailleurs", "Lancements précédents depuis une autre zone", seldom=True)
    deaths = Number("morts", "Fois où il est mort", seldom=True)
    partner_casts = Number("partenaire-lance", "Lancements de son partenaire", seldom=True)


def earlier_casts(commander: Recast) -> int:
    if not Recast.rank.is_given(commander):
        return commander.casts
    if Recast.casts.is_given(commander) and commander.casts != commander.rank - 1:
        raise Impossible("Le numéro de ce lancement doit dépasser de 1 le nombre de lancements précédents.")
    return commander.rank - 1


def tax(commander: Recast, case: Case) -> int:
    if commander.zone != "zone-de-commandement":
        case.step("La taxe n'est due que pour un lancement depuis la zone de commandement.", TAX)
        return 0
    if Recast.elsewhere.is_given(commander) and commander.elsewhere:
        case.step("Les lancements depuis une autre zone ne comptent pas.", TAX)
    if Recast.deaths.is_given(commander) and commander.deaths:
        case.step("On compte les lancements, pas les morts.", TAX)
    if Recast.partner_casts.is_given(commander) and commander.partner_casts:
        case.step("Les lancements de son partenaire ne comptent pas : chacun a sa taxe.", PER_PARTNER)
    casts = earlier_casts(commander)
    case.step(
        f"Chaque lancement précédent depuis la zone de commandement ajoute {{2}} : {casts} × 2 = {2 * casts}.",
        TAX,
    )
    return 2 * casts


@check(
    "magic/taxe-de-commandant",
    "De combien est la taxe de commandant ?",
    entry="magic/taxe-de-commandant",
    facts=Recast,
    example={"deja-lance": 2},
)
def commander_tax(commander: Recast, case: Case) -> Verdict:
    due = tax(commander, case)
    return Verdict(due, f"La taxe de commandant est de {{{due}}}." if due else "Il n'y a pas de taxe de commandant.")


class ManaCount(Number):
    """A number of manas, or a cost as printed when it comes to one number only: "2GG", but not "XG" or "{2/W}"."""

    def parse(self, raw: object, place: Place) -> int:
        if isinstance(raw, str) and re.search("[{WUBRGCwubrgc]", raw):
            with suppress(ValueError):
                cost = read_cost(raw)
                if cost.symbols or cost.generic:
                    if cost.xs or any(symbol.takes_two_generic or symbol.is_phyrexian for symbol in cost.symbols):
                        raise place.error("un nombre de manas", raw, " : ce coût dépend d'un choix du joueur")
                    raw = cost.value
        return super().parse(raw, place)


class Priced(Recast):
    cost = ManaCount(
        "cout", "Coût sans la taxe, en manas", "Combien de manas le commandant coûte-t-il sans la taxe, X compris ?"
    )
    free = YesNo("gratuit", "Lancé sans payer son coût de mana", assume=False)
    increase = Number("augmentation", "Autres manas génériques à payer en plus", assume=0)
    reduction = Number("reduction", "Réduction de coût générique", assume=0)
    coloured = Number(
        "manas-non-generiques",
        "Manas non génériques du coût",
        "Combien de symboles de son coût sont colorés ou {C} ?",
        most=30,
        seldom=True,
    )


@check(
    "magic/cout-du-commandant",
    "Combien de manas coûte le commandant, taxe comprise ?",
    entry="magic/taxe-de-commandant",
    facts=Priced,
    example={"deja-lance": 2, "cout": 4},
)
def commander_cost(commander: Priced, case: Case) -> Verdict:
    due = tax(commander, case)
    if commander.free:
        case.step("Le lancer gratuitement dispense du coût de mana, pas des coûts supplémentaires.", EVEN_IF_FREE)
    base = 0 if commander.free else commander.cost
    total = base + due + commander.increase
    increase = f" + {commander.increase} en plus" if commander.increase else ""
    case.step(f"On additionne : {base} de coût + {due} de taxe{increase} = {total}.", TOTAL)
    if commander.reduction:
        total = _reduced(commander, total, base)
        case.step(f"La réduction ne retire que du mana générique, taxe comprise : il reste {total}.", TOTAL)
    return Verdict(total, f"Le commandant coûte {count(total, 'mana')} en tout.", {"tax": due})


def _reduced(commander: Priced, total: int, base: int) -> int:
    """The coloured symbols matter only once the reduction bites into the printed cost."""
    left = total - commander.reduction
    if left >= base or not base:
        return max(0, left)
    if commander.coloured > base:
        raise Impossible("Un coût ne peut pas compter plus de manas non génériques que de manas en tout.")
    return max(left, commander.coloured)


STATEMENTS = [
    statement(
        "magic/taxe-apres-un-contresort",
        "Un commandant contrecarré fait-il monter la taxe ?",
        True,
        "Un commandant lancé depuis la zone de commandement fait monter sa taxe de {2}, même contrecarré.",
        "La taxe compte les lancements, et un sort contrecarré a bien été lancé.",
        TAX,
    ),
    statement(
        "magic/taxe-sans-lancement",
        "La taxe monte-t-elle si le commandant n'est pas lancé depuis la zone de commandement ?",
        False,
        "Un commandant lancé d'ailleurs, ou mis en jeu sans être lancé, ne fait pas monter sa taxe.",
        "Seuls comptent les lancements depuis la zone de commandement.",
        TAX,
    ),
    statement(
        "magic/taxe-si-gratuit",
        "La taxe reste-t-elle due quand le commandant est lancé sans payer son coût de mana ?",
        True,
        "La taxe reste due, même pour un lancement gratuit depuis la zone de commandement.",
        "Le lancer gratuitement dispense du coût de mana, pas des coûts supplémentaires.",
        EVEN_IF_FREE,
    ),
    statement(
        "magic/taxe-et-valeur-de-mana",
        "La taxe change-t-elle la valeur de mana du commandant ?",
        False,
        "La taxe ne change pas la valeur de mana du commandant.",
        "C'est un coût supplémentaire : le coût de mana imprimé reste le même.",
        Cite("magic/taxe-de-commandant", ("118.8d",)),
    ),
    statement(
        "magic/taxe-redescend",
        "La taxe de commandant redescend-elle avec le temps ?",
        False,
        "La taxe de commandant ne redescend jamais.",
        "Elle compte tous les lancements depuis la zone de commandement, du début à la fin de la partie.",
        TAX,
    ),
    statement(
        "magic/taxe-et-reduction",
        "Une réduction de coût peut-elle diminuer la taxe de commandant ?",
        True,
        "Une réduction de coût générique peut diminuer la taxe de commandant.",
        "Les réductions s'appliquent au coût total, une fois la taxe ajoutée.",
        TOTAL,
    ),
    statement(
        "magic/taxe-generique",
        "Peut-on payer la taxe de commandant avec n'importe quel mana ?",
        True,
        "La taxe de commandant se paie avec n'importe quel mana, même incolore.",
        "Chaque lancement précédent ajoute {2}, qui est un coût générique.",
        TAX,
    ),
]
