"""A terrain's item, and its cells as they are tapped or typed."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tavoliere import BadData, TavoliereError
from tavoliere.rules.options import Option
from tavoliere.rules.written.model import Terrain
from tavoliere.session.typed import read_typed
from tavoliere.text import quoted

from ....language import N_, _
from .blanks import Blank, Item, Line, Outcome, Table, change, choice
from .named import add_named, named_items
from .scope import Scope

_SYMBOLS = "≈*+%§¤▲♣♥★⌂"
_COLOURS = {
    "blue": N_("blue"),
    "cyan": N_("light blue"),
    "green": N_("green"),
    "yellow": N_("yellow"),
    "orange": N_("orange"),
    "red": N_("red"),
    "pink": N_("pink"),
    "violet": N_("violet"),
    "brown": N_("brown"),
    "grey": N_("grey"),
}
_LONGEST_LIST = 10_000  # characters


def has_board(scope: Scope) -> bool:
    return "cover" in scope.vocabulary.effects


def add_terrain(scope: Scope) -> Outcome:
    return add_named(scope, "terrain", _("Terrain"), {"cells": []})


def terrain_items(scope: Scope, is_tapped: bool) -> Iterator[Item]:
    """`is_tapped` if the workshop has a picture of the board."""
    for name, table, item in named_items(scope, "terrain", _("Terrain")):
        if terrain := scope.writing.terrains.get(name):
            item.sentence = scope.sentences.terrain(terrain)
            if item.is_open:
                item.lines += _lines(scope, terrain, table)
            if item.is_open and is_tapped:
                paint = Blank("paint", "board", _("Paint it on the board"), _nothing, item.key)
                item.lines.append(Line("board", [paint], "tools"))
        yield item


def _nothing(_text: str) -> None:
    """The page itself goes to the board."""


def _lines(scope: Scope, terrain: Terrain, table: Table) -> Iterator[Line]:
    symbols = {
        symbol: (symbol, partial(change, table, {"symbol": symbol}))
        for symbol in _SYMBOLS + terrain.symbol
    }
    colours = {
        colour: (_(label), partial(change, table, {"colour": colour}))
        for colour, label in ({terrain.colour: terrain.colour} | _COLOURS).items()
    }
    yield Line("symbol", [choice("choice", _("Symbol"), terrain.symbol, symbols)], "field")
    yield Line("colour", [choice("choice", _("Colour"), terrain.colour, colours)], "field")
    fill = partial(type_cells, table, scope.options.board.cells)
    cells = Blank("text", "text", _("Cells"), fill, typed_cells(terrain.cells), most=_LONGEST_LIST)
    yield Line("cells", [cells], "field")


def typed_cells(cells: Sequence[Any]) -> str:
    return ", ".join(map(str, cells))


def type_cells(table: Table, board: Sequence[Any], text: str) -> None:
    """Numbers are typed as an option's are, ranges included."""
    names: list[Any] = text.lower().replace(",", " ").replace(";", " ").split()
    if isinstance(board[0], int):
        try:
            names = read_typed(
                Option("cells", tuple[int, ...], (), low=min(board), high=max(board)), text
            )
        except BadData as error:
            raise TavoliereError(error.cause) from None
    table["cells"] = list(dict.fromkeys(_cell(board, str(name)) for name in names))


def tap_cell(table: Table, board: Sequence[Any], spot: str) -> None:
    """Cover a cell, or uncover it."""
    cell = _cell(board, spot)
    cells = table.get("cells", [])
    if cell in cells:
        table["cells"] = [other for other in cells if other != cell]
    else:
        table["cells"] = sorted([*cells, cell])


def _cell(board: Sequence[Any], name: str) -> Any:
    for cell in board:
        if str(cell).lower() == name.lower():
            return cell if isinstance(cell, int) else str(cell)
    cause = _("Terrain can lie only on the board's cells, and {cell} is not one.")
    raise TavoliereError(cause.format(cell=quoted(name)))
