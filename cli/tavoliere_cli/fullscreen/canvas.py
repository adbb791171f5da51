"""`Canvas`: a Rich renderable, drawn to fit, whose named spots can be pointed at."""

from collections.abc import Collection, Iterable

from rich.console import RenderableType
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tavoliere.display.offers import Painter

from ..output import console

# Black on yellow, said in a way that still shows without colour.
_CHOSEN = Style(color="#ffd75f", bgcolor="#000000", reverse=True, bold=True, dim=False)
_LIT = Style(underline=True)


class Canvas(ScrollView, can_focus=False):
    """It scrolls if the painter needs more rows than it has. With `tail` it shows the end."""

    class Pointed(Message):
        def __init__(self, canvas: "Canvas", spot: str | None, is_repeat: bool = False) -> None:
            super().__init__()
            self.canvas = canvas
            self.spot = spot
            self.is_repeat = is_repeat  # of a double click

    class Clicked(Pointed):
        pass

    class Hovered(Pointed):
        pass

    class Dragged(Message):
        """The mouse has gone from one spot to another, with its button down."""

        def __init__(self, canvas: "Canvas", spots: list[str]) -> None:
            super().__init__()
            self.canvas = canvas
            self.spots = spots

    class Resized(Message):
        def __init__(self, canvas: "Canvas") -> None:
            super().__init__()
            self.canvas = canvas

    def __init__(
        self, content: RenderableType = "", *, id: str | None = None, tail: bool = False
    ) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self.spots: dict[str, Region] = {}
        """Where each spot's text first appears."""
        self._painter: Painter = lambda width, height: content
        self._tail = tail
        self._rich = console()
        self._rows: list[list[tuple[Segment, str | None]]] = []
        self._painted: Size | None = None
        self._chosen: str | None = None
        self._lit: Collection[str | None] = ()
        self._hovered: str | None = None
        self._gripped: str | None = None
        self._is_dragged = False

    @property
    def text(self) -> str:
        """All that is painted, without styles."""
        return "\n".join("".join(part.text for part, _spot in row).rstrip() for row in self._rows)

    def show(self, content: RenderableType) -> None:
        self.paint(lambda width, height: content)

    def paint(self, painter: Painter) -> None:
        if painter is not self._painter:
            self._painter = painter
            self._painted = None
            self._repaint()

    def point_at(self, chosen: str | None, lit: Collection[str | None] = ()) -> None:
        """Make one spot stand out, and underline the others that can be chosen."""
        self._chosen = chosen
        self._lit = lit
        if chosen in self.spots and self.max_scroll_y:
            self.scroll_to_region(self.spots[chosen], animate=False, force=True)
        self.refresh()

    def towards(self, start: str | None, dx: int, dy: int, among: Iterable[str]) -> str | None:
        """The nearest of some spots in a direction; from nowhere, the first."""
        places = {name: self.spots[name] for name in among if name in self.spots}
        if start not in self.spots:
            return next(iter(places), None)
        here = self.spots[start]
        costs = {}
        for name, there in places.items():
            down = 2 * (there.y - here.y)  # a row is about two columns tall
            columns_apart = max(there.x - here.right, here.x - there.right, 0)
            ahead = (there.x - here.x) * dx + down * dy
            # Going sideways keeps to its row, but going up or down may well change column.
            detour = 3 * abs(down) if dx else columns_apart / 3
            if ahead > 0:
                costs[name] = ahead + detour
        return min(costs, key=costs.__getitem__, default=None)

    def on_resize(self) -> None:
        self._repaint()
        self.post_message(self.Resized(self))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width, viewport.height))

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        segments = []
        for segment, name in self._rows[y] if y < len(self._rows) else ():
            if name and segment.text.strip():
                segment = self._emphasised(segment, name)
            segments.append(segment)
        return Strip(segments).adjust_cell_length(self.size.width).apply_style(self.rich_style)

    def _emphasised(self, segment: Segment, name: str) -> Segment:
        style = segment.style or Style.null()
        if name == self._chosen:
            style += _CHOSEN
        elif name in self._lit:
            style += _LIT
        return Segment(segment.text, style)

    def on_click(self, event: events.Click) -> None:
        if not self._is_dragged:
            self.post_message(self.Clicked(self, self._spot_at(event), event.chain > 1))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._gripped = self._spot_at(event)
        self._is_dragged = False

    def on_mouse_move(self, event: events.MouseMove) -> None:
        spot = self._spot_at(event)
        self._hover(spot)
        if not event.button:
            self._gripped = None
        elif self._gripped and spot and spot != self._gripped:
            self.post_message(self.Dragged(self, [self._gripped, spot]))
            self._gripped = spot
            self._is_dragged = True

    def on_leave(self) -> None:
        self._hover(None)

    def _hover(self, name: str | None) -> None:
        if name != self._hovered:
            self._hovered = name
            self.post_message(self.Hovered(self, name))

    def _spot_at(self, event: events.MouseEvent) -> str | None:
        if (offset := event.get_content_offset(self)) is None:
            return None
        x, y = offset + self.scroll_offset
        for segment, name in self._rows[y] if y < len(self._rows) else ():
            x -= segment.cell_length
            if x < 0:
                return name
        return None

    def _lines(self, width: int, height: int) -> list[list[Segment]]:
        options = self._rich.options.update(width=max(width, 1), height=None)
        return self._rich.render_lines(self._painter(width, height) or "", options, pad=False)

    def _repaint(self) -> None:
        size = self.content_region.size
        if size == self._painted or not size.area:
            return
        self._painted = size
        lines = self._lines(*size)
        if len(lines) > size.height and self.styles.scrollbar_size_vertical:
            lines = self._lines(size.width - 1, size.height)
        self._rows, self.spots = [], {}
        for y, line in enumerate(lines):
            row, x = [], 0
            for segment in line:
                name = segment.style.meta.get("spot") if segment.style else None
                row.append((segment, name))
                if name and segment.text.strip():
                    region = Region(x, y, segment.cell_length, 1)
                    first = self.spots.setdefault(name, region)
                    if (first.y, first.right) == (y, x):
                        self.spots[name] = first.union(region)
                x += segment.cell_length
            self._rows.append(row)
        self.virtual_size = Size(size.width - 1, len(lines))
        # Textual looks again only when the window changes, and a stale bar hides the last column.
        self.show_vertical_scrollbar = len(lines) > size.height
        if self._tail:
            self.scroll_end(animate=False, force=True)
        else:  # a taller window must not leave the top scrolled away
            top = min(self.scroll_offset.y, max(len(lines) - size.height, 0))
            self.scroll_to(y=top, animate=False, force=True, immediate=True)
        self.refresh()
