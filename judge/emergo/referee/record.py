"""The moves of a game record, as people write it: numbered, annotated, with comments and a title."""

import re

from french.errors import ArbitreError
from french.tokens import fold

LONGEST = 1024 * 1024

_COMMENT = re.compile(r"\{[^{}]*\}|\([^()]*\)|\[[^\[\]]*\]|(?:#|//)[^\n]*|(?:;|\s[-–—]+\s)[^\S\n]*[^\W\d]{2}[^\n]*")
_NUMBERING = re.compile(r"(?<![\w/-])[0-9]+ ?(?:[.)°:…]+|-(?= ?[A-Za-z]))")
_PLAYER = re.compile(r"\b(?:j|r|jaune|rouge) ?:", re.IGNORECASE)
_SPACED_LINK = re.compile(r"(?<=[A-Za-z][0-9]) ([-–—−xX×:]) (?=[A-Za-z][0-9])")
_NO_MOVE = re.compile(
    r"[0-9]+|1-0|0-1|1/2-1/2|½-½|[-=_*.…]*|jaune|rouge|gagne|nulle?|abandon(?:ne)?|fin", re.IGNORECASE
)
_STARTS_WITH_A_CELL = re.compile(r"[a-z][0-9]", re.IGNORECASE)


def read_record(text: str, *, titled: bool) -> list[str]:
    """Whatever is left counts as a move, so that a slip is reported instead of skipped.

    With `titled`, lines of words above the first move are a heading.
    """
    if len(text) > LONGEST:
        raise ArbitreError("La partie dépasse la taille limite de 1 Mo.")
    text = _PLAYER.sub(" ", _NUMBERING.sub(" ", _COMMENT.sub(" ", text)))
    moves: list[str] = []
    for line in text.split("\n"):
        words = (word.rstrip("!?+.") for word in re.split(r"[\s,;|]+", _SPACED_LINK.sub(r"\1", " ".join(line.split()))))
        found = [word for word in words if not _NO_MOVE.fullmatch(word)]
        is_heading = titled and not moves and found and not _STARTS_WITH_A_CELL.match(fold(found[0]))
        if not is_heading or re.fullmatch("[A-Za-z]{0,2}[0-9][A-Za-z]?", found[0]):  # "dd4" is a slip, not a title.
            moves += found
    return moves
