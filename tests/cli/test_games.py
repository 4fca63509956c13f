"""The Emergo and campaign commands."""

import json
from xml.etree import ElementTree

from tests.arbitre.campaign.worked import EVENINGS, sheet


def test_emergo_commands(run, tmp_path):
    assert run("emergo", "perft", "hex", "-", "12", "12", "J", "2", "--json").json() == {"count": 1194}
    assert run("emergo", "compter", "hex", "1", "--centre-opening", "false").out == "36\n"
    assert run("emergo", "moves", "hex d3:J,d4:J,d5:R,d7:R 10 10 J", "--json").json()["legal"] == ["d4xd6"]
    answers = run("emergo", "moves", "--batch", stdin=b"square - 12 12 J\nhex\t-\n").out.splitlines()
    assert [len(json.loads(answer).get("legal", ())) for answer in answers] == [40, 0]

    assert run("emergo", "rejouer", "1.", "d4", "d5").out.startswith("Le coup 2, d5, est illégal.")
    assert "« piles »" in run("emergo", "replay", "d4", "--from", "hex z:J 11 12 R", status=2).err

    for _ in range(2):
        assert "J2R" in run("emergo", "show", "hex c3:JJR,d4:R 10 10 R", "--svg", str(tmp_path / "p.svg")).out
    assert len(ElementTree.parse(tmp_path / "p.svg").findall(".//{*}circle")) == 3
    (tmp_path / "notes.txt").write_text("mine")
    run("emergo", "show", "hex", "--svg", str(tmp_path / "notes.txt"), status=2)


def test_an_organisers_evening(run, home, tmp_path):
    file, results = str(tmp_path / "saison.json"), tmp_path / "soiree.csv"
    run("campagne", "créer", file)
    assert run("campaign", "template").stdout.startswith("\ufeffDate;Ronde;Table".encode())
    results.write_text(sheet(EVENINGS[0]), encoding="cp1252")
    assert "16 janvier 2007" in run("campaign", "add", file, "--date", "05/12/2006", "--results", str(results)).out
    assert ";A;Tully;" in run("campagne", "modèle", file).out
    assert "A : 6 or, 2 marqueurs Hiver, Gardien" in run("campagne", "etat", file).out
    run("campaign", "override", file, "--reason", "Vote du club", "--percee", "3", "--no-gardien")
    status = run("campaign", "status", file, "--next-date", "2006-12-12", "--json").json()
    assert (status["act"], status["percee"], status["gardien"]) == (2, 3, None)
    assert "Vote du club" in run("campaign", "undo", file).out
    run("campaign", "report", file, str(tmp_path / "page.html"))
    run("campaign", "report", file, file, status=2)
