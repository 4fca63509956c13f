import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import arbitre
from tests.arbitre.campaign.worked import EVENINGS, sheet
from tests.support import FIXTURES


@pytest.fixture
def campaign(tmp_path):
    """Makes a campaign file in the terminal, with that many of the worked evenings."""

    def made(evenings):
        arbitre.campaign_new(file := tmp_path / f"saison-{evenings}.json")
        for evening in EVENINGS[:evenings]:
            (tmp_path / "results.csv").write_text(sheet(evening), encoding="utf-8")
            arbitre.campaign_add(file, evening.date, results=tmp_path / "results.csv")
        return file

    return made


def stands_at(page, act, percee):
    expect(page.locator(f'[data-act="{act}"][data-percee="{percee}"]')).to_be_visible()


def opened(page, address, file):
    page.goto(f"{address}campagne.html")
    page.locator("input[type=file]").set_input_files(file)
    status = arbitre.campaign_status(file)
    stands_at(page, status["act"], status["percee"])


def saved(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Enregistrer").first.click()
    return download.value.path()


def result_link(address, day, game, **changes):
    result = {"format": 1, "id": f"{game['round']}-{game['table']}", "date": day, "act": 3, "percee": 4, **game}
    result |= {"winter": list(game["winter"].items())} | changes
    return f"{address}campagne.html#resultat={quote(json.dumps(result))}"


def confirm(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def test_the_worked_campaign_goes_from_terminal_to_page_and_back(page, from_disk, campaign, tmp_path):
    whole = campaign(12)
    opened(page, from_disk, campaign(5))
    expect(page.locator(".unsaved")).to_have_count(0)

    sixth = json.loads(whole.read_text("utf-8"))["log"][5]
    for number, game in enumerate(sixth["games"], 1):
        page.goto(result_link(from_disk, sixth["date"], game))
        expect(page.locator(".evening li")).to_have_count(number)
    page.goto(result_link(from_disk, sixth["date"], sixth["games"][0]))
    expect(page.locator(".messages")).to_contain_text("déjà compté")
    page.get_by_role("button", name="Clore le tournoi").click()
    confirm(page, "Clore le tournoi")
    stands_at(page, 2, 3)
    page.goto(result_link(from_disk, sixth["date"], sixth["games"][1], id="another"))
    expect(page.locator(".messages")).to_contain_text("déjà compté")

    for evening in EVENINGS[6:]:
        (tmp_path / "sheet.csv").write_bytes(sheet(evening).replace("\n", "\r\n").encode("cp1252"))
        page.get_by_role("button", name="Lire une feuille").click()
        page.get_by_role("dialog").locator("[type=file]").set_input_files(tmp_path / "sheet.csv")
        page.get_by_role("dialog").locator("[type=date]").fill(evening.date)
        confirm(page, "Lire")
        page.get_by_role("button", name="Clore le tournoi").click()
        confirm(page, "Clore le tournoi")
        expect(page.locator(".evening")).to_have_count(0)
    page.reload()
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", "won")
    expect(page.locator(".unsaved")).to_contain_text("que sur cet appareil")
    assert arbitre.campaign_status(saved(page)) == arbitre.campaign_status(whole)
    expect(page.locator(".unsaved")).to_have_count(0)


def test_a_file_is_saved_as_it_was_opened(page, under_a_path):
    opened(page, under_a_path, FIXTURES / "campaign-v1.json")
    assert saved(page).read_bytes() == (FIXTURES / "campaign-v1.json").read_bytes()


def test_a_damaged_or_newer_file_or_link_is_refused_and_the_season_stays(page, from_disk, campaign, tmp_path):
    opened(page, from_disk, file := campaign(5))
    before, text = page.evaluate("localStorage['arbitre.campaign']"), file.read_text("utf-8")
    for content, message in [(text[:900], "ligne"), (text.replace('"format": 1', '"format": 2'), "plus récente")]:
        (tmp_path / "<b>autre.json").write_text(content, encoding="utf-8")
        page.locator("input[type=file]").set_input_files(tmp_path / "<b>autre.json")
        expect(page.get_by_role("alert")).to_contain_text(message)
        expect(page.get_by_role("alert")).to_contain_text("<b>autre.json")
    game = json.loads(text)["log"][0]["games"][0]
    for link, message in [
        (result_link(from_disk, "2007-02-13", game)[:-9], "abîmé"),
        (result_link(from_disk, "2007-02-13", game, format=2), "plus récente"),
        (result_link(from_disk, "2007-02-13", game, breaches=-1), "Brèches"),
    ]:
        page.goto(link)
        expect(page.get_by_role("alert")).to_contain_text(message)
    stands_at(page, 3, 4)
    assert page.evaluate("localStorage['arbitre.campaign']") == before


def test_a_season_is_started_and_a_game_typed_in(page, from_disk):
    page.goto(f"{from_disk}campagne.html")
    page.get_by_role("button", name="Commencer une campagne").click()
    confirm(page, "Commencer")
    stands_at(page, 1, 0)
    page.get_by_role("button", name="Saisir une partie").click()
    typed = {"date": "2006-12-05", "name1": "<i>Léa</i>", "winter1": "2", "name2": "Tom", "winter2": "2"}
    for name, value in typed.items():
        page.fill(f'dialog [name="{name}"]', value)
    confirm(page, "Valider")
    expect(page.get_by_role("alert")).to_contain_text("Il manque « Brèches »")
    page.fill('dialog [name="breaches"]', "3")
    confirm(page, "Valider")
    page.get_by_role("button", name="Clore le tournoi").click()
    page.fill('[name="rank0"]', "1")
    page.fill('[name="rank1"]', "2")
    confirm(page, "Clore le tournoi")
    stands_at(page, 1, 1)
    expect(page.locator(".figures")).to_contain_text("<i>Léa</i>")
    page.fill('[name="next"]', "2007-01-23")
    stands_at(page, 2, 2)
    page.get_by_role("button", name="Annuler la dernière saisie").click()
    confirm(page, "Oui")
    stands_at(page, 1, 0)
    page.locator(".evening li button").click()  # Its game waits again.
    page.fill('dialog [name="breaches"]', "6")
    confirm(page, "Valider")
    page.locator(".evening li", has_text="victoire du Cœur").get_by_role("button").click()
    page.fill('dialog [name="breaches"]', "0")
    confirm(page, "Valider")
    expect(page.locator(".evening li")).not_to_contain_text("victoire")


def test_one_link_gives_a_table_tonights_settings(phone, under_a_path, campaign):
    organiser, table = phone(), phone()
    opened(organiser, under_a_path, campaign(5))
    organiser.get_by_role("button", name="Lien pour les tables").click()
    organiser.fill('dialog [name="date"]', "2007-02-13")
    confirm(organiser, "Envoyer le lien")
    table.goto(organiser.wait_for_function("self.copied").json_value())
    table.fill('[name="name1"]', "f")
    table.fill('[name="name2"]', "A")
    table.get_by_role("button", name="Commencer la partie").click()
    expect(table.locator(".creature")).to_have_count(4)
    expect(table.locator('[data-player="f"] h2')).to_contain_text("Gardien")
    expect(table.locator('[data-player="A"] h2')).to_contain_text("Victime")

    table.fill('[name="player.1.house_winter"]', "5")
    table.keyboard.press("Tab")
    table.locator('[data-digit="0"]').click()
    for name in ("A se défait du titre", "Autres cas", "Tous les joueurs concèdent", "Partie suivante"):
        table.get_by_text(name).click()
    table.fill('[name="name1"]', "A")
    expect(table.locator('[name="victime1"]')).not_to_be_checked()


def test_version_1_of_a_season_on_the_device_still_opens(page, from_disk):
    page.goto(f"{from_disk}journal.html")
    kept = json.loads((FIXTURES / "season-v1.json").read_text("utf-8"))
    page.evaluate("text => localStorage.setItem('arbitre.campaign', text)", json.dumps(kept))
    page.goto(f"{from_disk}campagne.html")
    stands_at(page, 3, 4)
    expect(page.locator(".evening li")).to_contain_text("Alix (3), Bruno (0)")
