"""From text to index terms. Mirrored by assets/search/analyser.js."""

import re
from functools import lru_cache
from typing import NamedTuple

from french.stems import stem
from french.stopwords import STOPWORDS
from french.tokens import TOKEN_PATTERN, fold_word, tokenize

# Folding would turn the die into the preposition "de". Unaccented, it is known by the word before or after it.
DIE = "dé"
DIE_SPELLINGS = ["dé", "dés", "de\u0301", "de\u0301s"]
BEFORE_DIE = ["le", "du", "un", "ce", "au", "mon", "son"]
AFTER_DIE = "plana"

PHRASE_PATTERN = '["«“]([^"«»“”]*)["»”]'

# Any "7/2" in a query is also about power and toughness.
STATS_PATTERN = "^[0-9x*]+/[0-9x*]+$"
STATS_MEANING = "force et endurance"

_TOKEN = re.compile(TOKEN_PATTERN)


class Word(NamedTuple):
    folded: str
    term: str
    stop: bool
    start: int
    end: int


def analyse(text: str) -> list[Word]:
    """Every word of the text, stop words included."""
    tokens = tokenize(text)
    analysed = _with_terms([token.text for token in tokens])
    return [
        Word(token.word, term or token.word, not term, token.start, token.end)
        for token, (_, term) in zip(tokens, analysed, strict=True)
    ]


def terms(text: str) -> list[str]:
    """The terms that a text is indexed under, in order."""
    return [term for _, term in spellings(text) if term]


def spellings(text: str) -> list[tuple[str, str]]:
    """Each word as written, with its term. A stop word has none."""
    return _with_terms(list(filter(fold_word, _TOKEN.findall(text))))


def _with_terms(written: list[str]) -> list[tuple[str, str]]:
    pairs = list(map(_with_term, written))
    folded = ["", *map(fold_word, written), ""]
    for index in [at for at, word in enumerate(folded, -1) if word in ("de", "des")]:
        before, word, after = folded[index : index + 3]
        # "dès que" is not a die, but "dés que" is nearly always that same word misspelt.
        spelt = written[index].lower() in DIE_SPELLINGS and after not in ("que", "qu")
        if spelt or after.startswith(AFTER_DIE) or (word == "de" and before in BEFORE_DIE):
            pairs[index] = (written[index], DIE)
    return pairs


@lru_cache(maxsize=1 << 15)
def _with_term(written: str) -> tuple[str, str]:
    folded = fold_word(written)
    return written, "" if folded in STOPWORDS else stem(folded)
