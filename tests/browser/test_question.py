from playwright.sync_api import expect

import arbitre
from benchmarks.questions import SAMPLES, read_cases


def test_every_sample_gets_the_terminals_answer(page, from_disk):
    page.goto(f"{from_disk}juge.html")
    questions = [case["question"] for path in SAMPLES for case in read_cases(path)]
    answers = page.evaluate("asked => Promise.all(asked.map((each) => Arbitre.ask(each, null, {})))", questions)
    for question, answer in zip(questions, answers, strict=True):
        assert answer == arbitre.ask(question), question


def test_a_missing_fact_is_asked_for_and_survives_a_reload(page, from_disk):
    page.goto(f"{from_disk}juge.html")
    page.fill(".asking textarea", "Combien coûte le prochain lancer du dé planaire ?")
    page.press(".asking textarea", "Enter")
    page.fill(".prompt input", "3")
    page.get_by_role("button", name="Valider").click()
    expect(page.locator(".reply [data-status]")).to_have_attribute("data-answer", "3")
    page.reload()
    expect(page.locator(".reply [data-status]")).to_have_attribute("data-answer", "3")


def test_an_unread_question_stays_text_and_leads_on(page, under_a_path):
    page.goto(f"{under_a_path}juge.html")
    page.fill(".asking textarea", "ma 5/5 piétinement <img src=x> est bloquée par une 3/3, combien passe ?")
    page.press(".asking textarea", "Enter")
    expect(page.locator(".reply [data-status]")).to_have_attribute("data-status", "not_understood")
    expect(page.locator(".reply img")).to_have_count(0)
    page.locator(".reply").get_by_role("link", name="Combien de blessures passent").click()
    expect(page.locator('[name="attaquant.force"]')).to_have_value("5")
