"""What a rule is written with. The engine knows no game."""

from judge.engine.checks import Ambiguity, Basis, Case, Check, Cite, Impossible, Verdict, check, statement
from judge.engine.facts import Facts, Place
from judge.engine.kinds import LARGEST, Choice, Number, Several, Written, YesNo
from judge.engine.nested import Many, One

__all__ = [
    "LARGEST",
    "Ambiguity",
    "Basis",
    "Case",
    "Check",
    "Choice",
    "Cite",
    "Facts",
    "Impossible",
    "Many",
    "Number",
    "One",
    "Place",
    "Several",
    "Verdict",
    "Written",
    "YesNo",
    "check",
    "statement",
]
