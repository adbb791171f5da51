"""`Heuristic`: what a game knows about playing itself well."""

from collections.abc import Sequence
from math import exp

from ..match import Match
from ..rules.game import Game
from ..rules.moves import Move


class Heuristic:
    """A game's own judgement, which plays as `@smart` and guides `@search`.

    Name a subclass in `Game(heuristic=...)`; it is made with no arguments. Only `rank` is needed.

    Its methods are given an imagined match, never the real one, so they may read `match.state`
    and cannot learn a secret. They must not change the match. In a play-out all seats share one
    imagined match, so a method that takes a seat should use only what that seat may know, and not
    the luck to come.
    """

    playouts: int = 64
    """The default budget of `@search`: play-outs for one choice."""

    breadth: int = 4
    """How many of the best-ranked moves `@search` compares."""

    horizon: int = 2
    """A play-out stops for `evaluate` when the round has risen by this much."""

    def rank(self, match: Match, seat: int) -> Sequence[Move]:
        """The legal moves that deserve thought, best first. `@smart` plays the first.

        Leave out those that are plainly worse, or that come to the same as one before: given a
        single move, `@search` spends nothing. Give none at a choice that you do not know, such as
        one that a variant added, and a search makes it.
        """
        return ()

    def play_out(self, match: Match, seat: int) -> Sequence[Move]:
        """The seat's next move or moves in a play-out, where speed counts; none for any move.

        Several are played in a row, for as long as they are legal and the phase lasts.
        """
        return self.rank(match, seat)[:1]

    def evaluate(self, match: Match) -> Sequence[float]:
        """Each seat's chance of winning an unfinished match. By default, it follows the scores.

        The chances add up to less than 1 as far as everybody may lose.
        """
        scores = match.score_sheet().scores
        return self.chances(scores, spread=2 + max(map(abs, scores)) / 4)

    def explain(self, match: Match, seat: int, move: Move) -> str:
        """Why the move that `rank` put first is good: a short sentence, already translated."""
        return ""

    @staticmethod
    def chances(worth: Sequence[float], spread: float) -> list[float]:
        """Chances of winning that add up to 1. A lead of `spread` is worth odds of e to 1."""
        best = max(worth)
        weights = [exp((value - best) / spread) for value in worth]
        total = sum(weights)
        return [weight / total for weight in weights]


def heuristic_of(game: Game) -> Heuristic | None:
    """The game's heuristic, if it names one."""
    kind: type[Heuristic] | None = game.load("heuristic")
    return kind() if kind else None
