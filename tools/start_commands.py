"""Start each command once, with the libraries that this Python has. `make lowest` runs it."""

import json
import os
import pty
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from typing import Any
from urllib.request import ProxyHandler, build_opener

from tavoliere_cli.app import command_line

PROGRAM = [sys.executable, "-m", "tavoliere_cli"]
TIMEOUT_SECONDS = 300
# In order, since some read the files that others write. Each is answered with `quit`.
COMMANDS = [
    "games",
    "--lang it rules galaxy G1",
    "scaffold town --extends village",
    "check town.toml --games 1 --players 2",
    "play galaxy --players Anna,@smart --plain",
    "resume --plain",
    "learn alligators --plain",
    "saves",
    "new alligators --players Anna,Ugo,@smart --seed 3 --save game.json",
    "move game.json to 60",
    "show game.json --svg",
    "score game.json",
    "replay game.json --export moment.toml",
    "scenario moment.toml",
    "simulate town.toml --players @random,@random --games 4 --report town.html",
    "balance town.toml --players @random,@random --target rounds=5 --vary sides=4,6 --games 10",
    "docs build village",
]
HOSTS = ("serve", "dev")


def run(command: str) -> None:
    print("tavoliere", command, flush=True)
    subprocess.run(
        [*PROGRAM, *command.split()],
        input=b"quit\n",
        stdout=subprocess.DEVNULL,
        timeout=TIMEOUT_SECONDS,
        check=True,
    )


@contextmanager
def running(command: str, **streams: Any) -> Iterator[subprocess.Popen[bytes]]:
    """A command that does not end by itself. If it hangs it is killed, which ends any read."""
    print("tavoliere", command, flush=True)
    with subprocess.Popen([*PROGRAM, *command.split()], **streams) as process:
        timer = threading.Timer(TIMEOUT_SECONDS, process.kill)
        timer.start()
        try:
            yield process
        finally:
            timer.cancel()
            process.kill()


def host_and_join(host: str) -> None:
    command = f"{host} village --players Anna,Ugo --port 0 --no-open --json"
    with running(command, stdout=subprocess.PIPE) as server:
        assert server.stdout
        link = json.loads(server.stdout.readline())["seats"][0]["link"]
        build_opener(ProxyHandler({})).open(link, timeout=TIMEOUT_SECONDS).close()
        run(f"join {link} --plain")


def draw_full_screen() -> None:
    screen, terminal = pty.openpty()
    with running(
        "play village --players Anna,@smart", stdin=terminal, stdout=terminal, stderr=terminal
    ):
        os.close(terminal)
        drawn = b""
        while not re.search(rb"(?s)\x1b\[\?1049h.*Anna", drawn):  # on the alternate screen
            chunk = os.read(screen, 4096)
            assert chunk, "the full screen was not drawn"
            drawn += chunk
        assert b"Traceback" not in drawn


def main() -> None:
    started = {word for command in COMMANDS for word in command.split()} | {*HOSTS, "join"}
    if missing := set(command_line().list_commands(None)) - started:
        sys.exit(f"Add these to COMMANDS: {', '.join(sorted(missing))}")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ.update(
            TAVOLIERE_HOME=f"{folder}/home", TERM="xterm-256color", COLUMNS="100", LINES="40"
        )
        for command in COMMANDS:
            run(command)
        for host in HOSTS:
            host_and_join(host)
        draw_full_screen()


if __name__ == "__main__":
    main()
