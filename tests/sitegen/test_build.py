import json

import pytest

import arbitre
from sitegen.links import check_links
from sitegen.publish import MANIFEST, publish
from tests.support import CLUB_RULES

pytestmark = pytest.mark.usefixtures("offline")


def append(home, text):
    with (home / "books" / "club.md").open("a", encoding="utf-8") as file:
        file.write(text)


def listing(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_an_imported_book_is_published_only_when_named(rulebook, tmp_path):
    rulebook(CLUB_RULES)
    out = tmp_path / "site"
    arbitre.build_site(out, books=["club"])
    assert "252 points" in (out / "club" / "le-capot.html").read_text(encoding="utf-8")
    report = arbitre.build_site(out)
    assert not (out / "club").exists()
    assert b"ardoise" not in b"".join(listing(out).values())

    assert report["judge"] is False
    assert "Pyodide" in report["warnings"][0]
    assert "construit sans Pyodide" in (out / "juge.html").read_text(encoding="utf-8")
    assert all(b"contenu de fan non officiel" in page for path, page in listing(out).items() if path.endswith(".html"))


@pytest.mark.parametrize("target", ["absente", "javascript:alert", "../../secret", "magic/absente"])
def test_a_dead_link_fails_the_build(rulebook, home, tmp_path, target):
    rulebook(CLUB_RULES)
    append(home, f"\nVoir [ici]({target}).\n")
    with pytest.raises(arbitre.ArbitreError, match="club/le-capot renvoie à"):
        arbitre.build_site(tmp_path / "site", books=["club"])
    assert not (tmp_path / "site").exists()


def test_a_dead_anchor_is_a_dead_link():
    check_links({"a.html": b'<a href="b.html#x"><a href="#q=1">', "b.html": b'<p id="x">'})
    with pytest.raises(arbitre.ArbitreError, match="#y"):
        check_links({"a.html": b'<a href="b.html#y">', "b.html": b'<p id="x">'})


def test_publishing_removes_only_its_own_untouched_files(tmp_path):
    publish({"index.html": b"1", "old/a.html": b"a", "old/b.html": b"b"}, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "old" / "b.html").write_bytes(b"edited")
    publish({"index.html": b"2"}, tmp_path)
    files = listing(tmp_path)
    assert json.loads(files.pop(MANIFEST))["format"] == 1
    assert files == {"index.html": b"2", "CNAME": b"mine", "old/b.html": b"edited"}


def test_publishing_never_overwrites_someone_elses_file(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(arbitre.ArbitreError, match="html existe déjà"):
        publish({"a.html": b"a", "index.html": b"ours"}, tmp_path)
    assert listing(tmp_path) == {"index.html": b"mine"}


def test_a_manifest_cannot_reach_outside_its_folder(tmp_path):
    out = tmp_path / "site"
    publish({"a.html": b"a"}, out)
    (tmp_path / "a.html").write_bytes(b"a")
    (out / MANIFEST).write_bytes((out / MANIFEST).read_bytes().replace(b'"a.html"', b'"../a.html"'))
    publish({}, out)
    assert (tmp_path / "a.html").exists()


def test_a_site_from_a_newer_release_is_left_untouched(tmp_path):
    (tmp_path / MANIFEST).write_text('{"format": 2}')
    with pytest.raises(arbitre.ArbitreError, match="plus récente"):
        publish({"a.html": b"a"}, tmp_path)
    assert list(listing(tmp_path)) == [MANIFEST]
