from itertools import product

import pytest

from french.errors import ArbitreError
from tests.judge.westeros.campaign_rulings import answers, is_interpreted, rule

BOTH = (False, True)


@pytest.mark.parametrize(("attack", "expected"), [(2, [False]), (3, [True, False]), (4, [True, False]), (5, [True])])
def test_o8_divides_only_when_the_cancelled_strength_decides(attack, expected):
    assert answers(rule("battre-le-coeur", attaque=attack, force_du_coeur=5, force_annulee=2)) == expected


def test_discarding():
    for markers, autre, duplicates in product(range(7), BOTH, (0, 1)):
        ruling = rule("defausser-une-creature", repousse=markers, autre=autre, sauvegardes=duplicates)
        assert ruling["answer"] is (markers > 4 * autre and not duplicates)
        assert is_interpreted(ruling) == (autre and markers == 6)
    assert rule("defausser-une-creature", attaque_gagnee=False)["answer"] is False


def test_reward():
    for discarded, duplicates, unopposed in product(range(3), (0, 1), BOTH):
        ruling = rule(
            "hiver-apres-une-victoire",
            creatures_defaussees=discarded,
            sauvegardes_defaussees=duplicates,
            sans_opposition=unopposed,
        )
        assert ruling["answer"] == (discarded > 0) + unopposed
        assert is_interpreted(ruling) == (unopposed or (discarded, duplicates) == (0, 1))


def test_markers_placed():
    assert [rule("repousse-apres-une-victoire", prise=2, defausses=n)["answer"] for n in range(3)] == [4, 2, 0]
    with pytest.raises(ArbitreError, match="au plus 2"):
        rule("repousse-apres-une-victoire", prise=2, defausses=3)
