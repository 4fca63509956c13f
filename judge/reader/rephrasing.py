"""Say a roundabout construction plainly, so that every reading gains the ways of putting it.

A rephrasing keeps the meaning. Its result is read like any question, and must account for every word too.
docs/questions.md gives the syntax.
"""

import re
from collections.abc import Sequence
from copy import copy
from functools import cache
from typing import NamedTuple

from judge.reader.homographs import tell_apart
from judge.reader.terms import Term

_PIECE = re.compile(r"<[a-z|]+>|[a-z][a-z0-9-]*(?:\|[a-z][a-z0-9-]*)*|\[\S+?\]|…|\(\?[:!=]|\S")
_SHORTHANDS = {"…": r"(?:\S+/(?!stop )\S+ )*?", "_": r"(?:\S+ )*?", "^": r"(?:^|(?<=/stop ))"}


class Rephrasing(NamedTuple):
    """`said` is a pattern over concepts; `meant` is French, where `{1}` stands for the words of its first group."""

    said: str
    meant: str
    only: str = ""
    unless: str = ""


class Wording:
    """A question's terms, as patterns see them."""

    def __init__(self, terms: Sequence[Term], text: str) -> None:
        self._text, self._terms = text, [copy(term) for term in terms]
        for term in self._terms:
            term.flags = set()
        tell_apart(self._terms, text)
        self._line = "".join(f"{term.concept.strip() or '.'}/{term.kind} " for term in self._terms)

    def rephrased(self, rule: Rephrasing) -> str | None:
        if not (match := compiled(rule.said).search(self._line)):
            return None
        if not compiled(rule.only).search(self._line) or (rule.unless and compiled(rule.unless).search(self._line)):
            return None
        spans = [self._span(*match.span(group)) for group in range(len(match.groups()) + 1)]
        if None in spans:
            return None
        (start, end), *_ = whole = [span for span in spans if span]
        meant = rule.meant.format(*(self._text[first:last] for first, last in whole))
        return f"{self._text[:start]} {meant} {self._text[end:]}".strip()

    def found(self, pattern: str) -> list[Term]:
        match = compiled(pattern).search(self._line)
        return self._terms[self._place(match.start()) : self._place(match.end())] if match else []

    def _place(self, offset: int) -> int:
        return self._line.count(" ", 0, offset)

    def _span(self, start: int, end: int) -> tuple[int, int] | None:
        """Where the matched terms stand in the text. None if they are only part of a set phrase."""
        if start == end:
            return 0, 0
        first, last = self._place(start), self._place(end)
        terms = self._terms
        if any(0 < cut < len(terms) and terms[cut - 1].start == terms[cut].start for cut in (first, last)):
            return None
        return terms[first].start, terms[last - 1].end


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(r"(?<!\S)(?:" + "".join(map(_translated, _PIECE.findall(pattern))) + ")")


def _translated(piece: str) -> str:
    if piece.startswith("<"):
        return rf"(?:\S+/(?:{piece[1:-1]}) )"
    if piece.startswith("["):
        return f"(?:[{re.escape(piece[1:-1])}]/stop )"
    return rf"(?:(?:{piece})/\S+ )" if piece[0].isalpha() else _SHORTHANDS.get(piece, piece)
