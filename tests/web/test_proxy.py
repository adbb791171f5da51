"""A table behind real nginx, with TLS and a sub-path, set up as the manual says."""

import re
import socket
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hosts import nginx, walk_in
from programs import program

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"


@pytest.mark.parametrize("strips_the_path", [True, False])
def test_a_friend_plays_through_the_proxy(strips_the_path, start_server, browser, tmp_path):
    openssl = program("openssl")
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    files = ["-keyout", tmp_path / "key.pem", "-out", tmp_path / "cert.pem"]
    subprocess.run([openssl, *request.split(), *files], check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as reserved:
        port = reserved.getsockname()[1]
        server = start_server(url=f"https://localhost:{port}/games")
    room, _links = server.table()
    (location,) = re.findall(r"(?s)```nginx\n(.*?)```", MANUAL.read_text("utf-8"))
    slash = "/" if strips_the_path else ""
    location = location.replace(":8090/", f":{server.lobby.site.port}{slash}")
    tls = f"listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;"
    token = room.record.tokens["0"]
    with (
        nginx(tmp_path, port, tls + location),
        browser.new_context(ignore_https_errors=True) as context,
    ):
        page = context.new_page()
        assert server.lobby.site.link(token) == f"https://localhost:{port}/games/#{token}"
        page.goto(server.lobby.site.link(token))
        walk_in(page)
        expect(page.locator("[data-state]")).to_have_attribute("data-state", "waiting")
        page.close()
    log = (tmp_path / "access.log").read_text()
    assert "/games/page/main.js" in log and token not in log
