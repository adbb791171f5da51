"""Serving a built site to this computer alone."""

import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from tavoliere import TavoliereError
from tavoliere.text import cause_of

from .language import _


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        """A reader has no use for a line about every picture."""


class Server(ThreadingHTTPServer):
    """Takes its port at once, and serves `folder` when that has been built."""

    folder: Path

    def __init__(self, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Quiet)
        except OSError as error:
            message = _("Port {port} cannot be used ({cause}). Choose another with --port.")
            raise TavoliereError(message.format(port=port, cause=cause_of(error))) from None

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def finish_request(self, request: Any, client_address: Any) -> None:
        _Quiet(request, client_address, self, directory=str(self.folder))

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may leave at any time
            super().handle_error(request, client_address)
