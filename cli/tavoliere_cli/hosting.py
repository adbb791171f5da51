"""Hosting from the command line: starting the server, and showing its links."""

import io
import os
import sys
import threading
import webbrowser
from contextlib import suppress

import segno
from rich.columns import Columns
from rich.console import Group
from rich.text import Text

from tavoliere.session import Session
from tavoliere.session.start import saving_session
from tavoliere_web.server.addresses import Site
from tavoliere_web.server.lobby import Lobby
from tavoliere_web.server.records import SHARED, WATCH, records_of
from tavoliere_web.server.room import Room
from tavoliere_web.server.runner import run

from .guests import CLIENTS
from .language import _
from .output import console, say, say_json


def serve(
    session: Session | None,
    *,
    port: int | None,
    lan: bool,
    url: str | None,
    aids: bool,
    browse: bool,
    as_json: bool,
) -> None:
    """Host until the program is interrupted."""
    site = Site(port, lan=lan, url=url, preferred=_last_ports(session))
    lobby = Lobby(site, aids=aids, clients=CLIENTS)

    def ready(room: Room | None) -> None:
        site, tokens = lobby.site, room.record.tokens if room else {}
        people = [(session.names[it], tokens[str(it)]) for it in session.people] if session else []
        seats = [{"name": name, "link": site.link(token)} for name, token in people]
        host, watch = site.link(lobby.token), site.link(tokens[WATCH]) if room else None
        if as_json:
            say_json({"host": host, "watch": watch, "seats": seats})
        else:
            _show_links(seats, watch, host, site.is_private)
            if browse:
                _browse(f"{site.local}#{lobby.token}")
        sys.stdout.flush()

    run(lobby, session, ready)


def play_in_browser(session: Session | None, *, aids: bool, as_json: bool) -> Session | None:
    """Play on this computer alone, and return the game that was last being played."""
    if session and session.storage.path is None:  # a game of bots alone
        session = saving_session(session.match)
    lobby = Lobby(Site(preferred=_last_ports(session)), aids=aids, here=True, clients=CLIENTS)
    rooms: list[Room] = []

    def ready(room: Room | None) -> None:
        rooms.extend([room] if room else [])
        link = lobby.site.link(room.record.tokens[SHARED] if room else lobby.token)
        stream = sys.stderr if as_json else sys.stdout
        say(_("The table is at {link}").format(link=link), stream)
        say(_("Every move is saved. To stop, press Ctrl+C."), stream)
        stream.flush()
        _browse(link)

    run(lobby, session, ready)
    return rooms[0].table.session if rooms else None


def _last_ports(session: Session | None) -> list[int]:
    """Where a saved game was served before, since that is part of its links."""
    path = session.storage.path if session and session.saved else None
    return [record.port for record in records_of(path)] if path else []


def _show_links(seats: list[dict[str, str]], watch: str | None, host: str, private: bool) -> None:
    codes = [Group(Text(seat["name"], "bold"), _code(seat["link"])) for seat in seats]
    with suppress(UnicodeEncodeError):
        "▀".encode(sys.stdout.encoding)
        if codes:
            console().print(Columns(codes, padding=(1, 2)))
    for seat in seats:
        say(f"{seat['name']}: {seat['link']}")
    if watch:
        say(_("To watch: {link}").format(link=watch))
    say(_("The host's page, for you alone: {link}").format(link=host))
    if private:
        say(_("These links work on this computer only. For phones on your network, add --lan."))
    say(_("Every move is saved. To stop, press Ctrl+C."))


def _code(link: str) -> Text:
    """In its own colours, since a camera needs dark on light whatever the terminal's theme."""
    segno.make(link, micro=False, error="l").terminal(out := io.StringIO(), border=2, compact=True)
    return Text(out.getvalue().rstrip("\n"), "#ffffff on #000000", no_wrap=True)


def _browse(link: str) -> None:
    """With no desktop, Python would start a text browser over the links."""
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform != "linux" or any(map(os.environ.get, settings)):
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
