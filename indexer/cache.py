"""Indexes on disk. They are private caches: rebuilt when stale or damaged, and done without when unwritable."""

import json
import os
import sys
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from codex.storage import locked
from indexer.shelf import Progress, Shelf, shelf_in_memory, write_index
from indexer.tables import Tables

if TYPE_CHECKING:
    from codex.model import Book

_TABLES = "tables.json"
_CODE = [Path(__file__).parents[1] / package for package in ("codex", "codex/official", "french", "indexer")]


class Source(NamedTuple):
    """Books that share an index."""

    name: str
    files: list[Path]  # Files, or folders of files: a change in any makes the index stale.
    load: Callable[[], list["Book"]]
    progress: Progress = lambda *_: None


def fingerprint(source: Source) -> str:
    """Changes with the books, and with the code that indexes them."""
    return f"{sys.version_info[:2]} {_describe(source.files)} {_code()}"


@cache
def _code() -> str:
    return _describe(_CODE)


def open_shelf(cache: Path, source: Source, stamp: str, *, rebuild: bool = False) -> Shelf:
    """The source's index, built first if need be. Of two commands that start at once, the second waits."""
    folder = cache / source.name / f"{zlib.crc32(stamp.encode(errors='replace')):08x}"
    if not rebuild and (shelf := _load(folder, stamp)):
        return shelf
    try:
        with locked(folder.parent):
            shelf = None if rebuild else _load(folder, stamp)
            if shelf is None:
                _build(folder, source, stamp)
                shelf = _load(folder, stamp)
    except OSError:
        shelf = None
    return shelf or shelf_in_memory(source.load())


def _describe(paths: Iterable[Path]) -> str:
    described = []
    for path in paths:
        try:
            files: list[os.DirEntry[str]] | list[Path] = list(os.scandir(path)) if path.is_dir() else [path]
            stats = [(file.name, file.stat()) for file in files if file.is_file() and file.name != _TABLES]
        except OSError:
            continue
        described += [f"{name}:{stat.st_size}:{stat.st_mtime_ns}:{stat.st_ctime_ns}" for name, stat in stats]
    return " ".join(sorted(described))


def _load(folder: Path, stamp: str) -> Shelf | None:
    """Whoosh files hold pickles, so they are opened only if they are the very files that we wrote."""
    try:
        checksum, _, content = (folder / _TABLES).read_bytes().partition(b"\n")
        if int(checksum) != zlib.crc32(content):
            return None
        written_for, files, tables = json.loads(content)
        if written_for != stamp or files != _describe([folder]):
            return None
        return Shelf.open(folder, Tables.from_json(tables))
    except Exception:  # A damaged index can fail in any way.
        return None


def _build(folder: Path, source: Source, stamp: str) -> None:
    """The tables are written last: until then, the folder is not an index."""
    import shutil

    books = source.load()
    for old in folder.parent.iterdir():
        if old.is_dir():
            shutil.rmtree(old, ignore_errors=True)
    folder.mkdir(exist_ok=True)
    tables = write_index(books, folder, source.progress)
    content = json.dumps([stamp, _describe([folder]), tables.to_json()], separators=(",", ":")).encode()
    (folder / _TABLES).write_bytes(b"%d\n%s" % (zlib.crc32(content), content))
