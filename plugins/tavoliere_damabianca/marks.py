"""Marks: what a game or a variant puts on cells, for pictures to show."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import attrs

from tavoliere import BadData, Game, Part, Viewer
from tavoliere.display import Scene
from tavoliere.text import plain

from .language import _

_LONGEST_WORD = 5


def mark(
    cell: int,
    symbol: str,
    label: str,
    colour: str = "blue",
    seat: int | None = None,
    *,
    text: int | str | None = None,
) -> dict[str, Any]:
    """A mark as a view holds it: one character, a name marked with `N_`, and a colour's name.

    A player's piece has a `seat` too, so that a legend can say whose it is. A `text` is
    written on the cell: a number, such as its armies, or a word of up to five letters.
    """
    owner = {} if seat is None else {"seat": seat}
    written = {} if text is None else {"text": text}
    return {"cell": cell, "symbol": symbol, "label": label, "colour": colour, **owner, **written}


def caption(mark: Mapping[str, Any]) -> str:
    """A mark's text as it fits on a cell. A number is never cut."""
    text = plain(str(mark.get("text", "")))
    fits = len(text) <= _LONGEST_WORD or text.isdecimal()
    return text if fits else text[: _LONGEST_WORD - 1] + "…"


def described(label: str, text: object) -> str:
    """What a mark is, with its text if it has one."""
    return label if text == "" else f"{label} ({plain(str(text))})".strip()


def own_marks(game: Game, scene: Scene) -> list[dict[str, Any]]:
    """The marks in the game's own view, labelled for a person."""
    return _presented(scene.view.get("marks", ()), game, scene)


def added_marks(game: Game, scene: Scene) -> list[dict[str, Any]]:
    """The same for the views of the parts that extensions have added."""
    views = (scene.view.get(name) for name in game.parts)
    parts = [view for view in views if isinstance(view, dict)]
    return _presented([it for part in parts for it in part.get("marks", ())], game, scene)


def _presented(marks: Sequence[dict[str, Any]], game: Game, scene: Scene) -> list[dict[str, Any]]:
    """Marks with texts take their seats' letters, if only colour would tell their owners apart."""
    owned = {(it["symbol"], it["seat"]) for it in marks if "text" in it and "seat" in it}
    symbols = {symbol for symbol, _seat in owned if symbol}
    labelled = [_labelled(it, game, scene) for it in marks]
    for it in labelled:
        if len(symbols) < len(owned) and "text" in it and "seat" in it:
            it["symbol"] = chr(ord("A") + it["seat"])
    return labelled


def _labelled(mark: dict[str, Any], game: Game, scene: Scene) -> dict[str, Any]:
    """A mark with its name in the current language, and its owner's."""
    label = plain(game.gettext(mark["label"]))
    if (seat := mark.get("seat")) is not None:
        label = _("{thing} of {player}").format(thing=label, player=scene.names[seat])
    if isinstance(text := mark.get("text"), str):
        mark = mark | {"text": game.gettext(text)}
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
