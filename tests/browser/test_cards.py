"""`site --cards`: the phone reads names as the terminal does, and keeps the cards offline once it has needed them."""

import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import arbitre
from tests.browser.hosting import hosting
from tests.cards.test_names import NEWT, RULED


@pytest.fixture
def with_cards(made_cards, home, pyodide, tmp_path):
    shutil.copytree(pyodide, home / "cache", dirs_exist_ok=True)
    arbitre.build_site(tmp_path / "site", cards=True)
    return tmp_path / "site"


def test_the_phone_rules_like_the_terminal(page, with_cards):
    page.goto(f"{with_cards.as_uri()}/juge.html#q={quote(NEWT)}")
    expect(page.locator("[data-status=needs_facts]")).to_contain_text("Sly Newt gains flying.")
    page.get_by_role("button", name="Oui", exact=True).click()
    expect(page.locator("[data-status=ruled]")).to_contain_text("sans tenir compte du texte")
    for question in [*(question for question, _ in RULED), "Que fait Étincelle vive ?", "constructor __proto__ ?"]:
        assert page.evaluate("question => Arbitre.ask(question, '', {})", question) == arbitre.ask(question)

    page.goto(f"{with_cards.as_uri()}/juge.html#check=magic/valeur-de-mana")
    page.get_by_label("Nom de la carte").fill("seraphin du beffroi")
    expect(page.locator("[data-status=ruled]")).to_have_attribute("data-answer", "5")


def test_the_cards_are_fetched_on_demand_then_kept(page, with_cards):
    with hosting(with_cards) as host:
        page.goto(host.address)
        expect(page.locator(".offline-state")).to_contain_text("Disponible hors ligne")
        assert not page.evaluate("caches.match('assets/cartes.js', { ignoreSearch: true }).then(Boolean)")
        page.goto(f"{host.address}juge.html#q={quote(RULED[0][0])}")
        expect(page.locator("[data-status]")).to_have_attribute("data-answer", "4")
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.address}index.html")
    page.goto(f"{host.address}juge.html#q={quote(RULED[1][0])}")
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "2")
