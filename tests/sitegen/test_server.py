import json
import signal
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from french.errors import ArbitreError
from sitegen.server import listen
from tests.support import PROGRAM


def test_serve_prints_its_address_and_serves_the_site_alone(pyodide):
    with subprocess.Popen([PROGRAM, "serve", "--port", "0", "--json"], stdout=subprocess.PIPE) as server:
        try:
            address = urlsplit(json.loads(server.stdout.readline())["url"])

            def get(path):
                connection = HTTPConnection(address.netloc, timeout=20)
                connection.request("GET", path)
                with connection.getresponse() as response:
                    return response.status, response.read().decode()

            assert address.hostname == "127.0.0.1"
            assert "La bonne règle" in get("/")[1]
            assert [get(path)[0] for path in ("/magic/vol.html?x", "/magic/", "/magic")] == [200, 200, 302]
            assert [get(path)[0] for path in ("/absent", "/../pyproject.toml", "/assets/")] == [404] * 3
        finally:
            server.send_signal(signal.SIGTERM)


def test_a_port_in_use_is_named():
    with listen("127.0.0.1", 0) as first, pytest.raises(ArbitreError, match="déjà pris"):
        listen("127.0.0.1", first.server_address[1])
