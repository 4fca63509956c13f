from itertools import product

import pytest

from french.errors import ArbitreError
from tests.judge.westeros.campaign_rulings import answers, asked, is_interpreted, rule

BOTH = (False, True)


def test_breaches():
    for claim, unopposed, winter, power, carried, spent in product((1, 2), BOTH, range(3), range(3), (0, 1), (0, 1)):
        owed = max(0, claim + unopposed - winter - power)
        if spent <= min(carried, owed):
            ruling = rule(
                "payer-la-prise",
                prise=claim,
                sans_opposition=unopposed,
                hiver_maison=winter,
                pouvoirs_maison=power,
                hiver_personnages=carried,
                hiver_depenses=spent,
            )
            assert ruling["answer"] == owed - spent
            assert ruling["outcome"]["house_winter"] == min(winter, claim + unopposed)
            assert is_interpreted(ruling) == (owed > spent and (unopposed or carried > spent))


def test_the_choice_to_spend_is_asked_and_bounded():
    facts = {"prise": 1, "sans_opposition": False, "hiver_maison": 0, "pouvoirs_maison": 0, "hiver_personnages": 2}
    assert asked(rule("payer-la-prise", **facts)) == ["hiver-depenses"]
    with pytest.raises(ArbitreError, match="au plus 1"):
        rule("payer-la-prise", **facts, hiver_depenses=2)


def test_claim_deaths():
    assert [rule("morts-de-la-prise", complots=1, personnages=n)["answer"] for n in range(4)] == [0, 1, 2, 2]
    assert asked(rule("morts-de-la-prise", personnages=3)) == ["complots"]
    with pytest.raises(ArbitreError, match="est de 2"):
        rule("morts-de-la-prise", complots=1, prise=1, personnages=3)


def test_deadly_and_when_o1_divides():
    for plots, attackers, autres, ours in product((0, 1), (2, 3), range(3), range(4)):
        ruling = rule(
            "tueur-du-coeur",
            complots=plots,
            attaquantes=attackers,
            autres=autres,
            tueurs_en_defense=ours,
            defenseur=True,
        )
        assert answers(ruling) == list(dict.fromkeys([(attackers if plots else autres) > ours, attackers > ours]))
    assert rule("tueur-du-coeur", defenseur=False)["answer"] is False
