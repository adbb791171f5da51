"""The board as SVG: numbered cells, pieces, arrows, marks and a heat map."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import atan2, ceil
from typing import Any

from tavoliere.display.arrows import Box
from tavoliere.display.canvas import Canvas, fitted, text_width

from ..board import CENTRE, Board
from ..colours import INK
from ..language import _
from ..marks import caption
from . import layers
from .arrows import Arrow
from .cards import badge, card_piece
from .motion import Motion
from .overlay import Overlay, Sign
from .shapes import PAPER, Shape, Wheel, head, paint, plate, stripes, tint, token
from .zoom import LOCATOR, WHOLE, close_up, locator, window

__all__ = ["BoardPicture", "badge", "card_piece", "seat_colour"]

_SEATS = ("blue", "red", "violet", "orange", "cyan", "pink", "brown", "black")
_HEAT = ("#fdeec2", "#fbcf7e", "#f39b4a", "#d6552c", "#8f1d21")
_KEY_SIZE = 21
_NOTE_SIZE = 18


def seat_colour(seat: int) -> str:
    """The name of a seat's colour. Show its number too: not everybody can tell colours apart."""
    return _SEATS[seat % len(_SEATS)]


class BoardPicture:
    """A picture of a board of any size. Put things on it in any order, then call `svg`.

    A colour is a name: red, orange, yellow, green, cyan, blue, violet, pink, brown, grey, black
    or white. A shape is a `disc`, a `square`, a `diamond`, a `pawn` or a `beast`.
    """

    def __init__(self, board: Board, title: str = "") -> None:
        self.board = board
        self.title = title
        self._wheel = Wheel(board)
        self.motion = Motion(self._wheel)
        """Tell it how pieces came here before you put them on the picture."""
        self._ground, self._bands, self._pieces = Canvas(), Canvas(), Canvas()
        self._stripes = Canvas()
        self._number_size = self._wheel.step * (0.48 if len(board.cells) < 100 else 0.4)
        self._inks: dict[int, str] = {}
        self._covered: dict[int, str] = {}
        self._pawns: set[int] = set()
        self._arrows: list[Arrow] = []
        self._signs: list[Sign] = []
        self._focus: set[int] = set()
        self._centre: list[tuple[str, Shape, str]] = []
        self._key: list[tuple[str, str, Shape | None, str, str]] = []
        self._notes: list[tuple[str, bool]] = []
        self._symbols: Counter[int] = Counter()
        if board.links:
            self.key(_("A violet line links two cells."))

    def shade(self, cell: int, colour: str, symbol: str = "") -> None:
        """Tint a cell, and put a one-character symbol in its corner, beside any that is there."""
        self._ground.path(self._wheel.sector(cell), fill=tint(colour))
        self._inks[cell] = layers.NUMBERS
        if symbol:
            self._symbols[cell] += 1
            self._signs.append(Sign(cell, colour, symbol))

    def light(self, cells: Iterable[int]) -> None:
        """Pick out the cells that can be chosen."""
        style = {"fill": "#ffe08a", "stroke": "#b07800", "stroke_width": 2.5, "class_": "glow"}
        for cell in cells:
            if cell != CENTRE:
                self._ground.path(self._wheel.sector(cell), **style)
                self._inks.pop(cell, None)

    def hatch(self, cells: Iterable[int], colour: str, label: str) -> None:
        """Stripe some cells, over any tint or light, and say why in the key."""
        if outline := "".join(self._wheel.sector(cell) for cell in cells if cell != CENTRE):
            self._stripes.path(outline, fill=stripes(colour))
            self.key(label, colour, "stripes")

    def piece(
        self, cell: int, colour: str, badge: str = "", shape: Shape = "disc", *, name: str = ""
    ) -> None:
        """Stand a piece on a cell, or in the centre. It shows its cell's number, and a badge.

        In the browser, one with a `name` is seen to move between two pictures.
        """
        if cell == CENTRE:
            self._centre.append((colour, shape, badge))
            return
        self._covered[cell] = colour
        if shape == "pawn":
            self._pawns.add(cell)
        with self._pieces.piece(name, self.motion.tracks.get(cell, ())):
            self._pieces.add(layers.piece(self.board, cell, colour, shape))
        if badge:
            track = self.motion.tracks.get(cell, ())
            self._signs.append(Sign(cell, colour, badge, True, name and f"{name} badge", track))

    def column(self, cells: Sequence[int], colour: str, width: float = 0.42) -> None:
        """Join cells with a band, under their pieces. Its `width` is a fraction of a cell."""
        style = {"fill": "none", "stroke": paint(colour), "stroke_linecap": "round"}
        for start, end in pairwise(cells):
            # Over other cells it is thin, since it does not lie on them.
            far = end not in self.board.neighbours[start] and end != CENTRE
            across = far or end in (self.board.opposite(start), *self.board.linked(start))
            thickness = round(self._wheel.step * (0.2 if across else width), 1)
            with self._bands.piece(track=self.motion.after([start, end])):
                self._bands.path(self._wheel.link(start, end), stroke_width=thickness, **style)

    def ring(self, cell: int, colour: str) -> None:
        """Circle a cell, to pick out its piece: the head of a column, say."""
        style = {"fill": tint(colour), "stroke": paint(colour), "stroke_width": 2.5}
        with self._bands.piece(track=self.motion.tracks.get(cell, ())):
            self._bands.disc(*self._wheel.middle(cell), 0.58 * self._wheel.step, **style)

    def beast(self, cells: Sequence[int], facing: int, colour: str) -> None:
        """Draw a long creature on these cells, head first, with its snout towards another."""
        self.column(cells, colour, 0.74)
        for before, cell in pairwise(cells):
            if cell not in self.board.neighbours[before]:  # the band is too thin for its number
                self._bands.disc(
                    *self._wheel.middle(cell), 0.37 * self._wheel.step, fill=paint(colour)
                )
        (x, y), (to_x, to_y) = self._wheel.way(cells[0], facing)[0][:2]
        with self._pieces.piece(track=self.motion.tracks.get(cells[0], ())):
            head(self._pieces, x, y, self._wheel.step, colour, atan2(to_y - y, to_x - x))
        self._covered |= dict.fromkeys(cells, colour)
        for cell in cells:
            style = {"fill": "#fff", "font_weight": "bold", "text_anchor": "middle"}
            with self._pieces.piece(track=self.motion.after([cell])):
                self._pieces.text(cell, *self._wheel.middle(cell), self._number_size, **style)

    def arrow(self, cells: Sequence[int], colour: str = "black", *, dashed: bool = False) -> None:
        """Draw an arrow from the first of these cells to the last, by way of the others."""
        if len(cells) > 1:
            self._arrows.append(Arrow(tuple(cells), colour, dashed))
            self.focus(cells)

    def jump(self, start: int, over: int, end: int, colour: str = "black") -> None:
        """Draw an arrow that curves past the piece that it jumps."""
        self._arrows.append(Arrow((start, over, end), colour, jumps=True))
        self.focus((start, over, end))

    def focus(self, cells: Iterable[int]) -> None:
        """Keep these cells in view if a worked example zooms in. Arrows always stay in view."""
        self._focus.update(cells)

    def heat(self, counts: Mapping[int, float]) -> None:
        """Darken each cell by its count, in up to five bands, and explain them in the key.

        Whole counts get bands of whole numbers, so a few events stay pale.
        """
        counts = {cell: count for cell in self.board.cells if (count := counts.get(cell, 0)) > 0}
        if not counts:
            return
        width = max(counts.values()) / len(_HEAT)
        if whole := not any(count % 1 for count in counts.values()):
            width = ceil(width)
        bands = {cell: min(ceil(count / width), len(_HEAT)) for cell, count in counts.items()}
        for cell, band in bands.items():
            self._ground.path(self._wheel.sector(cell), fill=_HEAT[band - 1])
            self._inks[cell] = "#fff" if band > 3 else INK
        for band, colour in enumerate(_HEAT[: max(bands.values())], 1):
            limit = f"{band * width:.0f}" if whole or band * width >= 100 else f"{band * width:.3g}"
            self.key(limit if whole and width == 1 else f"≤ {limit}", colour, "square")

    def key(
        self, text: str, colour: str = "", shape: Shape = "disc", symbol: str = "", spot: str = ""
    ) -> None:
        """Add an entry to the key below the board; with no colour, just the text."""
        entry = text, colour, shape if colour else None, symbol, spot
        if entry not in self._key:
            self._key.append(entry)

    def unlist(self, spots: Iterable[str]) -> None:
        """Take out of the key what stands for these kinds of spot, such as `player`."""
        kinds = {*spots}
        self._key = [entry for entry in self._key if entry[-1].partition(" ")[0] not in kinds]

    def note(self, text: str, *, heading: bool = False) -> None:
        """Add a paragraph below the key. It is wrapped, and never cut."""
        self._notes.append((text, heading))

    def marks(self, marks: Iterable[Mapping[str, Any]]) -> None:
        """Show what `mark` made, with each label as it is given. One with a seat is a piece."""
        for it in sorted(marks, key=lambda it: "text" in it):  # a text makes way for a piece
            cell, colour, symbol = it["cell"], it["colour"], it["symbol"]
            if "text" in it:
                self._write(cell, colour, symbol, caption(it))
                self.key(it["label"], colour, "square", symbol)
            elif "seat" in it:
                self.piece(cell, colour, symbol)
                self.key(it["label"], colour, symbol=symbol)
            elif cell != CENTRE:
                self.shade(cell, colour, symbol)
                self.key(it["label"], tint(colour), "square", symbol)

    def _write(self, cell: int, colour: str, symbol: str, text: str) -> None:
        """Put a mark's text on a plate, with the cell's number above it."""
        if cell == CENTRE:
            self.piece(cell, colour, symbol + text)
        elif cell in self._covered:
            self.shade(cell, colour, symbol + text)
        else:
            (x, y), step = self._wheel.middle(cell), self._wheel.step
            self._covered[cell] = colour
            if not self._symbols[cell]:
                self.shade(cell, colour)
            self._pieces.text(cell, x, y - 0.25 * step, 0.3 * step, fill=INK, text_anchor="middle")
            plate(self._pieces, x, y + 0.14 * step, step, colour, symbol + text)

    def svg(self) -> str:
        """The finished SVG document."""
        return self._document(*self._page(WHOLE))

    def _document(self, canvas: Canvas, height: float) -> str:
        return canvas.svg(
            Wheel.SIZE, height, self.title or _("The board"), PAPER, follows_page=True
        )

    def _page(self, part: Box) -> tuple[Canvas, float]:
        """A part of the board with the key and the notes below it, and their height."""
        canvas, top, least, right = self._board(), float(Wheel.SIZE), 0.0, Wheel.SIZE
        if part != WHOLE:
            canvas, top = close_up(canvas, part)
            least, right = top + LOCATOR + 6, Wheel.SIZE - LOCATOR
            canvas.place(locator(self._wheel, part, self._covered), right - 8, top - 4)
        return canvas, self._write_notes(canvas, max(self._write_key(canvas, top, right), least))

    def _board(self) -> Canvas:
        canvas, board = Canvas(), self.board
        canvas.add(layers.rings(board), *self._ground.shapes, *self._stripes.shapes)
        canvas.add(layers.lines(board), *self._bands.shapes)
        bare = tuple((it, self._inks.get(it)) for it in board.cells if it not in self._covered)
        canvas.add(layers.numbers(board, bare, self._number_size))
        canvas.add(*self.motion.passing.shapes, *self._pieces.shapes)
        overlay = Overlay(self._wheel, self._number_size, self._covered, self._pawns, self._signs)
        for (x, y, size), it in zip(self._wheel.hub(len(self._centre)), self._centre, strict=True):
            token(canvas, x, y, size, *it)
            overlay.hub.append((it[0], complex(x, y), size))
        overlay.paint(canvas, self._arrows)
        canvas.add(layers.spots(board))
        return canvas

    def _write_key(self, canvas: Canvas, top: float, right: float) -> float:
        margin, x, y = 18, 18.0, top + 12
        for text, colour, shape, symbol, spot in self._key:
            indent = 36 if shape else 0
            text = fitted(text, _KEY_SIZE, right - 2 * margin - indent)
            width = indent + text_width(text, _KEY_SIZE)
            if x > margin and x + width > right - margin:
                x, y = margin, y + 36
            with canvas.spot(spot):
                if shape:
                    token(canvas, x + 14, y, 32, colour, shape, symbol)
                canvas.text(text, x + indent, y, _KEY_SIZE, fill=INK, class_="ink")
            x += width + (20 if text else 0)
        return y + 30 if self._key else top

    def _write_notes(self, canvas: Canvas, y: float) -> float:
        for text, heading in self._notes:
            x, weight = (18, "bold") if heading else (36, "normal")
            for line in _wrapped(text, Wheel.SIZE - 36 - x):
                canvas.text(line, x, y + 8, _NOTE_SIZE, fill=INK, font_weight=weight, class_="ink")
                y += 25
        return y + 10 if self._notes else y


def zoomed(pictures: Sequence[BoardPicture], seats: Sequence[int] = ()) -> list[str]:
    """Documents of one size, which all show the part of the board that matters in any of them.

    That is whatever is in focus and the pieces of these `seats`, or else the pieces that differ.
    """
    wheel, first = pictures[0]._wheel, pictures[0]._covered.items()
    cells = {cell for it in pictures for cell in it._focus}
    colours = [seat_colour(seat) for seat in seats]
    cells |= {cell for cell, colour in pictures[-1]._covered.items() if colour in colours}
    cells = cells or {cell for it in pictures for cell, _colour in first ^ it._covered.items()}
    points = [complex(*wheel.middle(cell)) for cell in cells]
    if CENTRE in cells:
        points += Box.around(complex(*wheel.middle(CENTRE)), wheel.step, wheel.step).corners()
    pages = [it._page(window(points, wheel.step)) for it in pictures]
    height = max(height for _canvas, height in pages)
    return [it._document(page[0], height) for it, page in zip(pictures, pages, strict=True)]


def is_marked(picture: BoardPicture, cell: int, symbol: str) -> bool:
    return any((it.cell, it.text) == (cell, symbol) for it in picture._signs)


def _wrapped(text: str, width: float) -> list[str]:
    """The fewest lines that fit, however wide the letters are."""
    tries = (textwrap.wrap(text, letters) for letters in range(72, 0, -4))
    return next(it for it in tries if all(text_width(line, _NOTE_SIZE) <= width for line in it))
