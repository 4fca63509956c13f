"""Mana and die symbols: which ones we draw, and what they are called."""

import re
from itertools import permutations

_COLOURS = {"W": "blanc", "U": "bleu", "B": "noir", "R": "rouge", "G": "vert"}

PICTURES = {
    **{letter: f"mana {name}" for letter, name in _COLOURS.items()},
    **{
        f"{one}/{other}": f"mana hybride {_COLOURS[one]} ou {_COLOURS[other]}"
        for one, other in permutations(_COLOURS, 2)
    },
    **{f"2/{letter}": f"deux manas génériques ou un mana {name}" for letter, name in _COLOURS.items()},
    **{f"{letter}/P": f"mana phyrexian {name}" for letter, name in _COLOURS.items()},
    "C": "mana incolore",
    "S": "mana neigeux",
    "T": "engager",
    "Q": "dégager",
    "CHAOS": "symbole de chaos",
    "PW": "symbole de planeswalker",
}

# Generic mana is a figure in a disc, which the style sheet draws.
PATTERN = r"\{(?:([0-9]{1,7}|[XYZN])|(" + "|".join(map(re.escape, PICTURES)) + r"))\}"


def picture_path(symbol: str) -> str:
    return f"assets/symboles/{symbol.replace('/', '-').lower()}.svg"
