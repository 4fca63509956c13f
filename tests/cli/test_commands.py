import json
import re

import click
import pytest

from cli.main import COMMANDS, program
from tests.support import CLUB_RULES

ENGLISH = re.compile(
    r"\b(?:Usage|Error|Try|Missing|Invalid|No such|Show|default|required|Did you|Got|is not|COMMAND)\b"
)


def test_search_prints_path_and_snippet_without_colour_in_a_pipe(run):
    lines = run("chercher", "trample", "--limit", "1").out.splitlines()
    assert lines[:2] == ["1. Piétinement  magic/pietinement", "   Magic : l'Assemblée › Les mots-clés"]
    assert len(lines) == 3 and "\x1b" not in lines[2]


def test_a_search_that_finds_nothing_exits_with_1(run):
    assert "Vouliez-vous dire « vigilance » ?" in run("search", "vijilanxxe", status=1).out
    assert run("search", "xyzzy", "--json", status=1).json()["results"] == []
    assert "\x1b" not in run("search", "xyzzy\x1b[", status=1).out


def test_a_word_may_start_with_a_dash(run):
    assert run("search", "-1/-1", "--json").json()["query"] == "-1/-1"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_batch_answers_each_line_and_goes_on_after_a_bad_one(run, encoding):
    lines = ["célérité", "", "x" * 30_000, "xyzzy", "vol"]
    out = run("search", "--batch", "--limit", "1", stdin="\r\n".join(lines).encode(encoding)).out
    answers = [json.loads(line) for line in out.splitlines()]
    assert [answer.get("query") for answer in answers] == ["célérité", None, None, "xyzzy", "vol"]
    assert list(answers[1]) == list(answers[2]) == ["error"]


@pytest.mark.parametrize(
    "args",
    [
        ["serch"],
        ["--jsno"],
        ["search"],
        ["search", "vol", "--jsno"],
        ["search", "vol", "--limit"],
        ["search", "vol", "--limit", "dix"],
        ["search", "vol", "--json=oui"],
        ["show"],
        ["show", "a", "b"],
        ["show", "inconnu/x"],
        ["import", "absent.txt"],
        ["import", "absent.txt", "--id", "x"],
        ["books", "remove", "magic"],
        ["completion", "cmd"],
        ["check", "inconnu"],
        ["check", "planechase/cout-du-de", "--lancer", "1"],
        ["check", "planechase/cout-du-de", "--lancers", "-1"],
        ["check", "planechase/cout-du-de", "--lancers", "1", "--lancers", "2"],
        ["check", "planechase/cout-du-de", "--facts", "{"],
        ["check", "planechase/cout-du-de", "--facts", "[" * 5000],
        ["serve", "--port", "70000"],
    ],
    ids=lambda args: " ".join(args)[:60],
)
def test_bad_input_exits_with_2_and_a_french_message(run, args):
    done = run(*args, status=2)
    assert done.out == ""
    assert "Erreur : " in done.err
    assert not ENGLISH.search(done.err)


def test_help_is_french():
    root = click.Context(program, info_name="arbitre")
    for command in [program, *(program.get_command(root, name) for name in COMMANDS)]:
        text = command.get_help(click.Context(command, parent=root, info_name=command.name))
        assert text.startswith("Utilisation :")
        assert not ENGLISH.search(text)


def test_check_takes_flags_paths_and_json_together(run):
    flags = ["--attaquant", "6/6", "--bloqueur", "2/2", "--bloqueur", "1/3", "--bloqueurs.1.blessures", "2"]
    ruling = run("vérifier", "magic/pietinement", *flags, "--facts", '{"blocages-acquis": true}', "--json").json()
    assert (ruling["answer"], ruling["facts"]["blocages-acquis"]) == (3, True)
    assert run("check", "westeros/victoire-du-coeur", "--limite-de-temps", "--brèches", "3").out.startswith("Oui. ")


def test_in_a_pipe_missing_facts_are_listed(run):
    assert "--limite-de-temps" in run("check", "westeros/victoire-du-coeur", "--breches", "3").out


def test_a_book_is_imported_shown_and_removed(run, home, tmp_path):
    (tmp_path / "règles.txt").write_text(CLUB_RULES, encoding="utf-8")
    assert "3 entrées" in run("importer", str(tmp_path / "règles.txt"), "--id", "club").out
    assert "club.md" in run("livres").out
    assert "club/le-capot" in run("voir", "club").out
    assert "252 points" in run("voir", "club/le-capot").out
    assert len(run("exporter", "club").json()["entries"]) == 3
    run("livres", "retirer", "club")
    assert "club" not in run("books").out


def test_a_console_without_our_characters_still_gets_an_answer(run):
    legacy = {"PYTHONIOENCODING": "ascii"}
    assert "westeros/coeur-de-l-hiver" in run("show", "westeros", env=legacy).out
    assert "Cœur" in run("show", "westeros/coeur-de-l-hiver", "--json", env=legacy).json()["title"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sea", "search"),
        ("show magic/pieti", "magic/pietinement"),
        ("search x --game we", "westeros"),
        ("check planechase/cout-du-", "planechase/cout-du-de"),
        ("check westeros/victoire-du-coeur --bre", "--breches"),
    ],
)
def test_shell_completion(run, typed, offered):
    words = {"COMP_WORDS": f"arbitre {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert f"plain,{offered}" in run(env=words | {"_ARBITRE_COMPLETE": "bash_complete"}).out.splitlines()


def test_the_completion_script_is_printed(run):
    assert "_ARBITRE_COMPLETE" in run("completion", "zsh").out
