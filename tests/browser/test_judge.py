import json
from urllib.parse import quote

from playwright.sync_api import expect

import arbitre


def address(check, facts):
    return f"#check={check}&facts={quote(json.dumps(facts))}"


# Opens each address, and reports the card that it gives.
VISIT = """async (fragments) => {
    const cards = [];
    const card = () => document.querySelector(".decision :is([data-status], [role=alert])");
    for (const fragment of fragments) {
        const earlier = card();
        location.hash = fragment;
        while (!card() || card() === earlier) await new Promise((later) => setTimeout(later));
        const fits = document.documentElement.scrollWidth <= innerWidth;
        cards.push([card().dataset.status, card().dataset.answer, card().querySelectorAll("ol > li").length, fits]);
    }
    return cards;
}"""


def test_every_example_gives_the_terminals_ruling(page, from_disk):
    page.goto(f"{from_disk}juge.html")
    checks = arbitre.checks()["checks"]
    asked = [(check["id"], facts) for check in checks for facts in ({}, check["example"])]
    rulings = page.evaluate("asked => Promise.all(asked.map(([id, facts]) => Arbitre.check(id, facts)))", asked)
    for (check_id, facts), ruling in zip(asked, rulings, strict=True):
        assert ruling == arbitre.check(check_id, facts)

    cards = page.evaluate(VISIT, [address(check["id"], check["example"]) for check in checks])
    for check, ruling, card in zip(checks, rulings[1::2], cards, strict=True):
        assert card == ["ruled", json.dumps(ruling["answer"]), len(ruling["steps"]), True], check["id"]


def test_a_link_in_shorthand_fills_the_form(page, under_a_path):
    facts = {"attaquants": ["3/3 vert"], "bloqueurs": ["2/2 pro rouge"], "creature": "bloqueur"}
    page.goto(f"{under_a_path}juge.html{address('magic/mort-au-combat', facts)}")
    card = page.locator("[data-status]")
    expect(card).to_have_attribute("data-answer", "true")
    page.check('[name="attaquants.0.couleurs"][value="rouge"]')
    expect(card).to_have_attribute("data-answer", "false")
    page.fill('[name="bloqueurs.0.bonus"]', "2")
    expect(page.locator('[name="bloqueurs.0.bonus"]')).to_have_attribute("aria-invalid", "true")


def test_the_generated_forms_lead_to_a_verdict(page, from_disk):
    card = page.locator("[data-status]")
    page.goto(f"{from_disk}magic/pietinement.html")
    page.get_by_role("link", name="Combien de blessures passent").click()
    expect(card).to_have_attribute("data-status", "ruled")  # The entry's link holds the example.
    page.get_by_role("button", name="Tout effacer").click()
    page.fill('[name="attaquant.force"]', "6")
    expect(card).to_contain_text("Quelles créatures le bloquent")
    for index, toughness in enumerate("23"):
        page.get_by_role("button", name="+ Bloqueur").click()
        page.fill(f'[name="bloqueurs.{index}.endurance"]', toughness)
    expect(card).to_have_attribute("data-answer", "1")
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
    page.get_by_label("Filtrer la liste").fill("coeur gagne partie")
    page.get_by_role("link", name="Le Cœur de l'Hiver gagne-t-il la partie").click()
    page.fill('[name="breches"]', "3")
    page.check('[name="limite-de-temps"][value="null"]')
    expect(card).to_have_attribute("data-status", "needs_facts")
    page.check('[name="limite-de-temps"][value="true"]')
    expect(card).to_have_attribute("data-answer", "true")
    assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_a_damaged_link_gets_a_message(page, from_disk):
    page.goto(f"{from_disk}juge.html#check=magic/pietinement&facts=%7B%22attaq")
    expect(page.locator(".link-error")).to_contain_text("abîmé")
    page.goto(f"{from_disk}juge.html#check=<b>")
    expect(page.locator(".link-error")).to_contain_text("ne connaît pas")
    for fragment, message in [("edition=2.1&maison=O2:tour-d", "décisions"), ("edition=2.1", "manque la question")]:
        page.goto(f"{from_disk}juge.html#{fragment}")
        expect(page.locator(".link-error")).to_contain_text(message)
    page.goto(f"{from_disk}juge.html{address('magic/pietinement', {'<b>x</b>': 1})}")
    expect(page.locator(".decision [role=alert]")).to_contain_text("<b>x</b>")


def test_a_combat_is_built_by_taps_alone(page, from_disk):
    page.goto(f"{from_disk}juge.html#check=magic/pietinement")
    card = page.locator("[data-status]")
    answers = {"attaquant.force": "5", "bloqueurs": "1", "bloqueurs.0.endurance": "3"}
    facts = {}
    while missing := arbitre.check("magic/pietinement", facts)["missing"]:
        name = missing[0]["name"]
        expect(card.locator(".prompt h2")).to_contain_text(missing[0]["question"][:-2].replace(" :", "\u00a0:"))
        card.get_by_role("button", name=answers[name], exact=True).click()
        facts[name] = [{}] if name == "bloqueurs" else answers[name]
    expect(card).to_have_attribute("data-answer", "2")
    card.get_by_role("button", name="Attaquant : ajouter une précision").click()
    page.get_by_role("dialog").get_by_label("Contact mortel").check()
    page.get_by_role("dialog").get_by_role("button", name="Valider").click()
    expect(card).to_have_attribute("data-answer", "4")
    page.go_back()
    expect(card).to_have_attribute("data-answer", "2")
