from itertools import product

import pytest

import arbitre
from tests.judge.westeros.campaign_rulings import asked, is_base_game, is_interpreted, rule


@pytest.mark.parametrize(
    ("facts", "wins", "missing"),
    [
        ({"breches": 5}, True, []),
        ({"breches": 4, "limite-de-temps": False}, False, []),
        ({"breches": 3, "limite-de-temps": True}, True, []),
        ({"breches": 2, "limite-de-temps": True}, False, []),
        ({"breches": 2}, False, []),
        ({"breches": 3}, None, ["limite-de-temps"]),
        ({"limite-de-temps": True}, None, ["breches"]),
        ({"concession": "tous"}, True, []),
        ({"breches": 0, "concession": "certains"}, False, []),
        ({"breches": 0, "concession": None}, None, ["concession"]),
    ],
)
def test_heart_wins(facts, wins, missing):
    ruling = arbitre.check("westeros/victoire-du-coeur", facts)
    assert (ruling["answer"], asked(ruling)) == (wins, missing)


@pytest.mark.parametrize(("players", "all_agree"), list(product((None, 2, 3), (False, True))))
def test_conceding_is_an_interpretation_among_more_than_two(players, all_agree):
    for ruling in (
        rule("conceder", joueurs=players, adversaires_concedent=all_agree),
        rule("victoire-du-coeur", joueurs=players, breches=0, concession="tous" if all_agree else "certains"),
    ):
        assert (ruling["answer"], is_interpreted(ruling)) == (all_agree, players == 3)
    assert not is_interpreted(rule("victoire-du-coeur", joueurs=players, breches=5))


def test_the_time_limit():
    rulings = [rule("limite-de-temps", breches=breaches) for breaches in (2, 3, 4)]
    assert [(each["answer"], each["outcome"]["heart_wins"]) for each in rulings] == [(4, False), (5, True), (6, True)]
    with pytest.raises(arbitre.ArbitreError, match="déjà finie"):
        rule("limite-de-temps", breches=5)


def test_a_player_wins_at_fifteen_whatever_his_title():
    for power, winter, victim in product(range(13, 17), range(6), (False, True)):
        ruling = rule("victoire-d-un-joueur", pouvoirs=power, hiver=winter, victime=victim)
        wins = power + winter / 2 >= 15
        assert (ruling["answer"], is_interpreted(ruling), is_base_game(ruling)) == (wins, wins and power < 15, True)
    assert [asked(rule("victoire-d-un-joueur", pouvoirs=power)) for power in (14, 15)] == [["hiver"], []]
