"""What each kind of symbol is paid with."""

from french.wording import count
from judge.engine import LARGEST, Case, Cite, Facts, Number, Verdict, check, statement
from judge.magic.mana.payment import COLOURLESS, GENERIC, HYBRID, PHYREXIAN


class PaidInLife(Facts):
    symbols = Number(
        "symboles",
        "Symboles phyrexians payés en PV",
        "Combien de symboles phyrexians paie-t-il en points de vie ?",
        most=LARGEST // 2,
        unit=("symbole phyrexian", "symboles phyrexians"),
    )


@check(
    "magic/mana-phyrexian-en-pv",
    "Combien de points de vie coûtent ces symboles phyrexians ?",
    entry="magic/mana-phyrexian",
    facts=PaidInLife,
    example={"symboles": 2},
)
def life_for_symbols(paid: PaidInLife, case: Case) -> Verdict:
    case.step("Chaque symbole phyrexian se paie avec 1 mana de sa couleur, ou avec 2 PV.", PHYREXIAN)
    return Verdict(2 * paid.symbols, f"Le joueur paie {count(2 * paid.symbols, 'point')} de vie.")


STATEMENTS = [
    statement(
        "magic/mana-generique",
        "Un coût générique se paie-t-il avec n'importe quel mana ?",
        True,
        "Un coût générique se paie avec n'importe quel mana, coloré ou incolore.",
        "Seule la quantité compte : le joueur peut mélanger les types.",
        GENERIC,
    ),
    statement(
        "magic/remplacer-un-mana-colore",
        "Peut-on payer {W}, {U}, {B}, {R} ou {G} avec du mana d'un autre type ?",
        False,
        "Sauf effet contraire, aucun autre mana ne remplace celui qu'exige {W}, {U}, {B}, {R} ou {G}.",
        "La quantité n'y change rien. Les symboles hybrides et phyrexians, eux, offrent un autre paiement.",
        Cite("magic/cout-de-mana", ("107.4a", "107.4e", "107.4f")),
    ),
    statement(
        "magic/incolore-et-generique",
        "Le symbole {C} équivaut-il à {1} ?",
        False,
        "{C} n'équivaut pas à {1} : il exige du mana incolore.",
        "{1} accepte n'importe quel mana, alors qu'aucun mana coloré ne paie {C}.",
        COLOURLESS,
    ),
    statement(
        "magic/hybride-une-seule-moitie",
        "Faut-il payer les deux moitiés d'un symbole hybride ?",
        False,
        "Un symbole hybride se paie par l'une ou l'autre de ses moitiés.",
        "Le joueur choisit, symbole par symbole.",
        HYBRID,
    ),
]
