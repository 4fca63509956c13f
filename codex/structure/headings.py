"""Decide which paragraphs are headings, from their look and their neighbours."""

import re
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

from codex.structure.lines import MARKED, Line, Style, heading_style
from codex.structure.titles import has_verb

_OPENS_A_SENTENCE = re.compile(r"\S+ (?:Si|Quand|Lorsqu|Après|Avant|Pour|Une?|Les) ")
_RULE_NUMBER = re.compile(r"[0-9]+\.[0-9]+")


def mark_headings(lines: list[Line], *, is_formatted: bool) -> list[Line]:
    styles = [_style(lines, index) for index in range(len(lines))]
    if is_formatted and sum(line.style not in (None, Style.FRAMED) for line in lines) > 1:
        styles = [None if style in (Style.BARE, Style.LABEL) else style for style in styles]  # Its author marks them.
    marked: list[Line] = []
    for style, group in groupby(zip(lines, styles, strict=True), key=lambda pair: pair[1]):
        run = [line for line, _ in group]
        if style is Style.BARE and len(run) == 2 and not marked and Style.FRAMED not in styles:
            marked += [replace(run[0], style=Style.FRAMED), replace(run[1], style=style)]  # A title, then a heading.
        # Look-alikes in a row, with nothing under them, are a list or a table of contents.
        elif style not in MARKED and (len(run) > (1 if style in (Style.BARE, Style.NUMBER) else 2) or _are_twins(run)):
            last_opens = len(run) > 2 and run[-1].after_blank and not run[-2].after_blank and style is not Style.BARE
            marked += [replace(line, style=style if last_opens and line is run[-1] else None) for line in run]
        else:
            marked += [replace(line, style=style) for line in run]
    if sum(line.style is not None for line in marked) <= 1:
        _mark_subtitles(marked)
    return marked


def _are_twins(run: list[Line]) -> bool:
    """Two labels that start alike are captions of the same kind, not a heading and its subheading."""
    return len(run) == 2 and run[0].text.split()[:2] == run[1].text.split()[:2]


def _style(lines: list[Line], index: int) -> Style | None:
    line = lines[index]
    style = heading_style(line)
    if style is None or style in MARKED:
        return style
    before = lines[index - 1] if index else None
    if index + 1 == len(lines):
        return None
    after = lines[index + 1]
    if style is Style.LABEL and line.text.endswith(":"):
        return None if has_verb(line.text) else style  # "Il y a deux variantes :" introduces; it does not head.
    is_lead_in = line.text.endswith(":") and (
        has_verb(line.text) or len(line.text.split()) > 7 or _OPENS_A_SENTENCE.match(line.text)
    )
    if style is Style.SUBNUMBER and (is_lead_in or line.dangling or line.text.split(maxsplit=1)[-1][0].islower()):
        return None
    if style is Style.NUMBER:
        in_list = any(other and other.ordered and heading_style(other) is None for other in (before, after))
        is_a_step = is_lead_in and before and before.ordered
        return None if (in_list and not line.after_blank) or is_a_step else style
    if style is Style.SUBNUMBER and has_verb(line.text) and _RULE_NUMBER.match(after.text):
        return None
    if style is Style.BARE and before:
        under_title = index == 1 and heading_style(before)
        apart = line.after_blank or before.style or under_title or (before.finished and not before.text.endswith(":"))
        heads = len(after.text) > 40 or after.is_item or after.finished or heading_style(after)
        return style if apart and heads and not has_verb(line.text) else None
    return style


def _mark_subtitles(lines: list[Line]) -> None:
    """In a text with no heading, a short sentence above a far longer paragraph may be what is left of one."""
    usual = median(len(line.text) for line in lines) if lines else 0
    found = [
        line
        for line, after in pairwise(lines)
        if not line.style
        and not line.is_item
        and not after.bullet
        and not line.text.endswith(":")
        and len(line.text) <= min(70, 0.4 * usual)
        and len(after.text) >= 2 * len(line.text)
    ]
    if len(found) >= 3:
        for line in found:
            line.style = Style.SUBTITLE
