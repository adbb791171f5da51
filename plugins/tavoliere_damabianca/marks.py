"""Marks: what a game or a variant puts on cells, for pictures to show."""

from typing import Any, ClassVar

import attrs

from tavoliere import BadData, Game, Part, Viewer
from tavoliere.display import Scene
from tavoliere.text import plain

from .language import _

__all__ = ["Overlay", "mark"]


def mark(
    cell: int, symbol: str, label: str, colour: str = "blue", seat: int | None = None
) -> dict[str, Any]:
    """A mark as a view holds it: one character, a name marked with `N_`, and a colour's name.

    A player's piece has a `seat` too, so that a legend can say whose it is.
    """
    owner = {} if seat is None else {"seat": seat}
    return {"cell": cell, "symbol": symbol, "label": label, "colour": colour, **owner}


def own_marks(game: Game, scene: Scene) -> list[dict[str, Any]]:
    """The marks in the game's own view, labelled for a person."""
    return [_labelled(it, game, scene) for it in scene.view.get("marks", ())]


def added_marks(game: Game, scene: Scene) -> list[dict[str, Any]]:
    """The same for the views of the parts that extensions have added."""
    views = (scene.view.get(name) for name in game.parts)
    parts = [view for view in views if isinstance(view, dict)]
    return [_labelled(it, game, scene) for part in parts for it in part.get("marks", ())]


def _labelled(mark: dict[str, Any], game: Game, scene: Scene) -> dict[str, Any]:
    """A mark with its name in the current language, and its owner's."""
    label = plain(game.gettext(mark["label"]))
    if (seat := mark.get("seat")) is not None:
        label = _("{thing} of {player}").format(thing=label, player=scene.names[seat])
    return mark | {"label": label}


@attrs.define
class Overlay(Part):
    """A variant's part that is a set of cells, all marked alike and seen by everybody.

    A subclass gives the `symbol` and `label` of its marks, and may give their `colour`.
    """

    cells: set[int] = attrs.Factory(set)

    symbol: ClassVar[str]
    label: ClassVar[str]
    colour: ClassVar[str] = "blue"
    unordered = frozenset({"cells"})
    derived = frozenset({"marks"})

    def view(self, viewer: Viewer) -> dict[str, Any]:
        cells = sorted(self.cells)
        marks = [mark(cell, self.symbol, self.label, self.colour) for cell in cells]
        return {"cells": cells, "marks": marks}

    def validate(self, state: Any) -> None:
        on_board = state.options.board.cells
        if stray := self.cells.difference(on_board):
            cause = _("There is no cell {cell} on a board of {size} cells.")
            raise BadData("cells", cause.format(cell=min(stray), size=len(on_board)))
