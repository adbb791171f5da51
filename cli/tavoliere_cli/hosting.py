"""Hosting from the command line: starting the server, and showing its links."""

import io
import os
import sys
import threading
import webbrowser
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import segno
from rich.columns import Columns
from rich.console import Group
from rich.text import Text

from tavoliere.errors import warn
from tavoliere.session import Session
from tavoliere.session.start import open_session, saving_session
from tavoliere.session.table import Table
from tavoliere.session.visit import Visit
from tavoliere_web.server.addresses import Site
from tavoliere_web.server.clients import PAGE_ALONE, Guest, Seater
from tavoliere_web.server.lobby import Lobby
from tavoliere_web.server.records import SHARED, WATCH, all_records, present_save, record_for
from tavoliere_web.server.room import Room
from tavoliere_web.server.runner import run
from tavoliere_web.table.visitor import Visitor

from .language import _
from .linemode.hosted import PromptVisitor
from .output import console, say, say_json
from .views.renderer import TextRenderer


def _seat_screen(table: Table, seats: Sequence[int] | None, language: str) -> Guest:
    return Visitor(Visit(table, seats), TextRenderer(), language)


# The kinds of device that a hosted table seats: the page, and the two terminals of `join`.
CLIENTS: Mapping[str, Seater] = {**PAGE_ALONE, "screen": _seat_screen, "prompt": PromptVisitor}


class _Links(NamedTuple):
    host: str
    watch: str | None
    seats: list[tuple[str, str]]
    """Each person's name and link."""


def open_hosted_save(path: Path) -> Session:
    """The game as it now stands, which is in another file if its table has moved on."""
    present = present_save(path, all_records())
    if present != path:
        warn(_("The table of {file} has gone on in {path}.").format(file=path, path=present))
    return open_session(present, private=True)


def serve(
    session: Session | None,
    *,
    port: int | None,
    lan: bool,
    url: str | None,
    aids: bool,
    opens_browser: bool,
    as_json: bool,
) -> None:
    """Host until the program is interrupted."""
    site = Site(port, lan=lan, url=url, preferred=_last_ports(session))
    lobby = Lobby(site, aids=aids, clients=CLIENTS)

    def ready(room: Room | None) -> None:
        links = _links(lobby, room)
        if as_json:
            seats = [{"name": name, "link": link} for name, link in links.seats]
            say_json({"host": links.host, "watch": links.watch, "seats": seats})
        else:
            _show_links(links, lobby.site)
            if opens_browser:
                browse(f"{lobby.site.local}#{lobby.token}")
        sys.stdout.flush()

    run(lobby, session, ready)


def play_in_browser(session: Session | None, *, aids: bool, as_json: bool) -> Session | None:
    """Play on this computer alone, and return the game that was last being played."""
    if session and session.storage.path is None:  # a game of bots alone
        session = saving_session(session.match)
    lobby = Lobby(Site(preferred=_last_ports(session)), aids=aids, here=True, clients=CLIENTS)
    rooms: list[Room] = []

    def ready(room: Room | None) -> None:
        if room:
            rooms.append(room)
        link = lobby.site.link(room.record.tokens[SHARED] if room else lobby.token)
        stream = sys.stderr if as_json else sys.stdout
        say(_("The table is at {link}").format(link=link), stream)
        say(_("Every move is saved. To stop, press Ctrl+C."), stream)
        stream.flush()
        browse(link)

    run(lobby, session, ready)
    # A game whose code has hung cannot be touched.
    return rooms[0].table.session if rooms and rooms[0].join(seconds=0) else None


def _last_ports(session: Session | None) -> list[int]:
    """Where a saved game was served before, since that is part of its links."""
    record = record_for(session) if session else None
    return [record.port] if record else []


def _links(lobby: Lobby, room: Room | None) -> _Links:
    link = lobby.site.link
    host = link(lobby.token)
    if room is None:
        return _Links(host=host, watch=None, seats=[])
    session, tokens = room.table.session, room.record.tokens
    roles = {seat: room.record.role_at(seat, len(session.names)) for seat in session.people}
    seats = [(session.names[seat], link(tokens[role])) for seat, role in roles.items()]
    return _Links(host=host, watch=link(tokens[WATCH]), seats=seats)


def _show_links(links: _Links, site: Site) -> None:
    codes = [Group(Text(name, "bold"), _qr_code(link)) for name, link in links.seats]
    with suppress(UnicodeEncodeError):
        "▀".encode(sys.stdout.encoding)
        if codes:
            console().print(Columns(codes, padding=(1, 2)))
    for name, link in links.seats:
        say(f"{name}: {link}")
    if links.watch:
        say(_("To watch: {link}").format(link=links.watch))
    say(_("The host's page, for you alone: {link}").format(link=links.host))
    if site.is_private:
        say(_("These links work on this computer only. For phones on your network, add --lan."))
    others = [choice.ip for choice in site.choices if choice.ip != site.chosen]
    if others:
        text = _("If a link does not open, choose another address on the host's page: {addresses}.")
        say(text.format(addresses=", ".join(others)))
    say(_("Every move is saved. To stop, press Ctrl+C."))


def _qr_code(link: str) -> Text:
    """In its own colours, since a camera needs dark on light whatever the terminal's theme."""
    drawing = io.StringIO()
    segno.make(link, micro=False, error="l").terminal(drawing, border=2, compact=True)
    return Text(drawing.getvalue().rstrip("\n"), "#ffffff on #000000", no_wrap=True)


def browse(link: str) -> None:
    """With no desktop, Python would start a text browser over the links."""
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform != "linux" or any(map(os.environ.get, settings)):
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
