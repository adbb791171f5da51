"""Marks: what a game or a variant puts on cells, for pictures to show."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..components.kinds import Cells
from ..components.zones import Pieces
from ..declared.fields import Field
from ..language import _
from ..rules.game import Game
from ..text import plain
from .colours import seat_colour
from .scene import Scene

Mark = dict[str, Any]

_LONGEST_WORD = 5
# What tells a shape from a disc in a terminal.
_SHAPE_SIGNS = {"crown": "♛", "pawn": "♙", "square": "■", "diamond": "◆", "triangle": "▲"}


def mark(
    cell: int | str,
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


def sign_of(mark: Mapping[str, Any]) -> str:
    """What a picture writes on a mark. Where seats share a symbol, the owner's letter is first."""
    symbol: str = mark["symbol"]
    return symbol if "shape" in mark else mark.get("owner", "") + symbol


def terminal_symbol(mark: Mapping[str, Any]) -> str:
    """The character for a mark's kind, which is empty for a player's plain disc."""
    plain_disc = "" if "seat" in mark or "shape" not in mark else "●"
    return mark["symbol"] or _SHAPE_SIGNS.get(mark.get("shape", ""), plain_disc)


def own_marks(game: Game, scene: Scene) -> list[Mark]:
    """The marks in the game's own view, and those of its fields, labelled for a person."""
    marks = [*scene.view.get("marks", ()), *_declared_marks(game, scene, of_parts=False)]
    return _presented(marks, game, scene)


def added_marks(game: Game, scene: Scene) -> list[Mark]:
    """The same for the views of the parts that extensions have added."""
    marks: list[Mark] = []
    for name in game.parts:
        part = scene.view.get(name)
        if isinstance(part, dict):
            marks += part.get("marks", ())
    marks += _declared_marks(game, scene, of_parts=True)
    return _presented(marks, game, scene)


def all_marks(game: Game, scene: Scene) -> list[Mark]:
    return own_marks(game, scene) + added_marks(game, scene)


def marks_in_words(marks: Sequence[Mark]) -> str:
    """A board, for somebody who cannot see it."""
    cells: dict[str, list[str]] = {}
    for mark in marks:
        cell = described(str(mark["cell"]), mark.get("text", ""))
        cells.setdefault(mark["label"], []).append(cell)
    told = [f"{label}: {', '.join(names)}." for label, names in cells.items()]
    return " ".join(told) or _("The board is empty.")


def things_on(cell: int | str, game: Game, scene: Scene) -> list[str]:
    """The names of the marks on a cell."""
    here = [mark for mark in all_marks(game, scene) if mark["cell"] == cell]
    return [described(mark["label"], mark.get("text", "")) for mark in here]


def _declared_marks(game: Game, scene: Scene, *, of_parts: bool) -> Iterator[Mark]:
    for place in game.table.schema.places(len(scene.names)):
        is_in_part = place.part is not None
        if isinstance(place.field.component, Cells) and is_in_part == of_parts:
            value = place.in_view(scene.view).get(place.field.key)
            if value is not None and place.field.is_by_seat:
                for seat, cells in enumerate(value):
                    yield from _marks_of_field(place.field, seat, cells, {})
            elif value is not None:
                texts = value if place.field.form == "keyed" else {}
                yield from _marks_of_field(place.field, place.seat, place.field.items(value), texts)


def _marks_of_field(
    field: Field, seat: int | None, cells: Sequence[Any], texts: Mapping[Any, Any]
) -> Iterator[Mark]:
    pieces = field.pieces or Pieces()
    label = pieces.label or field.label or field.key.replace("_", " ")
    colour = pieces.colour if seat is None else seat_colour(seat)
    for cell in cells:
        text = texts.get(cell)
        made = mark(field.item_type(cell), pieces.symbol, label, colour, seat, text=text)
        if text is None and pieces.shape:
            made["shape"] = pieces.shape
        yield made


def _presented(marks: Sequence[Mark], game: Game, scene: Scene) -> list[Mark]:
    """A mark gains its `owner`'s letter, if only colour would tell it from another seat's."""
    labelled = [_labelled(mark, game, scene) for mark in marks]
    owned = [mark for mark in labelled if "seat" in mark]
    symbols = {mark["symbol"] for mark in owned}
    symbols_by_seat = {(mark["symbol"], mark["seat"]) for mark in owned}
    is_shared = len(symbols) < len(symbols_by_seat)
    for mark in owned:
        if is_shared or "shape" in mark or not mark["symbol"]:
            mark["owner"] = seat_letter(mark["seat"])
        if is_shared and "text" in mark and len(symbols) == 1:  # a cell has little room
            mark["symbol"] = ""
    return labelled


def _labelled(mark: Mark, game: Game, scene: Scene) -> Mark:
    """A copy of a mark, with its name in the current language, and its owner's."""
    kind = label = plain(game.gettext(mark["label"]))
    if mark.get("seat") is not None:
        label = _("{thing} of {player}").format(thing=label, player=scene.names[mark["seat"]])
    labelled = mark | {"label": label, "kind": kind}
    if isinstance(mark.get("text"), str):
        labelled["text"] = game.gettext(mark["text"])
    return labelled
