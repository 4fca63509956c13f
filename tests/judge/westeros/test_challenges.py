from itertools import product

import pytest

from tests.judge.westeros.campaign_rulings import is_base_game, rule

BOTH = (False, True)


@pytest.mark.parametrize(("attack", "defence"), list(product(range(3), repeat=2)))
def test_winner_and_only_a_tie_with_the_heart_rests_on_the_base_game(attack, defence):
    wins = attack >= max(defence, 1)
    assert rule("defi-entre-joueurs", attaque=attack, defense=defence)["answer"] is wins
    assert rule("sans-opposition", attaque=attack, defense=defence)["answer"] is (wins and not defence)
    for ruling in (
        rule("defendre-contre-le-coeur", attaque=attack, defense=defence),
        rule("battre-le-coeur", attaque=attack, force_du_coeur=defence),
    ):
        assert (ruling["answer"], is_base_game(ruling)) == (wins, attack == defence)


def test_deadly():
    for ours, theirs, defended in product(range(3), range(3), BOTH):
        ruling = rule("tueur", tueurs_en_attaque=ours, tueurs_en_defense=theirs, defenseur=defended)
        assert ruling["answer"] is (defended and ours > theirs)
    assert rule("tueur", tueurs_en_attaque=0)["answer"] is False


def test_military_claim():
    assert [rule("prise-militaire", attaquant_gagne=True, prise=2, personnages=n)["answer"] for n in range(4)] == [
        0,
        1,
        2,
        2,
    ]
    assert rule("prise-militaire", attaquant_gagne=False)["answer"] == 0
