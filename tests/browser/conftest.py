from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import arbitre
from scripts.chromium import find
from tests.browser.hosting import hosting
from tests.support import unavailable

expect.set_options(timeout=60_000)

# What a page copies or shares lands in `copied`.
CLIPBOARD = """
Object.defineProperty(navigator, "share", { value: undefined });
Object.defineProperty(navigator, "clipboard", { value: { writeText: async (text) => (self.copied = text) } });
"""


@pytest.fixture(scope="session")
def browser():
    path = find() or unavailable("no Chromium; run scripts/test, or set CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def site(tmp_path_factory, pyodide):
    return Path(arbitre.build_site(tmp_path_factory.mktemp("site"))["index"]).parent


@pytest.fixture(scope="session")
def from_disk(site):
    return f"{site.as_uri()}/"


@pytest.fixture(scope="session")
def under_a_path(site):
    with hosting(site) as host:
        yield host.address


@pytest.fixture(params=["from_disk", "under_a_path"])
def base(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def phone(browser):
    """Makes phones. The test fails if a script throws, or if anything is asked of another host."""
    faults, contexts = [], []
    local = ("file:", "blob:", "http://127.0.0.1:")

    def made(**options):
        context = browser.new_context(**{"viewport": {"width": 360, "height": 740}} | options)
        context.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
        context.on("weberror", lambda error: faults.append(error.error))
        context.add_init_script(CLIPBOARD)
        contexts.append(context)
        return context.new_page()

    yield made
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(phone):
    return phone()
