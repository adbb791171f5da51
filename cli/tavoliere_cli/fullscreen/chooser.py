"""`Chooser`: choosing a line of the menu with the arrows, the digits or the mouse."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType

from .client import Client
from .cursor import Cursor, Entry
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

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.cursor = Cursor()
        self.looking_at: str | None = None
        self._listed: object = None
        self._clicked: Cursor | None = None

    def commit(self, entry: Entry) -> None:
        """Act on the entry that was chosen."""
        raise NotImplementedError

    def tap(self, spot: str) -> None:
        """Act on a click on a spot that no entry has."""

    def redraw(self) -> None:
        """Show the menu, and where the cursor is in it and in the picture."""
        cursor, entry = self.cursor, self.cursor.entry
        if cursor.entries != self._listed:
            self._listed = cursor.entries
            self.menu.fill([listed.label for listed in cursor.entries], cursor.shown_keys)
            self.set_class(not cursor.entries, "-watching")
        self.menu.highlight(cursor.index)
        spots = {listed.spot for listed in cursor.entries}
        self.picture.point_at(self.looking_at or (entry.spot if entry else None), spots)
        self.restore_note()

    def restore_note(self) -> None:
        entry = self.cursor.entry
        if note := self.explain(self.looking_at):
            self.annotate(note, insist=True)
        elif entry:
            parts = [entry.label] if self.menu.is_cut(self._menu_width(entry)) else []
            if entry.note:
                parts.append(entry.note)
            self.annotate(Text(" — ").join(parts))
            # A note that only finishes a label must not make the menu narrower still.
            self.set_class(bool(entry.note), "-explaining")
        else:
            self.annotate(None)

    def _menu_width(self, entry: Entry) -> int:
        """As in the style sheet, which has not been laid out yet."""
        width = self.app.size.width
        if self.has_class("-wide"):
            return max(42, width * 30 // 100)
        return width * (50 if entry.note else 66) // 100

    def on_resize(self) -> None:
        self.tell()
        self.call_after_refresh(self.restore_note)

    def action_arrow(self, dx: int, dy: int) -> None:
        cursor = self.cursor
        if self.looking_at:
            self._look_at(self.picture.towards(self.looking_at, dx, dy, self._worth_a_look()))
        elif dy:
            cursor.highlight(cursor.index + dy)
        else:
            index = cursor.find(self._spot_beside(dx))
            cursor.highlight(cursor.index + dx if index is None else index)
        self.redraw()

    def action_page(self, by: int) -> None:
        """Scroll a picture that is too tall, or else the menu."""
        if self.picture.max_scroll_y:
            self.picture.scroll_relative(y=by * (self.picture.size.height - 2), animate=False)
            return
        index = self.cursor.index + by * self.menu.size.height
        self.cursor.highlight(min(max(index, 0), len(self.cursor.entries) - 1))
        self.redraw()

    def action_look(self) -> None:
        if self.focused:
            self.set_focus(None)
        elif self.looking_at:
            self.looking_at = None
        else:
            start = self.cursor.entry.spot if self.cursor.entry else None
            spots = self._worth_a_look()
            self._look_at(start if start in spots else next(iter(spots), None))
        self.redraw()

    def action_choose(self) -> None:
        if self.looking_at is None or self.cursor.find(self.looking_at) is not None:
            self._choose()
        elif self.frame.trail:
            self.click_on(self.looking_at, is_repeat=False)

    def action_back(self) -> None:
        if self.focused or self.looking_at:
            self.action_look()

    def on_key(self, event: events.Key) -> None:
        if event.key not in "0123456789" or self.focused:
            return
        if self.frame.trail:
            self._spell_cell(event.key)
        elif self.cursor.type(event.key):
            self._choose()
        else:
            self._point()

    def _spell_cell(self, digit: str) -> None:
        """A piece that is moved step by step can be sent to any cell, by its number."""
        longer = (self.looking_at or "") + digit
        self._look_at(longer if longer in self.picture.spots else digit)
        self.redraw()

    def click_on(self, spot: str | None, is_repeat: bool) -> None:
        """A move is played only if its entry was highlighted already."""
        cursor = self.cursor
        # A double click may highlight and then confirm, but never reaches into the next menu.
        if is_repeat and self._clicked is not cursor:
            return
        self._clicked = cursor
        index = cursor.find(spot)
        if index is None:
            self._point()
            if spot:
                self.tap(spot)
            if self.cursor is cursor and (note := self.explain(spot)):
                self.annotate(note, insist=True)
            return
        confirms = index == cursor.index
        cursor.highlight(index)
        if confirms or not cursor.entries[index].is_final:
            self._choose()
        else:
            self._point()

    def on_menu_hovered(self, message: Menu.Hovered) -> None:
        self.cursor.highlight(message.index)
        self._point()

    def on_menu_clicked(self, message: Menu.Clicked) -> None:
        self.cursor.highlight(message.index)
        self._choose()

    def _point(self) -> None:
        self.looking_at = None
        self.redraw()

    def _choose(self) -> None:
        self._point()
        if self.cursor.entry:
            self.commit(self.cursor.entry)

    def _worth_a_look(self) -> list[str]:
        return [
            spot
            for spot in self.picture.spots
            if self.frame.trail or self.cursor.find(spot) is not None or self.explain(spot)
        ]

    def _look_at(self, spot: str | None) -> None:
        self.looking_at = spot or self.looking_at
        index = self.cursor.find(spot)
        if index is not None:
            self.cursor.highlight(index)

    def _spot_beside(self, dx: int) -> str | None:
        """The next entry's spot from left to right, so that the arrows come to each in the end."""
        places = self.picture.spots
        spots = places.keys() & {entry.spot for entry in self.cursor.entries}
        order = sorted(spots, key=lambda spot: (places[spot].center, spot))
        start = self.cursor.entry.spot if self.cursor.entry else None
        if start in order:
            return order[(order.index(start) + dx) % len(order)]
        return order[0 if dx > 0 else -1] if order else None
