"""Timing the end: a player who leads wants it soon, and one who trails wants more rounds."""

from math import sqrt

from .appraisal import Appraisal

# The rounds that a missing tile stands for, and the tiles that a rival adds in this round.
_ROUNDS_PER_TILE = 0.85
_RIVAL_TILES = 0.6
# The points that a rival scores in this round, beyond those of this seat's other phases.
_RIVAL_POINTS = 2.0
# This round's luck, in rounds: a lead is not safe even if the game ends now.
_LUCK = 0.8
# With more tiles missing, the scores say too little about who will win.
_NEAR = 4
_CLEAR_LEAD = 8.0


class Race:
    """One seat's place in the race to a full tableau."""

    def __init__(self, appraisal: Appraisal) -> None:
        galaxy, seat = appraisal.galaxy, appraisal.seat
        missing = [galaxy.options.tableau_size - len(empire.tableau) for empire in galaxy.players]
        self.missing = missing.pop(seat)
        self.rivals_missing = min(missing) - _RIVAL_TILES
        self.lead = None
        if self.missing <= _NEAR and appraisal.plays_alone and appraisal.patience == 1:
            scores = galaxy.scores()
            self.lead = scores.pop(seat) - max(scores) - _RIVAL_POINTS

    def haste(self, tiles: int, points: float) -> float:
        """The worth of bringing the end nearer, by some tiles that score so many points.

        A lead counts in proportion to the luck that could still overturn it.
        """
        if self.lead is None or not tiles:
            return 0.0
        lead = max(-_CLEAR_LEAD, min(_CLEAR_LEAD, self.lead + points))
        return lead * (self._luck(self.missing) / self._luck(self.missing - tiles) - 1)

    def _luck(self, missing: int) -> float:
        return sqrt(_LUCK + _ROUNDS_PER_TILE * max(0, min(missing, self.rivals_missing)))
