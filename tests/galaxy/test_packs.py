"""Tile packs, and the manual's account of tile files."""

import json
import re
import runpy
import tomllib
from pathlib import Path
from typing import get_args, get_type_hints

import attrs
import pytest

import tavoliere
from tavoliere import BadData, BadFile
from tavoliere_galaxy.state.tiles.bonuses import Count
from tavoliere_galaxy.state.tiles.checks import keys_of
from tavoliere_galaxy.state.tiles.effects import EFFECTS
from tavoliere_galaxy.state.tiles.packs import BASE_FILE
from tavoliere_galaxy.state.tiles.powers import POWERS

FORMATS = (Path(__file__).parents[2] / "docs" / "formats.md").read_text("utf-8")
MANUAL = FORMATS.partition("## Tile sets")[2].partition("## Saves")[0]
# It adds Tax Office and Night Market, and removes Gem World.
TAXES = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
STANDARD = 'extends = "standard"\n'


@pytest.fixture
def file(tmp_path):
    def write(text, name="pack.toml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write


def tiles(given):
    return tavoliere.games()["galaxy"].configure({"tiles": given}).tile_set


def test_a_pack_adds_and_removes_tiles(file, caplog):
    made = tiles(file(TAXES))
    assert len(made.tiles) == 55 + 1 - 1
    assert made.tiles["tax-office"] == "night-market"
    assert {"gem-world", "conscription"}.isdisjoint(made.faces)
    assert (len(made.factions), len(made.home_worlds)) == (9, 9)
    assert "gem-world" in tavoliere.start("galaxy").options.tile_set.faces
    assert not caplog.records


def test_a_new_power_works_and_its_save_needs_no_file(file, tmp_path, caplog):
    path = file(TAXES)
    trader = {
        "tableau": ["tax-office", "spice-world"],
        "goods": {"spice-world": ["novelty"]},
        "workers": {"ship": ["home"]},
    }
    position = {"phase": "ship", "players": [trader, {"cup": ["home"]}]}
    tavoliere.start("galaxy", options={"tiles": path}, position=position, until="manage").save(
        tmp_path / "game.json"
    )
    path.unlink()
    match = tavoliere.load(tmp_path / "game.json")
    match.play(0, next(move for move in match.moves(0) if move.startswith("trade")))
    player = match.view()["players"][0]
    assert (player["credits"], player["chips"]) == (1 + 3, 1)
    assert not caplog.records


def test_a_pack_may_extend_a_pack_in_another_folder(file):
    file('extends = "taxes.toml"\nremove = ["old-earth", "space-mall"]', "shared/fewer.toml")
    file(TAXES, "shared/taxes.toml")
    made = tiles(
        file("""
        extends = "shared/fewer.toml"
        remove = ["tax-office"]
        home_worlds = ["night-market"]
        trade_prices.alien = 9
        dice.home = ["wild"]
        faces.spice-world = { name = "Pepper", stack = "world", color = "rare", cost = 1 }
        """)
    )
    assert (len(made.tiles), len(made.factions), len(made.home_worlds)) == (54, 8, 9)
    assert made.home_worlds[-1] == "night-market"
    assert (made.trade_prices["alien"], made.trade_prices["rare"]) == (9, 4)
    assert made.dice["home"].faces == ("wild",)
    assert (made.faces["spice-world"].name, made.faces["spice-world"].effects) == ("Pepper", ())


def test_a_pack_may_extend_a_whole_set(file):
    file(BASE_FILE.read_text("utf-8").replace("alien = 6", "alien = 7"), "whole.toml")
    assert tiles(file('extends = "whole.toml"')).trade_prices["alien"] == 7


def test_a_pack_that_is_given_as_data_names_no_file(file):
    assert "tax-office" in tiles(tomllib.loads(TAXES)).tiles
    with pytest.raises(BadData, match=r"options\.tiles\.extends: Only a tile file"):
        tiles({"extends": str(file(TAXES))})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('extends = "galaxy"', 'extends: It must be "standard", or the path of a tile file'),
        ("extends = 1", "extends: It must be a text"),
        ('extends = "lost.toml"', "extends: .*lost.toml: There is no such file"),
        ('extends = "pack.toml"', "extends: The tile file extends itself: pack.toml → pack.toml"),
        ('extend = "standard"', 'extend: There is no such key. Did you mean "extends"'),
        (TAXES.replace(STANDARD, ""), 'remove: .* extends = "standard"'),
        ("tiles = []", 'factions: .* extends = "standard"'),
        (STANDARD + 'remove = ["gem-wrld"]', r'remove\[0\]: No tile .* Did you mean "gem-world"'),
        (STANDARD + 'remove = "gem-world"', "remove: It must be a list"),
        (STANDARD + 'tiles = [["one"]]', r"tiles\[0\]: It must be a list of 2"),
        (STANDARD + 'home_worlds = ["xyzzy"]', r"home_worlds: .* \[faces.xyzzy\]"),
        (STANDARD + 'home_worlds = ["gem-world"]', r"home_worlds\[0\]: .* list this one in remove"),
        (TAXES.replace("trade_bonus", "trade"), r'powers\[0\].kind: It must be .*"trade_bonus"'),
        (TAXES.replace("chips", "gold"), "gold: .* are: kind, worlds, dice, credits, chips.$"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_what_would_be_right(file, text, message):
    with pytest.raises(BadFile, match=r"pack\.toml: .*" + message):
        tiles(file(text))


def test_a_mistake_in_a_parent_is_the_parent_s(file):
    parent = file(TAXES.replace("cost = 3", "cost = 300"), "taxes.toml")
    with pytest.raises(BadFile, match=r"faces\.tax-office\.cost") as caught:
        tiles(file('extends = "taxes.toml"'))
    assert caught.value.path == parent


def test_a_face_that_is_on_no_tile_is_pointed_out(file, caplog):
    tiles(file(STANDARD + 'faces.gem-wrld = { name = "G", stack = "development", cost = 1 }'))
    assert re.search(r'faces.gem-wrld: This face is on no tile.* "gem-world"', caplog.text)


def test_a_chain_is_limited_in_length_and_in_size(file):
    for number in range(51):
        file(f'extends = "{number + 1}.toml"', f"{number}.toml")
    with pytest.raises(BadFile, match="More than 50"):
        tiles(file('extends = "0.toml"'))
    padding = "#" * 600_000
    file(STANDARD + padding, "large.toml")
    with pytest.raises(BadFile, match="limit of 1 MB"):
        tiles(file('extends = "large.toml"\n' + padding))


PLUGIN = """
import tavoliere
from tavoliere_galaxy import GALAXY

TAXES = {"tiles": "data/taxes.toml"}
PLAIN = GALAXY.extend(id="plain", title="Plain", defaults=TAXES)
RULED = GALAXY.extend(id="ruled", title="Ruled", defaults=TAXES, rules=tavoliere.Rules(__name__))
DECKED = tavoliere.combine("village", "sanctuaries").extend(
    id="decked", title="Decked", defaults={"cards": "data/lost.csv"}
)
"""


def test_a_plugin_s_defaults_name_files_in_its_own_folder(file, tmp_path):
    file(TAXES, "data/taxes.toml")
    plugin = runpy.run_path(str(file(PLUGIN, "plugin.py")))
    for game in (plugin["PLAIN"], plugin["RULED"]):
        heir = game.extend(id="heir", title="Heir", rules=tavoliere.Rules(__name__))
        assert "tax-office" in tavoliere.start(game).options.tile_set.tiles
        assert "tax-office" in heir.configure({"max_credits": 9}).tile_set.tiles
    with pytest.raises(BadFile) as caught:
        plugin["DECKED"].configure()
    assert caught.value.path == tmp_path / "data" / "lost.csv"


def test_a_save_cannot_name_a_tile_file(file, tmp_path):
    path = tmp_path / "game.json"
    tavoliere.start("galaxy-published").save(path)
    data = json.loads(path.read_text("utf-8"))
    data["options"]["tiles"] = str(file(TAXES))
    path.write_text(json.dumps(data), "utf-8")
    with pytest.raises(BadFile, match=r"options\.tiles: It must be a table"):
        tavoliere.load(path)


def documented(heading):
    """The cell that lists each kind's keys."""
    section = MANUAL.partition(f"### {heading}")[2].partition("###")[0]
    return dict(re.findall(r"^\| `(\w+)` \|(?! Keys)([^|]*)\|", section, re.MULTILINE))


@pytest.mark.parametrize(("heading", "kinds"), [("Effects", EFFECTS), ("Powers", POWERS)])
def test_the_manual_lists_every_kind_with_its_keys(heading, kinds):
    cells = documented(heading)
    assert cells.keys() == kinds.keys()
    for kind, cell in cells.items():
        assert sorted(re.findall(r"`(\w+)`", cell)) == sorted(keys_of(kind)), kind
        fields = attrs.fields(kinds[kind])
        required = {field.name for field in fields if field.default is attrs.NOTHING}
        assert set(re.findall(r"\*\*`(\w+)`", cell)) == required - {"tile", "index"}, kind


def test_the_manual_lists_every_bonus_and_every_way_to_pay_an_income():
    assert list(documented("Bonuses")) == list(get_args(Count))
    for key in ("per", "only_with"):
        words, _none = get_args(get_type_hints(POWERS["income"])[key])
        assert re.findall(rf'`{key} = "(\w+)"`', MANUAL) == list(get_args(words))
