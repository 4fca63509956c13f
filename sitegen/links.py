"""No dead link leaves the build."""

import posixpath
import re
from collections.abc import Mapping
from functools import cache
from html import unescape

from french.errors import ArbitreError
from french.wording import quoted

# Enough for our own pages, where any "<" in text is escaped and attributes are in double quotes.
_ADDRESS = re.compile(r'<[a-z]+ [^>]*?\b(?:href|src|action)="([^"]*)"')
_ID = re.compile(r'<[a-z0-9]+ [^>]*?\bid="([^"]*)"')


def check_links(files: Mapping[str, bytes]) -> None:
    @cache
    def anchors(path: str) -> set[str]:
        return set(_ID.findall(files[path].decode()))

    @cache
    def missing(folder: str, address: str) -> str | None:
        path, _, fragment = unescape(address).partition("#")
        target = posixpath.normpath(posixpath.join(folder, path.partition("?")[0]))
        if re.match("https?://", path):
            return None
        if target not in files:
            return target.removesuffix(".html")
        # A fragment with "=" is a page's state, not a place in it.
        return address if fragment and "=" not in fragment and fragment not in anchors(target) else None

    dead = []
    for page, content in files.items():
        folder, name = posixpath.split(page)
        for address in _ADDRESS.findall(content.decode()) if page.endswith(".html") else ():
            if shown := missing(folder, name + address if address[:1] in "#?" else address):
                dead.append(f"{page.removesuffix('.html')} renvoie à {quoted(shown)}, qui n'est pas dans le site")
    if dead:
        listed = "".join(f"\n  - {line}" for line in list(dict.fromkeys(dead))[:20])
        raise ArbitreError(f"Le site n'a pas été construit, à cause de liens morts :{listed}")
