"""`Encoding`: how a game looks to a learning agent."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..display.scene import Presenter
from ..rules.moves import Move


class Encoding(Presenter):
    """Turns moves into actions, and a view into numbers. Name a subclass in `Game(encoding=...)`.

    It never sees the match, so it cannot give a secret away.
    """

    def actions(self) -> Sequence[str]:
        """The name of every action, with `self.options`. An action is its place in this list."""
        raise NotImplementedError

    def spell(self, move: Move) -> Sequence[str]:
        """The actions that make a move, in order. By default it is one, named by its notation.

        Split a kind of move that has too many forms to list. The actions of one move must not
        be the first actions of another.
        """
        return (move,)

    def observe(self, view: Mapping[str, Any], seat: int) -> Mapping[str, Sequence[float]]:
        """A seat's view as named blocks of numbers, with the same names and sizes every time."""
        raise NotImplementedError

    @staticmethod
    def places(things: Iterable[Any]) -> dict[Any, int]:
        """Each thing's place in a block."""
        return {thing: place for place, thing in enumerate(things)}

    @staticmethod
    def counts(items: Iterable[Any], places: Mapping[Any, int]) -> list[float]:
        """A block that says how many there are of each thing. Other items are left out."""
        block = [0.0] * len(places)
        for item in items:
            if item in places:
                block[places[item]] += 1
        return block

    @staticmethod
    def ranks(items: Iterable[Any], places: Mapping[Any, int]) -> list[float]:
        """A block that keeps an order: 1 for the first item, 1/2 for the second, and so on."""
        block = [0.0] * len(places)
        for rank, item in enumerate(items, 1):
            block[places[item]] = 1 / rank
        return block

    @staticmethod
    def round_the_table(view: Mapping[str, Any], seat: int) -> list[Any]:
        """The view's players, starting from this seat, so that one policy can play in any."""
        return [*view["players"][seat:], *view["players"][:seat]]
