"""Panels as SVG pictures, for `show --svg` and the rules site."""

import textwrap
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from ..canvas import fitted, text_width
from ..panels import Panel, Tray
from .figure import WIDEST_FONT, Figure, flowed, nested
from .theme import Theme
from .tray_svg import on_ground, tray_contents

WIDTH = 480
_MARGIN = 8  # round a panel, and inside it
_INNER_WIDTH = WIDTH - 4 * _MARGIN
_GAP = 7
_BETWEEN_FACTS = 4
_TITLE_SIZE = 18
_TITLE_HEIGHT = 22
_NARROWEST_TITLE = 100
_TEXT_SIZE = 15
_CHANGE_SIZE = 13
_LINE_HEIGHT = 21
_LINE_CHARACTERS = 56
_MOST_LINES = 24
_NARROWEST_TRAY = 64
_ON_PAPER = Theme()


class _Part(NamedTuple):
    """A heading, a picture or a row: the height that it needs, and how to draw it at another."""

    height: float
    draw: Callable[[float], Figure]


def panels_as_svg(panels: Sequence[Panel], title: str, theme: Theme = _ON_PAPER) -> str:
    (figure,) = storyboard_figures([panels], theme)
    return figure.canvas.svg(figure.width, figure.height, title, theme.paper)


def storyboard_figures(frames: Sequence[Sequence[Panel]], theme: Theme) -> list[Figure]:
    """A figure of the same panels at each step. Each row has the room that it ever needs."""
    figures = [Figure(WIDTH, _MARGIN) for _frame in frames]
    for steps in zip(*frames, strict=True):
        parts_by_step = [_parts(panel, theme) for panel in steps]
        heights = [
            max(part.height for part in same_part if part)
            for same_part in zip_longest(*parts_by_step)
        ]
        for figure, parts in zip(figures, parts_by_step, strict=True):
            panel = _panel(parts, heights, theme)
            figure.place(panel, _MARGIN, figure.height)
            figure.height += panel.height + _MARGIN
    return figures


def _panel(parts: Sequence[_Part], heights: Sequence[float], theme: Theme) -> Figure:
    inside = sum(heights) + _GAP * (len(heights) - 1)
    figure = Figure(WIDTH - 2 * _MARGIN, inside + 2 * _MARGIN)
    if parts:
        figure.canvas.box(0, 0, figure.width, figure.height, rx=10, fill=theme.panel)
    y: float = _MARGIN
    for part, height in zip(parts, heights, strict=False):
        figure.place(part.draw(height), _MARGIN, y)
        y += height + _GAP
    return figure


def _parts(panel: Panel, theme: Theme) -> list[_Part]:
    parts = []
    if panel.title or panel.facts:
        parts.append(_fixed(_heading(panel, theme)))
    if panel.svg:
        parts.append(_fixed(nested(panel.svg, width=_INNER_WIDTH)))
    return parts + [_row(row, theme) for row in panel.rows if row]


def _fixed(figure: Figure) -> _Part:
    return _Part(figure.height, lambda _height: figure)


def _row(trays: Sequence[Tray], theme: Theme) -> _Part:
    share = max((_INNER_WIDTH + _GAP) / len(trays) - _GAP, _NARROWEST_TRAY)
    contents = [tray_contents(tray, _INNER_WIDTH if tray.snug else share, theme) for tray in trays]
    width = sum(figure.width + _GAP for figure in contents) - _GAP
    if width > _INNER_WIDTH + 1:  # on several shelves, each tray keeps its own height
        return _fixed(_shelved(trays, contents, theme, 0))
    return _Part(
        max(figure.height for figure in contents), partial(_shelved, trays, contents, theme)
    )


def _shelved(
    trays: Sequence[Tray], contents: Sequence[Figure], theme: Theme, least_height: float
) -> Figure:
    grounded = [
        on_ground(tray, figure, max(figure.height, least_height), theme)
        for tray, figure in zip(trays, contents, strict=True)
    ]
    return flowed(grounded, _INNER_WIDTH, _GAP)


def _heading(panel: Panel, theme: Theme) -> Figure:
    """The facts are beside the title if they leave it room, and else below it."""
    figure = Figure(_INNER_WIDTH, _TITLE_HEIGHT if panel.title else 0)
    pills = [_fact(fact, change, theme) for fact, change in zip_longest(panel.facts, panel.changes)]
    facts = flowed(pills, _INNER_WIDTH, _BETWEEN_FACTS)
    is_one_line = facts.height <= _TITLE_HEIGHT
    are_beside = is_one_line and facts.width <= _INNER_WIDTH - _NARROWEST_TITLE
    with figure.canvas.spot(panel.spot):
        badge = nested(panel.badge, height=_TITLE_HEIGHT)
        figure.place(badge, 0, 0)
        left = badge.width + _GAP if panel.badge else 2
        room = _INNER_WIDTH - left - (facts.width + _GAP if are_beside else 0)
        title = fitted(panel.title, _TITLE_SIZE * WIDEST_FONT, room)
        figure.write(title, left, 11, _TITLE_SIZE, fill=theme.ink, font_weight="bold")
    if panel.title and are_beside:
        figure.place(facts, _INNER_WIDTH - facts.width, 0)
        return figure
    if facts.width > _INNER_WIDTH or len(pills) > _MOST_LINES:
        facts = _paragraph(" · ".join(panel.facts), theme)
    figure.place(facts, 0, figure.height)
    figure.height += facts.height
    return figure


def _fact(fact: str, change: int | None, theme: Theme) -> Figure:
    pills = [_pill(fact, _TEXT_SIZE, theme.fact_ink, theme.tray)]
    if change:
        signed = f"{change:+}".replace("-", "−")
        pills.append(_pill(signed, _CHANGE_SIZE, theme.paper, theme.change))
    return flowed(pills, float("inf"), -_BETWEEN_FACTS)  # a change overlaps its fact


def _pill(text: str, size: float, ink: str, ground: str) -> Figure:
    figure = Figure(text_width(text, size) + 2 * _GAP, _TITLE_HEIGHT)
    figure.canvas.box(0, 1, figure.width, 20, rx=10, fill=ground)
    figure.write(text, figure.width / 2, 11, size, "middle", fill=ink)
    return figure


def _paragraph(text: str, theme: Theme) -> Figure:
    figure = Figure(_INNER_WIDTH, 0)
    for line in textwrap.wrap(text, _LINE_CHARACTERS, max_lines=_MOST_LINES, placeholder=" …"):
        figure.write(line, 2, figure.height + _LINE_HEIGHT / 2, _TEXT_SIZE, fill=theme.fact_ink)
        figure.height += _LINE_HEIGHT
    return figure
