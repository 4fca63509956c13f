from itertools import product

import pytest

from tests.judge.westeros.campaign_rulings import answers, asked, rule

BOTH = (False, True)


@pytest.mark.parametrize(("plots", "autre"), list(product(range(3), BOTH)))
def test_claim_keywords_and_when_o1_divides(plots, autre):
    assert rule("prise-du-coeur", complots=plots)["answer"] == plots + 1
    assert answers(rule("tueur-des-creatures", complots=plots, autre=autre)) == (
        [True] if plots or autre else [False, True]
    )
    for role in ("attaque", "defend"):
        kneels = plots == 0 and (role == "attaque" or not autre)
        assert rule("creature-s-incline", complots=plots, autre=autre, role=role)["answer"] is kneels


def test_plots_are_asked_unless_it_is_an_autre():
    assert asked(rule("tueur-des-creatures")) == ["complots"]
    assert rule("tueur-des-creatures", autre=True)["answer"] is True


def test_only_kneeling_to_attack_rests_on_the_base_game():
    verdicts = [rule("creature-s-incline", complots=0, role=role)["verdict"] for role in ("attaque", "defend")]
    assert ["règle de base" in verdict for verdict in verdicts] == [True, False]
