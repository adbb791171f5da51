"""What the values in a field or a gap stand for: cards, dice, cells, boxes or seats.

The values stay plain numbers and texts. A type such as `Annotated[str, FRENCH]` gives them meaning.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import Annotated, Any, ClassVar, TypeVar

from .dice import Dice, Die, Face

Value = TypeVar("Value", int, str)
Translate = Callable[[str], str]


class Component:
    """A kind of thing. What there is of it may depend on a game's `options`."""

    is_loose: ClassVar[bool] = False
    """Are several of them the same in any order, as a handful of dice is?"""

    def values(self, options: Any) -> Sequence[Any]:
        """Every one, in its usual order. It is empty if they cannot be listed."""
        return ()

    def has(self, value: Any, options: Any) -> bool:
        values = self.values(options)
        return not values or value in values

    def name(self, value: Any, options: Any, translate: Translate) -> str:
        """What a sentence calls it."""
        return translate(value) if isinstance(value, str) else str(value)

    def in_order(self, values: Iterable[Any], options: Any) -> list[Any]:
        ranks = {value: rank for rank, value in enumerate(self.values(options))}
        return sorted(values, key=lambda value: (ranks.get(value, len(ranks)), value))


class AnyDice(Component):
    """Dice of several sorts. A value is the name of one, and its tray says which face it shows."""

    is_loose = True

    def faces(self, value: Any, options: Any) -> Sequence[Face]:
        """All the faces of this die."""
        raise NotImplementedError


class LikeDice(AnyDice):
    """Dice that are all one `Die`. A value is the face that one shows."""

    def __init__(self, die: Die) -> None:
        self.die = die

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LikeDice) and other.die == self.die

    def __hash__(self) -> int:
        return hash(self.die)

    def values(self, options: Any) -> Sequence[Face]:
        return list(dict.fromkeys(self.die.faces))

    def faces(self, value: Any, options: Any) -> Sequence[Face]:
        return self.die.faces


class Cells(Component):
    """The cells of `options.board`. A board that is no grid names the `presenters` that draw it."""

    def __init__(self, **presenters: str) -> None:
        self.presenters: Mapping[str, str] = presenters

    def values(self, options: Any) -> Sequence[Any]:
        cells: Sequence[Any] = options.board.cells
        return cells

    def name(self, value: Any, options: Any, translate: Translate) -> str:
        return str(value)


class Boxes(Component):
    """The boxes of a score pad, each with its label, marked with `N_`.

    Examples:
        >>> Box = Annotated[str, Boxes({"pair": "Pair", "run": "Run of five"})]
    """

    def __init__(self, labels: Mapping[str, str]) -> None:
        self._labels = dict(labels)

    def values(self, options: Any) -> Sequence[str]:
        return list(self._labels)

    def name(self, value: Any, options: Any, translate: Translate) -> str:
        return translate(self._labels.get(value, value))


class Seats(Component):
    """The seats, which people know by their players' names."""


class Unseen(str):
    """It stands in an event or a move for a card or a die that the reader has not seen."""

    __slots__ = ()


UNSEEN_CARD = Unseen("?")
UNSEEN_DIE = Unseen("?")

D6 = Annotated[int, Dice.numbered()[0]]
"""The face of an ordinary die. For any other, annotate with your own `Die`."""

Cell = Annotated[str, Cells()]
"""A cell of the grid in `options.board`, such as `"c4"`."""

SeatNumber = Annotated[int, Seats()]
"""A seat, which is shown by its player's name."""


def component_among(annotations: Iterable[object]) -> Component | None:
    for annotation in annotations:
        if isinstance(annotation, Die):
            return LikeDice(annotation)
        if isinstance(annotation, Component):
            return annotation
    return None


def handfuls(things: Iterable[Value]) -> list[tuple[Value, ...]]:
    """Every different way to take one or more of some dice or cards.

    Examples:
        >>> handfuls([5, 2, 5])
        [(2,), (5,), (2, 5), (5, 5), (2, 5, 5)]
    """
    in_order = sorted(things)
    sizes = range(1, len(in_order) + 1)
    return list(dict.fromkeys(some for size in sizes for some in combinations(in_order, size)))
