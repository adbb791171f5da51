"""The full screen at a hosted table, beside a second seat that has no screen."""

import asyncio
from contextlib import asynccontextmanager, closing
from urllib.parse import urlsplit

import tavoliere
from fullscreen.driving import Person, piloted
from hosts import Host, guest
from tavoliere_cli.fullscreen.joined import JoinedApp
from tavoliere_web.client.link import Link
from tavoliere_web.client.session import RemoteSession


def joined(link):
    return closing(RemoteSession(Link.read(link)))


@asynccontextmanager
async def sitting(link):
    with joined(link) as session:
        app = JoinedApp(session)
        async with app.run_test(size=(80, 24), notifications=True) as pilot:
            await pilot.pause()
            yield Person(app, pilot)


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


@piloted
async def test_a_draft_and_a_typed_line_outlast_the_others_moves_and_a_restart(tmp_path):
    save = tmp_path / "game.json"
    assign(tavoliere.start("galaxy", players=["Anna", "Ugo"], seed=3)).save(save)
    with Host(save) as host:
        async with sitting(host.seats["Anna"]) as anna:
            await seeing(anna, "Waiting for Ugo (not connected).")
            while not anna.screen.cursor.offer.then:
                await anna.press("down")
            await anna.press("enter", "down", "t", "s", "e")
            draft = anna.menu, anna.screen.cursor.index
            assert anna.screen.cursor.is_begun

            with joined(host.seats["Ugo"]) as ugo:
                while ugo.seat.is_asked:
                    ugo.seat.play(*ugo.seat.hint()().moves)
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
    with Host("village", *arguments) as host, joined(host.seats["Anna"]) as anna:
        async with sitting(host.seats["Ugo"]) as ugo:
            await seeing(ugo, "Waiting for Anna.")
            start = anna.seat.scene
            anna.seat.choose(anna.seat.hint()(), anna.seat.revision)
            await seeing(ugo, "Ugo:")
            for key, undone in (("x", False), ("y", True)):
                anna.seat.wish("undo", sure=True)
                await seeing(ugo, "Anna asks to take a move back.")
                await ugo.press(key)
                anna.seat.score_sheet()  # a round trip, after which the answer has come
                anna.catch_up()
                assert (anna.seat.scene == start) == undone
                await seeing(ugo, "Anna asks", gone=True)

            with guest(host.host) as desk:
                table = host.watch.partition("#")[2][:8]
                desk.ask("standin", table=table, seat=1, bot="easy")
                await seeing(ugo, "A bot is playing your seat.")
                await ugo.press("b")
                await seeing(ugo, "A bot is playing your seat.", gone=True)
                desk.ask("standin", table=table, seat=0, bot="easy")
            while not ugo.screen.is_modal:
                await (ugo.press("h", "enter") if ugo.screen.request else asyncio.sleep(0.05))

            await seeing(ugo, "The game is over")
            await ugo.click_line("Replay")
            await ugo.press("right")
            await seeing(ugo, "Replay: move 1 of")
            await ugo.press("q", "s")
            await ugo.click_line("Rematch")
            await seeing(ugo, "Round 1")
            assert ugo.screen.session.result is None
