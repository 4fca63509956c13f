import json
import signal
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlsplit

import ifaddr
import pytest
import segno
from click.testing import CliRunner

import arbitre
from cli.site import serve
from french.errors import ArbitreError
from sitegen.network import room_addresses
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


def test_localhost_offers_nothing_to_the_room():
    with listen("127.0.0.1", 0) as server:
        assert server.room_urls() == []


def test_the_wifi_comes_before_virtual_adapters(monkeypatch):
    named = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "wlan0": "192.168.1.20",
        "usb": "169.254.1.1",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in named.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert room_addresses("0.0.0.0") == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]
    assert room_addresses("10.0.0.5") == ["10.0.0.5"]


def test_the_printed_qr_code_holds_the_rooms_address(monkeypatch):
    url = "http://192.168.1.20:8000/"
    served = {"url": "http://127.0.0.1:8000/", "room_urls": [url], "warnings": []}
    monkeypatch.setattr(arbitre, "serve", lambda on_ready, **_: on_ready(served))
    lines = CliRunner().invoke(serve, ["--host", "0.0.0.0"]).output.splitlines()
    drawn = [line for line in lines if line and set(line) <= set(" ▄▀█")]
    modules = [[int(cell in dark) for cell in line] for line in drawn for dark in ("▀█", "▄█")]
    assert modules[:-1] == [list(row) for row in segno.make(url, micro=False).matrix_iter(border=2)]
    assert any(url in line for line in lines)
