import pytest

import arbitre


def ruling(attacker, *blockers, **facts):
    return arbitre.check("magic/pietinement", {"attaquant": attacker, "bloqueurs": list(blockers), **facts})


@pytest.mark.parametrize(
    ("creatures", "through"),
    [
        (["5/5 trample deathtouch", "3/3", "3/3"], 3),
        (["6/6", "2/2", "1/3"], 1),
        (["5/5", "2/2", "1/3"], 0),
        (["5/5"], 5),
        (["4/4", "3/3 2 blessures"], 3),
        (["4/4 piétinement et contact mortel", "6/6"], 3),
        (["7/7", "0/4 indestructible"], 3),
        (["7/7 contact mortel", "0/4 indestructible, 5 blessures"], 7),
        (["5/5", "2/2 protection contre le vert"], 3),
        (["3/3 double initiative", "2/2"], 4),
        (["3/3 double initiative", "2/2 indestructible"], 4),
        (["5/2", "2/1 initiative"], 0),
        (["5/3", "2/1 initiative"], 4),
        (["5/2 initiative", "2/1 initiative"], 4),
        (["5/2 double initiative", "2/1 initiative"], 4),
        (["5/5 sans piétinement", "1/1"], 0),
        (["-1/5", "1/1"], 0),
        (["6/?", "?/2"], 4),
    ],
)
def test_damage_through(creatures, through):
    assert ruling(*creatures)["answer"] == through


def test_nothing_spills_past_a_planeswalker():
    assert arbitre.check("magic/pietinement", {"attaquant.attaque": "planeswalker"})["answer"] == 0


@pytest.mark.parametrize(
    ("facts", "asked"),
    [
        ({"attaquant": "6/6"}, ["bloqueurs"]),
        ({"attaquant": "6/6", "bloqueurs": ["1/1", {"force": 2}]}, ["bloqueurs.1.endurance"]),
        ({"attaquant": "6/?", "bloqueurs": ["2/2 initiative"]}, ["attaquant.endurance"]),
        ({"attaquant": "3/3 double initiative", "bloqueurs": ["2/2 pro vert"]}, ["attaquant.couleurs"]),
    ],
)
def test_what_is_asked(facts, asked):
    assert [fact["name"] for fact in arbitre.check("magic/pietinement", facts)["missing"]] == asked


@pytest.mark.parametrize(
    ("creatures", "message"),
    [
        (["5/5", "2/2 2 blessures"], "déjà morte"),
        (["5/5", "2/0"], "déjà morte"),
        (["5/5 débordement", "2/2"], "pas lire « debordement »"),
        (["5/5", "2/2 3/3"], "deux fois"),
        (["5/5 vol", "2/2"], "ni le vol ni la portée"),
        (["grosse", "2/2"], "sa force et son endurance"),
        (["5/5", *["1/1"] * 200], "limite"),
    ],
)
def test_impossible_or_unread_facts_are_refused(creatures, message):
    with pytest.raises(arbitre.ArbitreError, match=message):
        ruling(*creatures)


@pytest.mark.parametrize(
    ("attacker", "blockers", "through", "allowed"),
    [
        ("4/4", ["3/3 reçoit 2", "3/3 reçoit 2"], 0, True),
        ("4/4", ["3/3 reçoit 2", "3/3 reçoit 1"], 0, False),
        ("4/4", ["3/3 reçoit 3"], 1, False),
        ("4/4 piétinement", ["3/3 reçoit 3"], 1, True),
        ("4/4 piétinement", ["3/3 reçoit 4"], 0, True),
        ("4/4 piétinement", ["3/3 reçoit 2"], 2, False),
        ("4/4 piétinement", ["3/3 1 blessure, reçoit 2"], 2, True),
        ("4/4 piétinement contact mortel", ["3/3 reçoit 1", "1/1 reçoit 0"], 3, False),
        ("4/4 piétinement contact mortel", ["3/3 reçoit 1", "1/1 reçoit 1"], 2, True),
        ("4/4 bloquée", [], 0, True),
    ],
)
def test_a_proposed_division(attacker, blockers, through, allowed):
    facts = {"attaquant": attacker, "bloqueurs": blockers, "excedent": through}
    assert arbitre.check("magic/repartition", facts)["answer"] is allowed
