"""Hosts on loopback, for a table or a site, and a client that speaks as a page does."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import count
from socket import create_connection

from websockets.sync.client import connect

from programs import program
from tavoliere_site.server import Server


class Host:
    """The program, with the links that it printed."""

    def __init__(self, *arguments, port=0, command="serve", **popen):
        line = [sys.executable, "-m", "tavoliere_cli", command, *map(str, arguments)]
        self.process = subprocess.Popen(
            [*line, "--port", str(port), "--json"], stdout=subprocess.PIPE, text=True, **popen
        )
        links = json.loads(self.process.stdout.readline())
        self.host, self.watch = links["host"], links["watch"]
        self.seats = {seat["name"]: seat["link"] for seat in links["seats"]}

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()


class Guest:
    """`frame` is the latest that it was sent, and `heard` has every message."""

    def __init__(self, socket):
        self.socket, self.heard, self.frame, self._ids = socket, [], None, count(1)

    def hear(self, timeout=60):
        self.heard.append(message := json.loads(self.socket.recv(timeout)))
        if message["kind"] in ("table", "desk"):
            self.frame = message
        return message

    def ask(self, do, **values):
        """Send a message, and return its reply if it has one."""
        self.socket.send(json.dumps({"do": do, "id": (id := next(self._ids)), **values}))
        reply = None
        while (message := self.hear()) != {"kind": "done", "id": id}:
            if message["kind"] == "farewell":
                return message
            if message["kind"] not in ("table", "desk", "done"):
                reply = message
        return reply

    def until(self, test):
        while not (self.frame and test(self.frame)):
            self.hear()
        return self.frame

    def farewell(self):
        """Why the server ends the connection."""
        while self.hear()["kind"] != "farewell":
            pass
        return self.heard[-1]["text"]

    @property
    def place(self):
        return {"revision": self.frame["revision"], "path": self.frame["path"]}

    def choose(self, offer=0):
        return self.ask("choose", **self.place, offer=offer)

    def walk(self):
        """Wait for a turn at Alligators, make a whole walk, and return any refusal."""
        self.until(is_asked)
        while not self.frame["offers"][0]["final"]:
            if refusal := self.choose():
                return refusal
        return self.choose()

    def refusal(self):
        """The text of the next one."""
        while self.hear()["kind"] != "refusal":
            pass
        return self.heard[-1]["text"]


def walk_in(page):
    """Press a page's first offer until it has confirmed a walk."""
    label = ""
    while not label.startswith("Confirm"):
        first = page.locator("[data-state=choosing] [data-offer]").first
        label = first.inner_text()
        first.click()


def is_asked(frame):
    return frame["state"] == "choosing"


@contextmanager
def guest(link, language="en", client="page", **options):
    address, _hash, token = link.partition("#")
    socket_address = address.replace("http", "ws", 1) + "socket"
    options = {"proxy": None, "max_size": None, "max_queue": None} | options
    with connect(socket_address, **options) as socket:
        hello = {"do": "hello", "token": token, "language": language, "client": client}
        socket.send(json.dumps(hello))
        yield Guest(socket)


@contextmanager
def static_host(folder):
    """The address of a site, whose path is the folder's last two names."""
    with Server(0) as server, server.serving(folder.parents[1]):
        yield f"{server.address}{folder.parent.name}/{folder.name}/"


@contextmanager
def nginx(folder, port, directives):
    """Real nginx, with one server that listens on this port."""
    temporary = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log access.log;
            {" ".join(f"{name}_temp_path {name};" for name in temporary)}
            server {{ {directives} }}
        }}""")
    command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    with subprocess.Popen(command) as process:
        try:
            _wait_for(port, process)
            yield
        finally:
            process.terminate()


def _wait_for(port, process):
    for _try in range(300):
        assert process.poll() is None
        with suppress(OSError), create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
