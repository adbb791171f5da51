"""The full screen at a hosted table, beside a second seat that has a page."""

import asyncio
from contextlib import asynccontextmanager, closing
from urllib.parse import urlsplit

import pytest

import tavoliere
from fullscreen.driving import Person, piloted
from hosts import Host, guest
from tavoliere.session import Session
from tavoliere.session.table import Table
from tavoliere_cli.fullscreen.guest import GuestApp
from tavoliere_cli.hosting import CLIENTS
from tavoliere_web.client.line import Line, escape_control_characters
from tavoliere_web.client.link import Link
from tavoliere_web.client.transport import Connected


class Guest(Person):
    async def wait(self):
        """Until the host has answered."""
        await self.pilot.pause(0)
        while self.app.table.client._requests.awaited:
            await asyncio.sleep(0.005)


@asynccontextmanager
async def sitting(link):
    with closing(Line(Link.read(link), "screen")) as line:
        app = GuestApp(line)
        async with app.run_test(size=(80, 24), notifications=True) as pilot:
            await pilot.pause()
            yield Guest(app, pilot)


async def seeing(person, text, *, gone=False):
    for _glance in range(1200):
        if (text in person.sees) != gone:
            return
        await asyncio.sleep(0.05)
    raise AssertionError(person.sees)


def assign(match):
    while match.phase != "assign":
        match.play(match.to_move[0], match.suggest(match.to_move[0]))
    return match


def follow_hint(page):
    page.until(lambda frame: frame["state"] == "choosing")
    page.ask("hint", **page.place)
    page.ask("follow", **page.place)


@piloted
async def test_a_draft_and_a_typed_line_outlast_the_others_moves_and_a_restart(tmp_path):
    save = tmp_path / "game.json"
    assign(tavoliere.start("galaxy", players=["Anna", "Ugo"], seed=3)).save(save)
    with Host(save) as host:
        async with sitting(host.seats["Anna"]) as anna:
            await seeing(anna, "Waiting for Ugo (not connected).")
            while anna.screen.cursor.entry.is_final:
                await anna.press("down")
            await anna.press("enter", "down", "t", "s", "e")
            draft = anna.menu, anna.screen.cursor.index
            assert anna.screen.frame.path

            with guest(host.seats["Ugo"]) as ugo:
                while ugo.frame is None or ugo.frame["state"] == "choosing":
                    follow_hint(ugo)
            await seeing(anna, "Waiting for Ugo", gone=True)
            host.process.kill()
            await seeing(anna, "You are offline")
            with Host(save, port=urlsplit(host.watch).port):
                await seeing(anna, "You are offline", gone=True)
                assert (anna.menu, anna.screen.cursor.index) == draft
                assert anna.screen.typing.value == "se"
                await anna.press("escape", "h", "enter")
                assert tavoliere.load(save).phase != "assign"


@piloted
async def test_consent_a_stand_in_the_replay_and_a_rematch():
    arguments = "--players", "Anna,Ugo", "--seed", 1, "--set", "max_rounds=2"
    with Host("village", *arguments) as host, guest(host.seats["Anna"]) as anna:
        async with sitting(host.seats["Ugo"]) as ugo:
            await seeing(ugo, "Waiting for Anna.")
            follow_hint(anna)
            await seeing(ugo, "Ugo:")
            for key, state in (("y", "choosing"), ("x", "waiting")):
                anna.ask("undo", revision=anna.frame["revision"], sure=True)
                await seeing(ugo, "Anna asks to go back to Round 1")
                await ugo.press(key)
                anna.ask("scores")  # a round trip, after which the answer has come
                assert anna.frame["state"] == state
                await seeing(ugo, "Anna asks", gone=True)
                if state == "choosing":
                    follow_hint(anna)

            with guest(host.host) as desk:
                table = host.watch.partition("#")[2][:8]
                desk.ask("standin", table=table, seat=1, bot="easy")
                await seeing(ugo, "A bot is playing your seat.")
                await ugo.press("b")
                await seeing(ugo, "A bot is playing your seat.", gone=True)
                desk.ask("standin", table=table, seat=0, bot="easy")
            while not ugo.screen.is_modal:
                is_asked = ugo.screen.frame.is_asked
                await (ugo.press("h", "enter") if is_asked else asyncio.sleep(0.05))

            await seeing(ugo, "The game is over")
            await ugo.click_line("Replay")
            await seeing(ugo, "Replay: move 0 of")
            await ugo.press("right")
            await seeing(ugo, "Replay: move 1 of")
            await ugo.press("q", "s")
            await ugo.click_line("Rematch")
            await seeing(ugo, "Round 1")
            assert ugo.screen.frame.state != "over"


@piloted
async def test_a_request_reaches_somebody_who_is_in_the_replay(tmp_path):
    match = tavoliere.start("village", players=["Anna", "Ugo"], options={"max_rounds": 1})
    while match.to_move:
        match.play(match.to_move[0], match.suggest(match.to_move[0]))
    match.save(tmp_path / "game.json")
    with Host(tmp_path / "game.json") as host, guest(host.seats["Anna"]) as anna:
        async with sitting(host.seats["Ugo"]) as ugo:
            await seeing(ugo, "The game is over")
            await ugo.click_line("Replay")
            await seeing(ugo, "Replay: move 0 of")
            anna.until(lambda frame: frame["state"] == "over")
            anna.ask("rematch", revision=anna.frame["revision"])
            await seeing(ugo, "Anna asks for a rematch")
            await ugo.press("q", "y")
            anna.until(lambda frame: frame["state"] != "over")


@piloted
async def test_aids_that_the_host_has_turned_off_are_refused_with_the_reason():
    with Host("village", "--players", "Anna,Ugo", "--no-aids") as host:
        async with sitting(host.seats["Anna"]) as anna:
            await seeing(anna, "Anna:")
            await anna.press("o", "enter", "escape")
            await seeing(anna, "The host has turned the aids")
            assert not anna.screen.frame.aids


class Stranger:
    """A host that answers the greeting, with its frame `altered`, and then nothing more."""

    def __init__(self, altered):
        table = Table(Session(tavoliere.start("alligators", players=["Anna", "Ugo"], seed=1)))
        self.frame = altered(CLIENTS["screen"](table, [0], "en").frame())

    def open(self, hear):
        self.hear = hear
        hear(Connected())

    def send(self, message):
        if message["do"] == "draft":
            self.hear(escape_control_characters(self.frame))
            self.hear({"kind": "done", "id": message["id"]})


@piloted
async def test_a_dead_line_leaves_the_screen_alive():
    app = GuestApp(Stranger(lambda frame: frame))
    async with app.run_test(size=(80, 24)) as pilot:
        anna = Person(app, pilot)
        await seeing(anna, "Anna:")
        await anna.press("enter", "down", "r", "s", "question_mark")
        assert "The signs" in anna.sees
        await anna.press("escape", "q")
        assert "The table stays open" in anna.sees


@piloted
async def test_what_a_host_draws_is_only_text():
    row = [["[b]\x1b]0;title\x07", "bold link https://example.invalid", None]]
    app = GuestApp(Stranger(lambda frame: frame | {"picture": [row], "question": "[red]Well?"}))
    async with app.run_test(size=(80, 24)) as pilot:
        anna = Person(app, pilot)
        await seeing(anna, r"[b]\x1b]0;title\x07")
        assert "[red]Well?" in anna.sees
        assert not any(segment.style.link for segment in anna.screen.frame.picture[0])


@pytest.mark.parametrize("fault", [{"asked": 7}, {"labels": []}, {"picture": [[["a", "??", 1]]]}])
@piloted
async def test_a_frame_that_makes_no_sense_points_to_the_browser(fault):
    app = GuestApp(Stranger(lambda frame: frame | fault))
    async with app.run_test(size=(80, 24)):
        while not getattr(app, "table", None) or not app.table.dismissal:
            await asyncio.sleep(0.01)
    assert "Open the link in a browser" in str(app.table.dismissal)
