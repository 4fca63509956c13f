"""A deck list as its file writes it."""

from dataclasses import dataclass, field
from typing import NamedTuple

MAIN, SIDEBOARD, COMMANDER, COMPANION, ASIDE = "main", "sideboard", "commander", "companion", "aside"


class Line(NamedTuple):
    number: int
    copies: int
    name: str
    zone: str = MAIN
    set_code: str = ""
    is_sure: bool = True  # Otherwise it may be a title or a remark.


@dataclass
class DeckList:
    lines: list[Line] = field(default_factory=list)
    unreadable: list[tuple[int, str]] = field(default_factory=list)
    is_sideboard_unclear: bool = False  # Blank lines alone may or may not set one apart.
    notices: list[str] = field(default_factory=list)  # How it was read, where that took a choice.

    def zone(self, *zones: str) -> list[Line]:
        return [line for line in self.lines if line.zone in zones]

    def count(self, *zones: str) -> int:
        return sum(line.copies for line in self.zone(*zones))
