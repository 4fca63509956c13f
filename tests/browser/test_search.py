import random
from urllib.parse import quote

from playwright.sync_api import expect

import arbitre
from tests.support import cases

ODD = [
    "{T}",
    "+1/+1",
    "−1/−1",
    "7/2",
    "702.19b",
    "½",
    "de",
    "sur",
    "dés",
    "emergo",
    "xyzzy",
    "vijilanxxe",
    "?",
    "constructor",
]
ODD += ['"zone de commandement"', "« ne peut pas » bloquer", '"le" "la"', "__proto__ vol", "🙂 cœur", "vol vol VOL"]


def shown(page):
    return page.locator("[data-entry]").evaluate_all("links => links.map(link => link.dataset.entry)")


def terminal(query, game=None):
    return [hit["id"] for hit in arbitre.search(query, game=game)["results"]]


def test_the_script_ranks_exactly_like_the_terminal(page, from_disk):
    chance = random.Random(7)
    searches = [(case["query"], chance.choice([None, case["game"]])) for case in cases("search*")]
    searches += [(query[: chance.randint(1, len(query))], game) for query, game in searches[::2]]
    searches += [(query, None) for query in ODD]
    page.goto(f"{from_disk}recherche.html#q=vol")
    expect(page.locator("[data-entry]").first).to_be_visible()
    answers = page.evaluate("searches => searches.map(([query, game]) => Arbitre.search(query, game, 10))", searches)

    def essentials(found):
        hits = [[hit[key] for key in ("id", "score", "snippet", "highlights")] for hit in found["results"]]
        return found["query"], found["suggestion"], hits

    for (query, game), answer in zip(searches, answers, strict=True):
        assert essentials(answer) == essentials(arbitre.search(query, game=game))


def test_results_appear_while_typing_and_open_on_the_passage(page, base):
    page.goto(f"{base}index.html")
    page.keyboard.press("/")
    page.keyboard.type("trample planeswalker loyauté")
    expect(page.locator("[data-entry]").first).to_be_visible()
    assert shown(page) == terminal("trample planeswalker loyauté")

    page.fill("input[name=q]", '"18 capacités"')
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Mots-clés")
    expect(page.locator(".passage mark").first).to_be_in_viewport()
    assert page.evaluate("scrollY") > 0
    page.go_back()
    expect(page.locator("[data-entry]")).to_have_count(1)


def test_escape_gives_the_page_back(page, from_disk):
    page.goto(f"{from_disk}magic/vol.html")
    page.fill("input[name=q]", "menace")
    expect(page.locator("h1")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.locator("h1")).to_be_visible()


def test_the_search_page_follows_its_fragment(page, base):
    page.goto(f"{base}recherche.html#q=pile&jeu=emergo")
    expect(page.locator("[data-entry]").first).to_be_visible()
    assert shown(page) == terminal("pile", "emergo")
    for fragment, query in (("q=+1/+1", "+1/+1"), ("q=contact+mortel", "contact mortel")):
        page.evaluate("fragment => { location.hash = fragment }", fragment)
        expect(page.locator("input[name=q]")).to_have_value(query)
        assert shown(page) == terminal(query)
    page.get_by_role("button", name="Westeros").click()
    assert page.url.endswith("#q=contact%20mortel&jeu=westeros")


def test_markup_in_a_query_stays_text(page, from_disk):
    page.goto(f"{from_disk}recherche.html#q={quote('<b id=x>vigilanse</b>')}")
    expect(page.locator(".found-status a")).to_contain_text("<b id=x>vigilance</b>")
    assert page.locator("#x").count() == 0
