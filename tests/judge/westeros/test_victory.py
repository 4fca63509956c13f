import pytest

import arbitre


@pytest.mark.parametrize(
    ("facts", "wins", "asked"),
    [
        ({"breches": 5}, True, []),
        ({"breches": 4, "limite-de-temps": False}, False, []),
        ({"breches": 3, "limite-de-temps": True}, True, []),
        ({"breches": 2, "limite-de-temps": True}, False, []),
        ({"breches": 2}, False, []),
        ({"breches": 3}, None, ["limite-de-temps"]),
        ({"limite-de-temps": True}, None, ["breches"]),
        ({"concession": "tous"}, True, []),
        ({"breches": 0, "concession": "certains"}, False, []),
        ({"breches": 0, "concession": None}, None, ["concession"]),
    ],
)
def test_heart_wins(facts, wins, asked):
    ruling = arbitre.check("westeros/victoire-du-coeur", facts)
    assert (ruling["answer"], [fact["name"] for fact in ruling["missing"]]) == (wins, asked)
