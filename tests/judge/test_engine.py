"""The engine, on rules made up for the purpose."""

import itertools
import random
from collections import defaultdict

import pytest

from french.errors import ArbitreError
from judge.engine import Ambiguity, Check, Choice, Cite, Facts, Impossible, Many, Number, Verdict, YesNo
from judge.engine.readings import House
from judge.engine.ruling import References, rule_on
from judge.engine.shorthand import read_shorthand

CITE = Cite("jeu/regle", ("1.1",))
REFERENCES = References({"jeu": "1"}, {"jeu": "2020"}, defaultdict(str))
DOUBT = Ambiguity("doute", "jeu/regle", "Large ?", {"large": "large", "stricte": "stricte"})


class Piece(Facts):
    size = Number("taille", "Taille")
    flag = YesNo("drapeau", "Drapeau")


class Table(Facts):
    a = YesNo("a", "A")
    b = YesNo("b", "B")
    die = Number("de", "Dé", least=1, most=3)
    score = Number("score", "Score")
    rain = YesNo("pluie", "Pluie", assume=False)
    side = Choice("camp", "Camp", choices={"nord": "Le Nord", "sud": "Le Sud"})
    pieces = Many("pieces", "Pièces", "Lesquelles ?", item=("piece", "Pièce"), of=Piece, most=30)


def ruling(answer, facts, **house):
    def rule(table, case):
        value = answer(table, case)
        case.step("Voilà.", CITE)
        return Verdict(value, f"C'est {value}.")

    return rule_on(Check("jeu/essai", "Essai", "jeu/regle", Table, {}, rule), facts, REFERENCES, House(**house))


def missing(result):
    return [fact["name"] for fact in result["missing"]]


def test_exactly_the_facts_that_decide_are_asked():
    """Against brute force, on random truth tables and every state of knowledge."""
    domains = {"a": [False, True], "b": [False, True], "de": [1, 2, 3]}
    chance = random.Random(5)
    for _ in range(40):
        truth = {row: chance.random() < 0.2 for row in itertools.product(*domains.values())}
        for known in itertools.product(*([None, *values] for values in domains.values())):
            rows = [row for row in truth if all(k in (None, v) for k, v in zip(known, row, strict=True))]
            deciding = [
                name
                for i, name in enumerate(domains)
                if any(truth[r] != truth[s] and r[:i] + r[i + 1 :] == s[:i] + s[i + 1 :] for r in rows for s in rows)
            ]
            result = ruling(lambda t, _, truth=truth: truth[t.a, t.b, t.die], dict(zip(domains, known, strict=True)))
            assert sorted(missing(result)) == deciding
            assert result["answer"] == (None if deciding else truth[rows[0]])


def test_an_open_number_is_asked_only_when_read():
    def rule(table, _):
        return table.a or table.score > 10**6

    assert ruling(rule, {"a": True})["status"] == "ruled"
    assert missing(ruling(rule, {"a": False})) == ["score"]
    assert missing(ruling(rule, {})) == ["a", "score"]


def test_only_an_unstated_fact_is_assumed_and_only_if_it_matters():
    def rule(table, _):
        return table.rain or table.a

    assert [fact["fact"] for fact in ruling(rule, {"a": False})["assumed"]] == ["pluie"]
    assert ruling(rule, {"a": True})["assumed"] == []
    assert missing(ruling(rule, {"a": False, "pluie": None})) == ["pluie"]


def test_past_the_budget_the_engine_asks():
    result = ruling(lambda table, _: sum(piece.flag for piece in table.pieces) >= 0, {"pieces": [{}] * 30})
    assert result["status"] == "needs_facts"


def test_readings_are_shown_only_when_they_differ():
    def rule(table, case):
        return table.die >= (2 if case.reading(DOUBT) == "large" else 3)

    assert [ruling(rule, {"de": die})["status"] for die in (1, 2, 3, None)] == [
        "ruled",
        "disputed",
        "ruled",
        "needs_facts",
    ]
    assert [(each["id"], each["answer"]) for each in ruling(rule, {"de": 2})["readings"]] == [
        ("large", True),
        ("stricte", False),
    ]


def test_a_point_that_matters_only_under_another_reading_comes_second():
    minor = DOUBT._replace(id="mineur")

    def rule(_, case):
        second, first = case.reading(minor), case.reading(DOUBT)
        return 0 if first == "large" else 1 + (second == "stricte")

    readings = ruling(rule, {})["readings"]
    assert [(each["ambiguity"], each["answer"]) for each in readings] == [
        ("doute", 0),
        ("doute", 1),
        ("mineur", 1),
        ("mineur", 2),
    ]
    assert "avec aussi « stricte »" in readings[2]["text"]


def test_an_assumption_made_on_one_path_is_listed():
    result = ruling(lambda table, _: Table.a.assuming(table, True), {})
    assert (result["answer"], [fact["fact"] for fact in result["assumed"]]) == (True, ["a"])


def test_a_supposed_fact_is_shown_as_a_case():
    def rule(table, case):
        case.step("Début.", CITE)
        case.step("Petit." if table.die < 3 else "Grand.", CITE)
        return True

    steps = ruling(rule, {})["steps"]
    assert [step["text"] for step in steps] == [
        "Début.",
        "Avec « Dé : 1 ou 2 » : petit.",
        "Avec « Dé : 3 » : grand.",
        "Voilà.",
    ]
    assert steps[0]["rules"] == [{"number": "1.1", "edition": "2020"}]


def test_an_impossible_supposition_is_dropped_and_an_impossible_fact_refused():
    def rule(table, _):
        if table.a and table.b:
            raise Impossible("Pas les deux.")
        return table.b

    assert ruling(rule, {"a": True})["answer"] is False
    with pytest.raises(ArbitreError, match="Pas les deux"):
        ruling(rule, {"a": True, "b": True})


def test_a_flip_is_the_nearest_change():
    flips = ruling(lambda table, _: table.score >= 5, {"score": 2})["flips"]
    assert [flip["value"] for flip in ruling(lambda table, _: table.score >= 21, {"score": 8})["flips"]] == [21]
    assert [(flip["fact"], flip["value"], flip["answer"]) for flip in flips] == [("score", 5, True)]


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("4", {"force": "4"}),
        ("4, hiver 2, victime", {"force": "4", "hiver": "2", "victime": True}),
        ("3 FOR 2 marqueurs Hiver non victime", {"force": "3", "hiver": "2", "victime": False}),
        ("victime force 3 et hiver 2", {"force": "3", "hiver": "2", "victime": True}),
        ("sans marqueur Hiver, victime non", {"hiver": 0, "victime": "non"}),
        ("camp le sud, hiver deux", {"camp": "le sud", "hiver": "deux"}),
        ("4 hiver 2", None),
        ("hiver 2 3 force", None),
        ("hiver", None),
        ("hiver 1, hiver 2", None),
        ("4, victime grave erreur", None),
        ("4, non", None),
    ],
)
def test_shorthand_reads_what_is_clear_and_nothing_else(text, facts):
    assert (
        read_shorthand(text, {"force": "integer", "hiver": "integer", "victime": "boolean", "camp": "choice"}) == facts
    )


def test_an_item_may_be_repeated():
    assert ruling(lambda *_: True, {"pieces": "2 x2; 5"})["facts"]["pieces"] == [{"taille": 2}] * 2 + [{"taille": 5}]
    with pytest.raises(ArbitreError, match="limite"):
        ruling(lambda *_: True, {"pieces": "2 x999999999"})


def test_facts_are_read_as_people_type_them():
    typed = {
        "pieces.1.taille": " 4 ",
        "A": "Oui",
        "b": "?",
        "de": "deux",
        "camp": "le sud",
        "pieces": [{"taille": 2.0}],
    }
    assert ruling(lambda *_: True, typed)["facts"] == {
        "a": True,
        "b": None,
        "de": 2,
        "camp": "sud",
        "pieces": [{"taille": 2}, {"taille": 4}],
    }


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"a": 1}, r"« A » \(a\) attend « oui » ou « non »"),
        ({"score": True}, "un nombre entier"),
        ({"score": 1.5}, "un nombre entier"),
        ({"score": float("nan")}, "un nombre entier"),
        ({"score": -1}, "positif ou nul"),
        ({"de": 4}, "au plus 3"),
        ({"camp": "est"}, "« nord » ou « sud »"),
        ({"pieces": [{"poids": 1}]}, "« pieces.0.poids » inconnu"),
        ({"pieces": [{}] * 31}, "la limite est de 30"),
        ({"pieces.99.taille": 1}, "de 0 à 29"),
        ({"pieces": 3}, "une liste"),
        ({"a.b": 3}, "inconnu"),
        ([], "objet JSON"),
    ],
)
def test_a_bad_fact_is_refused_by_name(facts, message):
    with pytest.raises(ArbitreError, match=message):
        ruling(lambda *_: True, facts)
