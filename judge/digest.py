"""What answering needs to know besides the question. The judge opens no file, so it is handed this."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from french.errors import ArbitreError
from french.wording import quoted
from judge.engine import Check
from judge.engine.ruling import References


class Listed(NamedTuple):
    title: str
    entry: str
    module: str


class Digest(NamedTuple):
    references: References
    vocabularies: Mapping[str, Mapping[str, Sequence[str]]]  # By game.
    checks: Mapping[str, Listed]  # By id, so that a question loads only the checks that it needs.

    def check(self, check_id: str) -> Check:
        if check_id not in self.checks:
            raise ArbitreError(f"Vérification {quoted(check_id)} inconnue.")
        members = vars(import_module(self.checks[check_id].module)).values()
        declared = (item for member in members for item in (member if isinstance(member, list) else [member]))
        return next(item for item in declared if isinstance(item, Check) and item.id == check_id)

    @classmethod
    def from_json(cls, data: Any) -> "Digest":
        references, vocabularies, checks = data
        return cls(References(*references), vocabularies, {id: Listed(*listed) for id, listed in checks.items()})
