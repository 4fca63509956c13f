"""What a deck check finds: steps, problems and doubts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cards.decks.formats import Format
from cards.decks.slots import Slot
from cards.lists.model import DeckList
from cards.store import Store
from french.wording import count, listing, quoted
from judge.cards.card import Card
from judge.cards.deciding import Decision, decide
from judge.digest import Digest
from judge.engine import Cite
from judge.engine.explore import Step
from judge.engine.ruling import step_json

Json = dict[str, Any]

DECKS = Cite("magic/construire-son-deck", ("100.2a",))
_MOST_NAMED = 8


def names(cards: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(cards))
    others = [count(len(distinct) - _MOST_NAMED, "autre")] * (len(distinct) > _MOST_NAMED)
    return listing([*map(quoted, distinct[:_MOST_NAMED]), *others])


class Audit:
    """`slots` are the cards where they are played, which the commander rules may have changed from the file's."""

    def __init__(self, digest: Digest, store: Store | None, played: Format, deck: DeckList, slots: list[Slot]) -> None:
        self.digest, self.store, self.format, self.deck, self.slots = digest, store, played, deck, slots
        self.steps: list[Json] = []
        self.problems: list[Json] = []
        self.missing: list[Json] = []
        self.unchecked: list[str] = []
        self.notices = list(deck.notices)

    def zone(self, *zones: str) -> list[Slot]:
        return [slot for slot in self.slots if slot.line.zone in zones]

    def known(self, *zones: str) -> list[tuple[str, Card]]:
        """The cards that are surely there, each with its name as written."""
        return [(slot.line.name, slot.card) for slot in self.zone(*zones) if slot.card and slot.line.is_sure]

    @property
    def may_hold_more(self) -> bool:
        """A line that was not understood may be any number of cards: « Tymna et Thrasios », « 4 Choc, 4 Foudre »."""
        unknown = (slot.line.name for slot in self.slots if not slot.card)
        return bool(self.deck.unreadable) or any(re.search(r"[0-9]| (?:et|and|[&+/]) ", name) for name in unknown)

    def size(self, *zones: str, surely: bool = False) -> int:
        return sum(slot.line.copies for slot in self.zone(*zones) if slot.line.is_sure or not surely)

    def decide(self, check_id: str, facts: Mapping[str, Any] | None) -> Decision | None:
        return decide(self.digest, check_id, facts)

    def step(self, text: str, *cites: Cite) -> Json:
        self.steps.append(step := step_json(Step(text, cites), self.digest.references))
        return step

    def problem(self, code: str, cards: Sequence[str], text: str, *cites: Cite, certain: bool = True) -> Json:
        """One that is not `certain` keeps the deck from being called legal, but does not make it illegal."""
        problem = {"code": code, "cards": list(dict.fromkeys(cards)), "certain": certain, "suggestions": []}
        self.problems.append(problem := problem | self.step(text, *cites))
        return problem

    def ask(self, name: str, question: str, choices: Sequence[str] = ()) -> None:
        self.missing.append({"name": name, "question": question, "type": "text", "choices": list(choices) or None})


def told(decision: Decision) -> tuple[str, list[Cite]]:
    """A check's steps as one text, with all that they cite."""
    return " ".join(step.text for step in decision.steps), [cite for step in decision.steps for cite in step.cites]
