"""Cascade."""

from judge.engine import Case, Cite, Facts, Number, Verdict, YesNo, check, statement
from judge.magic.keywords.casting import CastTrigger, trigger_resolves

CASCADE = Cite("magic/cascade", ("702.85a",))
CASCADE_TRIGGER = Cite("magic/cascade", ("702.85a", "113.7a"))
WHILE_RESOLVING = Cite("magic/cascade", ("702.85a", "608.2g"))

CASTS = Verdict(True, "Le joueur peut lancer cette carte sans payer son coût de mana.", {"stops": True})
GOES_ON = Verdict(False, "La cascade ne permet pas de lancer cette carte.", {"stops": False})
STOPS = GOES_ON._replace(outcome={"stops": True})


class Exiled(Facts):
    spell = Number(
        "valeur-du-sort",
        "Valeur de mana du sort à cascade",
        "Quelle est la valeur de mana du sort à cascade, X compris ?",
    )
    card = Number(
        "valeur-de-la-carte",
        "Valeur de mana de la carte exilée",
        "Quelle est la valeur de mana de la carte exilée (X vaut 0 ; une carte double additionne ses moitiés) ?",
    )
    land = YesNo("terrain", "La carte exilée est un terrain", "La carte exilée est-elle un terrain ?", assume=False)
    face = Number(
        "valeur-de-la-face",
        "Valeur de mana de la face lancée",
        "Quelle est la valeur de mana de ce qu'il veut lancer (verso, aventure, moitié) ?",
        seldom=True,
    )


@check(
    "magic/cascade-carte",
    "La cascade permet-elle de lancer cette carte ?",
    entry="magic/cascade",
    facts=Exiled,
    example={"valeur-du-sort": 4, "valeur-de-la-carte": 4},
)
def cascades_into(exiled: Exiled, case: Case) -> Verdict:
    if exiled.land:
        case.step("La cascade passe les terrains : le joueur continue d'exiler.", CASCADE)
        return GOES_ON
    if exiled.spell == 0:
        case.step("Aucune carte n'a une valeur de mana inférieure à 0.", CASCADE)
        return GOES_ON
    case.step(f"Il faut une valeur de mana strictement inférieure à {exiled.spell}.", CASCADE)
    if exiled.card >= exiled.spell:
        case.step(f"Celle de la carte est de {exiled.card} : le joueur continue d'exiler.", CASCADE)
        return GOES_ON
    case.step(f"Celle de la carte est de {exiled.card} : la cascade s'arrête sur elle.", CASCADE)
    face = Exiled.face.assuming(exiled, exiled.card)
    if face != exiled.card:
        case.step(f"La limite vaut aussi pour la face lancée, dont la valeur de mana est de {face}.", CASCADE)
    return CASTS if face < exiled.spell else STOPS


@check(
    "magic/cascade-a-lieu",
    "La cascade a-t-elle lieu ?",
    entry="magic/cascade",
    facts=CastTrigger,
    example={"contrecarre": "sort"},
)
def cascade_happens(spell: CastTrigger, case: Case) -> Verdict:
    if trigger_resolves(spell, "La cascade", case, CASCADE_TRIGGER):
        return Verdict(True, "La cascade a lieu : le joueur exile des cartes du dessus de sa bibliothèque.")
    return Verdict(False, "La cascade n'a pas lieu : aucune carte n'est exilée.")


STATEMENTS = [
    statement(
        "magic/cascade-obligatoire",
        "Est-on obligé de lancer la carte trouvée par la cascade ?",
        False,
        "Le joueur peut renoncer à lancer la carte trouvée par la cascade.",
        "Exiler est obligatoire, lancer ne l'est pas. La carte refusée va sous la bibliothèque avec les autres, "
        "dans un ordre aléatoire, et la cascade ne continue pas.",
        CASCADE,
    ),
    statement(
        "magic/cascade-rituel",
        "La cascade permet-elle de lancer un rituel ou une créature pendant le tour adverse ?",
        True,
        "La carte trouvée par la cascade se lance tout de suite, même si c'est un rituel ou une créature.",
        "Elle est lancée pendant la résolution de la cascade, quel que soit le tour ; elle ne peut pas attendre.",
        WHILE_RESOLVING,
    ),
    statement(
        "magic/cascade-ordre",
        "Le sort trouvé par la cascade se résout-il avant le sort d'origine ?",
        True,
        "Le sort lancé grâce à la cascade se résout avant le sort d'origine.",
        "Il arrive au sommet de la pile, alors que le sort à cascade y attend encore.",
        WHILE_RESOLVING,
    ),
]
