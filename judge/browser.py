"""What the site's worker calls. Only JSON text crosses between JavaScript and Python."""

import gc
import json
import pkgutil
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

import judge
from french.errors import ArbitreError
from judge import questions
from judge.asking.asker import Asker
from judge.digest import Digest
from judge.engine.facts import FactError
from judge.engine.lazy import lazy
from judge.engine.readings import House
from judge.engine.ruling import rule_on

if TYPE_CHECKING:
    from judge.westeros.table.replay import Table

Json = dict[str, Any]


class _SearchWanted(Exception):
    """Search runs in the page, so the worker must ask for it."""


class Judge:
    """Each game's code is imported on first use, so that a first visit gets its ruling sooner."""

    def __init__(self, digest: str) -> None:
        self._digest = Digest.from_json(json.loads(digest))
        self._asker = Asker(self._digest)
        self._warming = self._warm()

    def call(self, request: str) -> str:
        """`{method, house, args}` in; the method's answer, or `{error, fact}`, out."""
        asked = json.loads(request)
        try:
            return json.dumps(getattr(self, asked["method"])(House(**asked["house"]), **asked["args"]))
        except ArbitreError as error:
            return json.dumps({"error": str(error), "fact": error.path if isinstance(error, FactError) else None})

    def check(self, house: House, check: str, facts: object) -> Json:
        return rule_on(self._digest.check(check), facts, self._digest.references, house)

    def ask(self, house: House, question: str, game: str, facts: object, found: Mapping[str, Sequence[str]]) -> Json:
        """Or `{search: [words, game]}`: the page then asks again, with the entries found for those words."""

        def search(words: str, game: str | None) -> Sequence[str]:
            if words not in found:
                raise _SearchWanted(words, game)
            return found[words]

        try:
            return self._asker.ask(question, game, facts, house, search)
        except _SearchWanted as wanted:
            return {"search": wanted.args}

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
