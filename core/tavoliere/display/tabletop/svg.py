"""Panels as one SVG picture, for `show --svg` and the rules site."""

import re
import textwrap
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import drawsvg

from ..canvas import Canvas, fitted, text_width
from ..colours import INK, PAPER
from ..panels import Panel, Piece, Tray

_WIDTH = 480
_MARGIN = 12
_INNER_WIDTH = _WIDTH - 2 * _MARGIN
_GAP = 5
_TRAY_PADDING = 6
_CAPTIONED_WIDTH = (_INNER_WIDTH - 2 * _TRAY_PADDING - 2 * _GAP) / 3
_TITLE_SIZE = 18
_TEXT_SIZE = 15
_LABEL_SIZE = 13
_LINE_HEIGHT = 21
_LINE_CHARACTERS = 56
_MOST_LINES = 24
_TRAY_FILL = "#ece4cf"
_FAINT_INK = "#665d4f"
_MARKED_INK = "#1f5fb8"
_PICKED_INK = "#1d6b57"
_SHAPE_ID = re.compile(r'(?:(?<= id=")|(?<=href="#)|(?<=url\(#))(?=d\d)')
_SIZE = re.compile(r'<svg[^>]*?\swidth="([\d.]+)"[^>]*?\sheight="([\d.]+)"')


class _Drawn(NamedTuple):
    canvas: Canvas
    width: float
    height: float


def panels_as_svg(panels: Sequence[Panel], title: str) -> str:
    canvas = Canvas()
    y: float = _MARGIN
    for panel in panels:
        for part in _panel(panel):
            canvas.place(part.canvas, _MARGIN, y)
            y += part.height + _GAP
        y += _GAP
    return canvas.svg(_WIDTH, y + _GAP, title, PAPER)


def _panel(panel: Panel) -> Iterable[_Drawn]:
    if panel.title:
        yield _heading(panel)
    if panel.facts:
        yield _paragraph(" · ".join(panel.facts))
    if panel.svg:
        picture = _nested(panel.svg)
        scale = _INNER_WIDTH / picture.width
        canvas = Canvas()
        canvas.place(picture.canvas, 0, 0, scale)
        yield _Drawn(canvas, _INNER_WIDTH, picture.height * scale)
    for row in panel.rows:
        yield _flowed([_tray(tray) for tray in row], _INNER_WIDTH)


def _heading(panel: Panel) -> _Drawn:
    canvas = Canvas()
    x = 0
    if panel.badge:
        canvas.place(_nested(panel.badge).canvas, 0, 0, 0.8)
        x = 28
    title = fitted(panel.title, _TITLE_SIZE * 1.1, _INNER_WIDTH - x)
    canvas.text(title, x, 11, _TITLE_SIZE, fill=INK, font_weight="bold")
    return _Drawn(canvas, _INNER_WIDTH, 20)


def _paragraph(text: str) -> _Drawn:
    canvas = Canvas()
    lines = textwrap.wrap(text, _LINE_CHARACTERS, max_lines=_MOST_LINES, placeholder=" …")
    for number, line in enumerate(lines):
        canvas.text(line, 0, (number + 0.5) * _LINE_HEIGHT, _TEXT_SIZE, fill=INK)
    return _Drawn(canvas, _INNER_WIDTH, len(lines) * _LINE_HEIGHT)


def _tray(tray: Tray) -> _Drawn:
    room = _INNER_WIDTH - 2 * _TRAY_PADDING
    pieces = _flowed([_piece(piece) for piece in tray.pieces], room)
    title = fitted(tray.title, _LABEL_SIZE, room)
    top = _TRAY_PADDING + (_LABEL_SIZE + 5 if title else 0)
    width = max(pieces.width, text_width(title, _LABEL_SIZE * 1.1)) + 2 * _TRAY_PADDING
    height = top + pieces.height + _TRAY_PADDING
    canvas = Canvas()
    with canvas.spot(tray.spot):
        edge = _PICKED_INK if tray.marked else "none"
        canvas.box(0, 0, width, height, rx=8, fill=_TRAY_FILL, stroke=edge, stroke_width=2)
        canvas.text(title, _TRAY_PADDING, 12, _LABEL_SIZE, fill=_FAINT_INK, font_weight="bold")
        canvas.place(pieces.canvas, _TRAY_PADDING, top)
    return _Drawn(canvas, width, height)


def _piece(piece: Piece) -> _Drawn:
    picture = _nested(piece.svg)
    width, height = picture.width, picture.height
    canvas = Canvas()
    with canvas.spot(piece.spot):
        canvas.add(*picture.canvas.shapes)
        if piece.marked or piece.picked:
            ink = _PICKED_INK if piece.picked else _MARKED_INK
            canvas.box(-1, -1, width + 2, height + 2, rx=7, fill="none", stroke=ink, stroke_width=3)
        if piece.caption:
            caption = fitted(piece.caption, _LABEL_SIZE, _CAPTIONED_WIDTH - width - _GAP)
            canvas.text(caption, width + _GAP, height / 2, _LABEL_SIZE, fill=INK)
            width = _CAPTIONED_WIDTH
    return _Drawn(canvas, width, height)


def _nested(svg: str) -> _Drawn:
    canvas = Canvas()
    size = _SIZE.search(svg)
    if size is None:
        return _Drawn(canvas, 0, 0)
    # Every picture numbers its shapes from d0, and ids are shared by a whole document.
    prefix = f"p{zlib.crc32(svg.encode()):x}"
    canvas.add(drawsvg.Raw(_SHAPE_ID.sub(prefix, svg[size.start() :])))
    return _Drawn(canvas, float(size[1]), float(size[2]))


def _flowed(parts: Iterable[_Drawn], room: float) -> _Drawn:
    """Side by side, on as many shelves as they need."""
    canvas = Canvas()
    x = top = bottom = right = 0.0
    for part in parts:
        if x and x + part.width > room + 1:
            x = 0
            top = bottom + _GAP
        canvas.place(part.canvas, x, top)
        right = max(right, x + part.width)
        bottom = max(bottom, top + part.height)
        x += part.width + _GAP
    return _Drawn(canvas, right, bottom)
