"""What answering needs to know besides the question. The judge opens no file, so it is handed this."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from judge.engine import Check
from judge.engine.ruling import References


class Listed(NamedTuple):
    title: str
    entry: str
    module: str


class Library(NamedTuple):
    references: References
    vocabularies: Mapping[str, Mapping[str, Sequence[str]]]  # By game.
    checks: Mapping[str, Listed]  # By id, so that a question loads only the checks that it needs.

    def check(self, check_id: str) -> Check:
        members = vars(import_module(self.checks[check_id].module)).values()
        declared = (item for member in members for item in (member if isinstance(member, list) else [member]))
        return next(item for item in declared if isinstance(item, Check) and item.id == check_id)

    @classmethod
    def from_json(cls, data: Any) -> "Library":
        references, vocabularies, checks = data
        return cls(References(*references), vocabularies, {id: Listed(*listed) for id, listed in checks.items()})
