"""Write the site into a folder that may hold other things. A manifest records which files are ours."""

import contextlib
import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path

from codex.storage import explained, write_atomically
from french.errors import ArbitreError

MANIFEST = ".arbitre-site.json"
FORMAT = 1


def publish(files: Mapping[str, bytes], out: Path) -> None:
    """Never overwrites or deletes a file that an earlier build did not write."""
    with explained("d'écrire", out):
        ours = _read_manifest(out / MANIFEST)
        for path, content in files.items():
            if path not in ours and os.path.lexists(out / path) and not _holds(out / path, content):
                raise ArbitreError(
                    f"{out / path} existe déjà, et ce n'est pas arbitre qui l'a écrit. "
                    "Déplacez ce fichier ou choisissez un autre dossier ; rien n'a été modifié."
                )
        current = {path: _digest(content) for path, content in files.items()}
        _write_manifest(out, ours | current)  # First, so that an interrupted build still knows its own files.
        for path, content in files.items():
            if not _holds(out / path, content):
                (out / path).parent.mkdir(parents=True, exist_ok=True)
                (out / path).unlink(missing_ok=True)  # Never write through a link.
                (out / path).write_bytes(content)
        for path in ours.keys() - current.keys():
            _remove(out, out / path, ours[path])
        _write_manifest(out, current)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content


def _read_manifest(path: Path) -> dict[str, str]:
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] > FORMAT:
            raise ArbitreError(f"{path.parent} vient d'une version plus récente d'arbitre ; rien n'a été modifié.")
        return dict(manifest["files"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return {}


def _write_manifest(out: Path, files: Mapping[str, str]) -> None:
    write_atomically(out / MANIFEST, json.dumps({"format": FORMAT, "files": files}, indent=0).encode())


def _remove(out: Path, file: Path, digest: str) -> None:
    """A page that someone has edited since is no longer ours to delete."""
    if file.is_file() and file.resolve().is_relative_to(out.resolve()) and _digest(file.read_bytes()) == digest:
        file.unlink()
        with contextlib.suppress(OSError):
            file.parent.rmdir()
