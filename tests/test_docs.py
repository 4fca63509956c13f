"""The output shown in the docs is the program's."""

import doctest
import re
import shlex

import pytest

import arbitre
from arbitre._checks import references
from cli.main import COMMANDS
from french.tokens import slugify
from judge.engine.readings import House
from judge.engine.ruling import rule_on
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SESSIONS = [
    found.groups()
    for page in PAGES
    for found in re.finditer(r"```console\n\$ arbitre ([^\n]*)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
]


@pytest.mark.parametrize(("command", "output"), SESSIONS, ids=[command for command, _ in SESSIONS])
def test_shown_output_is_real(run, command, output):
    assert run(*shlex.split(command)).out == output


def test_the_python_examples_run():
    result = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)


def test_the_shell_examples_run(home, run, tmp_path, monkeypatch):
    """Those that need no file of the reader's, no real card and no server."""
    monkeypatch.chdir(tmp_path)
    blocks = [block for page in PAGES for block in re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL)]
    commands = [
        shlex.split(line, comments=True)[1:]
        for block in blocks
        for line in block.splitlines()
        if line.startswith("arbitre ")
    ]
    runnable = [each for each in commands if each[0] in ("ask", "check", "house", "emergo") and "--file" not in each]
    assert len(runnable) > 8
    for command in runnable:
        assert run(*command).out


def test_links_between_pages_hold():
    for page in [*PAGES, ROOT / "CONTRIBUTING.md", ROOT / "NOTICE.md"]:
        text = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            titles = re.findall("^#+ (.*)", target.read_text("utf-8"), re.MULTILINE) if anchor else []
            assert anchor in ("", *map(slugify, titles)), f"{page.name}: {path}#{anchor}"


def test_every_command_and_function_is_documented():
    text = " ".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [name for name in [*COMMANDS, *arbitre.__all__] if not re.search(rf"[`.]{name}\b", text)] == []


def test_the_example_of_a_new_check_runs():
    (source,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "adding-checks.md").read_text("utf-8"), re.DOTALL)
    exec(source, module := {})

    def ruling(check, facts):
        return rule_on(check, facts, references(), House())

    check = module["discard_count"]
    assert ruling(check, check.example)["answer"] == 2
    assert ruling(check, {"son-tour": False})["answer"] == 0
    assert [fact["name"] for fact in ruling(check, {"son-tour": True})["missing"]] == ["main"]
    assert ruling(module["STATEMENTS"][0], {})["answer"] is True
