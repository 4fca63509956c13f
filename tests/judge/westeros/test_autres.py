from itertools import product

import pytest

from tests.judge.westeros.campaign_rulings import answers, is_interpreted, rule


def test_arrival_and_when_o10_divides():
    for base, present, ours, theirs in product(range(1, 11), range(3), (0, 3), (0, 2)):
        facts = {"acte": 3, "force_de_base": base, "autres": present, "hiver": ours, "hiver_adversaire": theirs}
        chain = 0
        while base - 3 * (present + chain) > max(ours, theirs):
            chain += 1
        ruling = rule("arrivee-d-un-autre", **facts)
        assert ruling["answer"] is (chain > 0)
        assert is_interpreted(ruling) == (not chain and base + 2 * present > max(ours, theirs))
        assert answers(rule("nombre-d-autres", **facts)) == ([1, chain] if chain > 1 else [chain])


@pytest.mark.parametrize("facts", [{"acte": 1}, {"acte": 2}, {"acte": 4}, {"mise_en_place": True}])
def test_no_autre_outside_act_three_or_at_setup(facts):
    assert rule("arrivee-d-un-autre", **facts)["answer"] is False


def test_characters_entering_together_are_our_reading():
    ruling = rule("nombre-d-autres", acte=3, force_de_base=6, autres=0, hiver=0, hiver_adversaire=0, entrants=3)
    assert (ruling["answer"], is_interpreted(ruling)) == (2, True)
