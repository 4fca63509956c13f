"""The output shown in the docs is the program's."""

import re
import shlex

import pytest

from arbitre._checks import references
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
