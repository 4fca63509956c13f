"""Reading the books and loading every check would double a cold start, so their digest is cached."""

import json
import os
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import judge
from codex.locations import BUNDLED
from codex.storage import write_atomically
from french.errors import ArbitreError
from judge.digest import Digest


@lru_cache(maxsize=1)
def cached_digest(home: Path) -> Digest:
    path, stamp = home / "cache" / "questions.json", _stamp()
    with suppress(OSError, ValueError):
        checksum, _, content = path.read_bytes().partition(b"\n")
        if int(checksum) == zlib.crc32(content, stamp):
            return Digest.from_json(json.loads(content))
    from arbitre._checks import digest

    content = json.dumps(made := digest()).encode()
    with suppress(OSError, ArbitreError):
        write_atomically(path, b"%d\n%s" % (zlib.crc32(content, stamp), content))
    return made


def _stamp() -> int:
    """Changes with the books and the code of the judge."""
    folders, described = [str(BUNDLED), *judge.__path__], []
    while folders:
        for file in os.scandir(folders.pop()):
            if file.is_file():
                described.append(f"{file.path}:{file.stat().st_size}:{file.stat().st_mtime_ns}")
            elif file.name not in ("__pycache__", "questions", "reader"):
                folders.append(file.path)
    return zlib.crc32(" ".join(sorted(described)).encode(errors="replace"))
