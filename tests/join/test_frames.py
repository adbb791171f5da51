"""What a terminal is sent: all that its seat may know, and nothing else."""

import enum
import json
import random
from typing import NamedTuple

import attrs
import pytest

import tavoliere
from tavoliere import PUBLIC, IllegalMove, TavoliereError
from tavoliere.session import Session, StaleChoice
from tavoliere_web.table.table import Table
from tavoliere_web.table.terminal import TerminalVisit
from tavoliere_web.wire import codec
from tavoliere_web.wire.codec import Codec
from tavoliere_web.wire.gestures import read_gesture
from tavoliere_web.wire.identity import Identity

SEED = 0x9E3779B97F4A7C15


class Device:
    """A terminal's side of a visit. Everything passes through JSON."""

    def __init__(self, table, seats):
        self.visit, self.codec = TerminalVisit(table, seats), Codec(table.session.game)
        self.heard, self.events = [], []
        table.visitors.append(self.visit)

    def _hear(self, message):
        self.heard.append(text := json.dumps(message))
        return json.loads(text)

    def update(self):
        if frame := self._hear(self.visit.frame()):
            self.events[frame["kept"] :] = self.codec.read(frame["events"])
            self.standing = self.codec.read(frame["standing"])
        return frame

    def ask(self, do, **values):
        return self._hear(self.visit.receive({"do": do, **values}))

    def gesture(self, *path):
        reply = self.ask("open", revision=self.standing.revision, path=[*path], aids=True)
        return read_gesture(reply, self.codec, lambda place: self.gesture(*path, place))

    def play(self, *moves, planned=False):
        self.ask("play", revision=self.standing.revision, moves=[*moves], planned=planned)


def seated(game, players=("Anna", "Ugo"), **start):
    table = Table(Session(tavoliere.start(game, players=players, seed=SEED, **start)))
    devices = [Device(table, seats) for seats in ([0], [1], [])]
    for device in devices:
        device.update()
    return table, *devices


def objects(data):
    """Every JSON object inside, at any depth."""
    if isinstance(data, dict):
        yield data
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from objects(item)


def assert_no_secret(text, own):
    """Hands, decks and rolls are secret by the rules of both games."""
    assert not any(it in text for it in (str(SEED), f"{SEED:x}", "seed"))
    for found in objects(json.loads(text)):
        assert not found.keys() & {"deck", "bag"}
        others = [it for seat, it in enumerate(found.get("players", ())) if seat != own]
        assert not any("hand" in it for it in others)
        if found.get("phase") == "assign":
            assert not any(it["workers"] or "selection" in it for it in others)
        if found.get("$") == "Event" and found["of"][1] != own:
            kind, _seat, data, _rule, _round, phase, *_secrecy = found["of"]
            assert kind != "rolled" or phase != "assign"
            assert kind != "move" or phase != "assign"
            assert kind not in ("drew", "placed") or not data.keys() & {"card", "tile"}


@pytest.mark.parametrize("game", ["alligators", "galaxy"])
def test_no_message_of_a_whole_game_has_a_secret_or_the_seed(game):
    table, *devices = seated(game)
    match, chance, hands = table.session.match, random.Random(1), 0
    while not match.result:
        for device, own in zip(devices, (0, 1, None), strict=True):
            for text in device.heard:
                assert_no_secret(text, own)
            device.heard.clear()
            assert device.standing.scene.view == match.view(PUBLIC if own is None else own)
        hands += any(it["hand"] for it in match.view(None)["players"])
        device = devices[seat := chance.choice(match.to_move)]
        if chance.random() < 0.02:
            device.ask("scores")
            device.ask("hint", revision=device.standing.revision)
        if chance.random() < 0.1:
            offer = chance.choice(device.gesture().offers)
            while not offer.moves:
                offers = offer.then().offers
                offer = chance.choice([it for it in offers if it.moves] or offers)
            device.play(*offer.moves, planned=True)
        else:
            device.play(match.suggest(seat))
        for device in devices:
            device.update()
    assert hands  # there were secrets to keep
    assert [it.events for it in devices] == [match.events(it) for it in (0, 1, PUBLIC)]
    assert not any(str(SEED) in text for it in devices for text in it.heard)


def assigning():
    table, anna, ugo, watcher = seated("galaxy")
    match = table.session.match
    while match.phase != "assign":
        table.session.seat(match.to_move[0]).play(match.suggest(match.to_move[0]))
    for device in (anna, ugo, watcher):
        device.update()
    return table, anna, ugo, watcher


def test_nothing_at_all_is_sent_for_a_secret_move_or_its_undo():
    table, anna, ugo, watcher = assigning()
    ugo.play(ugo.standing.scene.moves[0])
    assert table.session.to_move == [0, 1]
    assert (bool(ugo.update()), anna.update(), watcher.update()) == (True, None, None)
    ugo.ask("wish", revision=ugo.standing.revision, wish="undo")
    assert (bool(ugo.update()), anna.update(), watcher.update()) == (True, None, None)


def test_a_newcomer_cannot_tell_whether_a_secret_move_has_been_made():
    table, _anna, ugo, _watcher = assigning()
    before = [Device(table, seats).update() for seats in ([0], [])]
    ugo.play(ugo.standing.scene.moves[0])
    assert [Device(table, seats).update() for seats in ([0], [])] == before


def test_a_game_whose_data_is_not_plain_points_to_the_browser(monkeypatch):
    table, anna, _ugo, _watcher = seated("galaxy")
    monkeypatch.setattr(type(table.session.match), "view", lambda match, seat: {"die": object()})
    assert "browser" in anna.visit.frame()["text"]


def test_the_replay_is_refused_until_the_end():
    _table, anna, _ugo, _watcher = assigning()
    for message in ({"do": "story"}, {"do": "moment", "moment": 0}):
        with pytest.raises(TavoliereError, match="not over"):
            anna.ask(**message)


def test_a_repeated_move_and_a_watchers_move_are_refused():
    table, anna, _ugo, watcher = assigning()
    anna.play(move := anna.standing.scene.moves[0])
    length = table.session.match.length
    with pytest.raises(StaleChoice):
        anna.play(move)
    with pytest.raises(IllegalMove):
        watcher.play(move)
    assert table.session.match.length == length


def test_a_refused_sequence_cannot_be_used_to_look_at_the_next_tile():
    table, anna, _ugo, _watcher = seated("galaxy", ("Anna", "@random"))
    session = table.session
    while not (scouts := [it for it in session.match.moves(0) if it.startswith("scout")]):
        session.seat(0).play(session.match.moves(0)[0])
        session.run_bots()
    anna.update()
    hand = session.match.view(0)["players"][0]["hand"]
    length = session.match.length
    anna.play(scouts[0], "place no-such-tile")
    assert session.match.since(length)[0].value == scouts[0]
    assert len(session.match.view(0)["players"][0]["hand"]) == len(hand) + 1


class Suit(enum.Enum):
    CUPS = "cups"


class Pair(NamedTuple):
    low: int
    high: int


@attrs.frozen
class Card:
    suit: Suit
    ranks: Pair


def test_a_games_own_plain_data_travels(monkeypatch):
    monkeypatch.setattr(codec, "packages", lambda game: [__name__.partition(".")[0]])
    wire = Codec(tavoliere.games()["galaxy"])
    move = tavoliere.start("galaxy").moves(0)[0]
    value = {"$": {1: (2, [3])}, "cards": {Card(Suit.CUPS, Pair(1, 2))}, "move": move}
    copy = wire.read(json.loads(json.dumps(wire.write(value))))
    assert copy == value
    assert (copy["move"].kind, copy["move"].args) == (move.kind, move.args)


@pytest.mark.parametrize("tag", ["pathlib:Path", "builtins:open", "tavoliere_galaxy:nothing", "x"])
def test_no_other_class_can_be_named(tag):
    with pytest.raises((TypeError, KeyError)):
        Codec(tavoliere.games()["galaxy"]).read({"$": tag, "of": ["notes.txt"]})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"base": "lichen", "plugins": {"lichen": "tavoliere-lichen"}}, "tavoliere-lichen"),
        ({"fingerprint": "0"}, "another version of Roll for the Galaxy"),
        ({"protocol": 0}, "another version of Tavoliere"),
        ({"base": "mine.toml"}, "No game called"),
        ({"options": {"tiles": "mine.toml"}}, "named a file"),
    ],
)
def test_a_game_is_found_only_among_the_installed_code(changes, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.toml").write_text('extends = "galaxy"')
    galaxy = tavoliere.games()["galaxy"]
    with pytest.raises(TavoliereError, match=cause):
        attrs.evolve(Identity.of(galaxy, galaxy.configure()), **changes).installed()


@pytest.mark.parametrize("game", tavoliere.games().values(), ids=lambda game: game.id)
def test_every_installed_game_is_found_with_its_options(game):
    sent = json.loads(json.dumps(attrs.asdict(Identity.of(game, game.configure()))))
    found, options = Identity(**sent).installed()
    assert (found.id, found.name, found.layers) == (game.id, game.name, game.layers)
    assert options == game.configure()
