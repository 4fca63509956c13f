from itertools import product

import pytest

from french.errors import ArbitreError
from tests.judge.westeros.campaign_rulings import answers, asked, disputes, is_interpreted, rule


@pytest.mark.parametrize(
    ("origin", "base"), [("mise-en-place", 1), ("personnage-tue", 1), ("revenant", 3), ("autre", 5)]
)
def test_strength_and_when_o2_divides(origin, base):
    acts = [3] if origin == "autre" else range(1, 5)
    for act, plots, phase, (arrival, now) in product(
        acts, (0, 2), ("defis", "hegemonie"), [(1, 1), (1, 2), (2, 2), (2, 5)]
    ):
        ruling = rule(
            "force-d-une-creature",
            origine=origin,
            force=3,
            acte=act,
            complots=plots,
            phase=phase,
            tour=now,
            tour_d_arrivee=arrival,
        )
        active = act == 3 and phase == "defis" and now >= 2
        divided = active and arrival == now and origin != "mise-en-place"
        assert answers(ruling) == ([base + plots, base + plots + 1] if divided else [base + plots + active])
        assert disputes(ruling) == ({"O2"} if divided else set())
        if not divided:
            assert is_interpreted(ruling) == (origin == "revenant" or (act == 4 and phase == "defis" and now >= 2))


def test_total_strength():
    creatures = ["mise en place", "revenant, force 2, tour d'arrivée 1", "autre, tour d'arrivée 2"]
    assert rule("force-du-coeur", creatures=creatures, acte=3, complots=1, tour=3, phase="defis")["answer"] == 14
    assert rule("force-du-coeur", creatures=[])["answer"] == 0


def test_phase_and_round_are_asked_in_act_three_only():
    assert rule("force-d-une-creature", origine="setup", acte=2, complots=0)["answer"] == 1
    assert asked(rule("force-d-une-creature", origine="setup", acte=3, complots=0)) == ["phase", "tour"]


@pytest.mark.parametrize("facts", [{"acte": 2}, {"acte": 3, "tour": 2, "tour_d_arrivee": 3}])
def test_impossible_autres(facts):
    with pytest.raises(ArbitreError):
        rule("force-d-une-creature", origine="autre", complots=0, phase="defis", **facts)
