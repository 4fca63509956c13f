"""Drop a table of contents. A line goes only if it is repeated further down, so no text is lost."""

import re

from codex.structure.lines import Line
from french.tokens import words

_TITLES = ("sommaire", "table des matieres", "plan", "index", "contents", "table of contents")
_PAGE = re.compile(r"(?:[ .…·_]{3,200}| p\. ?| page | \| | )[0-9]{1,4}$")
_NUMBERING = re.compile(r"^(?:[0-9]{1,3}|[IVX]{1,5}|[A-H])(?:\.[0-9]{1,3}){0,6}[.)°/]? ?[-–—:|]? ")
_LONGEST = 200
_FEWEST = 3


def without_contents(lines: list[Line]) -> list[Line]:
    last = {_key(line.text): at for at, line in enumerate(lines) if len(line.text) <= _LONGEST}
    dropped: set[int] = set()
    start = 0
    while start < len(lines):
        run = _run(lines, start, last)
        before = " ".join(words(lines[start - 1].text[:40])) if start else ""
        if len(run) >= _FEWEST - (before in _TITLES[:2]) and _is_contents(lines, run, is_titled=before in _TITLES):
            dropped.update(run, [start - 1] * (before in _TITLES))
        start = run[-1] + 1 if run else start + 1
    return [line for at, line in enumerate(lines) if at not in dropped]


def _key(text: str) -> str:
    return " ".join(words(_NUMBERING.sub("", text)))


def _run(lines: list[Line], start: int, last: dict[str, int]) -> list[int]:
    """Lines in a row that each come back later, and before the first of those repeats."""
    run, end = [], len(lines)
    for at in range(start, len(lines)):
        text = lines[at].text
        keys = [_key(each) for each in (text, _PAGE.sub("", text))] if len(text) <= _LONGEST else []
        again = max((last.get(key, 0) for key in keys if key), default=0)
        if again <= at or at >= end:
            break
        run.append(at)
        end = min(end, again)
    return run


def _is_contents(lines: list[Line], run: list[int], *, is_titled: bool) -> bool:
    """The phases of a turn, listed and then each given a heading, look the same. But they are introduced."""
    listed = [lines[at] for at in run]
    is_paged = sum(line.linked or bool(_PAGE.search(line.text)) for line in listed) > 0.7 * len(listed)
    above = lines[max(0, run[0] - _FEWEST - 1) : run[0]]
    opens = len(above) <= _FEWEST and not any(line.finished for line in above)
    return is_titled or opens or (is_paged and not above[-1].text.endswith(":"))
