import pytest

import arbitre


def ruling(**facts):
    return arbitre.check("emergo/coup-obligatoire", {"capture_possible": False} | facts)


@pytest.mark.parametrize(
    ("facts", "outcome"),
    [
        ({"capture_possible": True}, {"action": "capture"}),
        ({"pions_en_main": 1}, {"action": "enter"}),
        ({"pions_en_main": 2, "adversaire_a_tout_pose": False}, {"action": "enter"}),
        ({"pions_en_main": 2, "adversaire_a_tout_pose": True}, {"action": "shadowpiece"}),
        ({"pions_en_main": 0}, {"action": "step"}),
        ({"pions_en_main": 0, "deplacement_possible": False}, {"action": None, "result": "draw"}),
        ({"pions_en_main": 0, "piece_en_jeu": False}, {"action": None, "result": "loss"}),
        (
            {"pions_en_main": 1, "pose_possible": False, "deplacement_possible": False},
            {"action": None, "result": "draw"},
        ),
    ],
)
def test_compulsory_action(facts, outcome):
    assert ruling(**facts)["outcome"] == outcome


def test_no_legal_entry_has_two_readings():
    disputed = ruling(pions_en_main=1, pose_possible=False)
    assert disputed["status"] == "disputed"
    assert [(each["ambiguity"], each["id"]) for each in disputed["readings"]] == [
        ("no_entry", "stuck"),
        ("no_entry", "step"),
    ]


def test_the_opponents_hand_is_asked_only_when_it_decides():
    assert [fact["name"] for fact in ruling(pions_en_main=3)["missing"]] == ["adversaire-a-tout-pose"]


def test_nothing_captures_or_moves_without_a_piece():
    with pytest.raises(arbitre.ArbitreError, match="aucune pièce"):
        ruling(capture_possible=True, piece_en_jeu=False)
    with pytest.raises(arbitre.ArbitreError, match="aucune pièce"):
        ruling(pions_en_main=0, deplacement_possible=True, piece_en_jeu=False)
