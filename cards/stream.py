"""A card file as a stream of UTF-8, however it was compressed or saved, within the limits."""

import bz2
import codecs
import gzip
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import ijson

from codex.storage import explained
from french.errors import ArbitreError

CHUNK = 16 * 1024
LARGEST = 8 * 1024**3
_LARGEST_GAP = 16 * 1024**2  # Between two cards. What is read in one piece is held in memory.
_DEEPEST = 2000  # Loose, because brackets within texts are counted too.

_OPENERS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, gzip.BadGzipFile, NotImplementedError)


class Stream:
    """`on_progress` receives how much of the file has been read. The reader calls `rest` after each piece."""

    def __init__(self, path: Path, file: IO[bytes], on_progress: Callable[[int], object]) -> None:
        self._path, self._file, self._on_progress = path, file, on_progress
        self._content = self._unpacked()
        self._decoder: codecs.IncrementalDecoder | None = None
        self.size = self._rested = self._depth = 0

    def _unpacked(self) -> IO[bytes]:
        head = self._file.read(6)
        self._file.seek(0)
        if head.startswith(b"PK"):
            archive = zipfile.ZipFile(self._file)
            members = [each for each in archive.infolist() if not each.is_dir() and "__MACOSX" not in each.filename]
            members = [each for each in members if ".json" in each.filename.lower()] or members
            if len(members) != 1 or members[0].flag_bits & 1:
                raise ArbitreError(f"L'archive {self._path} doit contenir un seul fichier JSON, sans mot de passe.")
            self._refuse_past_limit(members[0].file_size)
            return archive.open(members[0])
        return next((opener(self._file) for mark, opener in _OPENERS.items() if head.startswith(mark)), self._file)

    def rest(self) -> None:
        self._rested = self.size

    def read(self, size: int) -> bytes:
        try:
            chunk = self._content.read(min(size, CHUNK))
        except OSError as error:
            raise error if error.errno else EOFError from error  # Without a number, it is bz2's word for damage.
        if not chunk:
            return b""
        if self._decoder is None:
            is_wide = chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            self._decoder = codecs.getincrementaldecoder("utf-16" if is_wide else "utf-8-sig")()
        self.size += len(chunk)
        self._refuse_past_limit(self.size)
        self._depth += chunk.count(b"[") + chunk.count(b"{") - chunk.count(b"]") - chunk.count(b"}")
        if self.size - self._rested > _LARGEST_GAP or self._depth > _DEEPEST:
            raise ArbitreError(f"{self._path} contient un élément trop gros ou trop imbriqué pour être une carte.")
        self._depth = max(0, self._depth)
        self._on_progress(self._file.tell())
        return self._decoder.decode(chunk).encode()

    def _refuse_past_limit(self, size: int) -> None:
        if size > LARGEST:
            raise ArbitreError(f"{self._path} dépasse la taille limite de 8 Go, une fois décompressé.")


@contextmanager
def opened(path: Path, on_progress: Callable[[int], object] = lambda _: None) -> Iterator[Stream]:
    stream = None
    with explained("de lire", path), path.open("rb") as file:
        try:
            if path.stat().st_size > LARGEST:
                raise ArbitreError(f"{path} dépasse la taille limite de 8 Go.")
            yield (stream := Stream(path, file, on_progress))
        except _DAMAGE as error:
            raise ArbitreError(f"L'archive {path} est abîmée ou incomplète. Téléchargez-la de nouveau.") from error
        except (ijson.JSONError, UnicodeError) as error:
            place = f" avant l'octet {stream.size + 1}" if stream and stream.size else ""
            advice = "Téléchargez-le de nouveau."
            raise ArbitreError(
                f"{path} est incomplet ou n'est pas du JSON : erreur{place or ' au début'}. {advice}"
            ) from error
