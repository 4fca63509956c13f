"""Reading deck lists, and ruling on them."""

import json
import random
from contextlib import suppress

import pytest

import arbitre

PLANES = "\n".join(f"Val {letter}" for letter in "ABCDEFGH")
ODRANA = "Commandant\n1 Odrana, reine des mousses\n\nDeck\n"


@pytest.fixture
def deck(tmp_path, home):
    def ruled(text, format="constructed", **options):
        (file := tmp_path / "liste").write_bytes(text if isinstance(text, bytes) else text.encode())
        return arbitre.deck(file, format=format, **options)

    return ruled


def found(ruling):
    return ruling["answer"], [(each["code"], *each["cards"]) for each in ruling["problems"]]


@pytest.mark.parametrize(
    "text",
    [
        "4 Tin Heron\n56 Forest\n\n2 Spark Jab",
        "Mon deck vert\n\n4x héron d'étain\n56 x Forêts\n\nRéserve (2) :\nSpark Jab x2",
        "Créatures (4)\n- 4 Tin Heron\n\n56 terrains\n56\tForêt\n\n// Sideboard\n2 Spark Jab\nTotal : 62",
        "4 Tin Heron\n\n56 Forest\n\n\n\n2 Spark Jab\n",
        "2 Tin Heron\n\n2 Tin Heron\n30 Forest\n\n26 Forest\n\n2 Étincelle vive (ONE) 12",
        "Quantité;Carte\n4;Tin Heron\n56;Forest\nSB: 2 Spark Jab",
        "About\nName Vert\n\nDeck\n4 Tin Heron (ONE) 3 *F*\n56 Forest\nSideboard\n2 Spark Jab\nMaybeboard\n9 Salt",
        "4x Tin Heron (one) 3 [Air]\n56x Forest [Land]\n2x Spark Jab [Sideboard]\n9x Salt [Maybeboard{noDeck}]",
        '<Deck><Cards Quantity="4" Name="Tin Heron"/><Cards Quantity="56" Name="Forest"/>'
        '<Cards Quantity="2" Sideboard="true" Name="Spark Jab"/></Deck>',
    ],
)
def test_lists_as_people_write_them(made_cards, deck, text):
    ruling = deck(text)
    assert (ruling["counts"], found(ruling)) == ({"main": 60, "sideboard": 2, "commander": 0}, (True, []))


@pytest.mark.parametrize(
    ("format", "text", "expected"),
    [
        ("constructed", "36 Forest\n\n24 Swamp", (True, [])),
        ("constructed", "59 Forest\n\n15 Swamp", (False, [("size",)])),
        ("constructed", "60 Forest\n\n15 Swamp", (True, [])),
        ("constructed", "60 Forest\n\n16 Swamp", (False, [("sideboard", "Swamp")])),
        ("constructed", "3 Tin Heron\n57 Forest\nSB: 2 Héron d'étain", (False, [("copies", "Tin Heron")])),
        ("constructed", "59 Forest\n4 Tin Heron (SB)", (False, [("size",)])),
        ("constructed", "59 Forest\n# Ma réserve\n15 Swamp", (False, [("size",)])),
        ("constructed", "59 Forest\n--------\n15 Swamp", (False, [("size",)])),
        (
            "constructed",
            "4 Tin Heron\n4 Salt\n\n30 Forest\n21 Island\n\n9 Swamp\n6 Plains",
            (None, [("unclear_sideboard",)]),
        ),
        ("constructed", "Tin Heron\n4 Tin Heron\n56 Forest", (None, [("unreadable_line", "Tin Heron")])),
        ("constructed", "Vale A\n\n4 Tin Herons\n56 Forest", (True, [])),
        ("constructed", "4 Tin Heron, 56 Forest", (None, [("size",), ("unknown_card", "Tin Heron, 56 Forest")])),
        ("constructed", "Compagnon : Tin Heron\n60 Forest", (False, [("companion", "Tin Heron")])),
        ("constructed", "Compagnon : Noru, the Guest\n79 Forest", (False, [("companion", "Noru, the Guest")])),
        ("constructed", "Compagnon : Noru, the Guest\n80 Forest", (True, [])),
        ("modern", "60 Forest\nÀ tester :\n4 Cursed Abacus", (True, [])),
        ("modern", "30 Forest\n30 Swamp\nPlus tard :\n4 Cursed Abacus", (None, [("unreadable_line", "Plus tard :")])),
        ("commander", ODRANA + "1 Odrana, Moss Queen\n99 Forest", (True, [])),
        ("constructed", "60 Mole Swarm", (True, [])),
        ("constructed", "6 Six Bakers\n54 Forest", (True, [])),
        ("constructed", "7 Six Bakers\n54 Forest", (False, [("copies", "Six Bakers")])),
        ("constructed", "1 Vale A\n60 Forest", (False, [("card_type", "Vale A")])),
        ("constructed", "4 Cursed Abacus\n56 Forest", (True, [])),
        ("modern", "60 Forest\nSB: 1 Cursed Abacus", (False, [("banned", "Cursed Abacus")])),
        ("vintage", "1 Cursed Abacus\n59 Forest", (True, [])),
        ("vintage", "2 Cursed Abacus\n58 Forest", (False, [("restricted", "Cursed Abacus")])),
        ("pauper", "1 Tin Heron\n59 Forest", (None, [("unknown_legality", "Tin Heron")])),
        ("limité", "9 Tin Heron\n31 Forest\n\n40 Swamp", (True, [])),
        ("limited", "39 Forest", (False, [("size",)])),
        ("constructed", "4 Tin Herron\n56 Forest", (None, [("unknown_card", "Tin Herron")])),
        ("constructed", "4 Tin Herron\n55 Forest", (False, [("size",), ("unknown_card", "Tin Herron")])),
        ("constructed", "4 Étincelle vive\n56 Forêt", (None, [("ambiguous_card", "Étincelle vive")])),
        ("constructed", "50 Forest\n6 Swamp\nquatre hérons", (None, [("size",), ("unreadable_line", "quatre hérons")])),
        ("commander", ODRANA + "1 Tin Heron\n98 Forest", (True, [])),
        ("commander", "49 Forest\n50 Swamp\n\n1 Odrana, Moss Queen", (True, [])),
        ("commander", ODRANA + "100 Forest", (False, [("size",)])),
        ("commander", ODRANA + "2 Tin Heron\n97 Forest", (False, [("copies", "Tin Heron")])),
        ("commander", ODRANA + "1 Sly Newt\n1 Plains\n97 Forest", (False, [("colour_identity", "Sly Newt", "Plains")])),
        ("commander", ODRANA + "99 Forest\nSB: 1 Tin Heron", (False, [("sideboard", "Tin Heron")])),
        ("commander", ODRANA + "1 Cursed Abacus\n98 Forest", (False, [("not_legal", "Cursed Abacus")])),
        ("commander", "Commander: Quince Badger\n99 Forest", (False, [("commander", "Quince Badger")])),
        ("commander", "Commander: Zeth, Far Walker\n99 Forest", (False, [("commander", "Zeth, Far Walker")])),
        ("brawl", "Commander: Zeth, Far Walker\n59 Forest", (True, [])),
        ("commander", "1 Odrana, Moss Queen\n99 Forest", (None, [("no_commander",)])),
        ("commander", "1 Odrana, Moss Queen\n100 Forest", (False, [("size",), ("no_commander",)])),
        ("planar", f"{PLANES}\nGrain A\nGrain B", (True, [])),
        ("planar", f"{PLANES}\nGrain A", (False, [("size",)])),
        ("planar", f"{PLANES}\nGrain A\nVale A", (False, [("copies", "Val A")])),
        ("planar", f"{PLANES}\nGrain A\nForest", (False, [("card_type", "Forest")])),
        ("planar", f"{PLANES}\nGrain A\nGrain B\nGrain C", (False, [("phenomena", "Grain A", "Grain B", "Grain C")])),
    ],
)
def test_each_rule_on_both_sides(made_cards, deck, format, text, expected):
    ruling = deck(text, format)
    assert found(ruling) == expected
    assert (ruling["status"], bool(ruling["missing"])) == (
        ("needs_facts", True) if expected[0] is None else ("ruled", False)
    )
    for step in ruling["steps"]:
        cited = {rule["number"] for entry in step["cites"] for rule in arbitre.show(entry)["rules"]}
        assert step["rules"] and {rule["number"] for rule in step["rules"]} <= cited


@pytest.mark.parametrize(
    ("pair", "faults"),
    [
        (["Odrana", "Pelk"], []),
        (["Vumi", "Raised by Geese"], []),
        (["Odrana", "Vumi"], ["partners"]),
        (["Odrana", "Raised by Geese"], ["commander", "partners"]),
    ],
)
def test_two_commanders(made_cards, deck, pair, faults):
    assert [each["code"] for each in deck("98 Forest", "commander", commander=pair)["problems"]] == faults


def test_doubts_come_with_suggestions(made_cards, deck, run, tmp_path):
    deck("1 Odrana, Moss Queen\n1 Swamp\n1 Tin Herron\n97 Forest", "commander")
    shown = run("deck", tmp_path / "liste", "--format", "commander").out
    assert "--commander 'Odrana, Moss Queen'" in shown
    assert "Est-ce « Tin Heron » ?" in shown
    assert deck("1 Odrana, Moss Queen\n99 Forest", "commander", commander="odrana")["answer"] is True


def test_a_shared_planar_deck_depends_on_the_table(made_cards, deck):
    assert found(deck(f"{PLANES}\nGrain A\nGrain B\nGrain C", "planar", players=2)) == (False, [("size",)])


def test_without_card_data_it_checks_what_it_can(deck):
    assert deck("60 Forêt")["answer"] is True
    assert found(deck("4 Foudre\n55 Montagne"))[1][0] == ("size",)
    ruling = deck("24 Rat Colony\n36 Swamp")
    assert found(ruling) == (None, [("copies", "Rat Colony"), ("no_card_data", "Rat Colony")])
    assert "les noms des cartes" in ruling["unchecked"][-1]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", {}, "aucune carte"),
        ("<Deck>\n<Cards", {}, "ligne 2"),
        ('<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><Deck/>', {}, "entités"),
        ("1 Forest\n" * 200_000, {}, "1 Mo"),
        ("60 Forest", {"format": "modren"}, "modern"),
        ("60 Forest", {"commander": "Odrana"}, "sans commandant"),
    ],
    ids=range(6),
)
def test_bad_input_is_refused(deck, text, options, message):
    with pytest.raises(arbitre.ArbitreError, match=message):
        deck(text, **options)


def test_random_lists_never_crash_and_junk_is_never_legal(made_cards, deck):
    pieces = [
        "Deck",
        "Réserve",
        "Commander",
        "Companion",
        "",
        "",
        "60 Forest",
        "1 Odrana, Moss Queen",
        "SB:",
        "4x",
        "0 a",
    ]
    pieces += ["[", "(", "<Deck>", "1 Vale A", "Salt", "999 Forest", "\x1b[2J", "1 " + "[a] " * 90, "²", "1 // 2"]
    chance, ruled = random.Random(4), 0
    for _ in range(400):
        text = "4 Zorglub\n1 Swamp\n" + "\n".join(chance.choices(pieces, k=chance.randrange(9)))
        with suppress(arbitre.ArbitreError):
            assert deck(text, chance.choice(["modern", "commander", "brawl", "planar"]))["answer"] is not True, text
            ruled += 1
    assert ruled > 300


def test_real_lists_give_the_expected_counts_however_they_are_saved(deck, shared):
    arbitre.cards_import(shared / "data" / "cards" / "mtgjson-atomic-2022.json.gz")
    lists = json.loads((shared / "data" / "expected.json").read_text("utf-8"))["decks"]
    verdicts = {}
    for name, expected in lists.items():
        format = "brawl" if "brawl" in name else "commander" if expected["main"] > 90 else "constructed"
        ruling = arbitre.deck(shared / "data" / name, format=format)
        assert ruling["counts"] == {zone: expected[zone] for zone in ("main", "sideboard", "commander")}, name
        unknown = sum(len(each["cards"]) for each in ruling["problems"] if each["code"] == "unknown_card")
        assert unknown == expected["missing_from_mtgjson_2022"], name
        verdicts[name.removeprefix("decks/")] = ruling["answer"]
        text = (shared / "data" / name).read_text("utf-8-sig")
        saved = [
            text.encode("utf-16"),
            text.replace("\n", "\r").encode("cp1252", "replace"),
            text.replace("\n", "\r\n\r\n"),
        ]
        for variant in [*saved, *([text.upper(), text.lower()] if "<" not in text else [])]:
            again = deck(variant, format)
            assert (again["counts"], again["answer"], len(again["problems"])) == (
                ruling["counts"],
                ruling["answer"],
                len(ruling["problems"]),
            ), name
    assert [len([each for each in verdicts.values() if each is answer]) for answer in (True, None)] == [10, 5]
    illegal = {
        "moxfield-commander-unmarked.txt",
        "cockatrice-commander.cod",
        "cockatrice-2025.cod",
        "xmage-commander.dck",
    }
    assert {name for name, answer in verdicts.items() if answer is False} == illegal
