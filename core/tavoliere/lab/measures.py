"""`Measures`: the figures that a game adds to a simulation."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from ..components.dice import Face
from ..display.scene import Presenter
from ..match import Match
from ..match.rigging import Receive


class Measure(NamedTuple):
    """Something to measure in every game.

    Attributes:
        name: Its key in JSON, and its column in records.
        title: Its name for people, already translated.
        kind: What `Measures.take` gives for it. For `number`, a number. For `breakdown`, a number
            for each key. For `map`, the same, where the keys are the places of
            `Drawing.heat_map`. For `wins`, the keys that each seat held, such as its faction.
        labels: Every key, in order, with its name for people.
    """

    name: str
    title: str
    kind: Literal["number", "breakdown", "map", "wins"] = "number"
    labels: Mapping[Any, str] = {}


class Gift(NamedTuple):
    """Something that one seat can hold from the start, for `simulate --give`.

    Attributes:
        name: Its name on the command line and in JSON.
        title: Its name for people, already translated.
        item: What stands for it in its deck. No other seat draws that first.
        receive: `receive(state, seat)` takes it from its deck and gives it to the seat, before
            the first move. It may return steps. Without it, the seat draws it at its first chance.
    """

    name: str
    title: str
    item: Face
    receive: Receive | None = None


class Measures(Presenter):
    """Watches a game from outside its rules. Name a subclass in `Game(measures=...)`."""

    def declare(self) -> Sequence[Measure]:
        """What is measured, with `self.options`."""
        return ()

    def take(self, match: Match) -> Mapping[str, Any]:
        """Each measure's value in a finished match, by name. A key that is left out counts as 0."""
        return {}

    def gifts(self) -> Sequence[Gift]:
        """What can be given, besides the declared cards that set-up deals, and a file's cards."""
        return ()
