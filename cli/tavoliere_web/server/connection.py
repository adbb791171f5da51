"""`Connection`: one WebSocket, read within the limits and written at the client's own pace."""

import asyncio
import json
import logging
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tavoliere import TavoliereError
from tavoliere.language import speaking
from tavoliere.text import plain

from ..language import N_, _
from ..table.frames import refusal
from ..table.messages import Json
from . import limits


class Farewell(Exception):
    """Ends a connection. `text` is translated when it is sent, and `retry` invites a return."""

    def __init__(self, text: str, *, retry: bool = False, **values: object) -> None:
        self.text, self.retry, self.values = text, retry, values


class Connection:
    """Frames are made only when they can be sent, so nothing piles up for a slow client."""

    def __init__(self, socket: WebSocket) -> None:
        self.language = "en"
        self._socket = socket
        self._allowance = limits.Allowance()
        self._stale = asyncio.Event()
        self._sending = asyncio.Lock()
        self._farewell: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def refresh(self) -> None:
        self._stale.set()

    def dismiss(self, farewell: Farewell) -> None:
        if not self._farewell.done():
            self._farewell.set_exception(farewell)

    async def read(self) -> Json:
        """The next message. One that is no JSON object is refused."""
        while True:
            message = await self._socket.receive()
            if message["type"] == "websocket.disconnect":
                raise WebSocketDisconnect
            text = message.get("text") or message.get("bytes") or ""
            if not self._allowance.take():
                raise Farewell(
                    N_("More than {most} messages a second is too many."),
                    retry=True,
                    most=limits.MESSAGES_A_SECOND,
                )
            if len(text.encode() if isinstance(text, str) else text) > limits.MESSAGE_BYTES:
                raise Farewell(
                    N_("A message may have at most {most} bytes."),
                    retry=True,
                    most=limits.MESSAGE_BYTES,
                )
            with suppress(ValueError, RecursionError):
                if isinstance(data := json.loads(text), dict):
                    return data
            with speaking(self.language):
                await self.send(refusal(TavoliereError(_("A message must be a JSON object."))))

    async def send(self, message: Json) -> None:
        try:
            async with asyncio.timeout(limits.TO_READ):
                await self._socket.send_text(json.dumps(message, separators=(",", ":")))
        except (TimeoutError, RuntimeError):  # it has stopped reading, or has gone
            raise WebSocketDisconnect from None

    async def converse(
        self,
        receive: Callable[[Json], Awaitable[Json | None]],
        frame: Callable[[], Awaitable[Json | None]],
    ) -> None:
        """Answer each message, and send a frame after any `refresh`, until either side leaves."""

        async def answer() -> None:
            while True:
                data = await self.read()
                async with self._sending:
                    messages = []
                    if data.get("do") != "ping":
                        messages.append(await self._guarded(receive(data)))
                        self._stale.clear()
                        messages.append(await self._guarded(frame()))
                    number = data.get("id") if isinstance(data.get("id"), int) else None
                    for message in filter(None, [*messages, {"kind": "done", "id": number}]):
                        await self.send(message)

        async def update() -> None:
            while await self._stale.wait():
                async with self._sending:
                    if self._stale.is_set():
                        self._stale.clear()
                        if message := await self._guarded(frame()):
                            await self.send(message)

        self.refresh()
        tasks = [self._farewell, asyncio.create_task(answer()), asyncio.create_task(update())]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()

    async def _guarded(self, work: Awaitable[Json | None]) -> Json | None:
        try:
            return await work
        except TavoliereError as error:
            return refusal(error)
        except Exception as error:
            # What a crash says may be a secret, so only the host reads it.
            report_crash(error)
            with speaking(self.language):
                text = _("The game's code has failed. The host's terminal says why.")
            return refusal(TavoliereError(text))

    async def part(self, farewell: Farewell) -> None:
        with speaking(self.language), suppress(WebSocketDisconnect, RuntimeError):
            text = _(farewell.text).format_map(farewell.values)
            await self.send({"kind": "farewell", "text": text, "retry": farewell.retry})
            await self._socket.close(1013 if farewell.retry else 1008)


def report_crash(error: BaseException) -> None:
    lines = "".join(traceback.format_exception(error)).splitlines()
    logging.getLogger("tavoliere").error("%s", "\n".join(map(plain, lines)))
