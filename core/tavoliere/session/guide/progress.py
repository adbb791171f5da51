"""`Progress`: how far a reader has got in a lesson, and which moves take them further."""

from collections.abc import Sequence
from itertools import takewhile

from ...errors import TavoliereError
from ...files.lessons import READER, Cue, Lesson
from ...files.scenarios import Step
from ...match import Match
from ...match.probes import scripted_luck
from ...rules.moves import Move


class Progress:
    def __init__(self, lesson: Lesson, step: int) -> None:
        self.lesson = lesson
        self.at = lesson.first_cue(step)

    @property
    def is_finished(self) -> bool:
        return self.at == len(self.lesson.cues)

    @property
    def cue(self) -> Cue:
        """What happens next, or else what happened last."""
        return self.lesson.cues[self.at - self.is_finished]

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.cue.step]

    @property
    def opens_step(self) -> bool:
        return self.at == self.lesson.first_cue(self.cue.step)

    @property
    def due(self) -> list[Move]:
        """The moves that the reader is to make in a row, within this step."""
        return [cue.move for cue in self._run if cue.move]

    @property
    def _run(self) -> list[Cue]:
        own = self.cue.step, READER
        ahead = self.lesson.cues[self.at :]
        return [*takewhile(lambda it: it.move and (it.step, it.seat) == own, ahead)]

    def reached(self, match: Match) -> int:
        """How many of the due moves lead to this position. Any way of getting there will do."""
        position = _position(match)
        counts = (n for n, cue in enumerate(self._run, 1) if _position(cue.after) == position)
        return max(counts, default=0)

    def gain(self, match: Match, moves: Sequence[Move]) -> int:
        """How many of the due moves these would stand for."""
        trial = match.copy()
        try:
            for move in takewhile(lambda it: it in trial.moves(READER), moves):
                trial.play(READER, move)
        except TavoliereError:  # the scripted luck does not suit them
            return 0
        return self.reached(trial) if trial.length > match.length else 0


def _position(match: Match) -> object:
    prompts = [(seat, match.prompt(seat)) for seat in match.to_move]
    return match.round, match.phase, match.view(), prompts, scripted_luck(match)
