"""The whole of a table that draws itself, in a terminal."""

from typing import Any

from rich.text import Text

from ...components.boards import Grid
from ...rules.game import Game
from ..marks import all_marks
from ..scene import Preview
from .grid_text import grid_legend, grid_lines
from .layout import table_panels
from .lines import as_picture, beside, width_of
from .text import panels_as_lines

_NARROWEST_SIDE = 24
_GAP = 3


def table_picture(game: Game, options: Any, preview: Preview, width: int, height: int) -> Text:
    """The panels go beside a grid if there is room, and else below it."""
    scene = preview.scene
    panels = table_panels(game, options, preview)
    grid = getattr(options, "board", None)
    if not isinstance(grid, Grid):
        return as_picture(panels_as_lines(panels, scene, width, height), width)
    marks = all_marks(game, scene)
    board = grid_lines(grid, marks, preview, width)
    side = width - width_of(board) - _GAP
    is_beside = side >= _NARROWEST_SIDE
    legend = grid_legend(grid, marks, scene.names, side if is_beside else width)
    if is_beside:
        rest = panels_as_lines(panels, scene, side, height - len(legend))
        return as_picture(beside([board, rest + legend], _GAP), width)
    telling = [panel for panel in panels if panel.facts or panel.rows]
    rest = panels_as_lines(telling, scene, width, height - len(board) - len(legend))
    return as_picture(board + rest + legend, width)
