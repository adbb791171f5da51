"""What a terminal is sent: all that its seat may know, and nothing else."""

import json
import random

import pytest

import tavoliere
from tavoliere import PUBLIC, IllegalMove
from tavoliere.session import Session, StaleChoice
from tavoliere.session.table import Table
from tavoliere_cli.hosting import CLIENTS

SEED = 0x9E3779B97F4A7C15
TERMINALS = ["screen", "prompt"]


class Device:
    """A terminal's side of a visit. Everything passes through JSON."""

    def __init__(self, table, seats, client):
        self.guest, self.client = CLIENTS[client](table, seats, "en"), client
        self.frame = None
        if client == "prompt":
            self.guest.receive({"do": "begin", "has_person": True, "wants_report": True})

    def update(self):
        frame = json.loads(json.dumps(self.guest.frame()))
        self.frame = frame or self.frame
        return frame

    def ask(self, do, **values):
        return self.guest.receive({"do": do, **values})

    def type(self, text):
        seen = {"text": text, "revision": self.frame["revision"]}
        if self.client == "prompt":
            return self.ask("line", **seen, proposal=self.frame["proposal"])
        return self.ask("enter", **seen)

    def undo(self):
        if self.client == "prompt":
            self.type("undo")
        else:
            self.ask("undo", revision=self.frame["revision"])


def seated(match, client):
    table = Table(Session(match))
    devices = [Device(table, seats, client) for seats in ([0], [1], [])]
    for device in devices:
        device.update()
    return table, *devices


def start(game):
    return tavoliere.start(game, players=["Anna", "Ugo"], seed=SEED)


def position_shown(match, seats, client):
    """A newcomer's first frame, without its history and the number that is drawn at random."""
    frame = Device(Table(Session(match)), seats, client).update()
    if client == "prompt":
        return [part for part in frame["written"] if part["act"] == "show"]
    return [frame[key] for key in ("picture", "explanations", "labels", "question")]


@pytest.mark.parametrize("client", TERMINALS)
@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_a_seat_is_drawn_the_same_whatever_the_secrets_and_never_told_the_seed(game, client):
    table, *devices = seated(start(game), client)
    match, chance, secrets = table.session.match, random.Random(1), 0
    while not match.result and match.round < 7:
        seat = chance.choice(match.to_move)
        table.session.seat(seat).play(match.suggest(seat))
        if chance.random() < 0.85 or match.result:
            continue
        for device in devices:
            text = json.dumps(device.update())
            assert str(SEED) not in text and f"{SEED:x}" not in text
        twins = [match.imagine(0, seed) for seed in (1, 2)]
        secrets += twins[0].state != twins[1].state
        assert twins[0].view(PUBLIC) == match.view(PUBLIC)
        assert position_shown(twins[0], [0], client) == position_shown(twins[1], [0], client)
    assert secrets  # there were some to keep


def assigning(client):
    match = start("galaxy")
    while match.phase != "assign":
        match.play(match.to_move[0], match.suggest(match.to_move[0]))
    return seated(match, client)


@pytest.mark.parametrize("client", TERMINALS)
def test_nothing_at_all_is_sent_for_a_secret_move_or_its_undo(client):
    table, anna, ugo, watcher = assigning(client)
    match, length = table.session.match, table.session.match.length
    ugo.type(match.moves(1)[0])
    assert table.session.to_move == [0, 1] and match.length > length
    assert (bool(ugo.update()), anna.update(), watcher.update()) == (True, None, None)
    ugo.undo()
    assert match.length == length
    assert (bool(ugo.update()), anna.update(), watcher.update()) == (True, None, None)


@pytest.mark.parametrize("client", TERMINALS)
def test_a_newcomer_cannot_tell_whether_a_secret_move_has_been_made(client):
    table, _anna, ugo, _watcher = assigning(client)
    before = [Device(table, seats, client).update() for seats in ([0], [])]
    ugo.type(table.session.match.moves(1)[0])
    assert [Device(table, seats, client).update() for seats in ([0], [])] == before


@pytest.mark.parametrize("client", TERMINALS)
def test_a_replay_before_the_end_tells_nothing_of_a_secret_move(client):
    def looking_back(ugo_moves):
        table, anna, ugo, _watcher = assigning(client)
        if ugo_moves:
            ugo.type(table.session.match.moves(1)[0])
        if client == "screen":
            anna.ask("replay", moment=0)
        else:
            anna.type("replay")
        return anna.update() | {"revision": None}  # each table starts from a random one

    shown = looking_back(ugo_moves=False)
    assert shown and "not over" not in json.dumps(shown)
    assert looking_back(ugo_moves=True) == shown


def test_a_repeated_move_and_a_watchers_move_are_refused():
    table, anna, _ugo, watcher = assigning("screen")
    move = table.session.match.moves(0)[0]
    anna.type(move)
    length = table.session.match.length
    with pytest.raises(StaleChoice):
        anna.type(move)
    with pytest.raises(IllegalMove):
        watcher.type(move)
    assert table.session.match.length == length


def test_a_line_that_was_typed_for_an_older_question_plays_nothing():
    table, anna, _ugo, _watcher = assigning("prompt")
    anna.type("1")
    length = table.session.match.length
    anna.type("1")
    assert table.session.match.length == length
    assert "The game has moved on" in json.dumps(anna.update())


def test_a_guest_cannot_write_a_file_on_the_host(tmp_path):
    match = tavoliere.start("village", players=["Anna", "Ugo"], options={"max_rounds": 1}, seed=1)
    while not match.result:
        match.play(match.to_move[0], match.suggest(match.to_move[0]))
    _table, anna, _ugo, _watcher = seated(match, "prompt")
    anna.type("replay")
    assert anna.update()["is_replaying"]
    anna.type(f"export {tmp_path / 'moment.toml'}")
    assert not (tmp_path / "moment.toml").exists()
