"""Marks: what a game or a variant puts on cells, for pictures to show."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import attrs

from tavoliere import BadData, Game, Part, Viewer
from tavoliere.display import Scene
from tavoliere.text import plain

from .language import _

Mark = dict[str, Any]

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
    made: Mark = {"cell": cell, "symbol": symbol, "label": label, "colour": colour}
    if seat is not None:
        made["seat"] = seat
    if text is not None:
        made["text"] = text
    return made


def seat_letter(seat: int) -> str:
    """The capital letter by which a seat's pieces are told apart without colour."""
    return chr(ord("A") + seat % 26)


def caption(mark: Mapping[str, Any]) -> str:
    """A mark's text as it fits on a cell. A number is never cut."""
    text = plain(str(mark.get("text", "")))
    fits = len(text) <= _LONGEST_WORD or text.isdecimal()
    return text if fits else text[: _LONGEST_WORD - 1] + "…"


def described(label: str, text: object) -> str:
    """What a mark is, with its text if it has one."""
    return label if text == "" else f"{label} ({plain(str(text))})".strip()


def own_marks(game: Game, scene: Scene) -> list[Mark]:
    """The marks in the game's own view, labelled for a person."""
    return _presented(scene.view.get("marks", ()), game, scene)


def added_marks(game: Game, scene: Scene) -> list[Mark]:
    """The same for the views of the parts that extensions have added."""
    marks: list[Mark] = []
    for name in game.parts:
        part = scene.view.get(name)
        if isinstance(part, dict):
            marks += part.get("marks", ())
    return _presented(marks, game, scene)


def all_marks(game: Game, scene: Scene) -> list[Mark]:
    return own_marks(game, scene) + added_marks(game, scene)


def _presented(marks: Sequence[Mark], game: Game, scene: Scene) -> list[Mark]:
    """Marks with texts take their seats' letters, if only colour would tell their owners apart."""
    labelled = [_labelled(mark, game, scene) for mark in marks]
    owned = [mark for mark in labelled if "text" in mark and "seat" in mark]
    symbols = {mark["symbol"] for mark in owned if mark["symbol"]}
    symbols_by_seat = {(mark["symbol"], mark["seat"]) for mark in owned}
    if len(symbols) < len(symbols_by_seat):
        for mark in owned:
            mark["symbol"] = seat_letter(mark["seat"])
    return labelled


def _labelled(mark: Mark, game: Game, scene: Scene) -> Mark:
    """A copy of a mark, with its name in the current language, and its owner's."""
    label = plain(game.gettext(mark["label"]))
    if mark.get("seat") is not None:
        label = _("{thing} of {player}").format(thing=label, player=scene.names[mark["seat"]])
    labelled = mark | {"label": label}
    if isinstance(mark.get("text"), str):
        labelled["text"] = game.gettext(mark["text"])
    return labelled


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
