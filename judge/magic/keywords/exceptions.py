"""An assumed-away exception, with a detail that only matters when it holds."""

from typing import Any

from judge.engine import Facts
from judge.engine.facts import Fact


def implied(facts: Facts, exception: Fact[bool], *, by: Fact[Any]) -> bool:
    """Whoever gives the detail, and is silent on the exception, means that it holds."""
    return by.name in facts.given and exception.name not in facts.given
