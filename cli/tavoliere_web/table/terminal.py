"""`TerminalVisit`: one terminal at a table. It is sent scenes and events, and draws them itself."""

from collections.abc import Sequence
from typing import Any, cast

import attrs

from tavoliere import PUBLIC, Event, Move, TavoliereError
from tavoliere.display import Gesture, Offer
from tavoliere.language import speaking
from tavoliere.session import Seat
from tavoliere.session.host import stale

from ..language import _
from ..wire.codec import Codec, NotPlain
from ..wire.gestures import write_gesture
from ..wire.identity import Identity
from ..wire.increments import in_common
from ..wire.standing import Standing
from . import messages as said
from . import notices
from .acts import act
from .menu import Menu
from .messages import Json
from .table import Table


@attrs.frozen
class Open(said.Open):
    aids: bool


@attrs.frozen
class Hint:
    revision: int


@attrs.frozen
class Play:
    """Moves that were typed, or else `planned` by a gesture or a hint."""

    revision: int
    moves: list[str]
    planned: bool


@attrs.frozen
class Mute:
    prompts: list[str]


@attrs.frozen
class Story:
    """The events of each moment of a finished game."""


@attrs.frozen
class Moment:
    """The scene and the scores at one of them."""

    moment: int


_MESSAGES: tuple[type[Any], ...] = (
    *(Open, Hint, Play, Mute, Story, Moment),
    *(said.Wish, said.Answer, said.Return, said.Rename, said.Scores),
)


class TerminalVisit:
    """A `Visitor` for `tavoliere join`. Until the end, all that it sends comes through a `Seat`."""

    def __init__(self, table: Table, seats: Sequence[int], language: str = "en") -> None:
        self.table = table
        self.seats = seats
        self.language = language
        self._codec = Codec(table.session.game)
        self._menu: Menu | None = None
        # What was last sent.
        self._session = table.session
        self._standing: Json | None = None
        self._events: list[Event] = []

    def _seat(self, *, aids: bool = True) -> Seat:
        if len(self.seats) > 1:
            raise TavoliereError(_("This link is for a browser that several people share."))
        seat = self.table.session.seat(self.seats[0] if self.seats else PUBLIC)
        # A page may have the same seat open, and sets these for itself.
        seat.aids, seat.veiled = self.table.session.aids and aids, False
        return seat

    def frame(self) -> Json | None:
        with speaking(self.language):
            try:
                return self._frame(self._seat())
            except NotPlain:
                text = _("This game cannot be sent to a terminal. Open the link in a browser.")
                return {"kind": "farewell", "text": text, "retry": False}

    def _frame(self, seat: Seat) -> Json | None:
        session, (told, news) = self.table.session, seat.log()
        events, standing = told + news, self._codec.write(self._standing_of(seat))
        if not self.seats:  # the public's news starts at the last move, even at a secret one
            round = seat.scene.round
            told = [event for event in events if event.round < round]
        kept = in_common(self._events, events)
        # Even a frame that repeats the last would tell of a secret move.
        if standing == self._standing and kept == len(events) == len(self._events):
            return None
        frame = {
            "kind": "standing",
            "standing": standing,
            "kept": kept,
            "events": self._codec.write(events[kept:]),
            "told": len(told),
            "rematch": session is not self._session,
        }
        if self._standing is None:
            frame["game"] = attrs.asdict(Identity.of(session.game, session.options))
        self._session, self._standing, self._events = session, standing, events
        return frame

    def _standing_of(self, seat: Seat) -> Standing:
        table, session = self.table, self.table.session
        return Standing(
            scene=seat.scene,
            revision=seat.revision,
            is_asked=seat.is_asked,
            muted=seat.muted,
            people=session.people,
            away=[it for it in session.people if not table.is_present(it)],
            stand_ins=sorted(session.stand_ins),
            consent=notices.consent(session, self.seats),
            trouble=notices.trouble(table),
            scores=seat.score_sheet() if session.result else None,
        )

    def receive(self, data: Json) -> Json | None:
        with speaking(self.language):
            message = said.read(data, _MESSAGES)
            seat = self._seat(aids=getattr(message, "aids", True))
            if getattr(message, "revision", seat.revision) != seat.revision:
                raise stale(False)
            match message:
                case Open(path=path):
                    if not (path and self._menu and self._menu.revision == seat.revision):
                        self._menu = Menu(seat)
                    self._menu.open(path)
                    return write_gesture(self._menu.gesture, seat.scene, self._codec)
                case Hint():
                    return write_gesture(Gesture([seat.hint()()]), seat.scene, self._codec)
                case said.Scores():
                    return self._reply(seat.score_sheet())
                case Story():
                    timeline = self.table.timeline
                    rounds = [timeline.start_of(it + 1) for it in range(timeline.last_round)]
                    return self._reply([rounds, [*map(timeline.leading_to, range(len(timeline)))]])
                case Moment(moment):
                    timeline = self.table.timeline
                    return self._reply([timeline.scene(moment), timeline.at(moment).score_sheet()])
                case Play(revision, moves, planned=True) if moves:
                    seat.choose(Offer("", cast(tuple[Move, ...], tuple(moves))), revision)
                case Play(revision, moves):
                    seat.play(*moves, revision=revision, binding=True)
                case Mute(prompts):
                    seat.muted = prompts
                case _:
                    return act(self.table, self.seats, seat, message)
        self.table.changes += 1
        return None

    def _reply(self, value: object) -> Json:
        return {"kind": "reply", "value": self._codec.write(value)}
