"""The server behind `docs serve`, with other systems' habits mocked."""

import mimetypes
import socket
from urllib.request import ProxyHandler, build_opener

import pytest

from hosts import static_host
from tavoliere_site.server import Server


@pytest.mark.parametrize(
    ("name", "content_type"),
    [
        ("index.html", "text/html"),
        ("site.js", "text/javascript"),
        ("pyodide.mjs", "text/javascript"),
        ("pyodide.asm.wasm", "application/wasm"),
        ("site.css", "text/css"),
        ("board.svg", "image/svg+xml"),
        ("PHOTO.JPG", "image/jpeg"),
        ("packages.bin", "application/octet-stream"),
    ],
)
def test_types_do_not_come_from_the_system(tmp_path, monkeypatch, name, content_type):
    registry = mimetypes.MimeTypes()
    registry.add_type("text/plain", "." + name.rpartition(".")[2].lower())
    monkeypatch.setattr(mimetypes, "_db", registry)
    folder = tmp_path / "some" / "path"
    folder.mkdir(parents=True)
    (folder / name).write_text("")
    opener = build_opener(ProxyHandler({}))
    with static_host(folder) as address, opener.open(address + name) as response:
        assert response.headers["Content-Type"] == content_type


@pytest.mark.parametrize(
    ("platform", "reuses"), [("win32", False), ("darwin", True), ("linux", True)]
)
def test_windows_is_not_asked_to_share_the_port(monkeypatch, platform, reuses):
    monkeypatch.setattr("sys.platform", platform)
    with Server(0) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) is reuses
