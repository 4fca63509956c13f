"""Power and toughness: set, then modify, then switch."""

import re
from typing import NamedTuple

from french.wording import count
from judge.engine import LARGEST, Case, Cite, Facts, Number, Verdict, Written, check, statement

SET = Cite("magic/calcul-force-endurance", ("613.4b",))
MODIFY = Cite("magic/calcul-force-endurance", ("613.4c",))
SWITCH = Cite("magic/calcul-force-endurance", ("613.4d",))
PRINTED = Cite("magic/force-et-endurance", ("208.1",))
DAMAGE_IS_MARKED = Cite("magic/force-et-endurance", ("120.3e",))
NO_POWER = Cite("magic/force-et-endurance", ("510.1a",))
NO_TOUGHNESS = Cite("magic/blessures-mortelles", ("704.5f",))

POWER, TOUGHNESS = 0, 1
SIDES = ("force", "endurance")
_PAIR = re.compile(r"([-+]?[0-9]{1,9}) ?/ ?([-+]?[0-9]{1,9})(?![0-9])")


class Pairs(NamedTuple):
    """Some values such as "0/1" or, if signed, "+2/+0, -1/-1"."""

    values: tuple[tuple[int, int], ...]
    signed: bool

    def __str__(self) -> str:
        sign = "+" if self.signed else ""
        return ", ".join(f"{power:{sign}}/{toughness:{sign}}" for power, toughness in self.values) or "aucun"

    def total(self, side: int) -> int:
        return sum(pair[side] for pair in self.values)


def _read_pairs(text: str, *, signed: bool) -> Pairs:
    text = text.lower().replace("\N{MINUS SIGN}", "-")
    if text in ("aucun", "aucune"):
        return Pairs((), signed)
    found = _PAIR.findall(text)
    if not 0 < len(found) <= 50 or re.sub(r"[ ,;]|\bet\b|\bpuis\b", "", _PAIR.sub(" ", text)):
        raise ValueError("il faut de 1 à 50 paires de nombres, séparées par des virgules")
    if any((number[0] in "+-") != signed for pair in found for number in pair):
        raise ValueError("chaque nombre porte son signe" if signed else "une valeur de base s'écrit sans signe")
    return Pairs(tuple((int(power), int(toughness)) for power, toughness in found), signed)


def read_modifiers(text: str) -> Pairs:
    return _read_pairs(text, signed=True)


class Modified(Facts):
    modifiers = Written(
        "bonus",
        "Bonus et malus",
        "Quels bonus ou malus la créature reçoit-elle ?",
        read=read_modifiers,
        example="+2/+0, -1/-1",
        assume="aucun",
    )


class Size(Modified):
    power = Number("force", "Force imprimée", "Quelle est sa force imprimée ?", least=-LARGEST)
    toughness = Number("endurance", "Endurance imprimée", "Quelle est son endurance imprimée ?", least=-LARGEST)
    plus_counters = Number("marqueurs-plus", "Marqueurs +1/+1", "Combien a-t-elle de marqueurs +1/+1 ?", assume=0)
    minus_counters = Number("marqueurs-moins", "Marqueurs -1/-1", "Combien a-t-elle de marqueurs -1/-1 ?", assume=0)
    setters = Written(
        "base-fixee",
        "Effets qui fixent sa base",
        "À combien des effets fixent-ils sa force et son endurance de base, du plus ancien au plus récent ?",
        read=lambda text: _read_pairs(text, signed=False),
        example="0/1",
        assume="aucun",
    )
    switches = Number(
        "echanges",
        "Échanges de force et d'endurance",
        "Combien de fois sa force et son endurance sont-elles échangées ?",
        most=30,
        assume=0,
    )
    damage = Number("blessures", "Blessures subies", "Combien de blessures a-t-elle subies ?", seldom=True)


def _unswitched(size: Size, side: int, case: Case) -> int:
    if size.setters.values:
        value = size.setters.values[-1][side]
        case.step(f"Le dernier effet qui fixe sa base donne {value} en {SIDES[side]}, sans effacer aucun bonus.", SET)
    else:
        value = size.power if side == POWER else size.toughness
        case.step(f"Son point de départ est sa valeur imprimée : {value} en {SIDES[side]}.", PRINTED)
    changes = {"marqueurs": size.plus_counters - size.minus_counters, "bonus et malus": size.modifiers.total(side)}
    for name, change in changes.items():
        if change:
            value += change
            case.step(f"Ses {name} font {change:+} au total, ce qui donne {value}.", MODIFY)
    return value


def current(size: Size, side: int, case: Case) -> int:
    switched = size.switches % 2 == 1
    value = _unswitched(size, 1 - side if switched else side, case)
    if switched:
        case.step(f"L'échange s'applique toujours en dernier : ce nombre devient sa valeur en {SIDES[side]}.", SWITCH)
    elif size.switches:
        case.step("Les échanges s'annulent deux à deux.", SWITCH)
    if Size.damage.is_given(size) and size.damage:
        case.step(f"Subir {count(size.damage, 'blessure')} ne change ni sa force ni son endurance.", DAMAGE_IS_MARKED)
    return value


@check(
    "magic/force",
    "Quelle est la force de cette créature ?",
    entry="magic/calcul-force-endurance",
    facts=Size,
    example={"force": 2, "endurance": 2, "marqueurs-plus": 1, "bonus": "+2/+0", "base-fixee": "0/1"},
)
def power(size: Size, case: Case) -> Verdict:
    value = current(size, POWER, case)
    if value <= 0:
        case.step("Avec une force de 0 ou moins, elle n'inflige pas de blessures de combat.", NO_POWER)
    return Verdict(value, f"La créature a une force de {value}.")


@check(
    "magic/endurance",
    "Quelle est l'endurance de cette créature ?",
    entry="magic/calcul-force-endurance",
    facts=Size,
    example={"force": 6, "endurance": 6, "marqueurs-moins": 1, "blessures": 4},
)
def toughness(size: Size, case: Case) -> Verdict:
    value = current(size, TOUGHNESS, case)
    if value <= 0:
        case.step("Avec une endurance de 0 ou moins, elle va au cimetière, même indestructible.", NO_TOUGHNESS)
    return Verdict(value, f"La créature a une endurance de {value}.")


STATEMENTS = [
    statement(
        "magic/bonus-identiques",
        "Les bonus de deux permanents identiques se cumulent-ils ?",
        True,
        "Les bonus de force et d'endurance de deux permanents identiques s'additionnent.",
        "Chaque exemplaire produit son propre effet, et tous les bonus et malus s'appliquent.",
        MODIFY,
    ),
]
