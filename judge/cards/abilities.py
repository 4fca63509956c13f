"""A card's rules text: the keywords that our checks know, and everything else."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from judge.cards.card import Face, Named

# By English name: the name of its fact, which is also its entry's, and the French.
KEYWORDS = {
    "flying": ("vol", "vol"),
    "reach": ("portee", "portée"),
    "trample": ("pietinement", "piétinement"),
    "deathtouch": ("contact-mortel", "contact mortel"),
    "first strike": ("initiative", "initiative"),
    "double strike": ("double-initiative", "double initiative"),
    "lifelink": ("lien-de-vie", "lien de vie"),
    "indestructible": ("indestructible", "indestructible"),
    "infect": ("infection", "infection"),
    "menace": ("menace", "menace"),
    "defender": ("defenseur", "défenseur"),
    "vigilance": ("vigilance", "vigilance"),
    "haste": ("celerite", "célérité"),
    "hexproof": ("defense-talismanique", "défense talismanique"),
    "shroud": ("linceul", "linceul"),
    "flash": ("flash", "flash"),
}
_QUALITIES = {"white": "blanc", "blue": "bleu", "black": "noir", "red": "rouge", "green": "vert"}
_QUALITIES |= {"artifacts": "artefacts", "creatures": "creatures", "everything": "tout"}
_THRESHOLD = re.compile(r"(?:LEVEL|STATION) [0-9]|[0-9]+\+ \|")  # What follows holds only with enough counters.
_REMINDER = re.compile(r" ?\([^()]*\)")


class Abilities(NamedTuple):
    facts: dict[str, Any]  # Of a creature in combat.
    other_lines: list[str]


def without_reminders(text: str) -> str:
    return _REMINDER.sub("", text)


@lru_cache(maxsize=256)
def abilities(face: Face) -> Abilities:
    """A line counts as keywords only if it holds nothing else: "flying" in a sentence is not the card's own."""
    facts: dict[str, Any] = {}
    others, is_gated = [], False
    for line in filter(None, map(str.strip, without_reminders(face.text).split("\n"))):
        is_gated = is_gated or bool(_THRESHOLD.match(line))
        parts = [None if is_gated else _keyword(part, face) for part in re.split("[,;] ", line.lower())]
        is_list = not line.endswith((".", '"', "—")) and "—" not in line and ":" not in line
        for name, value in filter(None, parts) if is_list or len(parts) == 1 else ():
            facts[name] = facts[name] + value if name in facts and value is not True else value
        if not all(parts):
            others.append(line)
    return Abilities(facts, others)


def _keyword(said: str, face: Face) -> tuple[str, Any] | None:
    if said in KEYWORDS:
        return KEYWORDS[said][0], True
    if said in (f"{face.name.lower()} can't be blocked.", "this creature can't be blocked."):
        return "imblocable", True
    if re.fullmatch(r"ward \{[0-9]+\}", said):
        return "parade", True
    if toxic := re.fullmatch("toxic ([0-9]{1,3})", said):
        return "toxique", int(toxic[1])
    against = said.removeprefix("protection from ").split(" and from ")
    if said.startswith("protection from ") and all(each in _QUALITIES for each in against):
        return "protection", [_QUALITIES[each] for each in against]
    return None


def has_other_text(named: Named) -> bool:
    """Another face counts: it may be cast, or turned up."""
    return len(named.card.faces) > 1 or bool(abilities(named.face).other_lines)
