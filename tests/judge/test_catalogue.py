"""What holds for every check."""

import ast
import contextlib
import functools
import itertools
import json
import math
import random
import re
import sys

import pytest

import arbitre
from codex.bundled import bundled_books
from codex.citations import overlaps
from judge.catalogue import all_ambiguities, all_checks, declared
from judge.engine import Check, Cite, Impossible, Place
from judge.engine.explore import Exploration, deciding, leaves
from tests.support import ROOT

ENTRIES = {entry.id: entry for book in bundled_books() for entry in book}
each_check = pytest.mark.parametrize("check", all_checks().values(), ids=lambda check: check.id)


def is_sound(cite):
    given = ENTRIES[cite.entry].rules if cite.entry in ENTRIES else None
    return given is not None and all(any(overlaps(number, own) for own in given) for number in cite.rules)


@each_check
def test_the_example_gives_a_reasoned_ruling(check):
    ruling = arbitre.check(check.id, check.example)
    assert ruling["status"] == "ruled"
    assert ruling["steps"]
    assert ruling["facts"] == check.example
    assert json.loads(json.dumps(ruling)) == ruling
    assert check.entry in ENTRIES
    assert re.fullmatch(r"[a-z]+/[a-z0-9-]+", check.id) and check.title.endswith(" ?")


def test_no_two_checks_share_an_id_or_a_title():
    checks = {id(check): check for check in declared(Check)}.values()
    assert len({check.id for check in checks}) == len({(check.game, check.title) for check in checks}) == len(checks)


def test_citations_name_an_entry_and_numbers_that_it_gives():
    assert [cite for cite in declared(Cite) if not is_sound(cite)] == []


def test_ambiguities_are_those_of_the_books():
    assert {f"O{number}" for number in range(1, 14)} <= all_ambiguities().keys()
    assert [each.id for each in all_ambiguities().values() if each.id not in ENTRIES[each.entry].ambiguities] == []


def leaf_paths(schema, example, prefix=""):
    """The path and the trial values of each simple fact, with lists as long as in the example."""
    for fact in schema:
        path, value = prefix + fact["name"], (example or {}).get(fact["name"])
        if fact["type"] == "object":
            yield from leaf_paths(fact["facts"], value, f"{path}.")
        elif fact["type"] == "list":
            for index, item in enumerate(value or ()):
                yield from leaf_paths(fact["facts"], item, f"{path}.{index}.")
        elif fact["type"] == "integer":
            near = [*range(-1, 7), *range((value or 10) - 1, (value or 10) + 2), 21]
            yield path, sorted({min(max(number, fact["minimum"]), fact["maximum"]) for number in near})
        elif fact["type"] == "choices":
            yield path, [[], *([choice] for choice in fact["choices"]), fact["choices"][:2]]
        elif fact["type"] != "text":
            yield path, fact["choices"] or [False, True]


def situations(check, domains, chance):
    """The whole space if it is small; otherwise the example with a few facts changed, or many."""
    if math.prod(map(len, domains.values())) <= 600:
        return [dict(zip(domains, values, strict=True)) for values in itertools.product(*domains.values())]
    sizes = [min(len(domains), chance.choice([1, 2, 4, 8, 16])) for _ in range(150)]
    return [{path: chance.choice(domains[path]) for path in chance.sample(list(domains), size)} for size in sizes]


def explored(check, changes):
    try:
        return Exploration(check, check.facts.accept({**check.example, **changes}, Place())).tree
    except Impossible:
        return None


@each_check
def test_any_situation_is_reasoned_and_no_verdict_is_a_guess(check):
    """Each run has cited steps, and a verdict given without a fact holds once that fact is supplied."""
    chance = random.Random(check.id)
    domains = dict(leaf_paths(check.facts.schema(), check.example))
    for situation in situations(check, domains, chance):
        if (tree := explored(check, situation)) is None:
            continue
        for leaf in leaves(tree):
            assert leaf.steps, situation
            assert all(is_sound(cite) for step in leaf.steps for cite in step.cites), leaf.steps
            assert all(text.endswith((".", "…")) for text in (leaf.verdict.text, *(s.text for s in leaf.steps)))
        if situation and not deciding(tree):
            vague = explored(check, situation | {chance.choice(list(situation)): None})
            answer = leaves(tree)[0].verdict.answer
            assert deciding(vague) or leaves(vague)[0].verdict.answer == answer, situation


@each_check
def test_supplying_a_fact_that_was_not_assumed_never_reverses_a_verdict(check):
    chance = random.Random(check.id)
    domains = dict(leaf_paths(check.facts.schema(), check.example))
    for situation in situations(check, domains, chance)[:150]:
        full = explored(check, situation)
        if not situation or full is None or deciding(full):
            continue
        given = check.facts.accept({**check.example, **situation}, Place())
        *parents, name = (path := chance.choice(list(situation))).split(".")
        holder = functools.reduce(lambda at, step: at[int(step) if step.isdigit() else step], parents, given)
        del holder[name]
        with contextlib.suppress(Impossible):
            without = Exploration(check, given)
            if not deciding(without.tree) and path not in without.assumed:
                assert leaves(without.tree)[0].verdict.answer == leaves(full)[0].verdict.answer, (path, situation)


def test_what_runs_in_the_browser_uses_the_standard_library_alone():
    imported = set()
    for file in [*(ROOT / "judge").rglob("*.py"), *(ROOT / "french").rglob("*.py")]:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
                imported |= {name.partition(".")[0] for name in names}
    assert imported - sys.stdlib_module_names == {"french", "judge"}
