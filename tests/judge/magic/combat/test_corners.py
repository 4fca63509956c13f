"""Permanents under attack, counts other than life, contradictions, and the order of the steps."""

import pytest

import arbitre

WALKER, BATTLE = " attaque un planeswalker", " attaque une bataille"


def ruling(check, attackers, blockers="aucun", **facts):
    return arbitre.check(f"magic/{check}", {"attaquants": attackers, "bloqueurs": blockers, **facts})


def steps(result):
    return [step["text"] for step in result["steps"]]


@pytest.mark.parametrize(
    ("target", "counters", "fate"),
    [(WALKER, 3, "va au cimetière"), (WALKER, 4, "garde 1 de loyauté"), (BATTLE, 3, "est vaincue")],
)
def test_the_fate_of_the_permanent_is_told(target, counters, fate):
    assert fate in ruling("combat", f"3/3{target}", loyaute=counters)["verdict"]


def test_a_battle_does_not_fall_with_a_planeswalker():
    attackers = [f"3/3 initiative{WALKER}", f"2/2 lien de vie{BATTLE}"]
    assert ruling("lien-de-vie", attackers, loyaute=3, joueur="attaquant")["answer"] == 2
    with pytest.raises(arbitre.ArbitreError, match="que d'un permanent"):
        ruling("combat", attackers, loyaute=3)


def test_no_maximum_is_claimed_when_sparing_the_planeswalker_could_gain_more():
    attacker = f"5/5 double initiative piétinement lien de vie{WALKER}"
    with pytest.raises(arbitre.ArbitreError, match="achever ou non"):
        ruling("lien-de-vie", attacker, "0/1 protection contre tout", loyaute=2, joueur="attaquant")


@pytest.mark.parametrize(
    ("attacker", "facts", "loses"),
    [
        ("3/3 infection", {"poison": 7}, True),
        ("3/3 infection", {"poison": 6}, None),
        ("3/3, 18 blessures de commandant", {}, True),
        ("3/3, 17 blessures de commandant", {}, None),
    ],
)
def test_a_given_count_is_heeded_without_a_life_total(attacker, facts, loses):
    result = ruling("combat", attacker, **facts)
    assert (result["status"], result["outcome"]["defender_loses"]) == ("ruled", loses)


def test_saying_blocked_does_not_satisfy_menace():
    assert arbitre.check("magic/blocage", {"attaquant": "menace bloquée", "bloqueurs": "2/2"})["answer"] is False
    with pytest.raises(arbitre.ArbitreError, match="blocages-acquis"):
        ruling("combat", "3/3 menace bloquée", "2/2")
    assert ruling("combat", "3/3 menace bloquée", "2/2", blocages_acquis=True)["outcome"]["dead"] == ["bloqueurs.0"]


def test_an_unblocked_attacker_has_no_blocker():
    assert ruling("blessures-au-joueur", "3/3 non bloquée")["answer"] == 3
    with pytest.raises(arbitre.ArbitreError, match="non bloquée"):
        ruling("blessures-au-joueur", "3/3 non bloquée", "2/2")


@pytest.mark.parametrize(
    ("share", "through", "answer"), [(2, None, None), (5, None, True), (2, 3, True), (1, 4, False)]
)
def test_what_a_trampler_has_left_is_asked(share, through, answer):
    facts = {"attaquant": "5/5 piétinement", "bloqueurs": f"2/2 reçoit {share}"}
    assert arbitre.check("magic/repartition", facts | ({"excedent": through} if through else {}))["answer"] is answer


@pytest.mark.parametrize(
    ("check", "facts", "answer"),
    [
        ("mort-au-combat", {"attaquants": "indestructible", "bloqueurs": "?/?", "creature": "attaquant"}, False),
        ("mort-au-combat", {"attaquants": "?/?", "bloqueurs": "pro créatures", "creature": "bloqueur"}, False),
        ("mort-en-se-battant", {"creature": "indestructible"}, False),
        ("mort-en-se-battant", {"creature": "indestructible", "adversaire": "infection"}, None),
        ("poison-au-combat", {"attaquants": "?/?; 2/2 infection", "bloqueurs": "aucun"}, 2),
        ("pietinement", {"attaquant": "5/? contact mortel", "bloqueurs": "?/?"}, 4),
    ],
)
def test_numbers_that_do_not_decide_are_not_asked(check, facts, answer):
    assert arbitre.check(f"magic/{check}", facts)["answer"] == answer


def test_steps_follow_the_order_of_the_game():
    first, second = steps(ruling("blessures-au-joueur", "2/2; 3/3 initiative"))
    assert first.startswith("Étape de l'initiative : l'attaquant 2")
    assert second.startswith("Étape suivante : l'attaquant 1")


def test_nothing_is_said_of_a_dead_attacker():
    assert steps(ruling("combat", "2/2", "2/2 initiative"))[-1].endswith("l'attaquant 1 meurt.")
