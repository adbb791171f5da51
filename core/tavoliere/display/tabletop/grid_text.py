"""A square or hexagonal grid in a terminal."""

from collections.abc import Sequence

from rich.text import Text

from ...components.boards import Grid, HexGrid
from ...language import _
from ...text import plain
from ..colours import paint, seat_colour
from ..marks import Mark, caption, seat_letter, terminal_symbol
from ..scene import Preview
from ..styles import LIT, PATH, legible_on, spot
from .grid import cells_worth_lighting
from .latest import last_path
from .lines import Block, packed

_GROUNDS = ("#b2b2b2 on #3a3a3a", "#b2b2b2 on #262626")
_ROW_NAME_WIDTH = 3


def grid_lines(grid: Grid, marks: Sequence[Mark], preview: Preview, width: int) -> Block:
    """Cells are as wide as the room allows. The last move is in brackets, or else underlined."""
    # A piece hides any other mark on its cell.
    uppermost = {mark["cell"]: mark for mark in sorted(marks, key=lambda mark: "seat" in mark)}
    longest = max((len(_sign(mark)) for mark in uppermost.values()), default=1)
    is_hexagonal = isinstance(grid, HexGrid)
    across = grid.columns + (grid.rows - 1) / 2 if is_hexagonal else grid.columns
    cell_width = max(longest + 2, 4)
    if across * cell_width + 2 * _ROW_NAME_WIDTH > width:
        cell_width = max(longest, 2)
    if is_hexagonal:
        cell_width += cell_width % 2  # so that a row can move by half a cell

    cells = _Cells(grid, uppermost, preview, cell_width)
    names = "".join(
        cell[0].center(cell_width - cell_width % 2).ljust(cell_width) for cell in grid.edge("top")
    )
    lines = [Text.assemble(" " * _ROW_NAME_WIDTH, (names, _edge_style(grid, "top")))]
    for row in range(grid.rows):
        indent = " " * (row * cell_width // 2 if is_hexagonal else 0)
        line = Text.assemble(indent, (f"{row + 1:>2} ", _edge_style(grid, "left")))
        for cell in grid.cells[row * grid.columns : (row + 1) * grid.columns]:
            line.append(cells.text(cell))
        if "right" in grid.goals:
            line.append(f" {row + 1:<2}", _edge_style(grid, "right"))
        lines.append(line)
    if "bottom" in grid.goals:
        margin = indent + " " * _ROW_NAME_WIDTH
        lines.append(Text.assemble(margin, (names, _edge_style(grid, "bottom"))))
    return lines


class _Cells:
    def __init__(self, grid: Grid, marks: dict[str, Mark], preview: Preview, width: int) -> None:
        self._grid = grid
        self._marks = marks
        self._width = width
        self._lit = cells_worth_lighting(grid, preview)
        self._picked = preview.picked
        self._last = last_path(preview.scene)[-1:]

    def text(self, cell: str) -> Text:
        mark = self._marks.get(cell)
        is_dark = isinstance(self._grid, HexGrid) or sum(self._grid.place(cell)) % 2
        sign, style = "·", _GROUNDS[bool(is_dark)]
        if mark:
            sign, style = _sign(mark), "bold " + legible_on(paint(mark["colour"]))
        elif cell in self._lit:
            sign, style = "○", LIT
        if cell in self._picked:
            sign, style = sign if mark else "•", PATH
        has_room = len(sign) + 2 <= self._width
        if cell in self._last and has_room:
            sign = f"({sign})"
        elif cell in self._last:
            style += " underline"
        elif has_room:
            sign = f" {sign} "
        text = Text.assemble((sign.ljust(self._width), style))
        if isinstance(self._grid, HexGrid) and len(sign) < self._width:
            text.stylize(_GROUNDS[1], len(sign))  # a gap between neighbours
        text.stylize(spot(cell))
        return text


def _sign(mark: Mark) -> str:
    return plain(mark.get("owner", "") + terminal_symbol(mark) + caption(mark))


def _edge_style(grid: Grid, side: str) -> str:
    if side not in grid.goals:
        return "dim"
    return legible_on(paint(seat_colour(grid.goals[side])))


def grid_legend(grid: Grid, marks: Sequence[Mark], names: Sequence[str], width: int) -> Block:
    entries = {}
    for mark in marks:
        sign = _sign({key: value for key, value in mark.items() if key != "text"})
        style = legible_on(paint(mark["colour"]))
        entries[mark["label"]] = Text.assemble((sign, style), " ", (mark["label"], "dim"))
    legend = list(entries.values())
    for seat, name in enumerate(names):
        sides = [side for side, owner in grid.goals.items() if owner == seat]
        if sides:
            arrow = "↕" if {"top", "bottom"}.intersection(sides) else "↔"
            style = legible_on(paint(seat_colour(seat)))
            text = _("edges of {player}").format(player=name)
            legend.append(Text.assemble((seat_letter(seat) + arrow, style), " ", (text, "dim")))
    return packed(legend, width)
