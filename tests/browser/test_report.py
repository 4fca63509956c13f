import re

from playwright.sync_api import expect

import arbitre
from tests.arbitre.campaign.worked import EVENINGS, sheet

NAME = "<img src=x onerror=alert(1)>"


def test_the_report_is_one_page_and_names_stay_text(page, home, tmp_path):
    arbitre.campaign_new(file := tmp_path / "s.json", name="</title><b>Club</b>")
    for evening in EVENINGS[:5]:
        (tmp_path / "r.csv").write_text(sheet(evening).replace(";F;", f";{NAME};"), encoding="utf-8")
        arbitre.campaign_add(file, evening.date, results=tmp_path / "r.csv")
    written = arbitre.campaign_report(file, tmp_path / "page.html", next_date="13/02/2007")
    page.goto((tmp_path / "page.html").as_uri())

    expect(page.locator("dd")).to_have_text(["Acte III", "4", NAME, "A, C, D"])
    expect(page.locator("svg")).to_have_attribute("aria-label", re.compile("0, 0, 2, 2, 3, 4$"))
    expect(page.locator("tbody tr", has_text=NAME).locator("td").nth(1)).to_have_text("5")
    assert page.locator("pre").text_content() == written["announcement"]
    assert "le 13 février 2007" in written["announcement"]
    assert page.locator("img, b").count() == 0
    assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 1
