"""A phrase that could be read in two ways is refused: a misreading would be a wrong ruling."""

import pytest

import arbitre


def read(text):
    return arbitre.check("magic/blocage", {"attaquant": text})["facts"]["attaquant"]


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("protection contre le rouge et vol", {"protection": ["rouge"], "vol": True}),
        ("protection contre le rouge, le noir et le vert", {"protection": ["noir", "rouge", "vert"]}),
        ("protection contre le rouge et contre le noir", {"protection": ["noir", "rouge"]}),
        ("verte, pro rouge et noir", {"couleurs": ["vert"], "protection": ["noir", "rouge"]}),
        ("défense talismanique", {"defense-talismanique": True}),
        ("non bloquée", {"non-bloque": True}),
        ("sans le vol ni la portée", {"vol": False, "portee": False}),
        ("sans vol, avec la portée", {"vol": False, "portee": True}),
        ("3/3 marqueur -1/-1", {"force": 3, "endurance": 3, "marqueurs": -1}),
        ("une créature 2/2 avec le vol et la menace", {"force": 2, "endurance": 2, "vol": True, "menace": True}),
    ],
)
def test_what_is_read(text, facts):
    assert read(text) == facts


@pytest.mark.parametrize(
    "text",
    [
        "vol de vie",
        "protection rouge noir",
        "protection contre le rouge, vert",
        "protection contre le rouge et verte",
        "protection contre le noir et artefact",
        "protection contre créature rouge",
        "sans vol et portée",
        "incolore rouge",
        "3/3 vol marqueurs +1/+1",
        "3/3 marqueurs +1/+1",
        "2/2 et 3/3",
        "2/2 et une volante",
        "2/2 vol et une créature rouge",
        "une créature volante et une créature avec la portée",
        "vol ; portée",
    ],
)
def test_what_is_refused(text):
    with pytest.raises(arbitre.ArbitreError):
        read(text)
