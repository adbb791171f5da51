"""What the browser's table is laid out from: panels of trays, with pieces in them.

Texts are plain. In a panel's SVG, the page gives its own light or dark colours to shapes of the
classes `paper`, `shade`, `glow`, `ink` and `line`. `Canvas.piece` makes one that is seen to move.
"""

from collections.abc import Sequence
from typing import NamedTuple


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
    """

    name: str
    svg: str = ""
    caption: str = ""
    text: str = ""
    spot: str | None = None
    key: str = ""
    pieces: Sequence["Piece"] = ()


class Tray(NamedTuple):
    """A place for pieces, such as a hand. With a sign in `svg` it is a narrow column."""

    title: str
    pieces: Sequence[Piece] = ()
    spot: str | None = None
    svg: str = ""
    text: str = ""
    marked: bool = False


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
