"""`tavoliere join` at the prompt, against a real server on loopback."""

import io
import json
import os
import select
import socket
import subprocess
import sys
import time
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit

import pytest
from websockets.sync.server import serve

import tavoliere
from hosts import Host, guest
from programs import program
from tavoliere.session import Session
from tavoliere.session.table import Table
from tavoliere_cli import main
from tavoliere_cli.hosting import CLIENTS
from tavoliere_web.client.line import Line
from tavoliere_web.client.link import Link
from tavoliere_web.client.transport import Offline

JOIN = [sys.executable, "-m", "tavoliere_cli", "join"]
SEED = 8_123_456_789_012_345_678


def port_of(host):
    return urlsplit(host.watch).port


def table_of(host):
    return host.watch.partition("#")[2][:8]


def test_scripts_finish_a_mixture_from_a_file_that_only_the_host_has(tmp_path):
    variant, save, ones = tmp_path / "short.toml", tmp_path / "game.json", tmp_path / "ones"
    variant.write_text('extends = ["village", "sanctuaries"]\n[options]\nmax_rounds = 4\n')
    ones.write_text("1\n" * 500)
    with Host(variant, "--players", "Anna,Ugo,@easy", "--seed", SEED, "--save", save) as host:
        variant.unlink()
        scripts = []
        for link in (*host.seats.values(), host.watch):
            with ones.open() as lines:
                pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
                scripts.append(subprocess.Popen([*JOIN, link, "--json"], stdin=lines, **pipes))
        outputs = [script.communicate(timeout=200) for script in scripts]
    match = tavoliere.load(save)
    for script, (out, err) in zip(scripts, outputs, strict=True):
        report = json.loads(out)
        assert (script.returncode, report["game"]) == (0, "short")
        assert report["result"] == match.result._asdict()
        assert report["position"] == match.view(None)
        assert str(SEED) not in out + err


@pytest.fixture(scope="module")
def galaxy(tmp_path_factory):
    home = {**os.environ, "TAVOLIERE_HOME": str(tmp_path_factory.mktemp("host"))}
    with Host("galaxy", "--players", "Anna,Ugo", "--seed", SEED, env=home) as host:
        yield host


def test_a_script_that_ends_early_is_told_only_what_its_seat_knows(galaxy, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setenv("http_proxy", "not a proxy")  # loopback never asks for one
    assert main(["join", "<", galaxy.seats["Ugo"], ">", "--json"]) == 0
    out, err = capsys.readouterr()
    twin = tavoliere.start("galaxy", players=["Anna", "Ugo"], seed=SEED)
    report = json.loads(out)
    assert (report["position"], report["moves"]) == (twin.view(1), twin.moves(1))
    assert "hand" not in report["position"]["players"][0]
    assert "(not connected)" in err


def refused(link, capsys):
    assert main(["join", link]) == 2
    out, err = capsys.readouterr()
    assert link.partition("#")[2] not in out + err
    return err


def test_a_link_that_opens_nothing(galaxy, capsys):
    assert "opens no table here" in refused(galaxy.watch[:-2], capsys)
    assert "host's link" in refused(galaxy.host, capsys)
    assert "No table answers" in refused(galaxy.watch.replace("/#", "/elsewhere/#"), capsys)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        link = f"http://127.0.0.1:{deaf.getsockname()[1]}/#0a1b2c3d4e5f"
        assert "Nobody is listening" in refused(link, capsys)


def test_a_guest_is_asked_for_the_link_and_loads_no_game(galaxy):
    code = (
        "import sys, tavoliere_cli; tavoliere_cli.main(['join', '--json']);"
        "assert not [name for name in sys.modules if 'galaxy' in name or 'alligators' in name]"
    )
    link = galaxy.seats["Anna"]
    run = subprocess.run(
        [sys.executable, "-c", code], input=f"{link}\nlook\n", capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout)["game"] == "galaxy"
    assert "Anna> look" in run.stderr and link.partition("#")[2] not in run.stderr


def test_with_no_link_at_all(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    assert main(["join"]) == 2
    assert "No link was given" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("honest", "sent", "status", "shown"),
    [
        ("Ugo", r"U\u001b]0;title\u0007go", 0, r"U\x1b]0;title\x07go"),
        ('"show"', '"run"', 2, "Open the link in a browser"),
    ],
)
def test_what_a_server_sends_is_only_data(honest, sent, status, shown, monkeypatch, capsys):
    table = Table(Session(tavoliere.start("galaxy", players=["Anna", "Ugo"], seed=1)))
    visitor = CLIENTS["prompt"](table, [0], "en")
    visitor.receive({"do": "begin", "has_person": False, "wants_report": False})
    frame = json.dumps(visitor.frame()).replace(honest, sent)

    def answer(client):
        for text in client:
            message = json.loads(text)
            if message["do"] == "begin":
                client.send(frame)
            client.send(json.dumps({"kind": "done", "id": message.get("id")}))

    monkeypatch.setattr(sys, "stdin", io.StringIO())
    with serve(answer, "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        assert main(["join", f"127.0.0.1:{server.socket.getsockname()[1]}/#code"]) == status
    printed = "".join(capsys.readouterr())
    assert shown in printed
    assert "\x1b" not in printed


def moves_in(save):
    return [it.value for it in tavoliere.load(save).history if it.given]


def test_a_move_typed_offline_is_not_made_and_a_replaced_link_is_dismissed(tmp_path):
    save = tmp_path / "game.json"
    with (
        Host("galaxy", "--players", "Anna,Ugo", "--save", save) as killed,
        Typist(killed.seats["Anna"]) as anna,
    ):
        anna.expect("Anna> ")
        killed.process.kill()
        anna.expect("You are offline.")
        anna.type("2\n")
        anna.expect("nothing was sent")
        first = tavoliere.load(save).moves(0)[0]
        with Host(save, port=port_of(killed)) as host, guest(host.host) as desk:
            anna.expect("You are online again.")
            anna.expect("Anna> ")
            anna.type("1\n")
            anna.expect("Waiting for Ugo")
            assert moves_in(save) == [first]
            desk.ask("replace", table=table_of(host), link_role="0")
            assert anna.exit_status() == 2


def test_a_scripts_line_that_was_lost_with_the_connection_is_played_once(tmp_path):
    save = tmp_path / "game.json"
    with Host("galaxy", "--players", "Anna,Ugo", "--save", save) as host:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        script = subprocess.Popen([*JOIN, host.seats["Anna"]], **pipes)
        seen = ""
        while not seen.endswith("Anna> "):
            seen += script.stdout.read(1)
    second = tavoliere.load(save).moves(0)[1]
    script.stdin.write("2\n")
    script.stdin.flush()
    with script, Host(save, port=port_of(host)):
        try:
            while script.poll() is None and not moves_in(save):
                time.sleep(0.05)
        finally:
            script.kill()
    assert moves_in(save) == [second]


NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
  scgi_temp_path .;
  server {{
    listen 127.0.0.1:{public} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
    location /games/ {{
      proxy_pass http://127.0.0.1:{port}/; proxy_http_version 1.1;
      proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;
    }}
  }}
}}
"""


def test_through_https_and_a_sub_path(tmp_path, monkeypatch):
    nginx, openssl = program("nginx"), program("openssl")
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=table"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    command = [openssl, *request.split(), *files.split()]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as two,
    ):
        public, port = one.getsockname()[1], two.getsockname()[1]
    (tmp_path / "nginx.conf").write_text(NGINX.format(public=public, port=port))
    url = f"https://127.0.0.1:{public}/games/"
    with (
        Host("alligators", "--players", "Anna,Ugo", "--url", url, port=port) as host,
        subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy,
    ):
        try:
            while proxy.poll() is None and not (tmp_path / "nginx.pid").exists():
                time.sleep(0.02)
            with pytest.raises(Offline, match="SSL_CERT_FILE"):
                Line(Link.read(host.seats["Ugo"]), "prompt")
            monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
            monkeypatch.setattr(sys, "stdin", io.StringIO())
            assert main(["join", host.seats["Anna"]]) == 0
        finally:
            proxy.kill()


class Typist:
    """A person at `join --plain`, in a real terminal."""

    def __init__(self, link):
        pty = pytest.importorskip("pty")
        self.keys, theirs = pty.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "1", "COLUMNS": "120"}
        # A program that a script has put in the background starts with Ctrl-C ignored.
        command = ["sh", "-c", 'trap "" INT; exec "$@"', "sh", *JOIN, link, "--plain"]
        self.process = subprocess.Popen(command, env=environment, **streams)
        os.close(theirs)
        self.unread = b""

    def type(self, text):
        os.write(self.keys, text.encode())

    def expect(self, text):
        while text.encode() not in self.unread:
            assert select.select([self.keys], [], [], 60)[0], self.unread.decode()
            self.unread += os.read(self.keys, 65536)
        self.unread = self.unread.partition(text.encode())[2]

    def exit_status(self):
        with suppress(OSError):  # what it prints is read, or it could fill the terminal
            while os.read(self.keys, 65536):
                pass
        return self.process.wait(60)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self.keys)


def test_a_person_at_the_prompt(tmp_path):
    save = tmp_path / "game.json"
    arguments = "--players", "Anna,Ugo", "--seed", 1, "--set", "max_rounds=1", "--save", save
    with Host("galaxy", *arguments) as host, Typist(host.seats["Anna"]) as anna:
        anna.expect("Anna> ")
        anna.type("sco")
        anna.expect("sco")
        with guest(host.seats["Ugo"]) as ugo, guest(host.host) as desk:
            anna.expect("Waiting for Ugo.")
            anna.expect("Anna> sco")
            anna.type("res\n")
            anna.expect("Total")

            desk.ask("standin", table=table_of(host), seat=0, bot="random")
            anna.expect("Type reclaim")
            anna.type("reclaim\n")
            anna.expect("yours again")
            desk.ask("standin", table=table_of(host), seat=0, bot="random")
            while ugo.until(lambda frame: frame["state"] != "waiting")["state"] != "over":
                ugo.choose()
            anna.expect("Type rematch, replay or quit.")
            desk.ask("standin", table=table_of(host), seat=0, bot=None)

            anna.type("replay\n")
            anna.expect("Move 0 of")
            anna.type("end\n")
            anna.expect("Total")
            anna.type("quit\n")
            anna.expect("Anna> ")
            ugo.ask("rematch", revision=ugo.frame["revision"])
            anna.expect("Ugo asks for a rematch. Type agree or refuse.")
            anna.type("agree\n")
            anna.expect("The rematch begins.")
            anna.expect("Set-up")

            desk.ask("close", table=table_of(host))
            anna.expect("The host has closed this table.")
            assert anna.exit_status() == 2
