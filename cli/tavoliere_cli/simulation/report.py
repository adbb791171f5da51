"""A run's summary as one HTML page, which needs no other file and runs no script."""

import os
import re
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from tavoliere import BadFile, TavoliereError
from tavoliere.data.pip import pip_install
from tavoliere.data.writer import write_text
from tavoliere.display import Drawing
from tavoliere.lab import Row, Simulation, Summary
from tavoliere.language import current_language
from tavoliere.text import plain

from ..language import _
from . import contents
from .contents import Grid, Section

# A larger sweep gets tables for its rows, but no charts.
_MOST_ROWS_DRAWN = 12
# A long ranking shows this many bars from each end.
_ENDS = 6


class Card(NamedTuple):
    """A chart, or else a table."""

    title: str
    caption: str = ""
    svg: str = ""
    grid: Grid | None = None


def check(path: Path) -> None:
    """Raise an error if the report could not be written there, or would destroy another file."""
    if find_spec("matplotlib") is None:
        message = _("A report needs matplotlib. Install it with: {command}")
        raise TavoliereError(message.format(command=pip_install("tavoliere[report]")))
    # Unlike those of `Path`, these functions never raise.
    exists, is_folder = os.path.lexists, os.path.isdir
    if is_folder(path) or (exists(path) and path.suffix.lower() not in (".html", ".htm")):
        raise BadFile(path, _("It already exists, and is not a page. Choose another name."))
    if not is_folder(path.parent) or not os.access(path.parent, os.W_OK):
        raise BadFile(path, _("Its folder does not exist, or cannot be written to."))


def write(path: Path, simulation: Simulation, summary: Summary) -> None:
    from jinja2 import Environment, StrictUndefined

    from . import charts

    game, rows = simulation.setups[0].game, summary.every_row
    drawn = len(rows) <= _MOST_ROWS_DRAWN
    chapters = [
        {
            "title": row.label,
            "groups": _cards(row, Drawing.of(setup.game, setup.options)) if drawn else [],
            "tables": [_grid(section) for section in contents.sections(row)],
        }
        for row, setup in zip(rows, simulation.setups, strict=True)
        if row.played
    ]
    headlines = contents.headlines(summary)[:4] if len(rows) > 1 and drawn else []
    page: dict[str, Any] = {
        "language": current_language(),
        "title": game.name,
        "description": plain(game.gettext(game.description)),
        "subtitle": contents.subtitle(simulation, summary),
        "findings": summary.findings(),
        "overview": contents.overview(summary) if len(rows) > 1 else None,
        "headlines": [Card(it.title, svg=_inline(charts.bars(it.lines))) for it in headlines],
        "comparisons": contents.comparisons(summary),
        "chapters": chapters,
        "small_print": contents.small_print(),
        "words": {
            "findings": _("What stands out"),
            "overview": _("Side by side"),
            "details": _("Each in detail"),
            "figures": _("All the figures"),
            "interrupted": _("This run was interrupted.") if summary.interrupted else "",
        },
    }
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    template = jinja.from_string(Path(__file__).with_name("report.html").read_text("utf-8"))
    write_text(path, template.render(page))


def _cards(row: Row, drawing: Drawing) -> list[list[Card]]:
    """A row's cards, in groups that are laid out together."""
    groups: dict[str, list[Card]] = {}
    for section in contents.sections(row):
        groups.setdefault(section.kind, []).extend(_section_cards(section))
    groups["outcomes"] += groups.pop("averages", ())
    for measure in (it for it in row.declared if it.kind == "map"):
        means = {place: it.mean for place, it in row.measures[measure.name].items()}
        if svg := drawing.heat_map(means, measure.title):
            card = Card(plain(measure.title), _("In an average game"), _inline(svg))
            groups.setdefault("map", []).append(card)
    return list(groups.values())


def _section_cards(section: Section) -> Iterator[Card]:
    from . import charts

    lines = section.lines
    if section.kind == "spreads":
        for line in lines:
            caption = _("mean {mean}").format(mean=line.with_error) + " · " + line.note
            yield Card(line.label, caption, _inline(charts.histogram(line)))
    elif section.kind == "averages":
        yield Card(section.title, grid=_grid(section))
    elif section.kind == "wins" and len(lines) > 2 * _ENDS:
        caption = _("The best {count} and the worst {count}").format(count=_ENDS)
        yield Card(section.title, caption, _inline(charts.bars(lines[:_ENDS] + lines[-_ENDS:])))
    else:
        yield Card(section.title, svg=_inline(charts.bars(lines)))


def _grid(section: Section) -> Grid:
    rows = [[line.label, line.value, line.interval, line.note] for line in section.lines]
    return Grid(section.title, [], rows)


def _inline(svg: str) -> str:
    """A document's `svg` element, without the addresses that only XML needs."""
    return re.sub(r' xmlns(:\w+)?="[^"]*"', "", svg[svg.index("<svg") :], count=2)
