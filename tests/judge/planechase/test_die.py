import pytest

import arbitre


@pytest.mark.parametrize(
    ("facts", "cost"),
    [
        ({"lancers": 0}, 0),
        ({"lancers": 1}, 1),
        ({"lancers": 1, "lancers-par-effet": 2}, 1),
        ({"lancers": 0, "nouveaux-lancers": 4}, 6),
        ({"lancers": 2, "nouveaux-lancers": 10}, 65),
        ({"lancers-par-effet": 2}, None),
    ],
)
def test_roll_cost(facts, cost):
    assert arbitre.check("planechase/cout-du-de", facts)["answer"] == cost


def test_affordable_rolls_against_paying_one_by_one():
    for made in range(5):
        for mana in range(17):
            rolls, left = 0, mana
            while left >= made + rolls:
                left -= made + rolls
                rolls += 1
            facts = {"lancers": made, "mana": mana}
            ruling = arbitre.check("planechase/lancers-possibles", facts)
            assert (ruling["answer"], ruling["outcome"]) == (rolls, {"cost": mana - left})
            assert arbitre.check("planechase/payer-le-de", facts)["answer"] is (rolls > 0)


@pytest.mark.parametrize(
    ("check", "facts", "expected"),
    [
        ("payer-le-de", {"lancers": 0}, True),
        ("payer-le-de", {"lancers": 1}, None),
        ("lancers-possibles", {"lancers": 10**9, "mana": 10**9}, 1),
        ("lancer-le-de", {"peut-payer": False}, False),
        ("lancer-le-de", {"son-tour": False, "par-effet": True}, True),
        ("repondre-au-de", {"action": "phenomene"}, True),
    ],
)
def test_rulings(check, facts, expected):
    assert arbitre.check(f"planechase/{check}", facts)["answer"] == expected


@pytest.mark.parametrize(
    ("face", "sides", "chaos", "planeswalks"),
    [("vide", 4, False, False), ("chaos", 1, True, False), ("planeswalker", 1, False, True)],
)
def test_faces(face, sides, chaos, planeswalks):
    def ruling(check):
        return arbitre.check(f"planechase/{check}", {"face": face})

    assert ruling("faces-du-de")["answer"] == sides
    assert ruling("resultat-du-de")["outcome"] == {"chaos": chaos, "planeswalks": planeswalks}
    assert ruling("de-et-changement-de-plan")["answer"] is planeswalks
