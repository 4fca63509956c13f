"""Roundabout constructions are said plainly, and those that hide a fact stop a ruling."""

import re

import pytest

from judge import questions
from judge.reader import Kind, Rephrasing
from judge.reader.rephrasing import Wording, compiled


@pytest.fixture
def rephrase(asker):
    def rephrased(question, rule):
        hearing = asker.hear(question, "magic")[0]
        return Wording(hearing.terms, hearing.text).rephrased(rule)

    return rephrased


def test_a_group_keeps_the_words_as_typed(rephrase):
    rule = Rephrasing("(<qualities>) et (<qualities>)", "{2} puis {1}")
    assert rephrase("elle a Trample et deathtouch", rule) == "elle a  deathtouch puis Trample"


def test_a_short_gap_stays_in_its_clause_and_a_long_one_does_not(rephrase):
    question = "ma créature attaque, il bloque"
    assert rephrase(question, Rephrasing("creature … bloquer", "")) is None
    assert rephrase(question, Rephrasing("creature _ bloquer", "")) == "ma"


def test_only_and_unless_look_at_the_whole_question(rephrase):
    assert rephrase("ma créature attaque", Rephrasing("creature", "2/2", only="bloquer")) is None
    assert rephrase("ma créature attaque", Rephrasing("creature", "2/2", unless="attaquer")) is None
    assert rephrase("ma créature attaque", Rephrasing("creature", "2/2", only="attaquer")) == "ma  2/2  attaque"


def test_a_rephrased_question_must_still_account_for_every_word(rule):
    assert rule("J'ai 10 marqueurs poison. Je suis encore dans la partie ?")["answer"] is False
    assert rule("J'ai 9 marqueurs poison et 5 PV. Je suis encore dans la partie ?")["answer"] is True
    blocked = rule("J'ai 10 marqueurs poison et un ange en platine. Je suis encore dans la partie ?")
    assert blocked["status"] == "not_understood"


def test_a_count_that_includes_the_sideboard_is_not_taken_for_the_deck(rule):
    assert rule("Mon deck construit fait 62 cartes. Il est légal ?")["answer"] is True
    assert rule("Mon deck construit fait 62 cartes, réserve comprise. Il est légal ?")["status"] != "ruled"


@pytest.mark.parametrize("name", questions.LANGUAGES)
def test_patterns_name_known_kinds_and_groups(asker, name):
    language = questions.load(name, asker.digest.vocabularies)
    patterns = [
        *language.snares,
        *(each for rule in language.rephrasings for each in (rule.said, rule.only, rule.unless)),
    ]
    named = {kind for pattern in patterns for kinds in re.findall("<(.*?)>", pattern) for kind in kinds.split("|")}
    assert named <= {str(kind) for kind in Kind}
    for rule in language.rephrasings:
        assert all(int(group) <= compiled(rule.said).groups for group in re.findall(r"{(\d)}", rule.meant))


@pytest.mark.parametrize(
    "blocker",
    [
        "une 1/3 qui, elle, a le contact mortel",
        "une 1/3 qui, franchement, a le contact mortel",
        "une 1/3 qui, cette fois, a le contact mortel",
        "une 1/3 qui, ce tour-ci, a le contact mortel",
        "une 1/3. Son bloqueur, lui, a le contact mortel",
    ],
)
def test_an_aside_does_not_hand_the_blockers_keyword_to_the_attacker(rule, blocker):
    ruling = rule(f"Ma 5/5 piétinement est bloquée par {blocker}. Combien passe au maximum ?")
    assert ruling["answer"] == 2 or ("elle," not in blocker and ruling["status"] != "ruled")


@pytest.mark.parametrize(("claim", "is_ruled"), [("ça ne suffit pas", True), ("elle a l'indestructible", False)])
def test_only_a_claim_that_names_nothing_is_an_opinion(rule, claim, is_ruled):
    ruling = rule(f"Ma 3/3 est bloquée par sa 2/3. Il soutient que {claim}. Sa créature meurt ?")
    assert (ruling["status"] == "ruled" and ruling["answer"] is True) == is_ruled
