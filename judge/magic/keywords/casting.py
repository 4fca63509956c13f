"""What the keywords that watch for a spell being cast have in common."""

from judge.engine import Case, Choice, Cite, Facts, YesNo

_NOT_CAST = {
    "terrain": "Un terrain se joue sans être lancé : ce n'est pas un sort.",
    "capacite": "Activer une capacité n'est pas lancer un sort.",
    "recyclage": "Le recyclage est une capacité activée : la carte n'est pas lancée.",
    "copie": "Une copie mise directement sur la pile n'est pas lancée.",
    "mise-en-jeu": "Ce qu'un effet met directement sur le champ de bataille n'est pas lancé.",
}


class Play(Facts):
    action = Choice(
        "action",
        "Action",
        "Qu'a fait le joueur ?",
        choices={
            "sort": "lancer un sort",
            "terrain": "jouer un terrain",
            "capacite": "activer une capacité",
            "recyclage": "recycler une carte",
            "copie": "copier un sort sans lancer la copie",
            "mise-en-jeu": "mettre un permanent sur le champ de bataille sans le lancer",
        },
        spellings={"sort": "lancer flashback", "recyclage": "cycling recycler", "mise-en-jeu": "jeton"},
    )
    by_opponent = YesNo(
        "par-un-adversaire", "Action d'un adversaire", "Est-ce l'action d'un adversaire ?", assume=False
    )
    countered = YesNo("contrecarre", "Sort contrecarré", "Le sort a-t-il été contrecarré ?", assume=False)


def is_a_cast(play: Play, case: Case, cite: Cite) -> bool:
    if play.action != "sort":
        case.step(_NOT_CAST[play.action], cite)
    return play.action == "sort"


class CastTrigger(Facts):
    """A spell with a "when you cast this spell" keyword."""

    cast = YesNo("lance", "Le sort a été lancé", "Le sort a-t-il été lancé, et non simplement copié ?", assume=True)
    countered = Choice(
        "contrecarre",
        "Ce qui est contrecarré",
        "Qu'a-t-on contrecarré ?",
        choices={"rien": "rien", "sort": "le sort d'origine", "capacite": "la capacité déclenchée"},
        assume="rien",
    )


def trigger_resolves(spell: CastTrigger, keyword: str, case: Case, cite: Cite) -> bool:
    """`keyword` starts a sentence: "Le déluge"."""
    if not spell.cast:
        case.step(f"{keyword} ne se déclenche qu'au lancement : copier le sort ne suffit pas.", cite)
        return False
    if spell.countered == "capacite":
        case.step(f"{keyword} est une capacité déclenchée : contrecarrée, elle ne fait rien.", cite)
        return False
    case.step(f"{keyword} se déclenche au lancement du sort et se résout avant lui.", cite)
    if spell.countered == "sort":
        case.step("Cette capacité est indépendante du sort : le contrecarrer ne l'arrête pas.", cite)
    return True
