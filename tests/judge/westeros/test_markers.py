from itertools import product

import pytest

from tests.judge.westeros.campaign_rulings import answers, asked, disputes, is_base_game, rule


@pytest.mark.parametrize(
    ("winter", "whole", "words"), [(1, 0, "vaut 0,5 pouvoir."), (3, 1, "valent 1,5 pouvoir."), (4, 2, "2 pouvoirs.")]
)
def test_a_marker_is_half_a_power(winter, whole, words):
    ruling = rule("valeur-des-marqueurs-hiver", hiver=winter)
    assert ruling["answer"] == whole and ruling["verdict"].endswith(words)


def test_a_power_claim_is_disputed_only_beyond_real_power_and_with_a_pair_to_take():
    for claim, power, winter in product(range(4), range(3), range(6)):
        ruling = rule("hiver-et-defi-de-pouvoir", prise=claim, pouvoirs_maison=power, hiver_maison=winter)
        pairs = sum(power < point <= power + winter // 2 for point in range(1, claim + 1))
        assert (disputes(ruling), answers(ruling)) == (({"O13"}, [0, 2 * pairs]) if pairs else (set(), [0]))
    assert asked(rule("hiver-et-defi-de-pouvoir", prise=2, pouvoirs_maison=2)) == []
    assert asked(rule("hiver-et-defi-de-pouvoir", prise=2, pouvoirs_maison=1)) == ["hiver-maison"]


def test_repelling():
    assert rule("repousser-au-recrutement", hiver=3)["answer"] == 3
    assert rule("repousser-au-recrutement", recrutement=False)["answer"] == 0


@pytest.mark.parametrize(("markers", "stands", "left"), [(0, True, 0), (1, False, 0), (2, False, 1)])
def test_a_marker_comes_off_after_standing(markers, stands, left):
    ruling = rule("redressement", repousse=markers)
    assert (ruling["answer"], ruling["outcome"]) == (stands, {"repelled_left": left})


@pytest.mark.parametrize(
    ("won", "winter", "power", "heart", "change"),
    [
        (True, None, None, True, (1, 0)),
        (False, 1, None, True, (-1, 0)),
        (False, 0, 1, True, (0, -1)),
        (False, 0, 0, True, (0, 0)),
        (True, None, None, False, (0, 1)),
        (False, 1, 1, False, (0, 0)),
    ],
)
def test_renown(won, winter, power, heart, change):
    ruling = rule("renom", defi_gagne=won, hiver=winter, pouvoirs=power, contre_le_coeur=heart)
    assert (ruling["outcome"]["winter_change"], ruling["outcome"]["power_change"]) == change
    assert is_base_game(ruling) is not heart
