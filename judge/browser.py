"""What the site's worker calls. Only JSON text crosses between JavaScript and Python."""

import json

from french.errors import ArbitreError
from judge.catalogue import find_check
from judge.engine.facts import FactError
from judge.engine.readings import House
from judge.engine.ruling import References, rule_on


class Judge:
    def __init__(self, references: str) -> None:
        self._references = References(*json.loads(references))

    def check(self, check_id: str, facts: str) -> str:
        """A ruling, or `{error, fact}`."""
        try:
            return json.dumps(rule_on(find_check(check_id), json.loads(facts), self._references, House()))
        except ArbitreError as error:
            return json.dumps({"error": str(error), "fact": error.path if isinstance(error, FactError) else None})
