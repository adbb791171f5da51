"""`Chooser`: choosing an offer with the arrows, the digits or the mouse."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from tavoliere.display import Gesture, Offer, Scene

from ..seating import SessionLike
from .cursor import Cursor
from .menu import Menu
from .stage import Result, Stage


class Chooser(Stage[Result]):
    """The arrows move in the menu. After Tab they move about the picture, until Tab or Escape."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "arrow(0, -1)"),
        Binding("down", "arrow(0, 1)"),
        Binding("left", "arrow(-1, 0)"),
        Binding("right", "arrow(1, 0)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
        Binding("enter", "choose"),
        Binding("escape,backspace", "back"),
        Binding("tab,shift+tab", "look"),
    ]

    def __init__(self, session: SessionLike, scene: Scene) -> None:
        super().__init__(session, scene)
        self.cursor: Cursor | None = None
        self.looking_at: str | None = None
        self._asked = ("", "")
        self._listed: Gesture | None = None
        self._clicked: Gesture | None = None

    def commit(self, offer: Offer) -> None:
        """Act on the offer that was chosen."""
        raise NotImplementedError

    def offer(self, gesture: Gesture | None, question: str, who: str = "") -> None:
        """Ask for a choice or, with no gesture, only say what is going on."""
        self.cursor = gesture and Cursor(gesture)
        self.looking_at, self._asked = None, (question, who)
        self.redraw()

    def redraw(self) -> None:
        cursor, (question, who) = self.cursor, self._asked
        gesture = cursor.gesture if cursor else None
        if gesture is not self._listed or gesture is None:
            self._listed = gesture
            self.ask((gesture and gesture.question) or question, who)
            offers = cursor.offers if cursor else []
            labels = [self.styled(offer.label) for offer in offers]
            self.menu.fill(labels, cursor.shown_keys if cursor else [])
            self.set_class(not offers, "-watching")
        self.draw((cursor and cursor.picture) or self.scene)
        if cursor:
            self.menu.highlight(cursor.index)
            spots = {offer.spot for offer in cursor.offers}
            self.picture.point_at(self.looking_at or cursor.offer.spot, spots)
        else:
            self.picture.point_at(self.looking_at)
        self.restore_note()

    def restore_note(self) -> None:
        if note := self.explain(self.looking_at):
            self.annotate(note, insist=True)
        elif self.cursor:
            offer, width = self.cursor.offer, self.app.size.width
            # The menu's width in the style sheet, which has not been laid out yet.
            room = width * (50 if offer.note else 66) // 100
            if self.has_class("-wide"):
                room = max(42, width * 3 // 10)
            label = str(offer.label) if self.menu.is_cut(room) else ""
            self.annotate(" — ".join(filter(None, [label, offer.note])))
            # A note that only finishes a label must not make the menu narrower still.
            self.set_class(bool(offer.note), "-explaining")
        else:
            self.annotate("")

    def on_resize(self) -> None:
        self.tell()
        self.call_after_refresh(self.restore_note)

    def action_arrow(self, dx: int, dy: int) -> None:
        cursor = self.cursor
        if self.looking_at:
            self._look_at(self.picture.towards(self.looking_at, dx, dy, self._worth_a_look()))
        elif cursor and dy:
            cursor.highlight(cursor.index + dy)
        elif cursor:
            spots = (offer.spot for offer in cursor.offers if offer.spot)
            index = cursor.find(self._sideways(cursor.offer.spot, dx, [*spots]))
            cursor.highlight(cursor.index + dx if index is None else index)
        self.redraw()

    def action_page(self, by: int) -> None:
        """Scroll a picture that is too tall, or else the menu."""
        if self.picture.max_scroll_y:
            self.picture.scroll_relative(y=by * (self.picture.size.height - 2), animate=False)
        elif cursor := self.cursor:
            index = cursor.index + by * self.menu.size.height
            cursor.highlight(min(max(index, 0), len(cursor.offers) - 1))
            self.redraw()

    def action_look(self) -> None:
        if self.focused:
            self.set_focus(None)
        elif self.looking_at:
            self.looking_at = None
        else:
            start = self.cursor.offer.spot if self.cursor else None
            spots = self._worth_a_look()
            self._look_at(start if start in spots else next(iter(spots), None))
        self.redraw()

    def action_choose(self) -> None:
        if cursor := self.cursor:
            if self.looking_at is None:
                self._follow(cursor.choose())
            elif cursor.find(self.looking_at) is not None:
                self._follow(cursor.click(self.looking_at))

    def action_back(self) -> None:
        if self.focused or self.looking_at:
            self.action_look()
        elif self.cursor:
            self.cursor.back()
            self.redraw()

    def on_key(self, event: events.Key) -> None:
        if self.cursor and event.key in "0123456789" and not self.focused:
            self._follow(self.cursor.type(event.key))

    def click_on(self, spot: str | None, is_repeat: bool) -> None:
        # A double click may highlight and then confirm, but never reaches into the next gesture.
        if is_repeat and self._clicked is not self._listed:
            return
        self._clicked = self._listed
        offered = self.cursor and self.cursor.find(spot) is not None
        if self.cursor:
            self._follow(self.cursor.click(spot))
        if not offered and (note := self.explain(spot)):
            self.annotate(note, insist=True)

    def on_menu_hovered(self, message: Menu.Hovered) -> None:
        if self.cursor:
            self.cursor.highlight(message.index)
            self._follow(None)

    def on_menu_clicked(self, message: Menu.Clicked) -> None:
        if self.cursor:
            self.cursor.highlight(message.index)
            self._follow(self.cursor.choose())

    def _follow(self, offer: Offer | None) -> None:
        self.looking_at = None
        if offer is None:
            self.redraw()
        else:
            self.commit(offer)

    def _worth_a_look(self) -> list[str]:
        find = self.cursor.find if self.cursor else lambda spot: None
        return [it for it in self.picture.spots if find(it) is not None or self.explain(it)]

    def _look_at(self, spot: str | None) -> None:
        self.looking_at = spot or self.looking_at
        if self.cursor and (index := self.cursor.find(spot)) is not None:
            self.cursor.highlight(index)

    def _sideways(self, start: str | None, dx: int, spots: list[str]) -> str | None:
        """The next spot from left to right, so that the arrows come to each in the end."""
        places = self.picture.spots
        order = sorted({*spots} & {*places}, key=lambda it: (places[it].center, it))
        if start not in order:
            return order[0 if dx > 0 else -1] if order else None
        return order[(order.index(start) + dx) % len(order)]
