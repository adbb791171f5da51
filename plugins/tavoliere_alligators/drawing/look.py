"""`TownLook`: the board as a town, with people for pieces."""

from functools import lru_cache
from typing import Any

import drawsvg

from tavoliere.display.canvas import Canvas
from tavoliere.display.colours import INK, is_pale
from tavoliere.display.shapes import PAWN_DROP
from tavoliere_damabianca import Board
from tavoliere_damabianca.svg import Look, PieceShape
from tavoliere_damabianca.svg.wheel import Wheel

from . import people, scenery

_PEOPLE = ("pawn", "character")
_CACHED_PEOPLE = 4096


class TownLook(Look):
    def __init__(self, manholes: tuple[int, ...]) -> None:
        self._manholes = manholes

    def ground(self, board: Board) -> list[Any]:
        return [*super().ground(board), scenery.streets(board, self._manholes)]

    def landmarks(self, board: Board) -> list[Any]:
        return [scenery.town_hall(board)]

    def piece(self, board: Board, cell: int, colour: str, shape: PieceShape) -> Any:
        if shape in _PEOPLE:
            return _numbered_person(board, cell, colour, shape)
        return super().piece(board, cell, colour, shape)

    def token(
        self,
        canvas: Canvas,
        x: float,
        y: float,
        size: float,
        colour: str,
        shape: PieceShape,
        label: str,
    ) -> None:
        if shape not in _PEOPLE:
            super().token(canvas, x, y, size, colour, shape, label)
            return
        canvas.place(_person(colour, shape, variety=0), round(x, 1), round(y, 1), size / 40)
        if label:
            _write_on_chest(canvas, x, y, size, colour, shape, label)


def _person(colour: str, shape: PieceShape, variety: int) -> Canvas:
    return people.citizen(colour, variety) if shape == "pawn" else people.character(colour)


@lru_cache(_CACHED_PEOPLE)
def _numbered_person(board: Board, cell: int, colour: str, shape: PieceShape) -> Any:
    wheel = Wheel(board)
    x, y = wheel.middle(cell)
    person = Canvas()
    person.add(*_person(colour, shape, cell % people.VARIETIES).shapes)
    if shape == "character":
        person.path(people.STAR, fill="#fff", opacity=0, class_="emblem")
    canvas = Canvas()
    canvas.place(person, round(x, 1), round(y, 1), wheel.step / 40)
    _write_on_chest(canvas, x, y, wheel.step, colour, shape, str(cell), class_="covered-number")
    return drawsvg.Group(canvas.shapes)


def _write_on_chest(
    canvas: Canvas,
    x: float,
    y: float,
    size: float,
    colour: str,
    shape: PieceShape,
    label: str,
    **style: Any,
) -> None:
    if shape == "pawn":
        y += PAWN_DROP * size
    font_size = (0.44 if len(label) < 3 else 0.35) * size
    ink = INK if is_pale(colour) else "#fff"
    canvas.text(label, x, y, font_size, fill=ink, font_weight="bold", text_anchor="middle", **style)
