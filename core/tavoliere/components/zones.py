"""What a state's field is: where its cards or dice lie, who sees them, and how it is shown."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar

import attrs

T = TypeVar("T")


@attrs.frozen(kw_only=True)
class Zone:
    """A place for cards or dice. Everybody can count them.

    Attributes:
        shows: What everybody sees: `all` of them, the `top` one, or `none`.
        owner_sees: Does the player whose field it is see them all?
        is_sorted: Is their order of no account?
        top: The index of the top one.
        holds_dice: Is it a tray, whose type must say which dice it holds?
        is_held: Are they dice that have been set aside?
        hidden_while: If given, they are in the open unless `hidden_while(state)`.
        seen_in: A field beside it, in which the game itself lists those that everybody has seen.
        cup: For dice that are sorted by face: the field in which they seem to be while hidden.
    """

    shows: Literal["all", "top", "none"] = "all"
    owner_sees: bool = False
    is_sorted: bool = False
    top: Literal[0, -1] = -1
    holds_dice: bool = False
    is_held: bool = False
    hidden_while: Callable[[Any], bool] | None = None
    seen_in: str = ""
    cup: str = ""

    @property
    def hides(self) -> bool:
        return self.shows != "all"


@attrs.frozen(eq=False)  # or `Annotated` would take two that are alike in English for one
class Label:
    """What a field is called, marked with `N_`, as in `Annotated[int, Label("Rolls left")]`."""

    text: str


@attrs.frozen
class Chips:
    """A number that is drawn as a heap of counters of this colour."""

    colour: str = "yellow"


@attrs.frozen(eq=False)
class Pieces:
    """What stands on the cells in a field, as in `Annotated[set[Cell], Pieces("king", "crown")]`.

    Attributes:
        label: What one is called, marked with `N_`.
        shape: `disc`, `crown`, `pawn`, `square`, `diamond` or `triangle`. With none, the cell
            is only tinted.
        colour: The name of a colour, for those that are no player's.
        symbol: One character that marks it, if not its shape's.
    """

    label: str = ""
    shape: str = "disc"
    colour: str = "grey"
    symbol: str = ""


@attrs.frozen
class Discards:
    """Says of a `Deck` that any of its cards that is in no field has been discarded, face up."""


@attrs.frozen
class Unshown:
    """Says that a field is in no view."""


Hand = Annotated[list[T], Zone(shows="none", owner_sees=True, is_sorted=True)]
"""A player's cards. The others see how many there are."""

Pile = Annotated[list[T], Zone()]
"""Cards that lie face up."""

FaceDown = Annotated[list[T], Zone(shows="none")]
"""Cards that nobody may look at."""

Stack = Annotated[list[T], Zone(shows="top")]
"""Cards of which only the last is seen."""

Rolled = Annotated[list[T], Zone(holds_dice=True)]
"""Dice in the open."""

Held = Annotated[list[T], Zone(holds_dice=True, is_held=True)]
"""Dice in the open that have been set aside."""

Screened = Annotated[list[T], Zone(shows="none", owner_sees=True, holds_dice=True)]
"""A player's dice, behind a screen. The others see how many there are."""

Counters = Annotated[int, Chips()]
"""A number of counters."""

Pad = dict[T, int]
"""A score pad: the points in each box that has been filled."""

Internal = Annotated[T, Unshown()]
"""Bookkeeping that nobody is shown. It is not dealt again, so it must hold no secret."""
