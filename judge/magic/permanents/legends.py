"""The legend rule."""

from judge.engine import Case, Cite, Facts, Verdict, YesNo, check, statement

LEGEND_RULE = Cite("magic/regle-de-legende", ("704.5j",))
NOT_DESTROYED = Cite("magic/indestructible", ("704.5j", "701.8b"))


class Namesakes(Facts):
    same_name = YesNo("meme-nom", "Même nom", "Les deux permanents ont-ils exactement le même nom, en anglais ?")
    same_controller = YesNo("meme-controleur", "Même contrôleur", "Le même joueur contrôle-t-il les deux ?")
    legendary = YesNo("legendaires", "Tous deux légendaires", "Sont-ils légendaires tous les deux ?")
    indestructible = YesNo("indestructible", "Indestructibles", "Sont-ils indestructibles ?", seldom=True)


@check(
    "magic/regle-de-legende",
    "Ces deux permanents peuvent-ils rester en jeu malgré la règle de légende ?",
    entry="magic/regle-de-legende",
    facts=Namesakes,
    example={"meme-nom": True, "meme-controleur": True, "legendaires": True},
)
def both_stay(pair: Namesakes, case: Case) -> Verdict:
    if not pair.same_controller:
        case.step("La règle de légende ne compare que les permanents d'un même joueur.", LEGEND_RULE)
    elif not pair.same_name:
        case.step("Seul le nom exact compte : deux versions d'un même personnage cohabitent.", LEGEND_RULE)
    elif not pair.legendary:
        case.step("La règle de légende ne compte que les permanents légendaires.", LEGEND_RULE)
    else:
        case.step("Un joueur ne garde qu'un permanent légendaire d'un même nom, quel que soit son type.", LEGEND_RULE)
        if Namesakes.indestructible.is_given(pair) and pair.indestructible:
            case.step("Ce n'est pas une destruction : l'indestructible n'y change rien.", NOT_DESTROYED)
        return Verdict(False, "Le joueur garde celui de son choix ; l'autre va au cimetière de son propriétaire.")
    return Verdict(True, "Les deux permanents restent sur le champ de bataille.")


STATEMENTS = [
    statement(
        "magic/lancer-une-legende-en-double",
        "Peut-on lancer un deuxième exemplaire d'une légende que l'on contrôle déjà ?",
        True,
        "Un joueur peut lancer un deuxième exemplaire de sa légende, dont les capacités d'arrivée se déclenchent.",
        "La règle de légende ne s'applique qu'une fois les deux sur le champ de bataille : il en garde alors un.",
        LEGEND_RULE,
    ),
    statement(
        "magic/choix-de-la-legende",
        "Le joueur choisit-il la légende qu'il garde ?",
        True,
        "Le joueur garde la légende de son choix, l'ancienne ou la nouvelle.",
        "La règle de légende lui en fait choisir une, et met les autres au cimetière de leur propriétaire.",
        LEGEND_RULE,
    ),
]
