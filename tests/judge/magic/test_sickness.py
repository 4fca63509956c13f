from itertools import product

import pytest

import arbitre
from french.errors import ArbitreError
from judge.magic.permanents.sickness import ACTIONS

BOTH = (False, True)


@pytest.mark.parametrize("action", ACTIONS)
def test_only_attacks_and_the_tap_symbol_wait(action):
    for arrival, own_turn, haste in product(("ce-tour", "tour-precedent", "plus-tot"), BOTH, BOTH):
        if action == "attaquer" and not own_turn:
            continue
        turns_begun = {"ce-tour": 0, "tour-precedent": own_turn, "plus-tot": 1 + own_turn}[arrival]
        sick = not turns_begun and not haste
        facts = {"creature": True, "arrivee": arrival, "son-tour": own_turn, "celerite": haste}
        assert arbitre.check("magic/a-le-mal-d-invocation", facts)["answer"] is sick
        ruling = arbitre.check("magic/mal-d-invocation", facts | {"action": action})
        assert ruling["answer"] is not (sick and action in ("attaquer", "capacite-t"))


@pytest.mark.parametrize(
    ("facts", "missing"),
    [
        ({"action": "bloquer"}, []),
        ({"action": "attaquer"}, ["arrivee"]),
        ({"action": "attaquer", "arrivee": "tour-precedent"}, []),
        ({"action": "capacite-t", "arrivee": "ce-tour"}, ["creature"]),
        ({"action": "capacite-t", "creature": True, "arrivee": "tour-precedent"}, ["son-tour"]),
    ],
)
def test_what_is_asked(facts, missing):
    assert [fact["name"] for fact in arbitre.check("magic/mal-d-invocation", facts)["missing"]] == missing


@pytest.mark.parametrize("facts", [{"creature": False}, {"son-tour": False}])
def test_impossible_attacks(facts):
    with pytest.raises(ArbitreError):
        arbitre.check("magic/mal-d-invocation", {"action": "attaquer", **facts})
