"""`GuidedSession`: a lesson being played."""

from typing import NamedTuple

from ...errors import BadData
from ...files.lessons import OPPONENT, READER, Lesson
from ...rules.moves import Move
from ..seat import Seat
from ..session import BotTurn, Session
from .progress import Progress
from .seat import GuidedSeat


class Guidance(NamedTuple):
    """What the lesson says at its `step` of so many `steps`, and the `move` that it waits for."""

    step: int
    steps: int
    text: str
    rules: tuple[str, ...]
    move: Move | None


class GuidedSession(Session):
    """A front end plays it as it does any session, and shows its `guidance` too.

    Nothing is stored. Once it `is_finished`, or the reader would rather skip, a real game
    follows. Steps count from 1.

    Examples:
        >>> from tavoliere.files.lessons import read_lesson
        >>> lesson = GuidedSession(read_lesson(tavoliere.games()["galaxy"]))
        >>> while not lesson.is_finished:
        ...     gesture = lesson.reader.gesture()
        ...     while gesture:
        ...         gesture = lesson.reader.choose(gesture.offers[0], lesson.reader.revision)
        ...     lesson.run_bots()
        >>> lesson.real_players
        ['Player 1', '@easy']
    """

    def __init__(self, lesson: Lesson, step: int = 1) -> None:
        if not 1 <= step <= len(lesson.steps):
            raise BadData.out_of_range("step", step, 1, len(lesson.steps))
        progress = Progress(lesson, step - 1)
        self._progress = progress
        super().__init__(lesson.before(progress.at))
        self.reader: Seat = GuidedSeat(self._host, progress)
        self._seats[READER] = self.reader

    @property
    def guidance(self) -> Guidance:
        progress = self._progress
        step = progress.step
        steps = len(progress.lesson.steps)
        move = next(iter(progress.due), None)
        text = self.game.gettext(step.say)
        return Guidance(progress.cue.step + 1, steps, text, step.rules, move)

    @property
    def is_finished(self) -> bool:
        return self._progress.is_finished

    @property
    def real_players(self) -> list[str]:
        """Who plays the game that follows, which has the game's own options."""
        count = min(self.game.player_counts(), key=lambda count: abs(count - len(self.players)))
        opponents = [OPPONENT] * (count - 1)
        return [self.names[READER], *opponents]

    @property
    def last_mover(self) -> Seat:
        return self.reader

    @property
    def bot_turn(self) -> BotTurn | None:
        _step, seat, move, _after = self._progress.cue
        if seat == READER or move is None:
            return None
        return BotTurn(seat, self._host.revision(seat), lambda: move, "easy")

    def play_bot(self, turn: BotTurn, move: Move) -> None:
        length = self.match.length
        super().play_bot(turn, move)
        if self.match.length > length:
            self._progress.go_on()
            self._host.renew()
