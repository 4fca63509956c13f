"""Serve a built site from memory. No path reaches the disk, so nothing outside the site can be served."""

import errno
import gzip
import socket
import socketserver
import sys
from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import unquote

from french.errors import ArbitreError
from french.wording import quoted
from sitegen.files import media_type, version
from sitegen.network import room_addresses

_USUAL_PORT = 8000
_FOREVER = "max-age=31536000, immutable"  # For an address that holds its file's version.
_NOT_FOUND = """<!doctype html><html lang="fr"><meta name="viewport" content="width=device-width">
<title>Page introuvable</title><h1>Page introuvable</h1><p><a href="/">Retour à l'accueil</a></p></html>"""


class SiteServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # There, it would let two servers share a port.
    request_queue_size = 64

    def __init__(self, host: str, port: int) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.files: Mapping[str, bytes] = {}
        super().__init__((host, port), _Handler)
        shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
        self.url = f"http://{shown}:{self.server_address[1]}/"

    def room_urls(self) -> list[str]:
        """Where other devices reach the site, the likeliest first. None when it listens on localhost."""
        host, port = self.socket.getsockname()[:2]
        return [f"http://{f'[{each}]' if ':' in each else each}:{port}/" for each in room_addresses(host)]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # A phone that leaves mid-page is no error.
            super().handle_error(request, client_address)


def listen(host: str, port: int | None) -> SiteServer:
    """With no port given, the usual one, or any free one if that is taken."""
    if not host.strip():
        raise ArbitreError("L'adresse d'écoute est vide.")
    if port is not None and not 0 <= port <= 65535:
        raise ArbitreError(f"Le port doit être compris entre 0 et 65535, pas {port}.")
    try:
        return SiteServer(host, _USUAL_PORT if port is None else port)
    except (OSError, ValueError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE and port is None:
            return listen(host, 0)
        causes = {errno.EADDRINUSE: f"le port {port} est déjà pris", errno.EACCES: "ce port est réservé"}
        cause = causes.get(code or 0, "ce n'est pas une adresse de cet ordinateur")
        raise ArbitreError(f"Impossible d'écouter sur {quoted(host)} : {cause}.") from error


@cache
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, 6, mtime=0)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        self.wfile.write(self._answer())

    def do_HEAD(self) -> None:
        self._answer()

    def _answer(self) -> bytes:
        path, files = unquote(self.path.partition("?")[0]).removeprefix("/"), self.server.files
        if f"{path}/index.html" in files:
            return self._headers(HTTPStatus.FOUND, b"", {"Location": f"/{path}/"})
        if path == "" or path.endswith("/"):
            path += "index.html"
        if path not in files:
            return self._headers(
                HTTPStatus.NOT_FOUND, _NOT_FOUND.encode(), {"Content-Type": "text/html; charset=utf-8"}
            )
        body, kind = files[path], media_type(path)
        is_versioned = self.path.endswith(f"?v={version(body)}") if "?v=" in self.path else False
        headers = {"Content-Type": kind, "Cache-Control": _FOREVER if is_versioned else "no-cache"}
        if "charset" in kind and "gzip" in self.headers.get("Accept-Encoding", ""):
            body, headers = _compressed(body), headers | {"Content-Encoding": "gzip"}
        return self._headers(HTTPStatus.OK, body, headers | {"Vary": "Accept-Encoding"})

    def _headers(self, status: HTTPStatus, body: bytes, headers: dict[str, str]) -> bytes:
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(body)), "X-Content-Type-Options": "nosniff"}).items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def log_message(self, format: str, *args: Any) -> None:
        """Visitors' requests are not shown."""
