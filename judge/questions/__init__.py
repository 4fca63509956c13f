"""How players put their questions, game by game.

The modules of a game's `words` package declare `WORDS`. The others may declare `READINGS`, `ASIDE`, `OBSOLETE`,
`REPHRASINGS` or `SNARES`.
"""

import pkgutil
from collections.abc import Mapping, Sequence
from functools import cache, partial
from importlib import import_module
from types import ModuleType
from typing import Any

from judge.questions import grammar, harmless, rephrasings
from judge.reader.language import Language
from judge.reader.lexicon import Lexicon

# Planechase is played with Magic's words.
LANGUAGES = {"magic": ("magic", "planechase"), "emergo": ("emergo",), "westeros": ("westeros",)}

Vocabulary = Mapping[str, Sequence[str]]


@cache
def _modules(language: str, part: str = "") -> list[ModuleType]:
    packages = [import_module(f"{__name__}.{game}{part}") for game in LANGUAGES[language]]
    found = (each for package in packages for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}."))
    return [import_module(module.name) for module in found]


def word_lists(language: str) -> list[str]:
    """A game's own meaning of a word wins over the common one."""
    return [harmless.WORDS, grammar.WORDS, *(module.WORDS for module in _modules(language, ".words"))]


def _declared(language: str, name: str) -> list[Any]:
    return [each for module in (*_modules(language), rephrasings) for each in getattr(module, name, ())]


def load(language: str, vocabularies: Mapping[str, Vocabulary]) -> Language:
    """`vocabularies` are those of search, by game."""
    vocabulary = {term: variants for game in LANGUAGES[language] for term, variants in vocabularies[game].items()}
    return Language(language, Lexicon(word_lists(language), vocabulary), partial(_declared, language))
