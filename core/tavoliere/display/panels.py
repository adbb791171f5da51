"""What a table is laid out from, in any medium: panels of trays, with pieces in them.

Texts are plain. In a panel's SVG, the page gives its own light or dark colours to shapes of the
classes `paper`, `shade`, `glow`, `ink` and `line`. `Canvas.piece` makes one that is seen to move.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

# An SVG document, or a function that makes one. A terminal never calls it.
Art = str | Callable[[], str]

# Side by side; in a narrow column; one on another, from the top down; two to a row; or in a grid,
# each with its caption below its picture.
Arrangement = Literal["loose", "column", "stack", "pairs", "tiles"]


def svg_of(art: Art) -> str:
    return art if isinstance(art, str) else art()


class Glyph(NamedTuple):
    """A piece in a terminal: a few characters, and their Rich `style`.

    Attributes:
        lines: Where there is room, these are drawn in a frame instead.
        brief: Its shortest sign. With one, it may lose its caption, or be counted, as in `3H`.
        tag: A figure or a word that follows it, such as a price.
        details: Whole sentences, which replace the piece's `text` where there is room.
        traits: What is printed on it. A tray lists these in a table, and marks those that repeat.
    """

    text: str
    style: str = ""
    lines: Sequence[str] = ()
    brief: str = ""
    tag: str = ""
    details: str = ""
    traits: Sequence[str] = ()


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
        icons: Makes small pictures, 20 high, which the page shows in place of its `text`.
    """

    name: str
    svg: Art = ""
    caption: str = ""
    text: str = ""
    spot: str | None = None
    key: str = ""
    pieces: Sequence["Piece"] = ()
    glyph: Glyph | None = None
    marked: bool = False
    picked: bool = False
    icons: Callable[[], Sequence[str]] | None = None


class Tray(NamedTuple):
    """A place for pieces, such as a hand. With a sign in `svg` it is a narrow column.

    A `snug` one asks only for the width of its pieces. A terminal prefers its `short_title`.
    A narrow page brings up the rows of those that are `in_play`, since the question is about them.
    """

    title: str
    pieces: Sequence[Piece] = ()
    spot: str | None = None
    svg: Art = ""
    text: str = ""
    marked: bool = False
    snug: bool = False
    arrangement: Arrangement = "loose"
    short_title: str = ""
    in_play: bool = False

    @property
    def is_column(self) -> bool:
        return self.arrangement == "column" or bool(self.svg)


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
        spot: What its title stands for.
        changes: In a storyboard, how much each fact has changed since the picture before.
        ground: What it lies on in the page. `stars` are a dark sky, in light mode too.
    """

    name: str
    title: str = ""
    facts: Sequence[str] = ()
    svg: str = ""
    description: str = ""
    rows: Sequence[Sequence[Tray]] = ()
    seat: int | None = None
    badge: Art = ""
    spot: str | None = None
    changes: Sequence[int] = ()
    ground: Literal["paper", "stars"] = "paper"
