"""Small helpers for writing correct French sentences."""

from collections.abc import Iterable
from itertools import groupby


def count(number: int, singular: str, plural: str = "") -> str:
    """Gives "0 blessure", "1 blessure", "2 blessures": French keeps the singular below two."""
    return f"{number} {singular if abs(number) < 2 else plural or singular + 's'}"


def listing(items: Iterable[str], conjunction: str = "et") -> str:
    """Gives "a, b et c"."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def spans(numbers: Iterable[int]) -> str:
    """Gives "3, 7 à 9 et 12"."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0])]
    return listing(part for run in runs for part in ([f"{run[0]} à {run[-1]}"] if len(run) > 2 else map(str, run)))


def quoted(value: object, limit: int = 60) -> str:
    """A user's input between guillemets, shortened and without control characters, for an error message."""
    text = str(value)
    shown = "".join(character if character.isprintable() else " " for character in text[:limit])
    return f"« {shown}{'…' if len(text) > limit else ''} »"


def lower_first(text: str) -> str:
    """An abbreviation such as "PV" keeps its capitals."""
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]
