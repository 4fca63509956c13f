"""A web host that keeps the site under a path."""

import threading
from contextlib import contextmanager

from sitegen.server import listen

PATH = "club/regles/"


def files_of(site):
    return {PATH + file.relative_to(site).as_posix(): file.read_bytes() for file in site.rglob("*") if file.is_file()}


@contextmanager
def hosting(site):
    with listen("127.0.0.1", 0) as server:
        server.files, server.address = files_of(site), server.url + PATH
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
