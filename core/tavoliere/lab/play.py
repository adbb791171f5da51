"""Playing one game of a simulation, whatever goes wrong in it."""

import json
import re
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..bots import moves_in_a_row
from ..components import Result, ScoreSheet
from ..components.chance import mix
from ..files.saves import to_data
from ..match import Match
from ..match.machine import UNFINISHED
from ..text import plain
from .drama import Drama
from .lineups import Lineup
from .setups import Setup
from .watchdog import Stalled, Watchdog

CRASHED = "crashed"
# `max_rounds` cannot stop a round that never ends.
_MOST_CHOICES_IN_A_ROUND = 10_000
_LONGEST_ERROR = 300


class Failure(NamedTuple):
    """A game that crashed or did not end.

    Attributes:
        number: Its place in the run, from 1.
        seed: Its own seed.
        reason: `crashed` or `unfinished`.
        error: What went wrong, in English; empty if it only reached `max_rounds`.
        save: The text of a saved game that stands just before the fault, unless set-up failed.
    """

    number: int
    seed: int
    reason: str
    error: str
    save: str | None


class Play:
    """One game, played as far as it goes. With an `error` it has no `result`."""

    def __init__(self, setup: Setup, run_seed: int, number: int, watchdog: Watchdog) -> None:
        self.setup = setup
        self.number = number
        # Neighbouring runs share no games, and a spreadsheet keeps every digit.
        self.seed = (mix(run_seed + 1) >> 33) + number
        self.seating = setup.seating(number)
        self.match: Match | None = None
        self.result: Result | None = None
        self.sheet = ScoreSheet(len(self.seating))
        self.lineup = Lineup()
        self.measured: Mapping[str, Any] = {}
        self.drama = Drama()
        self.rounds = 0
        self.choices = 0
        self.reason = UNFINISHED
        self.error = ""
        self._move: str | None = None
        try:
            self._play(watchdog)
        except Stalled:
            self.error = f"One move took more than {watchdog.patience:g} seconds."
        except (Exception, SystemExit) as error:
            self.reason = CRASHED
            self.error = _describe(error, self._move)
        watchdog.heartbeat += 1

    def _play(self, watchdog: Watchdog) -> None:
        setup = self.setup
        match = setup.start(self.number, self.seed)
        self.match = match
        if setup.measures:
            match.events()  # from now on it keeps them, which saves a replay at the end
        bots = [setup.bot(name) for name in self.seating]
        # Like the luck, the bots' seeds are a counter for each seat.
        seeds = [mix(~self.seed * 64 + seat) for seat in range(len(bots))]
        limit = 0
        while match.result is None:
            if match.round != self.rounds:
                if self.rounds:
                    self.drama.note_round(match.score_sheet())
                self.rounds = match.round
                limit = self.choices + _MOST_CHOICES_IN_A_ROUND
            elif self.choices >= limit:
                self.error = f"Round {self.rounds} went on for {_MOST_CHOICES_IN_A_ROUND} choices."
                return
            seat = match.to_move[0]
            for move in moves_in_a_row(match, seat, bots[seat], seeds[seat] + 1):
                self.drama.note_choice(len(match.moves(seat)))
                self._move = move
                match.play(seat, move)
                self._move = None
                self.choices += 1
                seeds[seat] += 1
            watchdog.heartbeat += 1
        self.measured = setup.measurer.take(match)
        self.sheet = match.score_sheet()
        self.drama.note_round(self.sheet)
        self.lineup = Lineup.of(self.sheet)
        self.rounds = match.round
        self.result = match.result
        self.reason = match.result.reason

    @property
    def failed(self) -> bool:
        return self.reason in (CRASHED, UNFINISHED)

    def failure(self) -> Failure:
        try:
            save = json.dumps(to_data(self.match)) if self.match else None
        except Exception:  # rules that crash may also leave a state that cannot be written
            save = None
        return Failure(self.number, self.seed, self.reason, self.error, save)


def _describe(error: BaseException, move: str | None) -> str:
    """One line that is the same on every machine: it has no folder and no memory address."""
    text = re.sub(r" at 0x[0-9a-fA-F]+", "", " ".join(str(error).split()))[:_LONGEST_ERROR]
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}, line {frame.lineno}"
    if move is not None:
        place += f', after "{move}"'
    return plain(f"{type(error).__name__}: {text} ({place})")
