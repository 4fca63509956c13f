"""The numbers that a word processor or a browser puts before list items and headings."""

_ROMAN = [
    (1000, "M"),
    (900, "CM"),
    (500, "D"),
    (400, "CD"),
    (100, "C"),
    (90, "XC"),
    (50, "L"),
    (40, "XL"),
    (10, "X"),
    (9, "IX"),
    (5, "V"),
    (4, "IV"),
    (1, "I"),
]


def written(number: int, kind: str) -> str:
    """`kind` is how the first is written: "1", "a", "A", "i" or "I"."""
    if kind not in ("a", "A", "i", "I") or not 0 < number < 1000:
        return str(number)
    if kind in "aA":
        return chr(ord(kind) + (number - 1) % 26) * ((number - 1) // 26 + 1)
    letters = ""
    for value, figure in _ROMAN:
        times, number = divmod(number, value)
        letters += figure * times
    return letters if kind == "I" else letters.lower()


def integer(text: str | None, default: int) -> int:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 7 else default


class Counters(dict[int, int]):
    """One list's current number at each level."""

    def advance(self, level: int, start: int) -> None:
        self[level] = self.get(level, start - 1) + 1
        for deeper in [each for each in self if each > level]:
            del self[deeper]
