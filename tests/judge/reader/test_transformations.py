"""What must keep a ruling, change it, or remove it."""

import itertools
import re
import unicodedata

import pytest

import arbitre
from benchmarks.questions import SAMPLES, mark, read_cases

SYNONYMS = {
    "piétinement": "trample",
    "contact mortel": "deathtouch",
    "lien de vie": "lifelink",
    "célérité": "haste",
    "adversaire": "opposant",
    "blessures": "dégâts",
    "PV": "points de vie",
    "commandant": "général",
    "jeton": "token",
    "deux fois": "2 fois",
    "trois": "3",
}


def without_accents(question):
    return "".join(each for each in unicodedata.normalize("NFD", question) if not unicodedata.combining(each))


def with_synonyms(question):
    return re.sub(rf"\b({'|'.join(SYNONYMS)})\b", lambda word: SYNONYMS[word[0]], question)


KEEPING = {
    "no accents": without_accents,
    "decomposed accents": lambda question: unicodedata.normalize("NFD", question),
    "lower case": lambda question: question if re.search(r"\b\d*[WUBRG]+\b", question) else question.lower(),
    "typographer's marks": lambda question: question.replace("'", "’").replace(" ?", "\u202f?"),
    "synonyms": with_synonyms,
    "politeness": lambda question: f"Bonjour, petite question. {question} Merci d'avance !",
}
REMOVING = [
    "{} Mais il a une Aura qui dit le contraire.",
    "Il y a un Zorglub en jeu. {}",
    "{} Une carte dit qu'on ignore cette règle.",
    "Un effet inverse tout. {}",
]


@pytest.fixture(scope="module")
def ruled(rule):
    cases = [case for path in SAMPLES for case in read_cases(path) if case["status"] == "ruled"]
    cases = [case for case in cases if mark(case, rule(case["question"])) == "right"]
    assert len(cases) > 200
    return cases


@pytest.mark.parametrize("name", KEEPING)
def test_the_same_question_put_otherwise_keeps_its_ruling(rule, ruled, name):
    reworded = [(case, KEEPING[name](case["question"])) for case in ruled]
    assert [question for case, question in reworded if mark(case, rule(question)) != "right"] == []


@pytest.mark.parametrize("frame", REMOVING)
def test_a_clause_that_cannot_be_read_removes_the_ruling(rule, ruled, frame):
    questions = [frame.format(case["question"]) for case in ruled]
    assert [question for question in questions if rule(question)["status"] == "ruled"] == []


@pytest.mark.parametrize(
    ("question", "check", "facts"),
    [
        (
            "Ma {0}/{0} piétinement est bloquée par une {1}/{1}, combien passe ?",
            "magic/pietinement",
            lambda one, other: {"attaquant": f"{one}/{one} piétinement", "bloqueurs": [f"{other}/{other}"]},
        ),
        (
            "Ma {0}/{0} est bloquée par une {1}/{1}. Le bloqueur meurt ?",
            "magic/mort-au-combat",
            lambda one, other: {
                "attaquants": [f"{one}/{one}"],
                "bloqueurs": [f"{other}/{other}"],
                "creature": "bloqueur",
            },
        ),
        (
            "J'ai déjà lancé le dé planaire {0} fois ce tour et j'ai {1} manas. Je peux payer le prochain lancer ?",
            "planechase/payer-le-de",
            lambda one, other: {"lancers": one, "mana": other},
        ),
    ],
)
def test_another_number_changes_the_answer_as_the_check_says(rule, question, check, facts):
    pairs = list(itertools.product((2, 3, 6), repeat=2))
    answers = [rule(question.format(*pair))["answer"] for pair in pairs]
    assert answers == [arbitre.check(check, facts(*pair))["answer"] for pair in pairs]
    assert len(set(answers)) > 1


@pytest.mark.parametrize(
    ("question", "one", "other"),
    [
        ("Ma 2/2 est bloquée par une 3/3. {} ?", "Ma créature meurt", "Ma créature ne meurt pas"),
        ("Ma 2/2 est bloquée par une 3/3. {} ?", "Ma créature meurt", "Ma créature survit"),
        ("Ma créature {} la portée peut bloquer une créature avec le vol ?", "avec", "sans"),
        ("Ma 2/2 {} indestructible et subit 3 blessures. Elle meurt ?", "n'est pas", "est"),
        ("Planechase : {} lancer le dé planaire en réponse à un sort ?", "il est interdit de", "j'ai le droit de"),
        ("Emergo : je peux capturer. {} ?", "Je suis obligé de capturer", "Je peux refuser de capturer"),
    ],
)
def test_a_negation_or_a_contrary_turns_the_answer_round(rule, question, one, other):
    assert (rule(question.format(one))["answer"], rule(question.format(other))["answer"]) == (True, False)


def test_a_count_is_not_a_rank(rule):
    assert rule("J'ai déjà lancé le dé planaire deux fois ce tour. Combien coûte le prochain lancer ?")["answer"] == 2
    assert rule("Combien coûte le deuxième lancer du dé planaire ce tour ?")["answer"] == 1


def test_a_forgotten_fact_is_unknown_not_absent(rule):
    question = "Ma 2/2 veut bloquer une créature avec le vol{}. Elle peut bloquer ?"
    assert rule(question.format(""))["status"] in ("ruled", "needs_facts")
    ruling = rule(question.format(", mais je ne sais plus si ma 2/2 a la portée"))
    assert ruling["status"] == "needs_facts"
