"""The words that the round board adds to the rules in a variant file."""

from typing import Any

from tavoliere import N_
from tavoliere.rules.vocabulary import TERRAIN, Vocabulary

from .board import CENTRE, MOST_RAYS
from .language import ngettext

vocabulary = Vocabulary()


@vocabulary.fact(N_("the cell's ring (from the outside)"), of="cell")
def ring(state: Any, cell: int) -> int:
    """The centre lies on none."""
    return 0 if cell == CENTRE else int(state.options.board.depth(cell)) + 1


@vocabulary.effect(
    lambda n: ngettext(
        "{value} moves {count} ray counter-clockwise",
        "{value} moves {count} rays counter-clockwise",
        n,
    ),
    taking_away=lambda n: ngettext(
        "{value} moves {count} ray clockwise", "{value} moves {count} rays clockwise", n
    ),
    takes=TERRAIN,
    keys={"rays": (int, 1)},
    needs_player=False,
    most=MOST_RAYS,
)
def turn(state: Any, seat: int | None, cells: set[int], rays: int) -> None:
    turned = [state.options.board.along(cell, rays) for cell in cells]
    cells.clear()
    cells.update(turned)
