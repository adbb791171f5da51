"""A table waits, and says why, while its game cannot be saved or its code does not return."""

import errno
import json
import os
import signal
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import tavoliere
from hosts import guest, is_asked, walk_in
from tavoliere.display import Drawing
from tavoliere.session import Session
from tavoliere.session.start import open_session
from tavoliere_web.server import limits
from tavoliere_web.server.clients import PAGE_ALONE, seat_page
from tavoliere_web.table import setup


@pytest.fixture
def disk(monkeypatch):
    """No file can be written while it `is_full`."""
    disk, fsync = SimpleNamespace(is_full=False), os.fsync

    def fsync_if_there_is_room(descriptor):
        if disk.is_full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", fsync_if_there_is_room)
    return disk


def trouble(frame):
    return frame["trouble"]


def test_a_move_is_neither_acknowledged_nor_shown_until_it_is_on_disk(server, disk, caplog, home):
    room, links = server.table()
    with guest(links["0"]) as anna, guest(links["1"], "it") as ugo:
        before = ugo.until(lambda frame: not frame["players"][0]["away"])
        disk.is_full = True
        refusal = anna.walk()["text"]
        assert "No space left on device" in refusal and str(home) not in refusal
        assert (anna.frame["trouble"], anna.frame["state"]) == (refusal, "choosing")
        assert ugo.until(trouble) | {"trouble": "", "art": {}} == before | {"art": {}}
        assert ugo.frame["trouble"].startswith("Il tavolo")
        assert ugo.ask("log")["kind"] == "refusal"
        with guest(links["watch"]) as watcher, guest(server.host) as desk:
            assert (watcher.refusal(), watcher.frame) == (refusal, None)
            assert watcher.ask("settings", aids=False) is None
            (table,) = desk.until(bool)["tables"]
            assert (table["trouble"], table["seats"][0]["to_move"]) == (refusal, True)
            assert tavoliere.load(room.record.save).to_move == [0]

            disk.is_full = False
            assert ugo.until(is_asked)["trouble"] == ""
            assert tavoliere.load(room.record.save).to_move == [1]
            assert not watcher.until(bool)["aids"]
    assert "waiting until it can be saved" in caplog.text and "goes on" not in caplog.text


def test_the_bots_wait_for_the_disk_too(server, disk):
    room, links = server.table(players=["Anna", "@easy"])
    with guest(links["0"]) as anna:
        anna.until(is_asked)
        disk.is_full = True
        anna.walk()
        with pytest.raises(TimeoutError):
            while True:
                anna.hear(timeout=1)  # longer than a bot waits before its turn
        assert room.table.session.to_move == [1]
        disk.is_full = False
        anna.until(lambda frame: is_asked(frame) and "Round 1 " not in frame["heading"])


def test_a_line_from_a_prompt_is_answered_once_it_is_saved(start_server, disk):
    def seat_prompt(table, seats, language):
        """A client whose frames have no place for trouble."""
        visitor = seat_page(table, seats, language)
        whole_frame = visitor.frame
        visitor.frame = lambda: (frame := whole_frame()) and frame | {"kind": "prompt"}
        return visitor

    server = start_server(clients={**PAGE_ALONE, "prompt": seat_prompt})
    room, links = server.table()
    walk = Session(room.table.session.match.copy()).seat(0).hint()().moves
    with guest(links["0"], client="prompt") as anna:
        frame = anna.ask("settings") or anna.heard[0]
        disk.is_full = True
        move = {"revision": frame["revision"], "text": ", ".join(walk)}
        anna.socket.send(json.dumps({"do": "enter", "id": 99, **move}))
        assert "No space left" in anna.refusal()
        assert anna.hear() == {"kind": "done", "id": None}  # it only keeps the line alive
        disk.is_full = False
        while anna.hear() != {"kind": "done", "id": 99}:
            pass
        assert tavoliere.load(room.record.save).to_move == [1]


def test_a_link_is_replaced_only_once_that_is_on_disk(start_server, disk):
    server = start_server()
    room, links = server.table()
    with guest(server.host) as desk, guest(links["0"]) as anna:
        anna.until(bool)
        disk.is_full = True
        refusal = desk.ask("replace", table=room.record.id, link_role="0")
        assert "has not been replaced" in refusal["text"]
        assert desk.frame["tables"][0]["seats"][0]["link"] == links["0"]
        disk.is_full = False
        assert anna.walk() is None
        assert desk.ask("replace", table=room.record.id, link_role="0") is None
    server.stop()
    again, _links = start_server().open(open_session(room.record.save))
    assert again.record.tokens == room.record.tokens
    assert not links["0"].endswith(again.record.tokens["0"])


def test_a_page_outlasts_a_full_disk_and_a_closed_table(server, disk, browser):
    room, links = server.table()
    with browser.new_context() as context, guest(server.host) as desk:
        page = context.new_page()
        page.goto(links["0"])
        state, alerts = page.locator("[data-state]"), page.locator(".notice[role=alert]")
        expect(state).to_have_attribute("data-state", "choosing")
        disk.is_full = True
        walk_in(page)
        expect(alerts).to_contain_text("No space left on device")
        disk.is_full = False
        expect(state).to_have_attribute("data-state", "waiting")
        expect(alerts).to_have_count(0)

        desk.ask("close", table=room.record.id)
        expect(alerts).to_have_text("The host has closed this table.")
        desk.ask("resume", save=desk.frame["saves"][0]["key"])
        expect(state).to_have_attribute("data-state", "waiting")
        expect(alerts).to_have_count(0)


@pytest.fixture
def released():
    """Set it, and the code that waits for it returns."""
    event = threading.Event()
    yield event
    event.set()


def test_everybody_is_told_of_code_that_hangs(server, install, released, monkeypatch, caplog):
    patience = limits.ANSWER_SECONDS

    class Hanging(Drawing):
        def panels(self, preview, events=()):
            if 1 in preview.scene.to_move and not released.is_set():
                # Only now is the server impatient, so no other code can be taken for hung.
                monkeypatch.setattr(limits, "ANSWER_SECONDS", 0)
                released.wait(90)
            return []

    install(game := tavoliere.games()["alligators"].extend(id="h", title="H", drawing=Hanging))
    room, links = server.table(game)
    with guest(links["0"]) as anna, guest(links["1"]) as ugo, guest(server.host) as desk:
        ugo.until(lambda frame: not frame["players"][0]["away"])
        anna.until(lambda frame: not frame["players"][1]["away"])
        anna.walk()
        for player in (anna, ugo):
            assert "does not answer" in player.until(trouble)["trouble"]
        refusal = desk.ask("standin", table=room.record.id, seat=0, bot="smart")
        assert refusal["text"] == desk.frame["tables"][0]["trouble"] == ugo.frame["trouble"]
        assert desk.ask("replace", table=room.record.id, link_role="watch") is None
        assert "in panels" in caplog.text
        monkeypatch.setattr(limits, "ANSWER_SECONDS", patience)
        released.set()
        assert ugo.until(is_asked)["trouble"] == ""
        assert anna.until(lambda frame: not is_asked(frame))["trouble"] == ""
    assert room.table.session.stand_ins == {}


def test_a_game_whose_setup_hangs_is_refused(server, released, monkeypatch):
    monkeypatch.setattr(setup, "match_for", lambda start: released.wait(90))
    with guest(server.host) as desk:
        desk.until(bool)
        monkeypatch.setattr(limits, "LOAD_SECONDS", 1)
        assert "not answered" in desk.ask("start", game="galaxy", players=2)["text"]


LOOPING = """
import os, sys
from tavoliere_cli.app import run
from tavoliere.match import Match
from tavoliere_web.table.panels import PanelRenderer

def loop(*arguments):
    os.write(1, b"looping\\n")
    while True:
        pass

{method} = loop
sys.exit(run(sys.argv[1:]))
"""


@pytest.mark.parametrize("method", ["PanelRenderer.picture", "Match.suggest"])
def test_ctrl_c_ends_a_server_whose_game_or_bot_loops(method):
    command = [sys.executable, "-c", LOOPING.format(method=method), "serve", "alligators"]
    command += ["--players=Anna,@easy", "--port=0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with guest(json.loads(server.stdout.readline())["seats"][0]["link"]) as anna:
                if method == "Match.suggest":
                    anna.walk()
                assert server.stdout.readline() == "looping\n"
                server.send_signal(signal.SIGINT)
                assert server.wait(30) == 0
        finally:
            server.kill()
