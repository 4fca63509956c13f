"""What the readings of a game are written with. The reader knows no game, and never rules."""

from judge.reader.asks import Ask, Can, HowMany, Is, Must, What
from judge.reader.language import Obsolete
from judge.reader.readings import UNSAID, Finder, Finders, Parse, Reading
from judge.reader.rephrasing import Rephrasing
from judge.reader.terms import ME, THEM, Clause, Kind, Term, Thing

__all__ = [
    "ME",
    "THEM",
    "UNSAID",
    "Ask",
    "Can",
    "Clause",
    "Finder",
    "Finders",
    "HowMany",
    "Is",
    "Kind",
    "Must",
    "Obsolete",
    "Parse",
    "Reading",
    "Rephrasing",
    "Term",
    "Thing",
    "What",
]
