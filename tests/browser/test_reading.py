import re

import pytest
from playwright.sync_api import expect

import arbitre
from codex.games import GAMES


def test_books_are_browsed_without_scripts(browser, base):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(f"{base}index.html")
    page.get_by_role("link", name="Magic : l'Assemblée").click()
    page.locator('.rows a[href$="/vol.html"]').click()
    expect(page.locator(".outline [aria-current]")).to_have_text("Vol")
    page.locator("[rel=next]").click()
    expect(page.locator("h1")).to_have_text("Portée")
    page.locator("[rel=prev]").click()
    backlink = page.locator(".backlinks a").first
    backlink.click()
    assert page.locator('article a[href$="magic/vol.html"]').count() > 0
    page.context.close()


def test_no_page_scrolls_sideways_on_a_phone(page, site):
    wide = []
    for file in site.rglob("*.html"):
        if file.parent == site or file.name == "index.html" or re.search("<table|<figure", file.read_text("utf-8")):
            page.goto(file.as_uri())
            wide += [file.name] * page.evaluate("document.documentElement.scrollWidth > innerWidth")
    assert wide == []


def test_symbols_and_diagrams_are_drawn(page, from_disk):
    page.goto(f"{from_disk}magic/mana-hybride.html")
    assert page.locator('img[alt="{W/U}"]').first.evaluate("image => image.naturalWidth") > 0
    for address, shape, count in [
        ("emergo/plateau", "polygon", 37),
        ("emergo/plateau-carre", "polygon", 41),
        ("magic/phases-du-tour", "> ol > li", 5),
        ("magic/etapes-du-combat", "> ol > li", 5),
    ]:
        page.goto(f"{from_disk}{address}.html")
        expect(page.locator(f"figure {shape}")).to_have_count(count)


def test_the_theme_follows_the_system_then_the_reader(page, under_a_path):
    def paper():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    page.goto(under_a_path)
    light = paper()
    page.emulate_media(color_scheme="dark")
    assert paper() != light
    page.get_by_label("Menu").click()
    page.get_by_role("button", name="Thème sombre").click()
    page.goto(f"{under_a_path}magic/vol.html")
    assert paper() == light


@pytest.mark.parametrize("game", GAMES)
def test_an_aid_prints_on_one_page(page, from_disk, game):
    page.goto(f"{from_disk}{game}/aide-de-jeu.html")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 1


def test_an_imported_books_markup_stays_text(page, rulebook, home, offline, tmp_path):
    markup = '<img src=x onerror="alert(1)"> </script><b>gras</b> &lt; *étoile* [a](b) ![c](d)'
    rulebook(f"# <i>Titre</i>\n## <u>Piège</u>\n{markup}\n## Fin\nRien.\n")
    with (home / "books" / "club.md").open("a", encoding="utf-8") as file:
        file.write("\n<div><script>alert(2)</script></div>\n")
    arbitre.build_site(tmp_path / "site", books=["club"])
    page.goto(f"{(tmp_path / 'site').as_uri()}/recherche.html#q=gras étoile&jeu=club")
    assert page.locator("[data-entry] :is(b, u, i, img)").count() == 0
    page.locator("[data-entry]").first.click()
    expect(page.locator("h1")).to_have_text("<u>Piège</u>")
    assert page.locator(".entry .prose").inner_text().replace("\u00a0", " ") == markup
    page.locator("[rel=next]").click()
    expect(page.locator(".entry .prose")).to_contain_text("<script>alert(2)</script>")
