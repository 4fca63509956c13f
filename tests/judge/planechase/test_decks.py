from itertools import product

import pytest

import arbitre
from french.errors import ArbitreError

# Shared or not, players, least cards, most phenomena.
LIMITS = [(False, 2, 10, 2), (False, 6, 10, 2), (True, 2, 20, 4), (True, 3, 30, 6), (True, 4, 40, 8), (True, 5, 40, 10)]


@pytest.mark.parametrize(("shared", "players", "least", "most"), LIMITS)
def test_both_sides_of_each_limit(shared, players, least, most):
    def answer(check, **facts):
        return arbitre.check(f"planechase/{check}", {"deck-commun": shared, "joueurs": players} | facts)["answer"]

    assert (answer("taille-minimale"), answer("maximum-de-phenomenes")) == (least, most)
    for cards, phenomena, duplicates in product((least - 1, least, 99), (0, most, most + 1), (False, True)):
        legal = cards >= least and phenomena <= most and not duplicates
        assert answer("deck-legal", cartes=cards, phenomenes=phenomena, doublons=duplicates) is legal
        assert answer("assez-de-cartes", cartes=cards) is (cards >= least)


@pytest.mark.parametrize(
    ("facts", "missing"),
    [
        ({"cartes": 9}, []),
        ({"doublons": True}, []),
        ({"deck-commun": False, "phenomenes": 3}, []),
        ({"deck-commun": False, "cartes": 10}, ["phenomenes"]),
        ({"cartes": 40, "phenomenes": 2}, []),
        ({"cartes": 10, "phenomenes": 2}, ["deck-commun"]),
        ({"deck-commun": True, "cartes": 40, "phenomenes": 4}, []),
        ({"deck-commun": True, "cartes": 40, "phenomenes": 5}, ["joueurs"]),
    ],
)
def test_only_what_decides_is_asked(facts, missing):
    assert [fact["name"] for fact in arbitre.check("planechase/deck-legal", facts)["missing"]] == missing


def test_phenomena_are_among_the_cards():
    with pytest.raises(ArbitreError):
        arbitre.check("planechase/deck-legal", {"cartes": 1, "phenomenes": 2})
