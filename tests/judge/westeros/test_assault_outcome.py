import pytest

from french.errors import ArbitreError
from tests.judge.westeros.campaign_rulings import asked, disputes, is_base_game, is_interpreted, rule

MARKED, UNMARKED = "setup, 1 repoussé", "setup, sans repoussé"


def resolve(players, creatures, **facts):
    return rule(
        "resoudre-un-defi-contre-le-coeur", joueurs=players, creatures=creatures, **{"acte": 2, "complots": 0} | facts
    )


def effects(ruling):
    return [{name: n for name, n in player.items() if n} for player in ruling["outcome"]["players"]]


def test_each_player_uses_their_own_claim_and_earns_one_marker_at_most():
    ruling = resolve(["3, prise 3, défausse 1+2", "1, prise 1"], [MARKED, MARKED, UNMARKED])
    assert effects(ruling) == [{"discarded": 2, "repelled": 2, "winter": 1}, {"repelled": 2}]
    assert not is_base_game(ruling) and not is_interpreted(ruling)


def test_a_duplicate_goes_first_and_earns_nothing():
    ruling = resolve(["3, prise 1, défausse 1", "1, prise 2, défausse 1"], [f"{MARKED}, 1 sauvegarde"])
    assert effects(ruling) == [{"duplicates_discarded": 1}, {"discarded": 1, "winter": 1}]
    assert is_interpreted(ruling)


def test_a_defeat_kills_one_each_and_an_absent_supporter_loses_a_power():
    ruling = resolve(["2", "1", "pas participant"], ["setup", "setup"], complots=1)
    assert effects(ruling) == [{"killed": 1}, {"killed": 1}, {"power_lost": 1}]


def test_the_choice_is_asked_only_when_there_is_one():
    assert asked(resolve(["3, prise 1"], [MARKED])) == ["joueurs.0.defausse"]
    assert effects(resolve(["5, prise 1"], ["autre, 4 repoussés"], acte=3, tour=1)) == [{"repelled": 2}]


def test_open_points_carry_through():
    assert disputes(resolve(["3, prise 1"], [f"{UNMARKED}, neutralisée"])) == {"O8"}
    assert disputes(resolve(["3, prise 1"], [f"{UNMARKED}, neutralisée", UNMARKED])) == set()
    newcomer = ["personnage tué, sans repoussé, tour d'arrivée 2"]
    assert [disputes(resolve([f"{n}, prise 1"], newcomer, acte=3, tour=2)) for n in (1, 2)] == [{"O2"}, set()]


@pytest.mark.parametrize("picks", ["2", "3", "1+1", "1+1+1", "premier"])
def test_impossible_discards(picks):
    with pytest.raises(ArbitreError):
        resolve([f"3, prise 2, défausse {picks}"], [MARKED, UNMARKED])
