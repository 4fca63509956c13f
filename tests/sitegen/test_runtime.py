"""Obtaining the browser runtime, with a folder standing in for the web."""

import hashlib

import pytest

from french.errors import ArbitreError
from sitegen import runtime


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
