"""Run a check for its verdict and steps alone, as one part of a larger answer."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from french.errors import ArbitreError
from judge.digest import Digest
from judge.engine import Place, Verdict, explain
from judge.engine.explore import Exploration, Step, deciding, leaves


class Decision(NamedTuple):
    verdict: Verdict
    steps: list[Step]


def decide(digest: Digest, check_id: str, facts: Mapping[str, Any] | None) -> Decision | None:
    """None if the facts do not settle it, or if the check refuses them, as it does a cost of {½}."""
    check = digest.check(check_id)
    try:
        tree = None if facts is None else Exploration(check, check.facts.accept(facts, Place()), {}).tree
    except ArbitreError:
        return None
    return None if tree is None or deciding(tree) else Decision(leaves(tree)[0].verdict, explain.steps(tree))
