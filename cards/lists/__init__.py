"""Read a deck list, whichever program wrote it. The layout is told by content."""

import re
from collections.abc import Callable
from pathlib import Path

from cards.lists.model import DeckList
from cards.lists.text import read_text
from codex.decoding import decode
from codex.storage import read_bytes
from french.errors import ArbitreError

MEGABYTES = 1


def read_list(path: Path, least: int, is_card: Callable[[str], bool], *, is_planar: bool = False) -> DeckList:
    """`least` is the format's smallest deck, which helps to tell a sideboard from a mere blank line."""
    content = read_bytes(path, MEGABYTES)
    if content.startswith((b"%PDF", b"PK\x03\x04", b"{\\rtf")):
        raise ArbitreError(f"{path} n'est pas un fichier texte. Enregistrez la liste en texte brut.")
    text = decode(content, str(path))
    if re.match(r"(?:[^<\n]*\n){0,10}\s*<(?:\?xml|deck|cockatrice_deck)", text.lstrip()[:5000], re.IGNORECASE):
        from cards.lists.markup import read_markup

        deck = read_markup(text[text.index("<") :], str(path))
    else:
        deck = read_text(text, least, is_card, is_planar=is_planar)
    if not deck.lines:
        raise ArbitreError(f"{path} ne contient aucune carte. Écrivez-en une par ligne, comme « 4 Foudre ».")
    return deck
