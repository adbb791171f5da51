"""Beast Master for learning agents: one more kind of action, and who the master is."""

from collections.abc import Mapping, Sequence
from typing import Any

from tavoliere_alligators.encoding import AlligatorsEncoding

from . import URGE


class MasterEncoding(AlligatorsEncoding):
    def actions(self) -> list[str]:
        return [*super().actions(), *(URGE[cell] for cell in self.options.board.cells)]

    def observe(self, view: Mapping[str, Any], seat: int) -> dict[str, Sequence[float]]:
        seats = len(view["players"])
        master = [float(seat + place == seats - 1) for place in range(seats)]
        return super().observe(view, seat) | {"master": master}
