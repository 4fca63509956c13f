from itertools import product

import pytest

from french.errors import ArbitreError
from tests.judge.westeros.campaign_rulings import asked, disputes, is_base_game, is_interpreted, rule

MARKED, UNMARKED = "setup, 1 repoussé", "setup, sans repoussé"


def resolve(players, creatures, **facts):
    return rule(
        "resoudre-un-defi-contre-le-coeur", joueurs=players, creatures=creatures, **{"acte": 2, "complots": 0} | facts
    )


def loser(dead, winter=0):
    return f"1, pile des morts {dead}, hiver {winter}"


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
    ruling = resolve([loser(0, 1), loser(3), "pas participant"], ["setup", "setup"], complots=1)
    assert effects(ruling) == [{"killed": 1, "fate": "dead_pile"}, {"killed": 1, "fate": "heart"}, {"power_lost": 1}]
    assert is_interpreted(ruling) and is_base_game(ruling)


def test_death_tests_agree_with_the_check_for_one_death():
    for act, plots, dead, winter, watch in product((1, 2), (0, 1), range(7), (0, 1), (False, True)):
        player = {"force": 1, "pile-des-morts": dead, "hiver": winter, "sauvageon-ou-garde": watch}
        whole = resolve([player], ["setup"] * 2, acte=act, complots=plots)
        table = {"acte": act, "complots": plots, "force_de_base": 2, "nombre_de_creatures": 2, "hiver": winter}
        alone = rule("personnage-tue", **table, pile_des_morts=dead, trait="sauvageon" if watch else "aucun")
        assert disputes(whole) == disputes(alone)
        assert disputes(whole) or effects(whole)[0]["fate"] == alone["outcome"]["fate"]


def test_deaths_are_simultaneous_and_the_trait_is_asked_only_at_the_threshold():
    assert [each["fate"] for each in effects(resolve([loser(2)] * 2, ["setup"] * 3))] == ["heart"] * 2
    assert asked(resolve([loser(1)], ["setup"] * 3)) == ["joueurs.0.sauvageon-ou-garde"]
    assert asked(resolve(["1"], ["setup"] * 3)) == ["joueurs.0.pile-des-morts"]


def test_saves_and_replacements():
    assert disputes(resolve([f"{loser(0)}, protection sauvetage"], ["setup"] * 3)) == {"O7"}
    ends = [effects(resolve([f"{loser(dead)}, protection septon"], ["setup"] * 3))[0]["fate"] for dead in (0, 2)]
    assert ends == ["phantom", "heart"]


def test_autres_follow_the_dead():
    def drawn(players, **facts):
        return resolve(players, ["setup"] * 3, acte=3, tour=1, **facts)

    assert asked(drawn([loser(9)])) == ["hiver-des-autres-joueurs"]
    assert [drawn([loser(9)], hiver_des_autres_joueurs=n)["outcome"]["autres"] for n in (3, 4)] == [1, 0]
    assert [drawn([loser(9), loser(9, n)])["outcome"]["autres"] for n in (1, 2, 5)] == [2, 1, 0]
    assert drawn([loser(9), f"{loser(9, 5)}, hiver du mourant 1"])["outcome"]["autres"] == 1
    assert disputes(drawn([loser(9)], hiver_des_autres_joueurs=0)) == {"O10"}
    with pytest.raises(ArbitreError, match="doivent comprendre"):
        drawn([f"{loser(9)}, hiver du mourant 1"])


def test_the_choice_is_asked_only_when_there_is_one():
    assert asked(resolve(["3, prise 1"], [MARKED])) == ["joueurs.0.defausse"]
    assert effects(resolve(["5, prise 1"], ["autre, 4 repoussés"], acte=3, tour=1)) == [{"repelled": 2}]


def test_open_points_carry_through():
    assert disputes(resolve(["3, prise 1"], [f"{UNMARKED}, neutralisée"])) == {"O8"}
    assert disputes(resolve(["3, prise 1"], [f"{UNMARKED}, neutralisée", UNMARKED])) == set()
    newcomer = ["personnage tué, sans repoussé, tour d'arrivée 2"]
    assert [
        disputes(resolve([f"{n}, prise 1, pile des morts 0, hiver 3"], newcomer, acte=3, tour=2)) for n in (1, 2)
    ] == [{"O2"}, set()]


@pytest.mark.parametrize("picks", ["2", "3", "1+1", "1+1+1", "premier"])
def test_impossible_discards(picks):
    with pytest.raises(ArbitreError):
        resolve([f"3, prise 2, défausse {picks}"], [MARKED, UNMARKED])
