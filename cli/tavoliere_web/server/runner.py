"""Running a lobby under uvicorn."""

import asyncio
import gc
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from tavoliere.session import Session

from . import limits
from .app import application
from .lobby import Lobby
from .room import Room


def run(lobby: Lobby, session: Session | None, ready: Callable[[Room | None], None]) -> None:
    """Serve until interrupted. `ready` is called once the links work."""
    gc.freeze()  # so that a collection, which holds up every table, skips the libraries
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(lobby, session, ready))


async def serve(
    lobby: Lobby, session: Session | None, ready: Callable[[Room | None], None]
) -> None:
    config = uvicorn.Config(
        application(lobby),
        ws="websockets-sansio",
        # Somewhat over our own limit, so that a message just beyond it is told why it fails.
        ws_max_size=4 * limits.MESSAGE_BYTES,
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=limits.SHUTDOWN_SECONDS,
    )
    try:
        room = await lobby.host(session) if session else None
        ready(room)  # the sockets are already listening
        await uvicorn.Server(config).serve(lobby.site.sockets)
    finally:
        lobby.shut_down()
