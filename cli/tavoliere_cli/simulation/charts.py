"""The report's charts, as SVG to put inside a page."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from math import isfinite
from textwrap import fill
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from tavoliere.lab.numbers import percent, whole
from tavoliere.text import plain

from .contents import Line, binned

_INK = "#2b2620"
_FAINT = "#776d60"
_GRID = "#e4dccb"
_BAR = "#5fa392"
_STYLE: Any = {
    "svg.fonttype": "none",  # words stay text, which can be searched and copied
    "svg.hashsalt": "tavoliere",
    "text.parse_math": False,
    "font.family": "sans-serif",
    "font.sans-serif": ["Helvetica Neue", "Arial", "Liberation Sans", "DejaVu Sans"],
    "font.size": 10,
    "text.color": _INK,
    "xtick.color": _FAINT,
    "ytick.color": _FAINT,
    "axes.edgecolor": _GRID,
    "axes.axisbelow": True,
    "grid.color": _GRID,
}
_PLATE = {"facecolor": "white", "linewidth": 0, "pad": 1}  # hides the grid behind a value
_WIDTH_INCHES = 4.8
_LONGEST_LABEL = 26
_SMALLEST_RATE_SCALE = 0.5


def bars(lines: list[Line]) -> str:
    """A bar for each figure, with its interval as a whisker."""
    labels = [
        fill(plain(line.label), _LONGEST_LABEL, max_lines=3, placeholder="…") for line in lines
    ]
    row_height = 0.14 + 0.16 * max(label.count("\n") + 1 for label in labels)
    with _axes(0.32 + row_height * len(lines)) as axes:
        extent = [0.0]
        for at, line in enumerate(lines):
            mean, low, high = line.estimate
            if not isfinite(low):
                low = mean
                high = mean
            extent += [low, high]
            axes.barh(at, mean, height=0.18 / row_height, color=_BAR)
            axes.plot([low, high], [at, at], color=_INK, linewidth=1.1)
            beside: Any = {"xytext": (5, 0), "textcoords": "offset points", "va": "center"}
            axes.annotate(line.value, (max(high, 0), at), bbox=_PLATE, **beside)
        axes.set_yticks(range(len(lines)), labels, color=_INK)
        axes.set_ylim(len(lines) - 0.5, -0.5)
        _scale(axes, min(extent), max(extent), lines[0].is_rate)
        axes.spines[["top", "right", "bottom"]].set_visible(False)
        return _svg(axes)


def _scale(axes: Axes, low: float, high: float, is_rate: bool) -> None:
    """A scale that starts from 0 and is never magnified, so that a small figure looks small."""
    high = max(high, _SMALLEST_RATE_SCALE if is_rate else 1)
    ticks = MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(low, high)
    ticks = [tick for tick in ticks if low <= tick <= high]
    axes.set_xticks(ticks, [percent(tick, places=0) if is_rate else whole(tick) for tick in ticks])
    axes.set_xlim(low, high + 0.22 * (high - low))  # with room for the values
    axes.grid(axis="x")


def histogram(line: Line) -> str:
    """How many times a number took each value."""
    bins = binned(line.counts or {}, most=32)
    with _axes(height=2.0) as axes:
        middles = [start + (width - 1) / 2 for start, width, _count in bins]
        counts = [count for _start, _width, count in bins]
        axes.bar(middles, counts, width=0.86 * bins[0][1], color=_BAR)
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
        axes.xaxis.set_major_formatter(lambda value, _place: whole(value))
        axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10], integer=True))
        axes.yaxis.set_major_formatter(lambda value, _place: whole(value))
        axes.grid(axis="y")
        axes.spines[["top", "right", "left"]].set_visible(False)
        return _svg(axes)


@contextmanager
def _axes(height: float) -> Iterator[Axes]:
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        # The browser draws the text, so it does not matter if matplotlib's font lacks a letter.
        warnings.filterwarnings("ignore", "Glyph")
        axes = Figure((_WIDTH_INCHES, height), layout="constrained").add_subplot()
        axes.tick_params(length=0)
        yield axes


def _svg(axes: Axes) -> str:
    text = io.StringIO()
    no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure: Any = axes.figure
    figure.savefig(text, format="svg", transparent=True, metadata=no_metadata)
    return re.sub(r'<g id="\w+"', "<g", text.getvalue())  # every chart would have the same ids
