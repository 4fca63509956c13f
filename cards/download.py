"""Fetch MTGJSON's AtomicCards: the compressed file, checked against the SHA-256 published beside it."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from cards.importing import Progress
from cards.stream import LARGEST
from codex.storage import explained
from french.errors import ArbitreError
from french.wording import quoted

ATOMIC_CARDS = "https://mtgjson.com/api/v5/AtomicCards.json.xz"
_SECONDS = 30
_CHUNK = 64 * 1024


@contextmanager
def _fetched(url: str, agent: str) -> Iterator[HTTPResponse]:
    if not url.startswith(("https://", "http://")):
        raise ArbitreError(f"L'adresse {quoted(url)} doit commencer par https:// ou http://.")
    try:
        with urlopen(Request(url, headers={"User-Agent": agent}), timeout=_SECONDS) as response:
            yield response
    except (OSError, HTTPException, ValueError) as error:
        cause = f"le serveur répond {error.code}" if isinstance(error, HTTPError) else "la connexion a échoué"
        raise ArbitreError(f"Impossible de télécharger {url} : {cause}. Vos cartes n'ont pas changé.") from error


def download(url: str, target: Path, agent: str, progress: Progress) -> None:
    with _fetched(f"{url}.sha256", agent) as response:
        published = re.match(rb"\s*([0-9a-fA-F]{64})\b", response.read(1000))
    if not published:
        raise ArbitreError(f"{url}.sha256 ne contient pas de somme de contrôle. Vos cartes n'ont pas changé.")
    checksum = hashlib.sha256()
    with explained("d'écrire", target), target.open("wb") as file, _fetched(url, agent) as response:
        size = response.length or 0
        while chunk := response.read(_CHUNK):
            checksum.update(chunk)
            with explained("d'écrire", target):
                file.write(chunk)
            if max(size, file.tell()) > LARGEST:
                raise ArbitreError(f"{url} dépasse la taille limite de 8 Go.")
            progress("Téléchargement", file.tell(), max(size, file.tell()))
    if checksum.hexdigest() != published[1].decode().lower():
        raise ArbitreError(
            f"Le fichier reçu de {url} ne correspond pas à sa somme de contrôle : il est incomplet, ou en cours de "
            "mise à jour. Réessayez plus tard. Vos cartes n'ont pas changé."
        )
