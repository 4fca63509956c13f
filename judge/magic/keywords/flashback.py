"""Flashback."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement
from judge.magic.timing.moment import Moment, instant_timing, sorcery_timing

FLASHBACK = Cite("magic/flashback", ("702.34a",))
ALTERNATIVE_COST = Cite("magic/flashback", ("702.34a", "118.9d"))
INSTANT = Cite("magic/ephemeres", ("117.1a",))
SORCERY = Cite("magic/flashback", ("307.1",))


class FromGraveyard(Moment):
    kind = Choice(
        "type",
        "Type du sort",
        "Est-ce un éphémère ou un rituel ?",
        choices={"ephemere": "éphémère", "rituel": "rituel"},
        spellings={"ephemere": "instant", "rituel": "sorcery"},
    )
    flash = YesNo("flash", "Un effet lui donne le flash", "Peut-il le lancer comme s'il avait le flash ?", assume=False)
    in_graveyard = YesNo("au-cimetiere", "La carte est dans son cimetière", assume=True)


@check(
    "magic/flashback-moment",
    "Peut-on lancer ce sort avec le flashback maintenant ?",
    entry="magic/flashback",
    facts=FromGraveyard,
    example={"son-tour": False, "type": "rituel"},
)
def can_flash_back(spell: FromGraveyard, case: Case) -> Verdict:
    case.step("Le flashback fait lancer la carte depuis son cimetière, sans changer le moment permis.", FLASHBACK)
    if not spell.in_graveyard:
        case.step("La carte n'est pas dans le cimetière du joueur.", FLASHBACK)
        allowed = False
    elif spell.flash or spell.kind == "ephemere":
        case.step("Pour un éphémère ou un sort avec le flash, il suffit d'avoir la priorité.", INSTANT)
        allowed = instant_timing(spell, case)
    else:
        case.step("Un joueur ne lance un rituel qu'à sa phase principale, pile vide.", SORCERY)
        allowed = sorcery_timing(spell, case, SORCERY)
    return Verdict(allowed, f"Le joueur {'peut' if allowed else 'ne peut pas'} utiliser le flashback à ce moment.")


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
