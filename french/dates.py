"""Dates as French people and their spreadsheets write them: the day comes before the month."""

import re
from datetime import date, timedelta

from french.errors import ArbitreError
from french.tokens import fold
from french.wording import quoted

_MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
MONTHS = _MONTHS.split()

_WEEKDAY = r"(?:(?:lun|mar|mer|jeu|ven|sam|dim)[a-z]*\.?,? )?"
_TIME = r"(?:[ t][0-9]{1,2}[:h][0-9:.z]*)?"
_ISO = re.compile(rf"([0-9]{{4}})[-/.]([0-9]{{1,2}})[-/.]([0-9]{{1,2}}){_TIME}")
_FRENCH = re.compile(
    rf"{_WEEKDAY}([0-9]{{1,2}})(?:er)?[-/. ]([0-9]{{1,2}}|[a-z]{{3,9}})\.?[-/. ]([0-9]{{4}}|[0-9]{{2}}){_TIME}"
)
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def read_date(text: str) -> date:
    typed = " ".join(fold(text[:100]).split())
    try:
        if iso := _ISO.fullmatch(typed):
            day = date(*map(int, iso.groups()))
        elif french := _FRENCH.fullmatch(typed):
            day = date(int(french[3]) + 2000 * (len(french[3]) == 2), _month(french[2]), int(french[1]))
        elif re.fullmatch("[3-6][0-9]{4}", typed):  # A date cell that lost its format.
            day = _SPREADSHEET_EPOCH + timedelta(int(typed))
        else:
            raise ValueError
        if not 1900 <= day.year <= 2999:
            raise ValueError
    except ValueError:
        raise ArbitreError(f"{quoted(text)} n'est pas une date. Écrivez-la comme 16/01/2027 ou 2027-01-16.") from None
    return day


def _month(text: str) -> int:
    if text.isdigit():
        return int(text)
    (number,) = [number for number, name in enumerate(MONTHS, 1) if fold(name).startswith(text)]
    return number


def in_words(day: date) -> str:
    return f"{'1er' if day.day == 1 else day.day} {MONTHS[day.month - 1]} {day.year}"
