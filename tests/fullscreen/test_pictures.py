"""The games' pictures, read as plain text."""

import random
import re

import pytest
from rich.cells import cell_len

import tavoliere
from tavoliere import PUBLIC
from tavoliere.display import Drawing, Preview, Scene, Screen


def drawn(match, onlooker=0, size=(80, 17)):
    screen = Screen.of(match.game, match.options)
    return screen.picture(Scene.of(match, onlooker), *size).plain


def place_of(cell, picture):
    for row, line in enumerate(picture.splitlines()):
        if found := re.search(rf"(?<![0-9]){cell}(?![0-9])", line[:54]):
            return found.start(), row
    raise AssertionError(f"no cell {cell}")


def town(players, **position):
    options = position.pop("options", {})
    position["players"] = players
    return tavoliere.start(
        "alligators", players=len(players), position=position, options=options, dice=[2]
    )


@pytest.mark.parametrize(("game", "players"), [("alligators", 6), ("galaxy", 5)])
def test_the_most_players_fit_a_small_window_all_game(game, players):
    names = [f"{letter}lessandra Maria della Rovere" for letter in "ABCDEF"[:players]]
    match, luck = tavoliere.start(game, players=names, seed=1), random.Random(1)
    while not match.result:
        seat = match.to_move[0]
        match.play(seat, match.suggest(seat) if match.round > 1 else match.moves(seat)[0])
        if luck.random() < 0.15:
            lines = drawn(match, seat).splitlines()
            assert len(lines) <= 17
            assert max(map(cell_len, lines)) <= 80
    assert names[0][:8] in drawn(match, None)


def test_the_board_is_round_and_counts_counter_clockwise_from_the_top():
    picture = drawn(town([{"column": [8]}, {"column": [77]}]))
    at = {cell: place_of(cell, picture) for cell in range(1, 91)}
    assert [at[cell][1] for cell in (1, 2, 3, 4, 5, 50, 46)] == [0, 1, 2, 3, 4, 12, 16]
    assert at[21][0] < at[25][0] < at[1][0] < at[75][0] < at[71][0]


@pytest.mark.parametrize(("rays", "rings"), [(6, 2), (13, 4), (20, 5), (24, 6), (72, 12)])
def test_every_cell_of_any_board_is_numbered_within_the_width(rays, rings):
    options = {"rays": rays, "rings": rings, "citizens": 2}
    picture = drawn(tavoliere.start("alligators", players=2, seed=1, options=options))
    assert {*range(1, rays * rings + 1)} <= {int(it) for it in re.findall("[0-9]+", picture)}
    assert max(map(cell_len, picture.splitlines())) <= 80
    assert ("Each row is a ring" in picture) == (rays >= 24)


def test_pieces_and_threats_are_told_apart_without_colour():
    match = town(
        [{"column": [13, 8], "character": 8}, {"column": []}],
        citizens=[70],
        alligators=[[29, 24]],
        options={"blocked": [60], "citizens": 2},
    )
    picture = drawn(match)
    # Its ring has speed 2, so it goes from 29 by 34 to 39, and its tail ends on 34.
    for label in ("a13*", "A8", "☺70", "#60", "▼29", "≈24", "34×", "39×"):
        assert label in picture
    assert "B" in picture.splitlines()[8][:54]


def test_cells_that_an_alligator_only_crosses_differ_from_where_it_stops():
    picture = drawn(town([{"column": [8]}, {"column": [77]}], alligators=[[1]]))
    assert re.findall("([0-9]+)!", picture) == ["6", "11", "16", "21"]
    assert re.findall("([0-9]+)×", picture) == ["26"]


def test_cards_of_a_set_are_marked_for_their_owner_alone():
    match = town([{"column": [8], "hand": [5, 10, 15, 62]}, {"column": [77]}])
    picture = drawn(match, 0)
    assert re.findall(r"\[(\d+)] red", picture) == ["5", "10", "15"]
    # Card 62 is green, and shows a star, a ladder, a goat and wheat.
    assert re.search(r" 62 +gre\w* +sta\w* +lad\w* +goa\w* +whe", picture)
    assert "Hand: red 3/3" in picture
    assert "Hand" not in drawn(match, 1) + drawn(match, PUBLIC)


def test_a_good_shows_what_trading_and_consuming_would_pay():
    player = {
        "tableau": ["gem-world", "mining-world"],
        "goods": {"gem-world": ["novelty"], "mining-world": ["home"]},
        "workers": {"ship": ["consumption"]},
    }
    match = tavoliere.start(
        "galaxy", players=2, position={"phase": "ship", "players": [player, {}]}
    )
    assert "Gem World [N]$3/★3" in drawn(match)
    assert "Mining World [H]$4/★1" in drawn(match)


def test_goods_keep_their_prices_in_the_fullest_empire():
    faces = tavoliere.start("galaxy", players=2).options.tile_set.tiles.values()
    worlds = list(dict.fromkeys(["lost-alien-battle-fleet", *faces]))[:14]
    player = {"tableau": worlds, "goods": {worlds[0]: ["home"]}, "workers": {"ship": ["home"] * 7}}
    position = {"phase": "ship", "players": [player, {}, {}, {}, {}]}
    picture = drawn(tavoliere.start("galaxy", players=5, position=position))
    assert len(picture.splitlines()) <= 17
    assert "[H]$6/★1" in picture and "Player 5" in picture


def test_both_sides_of_a_drawn_tile_share_a_line():
    match = tavoliere.start("galaxy", players=2, seed=1)
    tiles, lines = match.options.tile_set, drawn(match).splitlines()
    for key in match.view(0)["players"][0]["hand"]:
        front, back = tiles.faces[key].name, tiles.faces[tiles.tiles[key]].name
        assert any(front in line and back in line for line in lines)
        assert front not in drawn(match, 1)


def test_the_roll_is_shown_until_the_next():
    match = town([{"column": [8]}, {"column": [77]}])
    match.play(0, "to 9")
    assert "Roll [2] 1 step to take" in drawn(match)
    assert "│ ●     │" in drawn(match, size=(130, 36))  # a pip of the two
    panels = Drawing.of(match.game).panels(Preview(Scene.of(match, 1)))
    (trays,) = next(panel.rows for panel in panels if panel.name == "table")
    shown = {tray.title: [piece.name for piece in tray.pieces] for tray in trays}
    assert shown == {"Deck": [f"{len(match.state.deck)} cards"], "Roll": ["2"]}


def test_an_opponents_empire_grows_with_the_window_and_keeps_its_secrets():
    rival = {
        "tableau": ["gem-world", "investment-credits"],
        "goods": {"gem-world": ["novelty"]},
        "worlds": ["mining-world", "plague-world"],
        "cup": ["home", "home", "military"],
    }
    own = {"workers": {"explore": ["home"]}}
    match = tavoliere.start("galaxy", position={"phase": "explore", "players": [own, rival]})
    small, large = drawn(match, size=(80, 7)), drawn(match, size=(120, 40))
    assert re.search(r"Player 2 .*N2•◆4 →R3$", small, re.MULTILINE)
    assert "Cup 2HM" in large and "Gem World [N]" in large
    assert "→R3 Mining World 0/3 +1" in large
    assert "Plague" not in large
