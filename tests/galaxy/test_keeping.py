"""G31's ruling on keeping one die or two, from the rule to the bot and the controls."""

import tomllib
from importlib.resources import files
from pathlib import Path

import pytest
import tomli_w

import tavoliere
from tavoliere import IllegalMove, Rules
from tavoliere.display import Controls, Scene, Words
from tavoliere_galaxy import GALAXY

PIRATES = ["galactic-exchange", "space-piracy"]
COSTING = {2: "gem-world", 3: "comet-zone"}


def settling(dice, tableau=PIRATES, game="galaxy-published", selected=("ship",), **given):
    """Anna pays for a world with exactly these dice."""
    anna = {"tableau": tableau, "worlds": [COSTING[len(dice)]], "workers": {"settle": dice}}
    position = {"phase": "settle", "selected": ["settle", *selected], "players": [anna, {}]}
    return tavoliere.start(game, position=position, until="manage", **given)


def after(match, *moves):
    """Anna's cup and citizenry, once these moves end the round, less Gem World's new die."""
    for move in moves:
        match.play(0, move)
    assert match.to_move == []
    anna = match.view()["players"][0]
    return [die for die in anna["cup"] if die != "novelty"], anna["citizenry"]


def tiles_with(folder, face, **change):
    text = files("tavoliere_galaxy").joinpath("galaxy-tiles.toml").read_text("utf-8")
    tiles = tomllib.loads(text)
    tiles["faces"][face]["powers"][0] |= change
    (path := folder / "tiles.toml").write_text(tomli_w.dumps(tiles), encoding="utf-8")
    return {"tiles": str(path)}


@pytest.mark.parametrize("counter", ["space-piracy", "galactic-religion"])
def test_a_player_who_counts_citizens_keeps_one_die_or_two(counter):
    match = settling(["home", "military"], ["galactic-exchange", counter])
    assert match.moves(0) == ["keep home", "keep military"]
    match.play(0, "keep home")
    assert match.moves(0) == ["keep military", "done"]
    assert after(match.copy(), "done") == (["home"], ["military"])
    assert after(match, "keep military") == (["home", "military"], [])


@pytest.mark.parametrize(
    ("game", "tableau"),
    [("galaxy", PIRATES), ("galaxy-published", ["galactic-exchange", "merchant-guild"])],
)
def test_anybody_else_keeps_two(game, tableau):
    assert after(settling(["home", "military"], tableau, game)) == (["home", "military"], [])
    match = settling(["home", "military", "genes"], tableau, game)
    match.play(0, "keep genes")
    assert match.moves(0) == ["keep home", "keep military"]


def test_the_second_die_is_the_last():
    match = settling(["home", "military", "genes"])
    assert after(match, "keep genes", "keep home") == (["genes", "home"], ["military"])


def test_the_first_of_like_dice_is_kept_unasked():
    assert after(settling(["military"] * 2), "done") == (["military"], ["military"])


def test_dice_of_a_named_colour_are_kept_and_are_not_the_first_pick():
    tableau = [*PIRATES, "new-galactic-order"]
    assert after(settling(["home", "military"], tableau)) == (["home", "military"], [])
    match = settling(["home", "military", "genes"], tableau)
    assert match.moves(0) == ["keep home", "keep genes"]
    assert after(match, "keep genes", "done") == (["genes", "military"], ["home"])


def test_a_power_that_keeps_three_may_stop_at_two(tmp_path):
    options = tiles_with(tmp_path, "galactic-exchange", count=3)
    match = settling(["home", "military", "genes"], options=options)
    assert after(match, "keep genes", "keep home", "done") == (["genes", "home"], ["military"])


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [([], "done", "must keep one die"), (["keep home"], "keep home", "No home die")],
)
def test_refusals_cite_the_rule(before, move, reason):
    match = settling(["home", "military"])
    for earlier in before:
        match.play(0, earlier)
    with pytest.raises(IllegalMove, match=rf"{reason}.*\(G31\)"):
        match.play(0, move)


def test_an_override_of_keep_limits_every_pick():
    rules = Rules(__name__)

    @rules.override("keep")
    def no_genes(usual, galaxy, seat, count):
        return [move for move in usual(galaxy, seat, count) if move.args[0] != "genes"]

    game = GALAXY.extend(id="outside", title="Outside", rules=rules)
    match = settling(["home", "military", "genes"], game=game, options={"keep": "optional"})
    match.play(0, "keep home")
    assert match.moves(0) == ["keep military", "done"]


def test_a_released_save_of_the_variant_still_keeps_two(caplog):
    """In it, Anna kept both dice for Gem World unasked, and then one of three for Comet Zone."""
    match = tavoliere.load(Path(__file__).parents[1] / "saves/format-1/galaxy-published-keep.json")
    assert (match.game.id, match.options.keep, caplog.text) == ("galaxy-published", "all", "")
    assert match.moves(0) == ["keep home", "keep military"]
    for _move in range(3):
        match.undo()
    for move in ["spend home", "spend home"]:
        match.play(0, move)
    assert match.view()["players"][0]["cup"] == ["home", "home", "novelty"]


def test_a_save_made_between_the_two_dice_may_still_stop(tmp_path):
    settling(["military"] * 2).save(path := tmp_path / "game.json")
    assert after(tavoliere.load(path), "done") == (["military"], ["military"])


@pytest.mark.parametrize(
    ("dice", "cups"),
    [
        (["home", "military"], [["home"], ["military"], ["home", "military"]]),
        (["home", "home", "genes"], [["home"], ["genes"], ["home", "home"], ["genes", "home"]]),
        (["home", "home"], [["home"], ["home", "home"]]),
    ],
)
def test_the_full_screen_offers_each_handful_of_one_die_or_two(dice, cups):
    match = settling(dice)
    first = Controls.of(match.game).gesture(Scene.of(match, 0), match.imagine(0, 0))

    def confirmable(gesture):
        for offer in gesture.offers:
            if offer.moves:
                yield tuple(after(match.copy(), *offer.moves)[0])
            elif offer.spot.endswith("@paid"):
                yield from confirmable(offer.then())

    kept = list(confirmable(first))
    assert set(kept) == set(map(tuple, cups))
    assert len(kept[0]) == 2


def test_stopping_has_its_own_words():
    match = settling(["home", "home"])
    words, scene = Words.of(match.game, match.options), Scene.of(match, 0)
    assert words.move(scene.moves[-1], scene) == "Keep no more dice"


def by_bot(match):
    while match.to_move:
        match.play(0, match.suggest(0))
    return after(match)


def test_the_bot_leaves_the_die_that_earns():
    assert by_bot(settling(["home", "home", "military"])) == (["home", "home"], ["military"])


@pytest.mark.parametrize(
    ("credits", "selected", "left"), [(3, ["ship"], ["military"]), (3, [], []), (1, ["ship"], [])]
)
def test_the_bot_stops_only_if_a_die_earns_more_than_it_costs(tmp_path, credits, selected, left):
    options = tiles_with(tmp_path, "space-piracy", credits=credits)
    assert by_bot(settling(["home", "military"], selected=selected, options=options))[1] == left
