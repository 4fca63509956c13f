"""What a spell or ability still does when its targets or its source have changed."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Impossible, Number, Verdict, YesNo, check, statement

RECHECK = Cite("magic/cible-illegale", ("608.2b",))
NEW_OBJECT = Cite("magic/cible-illegale", ("608.2b", "400.7"))
AS_CREATURE = Cite("magic/cible-illegale", ("608.3b",))
SOURCE = "magic/source-d-une-capacite"
INDEPENDENT = Cite(SOURCE, ("113.7a",))


class Targets(Facts):
    chosen = Number("cibles", "Cibles choisies", "Combien de cibles a-t-il en tout ?", unit=("cible", "cibles"))
    illegal = Number(
        "cibles-illegales",
        "Cibles devenues illégales",
        "Combien de ses cibles ont disparu ou sont devenues illégales ?",
        unit=("cible illégale", "cibles illégales"),
    )
    becomes_creature = YesNo(
        "grace-ou-mutation",
        "Lancé avec la grâce ou la mutation",
        "Est-ce une créature lancée pour son coût de grâce ou de mutation ?",
        assume=False,
    )


@check(
    "magic/cible-illegale",
    "Le sort se résout-il si une cible a disparu ou est devenue illégale ?",
    entry="magic/cible-illegale",
    facts=Targets,
    example={"cibles": 2, "cibles-illegales": 1},
)
def still_resolves(spell: Targets, case: Case) -> Verdict:
    untargeted = Targets.chosen.is_given(spell) and spell.chosen == 0 and not Targets.illegal.is_given(spell)
    if untargeted or not spell.illegal:
        case.step("Aucune cible n'est devenue illégale.", RECHECK)
        return Verdict(True, "Le sort ou la capacité se résout normalement.")
    if spell.illegal > spell.chosen:
        raise Impossible(f"Il ne peut pas y avoir plus de cibles illégales que de cibles choisies ({spell.chosen}).")
    if legal := spell.chosen - spell.illegal:
        case.step(f"Il reste {count(legal, 'cible légale', 'cibles légales')} : une seule suffit.", RECHECK)
        case.step("Ce qui a besoin d'une cible illégale, comme sa force pour se battre, n'a pas lieu.", RECHECK)
        return Verdict(True, "Le sort ou la capacité se résout, effets annexes compris, sauf sur les cibles illégales.")
    if spell.becomes_creature:
        case.step("Privé de sa cible, un sort de grâce ou de mutation devient un simple sort de créature.", AS_CREATURE)
        return Verdict(True, "Le sort se résout, et arrive sur le champ de bataille comme une créature.")
    case.step("Sans aucune cible légale, il quitte la pile sans se résoudre ; ses coûts restent payés.", RECHECK)
    return Verdict(False, "Le sort ou la capacité ne fait rien, pas même ses effets qui ne ciblent pas.")


class TargetChange(Facts):
    change = Choice(
        "changement",
        "Ce qui est arrivé à la cible",
        "Qu'est-il arrivé à la cible depuis qu'elle a été choisie ?",
        choices={
            "partie": "elle a quitté sa zone",
            "revenue": "elle a quitté sa zone, puis y est revenue",
            "description": "elle ne correspond plus à la description",
            "linceul": "elle a gagné le linceul",
            "protection": "elle a gagné une protection contre la source",
            "defense-talismanique": "elle a gagné la défense talismanique",
            "parade": "elle a gagné la parade",
            "indestructible": "elle a gagné l'indestructible",
        },
        spellings={"partie": "morte exilee", "revenue": "blink", "defense-talismanique": "hexproof", "parade": "ward"},
    )
    opposing = YesNo(
        "sort-adverse",
        "Le sort vient d'un adversaire",
        "Le sort ou la capacité est-il contrôlé par un adversaire du contrôleur de la cible ?",
    )


CHANGES = {
    "partie": (False, "Une cible qui a quitté sa zone est illégale.", RECHECK),
    "revenue": (False, "Une carte qui quitte sa zone et y revient est un nouvel objet, que rien ne cible.", NEW_OBJECT),
    "description": (False, "À la résolution, la cible doit encore correspondre à ce que le texte demande.", RECHECK),
    "linceul": (False, "Le linceul interdit tout ciblage, et les cibles sont revérifiées à la résolution.", RECHECK),
    "protection": (False, "La protection interdit ce ciblage, revérifié à la résolution.", RECHECK),
    "parade": (
        True,
        "La parade n'interdit pas le ciblage ; gagnée après le choix de la cible, elle ne se déclenche même pas.",
        Cite("magic/parade", ("702.21a",)),
    ),
    "indestructible": (True, "L'indestructible empêche la destruction, pas le ciblage.", RECHECK),
}


@check(
    "magic/cible-encore-legale",
    "La cible est-elle encore légale à la résolution ?",
    entry="magic/cible-illegale",
    facts=TargetChange,
    example={"changement": "revenue"},
)
def target_still_legal(target: TargetChange, case: Case) -> Verdict:
    if target.change == "defense-talismanique":
        hexproof = Cite("magic/defense-talismanique", ("702.11b", "608.2b"))
        case.step("Même gagnée en réponse, la défense talismanique arrête les adversaires, et eux seuls.", hexproof)
        legal = not target.opposing
    else:
        legal, because, cite = CHANGES[target.change]
        case.step(because, cite)
    return Verdict(legal, "La cible est encore légale." if legal else "La cible est devenue illégale.")


class SourceGone(Facts):
    effect = Choice(
        "effet",
        "Lien de l'effet avec sa source",
        "En quoi l'effet en litige dépend-il de sa source ?",
        choices={
            "independant": "aucun",
            "information": "il utilise sa force ou une autre de ses caractéristiques",
            "sur-la-source": "il n'agit que sur la source elle-même",
            "se-battre": "il la fait se battre",
            "duree": "il dure tant qu'elle reste en jeu",
            "condition": "un « si » exige qu'elle soit en jeu",
        },
        assume="independant",
    )


WITHOUT_SOURCE = {
    "information": (
        Verdict(True, "La capacité fait effet, d'après les dernières informations connues de sa source."),
        "On prend la source telle qu'elle était juste avant son départ.",
        Cite(SOURCE, ("608.2h",)),
    ),
    "sur-la-source": (
        Verdict(False, "La capacité se résout, mais ce qu'elle devait faire à sa source n'a pas lieu."),
        "Mais un effet ne fait que ce qui est possible.",
        Cite(SOURCE, ("609.3",)),
    ),
    "se-battre": (
        Verdict(False, "Aucune des deux créatures ne se bat ni n'inflige de blessures."),
        "Mais pour se battre, les deux créatures doivent être sur le champ de bataille.",
        Cite(SOURCE, ("701.14b",)),
    ),
    "duree": (
        Verdict(False, "La capacité se résout, mais l'effet lié à la présence de sa source ne commence pas."),
        "Mais sa durée est écoulée avant d'avoir commencé.",
        Cite(SOURCE, ("610.3a", "610.3b", "611.2b")),
    ),
    "condition": (
        Verdict(False, "La capacité quitte la pile sans rien faire."),
        "Mais son « si » est revérifié à la résolution, et il est devenu faux.",
        Cite(SOURCE, ("603.4",)),
    ),
}


@check(
    "magic/source-disparue",
    "La capacité fait-elle effet si sa source est détruite en réponse ?",
    entry=SOURCE,
    facts=SourceGone,
    example={"effet": "information"},
)
def outlives_its_source(ability: SourceGone, case: Case) -> Verdict:
    case.step("Une fois activée ou déclenchée, une capacité reste sur la pile même sans sa source.", INDEPENDENT)
    if ability.effect == "independant":
        return Verdict(True, "La capacité se résout même si sa source a quitté le champ de bataille.")
    verdict, because, cite = WITHOUT_SOURCE[ability.effect]
    case.step(because, cite)
    return verdict


STATEMENTS = [
    statement(
        "magic/cible-de-rechange",
        "Peut-on choisir une autre cible quand la sienne disparaît ?",
        False,
        "Le joueur ne peut pas choisir une autre cible, sauf si un effet le permet.",
        "Les cibles sont fixées à la mise sur la pile ; si toutes deviennent illégales, rien ne se résout.",
        Cite("magic/cible-illegale", ("601.2c", "608.2b")),
    ),
    statement(
        "magic/source-engagee-en-reponse",
        "Engager ou voler la source en réponse annule-t-il sa capacité ?",
        False,
        "Engager la source, lui retirer ses capacités ou en prendre le contrôle n'annule pas sa capacité sur la pile.",
        "Une capacité déjà activée ou déclenchée existe indépendamment de sa source.",
        INDEPENDENT,
    ),
]
