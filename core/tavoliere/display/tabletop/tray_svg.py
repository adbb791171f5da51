"""A tray and its pieces as SVG."""

from ..arrows import Box
from ..canvas import fitted
from ..panels import Piece, Tray
from .figure import WIDEST_FONT, Figure, flowed, label_width, nested
from .theme import Theme

_PADDING = 5
_GAP = 4
_TITLE_SIZE = 14
_TITLE_HEIGHT = 21
_SIGN_HEIGHT = 22
_REMARK_SIZE = 12
_REMARK_HEIGHT = 16
_LARGEST_CAPTION = 15
_SMALLEST_CAPTION = 11
_MOST_BESIDE_CAPTION = 2  # pieces that lie on another


def tray_contents(tray: Tray, room: float, theme: Theme) -> Figure:
    """All but its ground. It is as wide as the `room`, unless the tray is snug."""
    inner = room - 2 * _PADDING
    pieces = _pieces(tray, inner, theme)
    if tray.snug:
        words = label_width(tray.title, _TITLE_SIZE), label_width(tray.text, _REMARK_SIZE)
        inner = min(max(pieces.width, *words), inner)
    figure = Figure(inner + 2 * _PADDING, _PADDING)
    if tray.svg:
        sign = nested(tray.svg, height=_SIGN_HEIGHT)
        figure.place(sign, (figure.width - sign.width) / 2, figure.height)
        figure.height += sign.height
    if tray.title:
        ink = theme.accent if tray.marked else theme.faint_ink
        _write_line(figure, tray, tray.title, _TITLE_SIZE, ink)
        figure.height += _TITLE_HEIGHT if tray.pieces else _REMARK_HEIGHT
    if tray.pieces:
        centred = (figure.width - pieces.width) / 2
        left = centred if tray.svg else min(centred, _PADDING)
        figure.place(pieces, left, figure.height)
        figure.height += pieces.height + (_GAP if tray.text else 0)
    if tray.text:
        _write_line(figure, tray, tray.text, _REMARK_SIZE, theme.faint_ink)
        figure.height += _REMARK_HEIGHT
    figure.height += _PADDING
    return figure


def on_ground(tray: Tray, contents: Figure, height: float, theme: Theme) -> Figure:
    figure = Figure(contents.width, height)
    edge = {"stroke": theme.accent, "stroke_width": 2} if tray.marked else {}
    with figure.canvas.spot(tray.spot):
        figure.canvas.box(0, 0, contents.width, height, rx=7, fill=theme.tray, **edge)
        figure.place(contents, 0, 0)
    return figure


def _write_line(figure: Figure, tray: Tray, text: str, size: float, ink: str) -> None:
    """At the foot of the figure so far. A long text shrinks, and is then cut."""
    room = figure.width - 2 * _PADDING
    size = max(min(size, room / label_width(text, 1)), 8)
    text = fitted(text, size * WIDEST_FONT, room + 1)
    if tray.svg:
        figure.write(text, figure.width / 2, figure.height + 8, size, "middle", fill=ink)
    else:
        figure.write(text, _PADDING, figure.height + 8, size, fill=ink)


def _pieces(tray: Tray, room: float, theme: Theme) -> Figure:
    across = max((room + _GAP) // (theme.plate_width + _GAP), 1)
    if tray.arrangement in ("stack", "pairs"):
        across = 1 if tray.arrangement == "stack" else 2
    plate_width = (room + _GAP) / across - _GAP
    figures = [
        _on_plate(piece, plate_width, theme) if piece.caption else _bare(piece, theme)
        for piece in tray.pieces
    ]
    # Small pieces lie close, so that a narrow column holds several on a shelf.
    return flowed(
        figures, room + (_PADDING if tray.is_column else 0), 0 if tray.is_column else _GAP
    )


def _bare(piece: Piece, theme: Theme) -> Figure:
    picture = nested(piece.svg, height=theme.piece_height)
    figure = Figure(picture.width, picture.height)
    with figure.canvas.spot(piece.spot), figure.canvas.piece(piece.key):
        figure.place(picture, 0, 0)
        _finish(figure, piece, figure.width, figure.height, theme)
    if not piece.pieces:
        return figure
    return flowed([figure, *(_bare(other, theme) for other in piece.pieces)], float("inf"), 0)


def _on_plate(piece: Piece, width: float, theme: Theme) -> Figure:
    """A few pieces that lie on it are at the far end, and more are on a shelf below."""
    picture = nested(piece.svg, height=theme.piece_height)
    riders = flowed([_bare(other, theme) for other in piece.pieces], width - 2 * _GAP, 0)
    are_beside = len(piece.pieces) <= _MOST_BESIDE_CAPTION
    line_height = max(picture.height, _TITLE_HEIGHT) + 2
    figure = Figure(width, line_height + (0 if are_beside else riders.height + 2))
    left = picture.width + 2 * _GAP
    room = width - left - _GAP - (riders.width if are_beside else 0)
    size = max(min(_LARGEST_CAPTION, room / label_width(piece.caption, 1)), _SMALLEST_CAPTION)
    caption = fitted(piece.caption, size * WIDEST_FONT, room + 1)
    with figure.canvas.spot(piece.spot), figure.canvas.piece(piece.key):
        figure.canvas.box(0, 0, width, figure.height, rx=5, fill=theme.plate)
        figure.place(picture, 2, 1)
        figure.labels.append(Box(6, 5, picture.width - 2, line_height - 5))
        figure.write(caption, left, line_height / 2, size, fill=theme.ink)
        _finish(figure, piece, width, figure.height, theme)
    if piece.pieces and are_beside:
        figure.place(riders, width - riders.width - 2, (line_height - riders.height) / 2)
    elif piece.pieces:
        figure.place(riders, _GAP, line_height)
    return figure


def _finish(figure: Figure, piece: Piece, width: float, height: float, theme: Theme) -> None:
    """Note where a piece lies, and ring it if it is marked or picked."""
    if piece.key:
        figure.boxes[piece.key] = Box(0, 0, width, height)
    if piece.marked or piece.picked:
        ink = theme.accent if piece.picked else theme.marked
        figure.canvas.box(
            -1, -1, width + 2, height + 2, rx=7, fill="none", stroke=ink, stroke_width=3
        )
