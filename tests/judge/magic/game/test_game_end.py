from itertools import product

import pytest

from judge.engine import Impossible
from tests.judge.magic.asking import ask, outcome

TROLL = "troll-a-deux-tetes"


def test_every_cause_of_loss():
    space = product((-1, 0, 1), (0, 9, 10), (False, True), (20, 21), ("commander", "brawl"), (False, True))
    for life, poison, failed, tally, format, shielded in space:
        facts = {"pv": life, "poison": poison, "pioche-impossible": failed, "commandants": [tally], "format": format}
        doomed = life < 1 or poison > 9 or failed or (tally, format) == (21, "commander")
        assert ask("perdre-la-partie", facts | {"ne-peut-pas-perdre": shielded}) is (doomed and not shielded)


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({}, ["pv"]),
        ({"poison": 9}, ["pv"]),
        ({"poison": 10}, True),
        ({"poison": 14, "format": TROLL, "pv": 1}, False),
        ({"poison": 15, "format": TROLL}, True),
        ({"poison": 12, "format": None, "pv": 1}, ["format"]),
        ({"commandants": "21"}, True),
        ({"pv": 6, "blessures": 6}, True),
        ({"pv": 7, "blessures": 6}, False),
        ({"pv": 6, "blessures": 6, "pv-gagnes": 1}, False),
        ({"concede": True, "ne-peut-pas-perdre": True}, True),
        ({"effet-de-defaite": True}, True),
        ({"effet-de-defaite": True, "ne-peut-pas-perdre": True}, False),
    ],
)
def test_player_loses(facts, expected):
    assert ask("perdre-la-partie", facts) == expected


@pytest.mark.parametrize(("format", "limit"), [("construit", 10), ("commander", 10), ("brawl", 10), (TROLL, 15)])
def test_poison(format, limit):
    assert ask("seuil-de-poison", {"format": format}) == limit
    assert ask("defaite-par-poison", {"format": format, "poison": limit}) is True
    assert ask("defaite-par-poison", {"format": format, "poison": limit - 1}) is False
    assert ask("defaite-par-poison", {"format": format}) == ["poison"]


def test_only_a_failed_draw_loses():
    for cards, wanted, action in product(range(3), range(4), ("piocher", "meuler", "mettre-en-main")):
        facts = {"bibliotheque": cards, "cartes-demandees": wanted, "action": action}
        assert ask("bibliotheque-vide", facts) is (action == "piocher" and cards - wanted < 0)
    assert ask("bibliotheque-vide", {"bibliotheque": 0}) == ["cartes-demandees"]
    assert ask("bibliotheque-vide", {"action": "meuler"}) is False


@pytest.mark.parametrize(
    ("players", "together", "expected"),
    [
        ("0; -8", True, True),
        ("0; 5, poison 10", True, True),
        ("0; 0", False, False),
        ("0; 0", None, ["en-meme-temps"]),
        ("0; 0; 1", None, False),
        ("0; 0, ne peut pas perdre", True, False),
        ("0; effet de défaite", True, False),
        ("0; 0; effet de défaite", True, True),
        (None, False, False),
        (None, True, ["joueurs-en-lice"]),
    ],
)
def test_draw(players, together, expected):
    assert ask("partie-nulle", {"joueurs-en-lice": players, "en-meme-temps": together}) == expected


def test_a_draw_takes_two():
    with pytest.raises(Impossible):
        ask("partie-nulle", {"joueurs-en-lice": "0", "en-meme-temps": True})


def test_winning():
    for left, told, barred, loses in product((0, 1), *[(False, True)] * 3):
        facts = {"adversaires-en-lice": left, "effet-de-victoire": told, "ne-peut-pas-gagner": barred}
        expected = not loses and (left == 0 or (told and not barred))
        assert ask("gagner-la-partie", facts | {"perd-en-meme-temps": loses}) is expected


def test_paying_and_setting_life():
    for life, other in product(range(-1, 4), range(4)):
        assert ask("payer-des-points-de-vie", {"pv": life, "pv-a-payer": other}) is (other == 0 or other <= life)
        assert outcome("fixer-les-points-de-vie", {"pv": life, "nouveau-total": other}) == {"change": other - life}


def test_effects_that_forbid_or_replace():
    assert ask("bibliotheque-vide", {"bibliotheque": 0, "cartes-demandees": 1, "pioche-remplacee": True}) is False
    for price in (0, 1):
        assert ask("payer-des-points-de-vie", {"pv": 9, "pv-a-payer": price, "paiement-interdit": True}) is (price == 0)
    for barred, total, change in (("gain-interdit", 9, 0), ("gain-interdit", 1, -4), ("perte-interdite", 1, 0)):
        assert outcome("fixer-les-points-de-vie", {"pv": 5, "nouveau-total": total, barred: True}) == {"change": change}
