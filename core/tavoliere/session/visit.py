"""`Visit`: one device at a table."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from ..components import ScoreSheet
from ..display import Gesture, Offer
from ..errors import BadData, IllegalMove, TavoliereError
from ..language import _, current_language
from .consent import Purpose
from .guide.session import GuidedSession
from .host import stale
from .keyboard import Keyboard
from .menu import Menu
from .news import News
from .seat import Seat
from .session import Session
from .table import Table
from .timeline import Timeline

_MOST_KEPT_DRAFTS = 16
_STAND_IN = "smart"


class Visit:
    """It knows who is looking at the device, and holds their draft and their news.

    Call `refresh` before reading it, since the table may have changed meanwhile.

    Args:
        table: Where it is.
        seats: The seats that it plays; none, to watch. With `None` everybody is at this device,
            so nobody's leave need be asked.
        by_moves: It offers, and takes back, single moves instead of whole gestures.
        in_order: The seats always answer in seating order, as a script expects.

    Attributes:
        seat: Whose view is shown.
        is_asked: Have they a choice to make here and now?
        menu: Their draft. For a device that goes by moves, it holds only moves in stages.
        revision: That of the question which the menu answers.
        awaited: Who must be given the device before the game goes on. The public's view is shown.
        joined: Are small moves joined into gestures?
        moment: The moment of the `timeline` that is being looked back at.
    """

    def __init__(
        self,
        table: Table,
        seats: Sequence[int] | None,
        *,
        by_moves: bool = False,
        in_order: bool = False,
    ) -> None:
        self.table = table
        self.has_everybody = seats is None
        first_seats = table.session.people if seats is None else seats
        self._places = [table.place_of(seat) for seat in first_seats]
        self.news = News(table)
        self.joined = True
        self._by_moves = by_moves
        self._in_order = in_order
        self._wants_aids = True
        self._kept_drafts: dict[str, Sequence[int]] = {}
        self._sit_down()
        table.devices.append(self._places)

    @property
    def seats(self) -> list[int]:
        """Those that it plays now. They follow its people from one game to the next."""
        return sorted(map(self.table.seat_at, self._places))

    def _sit_down(self) -> None:
        self.session: Session = self.table.session
        self.keyboard = Keyboard(self.session, self.seats, in_order=self._in_order)
        self.seat = self.keyboard.anybody
        self.menu = Menu(Gesture([]))
        self.is_asked = False
        self.revision = 0
        self.awaited: Seat | None = None
        self.moment: int | None = None
        self._timeline: Timeline | None = None
        self._outlook: object = None
        self._question: object = None
        self._position: object = None
        self._score_sheet: ScoreSheet | None = None
        self._language = current_language()

    def leave(self) -> None:
        self.table.devices.remove(self._places)

    # What is shown

    def refresh(self) -> None:
        """Catch up with the table. A draft is kept for as long as its question stands."""
        if self.session is not self.table.session:
            self._sit_down()
        asked = self._pass_keyboard()
        seat = asked or (self.keyboard.public if self.awaited else self.keyboard.anybody)
        # Another device may have the same seat open, and sets these for itself.
        seat.veiled = seat.veiled and len(self.seats) > 1
        seat.aids = self.session.aids and self._wants_aids
        self.seat = seat
        outlook = seat, seat.veiled, self.table.history_version, bool(self.session.result)
        if outlook != self._outlook:  # the past that was shown is another's, or is gone
            self.replay(None)
            self._score_sheet = None
        self._outlook = outlook
        self.is_asked = asked is not None
        self.revision = seat.revision
        question = asked, seat.revision, seat.aids, self.joined
        position = self.table.history_version, seat.bookmark, seat.veiled, self.session.players
        is_reworded = self._language != current_language()
        if question != self._question:
            self.menu = Menu(self._first_gesture() if asked else Gesture([]))
        elif asked and (position != self._position or is_reworded):
            self.menu.redraw(self._first_gesture(), is_reworded=is_reworded)
        if position != self._position:
            self._score_sheet = None
        self._question = question
        self._position = position
        self._language = current_language()
        self._restore_draft()

    def score_sheet(self) -> ScoreSheet:
        """The looker's. It is kept while they draft, since hiding secret points is slow."""
        if self._score_sheet is None:
            self._score_sheet = self.seat.score_sheet()
        return self._score_sheet

    def _pass_keyboard(self) -> Seat | None:
        """Who is asked at this device, unless it has still to reach them."""
        keyboard = self.keyboard
        seat = keyboard.next
        if seat is None:
            self.awaited = None
            return None
        if self.table.is_private and self.table.bot_turn:
            return None
        # Once the curtain is down it stays down, even after an undo: anybody may be looking.
        if seat.number is not None and (self.awaited or keyboard.must_pass(seat)):
            self.awaited = seat
            return None
        self.awaited = None
        keyboard.hand_over(seat)
        return seat

    def _first_gesture(self) -> Gesture:
        seat = self.seat
        if not self._by_moves:
            return seat.gesture(joined=self.joined)
        return self.table.controls.staged(seat.scene) or Gesture([])

    @property
    def can_peek(self) -> bool:
        return self.seat is self.keyboard.holder and self.keyboard.can_peek

    @property
    def routine(self) -> str | None:
        """The name of the prompt that is being asked, if the person may turn it off."""
        controls, request = self.table.controls, self.seat.request
        if not self.is_asked or request is None or request.prompt.name not in controls.mutable():
            return None
        return None if controls.unasked(self.seat.scene) is None else request.prompt.name

    @property
    def has_stand_in(self) -> bool:
        return any(seat in self.session.stand_ins for seat in self.seats)

    @property
    def question_id(self) -> str:
        """A name for what is being asked. Unlike the revision, it outlasts the program."""
        if not self.is_asked:
            return ""
        match, number = self.session.match, self.seat.number
        made = sum(entry.seat == number for entry in match.history)
        moves = [] if number is None else match.moves(number)
        game = match.game.id, match.names, made, match.round, match.phase
        facts = game, number, moves, self.seat.aids, self.joined
        return "q" + hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]

    def keep_draft(self, question_id: str, path: Sequence[int]) -> None:
        """Open a draft that the device has kept, whenever its question is next shown."""
        if len(self._kept_drafts) < _MOST_KEPT_DRAFTS:
            self._kept_drafts[question_id] = path

    def _restore_draft(self) -> None:
        path = self._kept_drafts.pop(self.question_id, None) if self._kept_drafts else None
        if path is not None:
            with suppress(BadData):
                self.menu.open(path)

    # How its people like to play

    @property
    def allows_aids(self) -> bool:
        return self.table.is_private or self.table.session.aids

    def set_aids(self, aids: bool) -> None:
        self._wants_aids = aids
        if self.table.is_private:
            self.table.session.aids = aids

    def mute(self, prompts: Iterable[str], seats: Iterable[int]) -> None:
        """Turn these questions off, and any others on, for some of the device's seats."""
        known = frozenset(prompts).intersection(self.table.controls.mutable())
        for seat in map(self.table.session.seat, seats):
            if seat.muted != known:
                with self._changing():
                    seat.muted = known

    # Passing the device round

    def lift_curtain(self, number: int) -> None:
        if self.awaited and self.awaited.number == number:
            self.keyboard.hand_over(self.awaited)
            self.awaited = None

    # Playing

    def choose(self, offer: Offer) -> None:
        """Play a final offer of the menu, or its hint."""
        try:
            with self._changing():
                self.seat.choose(offer, self.revision)
        finally:  # a refused offer is no longer pointed at
            self.menu.open(self.menu.path)

    def play(self, *moves: str) -> None:
        with self._changing():
            self.seat.play(*moves, revision=self.revision)

    def enter(self, text: str) -> IllegalMove | None:
        """Play a typed line. If only its start stands, this gives the refusal of the rest."""
        with self._changing():
            if not self.is_asked and self.seat.is_asked:  # the bots are to go first
                raise stale(False)
            return self.seat.enter(text, self.revision)

    def rename(self, persona: str) -> None:
        with self._changing():
            self.seat.rename(persona)

    @property
    def can_leave_to_bot(self) -> bool:
        session, number = self.session, self.seat.number
        if session.result or session.refereed or isinstance(session, GuidedSession):
            return False
        return number is not None and number not in session.stand_ins

    def leave_to_bot(self) -> None:
        """Have a bot play for whoever is looking, until they `reclaim` their seat."""
        with self._changing():
            if self.seat.number is None or not self.can_leave_to_bot:
                raise TavoliereError(_("You have no seat to leave to a bot just now."))
            self.session.hand_over(self.seat.number, _STAND_IN)

    def reclaim(self) -> None:
        """Take the device's seats back from bots."""
        with self._changing():
            for number in self.seats:
                self.session.hand_over(number, None)

    # Undoing, and playing again

    @property
    def _undoer(self) -> Seat:
        if not self.has_everybody:
            return self.keyboard.anybody
        if self._by_moves and self.keyboard.holder.number is not None:
            return self.keyboard.holder
        return self.session.last_mover

    def undo_warning(self) -> str | None:
        """What to say before an undo, if anything. With nothing to undo, it raises an error."""
        self._require_seat()
        undoer = self._undoer
        warning = undoer.undo_warning(gesture=not self._by_moves)
        is_anothers = undoer is not self.keyboard.holder and len(self.seats) > 1
        if undoer.number is None or not is_anothers:
            return warning
        whose = _("The last move was made by {name}.").format(
            name=self.session.names[undoer.number]
        )
        return f"{whose} {warning}" if warning else whose

    def undo(self) -> bool:
        """Undo, or else ask the other people's leave to. True if it is done."""
        with self._changing():
            undoer, gesture = self._undoer, not self._by_moves
            is_granted = self.has_everybody or undoer.propose("undo", gesture=gesture)
            if is_granted:
                self.table.grant("undo", undoer, gesture=gesture)
            else:
                self._require_asked("undo", undoer)
            return is_granted

    def rematch(self) -> None:
        """Play again, or else ask the other people to."""
        with self._changing():
            self.table.require_end()
            asker = self.keyboard.anybody
            if self.has_everybody or asker.propose("rematch"):
                self.table.grant("rematch", asker)
            else:
                self._require_asked("rematch", asker)

    def _require_asked(self, purpose: Purpose, asker: Seat) -> None:
        """Say so if another request, which is still open, has kept this one from being made."""
        proposal = self.table.host.consent.open
        assert proposal is not None
        is_same_wish = proposal.wish == purpose
        if is_same_wish and (purpose == "rematch" or proposal.seat == asker.number):
            return
        message = _("{name} has made a request, which must be answered or withdrawn first.")
        raise TavoliereError(message.format(name=self.session.names[proposal.seat]))

    def answer(self, number: int, agrees: bool) -> None:
        """Agree to the proposal with this number, or refuse or withdraw it."""
        with self._changing():
            proposal = self.session.proposal
            for seat in map(self.session.seat, self.seats):
                if seat.answer(agrees, number):
                    assert proposal is not None
                    asker = self.session.seat(proposal.seat)
                    self.table.grant(proposal.wish, asker, gesture=proposal.gesture)
                if not self.table.host.consent.open:
                    break

    # Looking back

    @property
    def timeline(self) -> Timeline:
        """The game so far as the looker saw it; or, once it is over, with every secret in view.

        It stands still while a `moment` is shown, though the others play on.
        """
        if self._timeline is not None:
            return self._timeline
        return self.table.timeline if self.session.result else self.seat.timeline()

    def replay(self, moment: int | None) -> None:
        """Show a moment, or with `None` the present. One that is out of range means the nearest."""
        if moment is None:
            self._timeline = None
            self.moment = None
        else:
            self._timeline = self.timeline
            self.moment = min(max(moment, 0), len(self._timeline) - 1)

    def _require_seat(self) -> None:
        if not self.seats and not self.has_everybody:
            raise IllegalMove(_("You are watching, so you cannot do that."))

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self._require_seat()
        try:
            yield
        finally:  # even a refusal may have taken up another program's move
            self.table.changes += 1
