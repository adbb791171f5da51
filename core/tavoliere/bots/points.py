"""Play-outs of one turn, for a game in which each player only piles up points.

There, one move hardly shows in who wins a random game, and in a solitaire it does not show at all.
"""

from collections.abc import Sequence

from ..components.chance import Chance
from ..match import Match
from ..match.probes import replace_luck
from ..rules.moves import Move, MoveKind
from .base import Decision
from .common_luck import CommonLuck
from .playouts import MOST_MOVES

# Ending the game ahead of one's rivals, or behind them, counts for more than any points.
_POINTS_FOR_A_WIN = 1e6


class TurnPlayouts:
    """The seat plays on until its turn is over, and takes the most points that it is offered."""

    def __init__(self, decision: Decision, scoring_kinds: frozenset[MoveKind]) -> None:
        self.decision = decision
        self.scoring_kinds = scoring_kinds
        self.luck = CommonLuck(decision.new_seed())
        self.moves_played = 0

    def scoring_moves(self) -> list[Move]:
        """The seat's moves that may score at once, with the most points first."""
        worths = self._worths_at_once(self.decision.imagine(), Chance(self.decision.new_seed()))
        return sorted(worths, key=worths.__getitem__, reverse=True)

    def compare(self, moves: Sequence[Move]) -> list[float]:
        """Each move's points at the end of the turn, with the same luck for them all."""
        world = self.decision.imagine()
        chance = Chance(self.decision.new_seed())
        self.luck.renew()
        return [self._play_out(world.copy(), move, chance.copy()) for move in moves]

    def _play_out(self, match: Match, first: Move, chance: Chance) -> float:
        seat = self.decision.seat
        limit = self.moves_played + MOST_MOVES
        self.luck.attach(match)
        self._play(match, first)
        while seat in match.to_move and match.round == self.decision.round:
            if self.moves_played >= limit:
                break
            self._play(match, self._greedy_move(match, chance))
        return self._worth(match)

    def _greedy_move(self, match: Match, chance: Chance) -> Move:
        """The move that scores most at once, or any move if none scores."""
        seat = self.decision.seat
        worths = self._worths_at_once(match, chance)
        best = max(worths, key=worths.__getitem__, default=None)
        if best is not None and worths[best] > self._worth(match):
            return best
        return chance.pick(seat, match.moves(seat))

    def _worths_at_once(self, match: Match, chance: Chance) -> dict[Move, float]:
        worths = {}
        for move in match.moves(self.decision.seat):
            if move.kind in self.scoring_kinds:
                trial = match.copy()
                replace_luck(trial, Chance(chance.new_seed()))  # or it would see the luck to come
                self._play(trial, move)
                worths[move] = self._worth(trial)
                self.moves_played += 1  # the copy and its score sheet cost as much as a move
        return worths

    def _play(self, match: Match, move: Move) -> None:
        self.moves_played += 1
        match.play(self.decision.seat, move)

    def _worth(self, match: Match) -> float:
        seat = self.decision.seat
        sheet = match.score_sheet()
        points = sheet.scores[seat]
        result = match.result
        if result is None:
            return points
        even_share = 1 / max(1, len(sheet.sides))
        return points + _POINTS_FOR_A_WIN * (sheet.shares(result.winners)[seat] - even_share)
