"""How close two folded words are, by keystrokes and by sound."""

import re

# Applied in order, everywhere in the word. The site's search script receives them as they are.
SOUND_RULES = [
    ("ph", "f"),
    ("s?ch|sh", "5"),
    ("h", ""),
    ("y", "i"),
    ("t(?=ion)|c(?=[ei])|z", "s"),
    ("g(?=[ei])", "j"),
    ("qu?|ck?", "k"),
    ("e?au", "o"),
    ("[ae]i", "e"),
    ("[ae][nm](?![aeiounm])", "an"),
    ("[sx]$", ""),
    ("(?:e+r?|[td])$", ""),
]

_SOUND_RULES = [(re.compile(pattern), sound) for pattern, sound in SOUND_RULES]
_DOUBLED = re.compile(r"(.)\1+")


def sound(word: str) -> str:
    """A key shared by spellings that are read alike: "planere" and "planaire"."""
    for pattern, replacement in _SOUND_RULES:
        word = pattern.sub(replacement, word)
    return _DOUBLED.sub(r"\1", word)


def distance(first: str, second: str, limit: int) -> int:
    """Letters to add, drop, change or swap. Anything above the limit is reported as `limit + 1`."""
    start = 0
    while start < len(first) and start < len(second) and first[start] == second[start]:
        start += 1
    first, second = first[start:], second[start:]
    if not first or not second:
        return min(len(first) + len(second), limit + 1)
    if limit == 0 or abs(len(first) - len(second)) > limit:
        return limit + 1
    rests = [(first[1:], second[1:]), (first[1:], second), (first, second[1:])]
    if first[:2] == second[1::-1]:
        rests.append((first[2:], second[2:]))
    return 1 + min(distance(one, other, limit - 1) for one, other in rests)


def letters(word: str) -> int:
    """The word's set of letters, as bits. One edit changes at most two of them, which rules most words out cheaply."""
    bits = 0
    for letter in word:
        bits |= 1 << (ord(letter) % 31)
    return bits
