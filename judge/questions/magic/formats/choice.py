"""Which cards can be a commander, alone or in a pair, and what stays one."""

from typing import Any

from judge.questions.magic.context import COLOURS
from judge.questions.magic.formats.common import BUILDING, IN_COMMANDER, brawl
from judge.questions.shared import Facts
from judge.reader import UNSAID, Can, Is, Parse, Reading, What

_TYPES = {
    "creature": "creature|stats",
    "vehicule": "vehicule",
    "vaisseau": "vaisseau",
    "planeswalker": "planeswalker",
    "passe": "background",
    "autre": "artefact|enchantement|equipement|aura|saga|terrain|rituel|ephemere|bataille",
}
_ALTERED = {
    "copie": "copie|copier",
    "face-cachee": "face-cachee",
    "vole": "voler",
    "sans-capacites": "transformer vanille?, perdre|enlever capacite",
}
_SILENT = "!mention, vanille, !dire rien|vanille?, dire rien, !texte"


def _type(parse: Parse) -> Any:
    found = [name for name, cue in _TYPES.items() if parse.take(cue)]
    found = [name for name in found if name != "autre"] or found
    if (
        len(found) != 1
        or len({term.of for term in parse.used if term.concept in "|".join(_TYPES.values()).split("|")}) > 1
    ):
        parse.refuse()
    return found[0]


def _candidate(parse: Parse) -> Facts:
    kind = _type(parse)
    facts: Facts = {"type": kind, "legendaire": parse.flag("legendaire"), "format": brawl(parse)}
    if parse.take(_SILENT):
        facts["texte-l-autorise"] = False
    elif parse.take("dire|porter|texte|mention & peut:cite commandant, dire & peut:-question > commandant"):
        facts["texte-l-autorise"] = True
    elif kind == "planeswalker" and facts["format"] is UNSAID:
        facts["texte-l-autorise"] = None  # Many planeswalkers have that line.
    if kind == "vaisseau":
        facts["force-imprimee"] = parse.flag("force")
        parse.take("~endurance, de-base")
    if kind == "passe" and parse.take("choisir-un-passe"):
        parse.take("commandant^2")
        facts["avec-choisir-un-passe"] = True
    return facts


def _pair(parse: Parse) -> Facts:
    if parse.take("=1 & partenariat, !partenariat & partenariat, partenariat & !autre"):
        return {"premier": "partenariat", "second": "aucune"}
    if parse.take("!partenariat, aucun partenariat"):
        return {"premier": "aucune", "second": "aucune"}
    if parse.find("partenariat > avec") or parse.find("partenariat & !creature|legendaire*"):
        parse.refuse()
    if parse.take("partenariat"):
        if not parse.find(
            "chaque|tous|tous-les-deux, =2:defini, creature|legendaire|commandant=2 partenariat, qui partenariat"
        ):
            parse.refuse()
        return {"premier": "partenariat", "second": "partenariat"}
    return {}


def _alteration(parse: Parse) -> Any:
    found = parse.choice(_ALTERED)
    is_the_original = found == "copie" and parse.head.concept == "rester"
    return parse.refuse() if found is UNSAID or is_the_original else found


_LEADING = "jouer|prendre|choisir|mettre|utiliser|servir|devenir"
_PAIR = (
    BUILDING + "commandant|creature|legendaire|simultane|chaque|tous|tous-les-deux|capacite|mot-cle|choisir|partenaire,"
)

READINGS = [
    Reading(
        "magic/peut-etre-commandant",
        Can(f"commandant* {_LEADING}?"),
        about="comme|en|pour > commandant*, peut|interdit > etre >> commandant*, servir > commandant,"
        "peut > devenir > commandant",
        unless="copie, commandant:pluriel, commandant=2",
        facts=_candidate,
        context=BUILDING + COLOURS + "~texte, texte|mono|choisir|mention:cite, texte parler|dire? !commandant",
    ),
    Reading(
        "magic/deux-commandants",
        Can(f"{_LEADING}|peut, commandant*"),
        about="commandant=2, creature|legendaire=2 & comme|en|etre > commandant",
        unless="champ-de-bataille",
        facts=_pair,
        context=_PAIR + "creature|legendaire=2, =2:defini, autre",
    ),
    Reading(
        "magic/trois-commandants",
        Can(f"{_LEADING}|peut, commandant*"),
        about="commandant=3, commandant=4, plus > commandant=2",
        unless="champ-de-bataille|controler",
        context=_PAIR + "partenariat, creature|legendaire|partenaire*",
    ),
    Reading(
        "magic/reste-un-commandant",
        Is("devenir|compter|considerer|rester commandant, etre > commandant"),
        What("quoi titre devenir?"),
        about="commandant",
        unless="copie & commandant devenir:-question, commandant > copie, rester:question champ-de-bataille",
        facts={"situation": _alteration},
        context=IN_COMMANDER
        + "jeton|creer|arriver|sort|effet|revenir|mettre|creature|titre|aura|enchantement|stats|vanille",
    ),
]
