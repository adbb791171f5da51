"""The guides say what is true. Their files are the examples, which test_packages.py installs."""

import doctest
import re
import textwrap
from pathlib import Path

import attrs
import pytest

import tavoliere
from components.parlour import small_game
from tavoliere import Dice, Rules
from tavoliere.components import Counters
from tavoliere.lab.check import PROPERTIES, check

ROOT = Path(__file__).parents[2]
GUIDES = ROOT / "docs/guides"


def guide(name):
    return (GUIDES / f"{name}.md").read_text("utf-8")


@pytest.mark.parametrize("name", ["kit.md", "components.md"])
def test_the_examples_give_what_they_show(name):
    outcome = doctest.testfile(str(GUIDES / name), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 15
    assert outcome.failed == 0


@pytest.mark.parametrize(
    ("name", "example"),
    [
        ("changed-rule", "flood"),
        ("kit-game", "lichen"),
        ("conquest", "mudflats"),
        ("engine", "briscola"),
        ("traditional", "yacht"),
        ("traditional", "hex"),
        ("traditional", "draughts"),
    ],
)
def test_a_guide_shows_all_the_code_of_its_example(name, example):
    shown = {ROOT / path for path in re.findall('--8<-- "(.+)"', guide(name))}
    assert all(path.is_file() for path in shown)
    assert shown >= set(ROOT.glob(f"examples/{example}/tavoliere_*/*.py"))


def test_the_variant_passes():
    verdict = check(ROOT / "examples/canals.toml", games=1, only=["crash", "ends", "rules"])
    assert (verdict.failures, verdict.games) == ([], 30)


def test_the_way_out_keeps_its_secret():
    rules = Rules(__name__)

    @rules.luck(Dice.numbered())
    def aim(state, seat, faces):
        state.players[seat].target = faces[0]

    declared = small_game(rules, aim, player={"chips": Counters})

    @attrs.define
    class Archer:
        chips: Counters
        target: int = 0

    (methods,) = re.findall(r"(?s)```python\n(def view.*?)```", guide("components"))
    scope = {"Declared": declared.state, "Archer": Archer}
    body = textwrap.indent("players: list[Archer]\n" + methods, "    ")
    exec("class Table(Declared):\n" + body, scope)
    game = attrs.evolve(declared, state=attrs.define(scope["Table"]))
    only = ["view", "secrets", "redeal"]
    assert check(game, only=only, options={"max_rounds": 3}).failures == []
    match = tavoliere.start(game, dice=[4])
    assert [match.view(seat)["players"][0].get("target") for seat in (0, 1)] == [4, None]


def test_every_property_is_explained():
    assert re.findall(r"(?m)^\| `(\w+)` \|", guide("check")) == list(PROPERTIES)
