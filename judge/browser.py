"""What the site's worker calls. Only JSON text crosses between JavaScript and Python."""

import json
from collections.abc import Callable, Mapping, Sequence

from french.errors import ArbitreError
from judge.asking.asker import Asker
from judge.digest import Digest
from judge.engine.facts import FactError
from judge.engine.readings import House
from judge.engine.ruling import rule_on


class _SearchWanted(Exception):
    """Search runs in the page, so the worker must ask for it."""


class Judge:
    def __init__(self, digest: str) -> None:
        self._digest = Digest.from_json(json.loads(digest))
        self._asker = Asker(self._digest)

    def check(self, check_id: str, facts: str) -> str:
        """A ruling, or `{error, fact}`."""
        return _answered(
            lambda: rule_on(self._digest.check(check_id), json.loads(facts), self._digest.references, House())
        )

    def ask(self, question: str, game: str, facts: str, searches: str) -> str:
        """Also `{search: [words, game]}`: the page then asks again, with the entries found for those words."""
        found: Mapping[str, Sequence[str]] = json.loads(searches)

        def search(words: str, game: str | None) -> Sequence[str]:
            if words not in found:
                raise _SearchWanted(words, game)
            return found[words]

        try:
            return _answered(lambda: self._asker.ask(question, game, json.loads(facts), House(), search))
        except _SearchWanted as wanted:
            return json.dumps({"search": wanted.args})


def _answered(answer: Callable[[], object]) -> str:
    try:
        return json.dumps(answer())
    except ArbitreError as error:
        return json.dumps({"error": str(error), "fact": error.path if isinstance(error, FactError) else None})
