"""Rejoin lines that a fixed width, or bold and italics lost in copying, broke in mid-sentence."""

from collections.abc import Sequence
from dataclasses import replace

from codex.structure.hyphens import Hyphens
from codex.structure.lines import Line, Style, heading_style, numbering_style
from french.stopwords import STOPWORDS
from french.tokens import words

_WRAP_WIDTHS = range(45, 121)


def rejoin(lines: list[Line], hyphens: Hyphens) -> list[Line]:
    margin, wordy = _margin(lines), _has_wordy_items(lines)
    groups: list[list[Line]] = []
    for line in lines:
        if groups and _continues(groups[-1][0], groups[-1][-1], line, margin, wordy):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [replace(group[0], text=joined([line.text for line in group], hyphens)) for group in groups]


def _margin(lines: list[Line]) -> int:
    """The width at which the text was wrapped, or 0 if each paragraph is one line."""
    widths = sorted(line.width for line in lines)
    margin = widths[len(widths) * 9 // 10] if widths else 0
    cut = [line for line in lines if line.width > margin * 0.75 and not line.finished]
    return margin if margin in _WRAP_WIDTHS and len(cut) >= max(2, len(lines) * 0.15) else 0


def _has_wordy_items(lines: list[Line]) -> bool:
    """Whether list items are sentences in this text, so that one without a full stop is probably cut."""
    items = [line for line in lines if line.bullet and line.text]
    return sum(line.finished for line in items) > 0.6 * len(items)


def _continues(first: Line, last: Line, line: Line, margin: int, wordy: bool) -> bool:
    if first.style or line.style or line.is_item or first.cells or line.cells or not last.text:
        return False
    opening = line.text[0]
    if last.text.endswith("-") and last.text[-2:-1].isalpha() and opening.islower():
        return True
    if last.dangling:
        # A heading may end like a cut sentence: "Article 2 : La garde sans".
        named = first is last and numbering_style(first) is not None
        return opening.islower() or not (line.after_blank or named or heading_style(line) is Style.CAPITALS)
    if opening in ",;.)" or (opening.islower() and not last.finished):
        # Short unpunctuated lines in lower case are a list without bullets.
        return opening in ",;.)" or (not line.after_blank and _is_prose(first, last, line, margin))
    if line.after_blank:
        return False
    style = heading_style(line)
    if margin:
        full = last.width + 1 + len(line.text.split()[0]) > margin - 6
        aligned = first.bullet or line.indent <= last.indent
        if last.finished and (style or last.text.endswith(":")):
            return False
        return full and aligned and style in (None, Style.BARE, Style.LABEL) and heading_style(first) is None
    starts_sentence = next(iter(words(line.text[:30])), "") in (*STOPWORDS, "chaque", "tous", "toutes")
    cut = not last.finished and first.bullet and wordy and any(map(str.isalpha, last.text))
    return cut and not starts_sentence and style in (None, Style.BARE)


def _is_prose(first: Line, last: Line, line: Line, margin: int) -> bool:
    if margin and last.width > margin * 0.6:
        return True
    if first is last and heading_style(first) not in (None, Style.BARE):
        return False
    return line.finished or line.dangling or len(line.text) > 40 or len(last.text) > 40


def joined(texts: Sequence[str], hyphens: Hyphens) -> str:
    parts = [texts[0]]
    for text in texts[1:]:
        previous = parts[-1]
        is_cut = previous.endswith("-") and previous[-2:-1].isalpha()
        if is_cut and not hyphens.belongs(previous, text):
            parts[-1] = previous[:-1]
        parts.append(text if is_cut or previous.endswith(("'", "’", "(")) or text[0] in ",.)" else f" {text}")
    return "".join(parts)
