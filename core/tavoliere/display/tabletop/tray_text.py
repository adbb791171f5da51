"""A row of trays in a terminal, at one level of detail."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil
from textwrap import wrap
from typing import Literal, NamedTuple

from rich.cells import cell_len
from rich.text import Text

from ...text import plain
from ..panels import Piece, Tray
from ..styles import LIT
from .lines import Block, beside, fitted, flowed, width_of, wrapped
from .piece_text import (
    captioned,
    counted,
    described,
    framed,
    glyph_of,
    sign_and_caption,
    signs,
    small,
    spotted,
    styled,
)

_COLUMN_HEADING = "#eeeeee on #3a3a3a"
_SHARED_TRAIT = "bold #ffd75f"
_SHORTEST_TRAIT = 3
_NARROWEST_ENTRY = 19
_LINES_OF_FRAME = 3
_BETWEEN_PAIR = " │ "

Spacing = Literal["apart", "close", "counted"]
_SPACINGS: tuple[Spacing, ...] = ("apart", "close", "counted")


class Detail(NamedTuple):
    """How fully trays are drawn. The defaults take the fewest lines.

    Attributes:
        captions: Pieces with captions are bare signs, a list, or a list with their details.
        list_columns: A list's entries are cut to make this many columns.
        lines_per_pair: The most that each row of a tray of pairs may take.
        has_open_stacks: Has each piece beneath the top of a stack a line of its own?
    """

    captions: Literal["signs", "listed", "detailed"] = "signs"
    list_columns: int = 4
    lines_per_pair: int = 1
    has_open_stacks: bool = False
    has_traits: bool = False
    has_frames: bool = False

    def as_it_affects(self, trays: Sequence[Tray]) -> "Detail":
        """Without what makes no difference to a row of trays."""
        arrangements = {tray.arrangement for tray in trays}
        if arrangements == {"stack"}:
            return Detail(has_open_stacks=self.has_open_stacks)
        if arrangements == {"pairs"}:
            return Detail(lines_per_pair=self.lines_per_pair)
        if not any(map(has_captions, trays)) and "pairs" not in arrangements:
            return Detail(has_traits=self.has_traits, has_frames=self.has_frames)
        if arrangements <= {"loose", "tiles"} and all(map(has_captions, trays)):
            return Detail(captions=self.captions, list_columns=self.list_columns)
        return self


def row_lines(trays: Sequence[Tray], detail: Detail, width: int) -> Block:
    if all(tray.is_column for tray in trays):
        return _columns(trays, detail, width)
    if all(tray.arrangement == "stack" for tray in trays):
        return _stacks(trays, detail, width)
    # Loose pieces close up, and are then counted, if that saves a line.
    shortest: Block = []
    for spacing in _SPACINGS:
        lines = flowed([_tray(tray, detail, spacing, width) for tray in trays], width, gap=2)
        if not shortest or len(lines) < len(shortest):
            shortest = lines
        if len(lines) == 1 or any(map(has_captions, trays)):
            break
    return shortest


def title_of(tray: Tray) -> Text:
    return spotted(styled(tray.short_title or tray.title, "dim"), tray.spot)


def has_captions(tray: Tray) -> bool:
    return any(piece.caption for piece in tray.pieces)


def has_briefs(tray: Tray) -> bool:
    return bool(tray.pieces) and all(glyph_of(piece).brief for piece in tray.pieces)


def _tray(tray: Tray, detail: Detail, spacing: Spacing, width: int) -> Block:
    pieces = tray.pieces
    if tray.arrangement == "pairs" and pieces:
        return _rule(tray, width) + _pairs(pieces, detail.lines_per_pair, width)
    if has_captions(tray):
        if not has_briefs(tray):
            return _rule(tray, width) + _listed(pieces, 1, width)
        if detail.captions == "signs":
            return _in_line(tray, [signs(pieces).append(" ")], width)
        if detail.captions == "detailed":
            return _rule(tray, width) + _detailed(pieces, width)
        return _rule(tray, width) + _listed(pieces, detail.list_columns, width)
    if pieces and all(glyph_of(piece).traits for piece in pieces):
        if detail.has_traits:
            return _in_line(tray, [], width) + _traits(pieces, width)
    elif detail.has_frames and _have_frames(pieces):
        heading = [title_of(tray)] if tray.title else []
        remark = wrapped([styled(tray.text)], width) if tray.text else []
        return heading + flowed(map(framed, pieces), width, gap=0) + remark
    return _in_line(tray, _loose(tray, spacing), width)


def _have_frames(pieces: Sequence[Piece]) -> bool:
    return bool(pieces) and all(glyph_of(piece).lines for piece in pieces)


def _loose(tray: Tray, spacing: Spacing) -> list[Text]:
    if not tray.pieces and not tray.text:
        return [styled("–", "dim")]
    if spacing == "apart" or not has_briefs(tray):
        return [small(piece) for piece in tray.pieces]
    if spacing == "close":
        return [Text().join(map(small, tray.pieces))]
    return [counted(tray.pieces)]


def _in_line(tray: Tray, pieces: Sequence[Text], width: int) -> Block:
    """The title, the pieces and the remark, on as few lines as they need."""
    words = [title_of(tray), *pieces, styled(tray.text)]
    return flowed([wrapped([word], width) for word in words if word], width, gap=1)


def _rule(tray: Tray, width: int) -> Block:
    """A line across, with the title at one end and the remark at the other."""
    if not tray.title and not tray.text:
        return []
    left = Text.assemble(("── ", "dim"), title_of(tray), " ")
    right = styled(f" {tray.text}") if tray.text else Text()
    room = width - left.cell_len - right.cell_len
    if room < 1:
        return _in_line(tray, [], width)
    return [Text.assemble(left, ("─" * room, "dim"), right)]


def _listed(pieces: Sequence[Piece], least_columns: int, width: int) -> Block:
    """Entries that read down, in as many columns as fit."""
    widest = width_of([described(piece, width) for piece in pieces])
    across = max((width + 1) // (widest + 1), min(least_columns, width // _NARROWEST_ENTRY), 1)
    rows = ceil(len(pieces) / across)
    across = ceil(len(pieces) / rows)
    each = min(widest, (width + 1) // across - 1)
    cells = [fitted(described(piece, each), each) for piece in pieces]
    return beside([cells[start : start + rows] for start in range(0, len(cells), rows)], gap=1)


def _detailed(pieces: Sequence[Piece], width: int) -> Block:
    names = [captioned(piece, width // 2 - 2) for piece in pieces]
    margin = min(width_of(names) + 2, width // 2)
    lines = []
    for piece, name in zip(pieces, names, strict=True):
        details = wrap(plain(glyph_of(piece).details or piece.text), max(width - margin, 1))
        for left, right in zip_longest([name], details, fillvalue=""):
            lines.append(fitted(Text.assemble(left), margin).append(right, "dim"))
    return lines


def _pairs(pieces: Sequence[Piece], most_lines: int, width: int) -> Block:
    each = max((width - len(_BETWEEN_PAIR)) // 2, 2)
    halves = [_half_of_pair(piece, most_lines, each) for piece in pieces]
    lines = []
    for start in range(0, len(halves), 2):
        for row in zip_longest(*halves[start : start + 2], fillvalue=Text()):
            lines.append(styled(_BETWEEN_PAIR, "dim").join(fitted(half, each) for half in row))
    return lines


def _half_of_pair(piece: Piece, most_lines: int, width: int) -> Block:
    glyph, title = glyph_of(piece), sign_and_caption(piece, "bold")
    if most_lines == 1:
        return [title.append(styled(f" {piece.text}", "dim"))]
    if title.cell_len + cell_len(glyph.tag) < width:
        title.append(styled(f" {glyph.tag}", "dim"))
    text = wrap(plain(glyph.details or piece.text), width)
    if len(text) >= most_lines:
        text = wrap(plain(piece.text), width, max_lines=most_lines - 1, placeholder="…")
    return [title, *map(Text, text)]


def _traits(pieces: Sequence[Piece], width: int) -> Block:
    """A line for each piece, in which a long trait is cut to its first letters."""
    firsts = [small(piece) for piece in pieces]
    margin = width_of(firsts)
    rows = [[plain(trait) for trait in glyph_of(piece).traits] for piece in pieces]
    columns = list(zip_longest(*rows, fillvalue=""))
    widths = [max(map(cell_len, column)) for column in columns]
    while margin + sum(widths) + len(widths) > width and max(widths) > _SHORTEST_TRAIT:
        widths[widths.index(max(widths))] -= 1
    lines = []
    for piece, first, row in zip(pieces, firsts, rows, strict=True):
        line = Text(" " * (margin - first.cell_len)) + first
        for trait, column, room in zip(row, columns, widths, strict=False):
            cell = styled(trait, _SHARED_TRAIT if column.count(trait) > 1 else "dim")
            cell.truncate(room, overflow="crop", pad=True)
            line.append(" ").append(cell)
        lines.append(spotted(line, piece.spot))
    return lines


def _stacks(trays: Sequence[Tray], detail: Detail, width: int) -> Block:
    """Each stack's top piece on a line, and then the pieces beneath."""
    margin = width_of([title_of(tray) for tray in trays]) + 1
    lines = []
    for tray in trays:
        title = fitted(title_of(tray), margin)
        if not has_captions(tray):
            words = [styled(tray.text, "dim"), Text().join(map(small, tray.pieces))]
            lines.append(fitted(title + Text(" ").join(filter(None, words)), width))
            continue
        top, *beneath = tray.pieces
        # A sign is enough to point at, and a piece explains itself when it is pointed at.
        end = Text(" ") + signs(beneath) if beneath and not detail.has_open_stacks else Text()
        room = width - margin - end.cell_len
        lines.append(title + fitted(described(top, room), room) + end)
        if detail.has_open_stacks:
            lines += [Text(" " * margin) + described(piece, room) for piece in beneath]
    return lines


def _columns(trays: Sequence[Tray], detail: Detail, width: int) -> Block:
    each = max((width + 1) // len(trays) - 1, 1)
    shelves = [_shelves(tray.pieces, detail, each) for tray in trays]
    # A column in which a piece can be put has some space for it, even when it is empty.
    least_lines = 0
    if any(tray.spot for tray in trays):
        least_lines = _LINES_OF_FRAME if detail.has_frames else 1
    height = max(least_lines, *map(len, shelves))
    is_holding = any(piece.picked for tray in trays for piece in tray.pieces)
    blocks = []
    for tray, lines in zip(trays, shelves, strict=True):
        title = tray.short_title or tray.title
        heading = _centred(styled(f"✓ {title}" if tray.marked else title), each, None)
        heading.stylize(LIT if tray.marked else _COLUMN_HEADING)
        lines += [Text()] * (height - len(lines))
        below = [_centred(line, each, tray.spot if is_holding else None) for line in lines]
        blocks.append([spotted(heading, tray.spot), *below])
    return beside(blocks, gap=1)


def _shelves(pieces: Sequence[Piece], detail: Detail, width: int) -> Block:
    if detail.has_frames and _have_frames(pieces):
        return flowed(map(framed, pieces), width, gap=0)
    return flowed([[small(piece)] for piece in pieces], width, gap=0)


def _centred(line: Text, width: int, margins_spot: str | None) -> Text:
    left, extra = divmod(max(width - line.cell_len, 0), 2)
    before, after = (spotted(Text(" " * size), margins_spot) for size in (left, left + extra))
    return fitted(Text.assemble(before, line, after), width)
