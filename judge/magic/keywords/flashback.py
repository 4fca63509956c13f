"""Flashback."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement

FLASHBACK = Cite("magic/flashback", ("702.34a",))
ALTERNATIVE_COST = Cite("magic/flashback", ("702.34a", "118.9d"))


class Leaving(Facts):
    paid = YesNo("flashback-paye", "Lancé avec le flashback", "Le sort a-t-il été lancé pour son coût de flashback ?")
    fate = Choice(
        "issue",
        "Ce qui arrive au sort",
        "Comment le sort quitte-t-il la pile ?",
        choices={
            "resolu": "il se résout",
            "contrecarre": "il est contrecarré",
            "cibles-illegales": "toutes ses cibles sont illégales",
            "renvoye": "il est renvoyé en main ou dans la bibliothèque",
            "exile": "un effet l'exile",
        },
        spellings={"contrecarre": "contre", "renvoye": "main bibliotheque"},
        assume="resolu",
    )


@check(
    "magic/flashback-exil",
    "La carte avec le flashback est-elle exilée ?",
    entry="magic/flashback",
    facts=Leaving,
    example={"flashback-paye": True, "issue": "contrecarre"},
)
def is_exiled(spell: Leaving, case: Case) -> Verdict:
    if spell.paid:
        case.step(
            "Lancée avec le flashback, la carte est exilée quelle que soit sa façon de quitter la pile.", FLASHBACK
        )
        return Verdict(True, "La carte est exilée.")
    case.step("Le flashback n'exile la carte que si son coût de flashback a été payé.", FLASHBACK)
    if spell.fate == "exile":
        case.step("Mais un autre effet l'exile.", FLASHBACK)
        return Verdict(True, "La carte est exilée.")
    return Verdict(False, "La carte n'est pas exilée : elle va où irait n'importe quel autre sort.")


STATEMENTS = [
    statement(
        "magic/flashback-moment",
        "Le flashback permet-il de lancer un rituel comme un éphémère ?",
        False,
        "Le flashback ne change pas le moment où un sort peut être lancé.",
        "Même depuis le cimetière, un rituel attend une phase principale de son joueur et une pile vide.",
        Cite("magic/flashback", ("702.34a", "307.1")),
    ),
    statement(
        "magic/flashback-sans-premier-lancement",
        "Une carte défaussée ou meulée peut-elle être lancée avec le flashback ?",
        True,
        "Le flashback s'utilise même si la carte n'a jamais été lancée.",
        "Il suffit qu'elle soit dans le cimetière du joueur, peu importe comment elle y est arrivée.",
        FLASHBACK,
    ),
    statement(
        "magic/flashback-cout",
        "Faut-il payer le coût de mana en plus du coût de flashback ?",
        False,
        "Le coût de flashback remplace le coût de mana.",
        "C'est un coût alternatif ; les coûts supplémentaires, les taxes et les réductions s'y appliquent.",
        ALTERNATIVE_COST,
    ),
]
