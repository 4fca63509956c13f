import shutil

import pytest

import arbitre
from tests.support import FIXTURES, cases

DISPUTED = [line for line in cases("facts/*") if line["id"] in ("wes-067", "wes-068", "wes-069", "wes-070", "eme-024")]
STUCK = "emergo/coup-obligatoire", {"capture-possible": False, "pions-en-main": 1, "pose-possible": False}

pytestmark = pytest.mark.usefixtures("home")


@pytest.mark.parametrize("line", DISPUTED, ids=lambda line: line["id"])
def test_later_rulings_follow_the_head_judge_and_say_so(line):
    for reading in arbitre.check(line["check"], line["facts"])["readings"]:
        arbitre.house_set(reading["ambiguity"], reading["id"])
        ruling = arbitre.check(line["check"], line["facts"])
        assert (ruling["status"], ruling["answer"]) == ("ruled", reading["answer"])
        assert [(each["ambiguity"], each["id"]) for each in ruling["house"]] == [(reading["ambiguity"], reading["id"])]
        assert "décision de l'arbitre en chef" in ruling["verdict"]
        arbitre.house_clear()
    assert arbitre.check(line["check"], line["facts"])["status"] == "disputed"


def test_a_choice_that_changes_nothing_here_is_not_mentioned():
    arbitre.house_set("NO-ENTRY", "autre")
    assert arbitre.check("emergo/coup-obligatoire", {"capture-possible": True})["house"] == []
    assert arbitre.check(*STUCK)["outcome"] == {"action": "step"}


def test_a_variant_applies_only_once_chosen():
    blocked = {"capture-possible": False, "pions-en-main": 0, "deplacement-possible": False}
    assert arbitre.check("emergo/coup-obligatoire", blocked)["outcome"]["result"] == "draw"
    arbitre.house_set("blocked", "loss")
    ruling = arbitre.check("emergo/coup-obligatoire", blocked)
    assert (ruling["outcome"]["result"], len(ruling["house"])) == ("loss", 1)


def test_a_note_follows_its_entry_into_every_ruling_that_cites_it():
    arbitre.house_note("westeros/limite-de-temps", " Nos rondes durent 55 minutes.\x1b[2J ")
    note = {"entry": "westeros/limite-de-temps", "text": "Nos rondes durent 55 minutes."}
    assert arbitre.check("westeros/victoire-du-coeur", {"breches": 3, "limite-de-temps": True})["notes"] == [note]
    assert arbitre.check("westeros/victoire-du-coeur", {"breches": 5})["notes"] == []
    assert arbitre.house_clear()["notes"] == [note]
    assert arbitre.show(note["entry"])["note"] == note["text"]
    assert arbitre.house_note(note["entry"], None)["notes"] == []


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda: arbitre.house_set("O99", "autre"), "Points ouverts"),
        (lambda: arbitre.house_set("O1", "parfois"), "la lecture est"),
        (lambda: arbitre.house_note("magic", "x"), "pas une entrée"),
        (lambda: arbitre.house_note("magic/vol", "x" * 2001), "2 000"),
    ],
)
def test_bad_choices_store_nothing(home, action, message):
    with pytest.raises(arbitre.ArbitreError, match=message):
        action()
    assert not (home / "house.json").exists()


@pytest.mark.parametrize(
    ("content", "message"), [('{"format": 2}', "plus récente"), ("{", "abîmé"), ('{"format": 1, "notes": []}', "abîmé")]
)
def test_a_file_that_cannot_be_followed_stops_rulings_and_is_left_alone(home, content, message):
    home.mkdir()
    (home / "house.json").write_text(content)
    for action in (lambda: arbitre.check(*STUCK), arbitre.house_clear, lambda: arbitre.house_set("O1", "autre")):
        with pytest.raises(arbitre.ArbitreError, match=message):
            action()
    assert (home / "house.json").read_text() == content


def test_a_version_1_file_opens_whole(home):
    """Never edit this fixture: it stands for the files that users already have."""
    home.mkdir()
    shutil.copy(FIXTURES / "house-v1.json", home / "house.json")
    decided = arbitre.house()
    assert {each["id"]: each["chosen"] for each in decided["ambiguities"] if each["chosen"]} == {
        "O1": "toujours",
        "no_entry": "step",
    }
    assert decided["notes"] == [{"entry": "magic/mulligan", "text": "Le premier est gratuit, même en duel."}]


def test_the_commands(run):
    assert "← retenue" in run("maison", "choisir", "o1", "autre").out
    run("house", "note", "emergo/aucune-pose-possible", "Appelez", "l'arbitre.")
    run("house", "set", "no_entry", "step")
    flags = ["--capture-possible", "non", "--pions-en-main", "1", "--pose-possible", "non"]
    shown = run("check", STUCK[0], *flags).out
    assert "Décision de l'arbitre en chef" in shown and "Appelez l'arbitre." in shown
    run("house", "clear")
    assert not any(each["chosen"] for each in run("house", "list", "--json").json()["ambiguities"])
    assert "maison choisir no_entry step" in run("check", STUCK[0], *flags).out
