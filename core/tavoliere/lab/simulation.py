"""`Simulation`: many games between bots, and what comes of them."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from typing import Any

from ..errors import BadData, TavoliereError
from ..files.scenario_starts import Playable, find_playable
from ..language import _
from ..match import Match
from .batches import Batch, BatchResult, play_all
from .experiments import Experiments
from .interrupts import uninterrupted
from .plan import Players, label, plan
from .play import Play
from .pools import MOST_GAMES, check_range, workers_for
from .records import Record, columns, option_columns
from .rows import compare, row_of
from .summary import Summary
from .totals import Totals
from .watchdog import Watchdog


class Simulation:
    """A run of games, whose results depend on these arguments alone.

    Args:
        game: An id, the path of a variant or of a scenario, a `Game` or a `Scenario`.
        players: Bots, by name or as objects, which move one seat on with every game; or a number
            of `@smart`. By default, the fewest that the game takes. In a scenario they keep
            their seats, and by default fill them all.
        games: How many to play, for each combination of options.
        seed: Decides the luck and the bots' choices. Every combination plays the same seeds.
        options: Values for the game's options.
        sweep: Values to try for some options or numbers in rules, in every combination. The key
            `players` tries several player counts, and repeats the bots to fill the seats.
        against: A game to compare with. It is played as it stands, without `options` or `sweep`.
        give: Tiles, roles or cards, or `all`. Each seed is also played with a seat holding each.
        skill: Also play each bot against the next weaker one.
        patience: The seconds after which one move is taken to be an endless loop.

    Attributes:
        setups: The `game`, complete `options` and `players` of each row, and last of `against`.
        tables: How many games are played with each seed, experiments included.
        columns: The keys of every record, in order.
        settings: The `options` that no sweep replaces, as they are typed on a command line.
    """

    def __init__(
        self,
        game: Playable,
        *,
        players: Players = None,
        games: int = 1000,
        seed: int = 0,
        options: Mapping[str, Any] | None = None,
        sweep: Mapping[str, Sequence[Any]] | None = None,
        against: Playable | None = None,
        give: Sequence[str] = (),
        skill: bool = False,
        patience: float = 60,
    ) -> None:
        check_range("games", games, 1, MOST_GAMES)
        if type(seed) is not int:
            raise BadData.wrong("seed", seed, _("a whole number"))
        if not isinstance(patience, int | float) or not patience > 0:
            raise BadData.wrong("patience", patience, _("a number of seconds above 0"))
        self.games = games
        self.seed = seed
        self._patience = patience
        self._against = None if against is None else find_playable(against)
        options = options or {}
        sweep = sweep or {}
        setups, contrasts = plan(find_playable(game), players, options, sweep, self._against)
        self.setups = tuple(setups)
        if sweep and (give or skill):
            raise TavoliereError(_("Gifts and skill are measured in one game, without a sweep."))
        self._comparisons = len(contrasts)
        self._experiments = Experiments(setups[0], give, skill, len(setups), len(contrasts))
        self._all_setups = (*setups, *self._experiments.setups)
        self._contrasts = (*contrasts, *self._experiments.contrasts)
        self.tables = len(self._all_setups)
        self.columns = columns(self.setups)
        self.settings = label({name: value for name, value in options.items() if name not in sweep})

    def run(
        self,
        *,
        jobs: int | None = None,
        cluster: str | None = None,
        on_record: Callable[[Record], object] | None = None,
        on_progress: Callable[[int], object] | None = None,
    ) -> Summary:
        """Play the games, and sum them up. Ctrl-C gives the summary of those that have finished.

        Args:
            jobs: How many processes play. By default, one for each core.
            cluster: The address of a Dask scheduler, whose workers play instead.
            on_record: Called with each game's record, in order.
            on_progress: Called now and then with how many of the `games` are done.
        """
        totals = self.no_totals()
        batches = self._play(jobs, cluster, wants_records=on_record is not None)
        with suppress(KeyboardInterrupt), closing(batches):
            for played in batches:
                with uninterrupted():
                    totals.merge(played.totals)
                    if on_record:
                        for record in self._records(played):
                            on_record(record)
                if on_progress:
                    on_progress(totals.games)
        return self.summary(totals)

    def summaries(
        self, *, jobs: int | None = None, cluster: str | None = None
    ) -> Generator[Summary, None, None]:
        """Play the games, and now and then sum up those so far. The last is what `run` gives."""
        totals = self.no_totals()
        with closing(self._play(jobs, cluster, wants_records=False)) as batches:
            for played in batches:
                totals.merge(played.totals)
                yield self.summary(totals)

    def records(
        self, *, jobs: int | None = None, cluster: str | None = None
    ) -> Generator[Record, None, None]:
        """Play the games, and give a flat record of each: `DataFrame(simulation.records())`."""
        with closing(self._play(jobs, cluster, wants_records=True)) as batches:
            for played in batches:
                yield from self._records(played)

    def match(self, number: int, row: int = 0) -> Match:
        """Play one game of the run again; they count from 1. One that breaks stops just before."""
        check_range("number", number, 1, self.games)
        check_range("row", row, 0, len(self.setups) - 1)
        with Watchdog(self._patience) as watchdog:
            play = Play(self.setups[row], self.seed, number, watchdog)
        if play.match is None:
            message = _("Game {number} breaks before its first choice. {error}")
            raise TavoliereError(message.format(number=number, error=play.error))
        return play.match

    # For a host that shares the games out itself. With no docstring, the reference leaves them out.

    def batch(self, numbers: range, wants_records: bool = False) -> Batch:
        contrasts = self._contrasts
        return Batch(self._all_setups, contrasts, self.seed, self._patience, numbers, wants_records)

    def no_totals(self) -> Totals:
        return Totals(self.tables, self._contrasts)

    def summary(self, totals: Totals) -> Summary:
        interrupted = totals.games < self.games
        rows = list(map(row_of, self.setups, totals.rows))
        against = rows.pop() if self._against else None
        comparisons = compare(self.setups, totals.contrasts[: self._comparisons])
        gifts = self._experiments.gifts(totals)
        skill = self._experiments.skill(totals)
        return Summary(rows, against, comparisons, self.seed, interrupted, gifts, skill)

    def _play(
        self, jobs: int | None, cluster: str | None, wants_records: bool
    ) -> Generator[BatchResult, None, None]:
        run = self.batch(range(1, self.games + 1), wants_records)
        with workers_for(self._all_setups, self.games, jobs, cluster) as workers:
            yield from play_all(run, workers)

    def _records(self, played: BatchResult) -> Iterator[Record]:
        for record in played.records:
            if record["row"] < len(self.setups):  # an experiment's games have no row
                known = record | option_columns(self.setups[record["row"]])
                yield {name: known.get(name) for name in self.columns}
