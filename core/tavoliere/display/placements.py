"""The options that the site's workshop sets by taps on a plan of the board."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class Placement(NamedTuple):
    """An option that the site's workshop sets by taps on the game's `plan`.

    Attributes:
        option: Its name.
        label: What one tap places, in the current language.
        symbol: The character that stands for that.
        taps: How many spots make one entry, such as the two ends of a link.
    """

    option: str
    label: str
    symbol: str
    taps: int = 1


class PlacementsMixin:
    """The methods of a `Drawing` for the workshop. A game with a board overrides all three."""

    def placements(self) -> list[Placement]:
        """The options that are set by tapping. With any, the game's workshop has a board."""
        return []

    def plan(self, placed: Mapping[str, Sequence[Any]]) -> str:
        """The board as SVG with spots, and these values of its `placements`, which may clash."""
        raise NotImplementedError

    def place(self, option: str, placed: Sequence[Any], spots: Sequence[str]) -> list[Any]:
        """The value of one of its `placements`, after these spots are tapped."""
        raise NotImplementedError
