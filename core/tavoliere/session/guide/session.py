"""`GuidedSession`: a lesson being played."""

from typing import NamedTuple

from ...errors import BadData
from ...files.lessons import READER, Lesson, seats
from ...match import Match
from ...rules.moves import Move
from ..seat import Seat
from ..session import BotTurn, Session
from ..start import new_match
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

    Nothing is stored. Once it `is_finished`, or the reader would rather skip, the `real_game`
    follows. Steps count from 1.

    Examples:
        >>> from tavoliere.files.lessons import read_lesson
        >>> lesson = GuidedSession(read_lesson(tavoliere.games()["galaxy"]))
        >>> while not lesson.is_finished:
        ...     gesture = lesson.reader.gesture()
        ...     while gesture:
        ...         gesture = lesson.reader.choose(gesture.offers[0], lesson.reader.revision)
        ...     lesson.run_bots()
        >>> lesson.real_game().names
        ['Player 1', '@easy']
    """

    def __init__(self, lesson: Lesson, step: int = 1) -> None:
        if not 1 <= step <= len(lesson.steps):
            raise BadData.out_of_range("step", step, 1, len(lesson.steps))
        self._progress = progress = Progress(lesson, step - 1)
        super().__init__(lesson.before(progress.at))
        self.reader: Seat = GuidedSeat(self._host, progress)
        self._seats[READER] = self.reader

    @property
    def guidance(self) -> Guidance:
        progress = self._progress
        step, steps = progress.step, len(progress.lesson.steps)
        move = next(iter(progress.due), None)
        return Guidance(progress.cue.step + 1, steps, self.game.gettext(step.say), step.rules, move)

    @property
    def is_finished(self) -> bool:
        return self._progress.is_finished

    def real_game(self) -> Match:
        """A new game at the same table, with the game's own options and fresh luck."""
        counts = self.game.player_counts()
        count = min(counts, key=lambda it: abs(it - len(self.players)))
        match = new_match(self.game, count)
        match.players = (self.players[READER], *seats(count)[1:])
        return match

    @property
    def last_mover(self) -> Seat:
        return self.reader

    @property
    def bot_turn(self) -> BotTurn | None:
        _step, seat, move, _after = self._progress.cue
        if seat == READER or move is None:
            return None
        return BotTurn(seat, self._host.revision(seat), lambda: move)

    def play_bot(self, turn: BotTurn, move: Move) -> None:
        length = self.match.length
        super().play_bot(turn, move)
        if self.match.length > length:
            self._progress.at += 1
            self._host.renew()
