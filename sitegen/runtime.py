"""Pyodide, the Python that runs in the browser: obtained once, checked, and packed into one classic script.

One script of base64 is what a page opened from file:// can load, so it is used everywhere.
"""

import base64
import contextlib
import gzip
import hashlib
import http.client
import io
import json
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
import zipfile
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

# What Pyodide and the rules import of the standard library. The rest would add 2 MB to every phone's download.
LIBRARY = """
    __future__ _collections_abc _colorize _compression _opcode_metadata _pylong _pyodide _strptime _weakrefset abc ast
    asyncio base64 bisect bz2 calendar codecs collections concurrent contextlib contextvars copy copyreg csv dataclasses
    datetime difflib dis enum fnmatch functools glob heapq importlib inspect json keyword linecache locale logging
    opcode operator pathlib pkgutil platform pyodide random re reprlib selectors shutil signal socket string struct
    subprocess tempfile textwrap threading token tokenize traceback types typing warnings weakref webbrowser zipfile
    encodings/__init__ encodings/aliases encodings/ascii encodings/cp437 encodings/latin_1 encodings/utf_8
""".split()  # noqa: SIM905


def obtain(cache: Path, folder: Path | None) -> bytes | None:
    """The packed runtime, from the given folder, the cache, npm or jsDelivr. None if it cannot be had."""
    cached = cache / f"pyodide-{VERSION}-{_digest(' '.join(LIBRARY).encode())[:8]}.js"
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
    trims = {"python_stdlib.zip": _needed_library, "pyodide-lock.json": _without_packages}
    contents = {name: packed(trims.get(name, bytes)(content)) for name, content in files.items()}
    notice = (
        f"Pyodide {VERSION}, with part of Python's standard library left out. "
        "Mozilla Public License 2.0; source: https://github.com/pyodide/pyodide"
    )
    return f"// {notice}\nArbitre.pyodideFiles = {json.dumps(contents)};\n".encode()


def _needed_library(archive: bytes) -> bytes:
    wanted = tuple(name + ending for name in LIBRARY for ending in ("/", ".py"))
    with zipfile.ZipFile(io.BytesIO(archive)) as library:
        return zipped({name: library.read(name) for name in library.namelist() if name.startswith(wanted)})


def _without_packages(lock: bytes) -> bytes:
    return json.dumps(json.loads(lock) | {"packages": {}}).encode()


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed, since `packed` does better on the whole. The same files give the same bytes."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, file in files.items():
            archive.writestr(zipfile.ZipInfo(name), file)
    return content.getvalue()


def packed(content: bytes) -> str:
    """As the site's worker unpacks it."""
    return base64.b64encode(gzip.compress(content, 6, mtime=0)).decode()
