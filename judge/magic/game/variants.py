"""The format, as the rules that depend on it need to know it."""

from judge.engine import Choice, Facts
from judge.magic.table import FORMAT_SPELLINGS, FORMATS

TWO_HEADED = "troll-a-deux-tetes"
WITH_COMMANDER = ("commander", "brawl")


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


class Built(Facts):
    # Two-Headed Giant is played with either kind of deck, so it says nothing here.
    format = Choice(
        "format",
        "Format",
        "Pour quel format le deck est-il construit ?",
        choices={name: label for name, label in FORMATS.items() if name != TWO_HEADED},
        spellings=FORMAT_SPELLINGS,
    )
