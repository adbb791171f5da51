"""`Drama`: how the lead and the choices went in one game."""

from itertools import pairwise

from ..components import Result, ScoreSheet


class Drama:
    """It is told of every choice, and of the scores at the end of every round."""

    def __init__(self) -> None:
        self._leaders: list[list[int]] = []  # after each round: the seats of the sides on top
        self._is_sole: list[bool] = []
        self._choices = 0
        self._options = 0

    def note_choice(self, options: int) -> None:
        self._choices += 1
        self._options += options

    def note_round(self, sheet: ScoreSheet) -> None:
        """Tie-breaks are left aside: they settle a game, but are no lead."""
        scores = sheet.scores
        totals = [(sum(scores[seat] for seat in side), side) for side in sheet.sides]
        best = max((total for total, _side in totals), default=0)
        on_top = [side for total, side in totals if total == best]
        self._leaders.append(sorted(seat for side in on_top for seat in side))
        self._is_sole.append(len(on_top) == 1)

    def figures(self, result: Result, last_round: int) -> dict[str, float]:
        sole = [
            seats for seats, is_sole in zip(self._leaders, self._is_sole, strict=True) if is_sole
        ]
        winners = set(result.winners)
        is_won_on_points = bool(winners) and winners <= set(self._leaders[-1])
        half_way = self._leaders[(len(self._leaders) - 1) // 2]
        rounds_in_front = self._rounds_in_front(result.winners) if is_won_on_points else 0
        return {
            "lead_changes": sum(one != other for one, other in pairwise(sole)),
            "comebacks": is_won_on_points and winners.isdisjoint(half_way),
            "decided_round": last_round - max(rounds_in_front - 1, 0),
            "choice_width": self._options / max(self._choices, 1),
        }

    def _rounds_in_front(self, winners: list[int]) -> int:
        """For how many of the last rounds the winners led alone."""
        rounds = 0
        for seats, is_sole in zip(reversed(self._leaders), reversed(self._is_sole), strict=True):
            if seats != winners or not is_sole:
                break
            rounds += 1
        return rounds
