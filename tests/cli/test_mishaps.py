"""Ordinary mishaps lose no move, overwrite nothing, and leave the terminal as it was."""

import json
import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import tavoliere
from tavoliere import BadFile
from tavoliere.data.writer import locked
from tavoliere.files.saves import SaveWriter
from tavoliere.session import StaleChoice
from tavoliere.session.start import open_session

TAVOLIERE = [sys.executable, "-m", "tavoliere_cli"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, modes and pseudo-terminals")


def chosen(path):
    return [str(it.value) for it in tavoliere.load(path).history if it.kind == "move" and it.given]


def explorers(path, players=("Anna", "Ugo")):
    anna = {"workers": {"explore": ["home"] * 3}, "cup": ["home"]}
    position = {"phase": "explore", "players": [anna, {"cup": ["home"]}]}
    tavoliere.start("galaxy", players=players, position=position).save(path)
    return path


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            lambda path: path.write_text(path.read_text().replace('"format": 1', '"format": 99')),
            "newer",
        ),
        (lambda path: path.write_text("a shopping list"), "not valid JSON"),
        (lambda path: tavoliere.start("galaxy").save(path), "another game"),
        (lambda path: tavoliere.start("alligators", players=3).save(path), "another game"),
        (lambda path: path.chmod(0o444), "write-protected"),
    ],
)
def test_a_file_that_is_not_ours_to_write_is_left_alone_and_the_move_kept(
    town, home, caplog, change, cause
):
    session = open_session(path := town())
    change(path)
    before = path.read_bytes()
    session.seat(0).play("to 13")
    assert (path.read_bytes(), session.saved, session.storage.path.parent) == (
        before,
        True,
        home / "saves",
    )
    assert chosen(session.storage.path) == ["to 13"]
    assert cause in caplog.text and str(session.storage.path) in caplog.text


def test_an_answer_to_a_stale_prompt_is_refused_though_the_menu_is_the_same(cli):
    anna = open_session(path := explorers(Path("g.json"))).seat(0)
    revision = anna.revision
    cli("move", path, "stock home", "--as", "Anna")
    with pytest.raises(StaleChoice, match="Another program"):
        anna.play("stock home", revision=revision)
    assert chosen(path) == ["stock home"]


def test_a_choice_is_stale_after_another_program_has_undone_and_moved_otherwise(cli, town):
    cli("move", path := town(dice=[1, 1]), "to 13")
    ugo = open_session(path).seat(1)
    revision = ugo.revision
    other = open_session(path).seat(0)
    other.undo()
    other.play("to 3")
    with pytest.raises(StaleChoice):
        ugo.play("to 76", revision=revision)


def test_a_save_that_is_written_bit_by_bit_is_the_same_as_one_written_whole(tmp_path):
    match, writer = tavoliere.start("alligators", seed=1), SaveWriter()
    for number in range(40):
        if number % 7 == 6:
            match.undo()
        match.play(seat := match.to_move[0], match.suggest(seat, "random", number))
        match.save(tmp_path / "whole.json")
        assert writer.write(match, tmp_path / "bits.json") == (tmp_path / "whole.json").read_bytes()


def test_one_passing_refusal_to_replace_does_not_fail_a_save(town, monkeypatch):
    match, refusals, replace = tavoliere.load(path := town()), [PermissionError()], os.replace

    def flaky(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", flaky)
    match.play(0, "to 13")
    match.save(path)
    assert (chosen(path), refusals, list(path.parent.glob(".*.tmp"))) == (["to 13"], [], [])


def test_a_save_removes_its_own_leftovers_only(cli, town):
    ours, theirs = Path(".town.json.0123abcd.tmp"), Path(".thesis.0123abcd.tmp")
    path = town()
    ours.touch()
    theirs.touch()
    cli("move", path, "to 13")
    assert (ours.exists(), theirs.exists()) == (False, True)


@posix
def test_a_shared_save_keeps_its_mode_and_anybody_can_take_its_lock(cli, town):
    (path := town()).chmod(0o664)
    owner = (1234, 1234) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    os.chown(path, *owner)
    usual = os.umask(0o077)
    try:
        with locked(path):
            assert Path(".town.json.lock").stat().st_mode & 0o777 == 0o666
        cli("move", path, "to 13")
    finally:
        os.umask(usual)
    now = path.stat()
    assert (chosen(path), now.st_mode & 0o777, now.st_uid, now.st_gid) == (["to 13"], 0o664, *owner)


def test_a_save_with_no_history_and_a_step_from_another_phase_is_refused(tmp_path):
    data = json.loads((Path(__file__).parents[1] / "saves/format-1/galaxy-ship.json").read_text())
    data["history"], data["state"]["steps"]["0"][1] = [], ["move_dictated"]
    (path := tmp_path / "swapped.json").write_text(json.dumps(data))
    with pytest.raises(BadFile, match=r"state\.steps: Play cannot go on"):
        tavoliere.load(path)


def test_nothing_is_exported_as_a_player_until_the_game_is_over(cli):
    cli("new", "galaxy", "--players", "Anna,Ugo", "--save", "g.json")
    refused = cli("replay", "g.json", "--as", "Anna", "--export", "a.toml")
    typed = cli("replay", "g.json", "--as", "Anna", typed=["export a.toml"])
    assert (refused.status, Path("a.toml").exists()) == (2, False)
    assert "secrets" in refused.err and "secrets" in typed.out
    assert "every secret" in cli("replay", "g.json", "--export", "all.toml").err
    cli("play", "galaxy", "--players", "@random,@smart", "--save", "over.json", "--json")
    finished = cli("replay", "over.json", "--as", "1", "--export", "over.toml")
    assert finished.status == 0 and "secret" not in finished.err


@posix
@pytest.mark.parametrize("closed", [">&-", "2>&-", "<&-", ">&- 2>&- <&-"])
def test_a_closed_stream_is_no_error(closed):
    for command in ("games", "play alligators --players 2 </dev/null"):
        line = f'"{sys.executable}" -m tavoliere_cli {command} {closed}'
        run = subprocess.run(line, shell=True, capture_output=True)
        assert (run.returncode, run.stderr) == (0, b"")


class Terminal:
    """A game on a pseudo-terminal of its own."""

    def __init__(self, *arguments):
        import pty
        import termios

        self.ours, self.theirs = pty.openpty()
        termios.tcsetwinsize(self.theirs, (24, 80))
        self.echoes = lambda: bool(termios.tcgetattr(self.theirs)[3] & termios.ECHO)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs)
        self.game = subprocess.Popen(
            [*TAVOLIERE, *map(str, arguments)],
            start_new_session=True,
            env=os.environ | {"TERM": "xterm-256color"},
            **streams,
        )

    def read(self, until, seconds=60):
        seen, deadline = b"", time.monotonic() + seconds
        while until not in seen and time.monotonic() < deadline:
            if select.select([self.ours], [], [], 0.05)[0]:
                seen += os.read(self.ours, 65536)
        return seen


@pytest.fixture
def terminal(tmp_path):
    opened = []

    def resume(*flags):
        opened.append(
            Terminal("resume", explorers(tmp_path / "g.json", ["Anna", "@random"]), *flags)
        )
        assert b"Stock" in opened[0].read(b"Anna> " if flags else b"Leave")
        return opened[0]

    yield resume
    opened[0].game.kill()
    opened[0].game.wait()


@posix
@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_sigterm_puts_the_terminal_back(terminal, flags):
    screen = terminal(*flags)
    screen.game.terminate()
    if not flags:
        last = screen.read(b"?1049l")
        assert b"?1000l" in last and b"?1049l" in last  # the mouse, and the alternate screen
    assert (screen.game.wait(30), screen.echoes()) == (-signal.SIGTERM, True)


@posix
@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_the_program_ends_when_its_terminal_goes_away(terminal, flags):
    screen = terminal(*flags)
    os.close(screen.theirs)
    os.close(screen.ours)
    assert screen.game.wait(30) is not None
