from itertools import product

import pytest

from french.errors import ArbitreError
from tests.judge.westeros.campaign_rulings import asked, is_interpreted, rule

BOTH = (False, True)


def test_which_creatures_attack():
    for size in range(4):
        for states in product(product(BOTH, (0, 1)), repeat=size):
            creatures = [{"inclinee": knelt, "repousse": markers} for knelt, markers in states]
            expected = size if any(markers == 0 for _, markers in states) else states.count((False, 1))
            ruling = rule("creatures-qui-attaquent", creatures=creatures)
            assert ruling["answer"] == expected
            assert is_interpreted(ruling) == (expected > sum(markers == 0 for _, markers in states))
            assert rule("le-coeur-attaque", creatures=creatures)["answer"] is (expected > 0)


def test_one_unmarked_creature_settles_it():
    assert rule("creatures-qui-attaquent", creatures=["inclinée", "sans repoussé"])["answer"] == 2


def test_target():
    for power, winter, victim, defence in product((3, 4, 5), range(4), BOTH, (1, 2, 3)):
        player = {"pouvoirs": power, "hiver": winter, "victime": victim, "defense": defence}
        ours, theirs = (power + winter / 2 + victim, defence), (5, 2)
        ruling = rule("cible-du-coeur", joueur=player, adversaires=["5, hiver 0, défense 2"])
        assert (ruling["status"], ruling["answer"]) == ("ruled", None if ours == theirs else ours > theirs)
        assert is_interpreted(ruling) == (ours[0] == 5.5)
        named = rule("joueur-attaque", joueurs=[player, "5, hiver 0, défense 2"])["outcome"]
        assert named == ({"random": True, "tied": [1, 2]} if ours == theirs else {"target": 1 if ours > theirs else 2})


def test_only_the_leaders_defence_is_asked():
    tied = ["6, hiver 0", "5, hiver 2"]
    assert rule("cible-du-coeur", joueur="1, hiver 0", adversaires=tied)["answer"] is False
    assert asked(rule("joueur-attaque", joueurs=["1, hiver 0", *tied])) == ["joueurs.1.defense"]


def test_the_guardian_draws_the_attack():
    assert rule("cible-du-coeur", joueur="redirige", adversaires=["14"])["answer"] is True
    with pytest.raises(ArbitreError, match="un seul"):
        rule("joueur-attaque", joueurs=["redirige"] * 2)


def test_counting_a_creature_that_may_be_repelled_is_our_reading():
    assert is_interpreted(rule("creatures-qui-attaquent", creatures=["inclinée", "sans repoussé"]))
