from itertools import product

import pytest

from arbitre import ArbitreError
from tests.judge.westeros.campaign_rulings import asked, is_interpreted, rule

BROKE = {"hiver-maison": 0, "pouvoirs-maison": 0, "hiver-personnages": 0}


def test_a_creature_counts_unless_knelt_and_repelled():
    for knelt, repelled, plots in product((False, True), (0, 1, 2), (0, 2)):
        creatures = [{"origine": "autre", "inclinee": knelt, "repousse": repelled}, "force 1, redressée"]
        total = 1 + plots + (0 if knelt and repelled else 5 + plots)
        assert rule("force-a-l-hegemonie", complots=plots, creatures=creatures)["answer"] == total


@pytest.mark.parametrize(
    ("creature", "plots", "missing"),
    [
        ("force 1, sans repoussé", 0, []),
        ("force 1, inclinée", 0, ["creatures.0.repousse"]),
        ("force 1, redressée", None, ["complots"]),
        ("inclinée, 1 repoussé", None, []),
    ],
)
def test_only_what_decides_is_asked(creature, plots, missing):
    assert asked(rule("force-a-l-hegemonie", complots=plots, creatures=[creature])) == missing


def test_a_wight_keeps_its_strength_by_our_reading():
    ruling = rule("force-a-l-hegemonie", complots=0, creatures=["revenant, force 3, redressée"])
    assert (ruling["answer"], is_interpreted(ruling)) == (3, True)


def test_the_heart_must_beat_each_player_and_not_their_sum():
    for heart, one, other in product(range(4), repeat=3):
        assert rule("hegemonie", force_du_coeur=heart, joueurs=[one, other])["answer"] is (heart > max(one, other))
    assert rule("hegemonie", complots=1, creatures=["force 1, redressée"], joueurs=[1, 1])["answer"] is True
    assert rule("hegemonie", force_du_coeur=0)["answer"] is False
    assert rule("hegemonie", force_du_coeur=3, joueurs=[3])["answer"] is False


@pytest.mark.parametrize(
    ("check", "facts"),
    [
        ("hegemonie", {"force_du_coeur": 3, "joueurs": [2]}),
        ("hegemonie", {"force_du_coeur": 3, "complots": 0, "creatures": ["force 1, redressée"]}),
        ("force-a-l-hegemonie", {"complots": 0, "creatures": ["autre, force 1, redressée"]}),
        ("breches-a-l-hegemonie", {"joueurs": [BROKE]}),
    ],
)
def test_impossible_facts(check, facts):
    with pytest.raises(ArbitreError, match=r"au moins 2 joueurs|et non"):
        rule(check, **facts)


@pytest.mark.parametrize("held", list(product((0, 1), repeat=3)))
def test_payment_follows_a_fixed_order(held):
    purse = dict(zip(BROKE, held, strict=True))
    source = ("house_winter", "house_power", "character_winter")[held.index(1)] if any(held) else None
    assert rule("payer-l-hegemonie", **purse)["outcome"] == {"paid_with": source, "breaches": int(not source)}
    assert rule("breches-a-l-hegemonie", joueurs=[purse, BROKE])["answer"] == 1 + (not source)


def test_one_thing_to_pay_with_is_enough_to_know():
    assert rule("breches-a-l-hegemonie", joueurs=["hiver personnages 1", "pouvoirs maison 1"])["answer"] == 0
    assert asked(rule("breches-a-l-hegemonie", joueurs=[BROKE, "pouvoirs maison 0"])) == ["joueurs.1.hiver-maison"]


def test_a_printed_strength_counts_for_a_wight_only():
    assert rule("force-a-l-hegemonie", complots=0, creatures=["personnage tué, force 4, redressée"])["answer"] == 1
    ruling = rule("force-a-l-hegemonie", complots=0, creatures=["force 4, redressée"])
    assert (ruling["answer"], [fact["value"] for fact in ruling["assumed"]]) == (4, ["revenant"])
