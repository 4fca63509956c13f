import json

import pytest

TRAMPLE = "ma 5/5 trample deathtouch est bloquée par deux 3/3, combien passe ?"


def test_the_answer_starts_with_what_was_understood(run):
    shown = run("ask", TRAMPLE).out
    assert shown.startswith("J'ai compris")
    assert shown.index("au plus 3 blessures") < shown.index("702.19b")


def test_a_question_needs_no_quotes(run):
    words = ["ma", "1/1", "reçoit", "-1/-1,", "elle", "meurt", "?"]
    assert run("demander", *words, "--json").json()["answer"] is True


def test_an_explanation_prints_the_entry(run):
    assert "702.19" in run("ask", "comment marche le piétinement ?").out


def test_an_unread_word_stays_text(run):
    shown = run("ask", "ma 2/2 \x1b[31mzorglub meurt ?").out
    assert "zorglub" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_batch_answers_each_line_even_a_bad_one(run, encoding):
    lines = "\r\n".join([TRAMPLE, "", "a" * 30_000, TRAMPLE])
    answers = [json.loads(line) for line in run("ask", "--batch", stdin=lines.encode(encoding)).out.splitlines()]
    assert [answer.get("answer", "error" in answer) for answer in answers] == [3, True, True, 3]


def test_no_question_is_an_error(run):
    assert "La question est vide" in run("ask", status=2).err
