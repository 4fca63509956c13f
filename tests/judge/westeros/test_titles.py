from itertools import product

import pytest

from arbitre import ArbitreError
from tests.judge.westeros.campaign_rulings import asked, disputes, is_interpreted, rule

BOTH = (False, True)


@pytest.mark.parametrize(("winter", "rank", "holder"), list(product((6, 7, 8), (1, 2, 3), BOTH)))
def test_the_warden_is_disputed_only_on_an_unbroken_tie_with_a_holder(winter, rank, holder):
    own, rival = (winter, -rank), (7, -2)
    open_points = {"O11"} if own == rival and holder else set()
    table = rule("gardien-du-nord", joueurs=[f"{winter}, rang {rank}", "7, rang 2", "0"], gardien_sortant=holder)
    assert (asked(table), disputes(table)) == ([], open_points)
    assert table["outcome"].get("warden") == (None if own == rival else 1 if own > rival else 2)
    ranking = ("devant", "ex-aequo", "derriere")[rank - 1]
    player = rule("devenir-gardien", hiver=winter, hiver_du_rival=7, classement=ranking, gardien=holder)
    assert (player["answer"], disputes(player)) == (None if open_points else own > rival, open_points)


def test_ranks_and_the_holder_are_asked_only_on_a_tie():
    assert asked(rule("gardien-du-nord", joueurs="7;6")) == []
    assert asked(rule("gardien-du-nord", joueurs="2;7;7")) == ["joueurs.1.rang"]
    assert asked(rule("gardien-du-nord", joueurs="7, rang 1;7, rang 1")) == ["gardien-sortant"]
    with pytest.raises(ArbitreError, match="au moins 2 joueurs"):
        rule("gardien-du-nord", joueurs="7")


@pytest.mark.parametrize(("one", "other"), list(product(BOTH, BOTH)))
def test_keeping_the_title_and_redirecting(one, other):
    assert rule("rester-gardien", present=one, meme_maison=other)["answer"] is (one and other)
    assert rule("rediriger-l-attaque", vers_lui=one, deja_redirige=other)["answer"] is (one and not other)


def test_an_absent_warden_is_not_asked_his_house():
    assert rule("rester-gardien", present=False)["answer"] is False
    assert asked(rule("rester-gardien", present=True)) == ["meme-maison"]


def test_victim():
    for defeats, served, shed, conceded, same in product((0, 1, 2), BOTH, BOTH, BOTH, BOTH):
        facts = {"tournoi_joue_depuis": served, "titre_rachete": shed, "par_concession": conceded, "meme_maison": same}
        ruling = rule("victime-du-nord", defaites=defeats, **facts)
        victim = defeats > 0 and not served and not shed
        assert (ruling["answer"], is_interpreted(ruling)) == (victim, victim and conceded)


@pytest.mark.parametrize(("winter", "marshalling", "may"), [(4, True, False), (5, True, True), (None, False, False)])
def test_shedding_the_title(winter, marshalling, may):
    assert rule("racheter-le-titre-de-victime", hiver=winter, recrutement=marshalling)["answer"] is may
