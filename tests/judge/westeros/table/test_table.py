import json
import random

import pytest

import arbitre
from arbitre._checks import digest
from french.errors import ArbitreError
from judge.westeros.table.replay import Table
from judge.westeros.table.view import history, prefilled, view
from tests.judge.westeros.table.worked import (
    EVENTS,
    ROUNDS,
    SETUP,
    TO_CHALLENGES,
    TO_THE_HEART,
    by_hand,
    counts,
    tap,
)

DIGEST = digest()


def played(events, table=None):
    table = table or Table(DIGEST)
    table.follow(events)
    return json.loads(json.dumps(view(table)))


def game(*events, **settings):
    return played([{"setup": SETUP | settings}, tap("complot", n=0), TO_CHALLENGES, *events])


def test_the_worked_game_gives_each_rounds_counts():
    events, table = EVENTS[:1], Table(DIGEST)
    assert [(each["gold"], each["house_winter"]) for each in played(events)["players"]] == [(5, 2), (3, 0)]
    for steps, *expected in ROUNDS:
        for event in steps:
            assert played(events, table)["question"]["id"] == event.get("to", "defis"), event
            events = [*events, event]
        assert counts(shown := played(events, table)) == expected
    assert shown["verdict"] == "Le Cœur de l'Hiver gagne la partie."
    assert [shown["result"][name] for name in ("breaches", "removed", "heart_wins")] == [5, 1, True]


def test_each_step_cites_a_rule_and_reopens_with_the_same_verdict(home):
    table = Table(DIGEST)
    readings = played(EVENTS, table)["readings"]
    for point, reading in readings.items():
        arbitre.house_set(point, reading)
    lines = [line for line in history(table)["lines"] if line["check"]]
    assert len(lines) > 80
    for line in lines:
        ruling = arbitre.check(line["check"], line["facts"])
        assert ruling["status"] == "ruled"
        said = ruling["verdict"].replace("le joueur 1", "Alix").replace("le joueur 2", "Bruno")
        assert line["text"][:-1].replace("Sa Maison", "La Maison du joueur") in said
        assert line["steps"] and all(step["cites"] for step in line["steps"])


def test_a_disputed_reading_is_asked_once_and_never_if_the_head_judge_chose():
    assert sorted(event["to"] for event in EVENTS if event.get("to", "").startswith("O")) == ["O1", "O2", "O6"]
    settled = {"setup": SETUP | {"readings": played(EVENTS)["readings"]}}
    events = [event for event in EVENTS[1:] if not event.get("to", "").startswith("O")]
    events.remove(tap("tueurs-en-defense", n=0))  # Without Tueur on the Cœur's side, the first one is idle.
    assert counts(played([settled, *events])) == counts(played(EVENTS))


def test_a_correction_made_during_a_question_is_the_one_that_counts():
    pending = [by_hand(1, "dead", 9), by_hand(1, "character_winter", 1), {"set": "plots", "value": 2}]
    pending += [tap("defis", "death"), tap("who-dies", "p1"), tap("dying", b_1_printed=2)]
    assert game(*pending)["question"]["id"] == "O6"
    assert len(game(*pending, tap("O6", "force-de-base"))["creatures"]) > 4
    assert len(game(*pending, by_hand(1, "dead", 0), tap("O6", "force-de-base"))["creatures"]) == 4
    with pytest.raises(ArbitreError, match="étape en cours"):
        game(*pending, {"remove": 1})


def test_a_count_corrected_after_the_target_was_chosen_chooses_it_again():
    late = [by_hand(0, "house_power", 3), TO_THE_HEART, by_hand(1, "house_power", 9)]
    assert "Alix" in game(*late[:2])["question"]["title"]
    assert "Bruno" in game(*late, tap("retarget", "retarget"))["question"]["title"]


def test_a_corrected_strength_counts_in_a_challenge():
    shown = game({"set": "base", "creature": 2, "value": 4}, by_hand(0, "house_power", 1), TO_THE_HEART)
    assert shown["question"]["title"] == "Le Cœur attaque Alix avec 7 de FOR"


def test_a_saved_character_keeps_its_markers_and_a_replaced_death_weighs_on_the_pile():
    def after(protection):
        dying = tap("dying", a_1_printed=3, a_1_winter=1, a_1_protection=protection)
        events = by_hand(0, "character_winter", 1), tap("defis", "death"), tap("who-dies", "p0"), dying
        player = game(*events, readings={"O7": "sauvetage-d-abord"})["players"][0]
        return player["character_winter"], player["dead"], player["phantom"]

    assert after("aucune") == (0, 3, 0)
    assert after("sauvetage") == (1, 0, 0)
    assert after("remplacement") == (0, 0, 3)
    assert after("remplacement-en-jeu") == (1, 0, 3)


def test_a_tie_for_the_target_asks_for_defences_then_for_a_draw():
    equal = [{"name": "Alix"}, {"name": "Bruno"}, {"name": "Cléo"}]
    tied = [by_hand(0, "house_power", 2), by_hand(2, "house_winter", 4), TO_THE_HEART]
    tied += [tap("joueurs.0.defense", n=3), tap("joueurs.2.defense", n=3)]
    assert [each["label"] for each in game(*tied, players=equal)["question"]["buttons"]] == ["Alix", "Cléo"]
    assert "Cléo" in game(*tied, tap("drawn", "2"), players=equal)["question"]["title"]


def test_a_discarded_autre_is_revealed_and_buried():
    autre = [{"add": {"origin": "autre", "owner": "1"}}, {"set": "repelled", "creature": 5, "value": 5}]
    won = [tap("defis", "attack"), tap("forces", a_force=9), tap("claim", claim=1, c5=True), tap("revealed", n=4)]
    alix, bruno = game(*autre, *won)["players"]
    assert (alix["house_winter"], bruno["dead"]) == (3, 4)


@pytest.mark.parametrize(
    ("events", "verdict", "breaches"),
    [
        ([{"set": "breaches", "value": 3}, tap("defis", "time")], "Le Cœur de l'Hiver gagne", 5),
        ([{"set": "breaches", "value": 2}, tap("defis", "time")], "Le temps est écoulé", 4),
        ([tap("defis", "concede")], "Le Cœur de l'Hiver gagne", 0),
        ([by_hand(0, "house_power", 14)], "Alix gagne", 0),
    ],
)
def test_the_ways_a_game_ends(events, verdict, breaches):
    shown = game(*events)
    assert shown["verdict"].startswith(verdict)
    assert (shown["result"]["breaches"], shown["result"]["heart_wins"]) == (breaches, "Cœur" in verdict)


def test_correcting_the_count_that_ended_a_game_resumes_it():
    assert game(by_hand(0, "house_power", 14), by_hand(0, "house_power", 13))["question"]["id"] == "defis"


@pytest.mark.parametrize(
    "event",
    [
        *(None, 3, {}, {"to": "complot", "tap": "ok"}, {"to": "defis", "tap": []}, {"add": 3}, {"remove": 99}),
        *({"set": "name", "player": 0, "value": 1}, {"set": "dead", "player": 7}, {"set": "breaches", "value": -1}),
    ],
)
def test_a_damaged_event_is_refused_and_the_game_goes_on(event):
    table = Table(DIGEST)
    before = played(EVENTS[:3], table)
    with pytest.raises(ArbitreError):
        played([*EVENTS[:3], event], table)
    assert played(EVENTS[:3], table) == before


def random_value(chance, field):
    if field["options"]:
        return chance.choice(list(field["options"]))
    if isinstance(field["default"], bool):
        return chance.random() < 0.4
    if (field["default"] is not None or field["optional"]) and chance.random() < 0.5:
        return field["default"]
    return chance.randint(field["least"], min(field["most"], field["least"] + chance.choice([2, 2, 12])))


def random_event(chance, shown):
    if chance.random() < 0.12:
        owners = [({}, shown), *(({"player": at}, each) for at, each in enumerate(shown["players"]))]
        whose, owner = chance.choice(owners + [({"creature": each["number"]}, each) for each in shown["creatures"]])
        field = chance.choice(owner["fields"])
        return {"set": field["name"], **whose, "value": random_value(chance, field)}
    question = shown["question"]
    button = chance.choices(question["buttons"], [(1, 1, 0.01)[each["rank"]] for each in question["buttons"]])[0]
    values = {field["name"]: random_value(chance, field) for field in question["fields"] if button["takes_fields"]}
    if question["id"] == "markers":
        values = {chance.choice(list(values)): question["fields"][0]["most"]}
    return {"to": question["id"], "tap": button["id"], "values": values}


@pytest.mark.parametrize("seed", range(30))
def test_random_games_keep_valid_counts_and_undo_restores_each_state(seed):
    chance, table = random.Random(seed), Table(DIGEST)
    act, percee = chance.choice([(1, 0), (1, 1), (2, 3), (3, 4), (3, 5), (4, 1)])
    players = [
        {"name": name, "gardien": name == "A", "victime": name == "B"} for name in "ABCD"[: chance.randint(2, 4)]
    ]
    events = [{"setup": SETUP | {"act": act, "percee": percee, "players": players}}]
    views, refused = [played(events, table)], 0
    while views[-1]["question"] and len(events) < 120:
        try:
            shown = played([*events, event := random_event(chance, views[-1])], table)
        except ArbitreError as refusal:
            assert refusal.__cause__ is None  # A refusal, not a fault of ours.
            assert (refused := refused + 1) < 200, (refusal, event)
            continue
        events, views, refused = [*events, event], [*views, shown], 0
        numbers = [value for each in (shown, *shown["players"], *shown["creatures"]) for value in each.values()]
        corrections = [each["correction"] for each in shown["creatures"]]
        assert all(value >= 0 or value in corrections for value in numbers if isinstance(value, int))
        assert all(each["arrived"] <= shown["round"] for each in shown["creatures"])
        assert act == 3 or all(each["origin"] != "autre" for each in shown["creatures"])
        assert shown["breaches"] < 5 or shown["result"]["heart_wins"]
    for group in prefilled(table)["groups"]:
        assert all(arbitre.check(each["check"], each["facts"])["facts"] for each in group["checks"])
    assert played(events) == views[-1]
    for length in reversed(range(1, len(events))):
        assert played(events[:length], table) == views[length - 1]
