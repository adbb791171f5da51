"""`serve`, the host's page, and what survives a restart."""

import os
import signal
import socket
import stat
import subprocess
import sys
import time
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

import tavoliere
from hosts import Host, guest
from tavoliere_cli.app import run
from tavoliere_web.server import addresses
from tavoliere_web.server.addresses import Site


def asked(frame):
    return frame["state"] == "choosing"


def walk(player):
    """Make a whole walk."""
    assert player.choose(len(player.until(asked)["offers"]) - 1) is None


def test_a_killed_server_comes_back_with_its_moves_and_its_links(tmp_path, home):
    save = tmp_path / "game.json"
    with Host(
        "alligators", "--players", "Anna,Ugo", "--save", save, stderr=subprocess.PIPE
    ) as host:
        with guest(host.seats["Anna"]) as anna:
            walk(anna)
            assert tavoliere.load(save).to_move == [1]
            host.process.kill()
        assert host.process.stderr.read() == ""
    tokens = [link.partition("#")[2] for link in (host.host, host.watch, *host.seats.values())]
    assert all(len(token) >= 22 and token not in save.read_text() for token in tokens)
    assert tavoliere.load(save).seed.bit_length() > 32  # but for one time in four thousand million
    assert {stat.S_IMODE(it.stat().st_mode) for it in (home / "tables").iterdir()} == {0o600}

    for arguments, port in (([save], 0), ([], urlsplit(host.watch).port)):
        with Host(*arguments, port=port) as again, guest(host.seats["Ugo"]) as ugo:
            assert again.host == host.host
            assert ugo.until(bool)["state"] == "choosing"


def test_the_links_are_printed_with_codes_and_ctrl_c_ends_quietly():
    command = [sys.executable, "-m", "tavoliere_cli", "serve", "galaxy", "--port=0", "--no-open"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*command, "--players=Anna,\x1b[2J,@smart"], **pipes) as server:
        lines = []
        while "Ctrl+C" not in (line := server.stdout.readline()):
            lines.append(line)
        (link,) = (it.split()[-1] for it in lines if it.startswith("Anna: "))
        with guest(link) as anna:
            anna.until(asked)
            server.send_signal(signal.SIGINT)
            assert (server.communicate(timeout=30)[0], server.returncode) == ("", 0)
    printed = "".join(lines)
    assert "\x1b" not in printed and "--lan" in printed and "█" in printed
    assert printed.count("http://127.0.0.1:") == 4


def test_play_web_is_one_link_for_everybody(tmp_path):
    command = [sys.executable, "-m", "tavoliere_cli", "play", "galaxy", "--players=2", "--web"]
    environment = os.environ | {"BROWSER": "true"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        with guest(server.stdout.readline().split()[-1]) as device:
            assert device.until(bool)["question"] == "Pass the device to Player 1."
        server.send_signal(signal.SIGINT)
        assert "tavoliere resume" in server.communicate(timeout=30)[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --players Anna,Ugo", "--players"),
        ("serve {save} --seed 3", "--seed"),
        ("serve galaxy --save {save}", "already exists"),
        ("serve missing.json", "missing.json"),
        ("serve galaxy --url example.org", "--url"),
        ("serve galaxy --port {busy}", "Address already in use"),
        ("serve galaxy --port 0 --players Anna,@search:999999", "at most 2000"),
        ("serve {refereed} --port 0", "stays in the terminal"),
        ("play galaxy --web --referee", "--referee"),
    ],
)
def test_a_bad_command_names_its_cause(arguments, cause, tmp_path, capsys):
    files = {"save": tmp_path / "a.json", "refereed": tmp_path / "b.json"}
    for name, path in files.items():
        tavoliere.start("alligators", referee=name == "refereed").save(path)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert run(arguments.format(busy=busy.getsockname()[1], **files).split()) == 2
    assert cause in capsys.readouterr().err


def test_lan_links_have_the_address_that_a_phone_can_reach(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "10.0.0.7"}
    adapters = [SimpleNamespace(nice_name=k, ips=[SimpleNamespace(ip=v)]) for k, v in cards.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    everybody, private = Site(0, lan=True), Site(0)
    with everybody.socket, private.socket:
        assert everybody.link("x") == f"http://10.0.0.7:{everybody.port}/#x"
        assert private.socket.getsockname()[0] == "127.0.0.1"
        assert (everybody.is_ours("10.0.0.7:80"), private.is_ours("10.0.0.7:80")) == (True, False)


def test_the_host_starts_a_mixture_and_sees_who_is_there(server):
    with guest(server.host) as desk:
        choice = {"game": "village", "rules": ["sanctuaries"], "options": {"citizens": "4"}}
        assert desk.ask("describe", **choice)["problem"] == ""
        assert desk.ask("start", **choice, players=["Anna", "@easy"])["kind"] == "opened"
        (room,) = server.lobby.rooms.values()
        assert room.table.session.game.id == "village+sanctuaries"
        assert room.table.session.options.citizens == 4
        with guest(desk.until(lambda it: it["tables"])["tables"][0]["seats"][0]["link"]):
            desk.until(lambda it: it["tables"][0]["seats"][0]["devices"] == 1)
        desk.until(lambda it: it["tables"][0]["seats"][0]["devices"] == 0)


def test_a_closed_table_is_resumed_with_its_links(server):
    room, links = server.table()
    with guest(server.host) as desk:
        with guest(links["0"]) as anna:
            walk(anna)
            desk.ask("close", table=room.record.id)
            assert "closed" in anna.farewell()
        with guest(links["0"]) as anna:
            assert "closed" in anna.farewell()
        (save,) = desk.ask("saves")["saves"]
        desk.ask("resume", save=save["key"])
        with guest(links["1"]) as ugo:
            assert ugo.until(bool)["state"] == "choosing"


def test_a_replaced_link_stops_working_at_once(server):
    room, links = server.table()
    with guest(server.host) as desk, guest(links["0"]) as anna:
        anna.until(bool)
        desk.ask("replace", table=room.record.id, door="0")
        assert "replaced" in anna.farewell()
        with guest(links["0"]) as old, guest(desk.frame["tables"][0]["seats"][0]["link"]) as new:
            assert "no table" in old.farewell()
            assert new.until(bool)["seat"] == 0


def test_a_bot_stands_in_and_gives_the_seat_back(server):
    room, links = server.table()
    with guest(server.host) as desk, guest(links["1"]) as ugo:
        desk.ask("standin", table=room.record.id, seat=0, bot="smart")
        assert ugo.until(asked)["players"][0]["stand_in"] == "smart"
        with guest(links["0"]) as anna:
            anna.ask("reclaim")
            walk(ugo)
            anna.until(asked)
    assert [it.bot for it in tavoliere.load(room.table.session.storage.path).players] == [None] * 2


def test_one_seat_on_two_devices_moves_once(server):
    room, links = server.table()
    with guest(links["0"]) as phone, guest(links["0"]) as laptop:
        place = laptop.until(asked) and laptop.place
        walk(phone)
        assert "moved on" in laptop.ask("choose", **place, offer=1)["text"]
        assert (laptop.frame["state"], room.table.session.to_move) == ("waiting", [1])


def test_a_move_made_in_the_save_reaches_the_table(server):
    room, links = server.table()
    with guest(links["1"]) as ugo:
        ugo.until(bool)
        match = tavoliere.load(path := room.table.session.storage.path)
        while match.to_move == [0]:
            match.play(0, match.moves(0)[0])
        match.save(path)
        ugo.until(asked)


def test_a_slow_bot_thinks_in_another_process():
    with Host("alligators", "--players", "@search:8,Ugo") as host, guest(host.seats["Ugo"]) as ugo:
        assert ugo.until(lambda frame: asked(frame) or frame["trouble"])["trouble"] == ""


def test_a_finished_table_is_put_away_and_its_link_still_shows_the_result(server):
    _room, links = server.table(players=["@random", "@random"], options={"max_rounds": 2})
    for _try in range(300):
        time.sleep(0.1 * len(server.lobby.rooms))
    assert server.lobby.rooms == {}
    with guest(links["watch"]) as watcher:
        assert watcher.until(bool)["state"] == "over"
