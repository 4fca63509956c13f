from itertools import product

import pytest

from judge.engine import Impossible
from tests.judge.magic.asking import ask, outcome

TROLL = "troll-a-deux-tetes"
TABLES = [*product(("construit", "limite", "commander", "brawl"), (2, 3, 4)), (TROLL, 4)]


@pytest.mark.parametrize(("format", "players"), TABLES)
def test_every_table(format, players):
    table = {"format": format, "joueurs": players}
    life = {"commander": 40, TROLL: 30, "brawl": 30 if players > 2 else 25}.get(format, 20)
    assert ask("points-de-vie-de-depart", table) == life
    free = players > 2 or format == "brawl"
    assert ask("mulligan-gratuit", table) is free
    for taken, hand in enumerate([7] * free + [7, 6, 5, 4, 3, 2, 1, 0]):
        assert ask("mulligan", table | {"mulligans": taken}) == hand
        assert ask("mulligan-cartes-dessous", table | {"mulligans": taken}) == 7 - hand
    assert ask("pioche-du-premier-tour", table | {"commence": False}) is True
    assert ask("pioche-du-premier-tour", table | {"commence": True}) is (players > 2 and format != TROLL)


@pytest.mark.parametrize(
    ("check", "facts", "expected"),
    [
        ("points-de-vie-de-depart", {"joueurs": 2}, ["format"]),
        ("points-de-vie-de-depart", {"format": "brawl"}, ["joueurs"]),
        ("mulligan", {"mulligans": 0}, 7),
        ("mulligan", {"mulligans": 1, "format": "commander"}, ["joueurs"]),
        ("mulligan", {"mulligans": 1, "format": TROLL}, 7),
        ("pioche-du-premier-tour", {"joueurs": 4}, True),
        ("pioche-du-premier-tour", {"joueurs": 2}, ["commence"]),
        ("pioche-du-premier-tour", {"commence": True, "format": "commander"}, ["joueurs"]),
    ],
)
def test_what_is_asked(check, facts, expected):
    assert ask(check, facts) == expected


@pytest.mark.parametrize("facts", [{"mulligans": 8, "joueurs": 2}, {"mulligans": 1, "joueurs": 2, "format": TROLL}])
def test_impossible_mulligans(facts):
    with pytest.raises(Impossible):
        ask("mulligan", facts)


def test_who_chooses():
    for previous, chooser in {"aucune": "random", "perdue": "player", "gagnee": "opponent", "nulle": "same"}.items():
        assert outcome("choix-du-premier-joueur", {"partie-precedente": previous}) == {"chooser": chooser}
