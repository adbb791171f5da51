"""Painting the board, one character at a time."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rich.color import Color, blend_rgb
from rich.style import Style
from rich.text import Span, Text

from tavoliere.display import spot

from ..board import CENTRE, Board
from .layout import Layout, label_width
from .tokens import Token

# Rings alternate boldly and rays faintly, so that both can be followed by eye.
_GROUNDS = (("#3a3a3a", "#444444"), ("#1c1c1c", "#262626"))
_NUMBERS = "#b2b2b2"
# How an arrow along a ring is turned at the top, the left, the bottom and the right.
_HEADINGS = {"►": "◄▼►▲", "◄": "►▲◄▼"}
_TINT = 0.45
_CENTRE = "#000000"


def paint(
    board: Board,
    layout: Layout,
    pieces: Mapping[int, Token],
    marks: Mapping[int, Token],
    centre: Sequence[Token],
) -> list[Text]:
    """The board's rows. A cell's label is its piece, its number and its mark.

    Where tokens have texts the number comes first, so that it cannot run into them.
    """
    canvas = [[(" ", Style.null())] * layout.width for _row in range(layout.height)]
    # Where a cell is larger than its label, all of it takes on the label's colour.
    tinted = {**marks, **pieces} if layout.height > 4 * board.rings else {}
    blanks = [
        (" ", _tint(board, cell, tinted[cell].style) if cell in tinted else _style(board, cell, ""))
        for cell in (CENTRE, *board.cells)
    ]
    for (x, y), cell in layout.ground.items():
        canvas[y][x] = blanks[cell]

    size = label_width(board, layout.room)
    for cell in board.cells:
        piece, mark = pieces.get(cell), marks.get(cell)
        if layout.room:
            _write(canvas, board, layout, cell, piece, mark, blanks[cell][1])
            continue
        symbol = piece.symbol if piece else ""
        if layout.is_round and symbol in _HEADINGS:
            symbol = _HEADINGS[symbol][round(4 * board.ray(cell) / board.rays) % 4]
        label = f"{symbol}{cell}".rjust(size - 1)
        look = piece or mark
        style = _style(board, cell, look.style if look else "")
        x, y = layout.labels[cell]
        canvas[y][x : x + size - 1] = [(char, style) for char in label]
        last = (mark.symbol, _style(board, cell, mark.style)) if mark else (" ", style)
        canvas[y][x + size - 1] = last

    x, y = layout.labels[CENTRE]
    waiting = list(centre) or [Token("·")]
    # Several rows of four keep a crowd inside the inner ring.
    per_row = 4 if layout.is_round else layout.width
    rows = [waiting[start : start + per_row] for start in range(0, len(waiting), per_row)]
    for down, row in enumerate(rows[:3], y - (min(len(rows), 3) - 1) // 2):
        left = x + (size - len(row)) // 2 if layout.is_round else x
        line = canvas[min(down, layout.height - 1)]
        for across, token in enumerate(row, left):
            line[across] = token.symbol, _style(board, CENTRE, token.style)

    return [_row(points) for points in canvas]


def _write(
    canvas: list[list[tuple[str, Style]]],
    board: Board,
    layout: Layout,
    cell: int,
    piece: Token | None,
    mark: Token | None,
    ground: Style,
) -> None:
    """A cell's number, its piece and its mark. In a grid the piece goes below the other two."""
    (x, y), digits = layout.labels[cell], len(str(len(board.cells)))

    def put(row: int, size: int, *tokens: Token | None) -> None:
        line = [
            (char, _style(board, cell, it.style) if it.style else ground)
            for it in filter(None, tokens)
            for char in it.symbol
        ]
        canvas[row][x : x + size] = line + [(" ", ground)] * (size - len(line))

    if layout.is_round:
        put(y, digits + layout.room, Token(str(cell).rjust(digits)), piece, mark)
    else:
        put(y, layout.room, Token(str(cell)), mark)
        put(y + 1, layout.room, piece)


def _row(points: list[tuple[str, Style]]) -> Text:
    spans, start = [], 0
    for end, (_char, style) in enumerate(points, 1):
        if end == len(points) or points[end][1] is not style:
            spans.append(Span(start, end, style))
            start = end
    return Text("".join([char for char, _style in points]), spans=spans)


@lru_cache(maxsize=4096)
def _style(board: Board, cell: int, own: str) -> Style:
    ground = _CENTRE if cell == CENTRE else _GROUNDS[board.depth(cell) % 2][board.ray(cell) % 2]
    return Style.parse(f"{_NUMBERS} on {ground}") + Style.parse(own or "none") + spot(str(cell))


@lru_cache(maxsize=4096)
def _tint(board: Board, cell: int, own: str) -> Style:
    ground, label = _style(board, cell, ""), _style(board, cell, own)
    assert ground.bgcolor and label.bgcolor
    blend = blend_rgb(ground.bgcolor.get_truecolor(), label.bgcolor.get_truecolor(), _TINT)
    return ground + Style(bgcolor=Color.from_triplet(blend))
