"""Nested facts as people type them: "4, hiver 2, victime", or "5 pouvoirs 2 marqueurs Hiver non victime"."""

import re
from collections.abc import Mapping

from french.tokens import slugify

_NEGATIONS = ("sans", "pas", "non")
_FILLERS = ("marqueur", "marqueurs", "de", "avec", "et")
_ANSWERS = ("oui", "non", "?", "inconnu")

# A fact's name and its value, which the fact then checks.
Said = tuple[str, object]


def read_shorthand(text: str, types: Mapping[str, str]) -> dict[str, object] | None:
    """`types` gives each fact's JSON type, by name. A bare first value is the first fact. None if unclear."""
    facts: dict[str, object] = {}
    for index, clause in enumerate(text.split(",") if len(text) <= 2000 else ()):
        words = [word for word in re.split("[ :=]+", clause) if word]
        said = _run_on(words, types) or _single(words, types)
        if said is None and index == 0 and words and types and not any(_name([word], types) for word in words):
            said = [(next(iter(types)), " ".join(words))]
        if said is None or facts.keys() & dict(said).keys() or len(dict(said)) < len(said):
            return None
        facts |= said
    return facts or None


def _name(words: list[str], types: Mapping[str, str]) -> str | None:
    """Gender and number aside: "1 pouvoir" and "inclinée" name the facts "pouvoirs" and "incline"."""
    typed = slugify(" ".join(words))
    typed = "force" if typed == "for" else typed
    return next((name for name in types if typed and name.rstrip("es") == typed.rstrip("es")), None)


def _single(words: list[str], types: Mapping[str, str]) -> list[Said] | None:
    """One name at either end, and the rest its value: "origine personnage converti"."""
    for size in range(len(words) - 1, 0, -1):
        for named, rest in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            if (name := _name(named, types)) and (len(rest) == 1 or types[name] not in ("boolean", "integer")):
                return [(name, " ".join(rest))]
    return None


def _run_on(words: list[str], types: Mapping[str, str]) -> list[Said] | None:
    """Yes/no facts and numbers in a row. The numbers must all precede their names, or all follow them."""
    said: list[Said] = []
    counted: list[tuple[bool, str]] = []  # Whether it is a name, and the name or the number.
    at, negated = 0, False
    while at < len(words):
        size, name = next(
            ((n, found) for n in range(6, 0, -1) if (found := _name(words[at : at + n], types))), (1, None)
        )
        word, at = words[at].lower(), at + size
        if (
            name
            and types[name] == "boolean"
            and not (words[at:] and words[at].lower() in _ANSWERS and not words[at + 1 :])
        ):
            said.append((name, not negated))
        elif name and types[name] == "integer":
            if negated:
                said.append((name, 0))
            else:
                counted.append((True, name))
        elif not name and re.fullmatch(r"-?[0-9]+|\?", word) and not negated:
            counted.append((False, word))
        elif name or word not in (*_NEGATIONS, *_FILLERS):
            return None
        negated = not name and (word in _NEGATIONS or (negated and word in _FILLERS))
    kinds = [is_name for is_name, _ in counted]
    if negated or kinds not in ([True, False] * (len(kinds) // 2), [False, True] * (len(kinds) // 2)):
        return None
    names, numbers = ([text for is_name, text in counted if is_name == wanted] for wanted in (True, False))
    return [*said, *zip(names, numbers, strict=True)] or None
