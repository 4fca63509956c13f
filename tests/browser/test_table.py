import json

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import hosting
from tests.browser.table import enter, logged, seat
from tests.judge.westeros.table.worked import EVENTS, ROUNDS, SETUP
from tests.support import FIXTURES

# The counts as the page shows them, in the form of `ROUNDS`, less what only a Créature's sheet tells.
SHOWN = """() => {
    const value = (name) => Number(document.querySelector(`[name="${name}"]`).value);
    const names = ["house_power", "character_power", "house_winter", "character_winter", "dead"];
    const creatures = [...document.querySelectorAll(".creature")].map((tile) => [
        Number(tile.textContent.match(/\\d+/)[0]),
        tile.textContent.includes("inclinée"),
        Number(tile.querySelector(".repelled")?.textContent.match(/\\d+/)[0] ?? 0),
    ]);
    const players = [0, 1].map((player) => names.map((name) => value(`player.${player}.${name}`)));
    const fits = document.documentElement.scrollWidth <= innerWidth;
    return [Number(document.querySelector("[data-breaches]").dataset.breaches), creatures, players, fits];
}"""


def expected(heart, players):
    breaches, creatures = heart
    return [breaches, [[number, *each[1:3]] for number, each in creatures.items()], list(map(list, players)), True]


def resume(page, address, events):
    page.goto(f"{address}table.html")
    kept = {"format": 1, "evening": None, "results": [], "events": events}
    page.evaluate("text => localStorage.setItem('arbitre.table', text)", json.dumps(kept))
    page.reload()


def test_the_worked_game_is_played_offline_by_taps(page, site):
    with hosting(site) as host:
        page.goto(f"{host.address}index.html")
        expect(page.locator(".offline-state")).to_contain_text("Disponible hors ligne")
    page.context.set_offline(True)
    page.goto(f"{host.address}table.html")
    seat(page, SETUP)
    expect(page.locator(".news")).to_contain_text("avec 3 or")
    taps = []
    for events, heart, players in ROUNDS:
        taps.append(sum(enter(page, event) for event in events))
        assert page.evaluate(SHOWN) == expected(heart, players)
    assert max(taps) <= 15
    expect(page.locator(".ending h2")).to_have_text("Le Cœur de l'Hiver gagne la partie.")

    page.reload()
    page.get_by_role("link", name="l'ajouter à ma campagne").click()
    expect(page.locator("[data-evening='2007-02-13']")).to_contain_text("5\u00a0Brèches, victoire du Cœur")


def test_version_1_of_a_game_opens_and_is_undone_round_by_round(page, from_disk):
    resume(page, from_disk, json.loads((FIXTURES / "table-v1.json").read_text("utf-8"))["events"])
    left = len(EVENTS)
    for events, heart, players in reversed(ROUNDS):
        logged(page, left)
        assert page.evaluate(SHOWN) == expected(heart, players)
        for _ in events:
            page.get_by_role("button", name="Annuler la dernière étape").click()
        left -= len(events)
    logged(page, 1)


def test_corrections_add_up_and_leave_what_is_being_typed(page, from_disk):
    resume(page, from_disk, EVENTS[:4])
    page.fill('[name="0.force"]', "5")
    page.get_by_label("Un de plus : Pouvoirs, Maison (Bruno)").click(click_count=3)
    expect(page.locator('[data-player="Bruno"] h2')).to_contain_text("3 pouvoirs")
    expect(page.locator('[name="0.force"]')).to_have_value("5")
    page.get_by_role("button", name="Créature 2").click()
    page.get_by_role("dialog").get_by_label("Un de plus : FOR de base").click()
    page.keyboard.press("Escape")
    expect(page.locator(".question")).to_contain_text("défend avec 5 de FOR")
    page.locator('[data-tap="ok"]').click()
    expect(page.get_by_role("alert")).to_contain_text("au moins un joueur")


def test_a_step_gives_its_reasons_and_checks_open_prefilled(page, from_disk):
    resume(page, from_disk, EVENTS[:10])
    page.locator(".news summary").first.click()
    expect(page.locator(".news")).to_contain_text("ne dépasse pas le seuil de 7")
    page.get_by_role("link", name="Ouvrir dans le juge").click()
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "false")
    page.go_back()
    page.get_by_role("button", name="Vérifier un point").click()
    page.get_by_role("link", name="FOR totale des Créatures").click()
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "4")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 2}', "plus récente"),
        ('{"format": 1, "even', "illisible"),
        (json.dumps({"format": 1, "evening": None, "results": [], "events": [EVENTS[0], 3]}), "étape 2"),
    ],
)
def test_a_damaged_or_newer_game_is_refused_and_stays(page, from_disk, text, message):
    page.goto(f"{from_disk}journal.html")
    page.evaluate("text => localStorage.setItem('arbitre.table', text)", text)
    page.goto(f"{from_disk}table.html")
    expect(page.get_by_role("alert")).to_contain_text(message)
    assert page.evaluate("localStorage['arbitre.table']") == text
