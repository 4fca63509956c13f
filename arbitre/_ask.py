import json
import os
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import judge
from arbitre._house import read_house
from arbitre._sources import with_sources
from codex.locations import BUNDLED, home
from codex.storage import write_atomically
from french.errors import ArbitreError
from judge.asking.asker import LONGEST_QUESTION, Asker
from judge.digest import Digest
from judge.engine.readings import House


def ask(question: str, *, game: str | None = None, facts: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """A ruling on a question in French. `facts` answer what `missing` asked for, or correct what was read."""
    return with_sources(_asker(home()).ask(question, game, {} if facts is None else facts, _house(), _entries))


def _house() -> House:
    stored = read_house()
    if not stored.readings:
        return House({}, stored.notes)
    from arbitre._checks import house_readings

    return House(house_readings(), stored.notes)


def _entries(words: str, game: str | None) -> list[str]:
    from arbitre._search import found

    return [result["id"] for result in found(words[:LONGEST_QUESTION], game, 5, with_rules=False)["results"]]


@lru_cache(maxsize=1)
def _asker(home: Path) -> Asker:
    """Reading the books and loading every check would double a cold start, so their digest is cached."""
    path, stamp = home / "cache" / "questions.json", _stamp()
    with suppress(OSError, ValueError):
        checksum, _, content = path.read_bytes().partition(b"\n")
        if int(checksum) == zlib.crc32(content, stamp):
            return Asker(Digest.from_json(json.loads(content)))
    from arbitre._checks import digest

    content = json.dumps(made := digest()).encode()
    with suppress(OSError, ArbitreError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, b"%d\n%s" % (zlib.crc32(content, stamp), content))
    return Asker(made)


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
