import json
from urllib.parse import quote

from playwright.sync_api import expect

import arbitre
from tests.support import cases

# Opens each address, and reports what the page then shows.
VISIT = """async (fragments) => {
    const shown = [];
    const duty = () => document.querySelector("[data-position]");
    for (const fragment of fragments) {
        const earlier = duty();
        location.hash = fragment;
        while (!duty() || duty() === earlier) await new Promise((later) => setTimeout(later));
        const legal = [...document.querySelectorAll("[data-move]")].map((each) => each.dataset.move);
        const reason = document.querySelector("[data-reason]")?.dataset.reason;
        shown.push([duty().dataset.position, duty().dataset.result, legal, reason]);
    }
    return JSON.stringify(shown);
}"""


def tap(page, *cells):
    for cell in cells:
        page.locator(f"[data-cell={cell}]").click()


def stands(page, position):
    expect(page.locator("[data-position]")).to_have_attribute("data-position", position)


def test_every_position_and_move_gets_the_terminals_result(page, from_disk):
    tried = [
        (case["position"], moves)
        for case in cases("emergo-positions")
        for moves in [[], *([move] for move in (*case.get("after", ()), *case.get("illegal", ())))]
    ]
    page.goto(f"{from_disk}emergo.html")
    stands(page, "hex - 12 12 J")
    fragments = [
        f"position={quote(start)}&coups={quote(' '.join(moves))}&n={n}" for n, (start, moves) in enumerate(tried)
    ]
    for (start, moves), shown in zip(tried, json.loads(page.evaluate(VISIT, fragments)), strict=True):
        report = arbitre.emergo_replay(moves, start=start)
        assert shown == [report["position"], report["result"], report["legal"], (report["illegal"] or {}).get("reason")]


def test_taps_play_refuse_and_undo(page, under_a_path):
    page.goto(f"{under_a_path}emergo.html")
    stands(page, "hex - 12 12 J")
    tap(page, "d4")
    stands(page, "hex d4:J 11 12 R")
    tap(page, "d5")
    expect(page.get_by_role("alert")).to_contain_text("sauterait aussitôt")
    tap(page, "a1")
    stands(page, "hex a1:R,d4:J 11 11 J")
    page.reload()
    page.get_by_role("button", name="Annuler le coup").click()
    stands(page, "hex d4:J 11 12 R")


def test_a_position_is_set_up_by_tapping_and_its_capture_followed(page, from_disk):
    page.goto(f"{from_disk}emergo.html")
    page.get_by_role("button", name="Composer").click()
    tap(page, "c3", "c3")
    page.get_by_role("button", name="Aucun pion en main").click()
    page.get_by_role("button", name="Jouer cette position").click()
    expect(page.get_by_role("alert")).to_contain_text("main de Rouge")
    page.get_by_role("button", name="+ Rouge").click()
    tap(page, "c3", "d4", "e6", "a1")
    page.get_by_role("button", name="Jouer cette position").click()
    stands(page, "hex a1:R,c3:JJR,d4:R,e6:R 0 0 J")
    expect(page.locator(".emergo polyline")).to_have_count(1)
    tap(page, "c3", "e5")
    page.get_by_role("button", name="S'arrêter en e5").click()
    expect(page.get_by_role("alert")).to_contain_text("c3xe5xe7")
    tap(page, "c3", "e5", "e7")
    stands(page, "hex a1:R,e7:JJRRR 0 0 R")


def test_a_pasted_record_is_replayed_up_to_its_fault(page, from_disk):
    page.goto(f"{from_disk}emergo.html")
    page.get_by_role("button", name="Coller").click()
    page.locator("textarea").fill("Finale du club\n1. d4 a1\n2. g7 <b>x</b>\n3. b1")
    page.get_by_role("button", name="Rejouer").click()
    stands(page, "hex a1:R,d4:J,g7:J 10 11 R")
    expect(page.get_by_role("alert")).to_contain_text("Coup 4 refusé (<b>x</b>)")
    page.goto(f"{from_disk}emergo.html#position=hex%20c3:JJ")
    expect(page.get_by_role("alert")).to_contain_text("5 champs")


def test_an_entrys_position_opens_on_the_board(page, site):
    entry = next(file for file in sorted(site.glob("emergo/*.html")) if "Jouer cette" in file.read_text("utf-8"))
    page.goto(entry.as_uri())
    page.get_by_role("link", name="Jouer cette position").click()
    expect(page.locator(".cell.held").first).to_be_visible()
