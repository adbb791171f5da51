"""`RemoteTimeline`: a finished game's moments. Playing it again here would need its seed."""

from itertools import chain

from tavoliere import Event, ScoreSheet, TavoliereError
from tavoliere.display import Scene

from ..language import _
from .replica import Replica


class RemoteTimeline:
    def __init__(self, replica: Replica) -> None:
        self._replica = replica
        self._rounds: list[int]
        self._events: list[list[Event]]
        self._rounds, self._events = replica.fetch("story")
        self.last_round = len(self._rounds)

    def __len__(self) -> int:
        return len(self._events)

    def position(self, moment: int) -> tuple[Scene, ScoreSheet]:
        scene, scores = self._replica.fetch("moment", moment=moment)
        return scene, scores

    def scene(self, moment: int) -> Scene:
        return self.position(moment)[0]

    def start_of(self, round: int) -> int:
        if not 1 <= round <= self.last_round:
            message = _("There is no round {number}: this game's rounds go from 1 to {last}.")
            raise TavoliereError(message.format(number=round, last=self.last_round))
        return self._rounds[round - 1]

    def leading_to(self, moment: int, *, first: int | None = None) -> list[Event]:
        return [*chain(*self._events[moment if first is None else first : moment + 1])]
