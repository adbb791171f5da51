"""In *Try it*, each move that an example does not allow is refused under its own rule."""

import asyncio
import json
from pathlib import Path

import pytest

from tavoliere.files.reading import read_toml
from tavoliere_web.worker.play import Play
from tavoliere_web.worker.shelf import Shelf

PLUGINS = Path(__file__).parents[2] / "plugins"
FILES = {
    game: {path.stem: path for path in (PLUGINS / f"tavoliere_{game}/scenarios").glob("*.toml")}
    for game in ("alligators", "galaxy")
}
REFUSED = [
    (game, name, move, rule)
    for game, paths in FILES.items()
    for name, path in sorted(paths.items())
    if "refused" in path.read_text("utf-8")
    for move, rule in read_toml(path)["expect"].get("refused", {}).items()
]


class Reader:
    """The page's end of the worker."""

    def __init__(self, game, name):
        examples = {name: {"path": str(FILES[game][name]), "adopted": False}}
        shelf = Shelf({game: {"game": {"shipped": game}, "examples": examples}})
        self.heard = {}
        self._worker = Play(self._hear, shelf=shelf)
        self.say("example", game=game, name=name)

    def _hear(self, text):
        message = json.loads(text)
        self.heard[message["kind"]] = message

    def say(self, do, **fields):
        async def talk():
            self._worker.receive(json.dumps({"do": do, **fields}))

        asyncio.run(talk())

    def use(self, do, **fields):
        frame = self.heard["table"]
        self.say(do, revision=frame["revision"], path=frame["path"], **fields)

    def tap(self, *spots):
        for spot in spots:
            self.use("tap", spots=[spot])

    def confirm(self):
        frame = self.heard["table"]
        if frame["shortlist"] or frame["offers"][0]["final"]:
            self.use("choose", offer=(frame["shortlist"] or [0])[0])


@pytest.mark.parametrize(("game", "name", "move", "rule"), REFUSED)
def test_by_its_button(game, name, move, rule):
    reader = Reader(game, name)
    assert move in reader.heard["example"]["refused"]
    reader.say("attempt", example={"game": game, "name": name}, move=move)
    assert reader.heard["refusal"]["rule"] == rule
    assert reader.heard["table"]["offers"], "the reader can play on from there"


def spots_of(move, tail):
    verb, *numbers = move.split()
    if verb == "play":
        return [f"card {numbers[-1]}"]
    return [tail] if verb == "reverse" else numbers


@pytest.mark.parametrize(
    ("name", "move", "rule"), [case[1:] for case in REFUSED if case[0] == "alligators"]
)
def test_by_taps_on_the_town(name, move, rule):
    example = read_toml(FILES["alligators"][name])
    reader = Reader("alligators", name)
    # Only A15's example turns round: its convoy's tail is on 53, and ends up on 58.
    for step in example.get("moves", ()):
        reader.tap(*spots_of(step, tail="53"))
    reader.confirm()
    reader.tap(*spots_of(move, tail="58"))
    assert reader.heard["table"]["objection"]["rule"] == rule


@pytest.mark.parametrize(
    ("name", "played", "world", "rule"),
    [
        ("g19-produce", "produce home plague-world", "old-earth", "G19"),
        ("g19-produce", "produce home plague-world", "gem-world", "G19"),
        ("g19-produce", "produce home plague-world", "plague-world", "G19"),
        ("g20-ship", "consume gem-world novelty home", "gem-world", "G20"),
    ],
)
def test_by_a_tap_on_a_world(name, played, world, rule):
    reader = Reader("galaxy", name)
    reader.say("enter", revision=reader.heard["table"]["revision"], text=played)
    reader.tap(f"tile {world}")
    assert reader.heard["table"]["objection"]["rule"] == rule
