"""Cut text into words, and fold away case, accents and ligatures.

The site's search script applies these same patterns, so they use only syntax that JavaScript shares.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_LETTER = "[0-9A-Za-zÀ-ÖØ-öø-ɏ\u0300-\u052f\ufb00-\ufb06]"
_STAT = "[-+−–]?(?:[0-9]{1,3}|[Xx*])"

TOKEN_PATTERN = "|".join(
    [
        r"\{[0-9A-Za-z/]{1,5}\}",  # {T}, {W/U}
        rf"[0-9]{{3}}\.[0-9]{{1,3}}[A-Za-z]{{0,2}}(?!{_LETTER})",  # 702.19b
        rf"{_STAT}/{_STAT}(?!{_LETTER})",  # 3/3, +1/+1
        "½",
        f"{_LETTER}+",
    ]
)

# What Unicode decomposition leaves unfolded.
FOLDINGS = {"œ": "oe", "æ": "ae", "−": "-", "–": "-", "⁄": "/", "’": "'"}

_TOKEN = re.compile(TOKEN_PATTERN)
_ACCENTS = re.compile("[\u0300-\u036f]")
_FOLDINGS = str.maketrans(FOLDINGS)


class Token(NamedTuple):
    """A word as written, the same word folded, and where it stands in the text."""

    text: str
    word: str
    start: int
    end: int


def fold(text: str) -> str:
    """Lower case without accents or ligatures: "Cœur Brisé" gives "coeur brise"."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text).lower()).translate(_FOLDINGS)


fold_word = lru_cache(maxsize=1 << 15)(fold)


def tokenize(text: str) -> list[Token]:
    """Words, mana symbols, rule numbers and power/toughness pairs. Everything else separates."""
    return [
        Token(match[0], word, match.start(), match.end())
        for match in _TOKEN.finditer(text)
        if (word := fold_word(match[0]))
    ]


def words(text: str) -> list[str]:
    return [token.word for token in tokenize(text)]


def slugify(text: str, limit: int = 60) -> str:
    """ASCII words joined by hyphens, cut between two words. Empty if the text has none."""
    slug = "-".join(re.findall("[a-z0-9]+", fold(text)))
    return slug if len(slug) <= limit else slug[: limit + 1].rsplit("-", 1)[0][:limit]
