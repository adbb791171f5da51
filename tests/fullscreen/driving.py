"""Driving the full screen as a person would, through Textual's pilot."""

import asyncio
import functools
from contextlib import asynccontextmanager

from textual.geometry import Region

import tavoliere
from tavoliere.session import Session
from tavoliere_cli.fullscreen.app import Tavoliere
from tavoliere_cli.fullscreen.game import GameScreen


def piloted(test):
    """Run a coroutine as a test."""

    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(asyncio.wait_for(test(*args, **kwargs), 150))

    return run


def session_at(game, players, **start):
    return Session(tavoliere.start(game, players=players, **start))


@asynccontextmanager
async def sitting(session=None, size=(80, 24), pace=0):
    app = Tavoliere(session, pace=pace)
    async with app.run_test(size=size, notifications=True) as pilot:
        person = Person(app, pilot)
        await pilot.pause()
        if not pace:
            await person.wait()
        yield person


class Person:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def screen(self):
        return self.app.screen

    @property
    def match(self):
        return self.app.session.match

    @property
    def sees(self):
        """The characters on the terminal."""
        with self.app._context():
            lines = self.screen._compositor.render_strips()
        return "\n".join(line.text for line in lines)

    @property
    def menu(self):
        return [line.plain.strip() for line in self.screen.menu.lines]

    @property
    def at_table(self):
        return isinstance(self.screen, GameScreen)

    async def wait(self):
        """Until the bots have played."""
        while any(worker.is_running for worker in self.app.workers):
            await asyncio.sleep(0.005)
        await self.pilot.pause(0)

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.wait()

    async def type(self, text):
        self.screen.typing.value = text
        await self.press("enter")

    async def click_spot(self, name, canvas=None):
        canvas = canvas or self.screen.picture
        await self._click(canvas, canvas.spots[name])

    async def click_line(self, which):
        """Click a line of the menu, by its place or by some of its words."""
        if isinstance(which, str):
            which = next(index for index, line in enumerate(self.menu) if which in line)
        await self._click(self.screen.menu, Region(2, which, 1, 1))

    async def _click(self, widget, region):
        widget.scroll_to_region(region, animate=False, immediate=True)  # as the wheel would
        await self.pilot.click(
            offset=widget.content_region.offset + region.offset - widget.scroll_offset
        )
        await self.wait()
