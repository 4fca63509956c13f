import json
from urllib.parse import quote

from playwright.sync_api import expect

import arbitre


def address(check, facts):
    return f"#check={check}&facts={quote(json.dumps(facts))}"


def test_every_example_gives_the_terminals_ruling(page, base):
    page.goto(f"{base}juge.html")
    for check in arbitre.checks()["checks"]:
        for facts in ({}, check["example"]):
            expected = arbitre.check(check["id"], facts)
            assert page.evaluate("([id, facts]) => Arbitre.check(id, facts)", [check["id"], facts]) == expected
        page.evaluate("fragment => { location.hash = fragment }", address(check["id"], check["example"]))
        expect(page.locator(".bench h1")).to_have_text(check["title"])
        card = page.locator("[data-status=ruled]")
        expect(card).to_have_attribute("data-answer", json.dumps(expected["answer"]))
        assert card.locator("ol > li").count() == len(expected["steps"])


def test_the_generated_forms_lead_to_a_verdict(page, from_disk):
    card = page.locator("[data-status]")
    page.goto(f"{from_disk}magic/pietinement.html")
    page.get_by_role("link", name="Combien de blessures passent").click()
    page.fill('[name="attaquant.force"]', "6")
    expect(card).to_contain_text("Quelles créatures le bloquent")
    for index, toughness in enumerate("23"):
        page.get_by_role("button", name="+ Bloqueur").click()
        page.fill(f'[name="bloqueurs.{index}.endurance"]', toughness)
    expect(card).to_have_attribute("data-answer", "1")
    page.locator(".facts summary").first.click()
    page.check('[name="attaquant.contact-mortel"]')
    expect(card).to_have_attribute("data-answer", "4")
    page.get_by_role("button", name="Retirer : Bloqueur 1").click()
    expect(card).to_have_attribute("data-answer", "5")

    page.reload()
    expect(card).to_have_attribute("data-answer", "5")
    expect(page.locator('[name="bloqueurs.0.endurance"]')).to_have_value("3")
    page.fill('[name="attaquant.force"]', "beaucoup")
    expect(page.locator(".decision [role=alert]")).to_contain_text("nombre entier")
    expect(card).to_have_count(0)

    page.get_by_role("link", name="Toutes les questions").click()
    page.get_by_label("Trouver une question").fill("coeur gagne partie")
    page.get_by_role("link", name="Le Cœur de l'Hiver gagne-t-il la partie").click()
    page.fill('[name="breches"]', "3")
    page.check('[name="limite-de-temps"][value="null"]')
    expect(card).to_have_attribute("data-status", "needs_facts")
    page.check('[name="limite-de-temps"][value="true"]')
    expect(card).to_have_attribute("data-answer", "true")
    assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")
    card.get_by_role("link").first.click()
    expect(page.locator("article h1")).to_contain_text("temps")


def test_a_damaged_link_gets_a_message(page, from_disk):
    page.goto(f"{from_disk}juge.html#check=magic/pietinement&facts=%7B%22attaq")
    expect(page.locator(".link-error")).to_contain_text("abîmé")
    page.goto(f"{from_disk}juge.html#check=<b>")
    expect(page.locator(".link-error")).to_contain_text("ne connaît pas")
