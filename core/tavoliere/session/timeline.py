"""Every moment of a match, for going back and forth in it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from ..display import Scene
from ..errors import TavoliereError
from ..language import _
from ..match import Match
from ..rules.events import Event, Onlooker, Viewer


class Timeline:
    """Moment 0 is the start, and moment N follows the Nth move, roll or draw that was given.

    With a `witness`, it has only what they saw. The moves that they did not see are no moments,
    since even their number is a secret.
    """

    def __init__(self, match: Match, witness: Onlooker = None) -> None:
        self.witness = witness
        self.entries = [entry for entry in match.history if entry.given]
        walker = match.restarted()
        # How many entries lead to each round, so that no moment is more than a round's work away.
        self._marks, self._openings = [0], [walker.copy()]
        for count, entry in enumerate(self.entries, 1):
            walker.apply(entry)
            if walker.round != self._openings[-1].round:
                self._marks.append(count)
                self._openings.append(walker.copy())
        self.last_round = walker.round

    @cached_property
    def _events(self) -> list[list[Event]]:
        """What came of the start and of each entry. It is large, and an export needs none of it."""
        walker = self._openings[0].copy()
        events = [walker.events(self.witness)]
        for entry in self.entries:
            length = walker.length
            walker.apply(entry)
            events.append(walker.events(self.witness, since=length))
        return events

    @cached_property
    def _counts(self) -> Sequence[int]:
        """How many entries lead to each moment."""
        if self.witness is None:
            return range(len(self.entries) + 1)
        return [count for count, events in enumerate(self._events) if events or count == 0]

    def __len__(self) -> int:
        return len(self._counts)

    def at(self, moment: int) -> Match:
        """An independent match, as it stood at this moment."""
        if not 0 <= moment < len(self):
            message = _("There is no move {number}: this game's moves go from 0 to {last}.")
            raise TavoliereError(message.format(number=moment, last=len(self) - 1))
        count = self._counts[moment]
        mark = bisect_right(self._marks, count) - 1
        match = self._openings[mark].copy()
        for entry in self.entries[self._marks[mark] : count]:
            match.apply(entry)
        return match

    def scene(self, moment: int) -> Scene:
        """The position at this moment, as the witness saw it, or else with every secret in view."""
        return Scene.of(self.at(moment), self.witness)

    def start_of(self, round: int) -> int:
        """The first moment in this round, or the next one if nobody had a choice in it."""
        if not 1 <= round <= self.last_round:
            message = _("There is no round {number}: this game's rounds go from 1 to {last}.")
            raise TavoliereError(message.format(number=round, last=self.last_round))
        count = self._marks[bisect_left(self._openings, round, key=lambda match: match.round)]
        return min(bisect_left(self._counts, count), len(self) - 1)

    def leading_to(
        self, moment: int, onlooker: Onlooker = None, first: int | None = None
    ) -> list[Event]:
        """What led to this moment, and to those before it from the `first`."""
        start = self._counts[moment if first is None else first]
        events = chain(*self._events[start : self._counts[moment] + 1])
        return [seen for event in events if (seen := event.seen_by(Viewer(onlooker)))]
