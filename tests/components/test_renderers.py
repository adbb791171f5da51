"""The shared renderers, on panels that belong to no game."""

import subprocess
import sys

import pytest
from rich.cells import cell_len

from components.parlour import parlour
from tavoliere.display import Glyph, Panel, Piece, Scene, Tray
from tavoliere.display.canvas import Canvas
from tavoliere.display.tabletop.svg import storyboard_figures
from tavoliere.display.tabletop.text import panels_as_lines
from tavoliere.display.tabletop.theme import Theme


def bead(key=""):
    return Piece("bead", Canvas().svg(20, 20), key=key, glyph=Glyph("(o)", brief="o"))


def never_painted():
    raise AssertionError("a terminal asked for a picture")


def house(name, beads=0):
    glyph = Glyph(name[0], brief=name[0], details=f"The {name} stands by the river.")
    return Piece(name, never_painted, name, "pays 1", pieces=[bead()] * beads, glyph=glyph)


def lines(rows, width, height):
    panels = [Panel("own", rows=rows, seat=0)]
    drawn = panels_as_lines(panels, Scene.of(parlour(), 0), width, height)
    return [line.plain.rstrip() for line in drawn]


def test_captions_give_way_to_signs_as_the_rows_run_out():
    rows = [[Tray("Town", [house("Mill", 1), house("Inn"), house("Forge")])]]
    assert lines(rows, 60, 1) == ["Town M•I F"]
    assert lines(rows, 60, 2)[1] == "M Mill (o) pays 1 I Inn pays 1      F Forge pays 1"
    assert lines(rows, 60, 4)[1] == "M Mill (o)  The Mill stands by the river."


@pytest.mark.parametrize(
    ("width", "line"),
    [(30, "Cup (o) (o) (o) (o)"), (17, "Cup (o)(o)(o)(o)"), (10, "Cup 4o")],
)
def test_loose_pieces_close_up_and_are_then_counted(width, line):
    assert lines([[Tray("Cup", [bead()] * 4)]], width, 9) == [line]


@pytest.mark.parametrize("width", [1, 7, 25, 80])
def test_every_arrangement_can_be_drawn_at_any_width(width):
    houses = [house("Mill", 3), house("Inn")]
    rows = [[Tray("A tray", houses, arrangement=kind)] for kind in ("pairs", "stack", "loose")]
    rows.append([Tray(title, [bead()] * 2, arrangement="column") for title in "AB"])
    drawn = lines(rows, width, 30)
    assert len(drawn) >= len(rows)
    assert width < 25 or max(map(cell_len, drawn)) <= width


def test_a_row_keeps_its_room_through_a_storyboard():
    def frame(count):
        return [Panel("table", rows=[[Tray("Cup", [bead()] * count)], [Tray("Bag", [bead("x")])]])]

    empty, full = storyboard_figures([frame(0), frame(40)], Theme())
    (alone,) = storyboard_figures([frame(0)], Theme())
    assert empty.height == full.height > alone.height
    assert empty.boxes["x"] == full.boxes["x"]
    assert (full.boxes["x"].right - full.boxes["x"].left) == 20


def test_a_table_is_laid_out_for_a_terminal_without_drawsvg():
    script = (
        "import sys, tavoliere.display.tabletop.layout, tavoliere_damabianca.screen;"
        "sys.exit('drawsvg' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
