"""`fudaba serve` and `fudaba backup`, as an operator runs them."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest

import fudaba
from fudaba.cli.serve import _announce
from fudaba.server.settings import Settings
from fudaba.web.serving import lan_address
from tests.support.cli import run_fudaba
from tests.support.server import PATIENCE, Player


def refusal(capsys, *arguments):
    code, _, errors = run_fudaba(capsys, *arguments, "--lang", "en")
    assert code == 1
    return errors


def test_serving_by_the_environment_until_sigterm(tmp_path, servers, capsys):
    settings = {"PORT": "0", "DATA": str(tmp_path), "LIMITS": "members=1 rooms=9", "LANG": "en"}
    environment = os.environ | {f"FUDABA_{name}": value for name, value in settings.items()}
    environment["PYTHONPATH"] = str(Path(fudaba.__file__).parents[1])
    command = [sys.executable, "-m", "fudaba", "serve"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        try:
            url, port = re.search(
                r"(http://127\.0\.0\.1:(\d+))", process.stdout.readline()
            ).groups()
            wish = {"game": "aien", "start": True}
            room = httpx.post(f"{url}/rooms", json=wish, timeout=PATIENCE, trust_env=False).json()
            host, guest = Player(port, **room), Player(port, room["code"])
            assert guest.bye["code"] == "server-room-full"
            guest.close()
            assert run_fudaba(capsys, "backup", tmp_path / "copy.db", "--data", tmp_path)[0] == 0
            assert "Another" in refusal(capsys, "serve", "--port", "0", "--data", str(tmp_path))
            assert "--port" in refusal(capsys, "serve", "--port", port, "--data", str(tmp_path))
        finally:
            process.send_signal(signal.SIGTERM)
        log = process.communicate(timeout=PATIENCE)[1]
    host.close()
    assert process.returncode == 0
    assert [json.loads(line)["event"] for line in log.splitlines()] == ["started", "stopped"]
    assert not (tmp_path / "fudaba.db-wal").exists()
    for name in ("fudaba.db", "copy.db"):
        again = servers(f"sqlite:///{tmp_path / name}").connect(room["code"], token=room["token"])
        assert again.update["view"]["hand"] == host.update["view"]["hand"]


@pytest.mark.parametrize("url", ["cards.example", "https://a.example/x", "https://a:b", "ftp://a"])
def test_a_public_url_must_be_a_bare_site(capsys, url):
    assert "--public-url" in refusal(capsys, "serve", "--public-url", url)


def test_the_lan_address_is_a_real_network_and_comes_with_a_qr_code(monkeypatch, capsys):
    networks = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "192.168.9.9",
        "wl0": "10.0.0.7",
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in networks.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"eth0": SimpleNamespace(isup=False)})
    assert lan_address() == "10.0.0.7"
    _announce("en", "http://127.0.0.1:8000", Settings("", lan_url="http://10.0.0.7:8000"), True)
    printed = capsys.readouterr().out
    assert "http://10.0.0.7:8000" in printed
    assert printed.count("█") > 100
