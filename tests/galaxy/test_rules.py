"""The rules of Galaxy that a scenario cannot show, and the pages and examples beside them."""

import json
import re
import tomllib
from importlib.resources import files
from pathlib import Path

import jinja2
import pytest
import tomli_w

import tavoliere
from tavoliere import IllegalMove, TavoliereError

PLUGIN = Path(str(files("tavoliere_galaxy")))
RULES = [f"G{number}" for number in range(1, 33)]
DEFAULTS = {
    "consume": "chained",
    "chips_per_player": 12,
    "tableau_size": 12,
    "max_credits": 10,
    "spare_die": True,
    "keep": "all",
    "max_rounds": 1000,
}


def read(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def standard_tiles():
    return read(PLUGIN / "galaxy-tiles.toml")


def examples():
    return {path.stem: read(path) for path in (PLUGIN / "scenarios").glob("*.toml")}


def start(phase, mine, theirs=None, game="galaxy", **given):
    position = {"phase": phase, "players": [mine, theirs or {}]}
    return tavoliere.start(game, players=2, position=position, **given)


def ship(verb, good, shipper, **given):
    """The first player, after shipping one good from a novelty world."""
    mine = {
        "tableau": ["gem-world"],
        "goods": {"gem-world": [good]},
        "workers": {"ship": [shipper]},
    }
    match = start("ship", mine, until="manage", **given)
    match.play(0, f"{verb} gem-world {good} {shipper}")
    return match.view()["players"][0]


def home_made(folder, tiles):
    path = folder / "tiles.toml"
    path.write_text(tomli_w.dumps(tiles), encoding="utf-8")
    return {"tiles": str(path)}


def page(language, name, **options):
    text = (PLUGIN / "pages" / language / f"{name}.md").read_text(encoding="utf-8")
    settings = {"trim_blocks": True, "lstrip_blocks": True, "undefined": jinja2.StrictUndefined}
    return jinja2.Template(text, **settings).render(DEFAULTS | options)


@pytest.mark.parametrize("players", [1, 6])
def test_g1_two_to_five_play(players):
    with pytest.raises(TavoliereError, match="2 to 5"):
        tavoliere.start("galaxy", players=players)


@pytest.mark.parametrize("seed", range(5))
def test_g2_five_players_get_different_starting_tiles(seed):
    tiles = standard_tiles()
    view = tavoliere.start("galaxy", players=5, seed=seed).view()
    tableaux = [set(player["tableau"]) for player in view["players"]]
    assert len(set.union(*tableaux)) == 15
    for tableau in tableaux:
        assert len(tableau & set(tiles["home_worlds"])) == 1
        assert sum(set(pair) <= tableau for pair in tiles["factions"]) == 1
    assert len(view["bag"]) == 55 - 2 * 5


def test_g5_a_die_cannot_show_a_face_that_it_lacks():
    with pytest.raises(TavoliereError, match="wild"):
        start("roll", {"cup": ["home"]}, dice=["wild"])


def test_g5_a_roll_is_secret():
    cups = {"cup": ["home", "military"]}, {"cup": ["home"]}
    one = start("roll", *cups, dice=["explore", "wild", "ship"])
    other = start("roll", *cups, dice=["produce", "settle", "ship"])
    assert one.view(0) != other.view(0)
    assert one.view(1) == other.view(1)


def test_g8_a_dictate_is_secret_until_the_reveal():
    rolled = {"workers": {"explore": ["home", "home", "home"]}}
    match = start("assign", rolled, rolled)
    before = match.view(1)
    for move in ["select ship home@explore", "dictate home@explore"]:
        match.play(0, move)
    assert match.view(0)["players"][0]["cup"] == ["home"]
    assert match.view(1) == before


def test_g14_others_see_only_the_top_of_a_stack():
    mine = {"worlds": ["gem-world", "comet-zone"], "workers": {"explore": ["home"]}}
    match = start("explore", mine, draws=["public-works"])
    match.play(0, "scout home")
    seen = json.dumps(match.view(1))
    assert "gem-world" in seen
    for hidden in ["comet-zone", "trade-levies", "public-works", "lost-alien-warship", "spice"]:
        assert hidden not in seen
    assert match.view(0)["players"][0]["worlds"] == ["gem-world", "comet-zone"]


@pytest.mark.parametrize(
    ("good", "shipper", "chained", "independent"),
    [
        ("home", "home", 1, 1),
        ("rare", "rare", 1, 1),
        ("home", "novelty", 1, 2),
        ("home", "consumption", 1, 2),
        ("novelty", "home", 2, 2),
        ("consumption", "home", 2, 2),
        ("novelty", "novelty", 3, 3),
        ("novelty", "consumption", 3, 3),
        ("consumption", "novelty", 3, 3),
        ("consumption", "consumption", 3, 3),
    ],
)
def test_g22_both_readings(good, shipper, chained, independent):
    assert ship("consume", good, shipper)["chips"] == chained
    assert ship("consume", good, shipper, game="galaxy-published")["chips"] == independent


@pytest.mark.parametrize("move", ["", "fly", "stock", "stock pink", "recall home", "done done"])
def test_a_malformed_move_cites_no_rule(move):
    match = start("explore", {"workers": {"explore": ["home"]}})
    with pytest.raises(IllegalMove) as refusal:
        match.play(0, move)
    assert refusal.value.rule is None


@pytest.mark.parametrize(
    ("name", "value"),
    [("consume", "both"), ("chips_per_player", 0), ("tableau_size", 3), ("max_credits", 0)],
)
def test_options_have_limits(name, value):
    with pytest.raises(TavoliereError, match=name):
        tavoliere.start("galaxy", players=2, options={name: value})


def test_a_home_made_set_has_its_own_prices(tmp_path):
    tiles = standard_tiles()
    tiles["trade_prices"]["novelty"] = 7
    assert ship("trade", "home", "home", options=home_made(tmp_path, tiles))["credits"] == 8
    assert ship("trade", "home", "home")["credits"] == 4


@pytest.mark.parametrize(
    ("face", "change"),
    [
        ("space-docks", {"powers": [{"kind": "lend", "phase": "develop", "dice": ["home"]}]}),
        ("outlaw-world", {"effects": [{"kind": "gain_good"}]}),
        ("space-docks", {"effects": [{"kind": "gain_good"}]}),
        ("space-docks", {"powers": [{"kind": "teleport"}]}),
    ],
)
def test_a_home_made_set_names_its_faulty_face(tmp_path, face, change):
    tiles = standard_tiles()
    tiles["faces"][face] |= change
    with pytest.raises(TavoliereError, match=face):
        tavoliere.start("galaxy", players=2, options=home_made(tmp_path, tiles))


@pytest.mark.parametrize(
    ("phase", "mine", "field"),
    [
        ("setup", {}, "phase"),
        ("reveal", {}, "phase"),
        ("roll", {"credits": 11}, "credits"),
        ("roll", {"cup": ["pink"]}, "cup"),
        ("roll", {"tableau": ["gem-world", "conscription"]}, "conscription|gem-world"),
        ("roll", {"developments": ["gem-world"]}, "developments"),
        ("roll", {"worlds": ["old-earth"]}, "worlds"),
        ("roll", {"goods": {"gem-world": ["home"]}}, "goods"),
        ("roll", {"tableau": ["old-earth"], "goods": {"old-earth": ["home"]}}, "goods"),
        ("roll", {"tableau": ["gem-world"], "goods": {"gem-world": ["home", "home"]}}, "goods"),
        ("ship", {"workers": {"wild": ["alien"]}}, "workers"),
    ],
)
def test_an_impossible_position_names_its_fault(phase, mine, field):
    with pytest.raises(TavoliereError, match=field):
        start(phase, mine)


def test_every_rule_and_option_has_a_worked_example():
    found = examples().values()
    assert {example["rules"][0] for example in found if "rules" in example} == set(RULES)
    assert {name for example in found for name in example.get("options", {})} == set(DEFAULTS)


def test_every_kind_of_effect_power_and_bonus_has_a_worked_example():
    faces = standard_tiles()["faces"].values()
    names = {f"bonus-{face['bonus']['count']}" for face in faces if "bonus" in face}
    for part in ["effect", "power"]:
        names |= {f"{part}-{entry['kind']}" for face in faces for entry in face.get(f"{part}s", [])}
    assert {name.replace("_", "-") for name in names} <= examples().keys()


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_pages_give_a_variants_own_numbers(language):
    numbers = {"chips_per_player": 47, "tableau_size": 53, "max_credits": 59}
    for name in ["rules", "learn"]:
        text = page(language, name, **numbers)
        assert all(str(number) in text for number in numbers.values())
        assert not re.search(r"\b12\b|\$10\b", text)


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize(("consume", "spare_die"), [("chained", True), ("independent", False)])
def test_the_rules_page_has_every_rule_and_the_engines_reading(language, consume, spare_die):
    text = page(language, "rules", consume=consume, spare_die=spare_die)
    assert re.findall(r"^### (G\d+) ", text, re.MULTILINE) == RULES
    table = re.findall(r"\| (\d) \|$", text.split("### G22")[1].split("### G23")[0], re.MULTILINE)
    dice = [("home", "home"), ("home", "novelty"), ("novelty", "home"), ("novelty", "novelty")]
    earned = [ship("consume", *pair, options={"consume": consume})["chips"] for pair in dice]
    assert [int(chips) for chips in table] == earned


@pytest.mark.parametrize(("language", "choice"), [("en", "may stop"), ("it", "puoi fermarti")])
@pytest.mark.parametrize("keep", ["all", "optional"])
def test_the_rule_on_keeping_gives_its_own_reading_and_a_note_names_both(language, choice, keep):
    rule = page(language, "rules", keep=keep).split("### G31")[1].split("### G32")[0]
    text, note = rule.split("[!NOTE]")
    assert (choice in text) == (keep == "optional")
    assert re.findall(r'`keep =[\s>]+"(\w+)"`', note) == ["all", "optional"]
