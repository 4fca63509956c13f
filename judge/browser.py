"""What the site's worker calls. Only JSON text crosses between JavaScript and Python."""

import gc
import json
import pkgutil
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

import judge
from french.errors import ArbitreError
from judge import questions
from judge.asking import front
from judge.asking.asker import Asker
from judge.cards.card import Card, Lookup, Named
from judge.cards.filling import rule_with_cards
from judge.digest import Digest
from judge.engine.facts import FactError
from judge.engine.lazy import lazy
from judge.engine.readings import House

if TYPE_CHECKING:
    from judge.westeros.table.replay import Table

Json = dict[str, Any]


class _Wanted(Exception):
    """Search and the cards are in the page. It is told what is wanted, and calls again with that."""


def _lookup(cards: Json | None) -> Lookup:
    """`cards` gives the keys that the page has looked up. It is None on a site without cards."""

    def lookup(keys: Sequence[str]) -> dict[str, list[Named]]:
        if cards is None:
            return {}
        if wanted := [key for key in keys if key not in cards]:
            raise _Wanted("names", wanted)
        return {key: [Named(Card.from_json(card), side) for card, side in cards[key]] for key in keys if cards[key]}

    return lookup


class Judge:
    """Each game's code is imported on first use, so that a first visit gets its ruling sooner."""

    def __init__(self, digest: str) -> None:
        self._digest = Digest.from_json(json.loads(digest))
        self._asker = Asker(self._digest)
        self._warming = self._warm()

    def call(self, request: str) -> str:
        """`{method, house, args}` in; the method's answer, `{error, fact}`, `{search}` or `{names}` out."""
        asked = json.loads(request)
        try:
            return json.dumps(getattr(self, asked["method"])(House(**asked["house"]), **asked["args"]))
        except _Wanted as wanted:
            return json.dumps(dict([wanted.args]))
        except ArbitreError as error:
            return json.dumps({"error": str(error), "fact": error.path if isinstance(error, FactError) else None})

    def check(self, house: House, check: str, facts: object, cards: Json | None = None) -> Json:
        return rule_with_cards(self._digest.check(check), facts, self._digest.references, house, _lookup(cards))

    def ask(
        self, house: House, question: str, game: str, facts: object, found: Json, cards: Json | None = None
    ) -> Json:
        def search(words: str, game: str | None) -> Sequence[str]:
            if words not in found:
                raise _Wanted("search", [words, game])
            return list(found[words])

        return front.ask(self._asker, question, game, facts, house, search, _lookup(cards))

    def train(self, house: House, games: Sequence[str], seed: int) -> Json:
        from judge.training import situation

        return situation(self._digest, games, seed, house)

    def emergo(self, house: House, start: str, moves: Sequence[str], record: str = "") -> Json:
        """The moves, then those of a pasted record."""
        from judge.emergo.referee.position import read_position
        from judge.emergo.referee.record import read_record
        from judge.emergo.referee.report import Referee

        position, pasted = read_position(start), read_record(record, titled=True)
        if record and not pasted:
            raise ArbitreError("Ce texte ne contient aucun coup.")
        return Referee(house.readings).replay(position, [*moves, *pasted]) | {"start": str(position)}

    def table(self, house: House, events: Sequence[Json], show: str = "view") -> Json:
        """A game follows the readings in its own log, whatever the house's have become."""
        from judge.westeros.table import view

        self._table.follow(events)
        return {"view": view.view, "history": view.history, "prefilled": view.prefilled}[show](self._table)

    @lazy
    def _table(self) -> "Table":
        from judge.westeros.table.replay import Table

        return Table(self._digest)

    def season(self, house: House, file: str | None, name: str, change: Json, next_date: str | None) -> Json:
        from judge.westeros.season.desk import Desk

        return Desk(house.readings, self._digest.references).answer(file, name, change, next_date)

    def evening(self, house: House, file: str | None, games: Sequence[Json]) -> Json:
        from judge.westeros.season.desk import review

        return review(file, games)

    def sheet(self, house: House, file: str | None, content: str, day: str | None) -> Json:
        from judge.westeros.season.desk import read_results

        return read_results(file, content, day)

    def warm(self) -> bool:
        """Load a little more of what rulings need. False once all is loaded, and the memory is worth keeping."""
        return next(self._warming, False)

    def _warm(self) -> Iterator[bool]:
        for module in pkgutil.walk_packages(judge.__path__, "judge."):
            import_module(module.name)
            yield True
        for name in questions.LANGUAGES:
            yield from (True for _ in self._asker.language(name).prepare())
        self._asker.ask("Ma créature volente bloque, elle meurt ?", None, {}, House(), lambda *_: [])
        gc.collect()
        gc.freeze()
