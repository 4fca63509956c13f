"""Regeneration."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement

SHIELD = Cite("magic/regeneration", ("701.19a",))
FORBIDDEN = Cite("magic/regeneration", ("701.19c",))
DESTRUCTION = Cite("magic/regeneration", ("701.8b", "704.5f", "704.5g", "704.5h"))

NOT_SAVED = Verdict(False, "La régénération ne sauve pas la créature.")

_DESTROYS = {
    "destruction": "un effet « détruisez »",
    "blessures": "des blessures mortelles, sans infection ni flétrissure",
    "contact-mortel": "une blessure avec le contact mortel",
}
_DOES_NOT_DESTROY = {
    "sacrifice": "un sacrifice",
    "exil": "un exil",
    "renvoi": "un renvoi en main ou dans la bibliothèque",
    "endurance-nulle": "une endurance de 0 ou moins",
    "infection": "une endurance ramenée à 0 par l'infection ou la flétrissure",
    "regle-de-legende": "la règle de légende",
}
_NO_SHIELD = {
    "apres": "Le bouclier doit exister avant la destruction : la régénération ne ramène rien du cimetière.",
    "tour-precedent": "Un bouclier de régénération expire à la fin du tour.",
    "deja-servi": "Un bouclier ne remplace qu'une destruction : il en faut un autre pour la suivante.",
}


class Threatened(Facts):
    threat = Choice(
        "cause",
        "Ce qui la menace",
        "Qu'est-ce qui lui ferait quitter le champ de bataille ?",
        choices=_DESTROYS | _DOES_NOT_DESTROY,
        spellings={
            "destruction": "detruire",
            "blessures": "degats",
            "contact-mortel": "deathtouch",
            "infection": "fletrissure",
        },
    )
    shield = Choice(
        "bouclier",
        "Régénération",
        "Quand la créature a-t-elle été régénérée ?",
        choices={
            "avant": "avant, ce tour-ci, et le bouclier n'a pas servi",
            "apres": "après coup",
            "tour-precedent": "à un tour précédent",
            "deja-servi": "avant, mais le bouclier a déjà servi",
        },
        spellings={"avant": "reponse en-reponse"},
    )
    forbidden = YesNo(
        "regeneration-interdite",
        "Elle « ne peut pas être régénérée »",
        "Un effet dit-il qu'elle ne peut pas être régénérée ?",
        assume=False,
    )


@check(
    "magic/regeneration-sauve",
    "La régénération sauve-t-elle la créature ?",
    entry="magic/regeneration",
    facts=Threatened,
    example={"cause": "contact-mortel", "bouclier": "avant"},
)
def regeneration_saves(creature: Threatened, case: Case) -> Verdict:
    if creature.forbidden:
        case.step("Un effet interdit la régénération : le bouclier ne s'applique pas.", FORBIDDEN)
        return NOT_SAVED
    if creature.threat in _DOES_NOT_DESTROY:
        case.step("Ce n'est pas une destruction, la seule chose que la régénération remplace.", DESTRUCTION)
        return NOT_SAVED
    if creature.shield in _NO_SHIELD:
        case.step(_NO_SHIELD[creature.shield], SHIELD)
        return NOT_SAVED
    case.step(f"Elle serait détruite par {_DESTROYS[creature.threat]}.", DESTRUCTION)
    case.step("Le bouclier remplace cette destruction, puis disparaît.", SHIELD)
    return Verdict(
        True,
        "La créature survit : elle est engagée, ses blessures sont effacées et, si elle combattait, elle quitte le "
        "combat.",
        {"tapped": True, "damage_removed": True, "removed_from_combat": True},
    )


class Regenerated(Facts):
    used = Choice(
        "bouclier-utilise",
        "Le bouclier sert",
        "Quand le bouclier de régénération remplace-t-il une destruction ?",
        choices={
            "avant-de-frapper": "pendant le combat, avant qu'elle frappe (sort, initiative adverse)",
            "en-frappant": "contre des blessures simultanées aux siennes",
            "jamais": "il ne sert pas",
        },
        spellings={"avant-de-frapper": "avant initiative sort"},
    )


@check(
    "magic/regeneration-combat",
    "Une créature régénérée inflige-t-elle ses blessures de combat ?",
    entry="magic/regeneration",
    facts=Regenerated,
    example={"bouclier-utilise": "avant-de-frapper"},
)
def regenerated_strikes(creature: Regenerated, case: Case) -> Verdict:
    case.step("La créature quitte le combat quand le bouclier sert, pas quand il est créé.", SHIELD)
    if creature.used == "avant-de-frapper":
        return Verdict(False, "Retirée du combat avant de frapper, la créature n'inflige pas ses blessures de combat.")
    if creature.used == "en-frappant":
        case.step("Elle quitte ensuite le combat : la double initiative ne lui donnerait plus de second coup.", SHIELD)
    return Verdict(True, "Encore au combat au moment de frapper, la créature inflige ses blessures de combat.")


STATEMENTS = [
    statement(
        "magic/regeneration-engage",
        "Activer la régénération engage-t-il tout de suite la créature ?",
        False,
        "Créer un bouclier de régénération n'engage pas la créature.",
        "Elle n'est engagée que si le bouclier remplace une destruction ; déjà engagée, elle se régénère aussi.",
        SHIELD,
    ),
    statement(
        "magic/regeneration-meurt",
        "Une créature sauvée par la régénération compte-t-elle comme morte ?",
        False,
        "Une créature régénérée ne meurt pas : elle garde ses marqueurs, ses auras et ses équipements.",
        "Elle ne quitte pas le champ de bataille : aucune capacité de mort ou d'arrivée ne se déclenche.",
        SHIELD,
    ),
]
