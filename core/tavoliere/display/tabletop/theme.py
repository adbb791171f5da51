"""The colours and measures in which panels are drawn as SVG."""

from typing import NamedTuple

from ..colours import INK, PAPER


class Theme(NamedTuple):
    """A `plate` lies under a piece with a caption, and is at least `plate_width` wide.

    With a `piece_height`, every piece's picture is scaled to that.
    """

    paper: str = PAPER
    panel: str = PAPER
    tray: str = "#ece4cf"
    plate: str = "none"
    ink: str = INK
    faint_ink: str = "#665d4f"
    fact_ink: str = INK
    accent: str = "#1d6b57"  # of a marked tray, and of a piece that is picked
    marked: str = "#1f5fb8"
    change: str = "#1d6b57"
    plate_width: float = 136
    piece_height: float | None = None
