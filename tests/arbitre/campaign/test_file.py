"""The campaign file outlives releases, crashes and other writers."""

import json
import shutil
import subprocess
import sys

import pytest

import arbitre
from tests.support import FIXTURES, PROGRAM

TOTALS = {"games": 6, "breaches": 0, "heart_wins": 0}


def test_a_version_1_file_opens_whole_and_is_kept_whole(tmp_path, home):
    """Never edit this fixture: it stands for the files that users already have."""
    file = shutil.copy(FIXTURES / "campaign-v1.json", tmp_path)
    status = arbitre.campaign_status(file, next_date="2027-03-01")
    assert (status["name"], status["act"], status["percee"]) == ("Saison du club", 3, 5)
    assert (status["gardien"], status["victimes"], status["unknown"]) == ("Zoé", ["Bran"], [])
    assert [(each["date"], each["games"], each["breaches"]) for each in status["tournaments"]] == [
        ("2027-01-05", 2, 6),
        ("2027-01-12", 4, 4),
    ]
    assert [each["gold"] for each in status["tournaments"][0]["players"]] == [3, 5, 4]
    arbitre.campaign_add(file, "2027-03-01", **TOTALS)
    assert arbitre.campaign_undo(file) | {"undone": None} == arbitre.campaign_status(file) | {"undone": None}
    assert arbitre.campaign_status(file, next_date="2027-03-01") == status


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 2', "plus récente"),
        ('"log": [', '"log": [,', "ligne 7"),
        ('"games": 4', '"games": "4"', "saisie n° 2 : le champ « games »"),
        ('"removed": 1', '"removed": 1, "note": "x"', "saisie n° 1 : le champ « note » est inconnu"),
        ('"act": 2', '"act": 1', "en-tête : L'Acte I se joue"),
        ("arbitre-campagne", "autre", "pas un fichier de campagne"),
    ],
)
def test_a_file_that_cannot_be_read_is_left_untouched(tmp_path, home, old, new, message):
    content = (FIXTURES / "campaign-v1.json").read_text(encoding="utf-8").replace(old, new, 1)
    (file := tmp_path / "s.json").write_text(content, encoding="utf-8")
    with pytest.raises(arbitre.ArbitreError, match=message):
        arbitre.campaign_undo(file)
    assert file.read_text(encoding="utf-8") == content


def test_new_never_replaces_a_file(season):
    with pytest.raises(arbitre.ArbitreError, match="existe déjà"):
        arbitre.campaign_new(season)


def test_writers_at_once_lose_nothing(season):
    days = [f"2026-11-0{day}" for day in range(1, 5)]
    flags = ["--games", "6", "--breaches", "0", "--heart-wins", "0", "--json"]
    started = [
        subprocess.Popen([PROGRAM, "campaign", "add", season, "--date", day, *flags], stdout=subprocess.PIPE)
        for day in days
    ]
    assert sorted(len(json.loads(process.communicate()[0])["tournaments"]) for process in started) == [1, 2, 3, 4]
    assert [each["date"] for each in arbitre.campaign_status(season)["tournaments"]] == days


@pytest.mark.parametrize("moment", ["fsync", "replace"])
def test_a_kill_during_a_write_loses_nothing(season, moment):
    arbitre.campaign_add(season, "2026-11-01", **TOTALS)
    before = season.read_bytes()
    script = (
        f"import os, sys, arbitre; os.{moment} = lambda *_: os.kill(os.getpid(), 9); "
        f"arbitre.campaign_add(sys.argv[1], '2026-11-08', **{TOTALS})"
    )
    assert subprocess.run([sys.executable, "-c", script, season]).returncode in (-9, 9)
    assert season.read_bytes() == before
    assert len(arbitre.campaign_add(season, "2026-11-08", **TOTALS)["tournaments"]) == 2


def test_a_date_far_from_the_last_tournament_gets_a_warning(tmp_path):
    arbitre.campaign_new(file := tmp_path / "saison.json")
    added = [arbitre.campaign_add(file, day, games=6, breaches=5, heart_wins=0) for day in ("05/12/2026", "19/12/2062")]
    assert [len(each["warnings"]) for each in added] == [0, 1]
    assert "19 décembre 2062" in added[1]["warnings"][0]
