"""`Placed`: an option that lists cells, which the workshop sets by taps."""

from collections.abc import Sequence
from typing import NamedTuple, get_type_hints

from .board import Board


class Placed(NamedTuple):
    """Says, as in `Annotated[tuple[int, ...], Placed("■", N_("block"))]`, that an option is cells.

    Attributes:
        symbol: The character that marks each of them.
        label: What stands on one, marked with `N_`.
        colour: The name of the marks' colour.
        one_a_ring: Does a new one take the place of any other on its ring?
        ordered: Does their order matter? Then each shows its place in the list.
    """

    symbol: str
    label: str
    colour: str = "blue"
    one_a_ring: bool = False
    ordered: bool = False


def placed_options(options: object) -> dict[str, Placed]:
    """The options that are annotated as `Placed`, by name."""
    found = {}
    for name, hint in get_type_hints(type(options), include_extras=True).items():
        for annotation in getattr(hint, "__metadata__", ()):
            if isinstance(annotation, Placed):
                found[name] = annotation
    return found


def toggled(placed: Placed, board: Board, cells: Sequence[int], cell: int) -> list[int]:
    """The cells without this one, or else with it."""
    if cell in cells:
        return [other for other in cells if other != cell]
    if placed.one_a_ring:
        others = [other for other in cells if board.depth(other) != board.depth(cell)]
        return sorted([*others, cell], key=board.depth)
    return [*cells, cell] if placed.ordered else sorted([*cells, cell])
