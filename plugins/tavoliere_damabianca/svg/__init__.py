"""The board as SVG: numbered cells, pieces, arrows, marks and a heat map."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import ceil
from typing import Any, Literal, NamedTuple

from tavoliere.display.arrows import Box
from tavoliere.display.canvas import Canvas, fitted, text_width
from tavoliere.display.colours import INK, PAPER, paint, seat_colour, tint
from tavoliere.display.marks import caption, sign_of
from tavoliere.display.shapes import Shape, plate, stripes
from tavoliere.display.tabletop.figure import Figure
from tavoliere.display.tabletop.small_pieces import badge

from ..board import CENTRE, Board
from ..card_pieces import card_piece
from ..language import _
from . import beast, layers
from .arrows import Arrow
from .look import Look, PieceShape
from .motion import Motion
from .top_layer import CentrePiece, Sign, TopLayer
from .wheel import Wheel
from .zoom import LOCATOR_SIZE, WHOLE, close_up, locator, window

__all__ = ["BoardPicture", "Look", "PieceShape", "badge", "card_piece", "seat_colour"]

_HEAT_COLOURS = ("#fdeec2", "#fbcf7e", "#f39b4a", "#d6552c", "#8f1d21")
_KEY_FONT_SIZE = 21
_NOTE_FONT_SIZE = 18
_SHIELD = "M0-9 8-6Q8 6 0 10-8 6-8-6Z"
_MARGIN = 18  # beside the key and the notes


class _KeyEntry(NamedTuple):
    text: str
    colour: str
    shape: PieceShape | Literal["shield"] | None
    symbol: str
    spot: str


class BoardPicture:
    """A picture of a board of any size. Put things on it in any order, then call `svg`.

    A colour is a name: red, orange, yellow, green, cyan, blue, violet, pink, brown, grey, black
    or white. A shape is a `disc`, a `square`, a `diamond`, a `triangle`, a `crown`, a `pawn` or
    a `beast`. A `character` is a disc, unless the `look` has a figure for it.
    """

    def __init__(self, board: Board, title: str = "", look: Look | None = None) -> None:
        self.board = board
        self.title = title
        self._wheel = Wheel(board)
        self._look = look or Look()
        self.motion = Motion(self._wheel, self._look)
        """Tell it how pieces came here before you put them on the picture."""
        # The layers that can be drawn on, lowest first.
        self._ground = Canvas()
        self._stripes = Canvas()
        self._bands = Canvas()
        self._pieces = Canvas()
        self._shields = Canvas()
        self._number_size = self._wheel.step * (0.48 if len(board.cells) < 100 else 0.4)
        self._number_inks: dict[int, str] = {}
        self._covered: dict[int, str] = {}  # the colour of what stands on each cell
        self._pawns: set[int] = set()
        self._with_symbol: set[int] = set()
        self._arrows: list[Arrow] = []
        self._signs: list[Sign] = []
        self._focus: set[int] = set()
        self._centre: list[tuple[str, PieceShape, str]] = []  # colour, shape and badge
        self._key: list[_KeyEntry] = []
        self._notes: list[tuple[str, bool]] = []
        self._below: Figure | None = None
        if board.links:
            self.key(_("A violet line links two cells."))

    def shade(self, cell: int, colour: str, symbol: str = "") -> None:
        """Tint a cell, and put a one-character symbol in its corner, beside any that is there."""
        self._ground.path(self._wheel.sector(cell), fill=tint(colour))
        self._number_inks[cell] = layers.NUMBER_INK
        if symbol:
            self._with_symbol.add(cell)
            self._signs.append(Sign(cell, colour, symbol))

    def light(self, cells: Iterable[int]) -> None:
        """Pick out the cells that can be chosen."""
        style = {"fill": "#ffe08a", "stroke": "#b07800", "stroke_width": 2.5, "class_": "glow"}
        for cell in cells:
            if cell != CENTRE:
                self._ground.path(self._wheel.sector(cell), **style)
                self._number_inks.pop(cell, None)

    def hatch(self, cells: Iterable[int], colour: str, label: str) -> None:
        """Stripe some cells, over any tint or light, and say why in the key."""
        outline = "".join(self._wheel.sector(cell) for cell in cells if cell != CENTRE)
        if outline:
            self._stripes.path(outline, fill=stripes(colour))
            self.key(label, colour, "stripes")

    def close(self, cells: Iterable[int], label: str) -> None:
        """Stripe and fence some cells, over any tint, and say why in the key."""
        outline = "".join(self._wheel.sector(cell) for cell in cells if cell != CENTRE)
        if outline:
            style = {"stroke": INK, "stroke_width": 4, "stroke_linejoin": "round"}
            self._stripes.path(outline, fill=stripes("grey"), **style)
            self.key(label, "grey", "stripes")

    def build(self, cells: Iterable[int], fill: Any) -> None:
        """Cover some cells with a pale pattern, over any tint, and outline them heavily."""
        for cell in cells:
            style = {"stroke": INK, "stroke_width": 3, "stroke_linejoin": "round"}
            self._stripes.path(self._wheel.sector(cell), fill=fill, **style)
            self._number_inks[cell] = INK

    def shelter(self, cells: Iterable[int], colour: str, label: str) -> None:
        """Outline some cells and give each a shield, leaving any tint and symbol as they are."""
        for cell in cells:
            style = {"stroke": paint(colour), "stroke_width": 4, "stroke_linejoin": "round"}
            self._stripes.path(self._wheel.sector(cell), fill="none", **style)
            _best, lower_right, *_others = self._wheel.corners(cell)
            self._shields.place(_shield(colour), *lower_right, self._wheel.step / 40)
            entry = _KeyEntry(label, colour, "shield", "", "")
            if entry not in self._key:
                self._key.append(entry)

    def piece(
        self, cell: int, colour: str, badge: str = "", shape: PieceShape = "disc", *, name: str = ""
    ) -> None:
        """Stand a piece on a cell, or in the centre. It shows its cell's number, and a badge.

        In the browser, one with a `name` is seen to move between two pictures.
        """
        if cell == CENTRE:
            self._centre.append((colour, shape, badge))
            return
        self._covered[cell] = colour
        if shape in ("pawn", "crown"):
            self._pawns.add(cell)
        track = self.motion.tracks.get(cell, ())
        with self._pieces.piece(name, track):
            self._pieces.add(self._look.piece(self.board, cell, colour, shape))
        if badge:
            badge_name = f"{name} badge" if name else ""
            sign = Sign(cell, colour, badge, is_badge=True, name=badge_name, track=track)
            self._signs.append(sign)

    def column(self, cells: Sequence[int], colour: str, width: float = 0.42) -> None:
        """Join cells with a band, under their pieces. Its `width` is a fraction of a cell."""
        style = {"fill": "none", "stroke": paint(colour), "stroke_linecap": "round"}
        for start, end in pairwise(cells):
            # Over other cells it is thin, since it does not lie on them.
            is_apart = end not in self.board.neighbours[start] and end != CENTRE
            is_across = end == self.board.opposite(start) or end in self.board.linked(start)
            thickness = round(self._wheel.step * (0.2 if is_apart or is_across else width), 1)
            with self._bands.piece(track=self.motion.after([start, end])):
                self._bands.path(self._wheel.link(start, end), stroke_width=thickness, **style)

    def ring(self, cell: int, colour: str, radius: float = 0.58) -> None:
        """Circle a cell, to pick out its piece, say. The `radius` is a fraction of a cell."""
        style = {"fill": tint(colour), "stroke": paint(colour), "stroke_width": 2.5}
        with self._bands.piece(track=self.motion.tracks.get(cell, ())):
            self._bands.disc(*self._wheel.middle(cell), radius * self._wheel.step, **style)

    def beast(self, cells: Sequence[int], facing: int, colour: str) -> None:
        """Draw a long creature on these cells, head first, with its snout towards another."""
        has_body = len(cells) > 1
        if has_body:
            with self._bands.piece(track=self.motion.after(cells)):
                self._bands.add(beast.body(self.board, tuple(cells), facing, colour))
        with self._pieces.piece(track=self.motion.tracks.get(cells[0], ())):
            self._pieces.add(beast.head(self.board, cells[0], facing, colour, has_body=has_body))
        self._covered |= dict.fromkeys(cells, colour)
        style = {"fill": "#fff", "font_weight": "bold", "text_anchor": "middle"}
        with self._pieces.piece(track=self.motion.after(cells)):
            for cell in cells:
                x, y = self._wheel.middle(cell)
                self._pieces.text(cell, x, y, self._number_size, class_="covered-number", **style)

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
        counts = {cell: counts[cell] for cell in self.board.cells if counts.get(cell, 0) > 0}
        if not counts:
            return
        are_whole = all(count % 1 == 0 for count in counts.values())
        band_width = max(counts.values()) / len(_HEAT_COLOURS)
        if are_whole:
            band_width = ceil(band_width)
        bands = {
            cell: min(ceil(count / band_width), len(_HEAT_COLOURS))
            for cell, count in counts.items()
        }
        for cell, band in bands.items():
            self._ground.path(self._wheel.sector(cell), fill=_HEAT_COLOURS[band - 1])
            self._number_inks[cell] = "#fff" if band > 3 else INK
        for band, colour in enumerate(_HEAT_COLOURS[: max(bands.values())], 1):
            limit = band * band_width
            text = f"{limit:.0f}" if are_whole or limit >= 100 else f"{limit:.3g}"
            is_one_count = are_whole and band_width == 1
            self.key(text if is_one_count else f"≤ {text}", colour, "square")

    def key(
        self, text: str, colour: str = "", shape: Shape = "disc", symbol: str = "", spot: str = ""
    ) -> None:
        """Add an entry to the key below the board; with no colour, just the text."""
        entry = _KeyEntry(text, colour, shape if colour else None, symbol, spot)
        if entry not in self._key:
            self._key.append(entry)

    def unlist(self, spots: Iterable[str]) -> None:
        """Take out of the key what stands for these kinds of spot, such as `player`."""
        kinds = set(spots)
        self._key = [entry for entry in self._key if entry.spot.partition(" ")[0] not in kinds]

    def put_below(self, figure: Figure) -> None:
        """Add some trays below the key and the notes, as wide as the board."""
        self._below = figure

    def note(self, text: str, *, heading: bool = False) -> None:
        """Add a paragraph below the key. It is wrapped, and never cut."""
        self._notes.append((text, heading))

    def drop_notes(self) -> None:
        """Take out the paragraphs, where panels beside the picture say the same."""
        self._notes.clear()

    def marks(self, marks: Iterable[Mapping[str, Any]]) -> None:
        """Show what `mark` made, with each label as it is given. One with a seat is a piece."""
        # Texts come last, since a text makes way for a piece.
        for mark in sorted(marks, key=lambda mark: "text" in mark):
            cell, colour, symbol = mark["cell"], mark["colour"], sign_of(mark)
            if "text" in mark:
                self._write(cell, colour, symbol, caption(mark))
                self.key(mark["label"], colour, "square", symbol)
            elif "seat" in mark or "shape" in mark:
                shape = mark.get("shape", "disc")
                self.piece(cell, colour, symbol, shape)
                self.key(mark["label"], colour, shape, symbol)
            elif cell != CENTRE:
                self.shade(cell, colour, symbol)
                self.key(mark["label"], tint(colour), "square", symbol)

    def _write(self, cell: int, colour: str, symbol: str, text: str) -> None:
        """Put a mark's text on a plate, with the cell's number above it."""
        if cell == CENTRE:
            self.piece(cell, colour, symbol + text)
        elif cell in self._covered:
            self.shade(cell, colour, symbol + text)
        else:
            x, y = self._wheel.middle(cell)
            step = self._wheel.step
            self._covered[cell] = colour
            if cell not in self._with_symbol:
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
        canvas = self._board()
        if part == WHOLE:
            bottom = self._write_key(canvas, top=float(Wheel.SIZE), right=Wheel.SIZE)
        else:
            # A small map beside the key shows where the part lies.
            canvas, top = close_up(canvas, part)
            right = Wheel.SIZE - LOCATOR_SIZE
            canvas.place(locator(self._wheel, part, self._covered), right - 8, top - 4)
            bottom = max(self._write_key(canvas, top, right), top + LOCATOR_SIZE + 6)
        bottom = self._write_notes(canvas, bottom)
        if self._below:
            scale = Wheel.SIZE / self._below.width
            canvas.place(self._below.canvas, 0, bottom - _MARGIN, scale)
            bottom += scale * self._below.height - _MARGIN
        return canvas, bottom

    def _board(self) -> Canvas:
        board = self.board
        canvas = Canvas()
        canvas.add(*self._look.ground(board), *self._ground.shapes, *self._stripes.shapes)
        canvas.add(layers.lines(board), *self._look.landmarks(board), *self._bands.shapes)
        bare = [cell for cell in board.cells if cell not in self._covered]
        inks = tuple((cell, self._number_inks.get(cell)) for cell in bare)
        canvas.add(layers.numbers(board, inks, self._number_size))
        canvas.add(*self.motion.passing.shapes, *self._pieces.shapes, *self._shields.shapes)
        centre = self._draw_centre(canvas)
        top_layer = TopLayer(
            self._wheel,
            self._number_size,
            covered=self._covered,
            pawns=self._pawns,
            centre=centre,
            signs=self._signs,
        )
        top_layer.paint(canvas, self._arrows)
        canvas.add(layers.spots(board))
        return canvas

    def _draw_centre(self, canvas: Canvas) -> list[CentrePiece]:
        drawn = []
        places = self._wheel.centre_places(len(self._centre))
        for (x, y, size), (colour, shape, label) in zip(places, self._centre, strict=True):
            self._look.token(canvas, x, y, size, colour, shape, label)
            drawn.append(CentrePiece(colour, complex(x, y), size))
        return drawn

    def _write_key(self, canvas: Canvas, top: float, right: float) -> float:
        """Write the entries in rows, and return where they end."""
        if not self._key:
            return top
        x = float(_MARGIN)
        y = top + 18
        for entry in self._key:
            indent = 36 if entry.shape else 0
            text = fitted(entry.text, _KEY_FONT_SIZE, right - 2 * _MARGIN - indent)
            width = indent + text_width(text, _KEY_FONT_SIZE)
            if x > _MARGIN and x + width > right - _MARGIN:
                x = _MARGIN
                y += 36
            with canvas.spot(entry.spot):
                if entry.shape == "shield":
                    canvas.place(_shield(entry.colour), x + 14, y, 1.3)
                elif entry.shape:
                    self._look.token(canvas, x + 14, y, 32, entry.colour, entry.shape, entry.symbol)
                canvas.text(text, x + indent, y, _KEY_FONT_SIZE, fill=INK, class_="ink")
            x += width + (20 if text else 0)
        return y + 24

    def _write_notes(self, canvas: Canvas, top: float) -> float:
        """Write the notes, and return where they end."""
        if not self._notes:
            return top
        y = top
        for text, is_heading in self._notes:
            x = _MARGIN if is_heading else 2 * _MARGIN
            weight = "bold" if is_heading else "normal"
            style = {"fill": INK, "font_weight": weight, "class_": "ink"}
            for line in _wrapped(text, Wheel.SIZE - 2 * _MARGIN - x):
                canvas.text(line, x, y + 8, _NOTE_FONT_SIZE, **style)
                y += 25
        return y + 10


def _shield(colour: str) -> Canvas:
    canvas = Canvas()
    canvas.path(_SHIELD, fill=paint(colour), stroke="#fff", stroke_width=1.5)
    canvas.path("M-4 0l3 3 5-6", fill="none", stroke="#fff", stroke_width=2)
    return canvas


def zoomed(pictures: Sequence[BoardPicture], seats: Sequence[int] = ()) -> list[str]:
    """Documents of one size, which all show the part of the board that matters in any of them."""
    wheel = pictures[0]._wheel
    cells = _cells_that_matter(pictures, seats)
    points = [wheel.complex_middle(cell) for cell in cells]
    if CENTRE in cells:
        points += Box.around(wheel.complex_middle(CENTRE), wheel.step, wheel.step).corners()
    part = window(points, wheel.step)
    pages = [picture._page(part) for picture in pictures]
    tallest = max(height for _canvas, height in pages)
    return [
        picture._document(canvas, tallest)
        for picture, (canvas, _height) in zip(pictures, pages, strict=True)
    ]


def _cells_that_matter(pictures: Sequence[BoardPicture], seats: Sequence[int]) -> set[int]:
    """Whatever is in focus and the pieces of these `seats`, or else the pieces that differ."""
    cells = {cell for picture in pictures for cell in picture._focus}
    colours = [seat_colour(seat) for seat in seats]
    cells |= {cell for cell, colour in pictures[-1]._covered.items() if colour in colours}
    if cells:
        return cells
    first = pictures[0]._covered.items()
    return {cell for picture in pictures for cell, _colour in first ^ picture._covered.items()}


def has_symbol(picture: BoardPicture, cell: int, symbol: str) -> bool:
    return any(sign.cell == cell and sign.text == symbol for sign in picture._signs)


def _wrapped(text: str, width: float) -> list[str]:
    """The fewest lines that fit, however wide the letters are."""
    for letters in range(72, 0, -4):
        lines = textwrap.wrap(text, letters)
        if all(text_width(line, _NOTE_FONT_SIZE) <= width for line in lines):
            break
    return lines
