"""The card that leaves the judge's hands, house rulings, the log and training."""

import csv
import json
import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import arbitre
from arbitre._checks import digest
from judge.engine.readings import House
from judge.training import situation
from tests.support import FIXTURES

TRAMPLE = "juge.html#q=" + quote("ma 5/5 trample deathtouch est bloquée par deux 3/3, combien passe ?")
DEADLY = "Acte I, aucun complot Les Autres n'est révélé. Les Créatures de l'Hiver ont Tueur ?"
DISPUTED = f"juge.html#q={quote(DEADLY)}"
ADVICE = "ce serait"


def copied(page, button):
    page.evaluate("self.copied = null")
    page.get_by_role("button", name=button).click()
    return page.wait_for_function("copied").json_value()


def kept(page, key):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", key) or "null")


def keep(page, key, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    page.reload()


def choose_always_deadly(page):
    page.locator(".readings li", has_text="en permanence").get_by_role("button").click()
    page.get_by_role("dialog").get_by_role("button", name="Retenir").click()
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "true")


def test_advice_stays_off_what_is_shown_copied_printed_or_shared(page, base):
    page.goto(base + TRAMPLE)
    expect(page.locator(".flips")).to_contain_text(ADVICE)
    expect(page.locator(".flips li").first).to_be_hidden()
    expect(page.locator("[data-status] > :first-child")).to_contain_text("au plus 3 blessures")

    text = copied(page, "Copier")
    assert all(part in text for part in ("au plus 3 blessures", "force 5", "702.19b", "édition 2026-04-17"))
    assert ADVICE not in text
    page.get_by_role("button", name="Montrer aux joueurs").click()
    expect(page.get_by_role("dialog")).to_contain_text("702.19b")
    expect(page.get_by_role("dialog")).not_to_contain_text(ADVICE)
    page.keyboard.press("Escape")
    page.locator(".flips summary").click()
    page.emulate_media(media="print")
    expect(page.locator(".flips")).to_be_hidden()
    page.emulate_media(media="screen")

    page.goto(copied(page, "Partager"))
    expect(page.locator(".flips")).to_have_count(0)
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "3")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.goto(page.url.replace("2026-04-17", "2020-01-01"))
    expect(page.get_by_role("alert")).to_contain_text("édition 2020-01-01")


def test_a_citation_opens_in_place(page, base):
    page.goto(base + TRAMPLE)
    address = page.url
    page.locator("[data-status]").get_by_role("link", name="Contact mortel").click()
    entry = page.frame_locator("dialog iframe")
    expect(entry.locator(".prose")).to_contain_text("Il suffit d'une seule blessure")
    expect(entry.locator(".top")).to_be_hidden()
    entry.get_by_role("link", name="régénération").first.click()
    expect(entry.locator("h1")).to_contain_text("Régénér")
    page.get_by_role("button", name="Fermer").click()
    expect(page.locator("[data-status]")).to_be_visible()
    assert page.url == address


def test_two_readings_stand_side_by_side_until_one_is_chosen(phone, under_a_path):
    head, other = phone(), phone()
    head.goto(under_a_path + DISPUTED)
    expect(head.locator(".readings li")).to_have_count(2)
    left, right = (each.bounding_box() for each in head.locator(".readings li").all())
    assert left["y"] == right["y"]
    choose_always_deadly(head)
    head.reload()
    expect(head.locator("[data-status]")).to_contain_text("décision de l'arbitre en chef")

    other.goto(copied(head, "Partager"))
    expect(other.locator("[data-status]")).to_have_attribute("data-answer", "true")
    expect(other.get_by_role("alert")).to_contain_text("diffèrent")
    other.get_by_role("button", name="Trancher avec les miennes").click()
    expect(other.locator("[data-status]")).to_have_attribute("data-status", "disputed")
    assert kept(other, "arbitre.house") is None


def test_the_head_judges_link_asks_before_it_changes_anything(phone, under_a_path):
    head, other = phone(), phone()
    head.goto(f"{under_a_path}decisions.html")
    head.get_by_label("second tour de la partie").check()
    head.get_by_label("il la perd").check()
    link = copied(head, "Transmettre")
    other.goto(f"{under_a_path}decisions.html")
    other.get_by_label("Tueur en permanence").check()
    before = kept(other, "arbitre.house")

    for damaged in (link.rpartition("%2C")[0], link[:-2]):
        other.goto(damaged)
        expect(other.get_by_role("alert")).to_contain_text("abîmé")
    other.goto(link)
    expect(other.locator(".offer li")).to_have_count(3)
    other.get_by_role("button", name="Ne rien changer").click()
    assert kept(other, "arbitre.house") == before
    other.goto(link)
    other.get_by_role("button", name="Adopter").click()
    assert kept(other, "arbitre.house") == {"format": 1, "readings": {"O2": "tour-de-la-partie", "blocked": "loss"}}


def test_the_clubs_rulings_are_built_in_only_when_asked(page, pyodide, home, tmp_path):
    shutil.copytree(pyodide, home / "cache")
    arbitre.house_set("O1", "autre")
    entry = arbitre.ask(DEADLY)["related"][0]["id"]
    arbitre.house_note(entry, "<b>Voté</b> en mars.")
    arbitre.build_site(tmp_path / "plain")
    assert not any(b"en mars" in file.read_bytes() for file in (tmp_path / "plain").rglob("*.*"))

    arbitre.build_site(tmp_path / "club", house=True)
    club = f"{(tmp_path / 'club').as_uri()}/"
    page.goto(f"{club}{entry}.html")
    expect(page.locator(".prose")).to_contain_text("<b>Voté</b> en mars.")
    page.goto(club + DISPUTED)
    expect(page.locator("[data-status]")).to_contain_text("<b>Voté</b> en mars.")
    assert page.evaluate("question => Arbitre.ask(question, null, {})", DEADLY) == arbitre.ask(DEADLY)
    page.goto(f"{club}decisions.html")
    page.locator('[name="O1"][value=""]').check()
    page.goto(club + DISPUTED)
    expect(page.locator("[data-status]")).to_have_attribute("data-status", "disputed")


def test_the_log_keeps_the_corrected_ruling_and_is_exported_then_cleared(page, from_disk):
    page.goto(from_disk + TRAMPLE)
    page.locator('[data-fact="attaquant.force"]').click()
    page.get_by_role("dialog").get_by_role("button", name="7").click()
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "5")
    page.goto(f"{from_disk}juge.html#q={quote('- j’ai 10 marqueurs poison, je perds ?')}")
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "true")

    page.goto(f"{from_disk}journal.html")
    with page.expect_download() as download:
        page.get_by_role("button", name="tableur").click()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines(), delimiter=";"))
    assert [row["Réponse"] for row in rows] == ["5", "Oui"]
    assert rows[1]["Question"].startswith("'-")
    page.locator(".log a").last.click()
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "5")
    page.go_back()
    expect(page.locator(".log li")).to_have_count(2)
    page.get_by_role("button", name="Vider").click()
    page.get_by_role("dialog").get_by_role("button", name="Vider").click()
    expect(page.locator(".log")).to_contain_text("vide")
    assert kept(page, "arbitre.log") is None


def test_version_1_of_what_a_phone_keeps_still_opens(page, from_disk):
    fixture = json.loads((FIXTURES / "phone-v1.json").read_text("utf-8"))
    page.goto(f"{from_disk}journal.html")
    for key, value in fixture.items():
        keep(page, key, json.dumps(value))
    expect(page.locator(".log li")).to_contain_text("au plus 3 blessures")
    page.locator(".log a").click()
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "3")
    page.goto(from_disk + DISPUTED)
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "true")


@pytest.mark.parametrize(("text", "message"), [('{"format": 2}', "plus récente"), ('{"format": 1, "r', "illisible")])
def test_what_cannot_be_read_is_never_written_over(page, from_disk, text, message):
    page.goto(f"{from_disk}decisions.html")
    for key in ("arbitre.house", "arbitre.log"):
        keep(page, key, text)
    expect(page.get_by_role("alert")).to_contain_text(message)
    page.goto(from_disk + TRAMPLE)
    expect(page.get_by_role("alert")).to_contain_text("ne sont pas appliquées")
    expect(page.locator(".unlogged")).to_contain_text(message)
    assert page.evaluate("[localStorage['arbitre.house'], localStorage['arbitre.log']]") == [text, text]


def test_rulings_go_on_when_the_browser_refuses_storage(page, under_a_path):
    page.add_init_script("""
        const get = () => { throw new DOMException("refused", "SecurityError"); };
        for (const name of ["localStorage", "indexedDB", "caches"]) Object.defineProperty(self, name, { get });
        Object.defineProperty(navigator, "serviceWorker", { get });
    """)
    page.goto(under_a_path + DISPUTED)
    choose_always_deadly(page)
    expect(page.locator(".unlogged")).to_contain_text("refuse d'enregistrer")
    expect(page.locator(".offline-state")).to_contain_text("refuse")


def test_training_hides_the_verdict_until_the_trainee_answers(page, from_disk):
    drawn = ((seed, situation(digest(), ["emergo"], seed, House())) for seed in range(30))
    seed, expected = next((seed, each) for seed, each in drawn if each["answer"] is True and each["understood"])
    page.goto(f"{from_disk}entrainement.html#jeu=emergo&tirage={seed}")
    expect(page.locator(".drill .panel")).to_contain_text("Faits")
    expect(page.locator("[data-status]")).to_have_count(0)
    page.get_by_role("button", name="Non", exact=True).click()
    expect(page.locator(".mark")).to_have_text("Ce n'est pas cela.0 sur 1")
    assert page.locator(".verdict").inner_text().replace("\u00a0", " ").endswith(expected["verdict"][-15:])
    page.get_by_role("button", name="Situation suivante").click()
    expect(page.locator(".drill .panel")).to_contain_text("Emergo")
    assert kept(page, "arbitre.log") is None
