"""Read a user's rulebook into the book format."""

import re
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from codex.decoding import decode
from codex.games import GAMES
from codex.names import SLUG
from codex.parse import parse_header
from codex.storage import read_bytes
from codex.structure import structure
from codex.structure.write import to_markdown
from french.errors import ArbitreError
from french.tokens import fold
from french.wording import count, listing, quoted

_MEGABYTES = 50
_OTHER_FORMATS = {
    "PDF": rb"%PDF-",
    "Word ou LibreOffice": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    "RTF": rb"\{\\rtf",
    "HTML": rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|\?xml)",
}
_FLAWS = {
    "\ufffd": "un caractère est illisible",
    "\n,": "la phrase s'interrompt, il manque sans doute un symbole ou une image",
}


class Draft(NamedTuple):
    markdown: str
    warnings: list[str]


def read_rulebook(path: Path, book_id: str, *, game: str | None, title: str | None) -> Draft:
    text = _text(path)
    if re.match(r"\s*---\s*\nformat\s*:", text):  # Already a book, passed on by someone who imported it.
        parse_header(str(path), text)
        return Draft(_with_settings(text, {"jeu": game, "titre": title}), [])

    game, warnings = fold(game or book_id).strip(), []
    if not SLUG.fullmatch(game):
        raise ArbitreError(f"Le nom de jeu {quoted(game)} ne convient pas : lettres, chiffres et traits d'union.")
    if game not in GAMES and game != book_id:
        warnings.append(f"Le jeu {quoted(game)} n'est pas l'un des jeux fournis ({listing(GAMES)}).")
    outline = structure(text)
    if not outline.parts:
        raise ArbitreError(f"{path} ne contient aucun texte de règles.")
    if derived := sum(piece.derived for part in outline.parts for piece in part.pieces):
        warnings.append(f"{count(derived, 'titre')} d'entrée à relire, faute de titre dans le document.")
    warnings += _flaws(text)
    header = {"titre": title or outline.title or book_id, "jeu": game, "edition": date.today().isoformat()}
    if title and outline.title:  # The document's own title is part of its text.
        header["credit"] = outline.title
    return Draft(to_markdown(outline, header), warnings)


def _text(path: Path) -> str:
    content = read_bytes(path, _MEGABYTES)
    for name, signature in _OTHER_FORMATS.items():
        if re.match(signature, content[:1000]):
            raise ArbitreError(f"{path} est un document {name}. Enregistrez-le en texte brut (.txt), puis importez-le.")
    text = decode(content, str(path))
    if not any(map(str.isalpha, text)):
        raise ArbitreError(f"{path} ne contient aucun texte.")
    return text


def _flaws(text: str) -> Iterator[str]:
    for sign, flaw in _FLAWS.items():
        if (found := text.find(sign)) >= 0:
            line = text.count("\n", 0, found) + 1
            yield f"Ligne {line} (et peut-être plus loin) : {flaw}."


def _with_settings(book: str, settings: dict[str, str | None]) -> str:
    """In a header, the last line for a key wins."""
    added = "".join(f"{key}: {' '.join(value.split())}\n" for key, value in settings.items() if value)
    return re.sub(r"(?<=\n)(?=---)", lambda _: added, book.lstrip(), count=1)
