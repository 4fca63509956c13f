import shutil

import pytest

import arbitre
from tests.support import CLUB_RULES, FIXTURES


def found(query):
    return [hit["id"] for hit in arbitre.search(query)["results"]]


def test_show_takes_an_id_a_slug_or_a_title():
    for target in ("magic/pietinement", "Magic/Piétinement", "contact mortel", "shadowpiece"):
        assert arbitre.show(target)["type"] == "entry"
    assert arbitre.show("contact mortel")["id"] == "magic/contact-mortel"
    with pytest.raises(arbitre.ArbitreError, match="magic/conceder ou westeros/conceder"):
        arbitre.show("conceder")
    with pytest.raises(arbitre.ArbitreError, match="Vouliez-vous dire « magic/vigilance »"):
        arbitre.show("magic/vigilence")


def test_show_lists_the_entries_that_cite_a_rule():
    def citing(number):
        return [entry["id"] for entry in arbitre.show(number)["entries"]]

    assert citing("702.19b")[0] == citing("CR 702.19B.")[0] == citing("702.19")[0] == "magic/pietinement"
    assert "magic/contact-mortel" in citing("702.2")
    assert "magic/vigilance" not in citing("702.2")  # It cites 702.20.
    with pytest.raises(arbitre.ArbitreError, match="Aucune entrée ne cite"):
        citing("999.9z")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("mac-roman"),
        lambda text: text.encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode().decode("cp1252").encode(),
        lambda text: text.replace("é", "e\u0301").encode(),
        lambda text: ("\n\n" + text.replace("\n", "  \n") + "\x1a").encode(),
        lambda text: text.replace("ardoise", "\x1b[31mardoise\x07").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(rulebook, saved):
    assert rulebook(saved(CLUB_RULES)) == rulebook(CLUB_RULES)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "aucun texte"),
        (b"%PDF-1.5", "abîmé"),
        (b"PK\x03\x04", "abîmé"),
        (b"<!DOCTYPE html>", "aucun texte"),
        (bytes(range(256)), "pas un fichier texte"),
    ],
)
def test_what_is_not_a_text_is_refused(rulebook, home, content, message):
    with pytest.raises(arbitre.ArbitreError, match=message):
        rulebook(content)
    assert not home.exists()


def test_a_file_past_the_limit_is_refused(tmp_path, home):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(51 * 1024 * 1024)
    with pytest.raises(arbitre.ArbitreError, match="50 Mo"):
        arbitre.import_book(tmp_path / "big.txt", "big")


@pytest.mark.parametrize("book_id", ["magic", "assets", "../x", "Été", "", "nul", "a\n"])
def test_an_unusable_id_is_refused(home, book_id):
    with pytest.raises(arbitre.ArbitreError, match="identifiant"):
        arbitre.import_book(FIXTURES / "book-v1.md", book_id)


def test_replacing_and_removing_keep_the_users_edits(rulebook, home):
    rulebook(CLUB_RULES)
    file = home / "books" / "club.md"
    file.write_text(edited := file.read_text(encoding="utf-8") + "\nUn ajout.\n", encoding="utf-8")
    with pytest.raises(arbitre.ArbitreError, match="--replace"):
        rulebook(CLUB_RULES, replace=False)
    with pytest.raises(arbitre.ArbitreError):
        rulebook(b"")
    assert file.read_text(encoding="utf-8") == edited

    rulebook(CLUB_RULES)
    arbitre.remove_book("club")
    copies = sorted((home / "books" / "previous").iterdir())
    assert [copy.read_text(encoding="utf-8") == edited for copy in copies] == [True, False]
    assert len(arbitre.books()["books"]) == 4


def test_search_follows_edits_and_survives_a_bad_one(rulebook, home):
    rulebook(CLUB_RULES)
    assert found("capot") == ["club/le-capot"]
    file = home / "books" / "club.md"
    text = file.read_text(encoding="utf-8").replace("Le capot {", "La lessive {")
    file.write_bytes(f"{text}\n## Coinche\nOn double la mise.\n".replace("\n", "\r\n").encode("cp1252"))
    assert found("lessive") == ["club/le-capot"]
    assert found("coinche")[0] == "club/coinche"
    assert {hit["game"] for hit in arbitre.search("cartes", game="club")["results"]} == {"club"}

    file.write_text(f"{text}\n## Double {{#le-capot}}\n", encoding="utf-8")
    answer = arbitre.search("trample")
    assert answer["results"][0]["id"] == "magic/pietinement"
    assert "club.md, ligne" in answer["warnings"][0]
    assert arbitre.books()["warnings"] == answer["warnings"]


def test_a_book_from_a_newer_release_is_left_untouched(rulebook, home):
    rulebook(CLUB_RULES)
    file = home / "books" / "club.md"
    file.write_bytes(newer := file.read_bytes().replace(b"format: 1", b"format: 3"))
    for action in (lambda: arbitre.export("club"), lambda: rulebook(CLUB_RULES), lambda: arbitre.remove_book("club")):
        with pytest.raises(arbitre.ArbitreError, match="format 3"):
            action()
    assert file.read_bytes() == newer


def test_a_version_1_book_opens_whole(home):
    """Never edit this fixture: it stands for the files that users already have."""
    (home / "books").mkdir(parents=True)
    shutil.copy(FIXTURES / "book-v1.md", home / "books" / "club.md")
    book = arbitre.export("club")
    assert (book["title"], book["game"], book["edition"]) == ("La belote du club", "belote", "2026-12-25")
    assert [(entry["id"], entry["path"][-1], entry["text"]) for entry in book["entries"]] == [
        ("club/materiel", "La belote du club", "- 32 cartes\n    - du sept à l'as"),
        ("club/capot", "Le score", "Un capot vaut 252 points*.\n\nExemple : Nord et Sud font les huit plis."),
        ("club/dix-de-der", "Le score", "1. Le dernier pli vaut 10 points."),
    ]


def test_a_stored_book_can_be_passed_on(rulebook):
    book = rulebook((FIXTURES / "book-v1.md").read_bytes(), title="Autre titre")
    assert (book["title"], book["entries"][1]["id"]) == ("Autre titre", "club/capot")
