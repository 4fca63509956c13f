"""One visit, then no network; and a new build that replaces the old one whole."""

import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import arbitre
from tests.browser.hosting import PATH, files_of, hosting
from tests.support import CLUB_RULES

POISON = "juge.html#q=" + quote("J'ai 10 marqueurs poison, je perds ?")


def install(page, address):
    page.goto(address)
    expect(page.locator(".offline-state")).to_contain_text("Disponible hors ligne")


def builds(page):
    return page.evaluate("caches.keys()")


def test_everything_works_offline_after_one_visit(page, site):
    with hosting(site) as host:
        install(page, f"{host.address}magic/vol.html")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["url"]) == ([], f"{host.address}manifest.webmanifest")
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    paths = [file.relative_to(site).as_posix() for file in site.rglob("*") if file.suffix in (".html", ".svg", ".png")]
    sizes = "paths => Promise.all(paths.map(async (path) => (await (await fetch(`../${path}`)).blob()).size))"
    assert page.evaluate(sizes, paths) == [(site / path).stat().st_size for path in paths]
    page.goto(f"{host.address}emergo")
    expect(page.locator("h1")).to_have_text("Emergo")
    page.fill("[name=q]", "trample")
    expect(page.locator("[data-entry]").first).to_have_attribute("data-entry", "magic/pietinement")
    page.goto(host.address + POISON)
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "true")
    page.locator(".cites a").first.click()
    expect(page.frame_locator("iframe").locator(".prose")).to_contain_text("poison")
    page.goto(f"{host.address}emergo.html")
    expect(page.locator("[data-result]")).to_have_attribute("data-result", "ongoing")


@pytest.fixture
def next_build(pyodide, home, rulebook, tmp_path):
    shutil.copytree(pyodide, home / "cache")
    rulebook(CLUB_RULES)
    arbitre.build_site(tmp_path / "next", books=["club"])
    return files_of(tmp_path / "next")


def test_a_new_build_replaces_the_old_one_whole(page, site, next_build):
    def finds_the_club(tab):
        tab.fill("[name=q]", "capot ardoise")
        expect(tab.locator(".found-status")).to_contain_text("ésultat")
        return tab.locator('[data-entry^="club/"]').count() > 0

    update = """async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (registration.installing) await new Promise((later) => setTimeout(later, 50));
    }"""
    with hosting(site) as host:
        install(page, host.address)
        (old,) = builds(page)

        stale = f"{PATH}assets/recherche.js"
        host.files = next_build | {stale: host.files[stale]}  # A host caught halfway through its update.
        page.evaluate(update)
        page.reload()
        page.evaluate(update)
        assert builds(page) == [old]
        expect(page.locator(".cover")).to_have_count(4)

        host.files = next_build
        page.evaluate(update)
        expect(page.locator(".offline-state")).to_contain_text("nouvelle version")
    page.context.set_offline(True)
    assert not finds_the_club(page)  # The open page keeps its own index.
    page.goto(f"{host.address}index.html")
    expect(page.locator(".cover")).to_have_count(5)
    assert finds_the_club(page)
    assert any(page.wait_for_timeout(100) or old not in builds(page) for _ in range(300))
    page.goto(host.address + POISON)
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "true")


def test_later_starts_use_the_snapshot_and_survive_its_damage(page, from_disk):
    def rules_after_reload():
        page.reload()
        expect(page.locator("[data-status]")).to_have_attribute("data-answer", "true")
        return "from the files" if page.locator('script[src*="pyodide.js"]').count() else "from the snapshot"

    page.goto(f"{from_disk}magic/vol.html")  # Any page prepares it.
    page.evaluate("new Promise((kept) => Arbitre.engine.events.addEventListener('kept', kept))")
    page.goto(from_disk + POISON)
    assert rules_after_reload() == "from the snapshot"
    page.evaluate("""new Promise((done) => (indexedDB.open("arbitre-cache").onsuccess = ({ target }) => {
        const transaction = target.result.transaction("snapshots", "readwrite");
        transaction.objectStore("snapshots").openCursor().onsuccess = ({ target: { result: cursor } }) =>
            cursor.update({ ...cursor.value, memory: new Blob(["damaged"]) });
        transaction.oncomplete = () => done();
    }))""")
    assert rules_after_reload() == "from the files"


def test_python_runs_in_the_page_where_there_is_no_worker(page, from_disk):
    page.add_init_script("delete self.Worker")
    page.goto(from_disk + POISON)
    expect(page.locator("[data-status]")).to_have_attribute("data-answer", "true")
