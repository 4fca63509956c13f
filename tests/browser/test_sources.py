"""The user's own copies on the site: the Comprehensive Rules, an original, a hostile page."""

import shutil
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import arbitre
from tests.support import cases

HOSTILE = """<h1>Club</h1><h2>La donne</h2>
<p onclick="self.hit=1">On donne <a href="javascript:self.hit=1">sept</a> cartes
&lt;script&gt;self.hit=1&lt;/script&gt; à chacun.<img src=x onerror="self.hit=1"><script>self.hit=1</script></p>
<h2>La fin</h2><p>On compte les points de chaque équipe.</p>"""


@pytest.fixture
def published(home, tmp_path, pyodide):
    shutil.copytree(pyodide, home / "cache")

    def publishing(content, name, **options):
        (file := tmp_path / name).write_bytes(content)
        arbitre.import_book(file, "copie", **options)
        site = arbitre.build_site(tmp_path / "site", books=["copie"])
        return f"{Path(site['index']).parent.as_uri()}/"

    return publishing


def test_an_entry_and_a_ruling_lead_to_the_official_text(page, published, shared):
    base = published((shared / "data/rules/cr-2025-04-04.txt").read_bytes(), "cr.txt")
    page.goto(f"{base}magic/pietinement.html")
    page.locator(".source a[href*='702-19b']").click()
    expect(page.locator("h1")).to_contain_text("702.19b")
    page.goto(f"{base}juge.html#q={quote('ma 5/5 piétinement est bloquée par une 3/3, combien passe ?')}")
    expect(page.locator("[data-status=ruled]")).to_contain_text("702.19b")
    page.get_by_role("link", name="702.19b").first.click()
    expect(page.frame_locator("iframe").locator(".prose")).to_contain_text("lethal damage")


def test_the_script_ranks_the_real_rules_like_the_terminal(page, published, shared):
    base = published((shared / "data/rules/cr-2026-04-17.txt").read_bytes(), "cr.txt")
    queries = [case["query"] for case in cases("search*")][::4]
    queries += ["702.6", "704.5", "banding", '"lethal damage"']
    page.goto(f"{base}recherche.html#q=piétinement")
    expect(page.locator("[data-entry^='copie/702-19']").first).to_be_visible()
    answers = page.evaluate("queries => queries.map((query) => Arbitre.search(query, null, 10))", queries)
    for query, answer in zip(queries, answers, strict=True):
        ours, theirs = ([hit["id"] for hit in found["results"]] for found in (answer, arbitre.search(query)))
        assert ours == theirs, query


def test_an_entry_shows_the_authors_lines(page, published, shared):
    source = (shared / "sources/hiver-de-westeros.txt").read_bytes()
    page.goto(published(source, "a.txt", original_of="westeros") + "westeros/tueur-des-creatures.html")
    line = arbitre.show("westeros/tueur-des-creatures")["author_lines"][0]
    expect(page.locator("main")).to_contain_text(line["text"][:40])


def test_an_imported_page_stays_text(page, published):
    page.goto(published(HOSTILE.encode(), "a.html") + "copie/la-donne.html")
    page.get_by_text("On donne sept cartes").click()
    expect(page.locator("main")).to_contain_text("<script>self.hit=1</script>")
    assert page.evaluate("self.hit") is None
    assert page.locator("main :is(img, script, [onclick], [href^=javascript])").count() == 0
