"""`Simulation`: many games between bots, and what comes of them."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from typing import Any

from ..errors import BadData, TavoliereError
from ..files.scenario_starts import Playable, find_playable
from ..language import _
from ..match import Match
from .batches import Batch, BatchResult, Workers, play_all
from .cluster import Cluster
from .interrupts import uninterrupted
from .plan import Players, label, plan
from .play import Play
from .records import Record, columns, option_columns
from .rows import compare, row_of
from .summary import Summary
from .totals import Totals
from .watchdog import Watchdog

_MOST_GAMES = 10**9
_MOST_JOBS = 1024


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
        sweep: Values to try for some options, in every combination. The key `players` tries
            several player counts, and repeats the bots to fill the seats.
        against: A game to compare with. It is played as it stands, without `options` or `sweep`.
        patience: The seconds after which one move is taken to be an endless loop.

    Attributes:
        setups: The `game`, complete `options` and `players` of each row, and last of `against`.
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
        patience: float = 60,
    ) -> None:
        _check_range("games", games, 1, _MOST_GAMES)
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
        self._contrasts = tuple(contrasts)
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
        totals = Totals(len(self.setups), self._contrasts)
        interrupted = False
        try:
            with closing(self._play(jobs, cluster, wants_records=on_record is not None)) as batches:
                for played in batches:
                    with uninterrupted():
                        totals.merge(played.totals)
                        if on_record:
                            for record in played.records:
                                on_record(self._complete(record))
                    if on_progress:
                        on_progress(totals.games)
        except KeyboardInterrupt:
            interrupted = totals.games < self.games
        return self._summary(totals, interrupted)

    def summaries(
        self, *, jobs: int | None = None, cluster: str | None = None
    ) -> Generator[Summary, None, None]:
        """Play the games, and now and then sum up those so far. The last is what `run` gives."""
        totals = Totals(len(self.setups), self._contrasts)
        with closing(self._play(jobs, cluster, wants_records=False)) as batches:
            for played in batches:
                totals.merge(played.totals)
                yield self._summary(totals, interrupted=totals.games < self.games)

    def records(
        self, *, jobs: int | None = None, cluster: str | None = None
    ) -> Generator[Record, None, None]:
        """Play the games, and give a flat record of each: `DataFrame(simulation.records())`."""
        with closing(self._play(jobs, cluster, wants_records=True)) as batches:
            for played in batches:
                yield from map(self._complete, played.records)

    def match(self, number: int, row: int = 0) -> Match:
        """Play one game of the run again; they count from 1. One that breaks stops just before."""
        _check_range("number", number, 1, self.games)
        _check_range("row", row, 0, len(self.setups) - 1)
        with Watchdog(self._patience) as watchdog:
            play = Play(self.setups[row], self.seed, number, watchdog)
        if play.match is None:
            message = _("Game {number} breaks before its first choice. {error}")
            raise TavoliereError(message.format(number=number, error=play.error))
        return play.match

    def _summary(self, totals: Totals, interrupted: bool) -> Summary:
        rows = list(map(row_of, self.setups, totals.rows))
        against = rows.pop() if self._against else None
        comparisons = compare(self.setups, totals.contrasts)
        return Summary(rows, against, comparisons, self.seed, interrupted)

    def _play(
        self, jobs: int | None, cluster: str | None, wants_records: bool
    ) -> Generator[BatchResult, None, None]:
        numbers = range(1, self.games + 1)
        contrasts = self._contrasts
        run = Batch(self.setups, contrasts, self.seed, self._patience, numbers, wants_records)
        with self._workers(jobs, cluster) as workers:
            yield from play_all(run, workers)

    def _workers(self, jobs: int | None, cluster: str | None) -> Workers:
        if jobs is not None:
            _check_range("jobs", jobs, 1, _MOST_JOBS)
        if uninstalled := [setup.game.id for setup in self.setups if not setup.installed]:
            if cluster is None and jobs in (None, 1):
                return Workers()
            message = _("Other processes cannot play {game} until it is installed as a plugin.")
            raise TavoliereError(message.format(game=uninstalled[0]))
        if cluster is not None:
            return Cluster(cluster, self.setups)
        if jobs == 1:
            return Workers()
        from .processes import Processes, cores  # Pyodide cannot import it

        jobs = min(jobs or cores(), self.games)
        return Processes(jobs) if jobs > 1 else Workers()

    def _complete(self, record: Record) -> Record:
        known = record | option_columns(self.setups[record["row"]])
        return {name: known.get(name) for name in self.columns}


def _check_range(field: str, value: int, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise BadData.out_of_range(field, value, low, high)
