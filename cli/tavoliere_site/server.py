"""Serving a built site to this computer alone."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from os import PathLike
from pathlib import Path
from typing import Any

from tavoliere import TavoliereError
from tavoliere.text import cause_of

from .language import _

# Python would otherwise ask the system, and the Windows registry may call a script plain text.
_CONTENT_TYPES = {
    ".avif": "image/avif",
    ".css": "text/css",
    ".gif": "image/gif",
    ".html": "text/html",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
}


class _FileHandler(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | PathLike[str]) -> str:
        return _CONTENT_TYPES.get(Path(path).suffix.lower(), "application/octet-stream")

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # or a browser would keep the old pages
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """A reader has no use for a line about every picture."""


class Server(ThreadingHTTPServer):
    """Takes its port at once, and serves `folder` when that has been built."""

    folder: Path

    def __init__(self, port: int) -> None:
        self._is_current = threading.Event()
        self._is_current.set()
        # This allows a quick restart, but on Windows it would let us bind a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        try:
            super().__init__(("127.0.0.1", port), _FileHandler)
        except OSError as error:
            message = _("Port {port} cannot be used ({cause}). Choose another with --port.")
            raise TavoliereError(message.format(port=port, cause=cause_of(error))) from None

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    @contextmanager
    def serving(self, folder: Path) -> Iterator[None]:
        self.folder = folder
        threading.Thread(target=self.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            self.shutdown()

    @contextmanager
    def holding_requests(self) -> Iterator[None]:
        """While the site is built again, a reader waits for the new text."""
        self._is_current.clear()
        try:
            yield
        finally:
            self._is_current.set()

    def finish_request(self, request: Any, client_address: Any) -> None:
        self._is_current.wait()
        _FileHandler(request, client_address, self, directory=str(self.folder))

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may leave at any time
            super().handle_error(request, client_address)
