"""When the question takes place: whose turn it is, the step, the stack and priority."""

from typing import Any

from judge.reader import UNSAID, Finder, Parse

_MAIN = "principale|premiere-principale|seconde-principale"
_STEPS = f"{_MAIN}|entretien|etape-de-degagement|etape-de-pioche|etape-de-fin|nettoyage|combat"
_STEP = {
    "degagement": "etape-de-degagement",
    "entretien": "entretien",
    "pioche": "etape-de-pioche, pendant > piocher:nom",
    "principale": _MAIN,
    "combat": "combat, attaquer|bloquer:nom, declarer > attaquant|bloqueur, apres|avant > bloqueur|attaquant",
    "fin": "etape-de-fin, fin > tour",
    "nettoyage": "nettoyage",
}


def own_turn(parse: Parse) -> Any:
    """ "Mon tour", "le combat de l'adversaire", "le tour d'un autre"."""
    return parse.flag(
        f"tour|{_STEPS}@soi:possede, joueur@soi actif, actif@soi",
        f"tour|{_STEPS}@autre:possede, tour > de > autre, tour > de > joueur",
    )


def step(parse: Parse) -> Any:
    if parse.find("avant|apres > combat") and not parse.find(_MAIN):
        return UNSAID  # Not yet a step.
    if parse.take("avant|apres > combat"):
        return parse.choice({"principale": _MAIN})
    return parse.choice(_STEP)


def empty_stack(parse: Parse) -> Any:
    return parse.flag("pile vide, rien pile", "sort|capacite|trigger|effet|ephemere|rituel sur > pile, en-reponse")


MOMENT: dict[str, Finder] = {
    "son-tour": own_turn,
    "etape": step,
    "pile-vide": empty_stack,
    "priorite": ("priorite@soi", "priorite@autre"),
}
