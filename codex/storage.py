"""Read and write the user's files safely."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from french.errors import ArbitreError

_CAUSES = {
    errno.ENOENT: "fichier ou dossier introuvable",
    errno.EACCES: "accès refusé",
    errno.EPERM: "accès refusé",
    errno.EROFS: "le disque est en lecture seule",
    errno.ENOSPC: "le disque est plein",
    errno.EDQUOT: "le quota du disque est atteint",
    errno.EFBIG: "le fichier dépasse la taille permise",
    errno.EISDIR: "c'est un dossier, pas un fichier",
    errno.ENOTDIR: "un élément du chemin est un fichier, pas un dossier",
    errno.EEXIST: "un fichier porte déjà ce nom",
    errno.ENAMETOOLONG: "le nom est trop long",
}


@contextmanager
def explained(action: str, path: Path) -> Iterator[None]:
    """Turn a system error into a French one: `explained("de lire", path)`."""
    try:
        yield
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, f"erreur du système ({errno.errorcode.get(error.errno or 0, '?')})")
        raise ArbitreError(f"Impossible {action} {error.filename or path} : {cause}.") from error


@contextmanager
def locked(folder: Path, name: str = "") -> Iterator[None]:
    """Keep other commands from writing in the folder, or one named file of it. A killed holder frees it."""
    from filelock import FileLock

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / f"{name}.lock"):
        yield


def write_atomically(path: Path, content: bytes) -> None:
    """After a crash the file holds either its old content or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_output(path: Path, text: str, *, mark: str) -> None:
    """Write a page or a picture. An existing file is replaced only if it bears the mark of an earlier one."""
    with explained("d'écrire", path):
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                if mark.encode() not in file.read(2000):
                    raise ArbitreError(
                        f"{path} existe déjà, et ce n'est pas arbitre qui l'a écrit. Rien n'est modifié."
                    )
        if path.exists() and not path.is_file():
            path.write_bytes(text.encode())  # Such as the standard output.
        else:
            write_atomically(path.resolve(), text.encode())


def read_bytes(path: Path, megabytes: int) -> bytes:
    limit = megabytes * 1024 * 1024
    with explained("de lire", path), path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise ArbitreError(f"{path} dépasse la taille limite de {megabytes} Mo.")
    return content
