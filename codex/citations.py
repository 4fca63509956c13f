"""Official rule numbers, such as 702.19b."""

import re

_NUMBER = re.compile(r"([0-9]{3})(?:\.([0-9]{1,3})([a-z]{1,2})?)?")


def rule_number(text: str) -> str | None:
    """The number in its usual form, from "CR 702.19B." for instance, or None if the text is something else."""
    number = re.sub(r"^(?:cr|r[eè]gle)", "", "".join(text.lower().split())).removesuffix(".")
    return number if _NUMBER.fullmatch(number) else None


def parents(number: str) -> list[str]:
    """The wider rules that hold this one, nearest first: 702.19b gives 702.19 and 702."""
    parts = _NUMBER.fullmatch(number)
    if not parts or not parts[2]:
        return []
    return [f"{parts[1]}.{parts[2]}", parts[1]] if parts[3] else [parts[1]]


def overlaps(first: str, second: str) -> bool:
    """Whether one rule is the other or holds it. 702.6 holds 702.6a, never 702.60."""
    return first == second or first in parents(second) or second in parents(first)
