"""Every kind of page and sheet, light and dark: no serious fault for axe-core, and nothing wider than the phone."""

import shutil
import subprocess
import tarfile
from urllib.parse import quote

import pytest

from tests.support import FIXTURES, unavailable

AXE = "4.14.1"
TRAMPLE = "juge.html#q=" + quote("ma 5/5 trample est bloquée par deux 3/3, combien passe ?")

# An address, then what to tap or wait for.
VIEWS = [
    ["index.html"],
    ["guide.html"],
    ["magic/index.html", ".menu summary"],
    ["magic/pietinement.html"],
    ["magic/phases-du-tour.html"],
    ["emergo/plateau.html"],
    ["westeros/aide-de-jeu.html"],
    ["westeros/acte-3-bonus-de-force.html"],
    [
        "recherche.html#q=" + quote("payer {T} avec le mal d'invoc ?"),
        ".found-status:has-text('résultats')",
    ],
    ["juge.html", "summary:has-text('Le combat')"],
    [TRAMPLE, ".flips summary"],
    [TRAMPLE, ".to-players button"],
    [TRAMPLE, ".fact"],
    [TRAMPLE, ".more"],
    [TRAMPLE, ".cites a"],
    ["juge.html#check=magic/combat", ".prompt h2", ".example", ".ruled .verdict"],
    [
        "juge.html#q=" + quote("Acte I, pas de complot Les Autres. Les Créatures ont Tueur ?"),
        ".readings strong",
    ],
    ["juge.html#q=" + "blabla" * 20, ".verdict"],
    ["journal.html", ".log h2"],
    ["decisions.html#maison=O2:tour-de-la-partie", ".offer h2"],
    ["entrainement.html#tirage=1", ".drill .quiet", ".verdict"],
    ["emergo.html#position=hex c3:JJR,d4:R,e6:RRJ 0 0 J&coups=c3-c2", ".duty", "[data-cell=c3]"],
    ["emergo.html#position=square", "text=Composer", "[data-cell=c5]"],
    ["table.html", ".ending h2", ".news summary", "text=Corriger la partie"],
    ["table.html", ".status-area button", "text=Autres cas", ".creature"],
    ["table.html", "text=Historique", "dialog h3"],
    ["table.html", "text=Nouvelle partie", "dialog .primary", "text=+ Joueur"],
    ["campagne.html", "text=Pourquoi"],
    ["campagne.html", ".evening li button"],
    ["campagne.html", "text=Clore le tournoi", "dialog h2"],
]


@pytest.fixture(scope="session")
def axe(pytestconfig):
    folder = pytestconfig.cache.mkdir("axe")
    archive = folder / f"axe-core-{AXE}.tgz"
    if not archive.exists():
        npm = shutil.which("npm") or unavailable("axe-core needs npm")
        subprocess.run([npm, "pack", f"axe-core@{AXE}"], cwd=folder, check=True, capture_output=True)
    with tarfile.open(archive) as package:
        return package.extractfile("package/axe.min.js").read().decode()


FAULTS = """async () => {
    const { violations } = await axe.run({ iframes: false, preload: false, resultTypes: ["violations"] });
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    const boxes = [document.documentElement, ...document.querySelectorAll(".sheet-body")];
    const wide = boxes.some((box) => box.scrollWidth > box.clientWidth);
    return [...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`), ...(wide ? ["too wide"] : [])];
}"""


def test_no_view_has_a_serious_fault(page, under_a_path, axe):
    page.goto(f"{under_a_path}juge.html")
    page.evaluate("new Promise((kept) => Arbitre.engine.events.addEventListener('kept', kept))")
    for key, fixture in (("arbitre.table", "table-v1.json"), ("arbitre.campaign", "season-v1.json")):
        page.evaluate("([key, text]) => (localStorage[key] = text)", [key, (FIXTURES / fixture).read_text("utf-8")])
    faults = []
    for address, *taps in VIEWS:
        page.goto("about:blank")
        page.goto(under_a_path + address)
        for selector in taps:
            page.locator(selector).first.click()
        page.evaluate(axe)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            faults += [(address[:40], taps, scheme, fault) for fault in page.evaluate(FAULTS)]
    assert faults == [], faults
    page.evaluate("document.querySelector('dialog').append(document.createElement('button'))")
    assert page.evaluate(FAULTS)[0].startswith("button-name")
