"""Each sample question, as a check plus facts, beside a neighbour that flips it.

A line of tests/cases/facts/*.jsonl has the case's `id`, a `check`, its `facts`, and:
- `neighbour`: facts to change or add, and `becomes`: the check's answer then, or its status if it is not ruled;
- `equals`, if the question is not put as the check's title puts it: the case's answer is whether the check's
  answer equals this. With `outcome`, that key of the outcome stands for the check's answer.
A rule with no variable has no neighbour.
"""

import pytest

import arbitre
from judge.catalogue import all_checks
from tests.support import cases

QUESTIONS = {
    case["id"]: case
    for name in ("magic", "magic-players", "planechase", "westeros", "emergo")
    for case in cases(name)
    if case["status"] != "not_covered"
}
EXPRESSED = cases("facts/*")


def result(line, ruling):
    if ruling["status"] != "ruled":
        return ruling["status"]
    return ruling["outcome"][line["outcome"]] if "outcome" in line else ruling["answer"]


def same(one, other):
    return (type(one), one) == (type(other), other)


def test_every_case_is_expressed():
    assert sorted(QUESTIONS.keys() - {line["id"] for line in EXPRESSED}) == []


@pytest.mark.parametrize("line", EXPRESSED, ids=lambda line: line["id"])
def test_case_and_neighbour(line):
    case, ruling = QUESTIONS[line["id"]], arbitre.check(line["check"], line["facts"])
    found = result(line, ruling)
    assert ruling["status"] == case["status"]
    if case["status"] == "ruled":
        assert same(same(found, line["equals"]) if "equals" in line else found, case["answer"])
    if all_checks()[line["check"]].facts.declared:
        flipped = result(line, arbitre.check(line["check"], line["facts"] | line["neighbour"]))
        assert same(flipped, line["becomes"])
        assert not same(flipped, found)
