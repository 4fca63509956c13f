"""Pyodide, the Python that runs in the browser: obtained once, checked, and packed into one classic script.

One script of base64 is what a page opened from file:// can load, so it is used everywhere.
"""

import base64
import contextlib
import gzip
import hashlib
import http.client
import json
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from collections.abc import Mapping
from pathlib import Path

from codex.storage import read_bytes, write_atomically
from french.errors import ArbitreError

VERSION = "0.28.3"
DOWNLOAD = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
SHA256 = {
    "pyodide.js": "24a458425dcb4ea9836eb5ce26701d18cb769374e2b79247602ba605bf093278",
    "pyodide.asm.js": "b22e5831eade9ff10e6fe2c811c68688cd91f10154377b4f80debcf5bafa1e56",
    "pyodide.asm.wasm": "5effb6a1a6cc4a1a85bec4622701aa797c031e1de923cbbaf2ad47abdc4ab325",
    "python_stdlib.zip": "71fee17f88a6260ec8c9c7c063533ee59c021fdc88a1ce76247378d3c4a35f4c",
    "pyodide-lock.json": "f6e6f42f451f42affbbcddb00e8c9a3278dcbf399f57aab9f3f568839a7ff4a6",
}
_MEGABYTES = 20


def obtain(cache: Path, folder: Path | None) -> bytes | None:
    """The packed runtime, from the given folder, the cache, npm or jsDelivr. None if it cannot be had."""
    cached = cache / f"pyodide-{VERSION}.js"
    if folder is None and (script := _from_cache(cached)):
        return script
    files = _from_folder(folder) if folder else _fetch()
    if files is None:
        return None
    script = _pack(files)
    with contextlib.suppress(OSError):
        write_atomically(cached, b"%s\n%s" % (_digest(script).encode(), script))
    return script


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _altered(files: Mapping[str, bytes]) -> list[str]:
    return [name for name, digest in SHA256.items() if _digest(files[name]) != digest]


def _from_cache(path: Path) -> bytes | None:
    try:
        digest, _, script = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return script if digest == _digest(script).encode() else None


def _from_folder(folder: Path) -> dict[str, bytes]:
    if (folder / "package").is_dir():  # As npm's archive unpacks.
        folder /= "package"
    files = {name: read_bytes(folder / name, _MEGABYTES) for name in SHA256}
    if altered := _altered(files):
        raise ArbitreError(f"{folder / altered[0]} n'est pas le fichier de Pyodide {VERSION} : son empreinte diffère.")
    return files


def _fetch() -> dict[str, bytes] | None:
    failures = (OSError, KeyError, subprocess.SubprocessError, tarfile.TarError, http.client.HTTPException)
    for source in (_from_npm, _from_web):
        with contextlib.suppress(*failures):
            if not _altered(files := source()):
                return files
    return None


def _from_npm() -> dict[str, bytes]:
    command = [shutil.which("npm") or "npm", "pack", f"pyodide@{VERSION}", "--fetch-retries=0", "--fetch-timeout=30000"]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(command, cwd=folder, check=True, capture_output=True, stdin=subprocess.DEVNULL, timeout=180)
        with tarfile.open(Path(folder) / f"pyodide-{VERSION}.tgz") as archive:
            return {name: file.read() for name in SHA256 if (file := archive.extractfile(f"package/{name}"))}


def _from_web() -> dict[str, bytes]:
    files = {}
    for name in SHA256:
        with urllib.request.urlopen(DOWNLOAD + name, timeout=30) as response:
            files[name] = response.read(_MEGABYTES * 1024 * 1024)
    return files


def _pack(files: Mapping[str, bytes]) -> bytes:
    packed = {name: base64.b64encode(gzip.compress(content, 6, mtime=0)).decode() for name, content in files.items()}
    notice = f"Pyodide {VERSION}, unmodified. Mozilla Public License 2.0; source: https://github.com/pyodide/pyodide"
    return f"// {notice}\nArbitre.pyodideFiles = {json.dumps(packed)};\n".encode()
