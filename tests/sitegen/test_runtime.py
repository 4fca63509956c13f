"""Obtaining the browser runtime, with a folder standing in for the web."""

import hashlib
import re
import sys

import pytest

from french.errors import ArbitreError
from sitegen import runtime
from tests.support import ROOT


@pytest.fixture
def source(tmp_path, monkeypatch):
    folder = tmp_path / "source"
    folder.mkdir()
    (folder / "pyodide.js").write_bytes(b"genuine")
    monkeypatch.setattr(runtime, "SHA256", {"pyodide.js": hashlib.sha256(b"genuine").hexdigest()})
    monkeypatch.setattr(runtime, "DOWNLOAD", f"{folder.as_uri()}/")
    monkeypatch.setenv("PATH", "")  # No npm.
    return folder


def test_without_npm_it_is_downloaded_once(source, tmp_path):
    script = runtime.obtain(tmp_path, None)
    assert b"pyodide.js" in script
    (source / "pyodide.js").unlink()
    assert runtime.obtain(tmp_path, None) == script


def test_a_damaged_cache_is_obtained_again(source, tmp_path):
    script = runtime.obtain(tmp_path, source)
    (cached,) = tmp_path.glob("pyodide-*.js")
    cached.write_bytes(cached.read_bytes()[:-5])
    assert runtime.obtain(tmp_path, None) == script


def test_an_altered_file_is_never_used(source, tmp_path):
    (source / "pyodide.js").write_bytes(b"altered")
    assert runtime.obtain(tmp_path, None) is None
    with pytest.raises(ArbitreError, match="empreinte"):
        runtime.obtain(tmp_path, source)
    with pytest.raises(ArbitreError, match="introuvable"):
        runtime.obtain(tmp_path, tmp_path / "absent")


def test_the_phone_keeps_every_library_module_that_the_rules_import():
    sources = [file.read_text("utf-8") for package in ("judge", "french") for file in (ROOT / package).rglob("*.py")]
    imported = {name for text in sources for name in re.findall(r"^ *(?:from|import) (\w+)[. \n]", text, re.MULTILINE)}
    compiled_in = {"gc", "itertools", "math", "unicodedata"}
    assert (imported & sys.stdlib_module_names) - set(runtime.LIBRARY) == compiled_in
