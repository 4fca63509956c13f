from itertools import product

import pytest

from tests.judge.westeros.campaign_rulings import asked, is_base_game, is_interpreted, rule

BOTH = (False, True)


@pytest.mark.parametrize(("wildling", "watch", "wight"), list(product(BOTH, repeat=3)))
def test_character_cost(wildling, watch, wight):
    traits = ["sauvageon"] * wildling + ["garde-de-nuit"] * watch + ["revenant"] * wight
    for cost, setup, first, second, plots in product((1, 4), BOTH, BOTH, BOTH, (0, 2)):
        facts = {"phase": "setup" if setup else "recrutement", "premier": first, "apres_l_autre_trait": second}
        ruling = rule("cout-d-un-personnage", cout=cost, traits=traits, complots=plots, **facts)
        offered = (1 if setup else plots) * (first and (wildling or watch))
        price = cost - offered * (not second) - (wight and not setup)
        guessed = price < 0 or (wight and setup) or (offered > 0 and (second or (wildling and watch)))
        assert (ruling["answer"], is_interpreted(ruling)) == (max(0, price), guessed)


@pytest.mark.parametrize(
    ("facts", "missing"),
    [
        ({"traits": []}, []),
        ({"traits": "revenant"}, ["phase"]),
        ({"traits": "sauvageon", "premier": False}, []),
        ({"traits": "sauvageon", "premier": True, "phase": "setup"}, []),
        ({"traits": "sauvageon", "premier": True, "phase": "recrutement"}, ["complots"]),
        ({"traits": "sauvageon", "complots": 0, "phase": "recrutement"}, []),
    ],
)
def test_only_what_decides_is_asked(facts, missing):
    assert asked(rule("cout-d-un-personnage", cout=3, **facts)) == missing


def test_the_penalty_is_added_before_the_floor():
    ruling = rule("cout-d-un-personnage", cout=0, traits="revenant", phase="recrutement", hors_maison=True)
    assert (ruling["answer"], is_base_game(ruling)) == (1, True)


def test_location_cost():
    for act, northern, foreign in product((1, 2, 3, 4), BOTH, BOTH):
        ruling = rule("cout-d-un-lieu", acte=act, cout=2, le_nord=northern, hors_maison=foreign)
        taxed = act == 3 and not northern
        assert ruling["answer"] == 2 + taxed + 2 * foreign
        assert (is_interpreted(ruling), is_base_game(ruling)) == (act >= 3 and not northern, taxed or foreign)
    assert [asked(rule("cout-d-un-lieu", acte=act, cout=2)) for act in (2, 3)] == [[], ["le-nord"]]
