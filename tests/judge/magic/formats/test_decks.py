from itertools import product

import pytest

from judge.engine import Impossible
from tests.judge.magic.asking import ask

ANY = 10**9
# Least and most cards, most copies, most cards in the sideboard.
LIMITS = {
    "construit": (60, ANY, 4, 15),
    "limite": (40, ANY, ANY, ANY),
    "commander": (100, 100, 1, 0),
    "brawl": (60, 60, 1, 0),
}


@pytest.mark.parametrize("format", LIMITS)
def test_limits(format):
    least, most, most_copies, most_side = LIMITS[format]
    assert ask("taille-du-deck", {"format": format}) == least
    for size, copies, side in product((least - 1, least, least + 1), (1, 2, 4, 5), (0, 1, 15, 16)):
        legal = least <= size <= most and copies <= most_copies and side <= most_side
        deck = {"format": format, "cartes": size, "commandants-en-plus": 0}
        assert ask("deck-legal", deck | {"exemplaires": copies, "reserve": side}) is legal
        assert ask("exemplaires-permis", {"format": format, "exemplaires": copies}) is (copies <= most_copies)
        assert ask("reserve-legale", {"format": format, "reserve": side}) is (side <= most_side)


@pytest.mark.parametrize(
    ("check", "facts", "expected"),
    [
        ("deck-legal", {"cartes": 39}, False),
        ("deck-legal", {"cartes": 45}, ["format"]),
        ("deck-legal", {"format": "construit"}, ["cartes"]),
        ("deck-legal", {"format": "construit", "exemplaires": 3, "exemplaires-en-reserve": 2}, False),
        ("deck-legal", {"format": "commander", "cartes": 98, "commandants-en-plus": 2}, True),
        ("deck-legal", {"format": "commander", "cartes": 99}, ["commandants-en-plus"]),
        ("deck-legal", {"format": "brawl", "cartes": 58}, ["commandants-en-plus"]),
        ("deck-legal", {"format": "commander", "cartes": 97}, False),
        ("deck-legal", {"format": "commander", "cartes": 100}, True),
        ("deck-legal", {"format": "construit", "cartes": 60, "exemplaires-en-reserve": 4}, ["exemplaires"]),
        ("deck-legal", {"format": "construit", "cartes": 60, "exemplaires-en-reserve": 4, "exemplaires": 0}, True),
        ("exemplaires-permis", {"carte": "lande"}, True),
        ("exemplaires-permis", {"carte": "sans-limite"}, True),
        ("exemplaires-permis", {"carte": "biland", "format": "construit", "exemplaires": 5}, False),
        ("exemplaires-permis", {"exemplaires": 5}, ["format"]),
        ("reserve-legale", {"format": "limite"}, True),
    ],
)
def test_exceptions_and_questions(check, facts, expected):
    assert ask(check, facts) == expected


def test_no_commander_in_constructed():
    with pytest.raises(Impossible):
        ask("deck-legal", {"format": "construit", "cartes": 60, "commandants-en-plus": 1})
