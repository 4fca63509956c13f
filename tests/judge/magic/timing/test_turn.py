from itertools import permutations, product

import pytest

import arbitre
from french.errors import ArbitreError

TURN = (
    "degagement",
    "entretien",
    "pioche",
    "premiere-principale",
    "debut-du-combat",
    "attaquants",
    "bloqueurs",
    "blessures",
    "fin-du-combat",
    "seconde-principale",
    "fin",
    "nettoyage",
)


def test_order_of_steps():
    for (rank, step), (other_rank, other) in permutations(enumerate(TURN), 2):
        ruling = arbitre.check("magic/ordre-des-etapes", {"etape": step, "autre-etape": other})
        assert ruling["answer"] is (rank < other_rank)
    with pytest.raises(ArbitreError):
        arbitre.check("magic/ordre-des-etapes", {"etape": "fin", "autre-etape": "fin"})


def test_discarding():
    for cards, maximum, own, unlimited in product((0, 6, 7, 8, 10), (0, 7, 9), (False, True), (False, True)):
        facts = {"main": cards, "maximum": maximum, "son-tour": own, "sans-maximum": unlimited}
        excess = len(range(maximum, cards)) if own and not unlimited else 0
        assert arbitre.check("magic/cartes-a-defausser", facts)["answer"] == excess
        assert arbitre.check("magic/defausser-en-fin-de-tour", facts)["answer"] is bool(excess)


@pytest.mark.parametrize(
    ("check", "facts", "expected"),
    [
        ("cartes-a-defausser", {"main": 7}, 0),
        ("cartes-a-defausser", {"main": 8}, None),
        ("cartes-a-defausser", {"son-tour": False}, 0),
        ("jusqu-a-la-fin-du-tour", {"meme-tour": True, "etape": "fin"}, True),
        ("jusqu-a-la-fin-du-tour", {"etape": "nettoyage"}, False),
        ("jusqu-a-la-fin-du-tour", {"meme-tour": False}, False),
        ("degagement", {"son-tour": True}, True),
        ("degagement", {"son-tour": False}, False),
        ("degagement", {"maintenu-engage": True}, False),
    ],
)
def test_rulings(check, facts, expected):
    assert arbitre.check(f"magic/{check}", facts)["answer"] == expected
