"""Every moment of a match, for going back and forth in it."""

from bisect import bisect_right

from tavoliere import Event, Match, TavoliereError
from tavoliere.match.history import Entry
from tavoliere.rules.events import Onlooker

from ..language import _

__all__ = ["Timeline"]


class Timeline:
    """Moment 0 is the start, and moment N follows the Nth move, roll or draw that was given."""

    def __init__(self, match: Match) -> None:
        self._entries = [entry for entry in match.history if entry.given]
        walker = match.restarted()
        # The first moment of each round, so that no other is more than a round's work away.
        self._marks, self._openings = [0], [walker.copy()]
        for moment, entry in enumerate(self._entries, 1):
            _apply(walker, entry)
            if walker.round != self._openings[-1].round:
                self._marks.append(moment)
                self._openings.append(walker.copy())

    def __len__(self) -> int:
        return len(self._entries) + 1

    def at(self, moment: int) -> Match:
        """An independent match, as it stood at this moment."""
        if not 0 <= moment < len(self):
            message = _("There is no move {number}: this game's moves go from 0 to {last}.")
            raise TavoliereError(message.format(number=moment, last=len(self) - 1))
        mark = bisect_right(self._marks, moment) - 1
        match = self._openings[mark].copy()
        for entry in self._entries[self._marks[mark] : moment]:
            _apply(match, entry)
        return match

    def start_of(self, round: int) -> int:
        """The first moment in this round, or the next one if nobody had a choice in it."""
        last = self._openings[-1].round
        if not 1 <= round <= last:
            message = _("There is no round {number}: this game's rounds go from 1 to {last}.")
            raise TavoliereError(message.format(number=round, last=last))
        rounds = zip(self._marks, self._openings, strict=True)
        return next(moment for moment, match in rounds if match.round >= round)

    def leading_to(self, moment: int, onlooker: Onlooker = None) -> list[Event]:
        """What happened between the moment before and this one."""
        if moment == 0:
            return self.at(0).events(onlooker)
        match = self.at(moment - 1)
        before = len(match.events(onlooker))
        _apply(match, self._entries[moment - 1])
        return match.events(onlooker)[before:]


def _apply(match: Match, entry: Entry) -> None:
    if entry.kind == "move" and entry.seat is not None:
        match.play(entry.seat, entry.value)
    else:
        match.supply(entry.value)
