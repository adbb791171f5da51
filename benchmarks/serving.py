"""How `tavoliere serve` holds up on loopback: latency under load, and memory as games add up.

Run it on an idle Linux machine. Latency is by the clock, from sending a move until the last of
the table's four pages has its update.
"""

import argparse
import asyncio
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

GAMES = ("alligators", "galaxy")
PEOPLE = ["Anna", "Ugo", "Bea", "Leo"]
TABLES = 25
SECONDS_BETWEEN_MOVES = 3
MOST_SLOWING = 3
MOST_GROWTH = 1.1

Json = dict[str, Any]


class Page:
    def __init__(self, socket: ClientConnection) -> None:
        self.frame: Json = {}
        self.updated = 0.0
        self._socket = socket
        self._ids = count()
        self._answers: asyncio.Queue[Json] = asyncio.Queue()

    async def listen(self) -> None:
        async for text in self._socket:
            message = json.loads(text)
            if message["kind"] in ("table", "desk"):
                self.frame = message
                self.updated = time.perf_counter()
            else:
                self._answers.put_nowait(message)

    async def ask(self, do: str, **values: Any) -> Json:
        number = next(self._ids)
        await self._socket.send(json.dumps({"do": do, "id": number, **values}))
        reply: Json = {}
        while (message := await self._answers.get()) != {"kind": "done", "id": number}:
            if message["kind"] in ("refusal", "farewell"):
                sys.exit(message["text"])
            if message["kind"] != "done":
                reply = message
        return reply


@asynccontextmanager
async def page_at(link: str) -> AsyncIterator[Page]:
    address, _hash, token = link.partition("#")
    async with connect(address.replace("http", "ws") + "socket", proxy=None) as socket:
        await socket.send(json.dumps({"do": "hello", "token": token}))
        page = Page(socket)
        listening = asyncio.create_task(page.listen())
        await page.ask("settings")
        try:
            yield page
        finally:
            listening.cancel()


@contextmanager
def server() -> Iterator[tuple[str, int]]:
    """The host's link, and the process's id."""
    command = [sys.executable, "-m", "tavoliere_cli", "serve", "--port=0", "--json"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"TAVOLIERE_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            assert process.stdout is not None
            try:
                yield json.loads(process.stdout.readline())["host"], process.pid
            finally:
                process.terminate()


async def start(desk: Page, game: str, players: list[str]) -> Json:
    opened = await desk.ask("start", game=game, players=players)
    return next(table for table in desk.frame["tables"] if table["id"] == opened["table"])


async def seated(stack: AsyncExitStack, table: Json) -> list[Page]:
    return [await stack.enter_async_context(page_at(seat["link"])) for seat in table["seats"]]


async def move(pages: list[Page]) -> float | None:
    """Make one move, and give its latency. A page's ping is answered after its update."""
    asked = [page for page in pages if page.frame["state"] == "choosing"]
    while asked:
        frame = asked[0].frame
        final = [place for place, offer in enumerate(frame["offers"]) if offer["final"]]
        place = {"revision": frame["revision"], "path": frame["path"]}
        began = time.perf_counter()
        await asked[0].ask("choose", **place, offer=random.choice(final or [0]))
        if final:
            await asyncio.gather(*(page.ask("ping") for page in pages))
            return max(page.updated for page in pages) - began
    return None


async def play(pages: list[Page], moves: int, period: float) -> list[float]:
    latencies = []
    for _move in range(moves):
        await asyncio.sleep(random.uniform(0.5, 1.5) * period)
        latencies.append(await move(pages))
    return [seconds for seconds in latencies if seconds is not None]


async def think(desk: Page, game: str) -> None:
    """Keep a @search at work."""
    while True:
        table = await start(desk, game, ["@search:2000", "@search:2000"])
        async with page_at(table["watch"]["link"]) as watcher:
            while watcher.frame["state"] != "over":
                await asyncio.sleep(0.5)


async def latency(game: str, moves: int) -> bool:
    with server() as (host, _pid):
        alone = []
        for _table in range(TABLES):
            async with AsyncExitStack() as stack:
                async with page_at(host) as desk:
                    table = await start(desk, game, PEOPLE)
                alone += await play(await seated(stack, table), moves, 0.1)
        async with page_at(host) as desk, AsyncExitStack() as stack:
            tables = [await seated(stack, await start(desk, game, PEOPLE)) for _ in range(TABLES)]
            thinking = asyncio.create_task(think(desk, game))
            played = await asyncio.gather(
                *(play(pages, moves, SECONDS_BETWEEN_MOVES) for pages in tables)
            )
            thinking.cancel()
    busy = [seconds for table in played for seconds in table]
    one, many = (1000 * statistics.quantiles(run, n=20)[-1] for run in (alone, busy))
    print(f"{game}: 95th percentile {one:.0f} ms alone ({len(alone)} moves),", end=" ")
    print(
        f"{many:.0f} ms among {TABLES} ({len(busy)}): {many / one:.2f}× (at most {MOST_SLOWING}×)"
    )
    return many <= MOST_SLOWING * one


def is_being_played(desk: Page, table: Json) -> bool:
    headings = {listed["id"]: listed["heading"] for listed in desk.frame["tables"]}
    return headings.get(table["id"], "Finished") != "Finished"


async def memory(games: int) -> bool:
    """Bots play each game, and somebody then opens its result and its replay."""
    sizes = []
    with server() as (host, pid):
        async with page_at(host) as desk:
            for number in range(1, games + 1):
                table = await start(desk, GAMES[number % 2], ["@random"] * 3)
                while is_being_played(desk, table):
                    await asyncio.sleep(0.05)
                async with page_at(table["watch"]["link"]) as watcher:
                    await watcher.ask("replay", moment=1)
                if number % (games // 4) == 0:
                    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
                    sizes.append(pages * os.sysconf("SC_PAGE_SIZE") / 2**20)
                    print(f"{sizes[-1]:.1f} MB after {number} games")
    return sizes[-1] <= MOST_GROWTH * sizes[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", default=[*GAMES, "memory"])
    parser.add_argument("--moves", type=int, default=24, help="at each table")
    parser.add_argument("--games", type=int, default=200)
    given = parser.parse_args()
    met = []
    for section in given.sections:
        run = memory(given.games) if section == "memory" else latency(section, given.moves)
        met.append(asyncio.run(run))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
