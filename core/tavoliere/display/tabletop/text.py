"""Panels in a terminal, as fully as the room allows."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from rich.cells import cell_len
from rich.text import Text

from ...text import plain
from ..panels import Panel
from ..scene import Scene
from .lines import Block, fitted, flowed, wrapped
from .piece_text import spotted, styled
from .summary_text import Extent, can_be_summarised, summary_lines
from .tray_text import Detail, row_lines

# A panel is nobody's, or it is that of the player in front, or of any other.
Role = Literal["table", "own", "others"]

_LONGEST_NAME = 14  # in a summary


class _Look(NamedTuple):
    """How the panels of one role are drawn. Only other players' have an `extent`."""

    detail: Detail = Detail()
    extent: Extent | Literal["hidden"] = "hidden"
    is_spaced: bool = False
    has_spaced_rows: bool = False

    def changed(self, changes: dict[str, Any]) -> "_Look":
        of_detail = {name: value for name, value in changes.items() if name in Detail._fields}
        others = {name: value for name, value in changes.items() if name not in of_detail}
        return self._replace(detail=self.detail._replace(**of_detail), **others)


_IN_FRONT: tuple[Role, ...] = ("own", "table")
# What the room is spent on, the most useful first. Each is taken if the picture then still fits.
_IMPROVEMENTS: tuple[tuple[tuple[Role, ...], dict[str, Any]], ...] = (
    (("others",), {"extent": "line"}),
    (_IN_FRONT, {"lines_per_pair": 2}),
    (_IN_FRONT, {"captions": "listed"}),
    (_IN_FRONT, {"list_columns": 3}),
    (_IN_FRONT, {"lines_per_pair": 3}),
    (_IN_FRONT, {"has_traits": True}),
    (_IN_FRONT, {"list_columns": 2}),
    (_IN_FRONT, {"has_open_stacks": True}),
    (_IN_FRONT, {"lines_per_pair": 5}),
    (("others",), {"extent": "outline"}),
    (("others",), {"extent": "names"}),
    (("others",), {"extent": "texts"}),
    (_IN_FRONT, {"list_columns": 1}),
    (_IN_FRONT, {"lines_per_pair": 8}),
    # Frames are not worth having while a piece goes without its caption.
    (("own",), {"has_frames": True, "captions": "listed", "has_open_stacks": True}),
    (("table",), {"has_frames": True}),
    (("table", "own", "others"), {"is_spaced": True}),
    (_IN_FRONT, {"captions": "detailed"}),
    (("others",), {"has_frames": True, "has_traits": True}),
    (("own",), {"has_spaced_rows": True, "is_spaced": True, "captions": "detailed"}),
)


def panels_as_lines(
    panels: Sequence[Panel], scene: Scene, width: int, height: int, *, follows_turn: bool = True
) -> Block:
    """If it `follows_turn`, an onlooker is shown the player to move as fully as their own."""
    in_front = scene.to_move if scene.seat is None and follows_turn else [scene.seat]
    painter = _Painter(panels, scene, in_front, width)
    looks: dict[Role, _Look] = {"table": _Look(), "own": _Look(), "others": _Look()}
    if scene.seat is None:  # an onlooker has nothing else to see
        looks["others"] = _Look(extent="line")
    lines = painter.lines(looks)
    for roles, changes in _IMPROVEMENTS:
        better = looks | {role: looks[role].changed(changes) for role in roles}
        fuller = painter.lines(better)
        if len(fuller) <= max(height, len(lines)):
            looks, lines = better, fuller
    return lines


class _Painter:
    """It remembers the rows and summaries that it has drawn, since an improvement changes few."""

    def __init__(
        self, panels: Sequence[Panel], scene: Scene, in_front: Sequence[int | None], width: int
    ) -> None:
        self._panels = panels
        self._scene = scene
        self._in_front = in_front
        self._width = width
        self._headings = [self._heading(panel) for panel in panels]
        self._row = cache(self._draw_row)
        self._summary = cache(self._draw_summary)

    def lines(self, looks: dict[Role, _Look]) -> Block:
        lines: Block = []
        for index, panel in enumerate(self._panels):
            look = looks[self._role(panel)]
            drawn = self._panel(index, look)
            if lines and look.is_spaced and panel.rows and len(drawn) > 1:
                lines.append(Text())
            lines += drawn
        return lines

    def _role(self, panel: Panel) -> Role:
        if panel.seat is None:
            return "table"
        return "own" if panel.seat in self._in_front else "others"

    def _panel(self, index: int, look: _Look) -> Block:
        panel, heading = self._panels[index], self._headings[index]
        if self._role(panel) == "others":
            if can_be_summarised(panel):
                return [] if look.extent == "hidden" else self._summary(index, look.extent)
            if look.extent in ("hidden", "line"):
                return heading
        rows = [
            self._row(index, number, look.detail.as_it_affects(row))
            for number, row in enumerate(panel.rows)
            if row
        ]
        return heading + flowed(rows, self._width, gap=4, is_spaced=look.has_spaced_rows)

    def _draw_row(self, index: int, number: int, detail: Detail) -> Block:
        return row_lines(self._panels[index].rows[number], detail, self._width)

    def _draw_summary(self, index: int, extent: Extent) -> Block:
        panel = self._panels[index]
        return summary_lines(panel, self._lined_up(panel), extent, self._width)

    def _heading(self, panel: Panel) -> Block:
        facts = Text(" · ".join(map(plain, panel.facts)))
        parts = [self._title(panel), facts] if panel.title else [facts]
        heading = Text(" — ").join(filter(None, parts))
        return wrapped([heading], self._width) if heading else []

    def _title(self, panel: Panel) -> Text:
        pointer = "► " if panel.seat in self._scene.to_move else "  "
        return styled(pointer, "bold") + spotted(styled(panel.title, "bold"), panel.spot)

    def _lined_up(self, panel: Panel) -> Text:
        """A tight heading, whose facts lie below those of the other summaries."""
        others = [other for other in self._panels if self._role(other) == "others"]
        longest = max(cell_len(plain(other.title)) for other in others)
        heading = fitted(self._title(panel), 2 + min(longest, _LONGEST_NAME))
        columns = zip_longest(*(other.facts for other in others), fillvalue="")
        for fact, column in zip(panel.facts, columns, strict=False):
            heading.append(" " + plain(fact).rjust(max(map(len, column))))
        return heading
