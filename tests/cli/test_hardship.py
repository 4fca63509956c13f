"""A full disk, a kill, a crowd, a poor console: no traceback, and nothing lost."""

import json
import os
import signal
import subprocess
import sys

import pytest

import arbitre
from tests.cards import made
from tests.support import CLUB_RULES, PROGRAM

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and resource limits")

WRITES = [
    ["import", "autres.txt", "--id", "club", "--replace"],
    ["books", "remove", "club"],
    ["house", "set", "O2", "autre"],
    ["campaign", "add", "saison.json", "--date", "05/12/2026", "--games", "6", "--breaches", "5", "--heart-wins", "0"],
    ["cards", "import", "une carte.json", "--replace"],
]
# Stops the program as it is about to make its first write final.
STOPPED = """import os, sys
from cli.main import main
number = int(sys.argv.pop(1))
os.fsync = lambda _: os.kill(os.getpid(), number)
main()"""


@pytest.fixture
def stored(home, rulebook, made_cards, tmp_path, monkeypatch):
    """Fills the user's folder, and gives a function that reads all of it back."""
    monkeypatch.chdir(tmp_path)
    rulebook(CLUB_RULES)
    arbitre.house_set("O1", "autre")
    arbitre.campaign_new("saison.json")
    (tmp_path / "autres.txt").write_text(CLUB_RULES.replace("252", "250"), encoding="utf-8")
    (tmp_path / "une carte.json").write_bytes(made.encoded(made.atomic(made.FACES[:1])))
    (tmp_path / "liste.txt").write_text("4 Tin Heron\n56 Forest")
    return lambda: [
        arbitre.export("club"),
        arbitre.house(),
        arbitre.campaign_status("saison.json"),
        arbitre.card("Salt"),
    ]


def limited(*args, **limits):
    import resource

    def apply():
        for name, value in limits.items():
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (value, value))

    done = subprocess.run([PROGRAM, *args], capture_output=True, text=True, preexec_fn=apply)
    assert "Traceback" not in done.stderr
    return done


@pytest.mark.parametrize("command", WRITES, ids=lambda command: command[0])
def test_a_write_that_is_stopped_or_finds_the_disk_full_loses_nothing(stored, run, command):
    before = stored()
    for number in (signal.SIGINT, signal.SIGKILL):
        done = subprocess.run([sys.executable, "-c", STOPPED, str(int(number)), *command], capture_output=True)
        assert done.returncode != 0
        assert b"Traceback" not in done.stderr
        assert stored() == before
    full = limited(*command, FSIZE=10)
    assert (full.returncode, "Impossible" in full.stderr) == (2, True)
    assert stored() == before
    run(*command)


def test_reading_needs_no_room_on_the_disk(stored):
    for command in ("search capot", "ask Salt ?", "show club", "deck liste.txt --format modern", "card Salt"):
        assert limited(*command.split(), FSIZE=0).returncode == 0, command


def test_eight_writes_at_once_are_all_kept(stored, tmp_path):
    commands = [["house", "note", f"magic/{entry}", "Une note."] for entry in ("vol", "portee", "menace")]
    commands.append(WRITES[3])
    commands += [["import", "autres.txt", "--id", name] for name in ("un", "deux")]
    for at, name in enumerate(("Alpha", "Omega")):
        (tmp_path / f"{at}.json").write_bytes(made.encoded(made.atomic([made.face(name, name, "{1}", "Artifact")])))
        commands.append(["cards", "import", f"{at}.json"])
    running = [subprocess.Popen([PROGRAM, *command], stdout=subprocess.DEVNULL) for command in commands]
    assert [process.wait() for process in running] == [0] * 8
    assert len(arbitre.house()["notes"]) == 3
    assert {"un", "deux", "club"} <= {book["id"] for book in arbitre.books()["books"]}
    assert [arbitre.card(name)["name"] for name in ("Alpha", "Omega", "Tin Heron")] == ["Alpha", "Omega", "Tin Heron"]


@pytest.mark.parametrize(
    "console",
    [
        {"LANG": "C", "LC_ALL": "C"},
        {"PYTHONIOENCODING": "ascii"},
        {"PYTHONIOENCODING": "cp1252"},
    ],
)
def test_a_poor_console_gets_its_answers(stored, run, console):
    for command in (
        "search cœur",
        "show westeros/aide-de-jeu",
        "house",
        "emergo show hex",
        "deck liste.txt --format modern",
    ):
        assert run(*command.split(), env=console).out
    asked = run("ask", "le Héron d'étain peut bloquer une créature avec le vol ?", "--json", env=console)
    assert json.loads(asked.stdout)["answer"] is True
    assert json.loads(run("search", "piétinement", "--json", env=console).stdout)["query"] == "piétinement"


@pytest.mark.parametrize("command", ["export magic", "check --list", "card Salt", "diff magic emergo", "--help"])
def test_a_closed_pipe_is_no_error(stored, command):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([PROGRAM, *command.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.stderr == b""


def test_escapes_in_users_files_never_reach_the_terminal(home, card_file, rulebook, run, tmp_path):
    escapes = "\x1b]0;titre\x07\x1b[2J\x9b31m"
    rulebook(CLUB_RULES.replace("capot", f"capot{escapes}"))
    card_file(made.encoded(made.atomic([made.face(f"Odd{escapes}", "Drôle", escapes, escapes + "Land", escapes)])))
    (tmp_path / "liste").write_text(f"60 Forest\n4 Zut{escapes}", encoding="utf-8")
    for command in (
        ["show", "club"],
        ["search", "capot"],
        ["card", "drole"],
        ["deck", tmp_path / "liste", "--format=modern"],
    ):
        done = run(*command)
        assert done.out and not set(done.out + done.err) & set("\x1b\x07\x9b")


def test_each_limit_is_refused_within_little_memory(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, size in (("51.txt", 51 * 2**20), ("2.txt", 2 * 2**20), ("9.json", 9 * 2**30)):
        with (tmp_path / name).open("wb") as file:
            file.truncate(size)
    (tmp_path / "deep.html").write_text("<html>" + "<ul><li>a" * 5000)
    arbitre.campaign_new("saison.json")
    refusals = {
        "2 000": [["search", "a" * 2001], ["ask", "a" * 2001]],
        "50 Mo": [["import", "51.txt", "--id", "a"]],
        "50 niveaux": [["import", "deep.html", "--id", "a"]],
        "1 Mo": [
            ["deck", "2.txt", "--format", "modern"],
            ["emergo", "replay", "--file", "2.txt"],
            ["campaign", "add", "saison.json", "--date", "05/12/2026", "--results", "2.txt"],
        ],
        "8 Go": [["cards", "import", "9.json"]],
        "200": [["check", "magic/combat", "--attaquant", "1/1 x201"]],
        "100": [["check", "magic/valeur-de-mana", "--cout", "{W}" * 101]],
        "6": [["emergo", "perft", "hex", "7"]],
    }
    for limit, commands in refusals.items():
        for command in commands:
            done = limited(*command, AS=500 * 2**20)
            assert (done.returncode, limit in done.stderr) == (2, True), done.stderr
