"""Painting the board, one character at a time."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rich.color import Color, blend_rgb
from rich.style import Style
from rich.text import Span, Text

from tavoliere.display import spot

from ..board import CENTRE, Board
from .layout import Layout, label_width, number_width
from .tokens import Token

# Rings alternate boldly and rays faintly, so that both can be followed by eye.
_GROUNDS = (("#3a3a3a", "#444444"), ("#1c1c1c", "#262626"))
_NUMBERS = "#b2b2b2"
# How an arrow along a ring is turned at the top, the left, the bottom and the right.
_HEADINGS = {"►": "◄▼►▲", "◄": "►▲◄▼"}
_TINT_SHARE = 0.45
_CENTRE_GROUND = "#000000"
# So many rows of so many tokens keep a crowd inside the inner ring.
_CENTRE_ROWS = 3
_CENTRE_COLUMNS = 4

Line = list[tuple[str, Style]]  # a character and its style, for each column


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
    grounds = {cell: _style(board, cell, "") for cell in (CENTRE, *board.cells)}
    # Where a cell is larger than its label, all of it takes on the label's colour.
    if layout.height > 4 * board.rings:
        for cell, token in {**marks, **pieces}.items():
            grounds[cell] = _tint(board, cell, token.style)
    blanks = {cell: (" ", style) for cell, style in grounds.items()}
    for (x, y), cell in layout.ground.items():
        canvas[y][x] = blanks[cell]

    for cell in board.cells:
        piece, mark = pieces.get(cell), marks.get(cell)
        if layout.text_room:
            lines = _label_with_texts(board, layout, cell, piece, mark, grounds[cell])
        else:
            lines = [_label(board, layout, cell, piece, mark)]
        x, top = layout.labels[cell]
        for y, line in enumerate(lines, top):
            canvas[y][x : x + len(line)] = line
    _paint_centre(canvas, board, layout, centre or [Token("·")])
    return [_as_text(line) for line in canvas]


def _label(
    board: Board, layout: Layout, cell: int, piece: Token | None, mark: Token | None
) -> Line:
    """A cell's piece, its number and its mark."""
    symbol = piece.symbol if piece else ""
    if layout.is_round and symbol in _HEADINGS:
        quarter = round(4 * board.ray(cell) / board.rays) % 4
        symbol = _HEADINGS[symbol][quarter]
    uppermost = piece or mark
    style = _style(board, cell, uppermost.style if uppermost else "")
    line = [(char, style) for char in f"{symbol}{cell}".rjust(label_width(board) - 1)]
    line.append((mark.symbol, _style(board, cell, mark.style)) if mark else (" ", style))
    return line


def _label_with_texts(
    board: Board, layout: Layout, cell: int, piece: Token | None, mark: Token | None, ground: Style
) -> list[Line]:
    """A cell's number, its piece and its mark. In a grid the piece goes below the other two."""

    def padded(width: int, *tokens: Token | None) -> Line:
        line = []
        for token in tokens:
            if token:
                style = _style(board, cell, token.style) if token.style else ground
                line += [(char, style) for char in token.symbol]
        return line + [(" ", ground)] * (width - len(line))

    if layout.is_round:
        number = Token(str(cell).rjust(number_width(board)))
        return [padded(label_width(board, layout.text_room), number, piece, mark)]
    return [padded(layout.text_room, Token(str(cell)), mark), padded(layout.text_room, piece)]


def _paint_centre(
    canvas: list[Line], board: Board, layout: Layout, tokens: Sequence[Token]
) -> None:
    per_row = _CENTRE_COLUMNS if layout.is_round else layout.width
    rows = [tokens[start : start + per_row] for start in range(0, len(tokens), per_row)]
    rows = rows[:_CENTRE_ROWS]
    label_x, label_y = layout.labels[CENTRE]
    top = label_y - (len(rows) - 1) // 2
    for y, row in enumerate(rows, top):
        left = label_x
        if layout.is_round:
            left += (label_width(board, layout.text_room) - len(row)) // 2
        line = canvas[min(y, layout.height - 1)]
        for x, token in enumerate(row, left):
            line[x] = token.symbol, _style(board, CENTRE, token.style)


def _as_text(line: Line) -> Text:
    """A line, with one span for each run of a style."""
    spans = []
    start = 0
    for end, (_char, style) in enumerate(line, 1):
        if end == len(line) or line[end][1] is not style:
            spans.append(Span(start, end, style))
            start = end
    return Text("".join([char for char, _style in line]), spans=spans)


@lru_cache(maxsize=4096)
def _style(board: Board, cell: int, token_style: str) -> Style:
    """A token's style, over that of its cell."""
    if cell == CENTRE:
        ground = _CENTRE_GROUND
    else:
        ground = _GROUNDS[board.depth(cell) % 2][board.ray(cell) % 2]
    bare = Style.parse(f"{_NUMBERS} on {ground}")
    return bare + Style.parse(token_style or "none") + spot(str(cell))


@lru_cache(maxsize=4096)
def _tint(board: Board, cell: int, token_style: str) -> Style:
    """A cell's own style, with some of a token's colour in its ground."""
    bare = _style(board, cell, "")
    token = _style(board, cell, token_style)
    assert bare.bgcolor and token.bgcolor
    blend = blend_rgb(bare.bgcolor.get_truecolor(), token.bgcolor.get_truecolor(), _TINT_SHARE)
    return bare + Style(bgcolor=Color.from_triplet(blend))
