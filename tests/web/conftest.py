import asyncio
import threading
from concurrent.futures import Future
from contextlib import suppress

import pytest

import tavoliere
from tavoliere.session.start import saving_session
from tavoliere_web.server.addresses import Site
from tavoliere_web.server.clients import PAGE_ALONE
from tavoliere_web.server.lobby import Lobby
from tavoliere_web.server.runner import serve


class Server:
    """One in this process, so that a test can lower its limits and give it games."""

    def __init__(self, clients=PAGE_ALONE, **site):
        self.lobby = Lobby(Site(0, **site), clients=clients)
        started = Future()
        self.host = self.link(self.lobby.token)

        async def main():
            self.loop, self.task = asyncio.get_running_loop(), asyncio.current_task()
            with suppress(asyncio.CancelledError):
                await serve(self.lobby, None, started.set_result)

        self.thread = threading.Thread(target=asyncio.run, args=[main()], daemon=True)
        self.thread.start()
        started.result(30)

    def link(self, token):
        return f"{self.lobby.site.local}#{token}"

    def table(self, game="alligators", players=("Anna", "Ugo"), **arguments):
        """Its room, and its links by role."""
        match = tavoliere.start(game, players=list(players), seed=1, **arguments)
        return self.open(saving_session(match))

    def open(self, session):
        room = asyncio.run_coroutine_threadsafe(self.lobby.host(session), self.loop).result(30)
        return room, {role: self.link(token) for role, token in room.record.tokens.items()}

    def stop(self):
        if self.thread.is_alive():
            self.loop.call_soon_threadsafe(self.task.cancel)
        self.thread.join(30)
        self.lobby.site.sockets[0].close()


@pytest.fixture
def start_server():
    servers = []

    def start(**arguments):
        servers.append(Server(**arguments))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def server(start_server):
    return start_server()
