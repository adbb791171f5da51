"""What a table is laid out from, in any medium: panels of trays, with pieces in them.

Texts are plain. In a panel's SVG, the page gives its own light or dark colours to shapes of the
classes `paper`, `shade`, `glow`, `ink` and `line`. `Canvas.piece` makes one that is seen to move.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Glyph(NamedTuple):
    """A piece in a terminal: a few characters, and their Rich `style`.

    Where there is room, its `lines` are drawn in a frame instead.
    """

    text: str
    style: str = ""
    lines: Sequence[str] = ()


class Piece(NamedTuple):
    """A die, a card or a tile.

    Attributes:
        name: What a screen reader calls it.
        svg: Its picture, shown at its own size. One that can be tapped should be 40 across.
        caption: A title beside the picture.
        text: A few words below the caption.
        spot: What it stands for in offers and explanations.
        key: It is seen to move if a piece with the same key was elsewhere before.
        pieces: What lies on it.
        glyph: How a terminal shows it, if not by its name.
        marked: Has it just been moved?
        picked: Is it part of the move that is being made?
    """

    name: str
    svg: str = ""
    caption: str = ""
    text: str = ""
    spot: str | None = None
    key: str = ""
    pieces: Sequence["Piece"] = ()
    glyph: Glyph | None = None
    marked: bool = False
    picked: bool = False


class Tray(NamedTuple):
    """A place for pieces, such as a hand. With a sign in `svg` it is a narrow column.

    A `snug` one asks only for the width of its pieces.
    """

    title: str
    pieces: Sequence[Piece] = ()
    spot: str | None = None
    svg: str = ""
    text: str = ""
    marked: bool = False
    snug: bool = False


class Panel(NamedTuple):
    """A part of the table. The first is given the most room.

    Attributes:
        name: The same in every update and language.
        title: Its heading, if it needs one.
        facts: A few short ones, beside the title.
        svg: A picture, which is scaled to fit.
        description: What the picture shows, for a screen reader.
        rows: The trays in each row share its width.
        seat: Whose it is. Another player's folds away on a small screen.
        badge: A small picture before the title.
    """

    name: str
    title: str = ""
    facts: Sequence[str] = ()
    svg: str = ""
    description: str = ""
    rows: Sequence[Sequence[Tray]] = ()
    seat: int | None = None
    badge: str = ""
