"""Control, ownership, planeswalking, and a player who leaves."""

from itertools import product

import pytest

import arbitre
from french.errors import ArbitreError

BOTH = (False, True)


def answer(check, facts):
    return arbitre.check(f"planechase/{check}", facts)["answer"]


def test_only_an_individual_deck_ties_a_plane_to_a_player():
    for shared, own, turn in product(BOTH, repeat=3):
        facts = {"deck-commun": shared, "son-plan": own}
        assert answer("plan-apres-un-depart", facts) is ((shared, own) == (False, True))
        assert answer("ancien-plan", facts) is ((shared, own) == (False, True))
        assert answer("proprietaire-du-plan", facts | {"son-tour": turn}) is (turn if shared else own)
        assert answer("controle-apres-un-depart", {"son-tour": turn}) is turn


def test_pending_abilities():
    for shared, own, active in product(BOTH, repeat=3):
        owner = own and not shared
        expected = {
            "chaos": not active,
            "plan": not active,
            "transplanement": not (active or owner),
            "phenomene": owner or not active,
        }
        facts = {"deck-commun": shared, "son-plan": own, "son-tour": active}
        assert {kind: answer("capacite-apres-un-depart", facts | {"capacite": kind}) for kind in expected} == expected


@pytest.mark.parametrize(("ability", "marked"), [("chaos", True), ("transplanement", False)])
def test_an_interpretation_says_so(ability, marked):
    facts = {"deck-commun": False, "son-plan": True, "son-tour": False, "capacite": ability}
    assert ("interprétation" in arbitre.check("planechase/capacite-apres-un-depart", facts)["verdict"]) is marked


@pytest.mark.parametrize(
    ("check", "facts", "expected"),
    [
        ("plan-de-depart", {"carte": "plan"}, True),
        ("plan-de-depart", {"carte": "phenomene"}, False),
        ("controleur-du-plan", {"joueur-actif-parti": True, "joueur-suivant": True}, True),
        ("controleur-du-plan", {"joueur-actif-parti": True, "joueur-suivant": False}, False),
        ("controleur-du-plan", {"joueur-actif-parti": True}, None),
        ("transplaner-de-nouveau", {"carte": "phenomene", "capacite-sur-la-pile": True}, False),
        ("transplaner-de-nouveau", {"carte": "phenomene", "deja-quitte": True}, False),
        ("controle-apres-un-depart", {"son-tour": False, "joueur-actif-parti": True, "joueur-suivant": True}, True),
        ("plan-apres-un-depart", {"son-plan": False}, False),
        ("plan-apres-un-depart", {"son-plan": True}, None),
    ],
)
def test_rulings(check, facts, expected):
    assert answer(check, facts) is expected


def test_a_turn_whose_player_left_is_nobodys():
    with pytest.raises(ArbitreError):
        answer("controleur-du-plan", {"son-tour": True, "joueur-actif-parti": True})
