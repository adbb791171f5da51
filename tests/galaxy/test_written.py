"""Galaxy's words for rules in files, and a face's own rules."""

import json
import pickle
from pathlib import Path

import pytest

import tavoliere
from galaxy.files import IDLE, at, change, pack, player, variant, when
from tavoliere import BadData, BadFile
from tavoliere.display import Controls, Drawing, Preview, Scene, Screen, Words
from tavoliere.lab.check import PROPERTIES, check
from tavoliere.language import speaking
from tavoliere.rules.rulebook import rulebook
from written.files import told

pytestmark = pytest.mark.usefixtures("in_a_folder_of_its_own")

# Spice World is a novelty world that costs 2, and Comet Zone a rare one that costs 3.
EXPLORER = {"workers": {"explore": ["home"]}}
SHIPPER = {
    "tableau": ["spice-world"],
    "goods": {"spice-world": ["novelty"]},
    "workers": {"ship": ["home"]},
}
SETTLER = {"worlds": ["comet-zone"], "workers": {"settle": ["home"] * 3}}
PRODUCER = {"tableau": ["spice-world"], "workers": {"produce": ["home"]}}
TRADE = "trade spice-world novelty home"
CONSUME = "consume spice-world novelty home"
POINT = {"points": 1}
TAX = [when("traded", {"chips": 1})]


def points(match, seat=0):
    return match.view()["ledger"]["players"][seat].get("bonus", 0)


def label(match, move):
    return Words.of(match.game, match.options).move(
        next(legal for legal in match.moves(0) if legal == move), Scene.of(match, 0)
    )


@pytest.mark.parametrize(
    ("moment", "phase", "anna", "moves", "facts"),
    [
        ("stocked", "explore", EXPLORER, ["stock home"], {"credits": 3}),
        ("scouted", "explore", EXPLORER, ["scout home"], {"credits": 1, "tiles": 0}),
        ("completed", "settle", SETTLER, [], {"colour": "rare", "cost": 3, "tiles": 1}),
        ("produced", "produce", PRODUCER, [], {"colour": "novelty", "stack": "world"}),
        ("traded", "ship", SHIPPER, [TRADE], {"colour": "novelty", "credits": 4}),
        ("consumed", "ship", SHIPPER, [CONSUME], {"cost": 2, "chips": 2}),
    ],
)
def test_a_moment_comes_once_with_its_facts(moment, phase, anna, moves, facts):
    moments = ("stocked", "scouted", "completed", "produced", "traded", "consumed")
    others = [when(other, {"points": 100}) for other in moments if other != moment]
    untrue = [when(moment, {"points": 10}, if_={key: {"not": facts[key]}}) for key in facts]
    game = variant(when(moment, POINT, if_=facts | {"phase": phase}), *untrue, *others)
    match = at(game, phase, anna, *moves)
    assert (points(match), points(match, 1)) == (1, 0)


def test_only_a_phase_that_takes_place_ends():
    game = variant(
        when("phase_end", POINT, each=True),
        when("phase_end", {"points": 10}, each=True, if_={"phase": "ship"}),
    )
    position = {"phase": "explore", "selected": ["explore", "ship"], "players": [IDLE, IDLE]}
    match = tavoliere.start(game, position=position, until="manage")
    assert [seat["score"] for seat in match.view(0)["players"]] == [12, 12]
    assert match.score_sheet().scores == [12, 12]


def test_a_development_has_no_colour():
    game = variant(
        when("completed", POINT, if_={"colour": {"not": "gray"}, "stack": "development"})
    )
    anna = {"developments": ["tax-office"], "workers": {"develop": ["home"] * 3}}
    assert points(at(game, "develop", anna, options={"tiles": pack()})) == 1


@pytest.mark.parametrize("fact", [{"stack": "world"}, {"colour": "rare"}, {"cost": 1}])
def test_a_scouted_tile_is_a_secret(fact):
    with pytest.raises(BadFile, match="is a secret"):
        variant(when("scouted", POINT, if_=fact))


def test_a_cost_changes_before_discounts_and_scores_as_printed():
    options = {"tiles": pack(powers=[{"kind": "discount", "stack": "world", "amount": 1}])}
    game = variant(change("cost", to=2, if_={"stack": "world"}))
    anna = {"tableau": ["tax-office"], "worlds": ["comet-zone"], "workers": {"settle": ["home"]}}
    anna = player(at(game, "settle", anna, options=options))
    assert (anna["worlds"], anna["score"]) == ([], 3 + 3)


def test_a_cost_is_never_negative():
    anna = player(at(variant(change("cost", by=-9)), "settle", SETTLER))
    assert (anna["tableau"], anna["cup"].count("home")) == (["comet-zone"], 3)


@pytest.mark.parametrize(
    ("rule", "phase", "anna", "move", "shown", "field", "value"),
    [
        (change("stock_income", by=3), "explore", EXPLORER, "stock home", "+$5", "credits", 6),
        (change("scout_tiles", to=3), "explore", EXPLORER, "scout home", "3 tiles", "hand_size", 3),
        (change("trade_price", by="cost"), "ship", SHIPPER, TRADE, "+$5", "credits", 6),
        (change("consume_chips", by=2), "ship", SHIPPER, CONSUME, "+4 chips", "chips", 4),
    ],
)
def test_a_changed_pay_is_shown_and_paid(rule, phase, anna, move, shown, field, value):
    match = at(variant(rule), phase, anna)
    assert label(match, move).endswith(shown)
    match.play(0, move)
    assert player(match)[field] == value


def test_abandoned_tiles_are_replaced_on_top_of_a_changed_scout():
    anna = EXPLORER | {"worlds": ["comet-zone"]}
    match = at(variant(change("scout_tiles", to=2)), "explore", anna, "abandon comet-zone")
    assert player(match)["hand_size"] == 3


def test_pictures_and_drafts_have_the_cost_of_the_phase_to_come():
    game = variant(change("cost", by=-2, if_={"phase": "settle"}))
    anna = {"worlds": ["comet-zone"], "workers": {"settle": ["home", "home", "home"]}}
    match = at(game, "assign", anna, "select settle home@settle")
    scene = Scene.of(match, 0)
    assert "0/1" in Screen.of(game).picture(scene, 100, 40).plain
    assert "0/1" in Drawing.of(game).svg(scene)
    question = Words.of(game).question(match.prompt(0), scene)
    assert "Completes Comet Zone. No work for: Settle (2 home)." in question
    assert "or 1 for you" in Controls.of(game).explain("tile comet-zone", scene)


def test_a_view_has_the_cost_of_no_buried_tile_of_another_player():
    game = variant(change("cost", by="tiles"))
    match = at(game, "explore", EXPLORER | {"worlds": ["comet-zone", "spice-world"]})
    costs = [match.view(seat)["players"][0]["rates"]["cost"] for seat in (0, 1)]
    assert costs == [{"comet-zone": 3, "spice-world": 2 + 1}, {"comet-zone": 3}]


@pytest.mark.parametrize(
    ("effect", "credits", "chips", "sentence"),
    [
        ({"credits": 2}, 5, 2, "Rule V1: Anna gains 2 credits."),
        ({"credits": 20}, 10, 2, "Anna can hold no more than $10."),
        ({"credits": -4}, 0, 2, "Anna has no credits left to lose."),
        ({"chips": "credits"}, 3, 5, "Rule V1: Anna gains 3 chips."),
        ({"chips": -1}, 3, 1, "Rule V1: Anna returns 1 chip to the pool."),
        ({"chips": -3}, 3, 0, "Anna has no chips left to return."),
    ],
)
def test_credits_and_chips_keep_within_their_limits(effect, credits, chips, sentence):
    anna = EXPLORER | {"chips": 2}
    match = at(variant(when("stocked", effect)), "explore", anna, "stock home")
    assert (player(match)["credits"], player(match)["chips"]) == (credits, chips)
    assert match.view()["pool"] == 24 - chips
    assert told(match)[-1] == sentence


def test_a_die_goes_to_the_cup_unless_the_rule_says_otherwise():
    game = variant(when("stocked", {"die": "alien"}, {"die": "rare", "to": "citizenry"}))
    anna = player(at(game, "explore", EXPLORER, "stock home"))
    assert (anna["cup"], anna["citizenry"]) == (["alien"], ["home", "rare"])
    anna = player(at(game, "explore", EXPLORER | {"cup": ["home"] * 48}, "stock home"))
    assert (anna["cup"].count("alien"), anna["citizenry"]) == (1, ["home"])  # that makes 50


def test_the_rulebook_has_them_in_both_languages():
    game = variant(
        when("completed", {"die": "alien"}, if_={"colour": ["rare", "gray"]}),
        change("cost", by=-1, if_={"stack": "development"}),
    )
    assert [rulebook(game).rules[number].text for number in ("V1", "V2")] == [
        "When a player completes a tile, if the tile's colour is rare or grey, "
        "that player adds an alien die to the cup.",
        "If the tile is a development, the cost of completing a tile goes down by 1.",
    ]
    with speaking("it"):
        assert rulebook(game).rules["V1"].text.startswith("Quando un giocatore completa una")


# A face's own rules


def test_a_face_rule_holds_for_its_owner_alone():
    ugo = {"tableau": ["comet-zone"], "goods": {"comet-zone": ["rare"]}}
    ugo |= {"workers": {"ship": ["home"]}, "developments": []}
    anna = SHIPPER | {"tableau": ["spice-world", "tax-office"]}
    match = at("galaxy", "ship", anna, TRADE, ugo=ugo, options={"tiles": pack(rules=TAX)})
    match.play(1, "trade comet-zone rare home")
    assert (player(match)["chips"], player(match, 1)["chips"]) == (1, 0)
    assert "Tax Office: Anna gains 1 chip." in told(match)


def test_a_face_rule_holds_from_the_moment_that_its_tile_is_completed():
    rules = [change("cost", by=-2), when("completed", POINT), when("phase_end", {"chips": 3})]
    anna = {"developments": ["tax-office"], "workers": {"develop": ["home"] * 3}}
    match = at("galaxy", "develop", anna, options={"tiles": pack(rules=rules)})
    assert player(match)["citizenry"] == ["home"] * 3
    assert match.score_sheet().scores == [3 + 1 + 3, 0]


def test_a_face_rule_is_written_on_its_tile():
    counters = {"ore": {"each": True, "title": "Iron"}}
    rules = [*TAX, when("stocked", {"add": "ore"})]
    game = variant(counters=counters, options={"tiles": pack(rules=rules)})
    sentences = [
        "When its owner trades a good from a tile, that player gains 1 chip.",
        "When its owner Stocks, that player gains 1 “Iron”.",
    ]
    assert Words.of(game).look_up("tax office").splitlines()[1:3] == sentences
    tiles = Drawing.of(game).pages()[1].exhibits
    assert next(tile for tile in tiles if tile.key == "tax-office").lines[1:3] == sentences
    scene = Scene.of(at(game, "explore", EXPLORER | {"tableau": ["tax-office"]}), 0)
    assert sentences[0] in Screen.of(game).picture(scene, 160, 50).plain
    (office,) = Drawing.of(game).panels(Preview(scene))[0].rows[-1][0].pieces
    assert office.text.startswith("Trade +1 chip; When its owner Stocks")
    assert len(office.icons()) == len(rules)


def test_an_untitled_rule_does_not_repeat_a_name_with_odd_spaces():
    def lines(name):
        face = {"name": name, "stack": "world", "color": "gray", "cost": 3, "rules": TAX}
        tiles = {"extends": "standard", "faces": {"old-earth": face}}
        return Words.of(variant(options={"tiles": tiles})).look_up("old-earth").splitlines()

    assert lines("Old\u00a0 Earth")[1] == lines("Old Earth")[1]


def test_a_save_carries_a_face_rule():
    anna = SHIPPER | {"tableau": ["spice-world", "tax-office"]}
    at("galaxy", "ship", anna, options={"tiles": pack(rules=TAX)}).save("game.json")
    Path("pack.toml").unlink()
    assert json.loads(Path("game.json").read_text("utf-8"))["format"] == 2
    match = pickle.loads(pickle.dumps(tavoliere.load("game.json")))
    match.play(0, TRADE)
    assert player(match)["chips"] == 1


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ([*TAX, when("trded", POINT)], r'rules\[1\].when: .*"Tax Office".*Did you mean "traded"'),
        ([when("scouted", {"chips": "cost"})], r"rules\[0\].*is a secret"),
        (TAX[0], "rules: It must be a list"),
        (0, "rules: It must be a list"),
    ],
)
def test_a_mistake_names_the_file_the_face_and_the_rule(rules, message):
    pack("taxes.toml", rules=rules)
    Path("more.toml").write_text('extends = "taxes.toml"', "utf-8")
    with pytest.raises(BadFile, match=rf"taxes.toml: faces.tax-office.{message}"):
        variant(options={"tiles": "more.toml"})


def test_a_mistake_in_a_pack_that_is_data_names_the_option():
    face = {"name": "Old Earth", "stack": "world", "color": "gray", "cost": 3, "rules": [{}]}
    tiles = {"extends": "standard", "faces": {"old-earth": face}}
    with pytest.raises(BadData, match=r"options.tiles.faces.old-earth.rules\[0\]"):
        tavoliere.start("galaxy", options={"tiles": tiles})


def test_rules_of_every_kind_pass_check():
    game = variant(
        when("setup", {"die": "military"}, each=True),
        when("scouted", {"credits": -1}, {"points": "d4"}, ask=True),
        when("stocked", {"credits": -1}, each=True, if_={"leading": True}),
        when("round_end", {"end": "points"}, if_={"round": 4}),
        change("cost", by=-1, if_={"trailing": True}),
        change("scout_tiles", by=1),
        options={"tiles": pack(cost=0, rules=TAX)},
    )
    only = [name for name in PROPERTIES if name not in ("processes", "scenarios")]
    assert check(game, games=1, players=2, only=only).failures == []
