import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import arbitre
from scripts.chromium import find
from sitegen.server import listen
from tests.support import unavailable

expect.set_options(timeout=30_000)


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
    with listen("127.0.0.1", 0) as server:
        files = (file for file in site.rglob("*") if file.is_file())
        server.files = {f"club/regles/{file.relative_to(site).as_posix()}": file.read_bytes() for file in files}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"{server.url}club/regles/"
        server.shutdown()


@pytest.fixture(params=["from_disk", "under_a_path"])
def base(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def page(browser):
    """A phone. The test fails if a script throws, or if anything is asked of another host."""
    context = browser.new_context(viewport={"width": 360, "height": 740})
    faults = []
    local = ("file:", "blob:", "http://127.0.0.1:")
    context.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    context.on("weberror", lambda error: faults.append(error.error))
    yield context.new_page()
    context.close()
    assert faults == []
