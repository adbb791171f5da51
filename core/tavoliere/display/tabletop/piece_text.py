"""One piece in a terminal: in a frame, as a few characters, or with its caption."""

from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from ...text import plain
from ..panels import Glyph, Piece
from ..styles import PATH, spot
from .lines import Block, fitted, width_of

_FRAME = "╭╮╰╯─│"
_BOLD_FRAME = "┏┓┗┛━┃"
_DOUBLE_FRAME = "╔╗╚╝═║"
_PICKED_INK = "bold #ffd75f"
_MARKED_INK = "bold #5fafff"
_SHORTEST_CAPTIONED = 6


def glyph_of(piece: Piece) -> Glyph:
    return piece.glyph or Glyph(piece.name)


def spotted(text: Text, name: str | None) -> Text:
    if name:
        text.stylize(spot(name))
    return text


def styled(words: str, style: str = "") -> Text:
    """The style covers only these words, and not what is appended."""
    return Text.assemble((plain(words), style))


def small(piece: Piece) -> Text:
    """Its few characters, and what lies on it."""
    glyph = glyph_of(piece)
    text = styled(glyph.text, glyph.style)
    if piece.picked:
        text = styled(_held(glyph), PATH)
    elif piece.marked:
        text.stylize("underline")
    return Text().join(
        [spotted(text, piece.spot), styled(glyph.tag, "bold"), *map(small, piece.pieces)]
    )


def _held(glyph: Glyph) -> str:
    return f"►{plain(glyph.brief or glyph.text.strip('[]'))}◄"


def counted(pieces: Sequence[Piece]) -> Text:
    """The briefest signs, with like pieces counted: `3H2M`."""
    text = Text()
    signs = ((glyph_of(piece).brief, glyph_of(piece).style, piece.spot) for piece in pieces)
    for (brief, style, name), run in groupby(signs):
        count = len(list(run))
        text.append(spotted(styled(f"{count}{brief}" if count > 1 else brief, style), name))
    return text


def signs(pieces: Sequence[Piece], gap: str = " ") -> Text:
    """Pieces without their captions. A dot follows one on which something lies."""
    text = Text()
    for piece in pieces:
        text.append(counted([piece])).append("•" if piece.pieces else gap)
    text.rstrip()
    return text


def captioned(piece: Piece, width: int) -> Text:
    """Its sign and its caption, which is cut to leave room for its tag and what lies on it."""
    glyph = glyph_of(piece)
    rest = Text()
    if glyph.tag:
        rest.append(" ").append(styled(glyph.tag, "bold"))
    if piece.pieces:
        rest.append(" ").append(Text().join(map(small, piece.pieces)))
    head = sign_and_caption(piece)
    head.truncate(max(width - rest.cell_len, _SHORTEST_CAPTIONED), overflow="ellipsis")
    return head.append(rest)


def sign_and_caption(piece: Piece, style: str = "") -> Text:
    glyph = glyph_of(piece)
    if piece.picked or piece.marked:
        style = PATH if piece.picked else "underline"
    head = Text.assemble(styled(glyph.text, glyph.style), " ", styled(piece.caption, style))
    return spotted(head, piece.spot)


def described(piece: Piece, width: int) -> Text:
    """The same, and then its text."""
    entry = captioned(piece, width)
    if piece.text:
        entry.append("  " if glyph_of(piece).tag else " ").append(styled(piece.text, "dim"))
    return entry


def framed(piece: Piece) -> Block:
    glyph = glyph_of(piece)
    frame, ink = _FRAME, "dim"
    if piece.picked:
        frame, ink = _DOUBLE_FRAME, _PICKED_INK
    elif piece.marked:
        frame, ink = _BOLD_FRAME, _MARKED_INK
    top_left, top_right, bottom_left, bottom_right, across, side = tuple(frame)
    inside = [Text(plain(line)) for line in glyph.lines]
    if piece.picked and list(glyph.lines) == [glyph.text]:
        inside = [Text(_held(glyph))]
    width = width_of(inside)
    lines = [styled(top_left + across * width + top_right, ink)]
    for line in inside:
        lines.append(
            Text.assemble((side, ink), (fitted(line, width).plain, glyph.style), (side, ink))
        )
    lines.append(styled(bottom_left + across * width + bottom_right, ink))
    return [spotted(line, piece.spot) for line in lines]
