"""Marks with texts, the default panel, and marks among Alligators' own signs."""

import re
from xml.etree import ElementTree

import attrs
import pytest

import tavoliere as tv
from authors.skirmish import MISSION, SKIRMISH
from tavoliere.display import Drawing, Preview, Scene, Screen
from tavoliere.language import speaking
from tavoliere_alligators import ALLIGATORS
from tavoliere_damabianca import Board, Overlay, mark
from tavoliere_damabianca.controls import BoardControls
from tavoliere_damabianca.svg import BoardPicture

SCENE = Scene.of(tv.start(SKIRMISH, players=["Anna", "Ugo"]), 0)
SCREEN, DRAWING = Screen.of(SKIRMISH), Drawing.of(SKIRMISH)
# Anna holds the even rays, and a cell has ten armies more than its number.
ARMIES = {cell: f"{'AB'[(cell - 1) // 5 % 2]}{cell + 10}" for cell in range(1, 91)}


def by_spot(picture):
    found = {}
    for start, end, style in picture.spans:
        name = "" if isinstance(style, str) else style.meta.get("spot", "")
        if name.isdecimal():
            found[int(name)] = found.get(int(name), "") + picture.plain[start:end].replace(" ", "")
    return found


def texts(svg):
    return [it for it in ElementTree.fromstring(svg).iter() if it.tag.endswith("}text")]


def seeing(**view):
    return SCENE._replace(view=SCENE.view | view)


@pytest.mark.parametrize("size", [(40, 17), (79, 17), (120, 25), (90, 40), (160, 50)])
def test_each_cell_shows_its_number_its_owner_and_its_armies(size):
    picture = SCREEN.picture(SCENE, *size)
    cells = by_spot(picture)
    assert all(cells[cell] == f"{cell}{armies}" for cell, armies in ARMIES.items())
    assert picture.plain.count("armies") == 2  # in the legend, once for each player
    assert max(map(len, picture.plain.splitlines())) <= size[0]


def test_a_mark_shares_a_cell_with_a_piece_and_gives_way_to_the_sign_of_a_choice():
    scene = seeing(marks=[*SCENE.view["marks"], mark(3, "*", "goal"), mark(4, "*", "goal")])
    assert by_spot(SCREEN.picture(scene, 80, 17))[3] == "3*A13"
    cells = by_spot(SCREEN.preview(Preview(scene, lit=("3",)), 80, 17))
    assert (cells[3], cells[4]) == ("3○A13", "4*A14")


def test_a_full_board_and_its_panel_fit_a_small_terminal():
    picture = SCREEN.picture(SCENE, 80, 17).plain
    assert len(picture.splitlines()) <= 17
    assert MISSION in " ".join(picture.split())


def test_a_choice_shows_without_colour_and_hides_no_armies():
    cells = by_spot(SCREEN.preview(Preview(SCENE, lit=("8",), picked=("3",)), 80, 17))
    assert (cells[3], cells[8]) == ("3•A13", "8○B18")


def test_the_svg_shows_the_armies_and_the_rest_of_the_view():
    written = [it.text for it in texts(DRAWING.svg(SCENE))]
    assert all(written[written.index(it) - 1] == str(cell) for cell, it in ARMIES.items())
    assert f"Anna Reserve: 3 Mission: {MISSION} Ugo Reserve: 3" in " ".join(written)
    assert "Truce" not in written
    assert [text.text for text in texts(DRAWING.svg(seeing(truce=True)))][-1] == "Truce"


def test_a_long_word_is_cut_on_its_cell_and_whole_when_pointed_at():
    scene = seeing(marks=[mark(7, "#", "town", text="Bologna"), mark(8, "#", "town", text=0)])
    cells = by_spot(SCREEN.picture(scene, 160, 50))
    assert (cells[7], cells[8]) == ("7#Bolo…", "8#0")
    assert BoardControls(SKIRMISH, SCREEN.options).explain("7", scene) == (
        "Cell 7: town (Bologna)."
    )


@pytest.mark.parametrize("height", [3, 40])
def test_the_panel_wraps_and_cuts_nothing(height):
    lines = [it.plain for it in SCREEN.panel(SCENE, 25, height)]
    assert max(map(len, lines)) <= 25
    assert MISSION in " ".join(" ".join(lines).split())


def test_the_panel_leaves_out_only_what_the_marks_show():
    def keys(scene):
        return re.findall(r"(\w+):", " ".join(it.plain for it in SCREEN.panel(scene, 999, 40)))

    assert keys(SCENE) == ["Reserve", "Mission", "Reserve"]
    assert "Armies" in keys(seeing(armies=SCENE.view["armies"] | {"1": 500}))


def test_the_panel_translates_texts():
    scene = seeing(players=[{"mission": "Where?"}, {}])  # a text that the kit's catalogue has
    with speaking("it"):
        assert "Mission: Dove?" in SCREEN.picture(scene, 80, 17).plain
        assert "Mission: Dove?" in DRAWING.svg(scene)


@pytest.mark.parametrize(("text", "shown"), [(None, "{0}{1}{2}"), (12, "{1}{0}{2}12")])
def test_seats_that_share_symbols_keep_both_their_kinds_and_their_owners(text, shown):
    pieces = {1: (0, "♞"), 2: (0, "♜"), 3: (1, "♞"), 4: (1, "♜")}
    marks = [
        mark(cell, symbol, "piece", "red", seat, text=text)
        for cell, (seat, symbol) in pieces.items()
    ]
    cells = by_spot(SCREEN.picture(seeing(marks=marks), 200, 60))
    written = " ".join(text.text for text in texts(DRAWING.svg(seeing(marks=marks))))
    for cell, (seat, symbol) in pieces.items():
        assert cells[cell] == shown.format("AB"[seat], cell, symbol)
        assert "AB"[seat] + symbol in written


class Water(Overlay):
    symbol, label = "~", "water"


@pytest.mark.parametrize("citizens", [[60, 70], [13, 70]])
def test_a_mark_hides_no_danger_sign(citizens):
    game = attrs.evolve(ALLIGATORS, id="wet", parts={"water": Water})
    position = {
        "citizens": citizens,
        "alligators": [[8, 3]],
        "players": [{"column": [41]}, {"column": [77]}],
        "water": {"cells": [13, 50]},
    }
    match = tv.start(game, position=position, options={"citizens": 2}, dice=[3])
    cells = by_spot(Screen.of(game, match.options).picture(Scene.of(match, 0), 80, 17))
    assert re.fullmatch("☺13[!×]" if 13 in citizens else "~13[!×]", cells[13])
    assert cells[50] == "50~"


def test_two_symbols_on_a_cell_of_the_svg_lie_apart():
    picture = BoardPicture(Board.of())
    picture.marks([mark(13, "×", "bitten", "red"), mark(13, "~", "water")])
    bite, water = [it for it in texts(picture.svg()) if it.text in "×~"][:2]
    assert float(water.get("y")) - float(bite.get("y")) > 0.9 * float(bite.get("font-size"))
