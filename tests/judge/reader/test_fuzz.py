"""Whatever is typed, the reader answers."""

import json
import random

import pytest

from benchmarks.questions import EVERY_FILE, read_cases
from french.errors import ArbitreError
from judge.asking.front import LONGEST_QUESTION

ODD = ["0", "-1", "999999", "0/0", "9999/9999", "-9/-9", "{X}", "{W/P}", "1e", "«", "»", "(", ")", "?", "\n", "\x00"]
ODD += ["\x1b[31m", "\ud800", "𝟑", "²", "٣", "½", "İ", "ß", "🂡", "ne", "pas", "sans", "il", "qui", "et", "je sais plus"]
STATUSES = ("ruled", "needs_facts", "disputed", "not_covered", "not_understood", "explained")


@pytest.fixture(scope="module")
def questions():
    return [case["question"].split() for path in EVERY_FILE for case in read_cases(path)]


def mangled(chance, questions):
    words = list(chance.choice(questions))
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(words))
        other = chance.choice(questions)
        words[at : at + 1] = chance.choice(
            [[], [words[at]] * 2, [chance.choice(ODD)], [words[at], chance.choice(words)], other[: chance.randrange(9)]]
        )
        words = words or ["?"]
    return " ".join(words)


@pytest.mark.parametrize("seed", range(3))
def test_a_mangled_question_gets_an_answer(rule, questions, seed):
    chance = random.Random(seed)
    for question in [mangled(chance, questions) for _ in range(400)]:
        if question.strip():
            ruling = json.loads(json.dumps(rule(question)))
            assert ruling["status"] in STATUSES
            assert ruling["restated"].startswith("J'ai compris : ")


@pytest.mark.parametrize(
    "piece", ["a", "9", "( ", "?", "elle ", "ne pas ", "{1}", "une 2/2 et ", "ma 3/3 la bloque, ", "pietinnement "]
)
def test_a_question_at_the_length_limit_gets_no_ruling(rule, piece):
    question = (piece * LONGEST_QUESTION)[: LONGEST_QUESTION - 12] + " qui meurt ?"
    assert rule(question)["status"] != "ruled"
    with pytest.raises(ArbitreError, match="2001 caractères"):
        rule(question + " ")
