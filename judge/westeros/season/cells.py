"""The cells of a results sheet, as spreadsheets save them."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from french.errors import ArbitreError
from french.tokens import slugify
from french.wording import listing, quoted

# Each column: its heading in the template, then other headings that people give it.
COLUMNS = {
    "date": ("Date", "jour"),
    "round": ("Ronde", "tour manche round"),
    "table": ("Table", "partie"),
    "player": ("Joueur", "nom joueuse joueurs pseudo"),
    "house": ("Maison", ""),
    "winter": ("Marqueurs Hiver", "hiver marqueur-hiver"),
    "breaches": ("Brèches", "breche marqueurs-breche breches-en-fin-de-partie"),
    "removed": ("Brèches retirées", "retirees"),
    "heart_wins": ("Victoire du Cœur", "coeur-gagne coeur coeur-vainqueur victoire-coeur"),
    "rank": ("Classement", "rang place classement-final"),
}
_REQUIRED = ("round", "table", "player", "winter", "breaches")
# A heading that is none of the above, by what it speaks of. The first match wins.
_HINTS = {
    "removed": "retir|rachet",
    "breaches": "breche",
    "heart_wins": "c(?:oe|-)ur|conce[sd]",
    "winter": "hiver",
    "rank": "classement",
    "table": "^(?:n-?o?|numero)(?:-de)?-table$",
    "round": "^(?:n-?o?|numero)(?:-de)?-ronde$",
    "player": "^nom-d[ue]-joueur$",
}
_HEADINGS = {word: key for key, (title, others) in COLUMNS.items() for word in (slugify(title), *others.split())}
_YES_NO = dict.fromkeys(["oui", "o", "x", "1", "vrai", "true", "yes"], True) | dict.fromkeys(
    ["non", "n", "0", "faux", "false", "no"], False
)

# A spreadsheet would run a cell that starts so as a formula. An apostrophe in front keeps it text.
_FORMULA = re.compile(r"'*[-=+@]")


class Row(NamedTuple):
    number: int  # As the spreadsheet shows it.
    cells: dict[str, str]

    def error(self, message: str) -> ArbitreError:
        return ArbitreError(f"ligne {self.number} : {message}")

    def text(self, column: str) -> str:
        text = self.cells.get(column, "")
        return text[1:] if text.startswith("'") and _FORMULA.match(text) else text

    def required(self, column: str) -> str:
        if not self.text(column):
            raise self.error(f"la colonne « {COLUMNS[column][0]} » est vide.")
        return self.text(column)

    def integer(self, column: str) -> int | None:
        found = re.fullmatch(r"\+?([0-9]{1,4})(?:[.,]0{1,2}|e|er|re|ère|ème)?", self.text(column).lower())
        if self.text(column) and not found:
            raise self.error(f"« {COLUMNS[column][0]} » attend un nombre entier, pas {quoted(self.text(column))}.")
        return int(found[1]) if found else None

    def yes_no(self, column: str) -> bool | None:
        if (self.text(column) and slugify(self.text(column)) not in _YES_NO) or self.text(column).startswith("-"):
            raise self.error(f"« {COLUMNS[column][0]} » attend « oui » ou « non », pas {quoted(self.text(column))}.")
        return _YES_NO.get(slugify(self.text(column)))


def read_rows(text: str) -> tuple[list[Row], list[str]]:
    """The rows below the headings, whatever the separator and whatever stands above; and the headings not read."""
    nearest: list[str] = []
    for separator in ";,\t|":
        for number, cells in _records(text, separator, strict=False):
            columns = _columns(cells)
            if set(_REQUIRED) <= set(columns):
                # Read again strictly: an unclosed quote would swallow every later row.
                below = (record for record in _records(text, separator, strict=True) if record[0] > number)
                ignored = [cell for cell, key in zip(cells, columns, strict=True) if cell and not key]
                return list(_rows(columns, cells, below)), ignored
            nearest = max(nearest, columns, key=lambda found: len(set(found) & set(_REQUIRED)))
    missing = listing(f"« {COLUMNS[key][0]} »" for key in _REQUIRED if key not in nearest)
    raise ArbitreError(f"en-tête : il manque {missing}. Partez de la feuille d'« arbitre campagne modele ».")


def _columns(cells: list[str]) -> list[str]:
    slugs = [slugify(cell.partition("(")[0]) for cell in cells]
    columns = [_HEADINGS.get(slug, "") for slug in slugs]
    for index, slug in enumerate(slugs):
        hinted = next((key for key, hint in _HINTS.items() if re.search(hint, slug)), "")
        if not columns[index] and hinted not in columns:
            columns[index] = hinted
    return columns


def _records(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(text.splitlines(keepends=True), delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, [" ".join(cell.split()) for cell in cells]
    except csv.Error as error:
        raise ArbitreError(
            f"ligne {number + 1} : un guillemet est mal fermé, ou une cellule est trop longue."
        ) from error


def _rows(columns: list[str], headings: list[str], records: Iterator[tuple[int, list[str]]]) -> Iterator[Row]:
    for key in filter(None, columns):
        if columns.count(key) > 1:
            raise ArbitreError(f"en-tête : la colonne « {COLUMNS[key][0]} » figure deux fois.")
    for number, cells in records:
        if cells != headings and any(cells):
            row = Row(
                number, {key: cell for key, cell in zip(columns, cells, strict=False) if key and cell.strip("-–—")}
            )
            if any(cells[len(columns) :]):
                raise row.error("il y a plus de cellules que de colonnes.")
            yield row


def write_rows(rows: list[dict[str, str]]) -> str:
    """As Excel and LibreOffice open it in France: semicolons, and a mark that says UTF-8."""

    def cell(text: str) -> str:
        text = f"'{text}" if _FORMULA.match(text) else text
        return '"' + text.replace('"', '""') + '"' if re.search('[;,"]', text) else text

    lines = [[title for title, _ in COLUMNS.values()], *([row.get(key, "") for key in COLUMNS] for row in rows)]
    return "\ufeff" + "".join(";".join(map(cell, line)) + "\r\n" for line in lines)
