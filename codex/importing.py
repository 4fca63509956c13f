"""Read a user's rulebook into the book format."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from codex import originals
from codex.documents import read_document
from codex.documents.document import NEEDS_RECOGNITION, Document, Progress
from codex.games import GAMES
from codex.header import ORIGINAL_OF, parse_header
from codex.model import Book
from codex.names import SLUG
from codex.official.read import Edition, is_comprehensive_rules
from codex.parse import AUTHOR_LINES
from codex.structure import structure
from codex.structure.write import to_markdown
from french.errors import ArbitreError
from french.tokens import fold
from french.wording import count, listing, quoted

_FLAWS = {
    "\ufffd": "un caractère est illisible",
    "\n,": "la phrase s'interrompt, il manque sans doute un symbole ou une image",
}


class Draft(NamedTuple):
    markdown: str
    warnings: list[str]
    counts: Mapping[str, int] | None = None  # For the Comprehensive Rules.


class Settings(NamedTuple):
    book_id: str
    game: str | None = None
    title: str | None = None
    original_of: str | None = None
    earlier: Book | None = None  # The edition that it replaces, whose ids it keeps.


def read_rulebook(path: Path, settings: Settings, progress: Progress = lambda *_: None) -> Draft:
    original_of = fold(settings.original_of or "").strip()
    if original_of and original_of not in GAMES:
        raise ArbitreError(
            f"--original-of attend l'un de nos livres ({listing(GAMES, 'ou')}), pas {quoted(original_of)}."
        )
    document = read_document(path, progress)
    if not any(map(str.isalpha, document.text)):
        pictures = f" Il n'a que des images. {NEEDS_RECOGNITION}"
        raise ArbitreError(
            f"{path} ne contient aucun texte.{pictures * any('image' in each for each in document.warnings)}"
        )
    is_official = not document.is_book and is_comprehensive_rules(document.text)
    if original_of and (document.is_book or is_official):
        what = "un livre déjà importé" if document.is_book else "les Règles complètes"
        raise ArbitreError(f"{path} contient {what}, et non le texte dont le livre « {original_of} » est tiré.")
    if document.is_book:
        parse_header(str(path), document.text)
        return Draft(_with_settings(document.text, {"jeu": settings.game, "titre": settings.title}), [])
    if is_official:
        edition = Edition(document.text)
        return Draft(
            edition.markdown(settings.title),
            [*document.warnings, *edition.warnings(), *_flaws(document)],
            edition.counts(),
        )
    return _structured(document, path, settings._replace(original_of=original_of))


def _structured(document: Document, path: Path, settings: Settings) -> Draft:
    book_id, game, title, original_of, earlier = settings
    game, warnings = fold(game or original_of or book_id).strip(), list(document.warnings)
    if not SLUG.fullmatch(game):
        raise ArbitreError(f"Le nom de jeu {quoted(game)} ne convient pas : lettres, chiffres et traits d'union.")
    if game not in GAMES and game != book_id:
        warnings.append(f"Le jeu {quoted(game)} n'est pas l'un des jeux fournis ({listing(GAMES)}).")
    outline, listed = structure(document.lines, is_formatted=document.is_formatted)
    if not outline.parts:
        raise ArbitreError(f"{path} ne contient aucun texte de règles.")
    if listed:
        warnings.append(f"Le sommaire ({count(listed, 'ligne')}) n'est pas repris : il répète les titres.")
    if derived := sum(piece.derived for part in outline.parts for piece in part.pieces):
        warnings.append(f"{count(derived, 'titre')} d'entrée à relire, faute de titre dans le document.")
    warnings += _flaws(document)
    header = {"titre": title or outline.title or book_id, "jeu": game, "edition": date.today().isoformat()}
    if title and outline.title:  # The document's own title is part of its text.
        header["credit"] = outline.title
    if not original_of:
        return Draft(to_markdown(outline, header, earlier), warnings)
    lines, differences = originals.align(original_of, document.text)
    markdown = to_markdown(outline, header | {ORIGINAL_OF: original_of}, earlier)
    return Draft(f"{markdown}\n{AUTHOR_LINES}\n{lines}\n", [*differences, *warnings])


def _flaws(document: Document) -> Iterator[str]:
    text = document.text
    for sign, flaw in _FLAWS.items():
        if (found := text.find(sign)) >= 0:
            near = f"Près de {quoted(' '.join(text[max(0, found - 30) : found + 20].split()))}"
            place = near if document.is_formatted else f"Ligne {text.count(chr(10), 0, found) + 1}"
            yield f"{place} (et peut-être plus loin) : {flaw}."


def _with_settings(book: str, settings: dict[str, str | None]) -> str:
    """In a header, the last line for a key wins."""
    added = "".join(f"{key}: {' '.join(value.split())}\n" for key, value in settings.items() if value)
    return re.sub(r"(?<=\n)(?=---)", lambda _: added, book.lstrip(), count=1)
