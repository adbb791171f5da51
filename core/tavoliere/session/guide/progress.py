"""`Progress`: how far a reader has got in a lesson, and which moves take them further."""

from collections.abc import Sequence
from itertools import takewhile

from ...errors import ImpossibleLuck
from ...files.lessons import READER, Cue, Lesson
from ...files.scenarios import Step
from ...match import Match
from ...match.probes import scripted_luck
from ...rules.moves import Move

_MOST_TRIES = 500  # moves, in the search for a way back to the script


class Progress:
    def __init__(self, lesson: Lesson, step: int) -> None:
        self.lesson = lesson
        self.at = lesson.first_cue(step)
        # The rest of the reader's own way to the position that the due moves lead to.
        self._detour: list[Move] = []

    @property
    def is_finished(self) -> bool:
        return self.at == len(self.lesson.cues)

    @property
    def cue(self) -> Cue:
        """What happens next, or else what happened last."""
        if self.is_finished:
            return self.lesson.cues[-1]
        return self.lesson.cues[self.at]

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.cue.step]

    @property
    def opens_step(self) -> bool:
        return self.at == self.lesson.first_cue(self.cue.step) and not self._detour

    @property
    def due(self) -> list[Move]:
        """The moves that the reader is to make in a row, within this step."""
        return self._detour or [cue.move for cue in self._run if cue.move]

    @property
    def _run(self) -> list[Cue]:
        own = self.cue.step, READER
        ahead = self.lesson.cues[self.at :]
        return list(takewhile(lambda cue: cue.move and (cue.step, cue.seat) == own, ahead))

    def go_on(self, count: int = 1) -> None:
        self.at = self.at + count
        self._detour = []

    def go_back(self) -> None:
        """To the start of this step or, from there, of the one before."""
        step = self.cue.step - 1 if self.opens_step else self.cue.step
        self.at = self.lesson.first_cue(step)
        self._detour = []

    def follow(self, match: Match) -> bool:
        """Take note of the reader's moves, unless the lesson cannot go on from them."""
        if count := self._reached(match):
            self.go_on(count)
        elif detour := self._way_on(match):
            self._detour = detour
        else:
            return False
        return True

    def _way_on(self, match: Match) -> list[Move]:
        """Fewer moves than were due, which end where those do."""
        goal = _position(self._run[-1].after)
        most = len(self.due) - 1
        ways: list[tuple[Match, list[Move]]] = [(match, [])]
        for before, moves in ways:  # it grows meanwhile
            if len(moves) >= most:
                continue
            for move in before.moves(READER):
                if after := _tried(before, [move]):
                    if _position(after) == goal:
                        return [*moves, move]
                    ways.append((after, [*moves, move]))
                if len(ways) > _MOST_TRIES:
                    return []
        return []

    def _reached(self, match: Match) -> int:
        """How many of the due moves lead to this position. Any way of getting there will do."""
        position = _position(match)
        counts = (
            count
            for count, cue in enumerate(self._run, start=1)
            if _position(cue.after) == position
        )
        return max(counts, default=0)

    def gain(self, match: Match, moves: Sequence[Move]) -> int:
        """How many of the due moves these would stand for."""
        after = _tried(match, moves)
        return self._reached(after) if after else 0


def _tried(match: Match, moves: Sequence[Move]) -> Match | None:
    """A copy after as many of the reader's moves as are legal, if any is."""
    trial = match.copy()
    try:
        for move in takewhile(lambda move: move in trial.moves(READER), moves):
            trial.play(READER, move)
    except ImpossibleLuck:  # other moves may call for other dice
        return None
    return trial if trial.length > match.length else None


def _position(match: Match) -> object:
    prompts = [(seat, match.prompt(seat)) for seat in match.to_move]
    return match.round, match.phase, match.view(), prompts, scripted_luck(match)
