"""The guides say what is true. Their files are the examples, which test_packages.py installs."""

import doctest
import re
from pathlib import Path

import attrs
import pytest

import tavoliere
from authors.auction import AUCTION, Hall
from tavoliere.lab.check import PROPERTIES, check

ROOT = Path(__file__).parents[2]
GUIDES = ROOT / "docs/guides"


def guide(name):
    return (GUIDES / f"{name}.md").read_text("utf-8")


def test_the_kits_examples_give_what_they_show():
    outcome = doctest.testfile(str(GUIDES / "kit.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 20
    assert outcome.failed == 0


@pytest.mark.parametrize(
    ("name", "example"),
    [
        ("changed-rule", "flood"),
        ("kit-game", "lichen"),
        ("conquest", "mudflats"),
        ("engine", "magpie"),
    ],
)
def test_a_guide_shows_all_the_code_of_its_example(name, example):
    shown = {ROOT / path for path in re.findall('--8<-- "(.+)"', guide(name))}
    assert all(path.is_file() for path in shown)
    assert shown >= set(ROOT.glob(f"examples/{example}/tavoliere_*/*.py"))


def test_the_variant_passes():
    verdict = check(ROOT / "examples/canals.toml", games=1, only=["crash", "ends", "rules"])
    assert (verdict.failures, verdict.games) == ([], 30)


def test_the_way_to_hide_a_hand_passes():
    (methods,) = re.findall(r"(?s)```python\n(def view.*?)```", guide("engine"))
    scope = {"Hall": Hall}
    exec(
        "class Table(Hall):\n"
        + re.sub("(?m)^", "    ", methods).replace("super()", "super(Hall, self)"),
        scope,
    )
    game = AUCTION.extend(
        id="table", title="Table", state=attrs.define(scope["Table"], slots=False)
    )
    assert check(game, only=["view", "secrets", "redeal"]).failures == []
    assert "hand" not in tavoliere.start(game).view(0)["players"][1]


def test_every_property_is_explained():
    assert re.findall(r"(?m)^\| `(\w+)` \|", guide("check")) == list(PROPERTIES)
