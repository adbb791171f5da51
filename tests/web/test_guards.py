"""Who is let in, the limits, and that one table's trouble is no other's."""

import http.client
import json
import mimetypes
import socket
import threading
from contextlib import ExitStack
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import tavoliere
from hosts import guest, is_asked
from tavoliere.bots import Bot
from tavoliere.display import Drawing
from tavoliere.plugins.registry import registry
from tavoliere.session import scheduler
from tavoliere_web.server import limits


def get(server, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.lobby.site.port, timeout=30)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read().decode()


def still_plays(server):
    _room, links = server.table()
    with guest(links["0"]) as anna:
        return anna.walk() is None and not is_asked(anna.frame)


def test_only_a_whole_token_gets_in(server):
    _room, links = server.table()
    link = links["0"]
    for wrong in (link[:-1], link + "x", link[:-22] + "A" * 22, server.link("../é")):
        with guest(wrong) as stranger:
            assert "no table" in stranger.farewell()
            assert len(stranger.heard) == 1


def test_another_servers_links_do_not_work(start_server):
    one, other = start_server(), start_server()
    room, _links = one.table()
    for token in (room.record.tokens["0"], one.lobby.token):
        with guest(other.link(token)) as stranger:
            assert "no table" in stranger.farewell()


def test_a_seat_cannot_do_what_the_host_can(server):
    room, links = server.table()
    with guest(links["0"]) as anna:
        assert anna.ask("standin", table=room.record.id, seat=1, bot="random")["kind"] == "refusal"
    assert room.table.session.stand_ins == {}


def test_the_host_and_the_origin_are_checked(server):
    _room, links = server.table()
    assert get(server, "/", Host="rebound.invalid")[0] == 400
    for origin in ("http://elsewhere.invalid", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"), guest(links["0"], origin=origin):
            pass
    with guest(links["0"], origin=server.lobby.site.local.rstrip("/")) as anna:
        assert anna.until(bool)["seat"] == 0


def test_pages_have_a_strict_policy_and_no_other_file_is_served(server):
    status, headers, _page = get(server, "/")
    assert (status, headers["Referrer-Policy"]) == (200, "no-referrer")
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["Content-Security-Policy"]
    for path in ("/page/../language.py", "/page/%2e%2e/language.py", "/page/texts/..json"):
        assert get(server, path)[0] == 404
    assert json.loads(get(server, "/page/texts/it.json")[2])["Your turn"] == "Tocca a te"


def test_the_types_of_our_files_do_not_come_from_the_registry(start_server):
    types = {
        "main.js": "text/javascript",
        "styles/page.css": "text/css",
        "icon.svg": "image/svg+xml",
    }
    for suffix in (".js", ".css", ".svg", ".html"):
        mimetypes.add_type("text/plain", suffix)  # as Python does with what the registry says
    server = start_server()
    assert {name: get(server, f"/page/{name}")[1].get_content_type() for name in types} == types
    assert get(server, "/")[1].get_content_type() == "text/html"


def test_not_even_the_host_can_name_a_path(server, tmp_path):
    (variant := tmp_path / "mine.toml").write_text(
        'id = "mine"\ntitle = "Mine"\nextends = "alligators"'
    )
    tavoliere.start("alligators").save(save := tmp_path / "game.json")
    start = {"do": "start", "players": ["Anna", "Ugo"]}
    with guest(server.host) as desk:
        for message in (
            start | {"game": str(variant)},
            start | {"game": "alligators", "rules": [str(variant)]},
            start | {"game": "alligators", "options": {"cards": str(variant)}},
            start | {"game": "alligators", "save": str(tmp_path / "new.json")},
            {"do": "resume", "save": str(save)},
        ):
            assert desk.ask(**message)["kind"] == "refusal"
    assert server.lobby.rooms == {}


@pytest.mark.parametrize("text", ["", "{", "[]", "null", b"\xff\xfe\x00", "[" * 9000, "1" * 9000])
def test_a_malformed_message_is_refused_and_play_goes_on(text, server):
    _room, links = server.table()
    with guest(links["0"]) as anna:
        anna.until(is_asked)
        anna.socket.send(text)
        assert "JSON object" in anna.ask("ping")["text"]
        assert anna.walk() is None


def test_a_message_that_is_too_long_or_too_soon_is_told_the_limit(server):
    _room, links = server.table()
    with guest(links["0"]) as anna:
        assert "16000 bytes" in anna.ask("rename", persona="x" * 20_000)["text"]
    with guest(links["0"]) as anna, pytest.raises(ConnectionClosed, match="1009"):
        anna.ask("rename", persona="x" * 1_000_000)
    with guest(links["0"]) as anna:
        anna.until(bool)
        for room in server.lobby.rooms.values():
            for connection in room.connections:
                connection._rate_limit._tokens = -(10**6)
        assert "100 messages a second" in anna.ask("ping")["text"]
    assert still_plays(server)


def test_the_allowance_is_a_burst_and_then_a_rate(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    allowance = limits.TokenBucket()
    assert all(allowance.take() for _message in range(300))
    now[0] += 0.5
    assert [allowance.take() for _message in range(51)] == [True] * 50 + [False]


@pytest.mark.parametrize(
    ("limit", "words"), [("DEVICES_PER_LINK", "2 devices"), ("CONNECTIONS", "2 connections")]
)
def test_one_connection_too_many_is_refused(limit, words, server, monkeypatch):
    monkeypatch.setattr(limits, limit, 2)
    _room, links = server.table()
    with ExitStack() as stack:
        for _device in range(2):
            stack.enter_context(guest(links["0"])).until(bool)
        assert words in stack.enter_context(guest(links["0"])).farewell()


def test_tables_and_budgets_are_limited(server, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 1)
    with guest(server.host) as desk:
        start = {"game": "galaxy", "players": ["Anna", "@search:2001"]}
        assert "at most 2000" in desk.ask("start", **start)["text"]
        room, _links = server.table()
        assert (
            "at most 2000"
            in desk.ask("standin", table=room.record.id, seat=0, bot="smart:9999")["text"]
        )
        assert "at most 1 " in desk.ask("start", game="galaxy", players=["Anna", "Ugo"])["text"]


def test_starts_at_the_same_moment_cannot_pass_the_limit(server, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 2)
    start = {"do": "start", "game": "alligators", "players": ["Anna", "Ugo"]}
    with ExitStack() as stack:
        desks = [stack.enter_context(guest(server.host)) for _desk in range(6)]
        for desk in desks:
            desk.socket.send(json.dumps(start))
        kinds = sorted(desk.ask("ping")["kind"] for desk in desks)
    assert kinds == ["opened"] * 2 + ["refusal"] * 4
    assert len(server.lobby.rooms) == 2


def test_a_client_that_never_reads_is_dropped(server, monkeypatch):
    monkeypatch.setattr(limits, "SEND_SECONDS", 0.5)
    monkeypatch.setattr(limits, "BURST_MESSAGES", 10**6)
    server.lobby.site.sockets[0].setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    _room, links = server.table("galaxy")
    (narrow := socket.socket()).setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.lobby.site.port))
    deaf = guest(links["0"], sock=narrow, compression=None, max_queue=1, close_timeout=0)
    with guest(links["1"]) as ugo, deaf as anna:
        ugo.until(lambda frame: not frame["players"][0]["away"])
        for language in ("it", "en") * 50:
            anna.socket.send(json.dumps({"do": "settings", "language": language}))
        assert still_plays(server)
        ugo.until(lambda frame: frame["players"][0]["away"])
        assert ugo.walk() is None


class Smudged(Drawing):
    def panels(self, preview, events=()):
        raise RuntimeError("the secret is 42")


def test_a_plugin_that_crashes_or_hangs_harms_no_other_table(server, install, caplog):
    alligators, released = tavoliere.games()["alligators"], threading.Event()

    class Frozen(Drawing):
        def panels(self, preview, events=()):
            released.wait(60)
            return []

    broken = alligators.extend(id="smudged", title="Smudged", drawing=Smudged)
    frozen = alligators.extend(id="frozen", title="Frozen", drawing=Frozen)
    install(broken, frozen)
    try:
        with guest(server.table(frozen)[1]["0"]), guest(server.table(broken)[1]["0"]) as anna:
            assert anna.refusal() == "The game's code has failed. The host's terminal says why."
            assert still_plays(server)
    finally:
        released.set()
    assert "the secret is 42" in caplog.text


@pytest.mark.parametrize("fault", [RuntimeError, SystemExit])
def test_a_bot_that_fails_is_reported_at_its_table(fault, server, monkeypatch):
    class Faulty(Bot):
        name = "faulty"

        def choose(self, decision):
            raise fault

    monkeypatch.setitem(registry().bots(), "faulty", Faulty)
    monkeypatch.setattr(scheduler, "QUICK_BOTS", ["faulty"])
    _room, links = server.table(players=["@faulty", "Ugo"])
    with guest(links["1"]) as ugo:
        assert "@faulty has failed" in ugo.until(lambda frame: frame["trouble"])["trouble"]
    assert still_plays(server)


def test_the_host_can_close_a_table_whose_game_has_hung(server):
    room, links = server.table()
    freed = threading.Event()
    with guest(links["0"]) as anna, guest(server.host) as host:
        anna.until(bool)
        server.loop.call_soon_threadsafe(room.submit, partial(freed.wait, 90))
        try:
            host.ask("close", table=room.record.id)
            assert host.frame["tables"] == []
            assert anna.farewell() == "The host has closed this table."
        finally:
            freed.set()
