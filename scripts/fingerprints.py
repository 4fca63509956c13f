"""Rewrite the fingerprints that stand in for texts we may not ship.

python scripts/fingerprints.py SOURCES_FOLDER COMPREHENSIVE_RULES

Run it when a book is rewritten from a new source, or cites a new edition of the rules.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from codex import originals
from codex.decoding import decode
from codex.importing import Settings, read_rulebook
from codex.locations import BUNDLED
from codex.official import moves
from codex.parse import parse_book

SOURCES = {"magic": "magic", "planechase": "planechase", "emergo": "emergo", "westeros": "hiver-de-westeros"}


def files(sources: Path, rules: Path) -> Iterator[tuple[Path, str]]:
    for game, name in SOURCES.items():
        text = decode((sources / f"{name}.txt").read_bytes(), name)
        rows = (" ".join(map(str, each)) for each in originals.fingerprints(text))
        head = "# Written by scripts/fingerprints.py: line, words, checksums of its first words and of all."
        yield BUNDLED / game / originals.FINGERPRINTS, "\n".join([head, *rows, ""])
    book = parse_book("rules", [(str(rules), read_rulebook(rules, Settings("rules")).markdown)])
    rows = (
        f"{number} {moves.checksum(words)} {moves.sketch(words).hex()}" for number, words in moves.texts(book).items()
    )
    head = f"# Written by scripts/fingerprints.py from the edition of {book.edition}: number, checksum, sketch."
    yield moves.FINGERPRINTS, "\n".join([head, *rows, ""])


if __name__ == "__main__":
    for path, content in files(*map(Path, sys.argv[1:3])):
        path.write_text(content, encoding="utf-8")
