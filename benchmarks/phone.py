"""Time and weigh the site as a slow phone meets it: python -m benchmarks.phone

Chromium slows a page's own thread but not its workers. So the page is given no worker, and Python runs in it.
"""

import gzip
import json
import re
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import arbitre
from benchmarks.questions import CASES, SAMPLES, read_cases
from scripts.chromium import find
from sitegen.server import listen

SLOWDOWN = 4
_PATIENCE = 300_000

# Each gives milliseconds until the frame after its result is drawn.
_FRAME = "await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))"
_KEYSTROKE = f"""async (text) => {{
    await new Promise((typed) => setTimeout(typed, 100));
    const box = document.querySelector("[name=q]"), start = performance.now();
    box.value = text;
    box.dispatchEvent(new Event("input"));
    {_FRAME};
    return performance.now() - start;
}}"""
_RULING = f"""async (question) => {{
    const earlier = document.querySelector("[data-status]"), start = performance.now();
    location.hash = Arbitre.toFragment({{ q: question }});
    do {_FRAME}; while ([null, earlier].includes(document.querySelector("[data-status]")));
    return performance.now() - start;
}}"""

# Plays an event as its tap would, or undoes the last one.
_TAP = f"""async (event) => {{
    const game = document.querySelector(".game"), before = game.dataset.events;
    const {{ set, player, values = {{}} }} = event ?? {{}};
    const find = (selector) => game.querySelector(selector), count = `[name="player.${{player}}.${{set}}"]`;
    const digit = find(`[data-digit="${{values.n}}"]`);
    for (const [name, value] of Object.entries(digit ? {{}} : values)) {{
        const box = find(`[name="${{name}}"]` + (typeof value === "string" ? `[value="${{value}}"]` : ""));
        if (typeof value === "number") Object.assign(box, {{ value }}).dispatchEvent(new Event("input"));
        else box.click();
    }}
    const start = performance.now();
    if (set) Object.assign(find(count), {{ value: event.value }}).dispatchEvent(new Event("change"));
    else (event ? (digit ?? find(`[data-tap="${{event.tap}}"]`)) : find(".status-area > button")).click();
    do {_FRAME}; while (game.dataset.events === before);
    return performance.now() - start;
}}"""


@contextmanager
def slow_phone(files: dict[str, bytes]) -> Iterator[tuple[Page, str]]:
    """A page that has seen nothing yet, and the site's address."""
    with listen("127.0.0.1", 0) as server, tempfile.TemporaryDirectory() as profile, sync_playwright() as playwright:
        server.files = files
        threading.Thread(target=server.serve_forever, daemon=True).start()
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find(), viewport={"width": 360, "height": 740}
        )
        context.add_init_script("delete self.Worker")
        context.set_default_timeout(_PATIENCE)
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield page, server.url
        context.close()
        server.shutdown()


def built_site() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        arbitre.build_site(folder)
        files = (file for file in Path(folder).rglob("*") if file.is_file() and not file.name.startswith("."))
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def report(name: str, times: Sequence[float], target: int) -> None:
    slow = sorted(times)[len(times) * 95 // 100]
    median, worst = statistics.median(times), max(times)
    print(f"{name}: median {median:.0f} ms, 95% under {slow:.0f}, worst {worst:.0f} of {len(times)} (target {target})")


def weigh(files: dict[str, bytes]) -> None:
    size = {path: len(gzip.compress(content, 6)) / 1000 for path, content in files.items()}
    heaviest = max((path for path in files if path.endswith(".html") and "/" in path), key=size.__getitem__)
    with_assets = size[heaviest] + size["assets/style.css"] + size["assets/site.js"]
    print(f"Heaviest reading page, with its style and script: {with_assets:.0f} kB gzipped (target 60)")
    kept = {"sw.js", *re.findall(r'"(assets/[\w.-]+)', files["sw.js"].decode())}
    total = sum(size[path] for path in kept) / 1000
    print(f"Offline download: {total - size['assets/pyodide.js'] / 1000:.2f} MB without Pyodide (target 1.5)")
    print(f"Offline download: {total:.2f} MB with it (target 6); the whole folder, {sum(size.values()) / 1000:.2f} MB")


def opening(page: Page, address: str, selector: str) -> float:
    page.goto("about:blank")
    start = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_selector(selector)
    return 1000 * (time.perf_counter() - start)


def until_kept(page: Page) -> None:
    page.evaluate("new Promise((kept) => Arbitre.engine.events.addEventListener('kept', kept))")


def time_the_table(page: Page, site: str) -> None:
    game = json.loads((CASES.parent / "fixtures" / "table-v1.json").read_text(encoding="utf-8"))
    setup, *events = game["events"]
    page.evaluate("text => (localStorage['arbitre.table'] = text)", json.dumps(game | {"events": [setup]}))
    opening(page, f"{site}table.html", ".question")
    report("A tap at the table", [page.evaluate(_TAP, event) for event in events], 300)
    report("Reopening the finished game", [opening(page, f"{site}table.html", ".ending") for _ in range(3)], 4000)
    report("Undoing a step", [page.evaluate(_TAP, None) for _ in events], 300)


def main() -> None:
    weigh(files := built_site())
    questions = [case["question"] for path in SAMPLES for case in read_cases(path)][::3]
    queries = [case["query"] for case in read_cases(CASES / "search.jsonl")][::4]
    with slow_phone(files) as (page, site):
        judge = f"{site}juge.html#q={questions[0]}"
        print(f"First ruling of a first visit: {opening(page, judge, '[data-status]') / 1000:.1f} s")
        until_kept(page)
        report("Opening to a ruling, later", [opening(page, judge, "[data-status]") for _ in range(7)], 4000)
        report("Each next ruling", [page.evaluate(_RULING, question) for question in questions[1:]], 300)
        time_the_table(page, site)
        opening(page, f"{site}recherche.html#q=vol", "[data-entry]")
        typed = [query[:length] for query in queries for length in range(1, len(query) + 1)]
        report("Keystroke to results", [page.evaluate(_KEYSTROKE, text) for text in typed], 50)


if __name__ == "__main__":
    main()
