import json
import re
from urllib.parse import quote, unquote

from playwright.sync_api import expect

import arbitre
from benchmarks.questions import EVERY_FILE, read_cases

TRAMPLE = "ma 5/5 trample deathtouch est bloquée par deux 3/3, combien passe ?"

# Answers come back as text: it is much faster to carry than objects.
ASK_ALL = """async (questions) => {
    const answers = [];
    for (const question of questions) answers.push(await Arbitre.ask(question, null, {}));
    return JSON.stringify(answers);
}"""


def ask(page, question):
    page.fill("[name=q]", question)
    page.keyboard.press("Enter")
    return page.locator("[data-status]")


def test_every_question_gets_the_terminals_answer(page, from_disk):
    page.goto(f"{from_disk}juge.html")
    questions = [case["question"] for path in EVERY_FILE for case in read_cases(path)]
    page.evaluate(f"(questions) => void (self.answers = ({ASK_ALL})(questions))", questions)
    expected = [arbitre.ask(question) for question in questions]  # While the browser works.
    answers = json.loads(page.evaluate("answers"))
    assert [question for question, one, other in zip(questions, answers, expected, strict=True) if one != other] == []


def test_the_one_box_takes_a_keyword_or_a_question(page, base):
    page.goto(f"{base}magic/vol.html")
    ask(page, "trample")
    expect(page).to_have_url(re.compile("recherche.html#q=trample"))
    expect(ask(page, TRAMPLE)).to_have_attribute("data-answer", "3")
    page.get_by_role("button", name="Modifier la question").click()
    expect(page.locator("[name=q]")).to_have_value(TRAMPLE)
    expect(ask(page, TRAMPLE.replace("5/5", "8/8"))).to_have_attribute("data-answer", "6")
    expect(page.locator("[data-status]")).to_be_visible()


def test_the_first_page_offers_questions_that_the_judge_reads(page, from_disk):
    page.goto(f"{from_disk}index.html")
    links = page.locator(".examples a").evaluate_all("links => links.map(link => link.href)")
    statuses = []
    for link in links:
        page.goto(link)
        expect(page.locator(".bench h1")).to_contain_text(unquote(link.partition("q=")[2])[:20])
        statuses.append(page.locator("[data-status]").get_attribute("data-status"))
    assert statuses == ["ruled", "needs_facts", "ruled"]


def test_a_first_visit_shows_progress_and_searches_meanwhile(page, under_a_path):
    held = []
    page.route("**/pyodide.js*", lambda route: held.append(route))
    page.goto(f"{under_a_path}juge.html#q={quote(TRAMPLE)}", wait_until="commit")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "1")
    page.fill("[name=q]", "menace")
    expect(page.locator("[data-entry]").first).to_have_attribute("data-entry", "magic/menace")
    page.keyboard.press("Escape")
    held[0].continue_()
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "3")


def test_a_tap_corrects_a_fact_and_a_refused_value_changes_nothing(page, from_disk):
    page.goto(f"{from_disk}juge.html#q={quote(TRAMPLE)}")
    card, sheet = page.locator("[data-status]"), page.get_by_role("dialog")
    card.locator('[data-fact="attaquant.contact-mortel"]').click()
    sheet.get_by_role("button", name="Non").click()
    expect(card).to_have_attribute("data-answer", "0")
    card.locator('[data-fact="attaquant.force"]').click()
    sheet.get_by_label("Autre nombre").fill("plein")
    page.keyboard.press("Enter")
    expect(sheet.get_by_role("alert")).to_contain_text("nombre entier")
    expect(card).to_have_attribute("data-answer", "0")
    sheet.get_by_label("Autre nombre").fill("12")
    page.keyboard.press("Enter")
    expect(card).to_have_attribute("data-answer", "6")
    card.locator('[data-fact="attaquant.double-initiative"]').click()  # An assumption.
    sheet.get_by_role("button", name="Oui").click()
    expect(card).to_have_attribute("data-answer", "18")


def test_a_missing_fact_is_asked_for_and_survives_a_reload(page, from_disk):
    page.goto(f"{from_disk}juge.html")
    card = ask(page, "Combien coûte le prochain lancer du dé planaire ?")
    card.get_by_role("button", name="Je ne sais pas").click()
    expect(card).to_contain_text("À demander aux joueurs")
    expect(card).to_have_attribute("data-status", "needs_facts")
    card.locator('[data-fact="lancers"]').click()
    page.get_by_role("dialog").get_by_role("button", name="3").click()
    expect(card).to_have_attribute("data-answer", "3")
    page.reload()
    expect(card).to_have_attribute("data-answer", "3")


def test_an_unread_question_stays_text_and_leads_on(page, under_a_path):
    page.goto(f"{under_a_path}juge.html")
    card = ask(page, "ma 5/5 piétinement <img src=x> est bloquée par une 3/3, combien passe ?")
    expect(card).to_have_attribute("data-status", "not_understood")
    expect(page.locator(".bench img")).to_have_count(0)
    card.get_by_role("link", name="Combien de blessures passent").click()
    expect(page.locator('[name="attaquant.force"]')).to_have_value("5")


def test_an_offered_check_does_not_assume_away_what_the_question_said(page, from_disk):
    question = "Il a la menace, je peux le bloquer avec une seule créature qui a le vol, malgré le zorglub ?"
    page.goto(f"{from_disk}juge.html#q={quote(question)}")
    page.get_by_role("link", name="Ce blocage est-il permis").click()
    expect(page.locator(".decision")).to_contain_text("malgré le zorglub")
    expect(page.locator("[data-status=needs_facts] .prompt")).to_contain_text("menace")
    page.get_by_role("button", name="Oui", exact=True).click()
    expect(page.locator("[data-status=ruled]")).to_have_attribute("data-answer", "false")
