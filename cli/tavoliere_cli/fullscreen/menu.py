"""`Menu`: a list with one highlighted line. Its screen handles the keys."""

import re
from collections.abc import Sequence

from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tavoliere.text import plain

_HIGHLIGHT = Style(color="#000000", bgcolor="#ffd75f", bold=True, dim=False)
# What a move gives, at the end of its label: `: +$4` or `(+2 chips)`.
_PAYOFF = re.compile(r"(: [^:]+| \([^()]+\))$")


class Menu(ScrollView, can_focus=False):
    DEFAULT_CSS = "Menu { overflow-x: hidden; }"

    class Pointed(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    class Clicked(Pointed):
        pass

    class Hovered(Pointed):
        pass

    def __init__(self, labels: Sequence[str | Text] = ()) -> None:
        super().__init__()
        self.auto_links = False
        self.index = 0
        self.lines: list[Text] = []
        self.fill(labels)

    def fill(self, labels: Sequence[str | Text], keys: Sequence[str] = ()) -> None:
        """Each label is shown after its key."""
        texts = [_safe(label) for label in labels]
        if margin := max(map(len, keys), default=0):
            pairs = zip(keys, texts, strict=True)
            texts = [Text.assemble((key.rjust(margin), "dim"), " ", text) for key, text in pairs]
        self.lines = texts
        self.virtual_size = Size(1, len(self.lines))
        self.index = 0
        self.refresh(layout=True)

    def highlight(self, index: int) -> None:
        """Highlight a line, wrapping round at either end."""
        self.index = index % max(len(self.lines), 1)
        self._reveal()
        self.refresh()

    def is_cut(self, width: int) -> bool:
        """Would a menu of this width cut the highlighted line short?"""
        return bool(self.lines) and self.lines[self.index].cell_len > width - 3

    def on_resize(self) -> None:
        self.scroll_to(y=0, animate=False, force=True, immediate=True)
        self._reveal()

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return max((line.cell_len for line in self.lines), default=0) + 4

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines)

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        width = self.scrollable_content_region.width
        if y >= len(self.lines):
            return Strip.blank(width, self.rich_style)
        chosen = y == self.index
        line = _fitted(Text.assemble("► " if chosen else "  ", self.lines[y]), width)
        strip = Strip(line.render(self.app.console))
        return strip.apply_style(self.rich_style + _HIGHLIGHT if chosen else self.rich_style)

    def on_click(self, event: events.Click) -> None:
        # The second click of a double one would land on whatever the first has brought up.
        if (index := self._index_at(event)) is not None and event.chain == 1:
            self.post_message(self.Clicked(index))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (index := self._index_at(event)) not in (None, self.index):
            self.post_message(self.Hovered(index or 0))

    def _index_at(self, event: events.MouseEvent) -> int | None:
        offset = event.get_content_offset(self)
        index = len(self.lines) if offset is None else offset.y + self.scroll_offset.y
        return index if index < len(self.lines) else None

    def _reveal(self) -> None:
        self.scroll_to_region(
            Region(0, self.index, 1, 1), animate=False, force=True, immediate=True
        )


def _fitted(line: Text, width: int) -> Text:
    """A line that is too long loses the words before its payoff."""
    found = _PAYOFF.search(line.plain)
    start = found.start() if found and len(found[0]) <= 2 * width // 3 else len(line)
    head, payoff = line[:start], line[start:]
    head.truncate(width - payoff.cell_len, overflow="ellipsis")
    (line := head + payoff).truncate(width, pad=True)
    return line


def _safe(label: str | Text) -> Text:
    return Text(plain(label)) if isinstance(label, str) else label
