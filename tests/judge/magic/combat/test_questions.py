import itertools

import pytest

import arbitre


def ruling(check, attackers, blockers, **facts):
    return arbitre.check(f"magic/{check}", {"attaquants": attackers, "bloqueurs": blockers, **facts})


def asked(result):
    return [fact["name"] for fact in result["missing"]]


def test_shorthand_reads_every_kind_of_fact():
    text = "2/2 Verte et bleue, vol, sans piétinement, pro rouge et noir, deux marqueurs +1/+1, +3/+0 −1/−1, toxique 2"
    assert ruling("combat", [text], "aucun")["facts"]["attaquants"] == [
        {
            "force": 2,
            "endurance": 2,
            "marqueurs": 2,
            "bonus": "+3/+0, -1/-1",
            "couleurs": ["bleu", "vert"],
            "protection": ["noir", "rouge"],
            "toxique": 2,
            "vol": True,
            "pietinement": False,
        }
    ]


def test_the_whole_outcome():
    result = ruling(
        "combat",
        "5/5 piétinement contact mortel lien de vie; 1/1 2 marqueurs +1/+1 vol",
        ["2/2 bloque 1", "0/4 indestructible, bloque 1"],
        pv=7,
        pv_attaquant=1,
    )
    assert result["verdict"] == (
        "Le joueur attaquant peut obtenir ceci : le bloqueur 1 meurt ; le joueur attaquant gagne "
        "5 PV ; le joueur défenseur subit 6 blessures et finit à 1 PV."
    )
    assert result["outcome"]["life"] == {"attacker": 6, "defender": 1}
    assert [(hit["to"], hit["damage"]) for hit in result["outcome"]["assignment"]] == [
        ("bloqueurs.0", 1),
        ("bloqueurs.1", 1),
        ("joueur", 3),
        ("attaquants.0", 2),
        ("joueur", 3),
    ]


def test_an_illegal_block_is_said_unless_things_changed_since():
    assert ruling("combat", ["2/2 vol"], ["2/2"])["outcome"] == {"legal": False}
    assert len(ruling("combat", ["2/2 vol"], ["2/2"], blocages_acquis=True)["outcome"]["dead"]) == 2


def test_a_defender_who_loses_first_never_sees_the_second_step():
    outcome = ruling("combat", ["3/3 initiative", "3/3"], ["3/3 lien de vie, bloque 2"], pv=3)["outcome"]
    assert (outcome["dead"], outcome["life"]["defender"], outcome["defender_loses"]) == ([], 0, True)
    assert ruling("combat", ["3/3 initiative", "3/3"], [])["verdict"].startswith("Si le défenseur survit")


@pytest.mark.parametrize(("earlier", "loses"), [(16, False), (17, True)])
def test_lifelink_does_not_save_from_a_commander(earlier, loses):
    attackers = [f"4/4, {earlier} blessures de commandant", "1/1"]
    assert ruling("defaite-au-combat", attackers, ["9/9 lien de vie, bloque 2"], pv=2)["answer"] is loses


@pytest.mark.parametrize(
    ("poison", "team", "loses"), [(6, False, False), (7, False, True), (11, True, False), (12, True, True)]
)
def test_poison_thresholds(poison, team, loses):
    assert ruling("defaite-au-combat", ["3/3 infection"], [], poison=poison, troll_a_deux_tetes=team)["answer"] is loses


@pytest.mark.parametrize(("loyalty", "gain"), [(3, 3), (4, 6)])
def test_a_planeswalker_that_falls_first_is_not_hit_again(loyalty, gain):
    attacker = "3/3 double initiative lien de vie, attaque un planeswalker"
    assert ruling("lien-de-vie", [attacker], [], joueur="attaquant", loyaute=loyalty)["answer"] == gain


@pytest.mark.parametrize(
    ("check", "attackers", "blockers", "facts", "expected"),
    [
        ("defaite-au-combat", ["3/3"], [], {}, ["pv"]),
        ("defaite-au-combat", ["3/3"], ["?/?"], {}, []),
        ("defaite-au-combat", ["3/3 infection"], [], {}, ["poison"]),
        ("defaite-au-combat", ["3/3 commandant"], [], {"pv": 30}, ["attaquants.0.blessures-de-commandant"]),
        ("mort-au-combat", ["3/?"], ["?/3"], {"creature": "bloqueur"}, []),
        ("mort-au-combat", ["?/3"], ["3/?"], {"creature": "attaquant"}, []),
        ("mort-au-combat", ["3/3"], ["2/2 pro rouge"], {"creature": "bloqueur"}, ["attaquants.0.couleurs"]),
        ("mort-au-combat", ["3/3"], ["2/2", "2/2"], {"creature": "bloqueur"}, ["numero"]),
        ("blessures-au-joueur", ["3/3", "2/2"], ["1/1"], {}, ["bloqueurs.0.contre"]),
    ],
)
def test_only_what_decides_is_asked(check, attackers, blockers, facts, expected):
    assert asked(ruling(check, attackers, blockers, **facts)) == expected


def test_the_limit_of_200_creatures():
    assert ruling("bloqueurs-tues", ["300/1 double initiative"], ["1/4"] * 199)["answer"] == 150
    with pytest.raises(arbitre.ArbitreError, match="limite de 200"):
        ruling("combat", ["1/1"] * 101, ["1/1 bloque 1"] * 100)


def test_blocks_swept_whole():
    for flying, menace, blockers in itertools.product([False, True], [False, True], [1, 2]):
        for kinds in itertools.product(["", "vol", "portée", "vol engagée"], repeat=blockers):
            facts = {"attaquant": {"vol": flying, "menace": menace}, "bloqueurs": [f"1/1 {kind}" for kind in kinds]}
            legal = "vol engagée" not in kinds and (not flying or all(kinds)) and blockers > menace
            assert arbitre.check("magic/blocage", facts)["answer"] == legal


@pytest.mark.parametrize(
    ("blocker", "legal"), [("rouge et vert", False), ("vert", True), ("incolore", True), ("1/1", None)]
)
def test_protection_stops_a_blocker_of_that_colour(blocker, legal):
    assert arbitre.check("magic/blocage", {"attaquant": "pro rouge", "bloqueurs": [blocker]})["answer"] is legal


def test_attacks_swept_whole():
    for tapped, defender, haste, new, costs in itertools.product([False, True], repeat=5):
        facts = {
            "engagee": tapped,
            "defenseur": defender,
            "celerite": haste,
            "arrivee": "ce-tour" if new else "plus-tot",
        }
        able = not tapped and not defender and (haste or not new)
        assert arbitre.check("magic/attaquer", facts)["answer"] == able
        compelled = facts | {"si-possible": True, "cout-pour-attaquer": costs}
        assert arbitre.check("magic/obligation-d-attaquer", compelled)["answer"] == (able and not costs)


@pytest.mark.parametrize(
    ("check", "facts", "answer"),
    [
        ("vigilance", {"vigilance": "oui"}, False),
        ("vigilance", {"vigilance": "ensuite"}, True),
        ("objectif-d-attaque", {"objectif": "planeswalker", "son-planeswalker": True}, False),
        ("seconde-etape-des-blessures", {"avant": "aucune"}, True),
        ("seconde-etape-des-blessures", {"avant": "initiative", "apres": "double-initiative"}, True),
        ("seconde-etape-des-blessures", {"avant": "double-initiative", "apres": "aucune"}, False),
        ("mort-en-se-battant", {"creature": "9/3 initiative", "adversaire": "3/1"}, True),
        ("mort-en-se-battant", {"creature": "9/4", "adversaire": "3/1 double initiative"}, False),
        ("mort-en-se-battant", {"creature": "9/9 pro noir", "adversaire": "1/1 noire contact mortel"}, False),
        ("mort-en-se-battant", {"une-a-disparu": True}, False),
    ],
)
def test_other_answers(check, facts, answer):
    assert arbitre.check(f"magic/{check}", facts)["answer"] is answer


def test_a_fight():
    result = arbitre.check("magic/se-battre", {"creature": "4/4 lien de vie", "adversaire": "3/1"})
    assert result["outcome"] == {"dead": ["adversaire"], "life_gained": {"creature": 4}}
