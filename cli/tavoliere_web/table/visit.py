"""`Visit`: one page at a table, and what it does with each message."""

from collections.abc import Sequence
from contextlib import suppress

from tavoliere import TavoliereError
from tavoliere.language import LANGUAGES, speaking
from tavoliere.session import Seat
from tavoliere.session.host import stale
from tavoliere.session.keyboard import Keyboard

from . import messages as said
from . import sheets
from .acts import act
from .frames import Frames
from .menu import Menu, is_final
from .messages import Json
from .table import Table


class Visit:
    """A `Visitor` for the page. With several seats it is passed round, behind a curtain."""

    def __init__(self, table: Table, seats: Sequence[int], language: str = "en") -> None:
        self.table = table
        self.seats = seats
        self.language = language if language in LANGUAGES else "en"
        self._settings = said.Settings(self.language)
        self._frames = Frames(table)
        self._session = table.session
        self._keyboard = Keyboard(table.session, seats)
        self._menu: Menu | None = None
        self._bookmark: object = None
        self._moment: int | None = None

    def frame(self) -> Json | None:
        with speaking(self.language):
            if self._moment is not None and self._session is self.table.session:
                with suppress(TavoliereError):  # an undo has reopened the game
                    return self._frames.replaying(self._keyboard.anybody, self._moment)
            self._moment = None
            menu, keyboard = self._current_menu(), self._keyboard
            concealed = menu.seat is keyboard.holder and keyboard.can_peek
            return self._frames.live(menu, self._awaited, self.seats, concealed)

    def receive(self, data: Json) -> Json | None:
        with speaking(self.language):
            message = said.read(data, said.AT_A_TABLE)
            menu = self._current_menu()
            match message:
                case said.Rule(number):
                    return sheets.rule(self._session, number)
                case said.Scores():
                    return sheets.scores(self._session, menu.seat)
                case said.Log():
                    return sheets.whole_log(self._session, menu.seat)
                case said.Replay(moment):
                    last = len(self.table.timeline) - 1
                    self._moment = None if moment is None else min(max(moment, 0), last)
                case said.Settings():
                    self._apply(message, menu)
                case said.Ready(seat):
                    if (awaited := self._awaited) and awaited.number == seat:
                        self._keyboard.hand_over(awaited)
                case said.Reveal():
                    self._keyboard.peek()
                case said.Open():
                    self._use(menu, message)
                case _:
                    return act(self.table, self.seats, menu.seat, message)
        return None

    @property
    def _awaited(self) -> Seat | None:
        """Who must be given the device before the game goes on."""
        seat = self._keyboard.next
        return seat if seat and self._keyboard.must_pass(seat) else None

    def _current_menu(self) -> Menu:
        """The menu of whoever is looking."""
        if self._session is not self.table.session:
            self._session, self._moment = self.table.session, None
            self._keyboard = Keyboard(self._session, self.seats)
        keyboard = self._keyboard
        seat = keyboard.public if self._awaited else keyboard.next or keyboard.anybody
        if seat is keyboard.next:
            keyboard.hand_over(seat)
        # Another device may have the same seat open, and sets these for itself.
        seat.veiled = seat.veiled and len(self.seats) > 1
        seat.aids = self._session.aids and self._settings.aids
        bookmark = self.table.era, seat.bookmark, seat.veiled
        if not self._menu or (self._menu.seat, self._menu.revision) != (seat, seat.revision):
            self._menu = Menu(seat)
        elif bookmark != self._bookmark:
            self._menu.refresh()
        self._bookmark = bookmark
        return self._menu

    def _use(self, menu: Menu, message: said.Open) -> None:
        seat, hint = menu.seat, menu.hint
        if message.revision != menu.revision:
            # Only a move is worth refusing. The next frame shows why anything else did nothing.
            if isinstance(message, said.Choose | said.Follow):
                raise stale(False)
            return
        if not isinstance(message, said.Highlight) or message.path != menu.path:
            menu.open(message.path)
        match message:
            case said.Highlight(offer=place):
                menu.highlighted = place if place is None or menu.offer(place) else None
            case said.Tap(spots=spots, dragged=dragged):
                if dragged and menu.held and dragged not in menu.held:
                    menu.open(menu.path[:-1])
                if dragged and not menu.held:
                    menu.tap([dragged])
                if not dragged or menu.held:
                    menu.tap(spots)
            case said.Hint():
                menu.hint = seat.hint()()
            case said.Choose(offer=place) if not is_final(menu.offer(place)):
                menu.open([*menu.path, place])
            case said.Choose(offer=place):
                seat.choose(menu.offer(place), menu.revision)
                self.table.changes += 1
            case said.Follow() if hint:
                seat.choose(hint, menu.revision)
                self.table.changes += 1

    def _apply(self, settings: said.Settings, menu: Menu) -> None:
        before, self._settings = self._settings, settings
        self.language = settings.language if settings.language in LANGUAGES else "en"
        for seat in map(self._session.seat, self.seats):
            seat.muted = {*settings.muted} & {*self.table.controls.mutable()}
        self.table.changes += settings.muted != before.muted
        with speaking(self.language):
            if settings.aids != before.aids:
                self._menu = None
            elif settings.language != before.language:
                menu.refresh(reworded=True)
