import pytest

import arbitre
from arbitre import _ask

TRAMPLE = "ma 5/5 trample deathtouch est bloquée par deux 3/3, combien passe ?"


def test_a_question_gets_the_ruling_of_its_check():
    ruling = arbitre.ask(TRAMPLE)
    checked = arbitre.check(ruling["check"], ruling["facts"])
    assert (ruling["answer"], ruling["game"], ruling["question"]) == (3, "magic", TRAMPLE)
    assert ruling["restated"].startswith("J'ai compris : ")
    assert (ruling["verdict"], ruling["steps"]) == (checked["verdict"], checked["steps"])


def test_facts_complete_or_correct_the_question():
    question = "Combien coûte le prochain lancer du dé planaire ?"
    assert [fact["name"] for fact in arbitre.ask(question)["missing"]] == ["lancers"]
    assert arbitre.ask(question, facts={"lancers": 4})["answer"] == 4
    assert arbitre.ask(TRAMPLE, facts={"bloqueurs": ["3/3"]})["answer"] == 4


def test_a_whole_outcome_has_no_answer():
    ruling = arbitre.ask("Ma 3/3 lien de vie est bloquée par une 2/2. Que se passe-t-il ?")
    assert (ruling["status"], ruling["answer"]) == ("ruled", None)
    assert ruling["outcome"]


def test_how_something_works_gets_its_entry():
    ruling = arbitre.ask("Comment marche le piétinement ?")
    assert (ruling["status"], ruling["related"][0]["id"]) == ("explained", "magic/pietinement")


def test_an_obsolete_rule_is_pointed_out():
    ruling = arbitre.ask("Il me reste 2 manas à la fin de la phase, je prends combien de brûlure de mana ?")
    assert "brûlure de mana" in " ".join(ruling["notices"]).lower()


def test_an_unread_word_is_named_and_a_prefilled_check_offered():
    ruling = arbitre.ask("ma 5/5 piétinement zorglub est bloquée par une 3/3, combien passe ?")
    assert (ruling["status"], ruling["answer"], ruling["unread"]) == ("not_understood", None, ["zorglub"])
    offered = next(link for link in ruling["related"] if link["kind"] == "check")
    assert arbitre.check(offered["id"], offered["facts"])["answer"] == 2
    assert "magic/pietinement" in [link["id"] for link in ruling["related"] if link["kind"] == "entry"]


def test_a_question_about_an_imported_book_leads_to_its_entry(home, tmp_path):
    rules = tmp_path / "tarot.md"
    rules.write_text("# Tarot\n\n## Petit au bout\n\nLe Petit mené au dernier pli vaut dix points.\n", encoding="utf-8")
    arbitre.import_book(rules, book_id="tarot")
    ruling = arbitre.ask("Combien de points vaut le petit au bout au dernier pli ?")
    assert (ruling["answer"], ruling["related"][0]["id"]) == (None, "tarot/petit-au-bout")
    unread = arbitre.ask("ma 5/5 piétinement zorglub est bloquée par une 3/3, combien passe ?")
    assert all(link["id"].startswith("magic/") for link in unread["related"])


def test_only_what_is_outside_the_books_is_not_covered():
    assert arbitre.ask("Combien d'euros vaut un booster ?")["status"] == "not_covered"
    assert arbitre.ask("Ma créature zorglube, elle meurt ?")["status"] == "not_understood"


def test_a_pronoun_with_two_meanings_is_asked_about():
    question = "Une 2/2 et une 4/4 se battent. Elle meurt ?"
    ruling = arbitre.ask(question)
    assert (ruling["status"], ruling["missing"][0]["name"]) == ("needs_facts", "sens")
    assert {arbitre.ask(question, facts={"sens": sense})["answer"] for sense in "12"} == {True, False}


@pytest.mark.parametrize(
    ("question", "options", "error"),
    [
        (" \n", {}, "La question est vide"),
        (TRAMPLE, {"game": "tarot"}, "Jeu « tarot » inconnu"),
        (TRAMPLE, {"facts": [1]}, "objet JSON"),
        (TRAMPLE, {"facts": {"couleur": 1}}, "couleur"),
    ],
)
def test_bad_input_is_refused_in_french(question, options, error):
    with pytest.raises(arbitre.ArbitreError, match=error.replace(" ", r"\s")):
        arbitre.ask(question, **options)


@pytest.mark.parametrize("damage", [lambda kept: b"", lambda kept: kept[:500], lambda kept: kept.replace(b"ma", b"mo")])
def test_a_damaged_cache_is_rebuilt(home, damage):
    expected = arbitre.ask(TRAMPLE)
    cache = home / "cache" / "questions.json"
    kept = cache.read_bytes()
    cache.write_bytes(damage(kept))
    _ask._asker.cache_clear()
    _ask.cached_digest.cache_clear()
    assert arbitre.ask(TRAMPLE) == expected
    assert cache.read_bytes() == kept
