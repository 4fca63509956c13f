"""A list in plain text: which lines are cards, and in which zone."""

import re
from collections.abc import Callable
from itertools import pairwise

from cards.lists.lines import ABOUT, GROUP, PLANES, card_line, heading
from cards.lists.model import ASIDE, COMMANDER, COMPANION, MAIN, SIDEBOARD, DeckList, Line
from french.wording import count, quoted

_LONGEST_LINE = 400
_LARGEST_SIDEBOARD = 15
_REMARK = re.compile(
    r"//|#|;|layout (?:main|sideboard)|(?:name|nom|author|auteur|format|joueur|player|date|total|deck)\b[^:=]{0,12}[:=]"
    r"|total\b|sep=|\W*$|\W?(?:quantit[eéy]|qt[eéy]|count|nombre)\W+(?:carte|card|nom|name)\W*$",
    re.IGNORECASE,
)


def read_text(text: str, least: int, is_card: Callable[[str], bool], *, is_planar: bool) -> DeckList:
    deck, zone, gaps, blanks, is_grouped = DeckList(), MAIN, {}, 0, False
    for number, raw in enumerate(text.split("\n"), 1):
        said = " ".join(raw.split())
        if not said:
            blanks += 1
            continue
        # Lists without a heading for the deck itself start it after a blank line.
        if blanks and zone in (COMMANDER, COMPANION) and deck.lines and deck.lines[-1].zone == zone:
            is_spaced = len(deck.lines) < 2 and _is_double_spaced(text)
            zone = zone if is_spaced and blanks == 1 else MAIN
        gaps[number], blanks = blanks, 0
        if (
            len(said) <= _LONGEST_LINE
            and (named := heading(said))
            and not (said[0].isdigit() and is_card(said.partition(" ")[2]))
        ):
            is_grouped |= named == GROUP
            zone = _zone_after(named, zone, is_planar=is_planar)
        elif zone == ABOUT or (_REMARK.match(said) and not re.match(r"deck ?: ?[0-9]+x? \w", said, re.IGNORECASE)):
            continue
        elif len(said) <= _LONGEST_LINE and (line := card_line(number, said)):
            if line.copies and (line.zone or zone) != ASIDE:
                deck.lines.append(line._replace(zone=line.zone or zone))
        elif zone != ASIDE:
            deck.unreadable.append((number, said))
    _settle_bare_lines(deck, is_card, gaps)
    if not deck.zone(MAIN) and deck.count(COMMANDER) > 2:  # « Commander » was the list's title.
        deck.lines = [line._replace(zone=MAIN) if line.zone == COMMANDER else line for line in deck.lines]
    if not (deck.zone(SIDEBOARD) or is_grouped or is_planar):
        _split_sideboard(deck, gaps, least)
    return deck


def _is_double_spaced(text: str) -> bool:
    return not re.search(r"\S[^\S\n]*\n[^\S\n]*\S", text[:3000])


def _zone_after(named: str, zone: str, *, is_planar: bool) -> str:
    if named == GROUP:
        return zone if zone in (SIDEBOARD, ASIDE) else MAIN
    if named == PLANES:
        return MAIN if is_planar else ASIDE
    return named


def _settle_bare_lines(deck: DeckList, is_card: Callable[[str], bool], gaps: dict[int, int]) -> None:
    """A line without a quantity is one card, a title if it is on top, or else unreadable."""
    counted = [line for line in deck.lines if line.is_sure]
    has_quantities = 2 * len(counted) > len(deck.lines)
    lines: list[Line] = []
    for at, line in enumerate(deck.lines):
        stands_apart = any(gaps[after.number] for after in deck.lines[at + 1 : at + 2])
        if line.is_sure or (line.zone in (COMMANDER, COMPANION) and len(deck.zone(line.zone)) <= 2):
            is_doubtful = not lines and stands_apart and line.zone == MAIN and not is_card(line.name)
            lines.append(line._replace(is_sure=not is_doubtful))
        elif is_card(line.name):
            lines.append(line._replace(is_sure=bool(lines) or not (has_quantities or stands_apart)))
        elif not lines and (has_quantities or stands_apart):
            deck.notices.append(f"La ligne {line.number}, {quoted(line.name)}, est lue comme un titre.")
        elif has_quantities:
            deck.unreadable.append((line.number, line.name))
        else:
            lines.append(line)
    deck.lines = lines


def _split_sideboard(deck: DeckList, gaps: dict[int, int], least: int) -> None:
    """Magic Online puts only a blank line before the sideboard. People also put them between groups of cards."""
    main = deck.zone(MAIN)
    usual = min((gaps[line.number] for line in main[1:]), default=0)
    breaks = [after.number for _, after in pairwise(main) if gaps[after.number] > usual]
    if not breaks:
        return
    last = sum(line.copies for line in main if line.number >= breaks[-1])
    before = deck.count(MAIN, COMMANDER) - last
    looks_so = len(breaks) == 1 and last <= _LARGEST_SIDEBOARD and last < before and before + last != least
    if before >= least or looks_so:
        deck.lines = [
            line._replace(zone=SIDEBOARD) if line.zone == MAIN and line.number >= breaks[-1] else line
            for line in deck.lines
        ]
        deck.notices.append(f"Ce qui suit la ligne vide ({count(last, 'carte')}) est lu comme la réserve.")
