import itertools
import random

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
    assert arbitre.check("magic/pietinement", {"attaque": "planeswalker"})["answer"] == 0


@pytest.mark.parametrize(
    ("facts", "asked"),
    [
        ({"attaquant": "6/6"}, ["bloqueurs"]),
        ({"attaquant": "6/6", "bloqueurs": ["1/1", {"force": 2}]}, ["bloqueurs.1.endurance"]),
        ({"attaquant": "6/6 sans piétinement", "bloqueurs": []}, ["bloque"]),
        ({"attaquant": "6/?", "bloqueurs": ["2/2 initiative"]}, ["attaquant.endurance"]),
        ({"attaquant": "3/3 double initiative", "bloqueurs": ["2/2 protection"]}, ["bloqueurs.0.blessures-prevenues"]),
    ],
)
def test_what_is_asked(facts, asked):
    assert [fact["name"] for fact in arbitre.check("magic/pietinement", facts)["missing"]] == asked


@pytest.mark.parametrize(
    ("creatures", "message"),
    [
        (["5/5", "2/2 2 blessures"], "déjà morte"),
        (["5/5", "2/0"], "au moins 1"),
        (["5/5 infection", "2/2"], "pas lire « infection »"),
        (["5/5", "2/2 +1/+1"], "pas lire"),
        (["grosse", "2/2"], "une force et une endurance"),
        (["5/5", *["1/1"] * 200], "limite"),
    ],
)
def test_impossible_or_unread_facts_are_refused(creatures, message):
    with pytest.raises(arbitre.ArbitreError, match=message):
        ruling(*creatures)


def best_play(attacker, blockers, strikes):
    """Try every legal assignment, step by step. Blockers do not strike back here."""
    if not strikes:
        return 0
    best = 0
    for shares in itertools.product(range(attacker["force"] + 1), repeat=len(blockers)):
        through, left, lethal_to_all = attacker["force"] - sum(shares), [], True
        for blocker, share in zip(blockers, shares, strict=True):
            touched = attacker["contact-mortel"] and share > 0
            lethal = touched or share + blocker["blessures"] >= blocker["endurance"]
            lethal_to_all &= lethal
            if blocker["blessures-prevenues"]:
                left.append(blocker)
            elif blocker["indestructible"] or not lethal:
                left.append(blocker | {"blessures": blocker["blessures"] + share})
        if through == 0 or (through > 0 and lethal_to_all):
            best = max(best, through + best_play(attacker, left, strikes - 1))
    return best


def test_the_maximum_agrees_with_brute_force():
    chance = random.Random(6)
    for _ in range(400):
        attacker = {"force": chance.randint(0, 4), "contact-mortel": chance.random() < 0.4}
        attacker["double-initiative"] = chance.random() < 0.7
        blockers = [
            {
                "endurance": (toughness := chance.randint(1, 4)),
                "indestructible": (indestructible := chance.random() < 0.4),
                "blessures": chance.randrange(toughness + indestructible),
                "blessures-prevenues": chance.random() < 0.25,
            }
            for _ in range(chance.randint(0, 3))
        ]
        expected = best_play(attacker, blockers, 1 + attacker["double-initiative"])
        assert ruling(attacker, *blockers)["answer"] == expected, (attacker, blockers)
