import pytest

import arbitre
from codex.bundled import bundled_book
from tests.arbitre.campaign.worked import EVENINGS, by_player, sheet


def stage(status):
    return status["act"], status["percee"]


def add(file, day, games, breaches, wins, **options):
    return arbitre.campaign_add(file, day, games=games, breaches=breaches, heart_wins=wins, **options)


def test_the_worked_campaign(season, add_sheet):
    for evening in EVENINGS:
        assert stage(arbitre.campaign_status(season, next_date=evening.date)) == evening.stage
        status = add_sheet(sheet(evening), evening.date)
        played = status["tournaments"][-1]
        assert (stage(played), played["breaches"]) == (evening.stage, evening.breaches)
        gold = dict.fromkeys(by_player(evening.winter), int(evening.gold[0])) | by_player(evening.gold)
        assert {player["name"]: player["gold"] for player in played["players"]} == gold
        assert (status["gardien"], "".join(status["victimes"])) == (evening.warden_after, evening.victims_after)
        assert status["readings"] == []
        assert all(set(step["cites"]) <= bundled_book("westeros").entries.keys() for step in status["steps"])
    assert (status["outcome"], status["percee"]) == ("won", -1)
    with pytest.raises(arbitre.ArbitreError, match="campagne est finie"):
        add(season, "2007-07-01", 3, 0, 0)


@pytest.mark.parametrize(
    ("start", "results", "next_date", "expected"),
    [
        ((1, 1), (6, 6, 0), "2006-12-26", (2, 2)),
        ((1, 1), (6, 5, 0), "2006-12-26", (1, 0)),
        ((1, 0), (6, 0, 0), "2007-01-23", (2, 2)),
        ((3, 4), (6, 6, 0), "2007-02-20", (3, 5)),
        ((3, 5), (6, 1, 0), "2007-02-20", (3, 4)),
        ((2, 2), (3, 15, 3), "2007-02-20", "lost"),
        ((4, 0), (3, 15, 3), "2007-05-15", (4, 0)),
        ((2, 3), (9, 2, 0), "2007-05-15", (2, 2)),
    ],
)
def test_the_branches_that_it_does_not_take(tmp_path, home, start, results, next_date, expected):
    arbitre.campaign_new(file := tmp_path / "s.json", act=start[0], percee=start[1])
    add(file, "2006-12-12", *results)
    status = arbitre.campaign_status(file, next_date=next_date)
    assert (stage(status) if status["outcome"] == "ongoing" else status["outcome"]) == expected
    disputed = [("O3", (2, 2)), ("O3", (4, 1))] if start == (2, 3) else []
    assert [(each["ambiguity"], stage(each)) for each in status["readings"]] == disputed
    if disputed:
        arbitre.house_set("O3", "autre")
        status = arbitre.campaign_status(file, next_date=next_date)
        assert (stage(status), status["readings"], len(status["house"])) == ((4, 1), [], 1)


def test_the_state_says_when_it_depends_on_the_next_date(season):
    status = add(season, "19/12/2026", 6, 0, 0)
    assert stage(status) == (1, 0)
    assert [(each["from"], stage(each)) for each in status["depends_on_date"]] == [("2027-01-16", (2, 2))]
    doubtful = arbitre.campaign_status(season, next_date="15 janvier 2027")
    assert [(each["ambiguity"], each["act"]) for each in doubtful["readings"]] == [("O5", 1), ("O5", 2)]
    with pytest.raises(arbitre.ArbitreError, match="après le dernier"):
        arbitre.campaign_status(season, next_date="2026-12-19")


def test_a_seasons_own_dates_leave_no_doubt(tmp_path, home):
    arbitre.campaign_new(file := tmp_path / "s.json", act_2_date="2026-10-01", act_4_date="2026-11-15")
    add(file, "2026-09-01", 6, 0, 0)
    assert [arbitre.campaign_status(file, next_date=day)["act"] for day in ("2026-09-30", "2026-10-01")] == [1, 2]
    add(file, "2026-10-01", 6, 6, 0)
    add(file, "2026-10-08", 6, 0, 0)
    add(file, "2026-10-15", 6, 0, 0)
    states = [arbitre.campaign_status(file, next_date=day) for day in ("2026-11-14", "2026-11-15")]
    assert [(each["act"], each["readings"]) for each in states] == [(2, []), (4, [])]


def test_dates_can_be_set_later(tmp_path, home):
    arbitre.campaign_new(file := tmp_path / "s.json", act=2)
    assert "fin mars 2028" in add(file, "2027-04-03", 9, 3, 0)["calendar"]
    assert stage(arbitre.campaign_dates(file, act_4_date="2027-03-21")) == (4, 1)


def test_an_override_keeps_to_the_calendar_and_to_its_own_date(season):
    add(season, "2026-12-19", 6, 0, 0)
    assert stage(arbitre.campaign_override(season, "Brèche oubliée", percee=1)) == (1, 1)
    later = arbitre.campaign_override(season, "Final", act=3, day="2027-03-01")["depends_on_date"]
    assert [(each["from"], stage(each)) for each in later] == [("2027-01-16", (2, 2)), ("2027-03-02", (3, 4))]
    assert stage(arbitre.campaign_status(season, next_date="2027-02-20")) == (2, 2)


def test_removed_breaches_have_two_readings(season):
    status = add(season, "2026-11-01", 6, 5, 0, removed=1)
    assert [(each["ambiguity"], each["percee"]) for each in status["readings"]] == [("O12", 0), ("O12", 1)]


def test_titles_of_a_season_started_midway(tmp_path, home):
    status = arbitre.campaign_new(tmp_path / "s.json", percee=4, gardien="Élise", victimes=["elise", "Bran"])
    assert stage(status) == (3, 4)
    assert [(each["name"], each["gold"], each["winter"]) for each in status["players"]] == [
        ("Bran", 3, 0),
        ("Élise", 4, 2),
    ]
    with pytest.raises(arbitre.ArbitreError, match="2 ou 3"):
        arbitre.campaign_new(tmp_path / "t.json", act=2, percee=4)


def test_totals_do_not_pretend_to_know_the_titles(season):
    assert add(season, "2026-11-01", 6, 0, 0)["unknown"] == ["gardien"]
    assert add(season, "2026-11-08", 6, 5, 1)["unknown"] == ["gardien", "victimes"]
    status = arbitre.campaign_override(season, "Relevé papier", gardien="Aria", victimes=[])
    assert (status["unknown"], status["gardien"]) == ([], "Aria")


def test_a_past_result_is_corrected_and_every_change_is_undone_in_turn(season):
    changes = [
        (lambda: add(season, "2026-11-01", 6, 6, 0), (1, 1)),
        (lambda: add(season, "2026-11-08", 6, 6, 0), (2, 2)),
        (lambda: add(season, "2026-11-01", 6, 0, 0, replace=True), (1, 1)),
        (lambda: arbitre.campaign_remove(season, "2026-11-08"), (1, 0)),
        (lambda: arbitre.campaign_override(season, "Tempête", act=3), (3, 4)),
        (lambda: add(season, "2026-11-15", 6, 6, 0), (3, 5)),
    ]
    earlier = []
    for change, expected in changes:
        earlier.append(season.read_bytes())
        assert stage(change()) == expected
    assert "Tempête" in season.read_text(encoding="utf-8")
    for content in reversed(earlier):
        arbitre.campaign_undo(season)
        assert season.read_bytes() == content
    with pytest.raises(arbitre.ArbitreError, match="rien à annuler"):
        arbitre.campaign_undo(season)


def test_a_correction_that_ends_the_campaign_sets_later_tournaments_aside(season):
    add(season, "2026-11-01", 3, 0, 0)
    add(season, "2026-11-08", 3, 0, 0)
    status = add(season, "2026-11-01", 3, 15, 3, replace=True)
    assert status["outcome"] == "lost"
    assert "ne compte pas" in status["steps"][-1]["text"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("2026-11-01", 6, 0, 0), "déjà enregistré"),
        (("2026-11-02", 0, 0, 0), "au moins une partie"),
        (("2026-11-02", 3, 0, 4), "4 parties sur 3"),
        (("2026-11-02", 3, 13, 0), "forcément"),
        (("2026-11-02", 3, -1, 0), "nombres de 0"),
        (("2026-11-02", 3, None, 0), "Donnez soit"),
        (("31/11/2026", 3, 0, 0), "pas une date"),
        ((None, 3, 0, 0), "manque la date"),
    ],
)
def test_impossible_totals_change_nothing(season, arguments, message):
    add(season, "2026-11-01", 6, 0, 0)
    before = season.read_bytes()
    with pytest.raises(arbitre.ArbitreError, match=message):
        add(season, *arguments)
    assert season.read_bytes() == before
