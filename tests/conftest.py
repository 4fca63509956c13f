"""Shared fixtures.

Other people's documents are never committed. Tests that need them read a `shared` folder beside the checkout
(`sources/` and `data/rules/`), and skip without it.
"""

import json
import os
import shutil
import subprocess

import pytest

import arbitre
from sitegen import runtime
from tests.cards import made
from tests.support import PROGRAM, ROOT, unavailable

SHARED = ROOT.parent / "shared"


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "sources").is_dir():
        pytest.skip("the source documents are not beside this checkout")
    return SHARED


@pytest.fixture(scope="session", autouse=True)
def common_home(tmp_path_factory):
    """No test sees the real user's folder. Those that store nothing share this one, and its index."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ARBITRE_HOME", str(folder))
        yield folder


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A user folder of the test's own, with a space and an accent in its name."""
    folder = tmp_path / "dossier d'été"
    monkeypatch.setenv("ARBITRE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def pyodide(common_home, pytestconfig):
    """The browser runtime, in the common folder's cache. It is obtained once for the checkout."""
    kept = pytestconfig.cache.mkdir("pyodide")
    if runtime.obtain(kept, None) is None:
        unavailable("Pyodide could not be obtained")
    shutil.copytree(kept, common_home / "cache", dirs_exist_ok=True)
    return kept


@pytest.fixture
def offline(monkeypatch):
    monkeypatch.setattr(runtime, "_fetch", lambda: None)


@pytest.fixture
def rulebook(tmp_path, home):
    """Import a text as the book `club`, and return its export."""

    def imported(content, **options):
        file = tmp_path / "règles.txt"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        arbitre.import_book(file, "club", **{"replace": True} | options)
        return arbitre.export("club")

    return imported


@pytest.fixture
def run():
    """Run the installed program, as a user does."""

    def running(*args, status=0, stdin=b"", env=None):
        done = subprocess.run([PROGRAM, *args], input=stdin, capture_output=True, env=os.environ | (env or {}))
        done.out, done.err = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
        assert done.returncode == status, done.err
        assert "Traceback" not in done.err
        done.json = lambda: json.loads(done.stdout)
        return done

    return running


@pytest.fixture
def card_file(tmp_path, home):
    """Import these bytes as a card file."""

    def imported(content, **options):
        (file := tmp_path / "cartes").write_bytes(content)
        return arbitre.cards_import(file, **options)

    return imported


@pytest.fixture
def made_cards(card_file):
    return card_file(made.encoded(made.atomic()))
