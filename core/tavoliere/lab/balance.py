"""`Balance`: a search for the values that give a game the figures that its designer wants."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from math import ceil, hypot, inf
from typing import Any

import attrs

from ..errors import BadData, TavoliereError, warn
from ..files.scenario_starts import Playable, find_playable
from ..language import _, ngettext
from ..lists import all_of
from .batches import Batch, play_all
from .figures import NOT_IN_JSON
from .intervals import FEWEST_GAMES, Estimate
from .numbers import figure
from .plan import Players, check_sweep, label, plan
from .pools import MOST_GAMES, check_range, workers_for
from .records import as_given
from .rows import estimate_of, figure_titles
from .setups import Setup
from .summary import json_data
from .targets import Target
from .totals import RowTotals, Totals

# Each heat's share of the candidates, and the share of `games` that they have played by its end.
_HEATS = ((1, 1 / 8), (0.4, 1 / 4), (0.2, 1 / 2), (0.08, 1))
_FEWEST_KEPT = 3
# A candidate whose games crash or do not end more often than this comes after all that do not.
_TOLERATED_FAILURES = 0.02


@attrs.frozen(kw_only=True)
class Verdict:
    """The best values, and their figures on seeds that the search did not use."""

    options: dict[str, Any]
    figures: dict[str, Estimate]
    met: bool
    games: int
    candidates: int
    broken: int
    targets: list[Target] = attrs.field(metadata=NOT_IN_JSON)
    titles: dict[str, str] = attrs.field(metadata=NOT_IN_JSON)
    setup: Setup = attrs.field(metadata=NOT_IN_JSON)

    def findings(self) -> list[str]:
        values = label(self.options)
        missed = [
            target for target in self.targets if not target.is_met(self.figures[target.figure])
        ]
        found = []
        if self.broken:
            message = ngettext(
                "With {values}, {count} game crashed or did not end.",
                "With {values}, {count} games crashed or did not end.",
                self.broken,
            )
            found.append(message.format(values=values, count=self.broken))
        if self.met:
            found.append(_("The targets are met with {values}.").format(values=values))
        else:
            message = _("Nothing that was tried meets the targets. The nearest is {values}.")
            found.append(message.format(values=values))
        if missed:
            found.append(
                _("It misses on {figures}.").format(figures=all_of(map(self._miss, missed)))
            )
        return found

    def _miss(self, target: Target) -> str:
        value = figure(self.figures[target.figure].mean, target.is_rate)
        return f"{self.titles[target.figure]} ({value})"

    def as_data(self) -> dict[str, Any]:
        """What `balance --json` prints."""
        return {**json_data(self), "findings": self.findings()}


class _Candidate:
    """One combination of values, and the games that it has played so far."""

    def __init__(self, row: int, setup: Setup, targets: Sequence[Target]) -> None:
        self.row = row
        self.setup = setup
        self.targets = targets
        self.totals = RowTotals()

    @property
    def broken(self) -> int:
        return self.totals.reasons["crashed"] + self.totals.reasons["unfinished"]

    @property
    def is_sound(self) -> bool:
        return self.broken <= _TOLERATED_FAILURES * self.totals.reasons.total()

    def estimate(self, target: Target) -> Estimate:
        return estimate_of(self.setup, self.totals, target.figure)

    def distance(self, miss: Callable[[Target, Estimate], float]) -> float:
        if self.totals.sums.games < 2:
            return inf
        return hypot(*(miss(target, self.estimate(target)) for target in self.targets))


class Balance:
    """A race between combinations of values, whose result depends on these arguments alone.

    Args:
        game: As in a `Simulation`, and so are `players`, `seed`, `options` and `patience`.
        targets: For each figure, a value, or a pair of the least and the most.
        vary: The values to try for some options or numbers in rules, in every combination.
        games: How many the best combination plays on fresh seeds. No other plays more.
    """

    def __init__(
        self,
        game: Playable,
        *,
        targets: Mapping[str, Any],
        vary: Mapping[str, Sequence[Any]],
        players: Players = None,
        games: int = 400,
        seed: int = 0,
        options: Mapping[str, Any] | None = None,
        patience: float = 60,
    ) -> None:
        check_range("games", games, FEWEST_GAMES, MOST_GAMES)
        if not targets or not vary:
            raise TavoliereError(_("Give at least one target, and something to vary."))
        check_sweep(vary)
        self.games = games
        self.seed = seed
        self.targets = [Target.of(name, wanted) for name, wanted in targets.items()]
        self._patience = patience
        playable = find_playable(game)
        self.values: list[dict[str, Any]] = []
        self.setups: list[Setup] = []
        refusals: list[tuple[dict[str, Any], TavoliereError]] = []
        for combination in product(*vary.values()):
            values = dict(zip(vary, combination, strict=True))
            sweep = {key: [value] for key, value in values.items()}
            try:
                (setup,), _contrasts = plan(playable, players, options or {}, sweep, against=None)
                _check_figures(setup, self.targets)
            except TavoliereError as error:
                refusals.append((values, error))
            else:
                self.values.append(values)
                self.setups.append(setup)
        if not self.setups:
            raise refusals[0][1]
        if refusals:
            _warn_of(refusals)

    @property
    def most_games(self) -> int:
        """How many it plays if no candidate is hopeless."""
        total = self.games
        played = 0
        for entrants, games in _heats(self):
            total += entrants * (games - played)
            played = games
        return total

    def run(
        self,
        *,
        jobs: int | None = None,
        cluster: str | None = None,
        on_progress: Callable[[int], object] | None = None,
    ) -> Verdict:
        """The arguments are those of `Simulation.run`, but progress counts all the games."""
        race = Race(self)
        with workers_for(self.setups, self.games, jobs, cluster) as workers:
            while not race.is_over:
                for played in play_all(self.batch(*race.next_heat()), workers):
                    race.add(played.totals)
                    if on_progress:
                        on_progress(race.games)
        return race.verdict()

    def batch(self, rows: Sequence[int], numbers: range) -> Batch:
        setups = tuple(self.setups[row] for row in rows)
        return Batch(setups, (), self.seed, self._patience, numbers, wants_records=False)


class Race:
    """One run of a `Balance`. Play each heat, and add its games in order, until it is over."""

    def __init__(self, balance: Balance) -> None:
        self.games = 0
        self._balance = balance
        self._heats = list(_heats(balance))
        self._field = [self._entrant(row) for row in range(len(balance.setups))]
        self._played = 0  # by each of the field
        self._is_confirming = False

    @property
    def is_over(self) -> bool:
        return self._is_confirming and self._played == self._balance.games

    def next_heat(self) -> tuple[list[int], range]:
        """The rows that play next, and the numbers of their games."""
        games = self._balance.games
        if self.is_over:
            return [], range(0)
        if self._played:
            self._field = _hopeful(self._field)
        if self._heats and len(self._field) > 1:
            entrants, last = self._heats.pop(0)
            self._field = self._field[:entrants]
            return [entrant.row for entrant in self._field], range(self._played + 1, last + 1)
        best = self._field[0].row
        self._field = [self._entrant(best)]
        self._played = 0
        self._is_confirming = True
        return [best], range(games + 1, 2 * games + 1)

    def add(self, totals: Totals) -> None:
        for entrant, played in zip(self._field, totals.rows, strict=True):
            entrant.totals.merge(played)
        self._played += totals.games
        self.games += totals.games * len(self._field)

    def verdict(self) -> Verdict:
        (best,) = self._field
        targets = self._balance.targets
        if not best.totals.sums.games:
            message = _("No game came to an end. {cause}")
            raise TavoliereError(message.format(cause=best.totals.failures[0].error))
        figures = {target.figure: best.estimate(target) for target in targets}
        return Verdict(
            options=as_given(self._balance.values[best.row]),
            figures=figures,
            met=best.is_sound and all(target.is_met(figures[target.figure]) for target in targets),
            games=self.games,
            candidates=len(self._balance.setups),
            broken=best.broken,
            targets=targets,
            titles=figure_titles(best.setup),
            setup=best.setup,
        )

    def _entrant(self, row: int) -> _Candidate:
        return _Candidate(row, self._balance.setups[row], self._balance.targets)


def _heats(balance: Balance) -> Iterator[tuple[int, int]]:
    """How many candidates enter each, and how many games each has played by its end."""
    count = len(balance.setups)
    for number, (share_kept, share_of_games) in enumerate(_HEATS):
        entrants = min(count, max(ceil(count * share_kept), _FEWEST_KEPT))
        # An interval needs two games, and every heat at least one more.
        yield entrants, max(2 + number, int(balance.games * share_of_games))


def _check_figures(setup: Setup, targets: Sequence[Target]) -> None:
    titles = figure_titles(setup)
    for target in targets:
        if target.figure not in titles:
            raise BadData.not_among("target", target.figure, list(titles))


def _hopeful(field: Sequence[_Candidate]) -> list[_Candidate]:
    """The best first, without those that at their best would be worse than it at its worst."""
    ranked = sorted(
        field, key=lambda entrant: (not entrant.is_sound, entrant.distance(Target.miss))
    )
    worst_case = ranked[0].distance(Target.greatest_miss)
    return [entrant for entrant in ranked if entrant.distance(Target.least_miss) <= worst_case]


def _warn_of(refusals: Sequence[tuple[dict[str, Any], TavoliereError]]) -> None:
    message = ngettext(
        "{count} combination cannot be played, and is left out: {values}. {cause}",
        "{count} combinations cannot be played, and are left out. The first is {values}. {cause}",
        len(refusals),
    )
    values, error = refusals[0]
    warn(message.format(count=len(refusals), values=label(values), cause=error))
