"""Every check that asks "may I, now?", swept over every moment."""

from itertools import product

import pytest

import arbitre

BOTH = (False, True)
STEPS = ("degagement", "entretien", "pioche", "principale", "combat", "fin", "nettoyage")
NAMES = ("son-tour", "etape", "pile-vide", "priorite", "declenchement-au-nettoyage")
MOMENTS = [dict(zip(NAMES, values, strict=True)) for values in product(BOTH, STEPS, BOTH, BOTH, BOTH)]
MAIN = {"son-tour": True, "etape": "principale", "pile-vide": True}


def slow(now):
    return MAIN.items() <= now.items() and now["priorite"]


def fast(now):
    closed = ["degagement"] if now["declenchement-au-nettoyage"] else ["degagement", "nettoyage"]
    return now["priorite"] and now["etape"] not in closed


@pytest.mark.parametrize(
    ("check", "facts", "speed"),
    [
        ("magic/moment-du-sort", {"type": "ephemere"}, fast),
        ("magic/moment-du-sort", {"type": "rituel"}, slow),
        ("magic/moment-du-sort", {"type": "bataille"}, slow),
        ("magic/moment-du-sort", {"type": "creature", "flash": True}, fast),
        ("magic/jouer-un-terrain", {"terrains-joues": 0}, slow),
        ("magic/activer-une-capacite", {}, fast),
        ("magic/activer-une-capacite", {"comme-un-rituel": True}, slow),
        ("magic/equiper", {"flash": True}, slow),
        ("magic/activer-un-planeswalker", {"cout": 0, "deja-active": False}, slow),
        ("planechase/lancer-le-de", {}, slow),
    ],
)
def test_every_moment(check, facts, speed):
    for now in MOMENTS:
        assert arbitre.check(check, facts | now)["answer"] is speed(now), now


@pytest.mark.parametrize(
    ("check", "facts", "missing"),
    [
        ("moment-du-sort", {"son-tour": False}, ["type"]),
        ("moment-du-sort", {"type": "ephemere"}, []),
        ("moment-du-sort", {"type": "ephemere", "etape": None}, ["etape"]),
        ("moment-du-sort", {"type": "rituel", "son-tour": True}, ["etape", "pile-vide"]),
        ("moment-du-sort", {"type": "rituel", "pile-vide": False}, []),
        ("moment-du-sort", MAIN, []),
        ("jouer-un-terrain", MAIN, ["terrains-joues"]),
        ("jouer-un-terrain", {"son-tour": False}, []),
        ("jouer-un-terrain", {"terrains-joues": 1}, []),
        ("activer-une-capacite", {"mal-d-invocation": True}, ["cout-engager"]),
        ("activer-un-planeswalker", MAIN | {"deja-active": True}, []),
        ("activer-un-planeswalker", MAIN | {"deja-active": False, "cout": -1}, ["loyaute"]),
        ("activer-un-planeswalker", {"cout": -3, "loyaute": 2}, []),
    ],
)
def test_only_what_decides_is_asked(check, facts, missing):
    assert [fact["name"] for fact in arbitre.check(f"magic/{check}", facts)["missing"]] == missing


def test_land_count():
    for played, extra, put in product(range(4), range(3), range(2)):
        facts = {"terrains-joues": played, "terrains-supplementaires": extra, "terrains-par-effet": put}
        assert arbitre.check("magic/jouer-un-terrain", MAIN | facts)["answer"] is (played <= extra)
        assert arbitre.check("magic/terrains-par-tour", facts)["answer"] == len(range(played, extra + 1))


def test_tap_and_untap_symbols():
    for symbol, tapped, sick in product("TQ-", BOTH, BOTH):
        facts = {"cout-engager": symbol == "T", "cout-degager": symbol == "Q", "engage": tapped}
        expected = {"T": not tapped and not sick, "Q": tapped and not sick, "-": True}[symbol]
        assert arbitre.check("magic/activer-une-capacite", facts | {"mal-d-invocation": sick})["answer"] is expected
    assert arbitre.check("magic/activer-une-capacite", {"controleur": False})["answer"] is False


@pytest.mark.parametrize("obstacle", [{"sa-creature": False}, {"linceul": True}, {"protection": True}])
def test_equip_targets(obstacle):
    assert arbitre.check("magic/equiper", MAIN | obstacle)["answer"] is False


def test_loyalty_may_fall_to_zero_but_not_below():
    for cost, loyalty in product(range(-4, 3), range(1, 5)):
        facts, expected = {"cout": cost, "loyaute": loyalty}, loyalty + cost >= 0
        assert arbitre.check("magic/payer-la-loyaute", facts)["answer"] is expected
        assert (
            arbitre.check("magic/activer-un-planeswalker", MAIN | facts | {"deja-active": False})["answer"] is expected
        )


@pytest.mark.parametrize(("check", "facts"), [("moment-du-sort", {"type": "ephemere"}), ("activer-une-capacite", {})])
def test_an_unstated_step_is_listed_as_assumed(check, facts):
    assert "etape" in [fact["fact"] for fact in arbitre.check(f"magic/{check}", facts)["assumed"]]


@pytest.mark.parametrize(
    ("check", "facts", "expected"),
    [
        ("moment-du-sort", {"type": "rituel", "son-tour": False, "priorite": False, "par-effet": True}, True),
        ("activer-une-capacite", {"priorite": False, "mana-a-payer": True}, True),
        ("activer-une-capacite", {"mana-a-payer": True, "cout-engager": True, "mal-d-invocation": True}, False),
        ("activer-une-capacite", {"cout-degager": True}, True),
    ],
)
def test_exceptions(check, facts, expected):
    assert arbitre.check(f"magic/{check}", facts)["answer"] is expected
