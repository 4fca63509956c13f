from itertools import product

import pytest

from arbitre import ArbitreError
from tests.judge.westeros.campaign_rulings import answers, asked, disputes, is_interpreted, rule

STAGES = [(1, 0), (1, 1), (2, 2), (2, 3), (3, 4), (3, 5), (4, 0), (4, 1)]
PERIODS = ["avant-janvier", "debut-janvier", "jusqu-au-20-mars", "fin-mars", "apres-mars"]
TALLIES = [(5, 0), (6, 0), (5, 1), (6, 1), (30, 6)]  # Brèches and wins of the Cœur, in 6 games.


def after(check, act, level, breaches, wins, period=None, **more):
    facts = {"acte": act, "percee": level, "parties": 6, "breches": breaches, "victoires_du_coeur": wins}
    return rule(check, **facts, prochain_tournoi=period, **more)


def expected(act, level, breaches, wins, period, exceeded, o3, o4, o5):
    """The next Act and Percée. Each of o3, o4 and o5 is true for the other reading."""
    bad, clean, when = breaches >= 6, breaches < 6 and wins == 0, PERIODS.index(period)
    if act == 4:
        return 4, level - clean
    if wins == 6:
        return None
    moved = level + bad - clean
    if act == 1:
        return (2, 2) if moved >= 2 or when >= 2 - o5 else (1, max(0, moved))
    if act == 2 and clean and when >= 3 + o5 and (o3 if level == 3 else exceeded or not o4):
        return 4, 1
    return 3 if moved >= 4 else 2, max(2, moved)


QUESTIONS = {
    "percee-suivante": lambda _, act, level: level,
    "acte-suivant": lambda _, act, level: act if level >= 0 else None,
    "percee-monte": lambda before, act, level: level > before,
    "percee-baisse": lambda before, act, level: level < before,
}


@pytest.mark.parametrize("check", QUESTIONS)
@pytest.mark.parametrize(("act", "level"), STAGES)
def test_every_tournament_and_each_dispute(check, act, level):
    for (breaches, wins), period, exceeded in product(TALLIES, PERIODS, {True, level > 2}):
        found = {}
        for readings in product((False, True), repeat=3):
            stage = expected(act, level, breaches, wins, period, exceeded, *readings)
            found[readings] = stage and QUESTIONS[check](level, *stage)
        differing = {
            name
            for index, name in enumerate(("O3", "O4", "O5"))
            if any(found[each] != found[(*each[:index], True, *each[index + 1 :])] for each in found)
        }
        ruling = after(check, act, level, breaches, wins, period, percee_a_depasse_2=exceeded)
        assert (ruling["status"], disputes(ruling)) == ("disputed" if differing else "ruled", differing)
        assert answers(ruling)[0] == found[False, False, False]


@pytest.mark.parametrize(("left", "removed"), list(product(range(3, 8), range(4))))
def test_removed_breaches_are_disputed_only_across_the_threshold(left, removed):
    ruling = after("percee-suivante", 3, 5, left, 0, breches_retirees=removed)
    assert disputes(ruling) == ({"O12"} if left < 6 <= left + removed else set())
    assert answers(ruling) == ([6] if left >= 6 else [4] if left + removed < 6 else [4, 6])


@pytest.mark.parametrize(
    ("situation", "missing"),
    [
        (("percee-suivante", 1, 1, 6, 0), []),
        (("percee-suivante", 1, 1, 5, 0), ["prochain-tournoi"]),
        (("percee-suivante", 2, 3, 5, None), ["victoires-du-coeur"]),
        (("percee-suivante", 2, 2, 5, 0, "apres-mars"), ["percee-a-depasse-2"]),
        (("percee-suivante", 2, 2, 5, 0, "fevrier"), []),
        (("percee-suivante", None, 3, 6, 0), []),
        (("percee-suivante", 4, 1, 6, None), []),
        (("percee-suivante", 4, 1, None, 1), []),
        (("percee-baisse", 2, 3, 5, 0), []),
        (("percee-monte", 2, None, 6, 0), []),
        (("percee-monte", 4, None, None, None), []),
        (("acte-suivant", 2, None, 6, 0), ["percee"]),
    ],
)
def test_only_what_decides_is_asked(situation, missing):
    assert asked(after(*situation)) == missing


@pytest.mark.parametrize(
    ("situation", "interpreted"),
    [
        (("percee-suivante", 2, 2, 6, 0), False),
        (("percee-suivante", 2, 3, 6, 0), True),  # Act III starts at 4.
        (("acte-suivant", 2, 3, 6, 0), False),
        (("percee-suivante", 3, 4, 0, 0), True),  # Back to 3, not 2.
        (("percee-suivante", 3, 5, 0, 0), False),
        (("percee-suivante", 3, 5, 3, 0), True),  # Games, not rounds.
        (("acte-suivant", 3, 5, 3, 0), False),
        (("percee-suivante", 4, 1, 5, 1), False),
    ],
)
def test_a_guess_is_flagged_only_where_it_bears(situation, interpreted):
    assert is_interpreted(after(*situation)) == interpreted


@pytest.mark.parametrize(("act", "level"), STAGES)
def test_the_campaign_ends(act, level):
    for breaches, wins in [*TALLIES, (25, 5)]:
        won = (act, level, breaches, wins) == (4, 0, 5, 0)
        assert after("campagne-gagnee", act, level, breaches, wins)["answer"] is won
        lost = rule("campagne-perdue", acte=act, parties=6, victoires_du_coeur=wins)
        assert lost["answer"] is (act < 4 and wins == 6)


@pytest.mark.parametrize(
    "situation", [(1, 2, 0, 0), (2, 1, 0, 0), (2, 4, 0, 0), (3, 3, 0, 0), (4, 2, 0, 0), (2, 2, 0, 7)]
)
@pytest.mark.parametrize("check", QUESTIONS)
def test_impossible_tournaments(check, situation):
    with pytest.raises(ArbitreError, match=r"se joue à une Percée de|plus de parties"):
        after(check, *situation)


def test_first_levels():
    rulings = [rule("percee-de-depart", acte=act) for act in (1, 2, 3, 4)]
    assert [(each["answer"], is_interpreted(each)) for each in rulings] == [(0, 0), (2, 0), (4, 1), (1, 0)]
