"""`Connection`: one WebSocket, read within the limits and written at the client's own pace."""

import asyncio
import json
import logging
import traceback
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, Literal

from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from tavoliere import TavoliereError
from tavoliere.language import speaking
from tavoliere.text import plain

from ..language import N_, _
from ..table.frames import refusal
from ..table.messages import Json
from . import limits

# Makes a message for the client, or `None` if there is nothing to say.
_Work = Coroutine[Any, Any, Json | None]

_KEEP_ALIVE_SECONDS = 3  # well within the silence after which a page thinks itself offline


class CloseConnection(Exception):
    """Ends a connection, and tells the client why.

    Args:
        text: It is translated, and filled with the `values`, when it is sent.
        comeback: With "soon" every client tries again. With "later" only a page does, since it can
            wait unattended.
    """

    def __init__(
        self, text: str, *, comeback: Literal["soon", "later", "never"] = "never", **values: object
    ) -> None:
        self.text = text
        self.comeback = comeback
        self.values = values


class Connection:
    """Frames are made only when they can be sent, so nothing piles up for a slow client."""

    def __init__(self, socket: WebSocket) -> None:
        self.language = "en"
        self._socket = socket
        self._rate_limit = limits.TokenBucket()
        self._needs_frame = asyncio.Event()
        self._sending = asyncio.Lock()
        self._dismissed: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def refresh(self) -> None:
        """Have a new frame sent, as soon as the client can take it."""
        self._needs_frame.set()

    def dismiss(self, reason: CloseConnection) -> None:
        """End `converse` with this exception."""
        if not self._dismissed.done():
            self._dismissed.set_exception(reason)

    async def read(self) -> Json:
        """The next message. One that is no JSON object is refused."""
        while True:
            event = await self._socket.receive()
            if event["type"] == "websocket.disconnect":
                raise WebSocketDisconnect
            payload = event.get("bytes") or (event.get("text") or "").encode()
            self._check_limits(payload)
            with suppress(ValueError, RecursionError):
                data = json.loads(payload)
                if isinstance(data, dict):
                    return data
            with speaking(self.language):
                await self.send(refusal(TavoliereError(_("A message must be a JSON object."))))

    def _check_limits(self, payload: bytes) -> None:
        if not self._rate_limit.take():
            text = N_("More than {most} messages a second is too many.")
            raise CloseConnection(text, comeback="soon", most=limits.MESSAGES_PER_SECOND)
        if len(payload) > limits.MESSAGE_BYTES:
            text = N_("A message may have at most {most} bytes.")
            raise CloseConnection(text, comeback="soon", most=limits.MESSAGE_BYTES)

    async def send(self, message: Json | None) -> None:
        if message is None:
            return
        try:
            async with asyncio.timeout(limits.SEND_SECONDS):
                await self._socket.send_text(json.dumps(message, separators=(",", ":")))
        except (TimeoutError, RuntimeError):  # it has stopped reading, or has gone
            raise WebSocketDisconnect from None

    async def converse(self, receive: Callable[[Json], _Work], frame: Callable[[], _Work]) -> None:
        """Answer each message, and send a frame after any `refresh`, until either side leaves."""
        self.refresh()
        tasks = [
            self._dismissed,
            asyncio.create_task(self._answer_messages(receive, frame)),
            asyncio.create_task(self._send_updates(frame)),
        ]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()

    async def _answer_messages(
        self, receive: Callable[[Json], _Work], frame: Callable[[], _Work]
    ) -> None:
        while True:
            data = await self.read()
            async with self._sending:
                if data.get("do") != "ping":
                    await self.send(await self._outcome(receive(data)))
                    await self._send_frame(frame)
                number = data.get("id")
                await self.send({"kind": "done", "id": number if isinstance(number, int) else None})

    async def _send_updates(self, frame: Callable[[], _Work]) -> None:
        while True:
            await self._needs_frame.wait()
            async with self._sending:
                if self._needs_frame.is_set():  # or else an answer has just carried the frame
                    await self._send_frame(frame)

    async def _send_frame(self, frame: Callable[[], _Work]) -> None:
        self._needs_frame.clear()
        await self.send(await self._outcome(frame()))

    async def _outcome(self, work: _Work) -> Json | None:
        """What the work gives, or a refusal if it fails."""
        task = asyncio.create_task(work)
        try:
            await self._keep_alive_during(task)
            return task.result()
        except WebSocketDisconnect:
            raise
        except TavoliereError as error:
            with speaking(self.language):
                return refusal(error)
        except Exception as error:
            # What a crash says may be a secret, so only the host reads it.
            report_crash(error)
            with speaking(self.language):
                text = _("The game's code has failed. The host's terminal says why.")
            return refusal(TavoliereError(text))
        finally:
            task.cancel()

    async def _keep_alive_during(self, task: asyncio.Task[Any]) -> None:
        """No ping is read meanwhile, so the client is sent what a ping would get."""
        while True:
            await asyncio.wait([task], timeout=_KEEP_ALIVE_SECONDS)
            if task.done():
                return
            await self.send({"kind": "done", "id": None})

    async def close(self, reason: CloseConnection) -> None:
        with speaking(self.language):
            text = _(reason.text).format_map(reason.values)
        retry = reason.comeback == "soon"
        may_reopen = reason.comeback == "later"
        code = status.WS_1013_TRY_AGAIN_LATER if retry else status.WS_1008_POLICY_VIOLATION
        with suppress(WebSocketDisconnect, RuntimeError):
            await self.send(
                {"kind": "farewell", "text": text, "retry": retry, "may_reopen": may_reopen}
            )
            await self._socket.close(code)


def report_crash(error: BaseException) -> None:
    report("".join(traceback.format_exception(error)))


def report(text: str) -> None:
    """Show some lines in the host's terminal."""
    logging.getLogger("tavoliere").error("%s", "\n".join(map(plain, text.splitlines())))
