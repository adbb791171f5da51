"""A run's summary, for a terminal."""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from rich import box
from rich.cells import cell_len
from rich.console import Console, JustifyMethod
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tavoliere.lab import Balance, Row, Simulation, Summary, Verdict
from tavoliere.lab.numbers import whole

from ..language import _, ngettext
from . import contents
from .contents import Grid, Line, Section
from .experiments import experiment_grids, target_grid

_BAR_WIDTH = 14
_WIDEST = 100
_WIDTH_FOR_BARS = 70
# A long ranking shows this many lines from each end.
_LINES_AT_EACH_END = 4
_NARROWEST_LABEL = 12
# After the label: a picture, the value, the two ends of its interval, and a note.
_COLUMNS: list[tuple[JustifyMethod, str]] = [
    ("left", "cyan"),
    ("right", ""),
    ("right", "dim"),
    ("left", "dim"),
    ("left", "dim"),
]


def show(console: Console, simulation: Simulation, summary: Summary) -> None:
    console.width = min(console.width, _WIDEST)
    console.print(Text(simulation.setups[0].game.name, "bold"))
    console.print(Text(contents.subtitle(simulation, summary), "dim"))
    if len(summary.every_row) == 1:
        _details(console, summary.rows[0])
    else:
        for grid in (contents.overview(summary), *contents.comparisons(summary)):
            console.print("", _grid(grid, console.width), sep="")
    for grid in experiment_grids(summary):
        console.print("", _grid(grid, console.width), sep="")
    _conclude(console, summary.findings())


def show_verdict(console: Console, search: Balance, verdict: Verdict) -> None:
    console.width = min(console.width, _WIDEST)
    count = verdict.candidates
    combinations = ngettext("{count} combination", "{count} combinations", count)
    games = ngettext("{count} game", "{count} games", verdict.games)
    facts = [
        combinations.format(count=whole(count)),
        games.format(count=whole(verdict.games)),
        _("seed {number}").format(number=search.seed),
    ]
    console.print(Text(verdict.setup.game.name, "bold"))
    console.print(Text(" · ".join(facts), "dim"))
    console.print("", _grid(target_grid(verdict), console.width), sep="")
    _conclude(console, verdict.findings())


def _conclude(console: Console, findings: Sequence[str]) -> None:
    if findings:
        bullets = Table.grid(padding=(0, 1))
        bullets.add_column(style="cyan")
        bullets.add_column(overflow="fold")
        for finding in findings:
            bullets.add_row("•", Text(finding))
        console.print(Text("\n" + _("What stands out"), "bold"), bullets)
    console.print(Text("\n" + contents.small_print(), "dim"))


def _details(console: Console, row: Row) -> None:
    wide = console.width >= _WIDTH_FOR_BARS
    bars = wide and not console.options.ascii_only
    sections = [(section, list(_cells(section, bars, wide))) for section in contents.sections(row)]
    columns = zip(*(cells for _section, rows in sections for cells in rows), strict=True)
    widths = [max(map(cell_len, column)) for column in columns]
    for section, rows in sections:
        # The sections' columns line up, and the labels get the room that the figures leave.
        room = max(_NARROWEST_LABEL, console.width - sum(widths[1:]) - 2)
        table = Table.grid()
        table.add_column(width=2)
        table.add_column(width=min(widths[0], room), overflow="fold")
        for width, (justify, style) in zip(widths[1:], _COLUMNS, strict=True):
            table.add_column(width=width, justify=justify, style=style, no_wrap=True)
        for cells in rows:
            table.add_row("", *map(Text, cells))
        console.print(Text("\n" + section.title, "bold"), table)
        if section.note:
            console.print(Padding.indent(Text(section.note, "dim"), 2))


def _cells(section: Section, bars: bool, notes: bool) -> Iterator[list[str]]:
    lines = section.lines
    cut = section.kind == "wins" and len(lines) > 2 * _LINES_AT_EACH_END + 1
    for at, line in enumerate(lines):
        is_in_the_middle = _LINES_AT_EACH_END <= at < len(lines) - _LINES_AT_EACH_END
        if not (cut and is_in_the_middle):
            low, dash, high = line.interval.replace(" ", "").partition("–")
            picture = f" {_picture(line, section)}" if bars else ""
            note = f" {line.note}" if notes else ""
            yield [line.label, picture, f" {line.value}", f"  {low}{dash}", high, note]
        elif at == _LINES_AT_EACH_END:
            blanks = [""] * len(_COLUMNS)
            yield ["…", *blanks]


def _picture(line: Line, section: Section) -> str:
    if line.counts:
        return "" if line.is_constant else _sparkline(line.counts)
    if section.kind == "averages":
        return ""
    # The scale is never magnified, so that a small figure looks small.
    most = 1 if line.is_rate else max(1, *(other.estimate.mean for other in section.lines))
    full, half = divmod(round(2 * _BAR_WIDTH * max(0, line.estimate.mean) / most), 2)
    return "━" * full + "╸" * half


def _sparkline(counts: Mapping[int, int]) -> str:
    bins = [count for _start, _width, count in contents.binned(counts, _BAR_WIDTH)]
    heights = [ceil(7 * count / max(bins)) for count in bins]
    return "".join(" ▁▂▃▄▅▆▇"[height] for height in heights)


def _grid(grid: Grid, room: int) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, border_style="dim")
    table.collapse_padding = True
    table.add_column(Text(grid.title), overflow="fold")
    labels, *columns = zip(grid.headings, *grid.rows, strict=True)
    widths = [_width(column, is_whole=True) for column in columns]
    longest_word = max(map(cell_len, " ".join(labels).split()), default=0)
    if sum(widths) + 2 * len(widths) + longest_word > room:
        widths = [_width(column, is_whole=False) for column in columns]
    for (heading, *_cells), width in zip(columns, widths, strict=True):
        table.add_column(Text(heading), justify="right", width=width)
    for at, row in enumerate(grid.rows):
        dimmed = grid.title and at not in grid.strong
        table.add_row(*map(Text, row), style="dim" if dimmed else "")
    return table


def _width(column: Sequence[str], is_whole: bool) -> int:
    """A heading may wrap, but never a figure; unless it `is_whole`, its range may go below it."""
    heading, *cells = column
    parts = cells if is_whole else [part for cell in cells for part in re.split(r" (?=\()", cell)]
    return max(map(len, [*parts, *heading.split()]))
