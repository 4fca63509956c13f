import pytest

from tests.judge.magic.asking import ask, outcome


@pytest.mark.parametrize(
    ("conflict", "prevails"),
    [
        ("carte-et-regle", "card"),
        ("carte-et-concession", "concession"),
        ("interdiction-et-permission", "prohibition"),
        ("gain-et-perte-de-capacite", "latest"),
    ],
)
def test_what_prevails(conflict, prevails):
    assert outcome("regles-d-or", {"conflit": conflict}) == {"prevails": prevails}


@pytest.mark.parametrize(("part", "expected"), [("effet", True), ("cout", False), (None, ["partie-impossible"])])
def test_impossible_part(part, expected):
    assert ask("instruction-impossible", {"partie-impossible": part}) == expected
