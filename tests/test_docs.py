"""The output shown in the docs is the program's."""

import re
import shlex

import pytest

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
