"""The targets that must be announced for a spell to be cast."""

from judge.engine import Case, Cite, Facts, Number, Verdict, YesNo, check

REQUIRED = Cite("magic/cibles", ("601.2c",))
OPTIONAL = Cite("magic/cibles", ("115.6", "601.2c"))
REPEATED = Cite("magic/cibles", ("115.3",))


class Available(Facts):
    wanted = Number("cibles", "Cibles demandées", "Combien de cibles différentes le texte demande-t-il ?", least=1)
    available = Number(
        "cibles-legales",
        "Cibles légales disponibles",
        "Combien y a-t-il de cibles légales, celles du joueur comprises ?",
        unit=("cible légale", "cibles légales"),
    )
    up_to = YesNo("jusqu-a", "Le texte dit « jusqu'à »", "Le texte dit-il « jusqu'à » ce nombre ?", assume=False)


@check(
    "magic/assez-de-cibles",
    "Y a-t-il assez de cibles pour lancer ce sort ?",
    entry="magic/cibles",
    facts=Available,
    example={"cibles": 2, "cibles-legales": 1},
)
def has_enough_targets(spell: Available, case: Case) -> Verdict:
    if spell.up_to:
        case.step("Avec « jusqu'à », le joueur peut choisir moins de cibles, ou aucune.", OPTIONAL)
    else:
        found = f"il y en a {spell.available}" if spell.available else "il n'y en a aucune"
        case.step(f"Il faut annoncer autant de cibles légales que le texte en demande, et {found}.", REQUIRED)
        if not spell.available or spell.available < spell.wanted:
            return Verdict(False, "Il manque des cibles pour lancer ce sort ou activer cette capacité.")
    return Verdict(True, "Il y a assez de cibles pour lancer ce sort ou activer cette capacité.")


class Mentions(Facts):
    repeated = YesNo(
        "plusieurs-mentions",
        "Le mot « ciblé » figure plusieurs fois",
        "Le mot « ciblé » ou « cible » figure-t-il une fois pour chaque cible ?",
    )
    another = YesNo(
        "une-autre", "Le texte dit « une autre »", "Le texte exige-t-il « une autre » cible ?", assume=False
    )


@check(
    "magic/meme-cible-deux-fois",
    "Un sort peut-il cibler deux fois le même objet ?",
    entry="magic/cibles",
    facts=Mentions,
    example={"plusieurs-mentions": False},
)
def can_target_twice(text: Mentions, case: Case) -> Verdict:
    case.step("Un objet se choisit une fois par mention du mot « ciblé », sauf si le texte en veut un autre.", REPEATED)
    if text.repeated and not text.another:
        return Verdict(True, "Le joueur peut choisir le même objet pour chaque mention du mot « ciblé ».")
    return Verdict(False, "Le joueur doit choisir des cibles différentes.")
