"""`serve`, the host's page, and what survives a restart."""

import os
import signal
import socket
import stat
import subprocess
import sys
import time
from urllib.parse import urlsplit

import pytest

import tavoliere
from hosts import Host, guest, is_asked
from tavoliere import TavoliereError
from tavoliere.session.start import open_session, saving_session
from tavoliere_cli.app import run
from tavoliere_cli.hosting import open_hosted_save


def test_a_killed_server_comes_back_with_its_moves_and_its_links(tmp_path, home):
    save = tmp_path / "game.json"
    with Host(
        "alligators", "--players", "Anna,Ugo", "--save", save, stderr=subprocess.PIPE
    ) as host:
        with guest(host.seats["Anna"]) as anna:
            assert anna.walk() is None
            assert tavoliere.load(save).to_move == [1]
            host.process.kill()
        assert host.process.stderr.read() == ""
    tokens = [link.partition("#")[2] for link in (host.host, host.watch, *host.seats.values())]
    assert all(len(token) >= 22 and token not in save.read_text() for token in tokens)
    assert tavoliere.load(save).seed.bit_length() > 32  # but for one time in four thousand million
    assert {stat.S_IMODE(file.stat().st_mode) for file in (home / "tables").iterdir()} == {0o600}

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
        (link,) = (line.split()[-1] for line in lines if line.startswith("Anna: "))
        with guest(link) as anna:
            anna.until(is_asked)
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


def test_the_host_starts_a_mixture_and_sees_who_is_there(server):
    with guest(server.host) as desk:
        choice = {"game": "village", "rules": ["sanctuaries"], "options": {"citizens": "4"}}
        assert desk.ask("describe", **choice)["problem"] == ""
        assert desk.ask("start", **choice, players=["Anna", "@easy"])["kind"] == "opened"
        (room,) = server.lobby.rooms.values()
        assert room.table.session.game.id == "village+sanctuaries"
        assert room.table.session.options.citizens == 4
        with guest(desk.until(lambda frame: frame["tables"])["tables"][0]["seats"][0]["link"]):
            desk.until(lambda frame: frame["tables"][0]["seats"][0]["devices"] == 1)
        desk.until(lambda frame: frame["tables"][0]["seats"][0]["devices"] == 0)


def test_a_closed_table_is_resumed_with_its_links(server):
    room, links = server.table()
    with guest(server.host) as desk:
        with guest(links["0"]) as anna:
            assert anna.walk() is None
            desk.ask("close", table=room.record.id)
            assert "closed" in anna.farewell()
        with guest(links["0"]) as anna:
            assert "closed" in anna.farewell()
        (save,) = desk.frame["saves"]
        desk.ask("resume", save=save["key"])
        with guest(links["1"]) as ugo:
            assert ugo.until(bool)["state"] == "choosing"


def test_a_replaced_link_stops_working_at_once(server):
    room, links = server.table()
    with guest(server.host) as desk, guest(links["0"]) as anna:
        anna.until(bool)
        desk.ask("replace", table=room.record.id, link_role="0")
        assert "replaced" in anna.farewell()
        with guest(links["0"]) as old, guest(desk.frame["tables"][0]["seats"][0]["link"]) as new:
            assert "no table" in old.farewell()
            assert new.until(bool)["seat"] == 0


def test_a_bot_stands_in_and_gives_the_seat_back(server):
    room, links = server.table()
    with guest(server.host) as desk, guest(links["1"]) as ugo:
        desk.ask("standin", table=room.record.id, seat=0, bot="smart")
        assert ugo.until(is_asked)["players"][0]["stand_in"] == "smart"
        with guest(links["0"]) as anna:
            anna.ask("reclaim")
            assert ugo.walk() is None
            anna.until(is_asked)
    assert [player.bot for player in tavoliere.load(room.table.session.storage.path).players] == [
        None
    ] * 2


def test_one_seat_on_two_devices_moves_once(server):
    room, links = server.table()
    with guest(links["0"]) as phone, guest(links["0"]) as laptop:
        place = laptop.until(is_asked) and laptop.place
        assert phone.walk() is None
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
        ugo.until(is_asked)


def test_a_slow_bot_thinks_in_another_process():
    with Host("alligators", "--players", "@search:8,Ugo") as host, guest(host.seats["Ugo"]) as ugo:
        assert ugo.until(lambda frame: is_asked(frame) or frame["trouble"])["trouble"] == ""


def test_a_finished_table_is_put_away_and_its_link_still_shows_the_result(server):
    _room, links = server.table(players=["@random", "@random"], options={"max_rounds": 2})
    for _try in range(300):
        time.sleep(0.1 * len(server.lobby.rooms))
    assert server.lobby.rooms == {}
    with guest(links["watch"]) as watcher:
        assert watcher.until(bool)["state"] == "over"


def test_an_undo_in_the_save_leaves_the_pages_log(server):
    room, links = server.table()
    path = room.table.session.storage.path
    with guest(links["0"]) as anna, guest(links["1"]) as ugo:
        opening = log_lines(ugo.until(bool))
        anna.walk()
        walk = [line for line in log_lines(ugo.until(is_asked)) if line not in opening]
        assert walk
        match = tavoliere.load(path)
        while any(entry.given for entry in match.history):
            match.undo()
        match.save(path)
        lines = log_lines(ugo.until(lambda frame: frame["state"] == "waiting"))
    assert lines == [*opening, "Moves were taken back to this point."]


def log_lines(frame):
    return [line["text"] for chapter in frame["log"] for line in chapter["lines"]]


def test_the_list_of_unfinished_games_keeps_up_with_other_programs(server):
    with guest(server.host) as desk:
        assert desk.until(bool)["saves"] == []
        session = saving_session(tavoliere.start("alligators", players=["Bea", "Leo"]))
        session.save()
        assert desk.until(lambda frame: frame["saves"])["saves"][0]["table"] == "Bea, Leo"
        finished(players=["Bea", "Leo"]).save(session.storage.path)
        desk.until(lambda frame: not frame["saves"])


def finished(players=("Anna", "Ugo")):
    match = tavoliere.start("alligators", players=list(players), seed=1, options={"max_rounds": 1})
    while not match.result:
        match.play(match.to_move[0], match.moves(match.to_move[0])[0])
    return match


def rematch(links):
    """The people ask for one, and then it begins."""
    for link in links:
        with guest(link) as player:
            assert player.ask("rematch", revision=player.until(bool)["revision"]) is None


@pytest.mark.parametrize("is_rematch", [False, True])
def test_a_table_with_only_stand_ins_waits(is_rematch, server):
    match = (
        finished(["Anna", "@easy"])
        if is_rematch
        else tavoliere.start("alligators", players=["Anna", "@easy"])
    )
    room, links = server.open(saving_session(match))
    with guest(server.host) as desk, guest(links["0"]) as anna:
        desk.ask("standin", table=room.record.id, seat=0, bot="smart")
        if is_rematch:
            rematch([links["0"]])
        anna.until(lambda frame: "Bots have every seat" in frame["question"])
        time.sleep(1)  # longer than a bot waits before its turn
        assert not any(entry.given for entry in room.table.session.match.history)
        anna.ask("reclaim")
        anna.until(is_asked)


def test_serving_a_file_again_leads_to_its_rematch_at_the_same_links(tmp_path):
    finished().save(save := tmp_path / "game.json")
    with Host(save) as host:
        rematch(host.seats.values())
    with Host(save, stderr=subprocess.PIPE) as again, guest(again.watch) as watcher:
        assert again.seats == host.seats
        assert list(again.seats) == ["Ugo", "Anna"]
        with guest(host.seats["Anna"]) as anna:
            assert anna.until(bool)["own"] == [1]
        assert watcher.until(bool)["state"] == "waiting"
        assert "has gone on in" in again.process.stderr.readline()


@pytest.fixture
def fallen_back(start_server, tmp_path):
    """A file that could not be written when Anna walked, and her link's token."""
    tavoliere.start("alligators", players=["Anna", "Ugo"], seed=1).save(save := tmp_path / "a.json")
    server = start_server()
    room, links = server.open(open_session(save))
    save.chmod(0o400)
    with guest(links["0"]) as anna:
        assert anna.walk() is None
    server.stop()
    save.chmod(0o600)
    assert tavoliere.load(save).to_move == [0]
    return save, room.record.tokens["0"]


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_file_leads_to_where_its_game_fell_back(is_deleted, fallen_back, start_server):
    save, token = fallen_back
    if is_deleted:
        save.unlink()
    server = start_server()
    with guest(server.host) as desk:
        assert [entry["table"] for entry in desk.until(bool)["saves"]] == ["Anna, Ugo"]
    room, _links = server.open(open_hosted_save(save))
    assert (room.table.session.to_move, room.record.tokens["0"]) == ([1], token)


def test_a_file_that_has_been_given_another_game_leads_to_that(fallen_back):
    save, _token = fallen_back
    tavoliere.start("alligators", players=["Bea", "Leo"]).save(save)
    assert open_hosted_save(save).names == ["Bea", "Leo"]


@pytest.mark.parametrize("arguments", ["{save}", "galaxy --save {save} --force"])
def test_a_second_server_on_a_save_is_refused_and_names_the_first(arguments, server, capsys):
    room, links = server.table()
    save = room.record.save
    contents = save.read_bytes()
    assert run(["serve", *arguments.format(save=save).split(), "--port", "0"]) == 2
    assert server.lobby.site.local in capsys.readouterr().err
    assert save.read_bytes() == contents
    with guest(links["0"]) as anna:
        assert anna.walk() is None


def test_a_rematch_is_kept_from_a_second_server_until_its_table_is_closed(start_server, tmp_path):
    finished().save(save := tmp_path / "game.json")
    first, second = start_server(), start_server()
    room, links = first.open(open_session(save))
    with guest(links["watch"]):
        rematch([links["0"], links["1"]])
    with pytest.raises(TavoliereError, match="hosting this game already"):
        second.open(open_hosted_save(save))
    with guest(first.host) as desk:
        desk.ask("close", table=room.record.id)
    assert second.open(open_hosted_save(save))[0].record.tokens == room.record.tokens
