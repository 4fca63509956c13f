from itertools import product

import pytest

from french.errors import ArbitreError
from tests.judge.westeros.campaign_rulings import asked, disputes, is_base_game, rule

SETUP = "setup, sans repoussé"
TABLE = {
    "acte": 1,
    "complots": 0,
    "creatures": [SETUP] * 2,
    "defenseurs": [],
    "non_defenseurs": [],
    "pile_des_morts": 0,
    "hiver_maison": 0,
    "pouvoirs_maison": 5,
    "breches": 0,
}
CHOSEN = "tué par la prise"


def resolve(**facts):
    return rule("resoudre-l-attaque-du-coeur", **TABLE | facts)


def toll(ruling, *keys):
    assert ruling["status"] == "ruled", asked(ruling) or disputes(ruling)
    return tuple(ruling["outcome"][key] for key in keys)


def test_no_attack():
    assert resolve(creatures=["inclinée, 1 repoussé"])["outcome"] == {"attacks": False}


def test_it_agrees_with_the_rulebook_arithmetic():
    for plots, characters, winter, power, breaches in product((0, 1), range(4), (0, 1), (0, 1), (2, 3)):
        ruling = resolve(
            complots=plots,
            non_defenseurs=["1"] * characters,
            hiver_maison=winter,
            pouvoirs_maison=power,
            breches=breaches,
        )
        gained = max(0, 2 + plots - winter - power)
        assert toll(ruling, "dead_pile", "breaches", "heart_wins_game") == (
            min(characters, 1 + plots),
            gained,
            breaches + gained >= 5,
        )


def test_claim_deaths_are_tested_together_and_before_the_markers_are_paid():
    ruling = resolve(complots=1, non_defenseurs=["9", "9"], pile_des_morts=4, hiver_maison=2)
    assert toll(ruling, "dead_pile", "joined", "house_winter") == (2, 0, 2)


def test_deadly_is_tested_after_the_claim_has_filled_the_pile_and_taken_the_markers():
    facts = {"complots": 1, "defenseurs": ["1"], "hiver_maison": 2}
    ruling = resolve(**facts, non_defenseurs=[f"3, {CHOSEN}", f"2, {CHOSEN}"])
    assert toll(ruling, "dead_pile", "deadly_victims", "joined") == (2, 1, 1)
    assert disputes(resolve(**facts, non_defenseurs=[f"2, {CHOSEN}"] * 2)) == {"O6"}


def test_a_defender_taken_by_the_claim_leaves_nobody_for_deadly():
    assert toll(resolve(defenseurs=["1"]), "dead_pile", "deadly_victims") == (1, 0)


def test_the_fifth_breach_ends_the_game_before_deadly():
    facts = {"complots": 1, "defenseurs": ["1"], "non_defenseurs": [f"1, {CHOSEN}"] * 2, "pouvoirs_maison": 0}
    assert [toll(resolve(**facts, breches=n), "heart_wins_game", "deadly_victims") for n in (2, 3)] == [
        (False, 1),
        (True, 0),
    ]


def test_a_winning_defender_faces_deadly_alone():
    assert toll(resolve(complots=1, defenseurs=["5"]), "winner", "dead_pile", "house_power") == ("defender", 1, 0)
    assert disputes(resolve(defenseurs=["5"])) == {"O1"}
    ruling = resolve(defenseurs=["2, tueur"] * 2)
    assert toll(ruling, "deadly_victims") == (0,)


def test_renown_comes_before_deadly():
    facts = {"complots": 1, "pile_des_morts": 3}
    assert toll(resolve(**facts, defenseurs=["5, renom"]), "dead_pile") == (1,)
    assert disputes(resolve(**facts, defenseurs=["5"])) == {"O6"}


def test_revenants_leave_with_their_markers_before_these_can_pay():
    facts = {"pouvoirs_maison": 0, "non_defenseurs": [f"1, {CHOSEN}", "2, revenant, hiver 3"]}
    assert toll(resolve(**facts), "revenants_lost", "joined", "breaches") == (1, 1, 2)
    facts["non_defenseurs"].append("1, hiver 1")
    assert asked(resolve(**facts)) == ["hiver-depenses"]
    assert toll(resolve(**facts, hiver_depenses=1), "character_winter", "breaches") == (1, 1)


def test_markers_spent_no_longer_protect_the_last_defender():
    facts = {
        "complots": 1,
        "pouvoirs_maison": 0,
        "defenseurs": ["1, hiver 2"],
        "non_defenseurs": [f"1, {CHOSEN}"] * 2,
        "pile_des_morts": 2,
    }
    assert toll(resolve(**facts, hiver_depenses=0), "dead_pile") == (3,)
    assert disputes(resolve(**facts, hiver_depenses=2)) == {"O6"}


def test_revenants_draw_an_autre_once_the_house_has_paid():
    facts = {"acte": 3, "tour": 1, "hiver_adversaire": 0, "non_defenseurs": [f"1, {CHOSEN}", "2, revenant"]}
    assert [toll(resolve(**facts, hiver_maison=n), "autres") for n in (5, 6)] == [(1,), (0,)]
    assert disputes(resolve(**facts, hiver_maison=2)) == {"O10"}


def test_a_save_is_disputed():
    assert disputes(resolve(non_defenseurs=["2, sauvé"])) == {"O7"}


def test_the_victim_is_asked_only_if_it_matters():
    assert toll(resolve(non_defenseurs=["1", "2"]), "dead_pile") == (1,)
    assert asked(resolve(non_defenseurs=["1", "2, revenant"])) == ["non-defenseurs.0.tue-par-la-prise"]


@pytest.mark.parametrize("facts", [{"defenseurs": ["2, revenant"]}, {"non_defenseurs": [f"1, {CHOSEN}"] * 2}])
def test_impossible(facts):
    with pytest.raises(ArbitreError):
        resolve(**facts)


@pytest.mark.parametrize(
    "facts",
    [
        {"defenseurs": ["2, tueur"] * 2},
        {"defenseurs": ["1"], "complots": 1},
        {"defenseurs": ["1"], "non_defenseurs": [f"1, {CHOSEN}"], "pouvoirs_maison": 0, "breches": 4},
    ],
)
def test_what_does_not_happen_rests_on_the_base_game(facts):
    assert is_base_game(resolve(**facts))
