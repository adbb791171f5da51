"""`Offer` and `Gesture`: what a seat can choose, in no medium."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..rules.moves import Move, Refusal
from .scene import Preview
from .stages import PartialMove

# Draws a picture for a terminal, in a width and a height.
Painter = Callable[[int, int], Any]


class Offer(NamedTuple):
    """One line of a menu. It plays `moves`, leads on to `then`, or gives an `answer`.

    Attributes:
        label: A few plain words.
        moves: Played in order, for as long as each is legal. Leave out forced moves.
        then: Makes the next gesture. Nothing is played, and the person can come back.
        spot: The part of the picture that stands for it.
        key: The digits that choose it, if not its place in the menu.
        note: What to say while it is highlighted.
        picture: What to draw while it is highlighted, if not the gesture's picture.
        answer: What it stands for if it is no move, such as a referee's roll.
        so_far: The move as far as it is known, if the offer is one of its stages.
        step: What it adds to a piece's path, as a `Way` names it.
    """

    label: str
    moves: tuple[Move, ...] = ()
    then: "Callable[[], Gesture] | None" = None
    spot: str | None = None
    key: str = ""
    note: str = ""
    picture: Preview | Painter | None = None
    answer: Any = None
    so_far: PartialMove | None = None
    step: str = ""

    @property
    def is_final(self) -> bool:
        """Does it play or answer, and not only lead on?"""
        return bool(self.moves) or self.answer is not None


class Way(NamedTuple):
    """The `step` of each offer that leads to a spot, and a rule to bear in mind."""

    steps: Sequence[str] = ()
    reminder: Refusal | None = None


class Gesture(NamedTuple):
    """What a seat can do next. The first offer starts highlighted.

    Attributes:
        offers: At least one.
        question: What to ask, if not the question of the seat's prompt.
        picture: What to draw, if not the position. Any medium can draw a `Preview`, and only a
            terminal a function of a width and a height.
        refusal: Says why no offer has a spot, if a draft makes `Controls.refusal` wrong.
        trail: If the draft moves a piece step by step, the spots where it has been, the latest
            last. Pointing at an earlier one takes the draft back to it.
        way_to: Gives the way to a spot that no offer has, if there is one.
    """

    offers: list[Offer]
    question: str = ""
    picture: Preview | Painter | None = None
    refusal: Callable[[str], Refusal | None] | None = None
    trail: tuple[str, ...] = ()
    way_to: Callable[[str], Way | None] | None = None
