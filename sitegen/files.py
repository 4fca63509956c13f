"""How a file of the site is named and typed."""

import hashlib
import posixpath

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml; charset=utf-8",
    ".webmanifest": "application/manifest+json; charset=utf-8",
    ".png": "image/png",
    ".bin": "application/octet-stream",
}


def media_type(path: str) -> str:
    return _TYPES[posixpath.splitext(path)[1]]


def version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def versioned(path: str, content: bytes) -> str:
    """An address that changes with the file, so that no cache can give a page another build's script."""
    return f"{path}?v={version(content)}"
