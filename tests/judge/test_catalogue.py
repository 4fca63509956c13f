"""What holds for every check."""

import ast
import sys

import pytest

import arbitre
from codex.bundled import bundled_books
from codex.citations import overlaps
from judge.catalogue import all_checks
from judge.engine import Cite
from tests.support import ROOT

ENTRIES = {entry.id: entry for book in bundled_books() for entry in book}


def declared(kind):
    all_checks()
    modules = [module for name, module in sys.modules.items() if name.startswith("judge.")]
    return [item for module in modules for item in vars(module).values() if isinstance(item, kind)]


@pytest.mark.parametrize("check", all_checks().values(), ids=lambda check: check.id)
def test_the_example_gives_a_reasoned_ruling(check):
    ruling = arbitre.check(check.id, check.example)
    assert ruling["status"] == "ruled"
    assert ruling["steps"]
    assert ruling["facts"] == check.example
    assert check.entry in ENTRIES


def test_citations_name_an_entry_and_numbers_that_it_gives():
    cites = declared(Cite)
    assert len(cites) > 10
    assert [cite for cite in cites if cite.entry not in ENTRIES] == []
    for cite in cites:
        given = ENTRIES[cite.entry].rules
        assert [number for number in cite.rules if not any(overlaps(number, own) for own in given)] == [], cite


def test_what_runs_in_the_browser_uses_the_standard_library_alone():
    imported = set()
    for file in [*(ROOT / "judge").rglob("*.py"), *(ROOT / "french").rglob("*.py")]:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
                imported |= {name.partition(".")[0] for name in names}
    assert imported - sys.stdlib_module_names == {"french", "judge"}
