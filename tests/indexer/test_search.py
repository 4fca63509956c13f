import random
from collections import Counter

import pytest

import arbitre
from benchmarks.relevance import first_good
from codex.bundled import bundled_books
from french.tokens import words
from indexer.analyser import analyse, terms
from tests.support import cases


def ids(query, **options):
    return [hit["id"] for hit in arbitre.search(query, **options)["results"]]


@pytest.mark.parametrize("with_game", [False, True])
def test_a_good_hit_comes_first(with_game):
    """These cases have been seen, so they guard against regressions; docs/search.md has first-sight figures."""
    ranks = Counter(first_good(case, with_game=with_game)[0] for case in cases("search*"))
    assert ranks[1] / ranks.total() >= 0.93
    assert ranks[None] / ranks.total() <= 0.025


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("CÉLÉRITÉ", "magic/celerite"),
        ("ce\u0301le\u0301rite\u0301", "magic/celerite"),
        ("victoire du coeur", "westeros/victoire-du-coeur"),
        ("deathtouh", "magic/contact-mortel"),
        ("summoning sick", "magic/mal-d-invocation"),
        ("{T}", "magic/engager-et-degager"),
        ("+1/+1", "magic/marqueurs"),
        ("3/3", "magic/force-et-endurance"),
        ("17/2", "magic/force-et-endurance"),
        ("702.19b", "magic/pietinement"),
        ("aura", "magic/auras"),
        ("cout du de", "planechase/cout-du-de"),
        ("gardien du nord acte 3", "westeros/acte-3-gardien"),
        ("concéder westeros", "westeros/conceder"),
        ("glossaire emergo", "emergo/glossaire"),
        ("initiative", "magic/initiative"),
        ("double initiative", "magic/double-initiative"),
    ],
)
def test_first_hit(query, first):
    assert ids(query)[0] == first


def test_every_rule_is_found_by_its_title():
    entries = [entry for book in arbitre.books()["books"] for entry in arbitre.export(book["id"])["entries"]]
    assert [e["id"] for e in entries if e["id"] not in ids(e["title"], game=e["game"], limit=2)] == []


def test_a_game_filters_and_magic_includes_planechase():
    assert {hit.partition("/")[0] for hit in ids("pile", game="emergo")} == {"emergo"}
    assert "planechase/de-planaire" in ids("dé planaire", game="magic")
    assert "magic/vol" in ids("vol", game="planechase")
    with pytest.raises(arbitre.ArbitreError, match="Jeu « echecs » inconnu"):
        ids("roi", game="échecs")


@pytest.mark.parametrize("query", ['"zone de commandement"', "« ne peut pas »", "“pile est vide” rituel"])
def test_quotes_make_a_phrase(query):
    phrase = " ".join(words(query.removesuffix("rituel")))
    hits = arbitre.search(query, limit=500)["results"]
    assert hits
    assert all(phrase in " ".join(words(f"{hit['title']} {hit['text']}")) for hit in hits)
    assert ids('"commandement de zone"') == []


@pytest.mark.parametrize("query", ["vol?", "vol*", "(vol", '"vol', "-vol", "vol~", "[vol]", "vol^", "vol:"])
def test_nothing_else_is_syntax(query):
    assert ids(query) == ids("vol")


@pytest.mark.parametrize(
    "query", ["xyzzy", "choucroute", "???", "日本語", "123456789", "recette de la tarte aux myrtilles"]
)
def test_a_word_that_is_nowhere_finds_nothing(query):
    assert ids(query) == []


def test_the_nearest_word_is_suggested():
    far, near = arbitre.search("vijilanxxe"), arbitre.search("victyme du nord")
    assert (far["results"], far["suggestion"]) == ([], "vigilance")
    assert near["suggestion"] == "victime du nord"
    assert arbitre.search("vigilance")["suggestion"] is None


def test_the_snippet_shows_why_the_entry_was_found():
    hit = next(hit for hit in arbitre.search("trample deathtouch")["results"] if hit["id"] == "magic/pietinement")
    assert hit["snippet"] in hit["text"]
    assert {"contact", "mortel"} <= {hit["snippet"][start:end].lower() for start, end in hit["highlights"]}


def test_limits():
    assert len(ids("carte", limit=3)) == 3
    assert len(set(ids("carte", limit=60))) == 60
    assert ids("vol " * 500)[0] == "magic/vol"
    for query, limit in (("v" * 2001, 1), ("  ", 1), ("vol", 0)):
        with pytest.raises(arbitre.ArbitreError):
            ids(query, limit=limit)


def test_any_text_is_a_query():
    chance = random.Random(4)
    pieces = [
        *'"«»{}/+-.\\*? ',
        "de",
        "dé",
        "vol",
        "3",
        "½",
        "\u0301",
        "\udcff",
        "İ",
        "ß",
        "ŉ",
        "emergo",
        "702.1",
        "x" * 300,
    ]
    for _ in range(300):
        query = "".join(chance.choices(pieces, k=6)) + "."
        assert all(hit["snippet"] in hit["text"] for hit in arbitre.search(query)["results"])


def test_the_quick_way_to_terms_agrees_with_the_analyser():
    texts = [text for book in bundled_books() for entry in book for text in (*entry.aliases, *entry.text.split("."))]
    texts += [case["query"] for case in cases("search*")] + ["le de", "DÉS", "de\u0301", "de planaire", "dés que"]
    assert [text for text in texts if terms(text) != [word.term for word in analyse(text) if not word.stop]] == []
