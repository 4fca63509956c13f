"""Cues: small patterns over a scene's terms. docs/questions.md gives their syntax."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from judge.reader.scene import Scene
from judge.reader.terms import ME, THEM, Kind, Term, Thing

_ELEMENT = re.compile(r"([!~]?)([a-z0-9|-]*)(#|\^|=-?[0-9]+|\^[0-9]+|\*)?((?:[@/:]-?[a-z|-]+)*)(\??)")
_HEAD = re.compile(r"(?:^|,)\s*[!~]?([a-z0-9|-]+|(?=[#^=*]))")
_MOST_CANDIDATES = 8


class Element(NamedTuple):
    link: str  # To the element before: " " same clause, ">" just after, ">>" later in the clause, "&" anywhere.
    polarity: str
    concepts: tuple[str, ...]
    number: str
    conditions: tuple[tuple[str, bool, tuple[str, ...]], ...]  # Its sign (@, / or :), whether wanted, its labels.
    optional: bool


class Match(NamedTuple):
    pairs: tuple[tuple[Element, Term], ...]

    @property
    def head(self) -> Term:
        return self.pairs[0][1]

    @property
    def terms(self) -> list[Term]:
        return [term for _, term in self.pairs]

    @property
    def counted(self) -> Term | None:
        return next((term for element, term in self.pairs if element.number in ("#", "^")), None)

    @property
    def number(self) -> int | None:
        """What the first `#` or `^` captured. A denied noun counts 0."""
        for element, term in self.pairs:
            if element.number in ("#", "^"):
                return term.rank if element.number == "^" else term.count or 0
        return None

    @property
    def is_denied(self) -> bool:
        return sum(term.negated for element, term in self.pairs if not element.polarity and not element.number) % 2 == 1

    @property
    def is_unknown(self) -> bool:
        return any("inconnu" in term.flags for term in self.terms)


@cache
def compiled(cue: str) -> tuple[tuple[Element, ...], ...]:
    alternatives = (re.findall(r"(>>|>|&|)\s*([^\s>&]+)", part) for part in cue.split(","))
    return tuple(tuple(_element(link or " ", text) for link, text in each) for each in alternatives if each)


@cache
def _element(link: str, text: str) -> Element:
    parts = _ELEMENT.fullmatch(text)
    if parts is None:
        raise ValueError(f"Malformed cue element: {text!r}")
    polarity, concepts, number, conditions, optional = parts.groups("")
    found = re.findall(r"([@/:])(-?)([a-z|-]+)", conditions)
    tests = tuple((sign, not denied, tuple(labels.split("|"))) for sign, denied, labels in found)
    default = "rang" if number.startswith("^") else "nombre"
    return Element(link, polarity, tuple((concepts or default).split("|")), number, tests, bool(optional))


class Matcher:
    """`player` is who the question is about, which `@soi` names. `deniable` lets a plain element match a negation."""

    def __init__(self, scene: Scene, player: str, deniable: Callable[[Term], bool] | None = None) -> None:
        self._scene, self._deniable = scene, deniable
        self._aliases = {"soi": player, "autre": THEM if player == ME else ME}

    def matches(self, cue: str, allowed: Callable[[Element, Term], bool] | None = None) -> Iterator[Match]:
        """For each alternative and each term that may be its head, the nearest terms that complete it."""
        present = self._scene.by_concept
        for elements in compiled(cue):
            if not all(each.optional or any(concept in present for concept in each.concepts) for each in elements):
                continue
            candidates = [
                [term for concept in each.concepts for term in present.get(concept, ()) if self.fits(each, term)]
                for each in elements
            ]
            if allowed:
                candidates = [
                    [t for t in terms if allowed(e, t)] for e, terms in zip(elements, candidates, strict=True)
                ]
            for head in sorted(candidates[0], key=lambda term: term.index):
                if pairs := _completed([(elements[0], head)], elements[1:], candidates[1:]):
                    yield Match(tuple(pairs))

    def fits(self, element: Element, term: Term) -> bool:
        return self._has_polarity(element, term) and _has_number(element, term) and self._meets(element, term)

    def _has_polarity(self, element: Element, term: Term) -> bool:
        if element.polarity:
            return term.negated or element.polarity == "~"
        if element.number in ("#", "=0", "*") and not term.count and not term.is_action:
            return True
        return not term.negated or (not element.number and self._deniable is not None and self._deniable(term))

    def _meets(self, element: Element, term: Term) -> bool:
        for sign, wanted, labels in element.conditions:
            if sign == ":":
                holds = not term.flags.isdisjoint(labels)
            else:
                holds = any(self._is(term.of if sign == "@" else term.to, label) for label in labels)
            if holds != wanted:
                return False
        return True

    def _is(self, thing: Thing | None, label: str) -> bool:
        if thing is None or (thing.owner is None and label in ("soi", "nul")):
            return label in ("soi", "nul")
        if label == "chose":
            return not thing.is_player
        sized = label == "creature" and "stats" in thing.kinds
        return self._aliases.get(label, label) == thing.owner or label in thing.kinds or sized


def _has_number(element: Element, term: Term) -> bool:
    number = element.number
    if number == "#":
        return term.count is not None or term.negated or "inconnu" in term.flags
    if number == "^":
        return term.rank is not None
    if number.startswith("^"):
        return term.rank == int(number[1:])
    if number.startswith("="):
        return (0 if term.negated and term.count is None else term.count) == int(number[1:])
    return True


def _completed(
    pairs: list[tuple[Element, Term]], elements: Sequence[Element], candidates: Sequence[list[Term]]
) -> list[tuple[Element, Term]] | None:
    if not elements:
        return pairs
    element, previous, taken = elements[0], pairs[-1][1], [term for _, term in pairs]
    linked = [term for term in candidates[0] if term not in taken and _is_linked(element.link, previous, term)]
    for term in sorted(linked, key=lambda term: abs(term.index - previous.index))[: _MOST_CANDIDATES // len(pairs) + 1]:
        if found := _completed([*pairs, (element, term)], elements[1:], candidates[1:]):
            return found
    return _completed(pairs, elements[1:], candidates[1:]) if element.optional else None


def _is_linked(link: str, previous: Term, term: Term) -> bool:
    if link == "&":
        return True
    if term.clause is not previous.clause or (link != " " and term.index < previous.index):
        return False
    between = (each for each in term.clause.terms if previous.index < each.index < term.index)
    return link != ">" or all(each.kind is Kind.FREE for each in between)


def heads(cue: str) -> set[str]:
    """The concepts that a match may start with, found without compiling the cue."""
    firsts = _HEAD.findall(cue)
    return {concept for first in firsts for concept in (first.split("|") if first else ("nombre", "rang"))}
