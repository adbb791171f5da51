"""`Heuristic`: what a game knows about playing itself well."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from math import exp, hypot

from ..components import ScoreSheet
from ..match import Match
from ..match.probes import turns_to_come
from ..rules.game import Game
from ..rules.moves import Move
from .changes import aim_has_changed, changed_rules

# A team with no rival has an even chance at about this many points, for want of a better guess.
_EVEN_CHANCE_POINTS = 50
_BEGINNER_MOVES = 3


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

    reads_files: bool = False
    """Does it judge the rules in variant files itself? They then count as no change of rules."""

    def rank(self, match: Match, seat: int) -> Sequence[Move]:
        """The legal moves that deserve thought, best first. `@smart` plays the first.

        Leave out those that are plainly worse, or that come to the same as one before: given a
        single move, `@search` spends nothing. Give none at a choice that you do not know, such as
        one that a variant added, and a search makes it.
        """
        return ()

    def plan_ahead(self, match: Match, seat: int) -> Sequence[Move]:
        """The move that `rank` puts first, and then those that the seat means to play after it.

        It may be a whole walk or a whole assignment, with the moves that will have no alternative.
        A simulation follows it without asking again, until there is a roll or a draw, another seat
        moves, the phase ends or a move is not legal. `suggest` asks at every move, so from the
        middle of a plan this should give the rest of it.
        """
        return self.rank(match, seat)[:1]

    def beginner_moves(self, match: Match, seat: int) -> Sequence[Move]:
        """The moves that a beginner might play, of which `@easy` picks one at random.

        They may be short-sighted, but not absurd. By default they are the first few of `rank`.
        """
        return self.rank(match, seat)[:_BEGINNER_MOVES]

    def understands(self, match: Match, seat: int) -> bool:
        """Is what it plays for what wins for this seat? If not, a search checks all its advice.

        By default it is, unless an extension has changed the score, the winners or the endings.
        """
        game = match.game.without_written if self.reads_files else match.game
        return not aim_has_changed(game, type(self))

    def play_out(self, match: Match, seat: int) -> Sequence[Move]:
        """The seat's next move or moves in a play-out, where speed counts; none for any move.

        Several are played in a row, for as long as they are legal and the phase lasts.
        """
        return self.rank(match, seat)[:1]

    def evaluate(self, match: Match) -> Sequence[float]:
        """Each seat's chance of winning an unfinished match. By default, it follows the scores.

        A team's members each have its whole chance. The sides' chances add up to less than 1 as
        far as everybody may lose.
        """
        sheet = match.score_sheet()
        verdicts = _verdicts(match)
        if verdicts and sheet.leaders not in verdicts:  # it is not the best score that wins
            shares_by_seat = zip(*map(sheet.shares, verdicts), strict=True)
            return [sum(shares) / len(shares) for shares in shares_by_seat]
        scores = sheet.scores
        return self.side_chances(sheet, scores, spread=2 + max(map(abs, scores)) / 4)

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

    @classmethod
    def side_chances(cls, sheet: ScoreSheet, worth: Sequence[float], spread: float) -> list[float]:
        """Each seat's chance on points, where a team's worths add up and the unranked have none."""
        if not (sheet.teams or sheet.unranked):
            return cls.chances(worth, spread)
        sides = sheet.sides
        totals = [sum(worth[seat] for seat in side) for side in sides]
        if len(sides) > 1:
            chances = cls.chances(totals, spread)
        else:  # with nobody to beat, more is still better
            heights = (total + hypot(total, 4) for total in totals)
            chances = [height / (height + 2 * _EVEN_CHANCE_POINTS) for height in heights]
        by_seat = {
            seat: chance for side, chance in zip(sides, chances, strict=True) for seat in side
        }
        return [by_seat.get(seat, 0.0) for seat in range(sheet.seats)]

    @classmethod
    def changed_rules(cls, match: Match) -> frozenset[str]:
        """What the game's extensions override or drop, and the endings that they add, by name."""
        game = match.game.without_written if cls.reads_files else match.game
        return changed_rules(game, game.root)

    @staticmethod
    def turns_to_come(match: Match) -> Sequence[int]:
        """The seats whose turns follow the present one, before the order starts again."""
        return turns_to_come(match)


def _verdicts(match: Match) -> list[list[int]]:
    """Who would win now, at each ending that would have winners."""
    table = match.game.table
    verdicts = []
    for ending in table.endings:
        # An ending's own `winners` may make sense only once that ending has come.
        with suppress(Exception):
            if winners := sorted(table.winners(match.state, ending.name)):
                verdicts.append(winners)
    return verdicts


def heuristic_of(game: Game) -> Heuristic | None:
    """The game's heuristic, if it names one."""
    kind = _kind_of(game)
    return kind() if kind else None


@lru_cache(maxsize=64)
def _kind_of(game: Game) -> type[Heuristic] | None:
    return game.load("heuristic")  # type: ignore[no-any-return]
