"""What a rule is written with. The engine knows no game."""

from judge.engine.checks import Ambiguity, Case, Check, Cite, Impossible, Verdict, check
from judge.engine.facts import Choice, Facts, Number, YesNo
from judge.engine.nested import Many, One

__all__ = [
    "Ambiguity",
    "Case",
    "Check",
    "Choice",
    "Cite",
    "Facts",
    "Impossible",
    "Many",
    "Number",
    "One",
    "Verdict",
    "YesNo",
    "check",
]
