"""Panels in a terminal, as fully as the room allows."""

from collections.abc import Sequence
from math import ceil
from typing import Literal, NamedTuple

from rich.text import Text

from ...text import plain
from ..panels import Glyph, Panel, Piece, Tray
from ..scene import Scene
from ..styles import PATH, spot
from .lines import Block, beside, fitted, flowed, width_of, wrapped

# Pieces in frames; pieces as a few characters; or a panel's title and facts alone.
Size = Literal["large", "small", "title"]


class _Detail(NamedTuple):
    table: Size
    own: Size
    others: Size
    is_spaced: bool = False


# From the fullest picture to the most crowded.
_DETAILS = (
    _Detail(table="large", own="large", others="large", is_spaced=True),
    _Detail(table="large", own="large", others="small", is_spaced=True),
    _Detail(table="large", own="large", others="small"),
    _Detail(table="small", own="large", others="small"),
    _Detail(table="small", own="small", others="small"),
    _Detail(table="large", own="large", others="title"),
    _Detail(table="small", own="small", others="title"),
)
_FRAME = "╭╮╰╯─│"
_BOLD_FRAME = "┏┓┗┛━┃"
_DOUBLE_FRAME = "╔╗╚╝═║"
_PICKED_INK = "bold #ffd75f"
_MARKED_INK = "bold #5fafff"


def panels_as_lines(panels: Sequence[Panel], scene: Scene, width: int, height: int) -> Block:
    for detail in _DETAILS:
        lines: Block = []
        for panel in panels:
            if lines and detail.is_spaced and panel.rows:
                lines.append(Text())
            lines += _panel(panel, scene, _size_of(panel, scene, detail), width)
        if len(lines) <= height:
            break
    return lines


def _size_of(panel: Panel, scene: Scene, detail: _Detail) -> Size:
    if panel.seat is None:
        return detail.table
    is_in_front = panel.seat == scene.seat or (scene.seat is None and panel.seat in scene.to_move)
    return detail.own if is_in_front else detail.others


def _panel(panel: Panel, scene: Scene, size: Size, width: int) -> Block:
    lines = wrapped(_heading(panel, scene), width)
    if size == "title":
        return lines
    rows = [_row(row, size, width) for row in panel.rows]
    return lines + flowed(rows, width, gap=4)


def _heading(panel: Panel, scene: Scene) -> Block:
    facts = Text(" · ".join(map(plain, panel.facts)))
    if not panel.title:
        return [facts] if facts else []
    pointer = "► " if panel.seat in scene.to_move else "  "
    heading = Text.assemble((pointer + plain(panel.title), "bold"))
    return [heading + " — " + facts if facts else heading]


def _row(trays: Sequence[Tray], size: Size, width: int) -> Block:
    return flowed([_tray(tray, size, width) for tray in trays], width, gap=2)


def _tray(tray: Tray, size: Size, width: int) -> Block:
    title = _spotted(Text.assemble((plain(tray.title), "dim")), tray.spot)
    remark = wrapped([Text.assemble((plain(tray.text), "dim"))], width) if tray.text else []
    heading = [title] if tray.title else []
    if any(piece.caption for piece in tray.pieces):
        return heading + _columns([_captioned(piece) for piece in tray.pieces], width) + remark
    is_large = size == "large" and all(_glyph(piece).lines for piece in tray.pieces)
    if is_large:
        return heading + flowed(map(_framed, tray.pieces), width, gap=0) + remark
    words = [*heading, *map(_small, tray.pieces)]
    return flowed([[word] for word in words], width, gap=1) + remark


def _columns(entries: Sequence[Text], width: int) -> Block:
    """Entries that read down, in as many columns as fit."""
    each = min(width_of(entries), width)
    across = max((width + 1) // (each + 1), 1)
    rows = ceil(len(entries) / across)
    cells = [fitted(entry, each) for entry in entries]
    return beside([cells[start : start + rows] for start in range(0, len(cells), rows)], gap=1)


def _glyph(piece: Piece) -> Glyph:
    return piece.glyph or Glyph(piece.name)


def _small(piece: Piece) -> Text:
    glyph = _glyph(piece)
    text = Text.assemble((plain(glyph.text), glyph.style))
    if piece.picked:
        text = Text.assemble(("►" + plain(glyph.text).strip("[]") + "◄", PATH))
    elif piece.marked:
        text.stylize("underline")
    return Text().join([_spotted(text, piece.spot), *map(_small, piece.pieces)])


def _captioned(piece: Piece) -> Text:
    style = PATH if piece.picked else "underline" if piece.marked else ""
    sign = _small(piece._replace(picked=False, marked=False, spot=None))
    entry = Text.assemble(sign, " ", (plain(piece.caption), style))
    if piece.text:
        entry.append(f" {plain(piece.text)}", "dim")
    return _spotted(entry, piece.spot)


def _framed(piece: Piece) -> Block:
    glyph = _glyph(piece)
    frame, ink = _FRAME, "dim"
    if piece.picked:
        frame, ink = _DOUBLE_FRAME, _PICKED_INK
    elif piece.marked:
        frame, ink = _BOLD_FRAME, _MARKED_INK
    top_left, top_right, bottom_left, bottom_right, across, side = tuple(frame)
    inside = [Text(plain(line)) for line in glyph.lines]
    width = width_of(inside)
    lines = [Text.assemble((top_left + across * width + top_right, ink))]
    for line in inside:
        lines.append(
            Text.assemble((side, ink), (fitted(line, width).plain, glyph.style), (side, ink))
        )
    lines.append(Text.assemble((bottom_left + across * width + bottom_right, ink)))
    return [_spotted(line, piece.spot) for line in lines]


def _spotted(text: Text, name: str | None) -> Text:
    if name:
        text.stylize(spot(name))
    return text
