"""The checks put in words: their thresholds, what they ask, and what they refuse."""

from itertools import product

import pytest

import arbitre

YES_NO = (False, True)
LANDINGS = ("libre", "occupee", "hors-plateau")
STUCK = {"capture_possible": False, "pions_en_main": 0, "deplacement_possible": False, "piece_en_jeu": True}
NO_ENTRY = STUCK | {"pions_en_main": 1, "pose_possible": False, "deplacement_possible": True}


def ruling(name, **facts):
    return arbitre.check(f"emergo/{name}", facts)


def answer(name, **facts):
    found = ruling(name, **facts)
    assert found["status"] == "ruled", facts
    return found["answer"]


@pytest.mark.parametrize(
    ("name", "facts", "expected"),
    [
        ("premier-joueur", {"joueur": "blanc"}, True),
        ("premier-joueur", {"joueur": "noir"}, False),
        ("nombre-de-directions", {}, 6),
        ("nombre-de-directions", {"plateau": "damier"}, 4),
        ("proprietaire-de-la-pile", {"joueur": "rouge", "sommet": "jaune"}, False),
        ("proprietaire-de-la-pile", {"joueur": "rouge", "sommet": "rouge"}, True),
        ("poser-au-centre", {}, True),
        ("poser-au-centre", {"plateau": "carre", "premier_coup": False}, True),
        ("poser-en-prise", {"attaque": False}, False),
        ("poser-un-pion", {"capture_possible": True}, False),
        ("poser-un-pion", {"case_occupee": True}, False),
        ("poser-un-pion", {"capture_possible": False, "attaque": True}, True),
        ("hauteur-de-la-shadowpiece", {"pions_poses": 11}, 1),
        ("hauteur-de-la-shadowpiece", {"pions_poses": 12}, 0),
        ("hauteur-de-la-shadowpiece", {"pions_poses": 9, "pions_en_main": 3}, 3),
        ("hauteur-de-la-shadowpiece", {"adversaire_a_tout_pose": False}, 0),
        ("deplacer-une-piece", {"pions_en_main": 1}, False),
        ("deplacer-une-piece", {"case_occupee": True}, False),
        ("deplacer-une-piece", {"distance": 2}, False),
        ("hauteur-apres-capture", {"hauteur": 23, "pions_captures": 1}, 24),
        ("liberer-des-prisonniers", {"pions_adverses": 1}, True),
        ("liberer-des-prisonniers", {"pions_adverses": 2}, False),
        ("liberer-des-prisonniers", {"pions_adverses": 2, "sauts": 2}, True),
        ("choix-de-la-capture", {"prise_choisie": 12}, True),
        ("victoire", {"adversaire_bloque": True}, False),
        ("defaite", {"piece_en_jeu": True}, False),
        ("defaite", NO_ENTRY, False),
        ("nulle-faute-de-coup", STUCK | {"son_tour": False}, False),
        ("nulle-par-repetition", {"apparitions": 2}, False),
        ("nulle-par-repetition", {"apparitions": 3}, True),
        ("nulle-par-repetition", {"apparitions": 4, "meme_trait": False}, False),
        ("nulle-par-accord", {"adversaire_accepte": True}, True),
        ("nulle-par-accord", {"adversaire_accepte": False}, False),
    ],
)
def test_answer(name, facts, expected):
    assert answer(name, **facts) == expected


def test_a_jump_needs_an_adjacent_enemy_and_a_free_cell_in_line():
    for near, straight, enemy, landing in product(YES_NO, YES_NO, YES_NO, LANDINGS):
        facts = {"voisine": near, "case_derriere": landing}
        jumpable = near and landing == "libre"
        assert answer("piece-attaquee", **facts) == jumpable
        found = answer("saut-possible", ligne_droite=straight, sommet_adverse=enemy, **facts)
        assert found == (jumpable and straight and enemy)


def test_only_a_u_turn_within_one_move_bars_a_second_jump():
    for same, back, enemy, landing in product(YES_NO, YES_NO, YES_NO, LANDINGS):
        found = answer("resauter-une-pile", meme_coup=same, demi_tour=back, sommet_adverse=enemy, case_derriere=landing)
        assert found == (enemy and landing == "libre" and not (same and back))


def test_the_same_piece_goes_on_unless_it_would_turn_back():
    for onward, same, back in product(YES_NO, repeat=3):
        found = answer("continuer-la-rafle", autre_saut=onward, meme_piece=same, demi_tour=back)
        assert found == (onward and same and not back)


@pytest.mark.parametrize(
    ("name", "facts", "asked"),
    [
        ("poser-au-centre", {"plateau": "carre"}, ["premier-coup"]),
        ("poser-en-prise", {"attaque": True}, ["capture-possible"]),
        ("poser-un-pion", {"capture_possible": False, "en_prise": True}, ["attaque"]),
        ("deplacer-une-piece", {"pions_en_main": 0}, ["capture-possible"]),
        ("deplacer-une-piece", {"capture_possible": False}, ["pions-en-main"]),
        ("saut-possible", {}, ["case-derriere"]),
        ("resauter-une-pile", {"sommet_adverse": True, "case_derriere": "libre"}, ["demi-tour"]),
        ("choix-de-la-capture", {"prise_choisie": 2}, ["autre-prise"]),
        ("victoire", {"piece_adverse_en_jeu": False}, ["pions-adverses-en-main"]),
        ("defaite", {"pions_en_main": 0}, ["piece-en-jeu"]),
        ("nulle-par-repetition", {}, ["apparitions"]),
    ],
)
def test_what_is_asked(name, facts, asked):
    assert [fact["name"] for fact in ruling(name, **facts)["missing"]] == asked


@pytest.mark.parametrize(
    ("name", "facts", "said"),
    [
        ("hauteur-de-la-shadowpiece", {"pions_poses": 8, "pions_en_main": 3}, "12 en tout"),
        ("hauteur-apres-capture", {"hauteur": 23, "pions_captures": 2}, "au plus 24"),
        ("liberer-des-prisonniers", {"pions_adverses": 1, "sauts": 2}, "autant de fois"),
        ("nulle-par-repetition", {"apparitions": 5, "meme_trait": False}, "Dès 5"),
    ],
)
def test_impossible_facts(name, facts, said):
    with pytest.raises(arbitre.ArbitreError, match=said):
        ruling(name, **facts)


@pytest.mark.parametrize(
    ("point", "reading", "name", "facts", "by_default"),
    [
        ("centre_opening", "false", "poser-au-centre", {"premier_coup": True}, True),
        ("centre_opening", "true", "poser-au-centre", {"premier_coup": True, "plateau": "carre"}, False),
        ("blocked", "loss", "defaite", STUCK, False),
        ("blocked", "loss", "nulle-faute-de-coup", STUCK, True),
        ("blocked", "loss", "victoire", {"adversaire_bloque": True}, False),
        ("repetition", "false", "nulle-par-repetition", {"apparitions": 3}, True),
    ],
)
def test_a_house_ruling_overturns_a_settled_point(home, point, reading, name, facts, by_default):
    assert answer(name, **facts) is by_default
    arbitre.house_set(point, reading)
    found = ruling(name, **facts)
    assert (found["answer"], [each["ambiguity"] for each in found["house"]]) == (not by_default, [point])


@pytest.mark.parametrize(("name", "if_stepping"), [("deplacer-une-piece", True), ("nulle-faute-de-coup", False)])
def test_no_legal_entry_is_disputed_until_the_house_rules(home, name, if_stepping):
    assert [each["answer"] for each in ruling(name, **NO_ENTRY)["readings"]] == [not if_stepping, if_stepping]
    arbitre.house_set("no_entry", "step")
    assert answer(name, **NO_ENTRY) is if_stepping


def test_a_verdict_says_when_the_clubs_document_is_silent():
    assert "hors document" in ruling("pions-captures", sauts=1)["verdict"]
    assert "hors document" not in ruling("capture-obligatoire", capture_possible=True)["verdict"]
