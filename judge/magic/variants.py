"""The format, for the rules that only Brawl or Two-Headed Giant changes."""

from judge.engine import Choice, Facts
from judge.magic.table import FORMAT_SPELLINGS, FORMATS

TWO_HEADED = "troll-a-deux-tetes"


class InUsualFormat(Facts):
    # A player in one of these two variants would have said so; the other formats all agree.
    format = Choice(
        "format",
        "Format",
        "Dans quel format joue-t-on ?",
        choices={"ordinaire": "ni Brawl ni Troll à deux têtes"} | FORMATS,
        spellings=FORMAT_SPELLINGS,
        assume="ordinaire",
    )
