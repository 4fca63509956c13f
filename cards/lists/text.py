"""A list in plain text: which lines are cards, and in which zone."""

import re
from collections.abc import Callable
from itertools import accumulate

from cards.lists.lines import ABOUT, GROUP, PLANES, card_line, heading
from cards.lists.model import ASIDE, COMMANDER, COMPANION, MAIN, SIDEBOARD, DeckList, Line
from french.wording import count, quoted

_LONGEST_LINE = 400
_LARGEST_SIDEBOARD = 15
_COMMANDER_DECK = 100
_REMARK = re.compile(
    r"//|#|;|layout (?:main|sideboard)|(?:name|nom|author|auteur|format|joueur|player|date|total)"
    r"\b[^:=]{0,12}[:=]|deck ?: ?\D"
    r"|total\b|sep=|\W*$|\W?(?:quantit[eéy]|qt[eéy]|count|nombre)\W+(?:carte|card|nom|name)\W*$",
    re.IGNORECASE,
)


def read_text(text: str, least: int, is_card: Callable[[str], bool], *, is_planar: bool) -> DeckList:
    deck, zone, is_spaced = DeckList(), MAIN, not re.search(r"\S[^\S\n]*\n[^\S\n]*\S", text[:3000])
    gaps: dict[int, int] = {}  # By line: the blank lines, rules and comments above it. None count under a heading.
    blanks, is_headed, has_sideboard = 0, False, False
    for number, raw in enumerate(text.split("\n"), 1):
        said = " ".join(raw.split())[: _LONGEST_LINE + 1]
        named = heading(said) if said and not (said[0].isdigit() and _names_a_card(said, is_card)) else None
        if named:
            zone, is_headed = _zone_after(named, zone, is_planar=is_planar), True
            has_sideboard |= named == SIDEBOARD
        elif zone == ABOUT or _REMARK.match(said):
            blanks += 1
        else:
            # Lists without a heading for the deck itself start it after a blank line.
            if zone in (COMMANDER, COMPANION) and not is_headed and blanks > is_spaced:
                zone = MAIN
            gaps[number], blanks, is_headed = 0 if is_headed else blanks, 0, False
            if len(said) <= _LONGEST_LINE and (line := card_line(number, said)):
                deck.lines += (
                    [line._replace(zone=line.zone or zone)] if line.copies and (line.zone or zone) != ASIDE else []
                )
            elif zone != ASIDE:
                deck.unreadable.append((number, said))
    _settle_bare_lines(deck, is_card, gaps, least)
    if not deck.zone(MAIN) and deck.count(COMMANDER) > 2:  # « Commander » was the list's title.
        deck.lines = [line._replace(zone=MAIN) if line.zone == COMMANDER else line for line in deck.lines]
    if not (has_sideboard or deck.zone(SIDEBOARD) or is_planar):
        _split_sideboard(deck, gaps, least)
    return deck


def _names_a_card(said: str, is_card: Callable[[str], bool]) -> bool:
    """ "24 terrains" is a heading, unless a card has that name."""
    return bool(heading(said)) and is_card(said.partition(" ")[2])


def _zone_after(named: str, zone: str, *, is_planar: bool) -> str:
    if named == GROUP:
        return zone if zone in (SIDEBOARD, ASIDE) else MAIN
    if named == PLANES:
        return MAIN if is_planar else ASIDE
    return named


def _usual_gap(lines: list[Line], gaps: dict[int, int]) -> int:
    """Some lists are double-spaced."""
    return min(gaps[line.number] for line in lines[1:]) if lines[2:] else 0


def _settle_bare_lines(deck: DeckList, is_card: Callable[[str], bool], gaps: dict[int, int], least: int) -> None:
    """A line without a quantity is one card, a title if it is on top, or else unreadable.

    An unreadable one may be a heading, so the cards below it are not sure to be in the deck.
    """
    has_quantities = 2 * sum(line.is_sure for line in deck.lines) > len(deck.lines)
    few = [zone for zone in (COMMANDER, COMPANION) if len(deck.zone(zone)) <= 2]
    lines: list[Line] = []
    in_doubt, usual = "", _usual_gap(deck.lines, gaps)
    for at, line in enumerate(deck.lines):
        stands_apart = not at and line.zone == MAIN and any(gaps[each.number] > usual for each in deck.lines[1:2])
        if line.is_sure or line.zone in few:
            lines.append(line._replace(is_sure=line.zone != in_doubt and not (stands_apart and not is_card(line.name))))
        elif not lines and (has_quantities or stands_apart):
            if is_card(line.name) and not (stands_apart and deck.count(MAIN, COMMANDER) > least):
                deck.unreadable.append((line.number, line.name))
            else:
                deck.notices.append(f"La ligne {line.number}, {quoted(line.name)}, est lue comme un titre.")
        elif (known := is_card(line.name)) or not has_quantities:
            lines.append(line._replace(is_sure=known))
        else:
            deck.unreadable.append((line.number, line.name))
            in_doubt = line.zone
    deck.lines = lines


def _split_sideboard(deck: DeckList, gaps: dict[int, int], least: int) -> None:
    """Magic Online puts only a blank line before the sideboard. People also put them between groups of cards."""
    main, total = deck.zone(MAIN), deck.count(MAIN, COMMANDER)
    usual = _usual_gap(main, gaps)
    after = list(accumulate(line.copies for line in reversed(main)))[::-1]
    breaks = [(line.number, left) for line, left in zip(main[1:], after[1:], strict=True) if gaps[line.number] > usual]
    if not breaks:
        return
    start, size = breaks[-1]
    is_alone = len(breaks) == 1
    if (
        total - size >= least
        or (is_alone and size <= _LARGEST_SIDEBOARD and 2 * size < total != least)
        or (size <= 2 and total == least == _COMMANDER_DECK and is_alone)
    ):
        deck.lines = [
            line._replace(zone=SIDEBOARD) if line.zone == MAIN and line.number >= start else line for line in deck.lines
        ]
        deck.notices.append(f"Ce qui commence à la ligne {start} ({count(size, 'carte')}) est lu comme la réserve.")
        deck.is_sideboard_unclear = not is_alone and (size > _LARGEST_SIDEBOARD or total - breaks[-2][1] >= least)
    else:
        deck.is_sideboard_unclear = total > least and least != _COMMANDER_DECK  # Which is too large either way.
