"""Running `dev`: one port and one set of links, and a new server process after every edit."""

import multiprocessing
import secrets
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tavoliere import Match
from tavoliere.language import current_language
from tavoliere_web.dev.lobby import token_for
from tavoliere_web.dev.server import Job, serve
from tavoliere_web.server.addresses import Site
from tavoliere_web.server.records import SHARED, WATCH

from .hosting import CLIENTS, browse
from .language import _
from .output import complain, say, say_json
from .watching import Watcher, source_folders


def develop(
    new_match: Callable[[int | None], Match],
    files: Sequence[str],
    *,
    port: int | None,
    opens_browser: bool,
    as_json: bool,
) -> None:
    """Serve until the program is interrupted. This process keeps the port, so a page only waits."""
    site = Site(port)
    secret = secrets.token_bytes()
    watcher = Watcher(source_folders(files))
    announce = partial(_announce, site.link(""), secret, opens_browser, as_json)
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        journal = Path(folder, "journal.json")
        job = Job(
            site, secret, journal, current_language(), new_match, announce, watcher.folders, CLIENTS
        )
        while True:
            server = multiprocessing.get_context("spawn").Process(target=serve, args=[job])
            server.start()
            try:
                watcher.wait()
            finally:
                server.kill()
                server.join()
            complain(_("A file has changed. Loading the game again…"))
            if (folders := source_folders(files)) != watcher.folders:
                watcher = Watcher(folders)
            job = job._replace(announce=None, folders=folders)


def _announce(
    address: str, secret: bytes, opens_browser: bool, as_json: bool, people: dict[int, str]
) -> None:
    def link(role: str) -> str:
        return address + token_for(secret, role)

    if as_json:
        seats = [{"name": name, "link": link(str(seat))} for seat, name in people.items()]
        say_json({"host": link(SHARED), "watch": link(WATCH), "seats": seats})
    else:
        say(_("The table is at {link}").format(link=link(SHARED)))
        say(_("It follows your edits. To stop, press Ctrl+C."))
        if opens_browser:
            browse(link(SHARED))
    sys.stdout.flush()
