"""A book's header. It can be read without the rest of the file."""

import re
from collections.abc import Mapping
from pathlib import Path

from french.errors import ArbitreError
from french.tokens import fold

FORMAT = 2
OFFICIAL, ORIGINAL_OF = "officiel", "original-de"  # Only a book with one of these needs format 2.
SETTING = re.compile(r"([^\W\d][\w-]*)\s*:(.*)")


class NewerFormatError(ArbitreError):
    """The file comes from a later release, and must be left as it is."""


def write_header(settings: Mapping[str, str]) -> str:
    version = FORMAT if settings.keys() & {OFFICIAL, ORIGINAL_OF} else 1
    lines = (f"{key}: {' '.join(value.split())}" for key, value in settings.items())
    return "\n".join(["---", f"format: {version}", *lines, "---"])


def peek_header(path: Path) -> dict[str, str]:
    """Empty if it cannot be read. Opening the book then says why."""
    from codex.decoding import decode

    try:
        with path.open("rb") as file:
            return parse_header("", decode(file.read(2048), ""))[0]
    except (OSError, ArbitreError):
        return {}


def parse_header(name: str, text: str) -> tuple[dict[str, str], int]:
    """The header's settings, and the index of the line after it."""
    header: dict[str, str] = {}
    opened = False
    for index, line in enumerate(line.strip() for line in text.split("\n", 200)[:200]):
        if line == "---" and opened:
            _check_format(name, header.get("format", ""))
            return header, index + 1
        if line == "---":
            opened = True
        elif opened and (setting := SETTING.fullmatch(line)):
            header[fold(setting[1])] = setting[2].strip()
    raise ArbitreError(f"{name}, ligne 1 : il manque l'en-tête du livre (« --- », « format: 1 », « --- »).")


def _check_format(name: str, version: str) -> None:
    if not re.fullmatch("[1-9][0-9]{0,8}", version):
        raise ArbitreError(f"{name} : l'en-tête doit contenir la ligne « format: 1 ».")
    if int(version) > FORMAT:
        raise NewerFormatError(
            f"{name} : ce livre est au format {version}, plus récent que cette version d'arbitre (format {FORMAT}). "
            "Mettez arbitre à jour ; le fichier n'a pas été modifié."
        )
