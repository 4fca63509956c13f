"""The labelled questions. None gets a wrong ruling, and only those listed in `unanswered.txt` go without the right one.

After a change to the reader, `python -m benchmarks.questions --record` rewrites that list.
"""

import pytest

from benchmarks.questions import EVERY_FILE, SAMPLES, UNANSWERED, mark, read_cases


@pytest.mark.parametrize("path", EVERY_FILE, ids=lambda path: path.stem)
def test_no_ruling_is_wrong_and_none_is_lost(rule, path):
    excused = set(UNANSWERED.read_text(encoding="utf-8").split())
    marks = {case["id"]: mark(case, rule(case["question"])) for case in read_cases(path)}
    assert [id for id, kind in marks.items() if kind == "wrong" or (kind != "right" and id not in excused)] == []


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_naming_the_game_loses_nothing(rule, path):
    for case in read_cases(path):
        unnamed, named = (mark(case, rule(case["question"], game)) for game in (None, case["game"]))
        assert named in (unnamed, "right"), case["id"]


def test_only_a_ruled_case_is_marked_by_its_answer():
    case = {"status": "ruled", "answer": 1}
    assert mark(case, {"status": "ruled", "answer": 1}) == "right"
    assert mark(case, {"status": "ruled", "answer": True}) == "wrong"
    assert mark(case, {"status": "needs_facts", "answer": None}) == "unanswered"
    assert mark({"status": "needs_facts", "answer": None}, {"status": "ruled", "answer": None}) == "wrong"
