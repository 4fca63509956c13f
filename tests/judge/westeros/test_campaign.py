"""A worked campaign, through the arithmetic alone."""

from datetime import date
from itertools import product
from typing import NamedTuple

import pytest

from judge.westeros import campaign
from judge.westeros.campaign import VICTORY, Stage
from judge.westeros.gold import setup_gold


class Context(NamedTuple):
    next_period: str
    has_exceeded_two: bool


def period(day):
    ends = ("2006-12-31", "2007-01-15", "2007-03-20", "2007-03-31", date.max.isoformat())
    return next(name for name, end in zip(campaign.PERIODS, ends, strict=True) if day <= end)


# Date, Act, Percée, games, Brèches, games won by the Cœur.
TOURNAMENTS = [
    ("2006-12-05", 1, 0, 9, 3, 0),
    ("2006-12-19", 1, 0, 9, 9, 1),
    ("2007-01-16", 2, 2, 6, 2, 0),
    ("2007-01-30", 2, 2, 9, 12, 1),
    ("2007-02-06", 2, 3, 9, 15, 2),
    ("2007-02-13", 3, 4, 6, 5, 0),
    ("2007-02-27", 2, 3, 9, 4, 0),
    ("2007-03-13", 2, 2, 9, 7, 1),
    ("2007-04-03", 2, 2, 9, 3, 0),
    ("2007-04-17", 4, 1, 9, 11, 1),
    ("2007-05-15", 4, 1, 9, 2, 0),
    ("2007-06-05", 4, 0, 9, 0, 0),
]
# Hiver totals, ranks, who lost to the Cœur, usual setup gold and its exceptions, then the titles afterwards.
TITLES = [
    ("A5 B3 C2 D0 E1 F4", "", "", 5, "", "A", ""),
    ("A7 B7 C1 D0 E2 F3", "B1 A2", "CD", 5, "A6", "B", "CD"),
    ("A4 B2 C1 E4", "A1 E1", "", 4, "C3", "", "D"),
    ("A2 B3 C1 D0 E6 F1", "", "EF", 4, "D3", "E", "EF"),
    ("A0 B1 C3 D2 E4 F5", "", "ACD", 4, "E4 F3", "F", "ACD"),
    ("A6 B4 C2 E3", "", "", 4, "A3 C3", "A", "D"),
    ("A9 B5 C4 D3 E2 F6", "", "", 4, "A5 D3", "A", ""),
    ("A6 B8 C1 D3 E4 F0", "", "CF", 4, "A5", "B", "CF"),
    ("A4 B6 C7 D2 E5 F1", "", "", 4, "B5 C3 F3", "C", ""),
    ("A1 B3 C8 D4 E0 F2", "", "AE", 5, "C6", "C", "AE"),
    ("A3 B2 C6 D7 E1 F4", "", "", 5, "A4 C6 E4", "D", ""),
    ("A2 B5 C3 D4 E1 F0", "", "", 5, "D6", "B", ""),
]
CHANGES_HOUSE = {3: "B", 4: "D"}
OPEN_POINTS = (campaign.DROP_TO_TWO, campaign.BACK_DOWN, campaign.DATES)


def scores(text):
    return {item[0]: int(item[1:]) for item in text.split()}


@pytest.mark.parametrize("readings", list(product(*(point.readings for point in OPEN_POINTS))))
def test_twelve_tournaments_win_the_campaign_under_every_reading(readings):
    chosen = {point.id: reading for point, reading in zip(OPEN_POINTS, readings, strict=True)}
    stage, exceeded = Stage(1, 0), False
    next_days = [row[0] for row in TOURNAMENTS[1:]] + ["2007-07-06"]
    for (_, act, level, games, breaches, wins), next_day in zip(TOURNAMENTS, next_days, strict=True):
        assert stage == (act, level)
        assert campaign.can_be_played(stage) and not campaign.is_lost(act, games, wins)
        exceeded |= level > 2
        result = campaign.result_of(games, campaign.breach_total(games, breaches, 0), wins)
        stage = campaign.next_stage(stage, result, Context(period(next_day), exceeded), lambda each: chosen[each.id])
    assert stage == VICTORY


def test_titles_and_setup_gold_over_twelve_tournaments():
    warden, victims = "", set()
    for number, (row, titles) in enumerate(zip(TOURNAMENTS, TITLES, strict=True), 1):
        totals, ranks, beaten, usual, exceptions, warden_after, victims_after = titles
        winter = scores(totals)
        if warden == CHANGES_HOUSE.get(number):
            warden = ""
        gold = {each: setup_gold(row[1], warden=each == warden, victim=each in victims) for each in winter}
        assert gold == dict.fromkeys(winter, usual) | scores(exceptions)
        left = campaign.contenders(winter, scores(ranks).__getitem__)
        warden = left[0] if len(left) == 1 else ""
        victims = campaign.victims_after(victims, set(winter), set(beaten))
        assert (warden, victims) == (warden_after, set(victims_after))


@pytest.mark.parametrize(
    ("stage", "games", "breaches", "wins", "next_day", "expected"),
    [
        ((1, 1), 6, 6, 0, "2006-12-26", (2, 2)),
        ((1, 1), 6, 5, 0, "2006-12-26", (1, 0)),
        ((1, 0), 6, 0, 0, "2007-01-23", (2, 2)),
        ((3, 4), 6, 6, 0, "2007-02-20", (3, 5)),
        ((3, 5), 6, 1, 0, "2007-02-20", (3, 4)),
        ((2, 2), 3, 15, 3, "2007-02-20", "lost"),
        ((4, 0), 3, 15, 3, "2007-05-15", (4, 0)),
        ((2, 3), 9, 2, 0, "2007-05-15", (2, 2)),
    ],
)
def test_branches_not_taken(stage, games, breaches, wins, next_day, expected):
    result = campaign.result_of(games, breaches, wins)
    following = campaign.next_stage(Stage(*stage), result, Context(period(next_day), True))
    assert ("lost" if campaign.is_lost(stage[0], games, wins) else following) == expected


def test_the_last_branch_opens_act_4_under_the_other_reading():
    context = Context("apres-mars", True)
    assert campaign.next_stage(Stage(2, 3), campaign.Result.CLEAN, context, lambda _: "retour-a-2") == (4, 1)
