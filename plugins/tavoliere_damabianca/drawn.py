"""Placing pieces by drawing cards: each card names a cell."""

from collections.abc import Callable
from typing import Any

from tavoliere import Deck, Rules, Step, Steps

Put = Callable[[Any, Any, int], Steps]


def the_deck(state: Any, seat: int | None, *args: object) -> Deck[int]:
    """The source of a luck step that draws from the state's `deck`."""
    deck: Deck[int] = state.deck
    return deck


def placing(
    rules: Rules,
    rule: str | None = None,
    request: str = "",
    *,
    free: Callable[[Any, int], bool] = lambda state, cell: True,
) -> Callable[[Put], Step[[]]]:
    """Declare a step, `put(state, seat, cell)`, whose cell is drawn from the state's `deck`.

    Unless `free(state, cell)`, the card is discarded and another is drawn. Nothing is placed
    once the deck is empty.
    """

    def declare(put: Put) -> Step[[]]:
        def place(state: Any, seat: int | None, cell: int) -> Steps:
            return put(state, seat, cell) if free(state, cell) else [step()]

        place.__name__ = put.__name__
        place.__doc__ = put.__doc__
        step = rules.luck(the_deck, rule, request)(place)
        return step

    return declare
