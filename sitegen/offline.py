"""What a phone downloads to work offline: one archive of the small files, and the service worker that keeps it."""

import base64
import gzip
import hashlib
import json
from collections.abc import Mapping

from sitegen.files import media_type, version, versioned
from sitegen.scripts import script

ARCHIVE = "assets/hors-ligne.bin"  # Gzipped JSON. Under another name, some hosts would unpack it on the way.


def offline_files(
    small: Mapping[str, bytes], large: Mapping[str, bytes], later: Mapping[str, bytes]
) -> dict[str, bytes]:
    """All are by the address that pages use. Pages compress three times better together than one by one.

    The `later` ones are kept only once a page has asked for them.
    """
    texts = [[address, media_type(address.partition("?")[0]), content.decode()] for address, content in small.items()]
    archive = gzip.compress(json.dumps(texts, ensure_ascii=False).encode(), 6, mtime=0)
    downloads = {
        "archive": [versioned(ARCHIVE, archive), _integrity(archive)],
        "files": [[address, _integrity(content)] for address, content in large.items()],
        "later": [[address, _integrity(content)] for address, content in later.items()],
    }
    build = version(json.dumps(downloads).encode())
    return {ARCHIVE: archive, "sw.js": script(["service-worker"], downloads | {"build": build})}


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
