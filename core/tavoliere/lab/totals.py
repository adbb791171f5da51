"""Running totals. They are whole numbers, so the order in which games are added cannot matter."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..components import Result
from .lineups import Lineup, side_key
from .play import Failure, Play

# A win shared by up to twelve is a whole number of these, and so is a measure to three decimals.
UNIT = 27_720 * 25
# How many crashed games are kept for each row, and how many unfinished ones.
KEPT = 5

# One game's numbers, in units. A key is a name, and then perhaps a seat, a bot or the like.
Key = tuple[Any, ...]
Figures = dict[Key, int]


def margin(result: Result) -> int:
    """The best score's lead over the next; 0 in a solitaire."""
    best = sorted(result.scores)[-2:]
    return best[-1] - best[0]


def side_margin(result: Result, lineup: Lineup) -> int:
    """The best side's lead over the next, by their summed scores; 0 if it has no rival."""
    if not lineup.sides:
        return margin(result)
    best = sorted(sum(result.scores[seat] for seat in side) for side in lineup.ranked)[-2:]
    return best[-1] - best[0] if best else 0


def shares(result: Result) -> list[float]:
    """Each seat's part of the win."""
    winners = result.winners
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(len(result.scores))]


def figures(play: Play) -> Figures:
    """Everything about a game that is averaged. One that has no result has none."""
    result = play.result
    if result is None:
        return {}
    numbers: dict[Key, float] = {
        ("rounds",): play.rounds,
        ("choices",): play.choices,
        ("score",): sum(result.scores) / len(result.scores),
        ("margin",): margin(result),
        ("nobody_wins",): 0 if result.winners or play.failed else 1,
        ("shared_wins",): 1 if len(result.winners) > 1 else 0,
        ("endings", result.reason): 1,
    }
    for seat, (bot, share) in enumerate(zip(play.seating, shares(result), strict=True)):
        score = result.scores[seat]
        numbers["seat_wins", seat] = share
        numbers["seat_score", seat] = score
        numbers["bot_wins", bot] = numbers.get(("bot_wins", bot), 0) + share
        average = score / play.seating.count(bot)
        numbers["bot_score", bot] = numbers.get(("bot_score", bot), 0) + average
    won = play.sheet.shares(result.winners)
    numbers["ties",] = 1 if 0 < max(won) < 1 else 0
    numbers["side_margin",] = side_margin(result, play.lineup)
    holder = play.setup.holder(play.number)
    numbers["holder_wins",] = won[holder]
    numbers["holder_score",] = result.scores[holder]
    for name, value in play.drama.figures(result, play.rounds).items():
        numbers[name,] = value
    for side in play.setup.lineup.sides:
        numbers["side_wins", side_key(side)] = max(won[seat] for seat in side)
        numbers["side_score", side_key(side)] = sum(result.scores[seat] for seat in side)
    for name, _title, kind, _labels in play.setup.measures:
        if kind == "number":
            numbers["measures", name] = play.measured.get(name, 0)
        elif kind != "wins":
            for key, value in play.measured.get(name, {}).items():
                numbers["measures", name, key] = value
    return {key: round(value * UNIT) for key, value in numbers.items() if value}


class Sums:
    """The sum of each figure over some games, and the sum of its squares."""

    def __init__(self) -> None:
        self.games = 0
        self.totals: Counter[Key] = Counter()
        self.squares: Counter[Key] = Counter()
        self.signed: set[Key] = set()  # the figures that have been below zero

    def add(self, figures: Figures) -> None:
        self.games += 1
        for key, value in figures.items():
            self.totals[key] += value
            self.squares[key] += value * value
            if value < 0:
                self.signed.add(key)

    def merge(self, other: "Sums") -> None:
        self.games += other.games
        self.totals.update(other.totals)
        self.squares.update(other.squares)
        self.signed |= other.signed


class RowTotals:
    """All that is kept of one setup's games."""

    def __init__(self) -> None:
        self.sums = Sums()
        self.reasons: Counter[str] = Counter()
        self.lineups: set[Lineup] = set()  # two are enough to show that the teams vary
        # How often rounds, choices, a score or a margin had each value.
        self.histograms: Counter[tuple[str, int]] = Counter()
        # For the keys of `wins` measures: how many seats held each, and their wins in units.
        self.held: Counter[Key] = Counter()
        self.won: Counter[Key] = Counter()
        self.failures: list[Failure] = []

    def add(self, play: Play, figures: Figures) -> None:
        self.reasons[play.reason] += 1
        if play.failed and self.reasons[play.reason] <= KEPT:
            self.failures.append(play.failure())
        if play.result is None:
            return
        self.sums.add(figures)
        seen = [("rounds", play.rounds), ("choices", play.choices), ("margin", margin(play.result))]
        seen.append(("side_margin", side_margin(play.result, play.lineup)))
        self._note({play.lineup})
        won = play.sheet.shares(play.result.winners)
        self.histograms.update(seen + [("score", score) for score in play.result.scores])
        for name in (measure.name for measure in play.setup.measures if measure.kind == "wins"):
            for seat, keys in enumerate(play.measured.get(name, ())):
                for key in set(keys):
                    self.held[name, key] += 1
                    self.won[name, key] += round(won[seat] * UNIT)

    def merge(self, later: "RowTotals") -> None:
        for failure in later.failures:
            if sum(kept.reason == failure.reason for kept in self.failures) < KEPT:
                self.failures.append(failure)
        self.sums.merge(later.sums)
        self.reasons.update(later.reasons)
        self.histograms.update(later.histograms)
        self.held.update(later.held)
        self.won.update(later.won)
        self._note(later.lineups)

    def _note(self, lineups: set[Lineup]) -> None:
        self.lineups = set(sorted(self.lineups | lineups)[-2:])


class Contrast(NamedTuple):
    """Some setups, to be compared seed by seed with as many others."""

    rows: tuple[int, ...]
    baseline: tuple[int, ...]
    label: str
    baseline_label: str


class ContrastTotals:
    """The baseline's figures, and the differences from them, on seeds where no game broke."""

    def __init__(self, contrast: Contrast) -> None:
        self.contrast = contrast
        self.baseline: Counter[Key] = Counter()
        self.differences = Sums()

    def add(self, by_row: Sequence[Figures]) -> None:
        subject = self.contrast.rows
        baseline = self.contrast.baseline
        if not all(by_row[row] for row in subject + baseline):
            return
        difference: Figures = {}
        for sign, rows in ((1, subject), (-1, baseline)):
            for key, value in (item for row in rows for item in by_row[row].items()):
                if len(key) < 3:  # breakdowns and maps are not compared
                    difference[key] = difference.get(key, 0) + sign * value
                    self.baseline[key] += value if sign < 0 else 0
        self.differences.add(difference)

    def merge(self, later: "ContrastTotals") -> None:
        self.baseline.update(later.baseline)
        self.differences.merge(later.differences)


class Totals:
    """All that is kept of a run. A game here is one seed, played by every setup."""

    def __init__(self, setups: int, contrasts: Sequence[Contrast]) -> None:
        self.games = 0
        self.rows = [RowTotals() for _setup in range(setups)]
        self.contrasts = [ContrastTotals(contrast) for contrast in contrasts]

    def add(self, plays: Sequence[Play]) -> None:
        self.games += 1
        by_row = [figures(play) for play in plays]
        for row, play, row_figures in zip(self.rows, plays, by_row, strict=True):
            row.add(play, row_figures)
        for contrast in self.contrasts:
            contrast.add(by_row)

    def merge(self, later: "Totals") -> None:
        self.games += later.games
        for row, later_row in zip(self.rows, later.rows, strict=True):
            row.merge(later_row)
        for contrast, later_contrast in zip(self.contrasts, later.contrasts, strict=True):
            contrast.merge(later_contrast)
