"""The Starlette application: one page, its files, and one WebSocket."""

import asyncio
import mimetypes
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

import attrs
from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from tavoliere import TavoliereError
from tavoliere.language import LANGUAGES

from ..language import N_, PAGE, _, page_texts
from ..table.messages import read
from ..table.visitor import spoken
from . import limits
from .addresses import Site
from .connection import CloseConnection, Connection
from .desk import Desk
from .lobby import Lobby
from .records import is_same_token

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
# Python takes its types from the Windows registry, where any program may have changed them.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


@attrs.frozen
class Hello:
    """A connection's first message."""

    token: str
    language: str = "en"
    client: str = "page"


def application(lobby: Lobby) -> ASGIApp:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    routes: list[BaseRoute] = [
        Route("/", _page),
        Route("/page/texts/{language}.json", _texts),
        Mount("/page", StaticFiles(directory=PAGE)),
        WebSocketRoute("/socket", _SocketEndpoint(lobby).serve),
    ]
    # A proxy may pass its sub-path on, or strip it.
    if prefix := lobby.site.prefix:
        routes.append(Mount(prefix, routes=[*routes]))
    return _Guard(Starlette(routes=routes), lobby.site)


async def _page(request: Request) -> Response:
    return FileResponse(PAGE / "index.html")


_cached_texts = cache(page_texts)


def _texts(request: Request) -> Response:
    language = request.path_params["language"]
    if language not in LANGUAGES:
        raise HTTPException(404)
    return JSONResponse(_cached_texts(language))


class _SocketEndpoint:
    """Reads each connection's hello, and passes it on to the host's desk or to a table."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._counts = Counter[str]()

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        connection = Connection(socket)
        with suppress(WebSocketDisconnect):
            try:
                # Counted apart, so that those with no link cannot use up the players' places.
                with self._counted("without a link", limits.CONNECTIONS_WITHOUT_A_LINK):
                    hello = await self._read_hello(connection)
                with self._counted("with a link", limits.CONNECTIONS):
                    await self._admit(connection, hello)
            except CloseConnection as reason:
                await connection.close(reason)

    @contextmanager
    def _counted(self, kind: str, most: int) -> Iterator[None]:
        if self._counts[kind] >= most:
            text = N_("The server has {most} connections already.")
            raise CloseConnection(text, comeback="soon", most=most)
        self._counts[kind] += 1
        try:
            yield
        finally:
            self._counts[kind] -= 1

    async def _read_hello(self, connection: Connection) -> Hello:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = read(await connection.read(), [Hello])
        except (TimeoutError, TavoliereError):
            text = N_("The first message must be a hello, with a link's token.")
            raise CloseConnection(text, comeback="soon") from None
        connection.language = spoken(hello.language)
        return hello

    async def _admit(self, connection: Connection, hello: Hello) -> None:
        lobby = self._lobby
        if is_same_token(hello.token, lobby.token):
            await Desk(lobby, connection).attend()
        else:
            await lobby.admit(connection, hello.token, hello.client)


class _Guard:
    """Refuses requests that are meant for another site or come from one, and adds our headers."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self._site.is_ours(host):
            text = _("This server does not go by that name. Behind a proxy, start it with --url.")
            app = PlainTextResponse(text, 400)
        elif not self._site.trusts(headers.get("origin"), host):
            text = _("That page is not this server's. Behind a proxy, start it with --url.")
            app = PlainTextResponse(text, 403)
        await app(scope, receive, with_headers)
