from itertools import product

from tests.judge.westeros.campaign_rulings import asked, rule


def test_every_contribution_pays_one_point_and_power_none():
    for players, winter, knelt, gold in product((2, 3), (0, 1, 15), (0, 6), (0, 7, 8, 13, 14, 20, 21)):
        facts = {"joueurs": players, "hiver": winter, "inclines": knelt}
        assert rule("prix-d-une-breche", **facts)["answer"] == max(0, 7 * players - winter - knelt)
        removed = rule("retirer-une-breche", or_=gold, pouvoirs=9, **facts)["answer"]
        assert removed is (gold + winter + knelt >= 7 * players)


def test_only_in_marshalling():
    assert rule("retirer-une-breche", recrutement=False)["answer"] is False
    assert rule("prix-d-une-breche", recrutement=False)["verdict"].startswith("Aucune Brèche")


def test_only_what_decides_is_asked():
    assert asked(rule("prix-d-une-breche")) == ["joueurs"]
    assert asked(rule("retirer-une-breche", joueurs=2, inclines=13)) == ["or"]
    assert rule("retirer-une-breche", joueurs=2, inclines=14)["answer"] is True
    assert rule("retirer-une-breche", or_=13)["answer"] is False
