from itertools import product

import pytest

from french.errors import ArbitreError
from tests.judge.westeros.campaign_rulings import answers, asked, disputes, is_interpreted, rule

TABLE = {"acte": 1, "complots": 0, "force_de_base": 3, "hiver": 1}


@pytest.mark.parametrize(("act", "extra"), [(1, 0), (2, 2), (3, 2), (4, 0)])
def test_death_test_and_when_o6_divides(act, extra):
    for dead, trait, plots in product(range(1, 9), ("aucun", "sauvageon", "garde-de-nuit"), (0, 1)):
        facts = TABLE | {"acte": act, "complots": plots, "nombre_de_creatures": 2, "phase": "recrutement"}
        ruling = rule("personnage-tue", **facts, pile_des_morts=dead, trait=trait)
        pile = dead + extra + (trait != "aucun")
        divided = 4 < pile <= 4 + 2 * plots
        assert answers(ruling) == ([False, True] if divided else [pile > 4])
        assert disputes(ruling) == ({"O6"} if divided else set())
        if not plots:
            assert is_interpreted(ruling) == (trait != "aucun" and pile == 5)


@pytest.mark.parametrize(("dead", "divided"), [(2, set()), (3, {"O6"}), (5, {"O2", "O6"}), (6, set())])
def test_the_act_three_bonus_raises_the_threshold(dead, divided):
    facts = TABLE | {"acte": 3, "phase": "defis", "tour": 2, "nombre_de_creatures": 3, "nouvelles_creatures": 1}
    assert disputes(rule("personnage-tue", **facts, pile_des_morts=dead, trait="aucun")) == divided


def test_bonuses_and_traits_are_asked_only_if_they_can_decide():
    low = {"acte": 1, "force_de_base": 3, "hiver": 1, "trait": "aucun"}
    assert rule("personnage-tue", **low, pile_des_morts=4)["answer"] is False
    assert "complots" in asked(rule("personnage-tue", **low, pile_des_morts=4, force_ajoutee=1))
    assert rule("personnage-tue", **TABLE, pile_des_morts=5)["answer"] is True
    assert asked(rule("personnage-tue", **TABLE, pile_des_morts=4)) == ["trait"]


@pytest.mark.parametrize("dead", [4, 5])
def test_replacement_and_when_o7_divides(dead):
    facts = TABLE | {"pile_des_morts": dead, "trait": "aucun"}
    assert rule("mort-remplacee", **facts, protection="septon")["outcome"] == {
        "fate": "heart" if dead > 4 else "phantom"
    }
    assert disputes(rule("mort-remplacee", **facts, protection="sauvegarde")) == {"O7"}
    assert answers(rule("personnage-tue", **facts, protection="sauvegarde")) == ([False, True] if dead > 4 else [False])


def test_simultaneous_deaths():
    facts = TABLE | {"morts": 6, "sauvageons_ou_gardes": 2, "revenants": 1}
    assert [rule("morts-simultanees", **facts, pile_des_morts=dead)["answer"] for dead in (3, 4, 5)] == [1, 3, 6]
    with pytest.raises(ArbitreError, match="au plus 1"):
        rule("morts-simultanees", morts=1, revenants=2)


def test_no_challenge_bonus_in_act_four_is_our_reading():
    facts = TABLE | {"acte": 4, "pile_des_morts": 5, "trait": "aucun"}
    assert [is_interpreted(rule("personnage-tue", **facts, phase=phase)) for phase in ("defis", "complot")] == [
        True,
        False,
    ]
