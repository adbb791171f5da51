"""Every moment of a match, for going back and forth in it."""

from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import chain

from ..display import Scene
from ..errors import TavoliereError
from ..language import _
from ..match import Match
from ..rules.events import Event, Onlooker, Viewer


class Timeline:
    """Moment 0 is the start, and moment N follows the Nth move, roll or draw that was given."""

    def __init__(self, match: Match) -> None:
        self.entries = [entry for entry in match.history if entry.given]
        walker = match.restarted()
        # The first moment of each round, so that no other is more than a round's work away.
        self._marks, self._openings = [0], [walker.copy()]
        for moment, entry in enumerate(self.entries, 1):
            walker.apply(entry)
            if walker.round != self._openings[-1].round:
                self._marks.append(moment)
                self._openings.append(walker.copy())
        self.last_round = walker.round

    @cached_property
    def _events(self) -> list[list[Event]]:
        """What led to each moment. It takes much memory, and an export needs none of it."""
        walker = self._openings[0].copy()
        events = [walker.events()]
        for entry in self.entries:
            length = walker.length
            walker.apply(entry)
            events.append(walker.events(since=length))
        return events

    def __len__(self) -> int:
        return len(self.entries) + 1

    def at(self, moment: int) -> Match:
        """An independent match, as it stood at this moment."""
        if not 0 <= moment < len(self):
            message = _("There is no move {number}: this game's moves go from 0 to {last}.")
            raise TavoliereError(message.format(number=moment, last=len(self) - 1))
        mark = bisect_right(self._marks, moment) - 1
        match = self._openings[mark].copy()
        for entry in self.entries[self._marks[mark] : moment]:
            match.apply(entry)
        return match

    def scene(self, moment: int) -> Scene:
        """The position at this moment, with every secret in view."""
        return Scene.of(self.at(moment))

    def start_of(self, round: int) -> int:
        """The first moment in this round, or the next one if nobody had a choice in it."""
        if not 1 <= round <= self.last_round:
            message = _("There is no round {number}: this game's rounds go from 1 to {last}.")
            raise TavoliereError(message.format(number=round, last=self.last_round))
        return self._marks[bisect_left(self._openings, round, key=lambda match: match.round)]

    def leading_to(
        self, moment: int, onlooker: Onlooker = None, first: int | None = None
    ) -> list[Event]:
        """What led to this moment, and to those before it from the `first`."""
        events = chain(*self._events[moment if first is None else first : moment + 1])
        return [seen for event in events if (seen := event.seen_by(Viewer(onlooker)))]
