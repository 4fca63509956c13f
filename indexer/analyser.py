"""From text to index terms. Mirrored by assets/search/analyser.js."""

import re
from functools import lru_cache
from typing import NamedTuple

from french.stems import stem
from french.stopwords import STOPWORDS
from french.tokens import TOKEN_PATTERN, fold, tokenize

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
# Any other word has its term whatever its neighbours, which is much quicker to find.
_MAY_HOLD_A_DIE = re.compile(
    rf"d(?:[^\x00-\x7f]|e[\u0300-\u036f])s?(?![a-z])|"
    rf"des?\W+{AFTER_DIE}|\b(?:{'|'.join(BEFORE_DIE)})\W+de\b",
    re.IGNORECASE,
)


class Word(NamedTuple):
    folded: str
    term: str
    stop: bool
    start: int
    end: int


def analyse(text: str) -> list[Word]:
    """Every word of the text, stop words included."""
    tokens = tokenize(text)
    analysed = []
    for index, (written, folded, start, end) in enumerate(tokens):
        if folded in ("de", "des"):
            before = tokens[index - 1].word if index else ""
            after = tokens[index + 1].word if index + 1 < len(tokens) else ""
            # "dès que" is not a die, but "dés que" is nearly always that same word misspelt.
            spelt = written.lower() in DIE_SPELLINGS and after not in ("que", "qu")
            if spelt or after.startswith(AFTER_DIE) or (folded == "de" and before in BEFORE_DIE):
                analysed.append(Word(folded, DIE, False, start, end))
                continue
        stop = folded in STOPWORDS
        analysed.append(Word(folded, folded if stop else stem(folded), stop, start, end))
    return analysed


def terms(text: str) -> list[str]:
    """The terms that a text is indexed under, in order."""
    return [term for _, term in spellings(text) if term]


def spellings(text: str) -> list[tuple[str, str]]:
    """Each word as written, with its term. A stop word has none."""
    if _MAY_HOLD_A_DIE.search(text):
        return [(text[word.start : word.end], "" if word.stop else word.term) for word in analyse(text)]
    return [(written, _term(written)) for written in _TOKEN.findall(text)]


@lru_cache(maxsize=1 << 15)
def _term(written: str) -> str:
    folded = fold(written)
    return "" if not folded or folded in STOPWORDS else stem(folded)
