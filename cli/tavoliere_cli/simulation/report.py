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
from tavoliere.lab import Measure, Row, Simulation, Summary
from tavoliere.lab.numbers import whole
from tavoliere.language import current_language
from tavoliere.text import plain

from ..exports import refuse_to_overwrite
from ..language import _, ngettext
from . import contents
from .contents import Grid, Section
from .experiments import experiment_grids

# A larger sweep gets tables for its rows, but no charts.
_MOST_ROWS_DRAWN = 12
# A long ranking shows this many bars from each end.
_BARS_AT_EACH_END = 6
# With fewer in all, the differences between places or keys are mostly luck.
_ENOUGH_FOR_A_PATTERN = 30
# How report.html begins. It tells an earlier report from any other page.
_OPENING = re.compile(
    rb'<!doctype html>\s*<html lang="[^"]*">\s*<head>\s*<meta charset="utf-8">\s*'
    rb'<meta name="generator" content="tavoliere simulate">'
)
_OPENING_BYTES = 300


class Card(NamedTuple):
    """A chart, or else a table."""

    title: str
    caption: str = ""
    svg: str = ""
    grid: Grid | None = None


def check(path: Path, *, force: bool) -> None:
    """Raise an error if the report could not be written there, or would destroy another file."""
    if find_spec("matplotlib") is None:
        message = _("A report needs matplotlib. Install it with: {command}")
        raise TavoliereError(message.format(command=pip_install("tavoliere[report]")))
    is_folder = os.path.isdir  # unlike `Path.is_dir`, it never raises
    if is_folder(path):
        raise BadFile(path, _("This is a folder, not a file."))
    if not is_folder(path.parent) or not os.access(path.parent, os.W_OK):
        raise BadFile(path, _("Its folder does not exist, or cannot be written to."))
    _refuse_other_file(path, force)


def _refuse_other_file(path: Path, force: bool) -> None:
    if not _is_report(path):
        refuse_to_overwrite(path, force)


def _is_report(path: Path) -> bool:
    try:
        if not path.is_file():  # opening a pipe would block
            return False
        with path.open("rb") as file:
            return _OPENING.match(file.read(_OPENING_BYTES)) is not None
    except OSError:
        return False


def write(path: Path, simulation: Simulation, summary: Summary, *, force: bool) -> None:
    from jinja2 import Environment, StrictUndefined

    from . import charts

    game = simulation.setups[0].game
    rows = summary.every_row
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
    headlines = [section for section in contents.headlines(summary) if drawn and _varies(section)][
        :4
    ]
    page: dict[str, Any] = {
        "language": current_language(),
        "title": game.name,
        "description": plain(game.gettext(game.description)),
        "subtitle": contents.subtitle(simulation, summary),
        "findings": summary.findings(),
        "overview": contents.overview(summary) if len(rows) > 1 else None,
        "headlines": [
            Card(section.title, svg=_inline(charts.bars(section.lines))) for section in headlines
        ],
        "comparisons": contents.comparisons(summary),
        "experiments": experiment_grids(summary),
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
    _refuse_other_file(path, force)  # again, since one may have appeared during a long run
    write_text(path, template.render(page))


def _varies(headline: Section) -> bool:
    return len({line.estimate.mean for line in headline.lines}) > 1


def _cards(row: Row, drawing: Drawing) -> list[list[Card]]:
    """A row's cards, in groups that are laid out together."""
    groups: dict[str, list[Card]] = {}
    for section in contents.sections(row):
        groups.setdefault(section.kind, []).extend(_section_cards(section, row.played))
    groups["outcomes"] += groups.pop("averages", ())
    maps = (_map_card(measure, row, drawing) for measure in row.declared if measure.kind == "map")
    return [group for group in (*groups.values(), [*filter(None, maps)]) if group]


def _section_cards(section: Section, games: int) -> Iterator[Card]:
    """Charts; but a table for what was the same in every game."""
    from . import charts

    lines = section.lines
    if section.kind == "spreads":
        varying = [line for line in lines if not line.is_constant]
        for line in varying:
            caption = _("mean {mean}").format(mean=line.with_error) + " · " + line.note
            yield Card(line.label, caption, _inline(charts.histogram(line)))
        if rows := [[line.label, line.note] for line in lines if line.is_constant]:
            yield Card(_("The same in every game"), grid=Grid("", [], rows))
    elif section.kind == "averages" or all(line.is_constant for line in lines):
        yield Card(section.title, section.note, grid=_grid(section))
    elif section.kind == "wins" and len(lines) > 2 * _BARS_AT_EACH_END:
        caption = _("The best {count} and the worst {count}").format(count=_BARS_AT_EACH_END)
        yield Card(
            section.title,
            f"{caption}. {section.note}" if section.note else caption,
            _inline(charts.bars(lines[:_BARS_AT_EACH_END] + lines[-_BARS_AT_EACH_END:])),
        )
    else:
        total = round(games * sum(abs(line.estimate.mean) for line in lines), 3)
        is_scarce = section.kind == "breakdown" and total < _ENOUGH_FOR_A_PATTERN
        caption = _in_all(total, games) if is_scarce else section.note
        yield Card(section.title, caption, _inline(charts.bars(lines)))


def _map_card(measure: Measure, row: Row, drawing: Drawing) -> Card | None:
    """A map of the whole run's totals, whose key then shows how much lies behind each shade."""
    means = row.measures[measure.name]
    totals = {place: round(estimate.mean * row.played, 3) for place, estimate in means.items()}
    if not (svg := drawing.heat_map(totals, measure.title)):
        return None
    caption = _in_all(sum(totals.values()), row.played)
    return Card(plain(measure.title), caption, _inline(svg) if any(totals.values()) else "")


def _in_all(total: float, games: int) -> str:
    text = ngettext("{total} in {count} game", "{total} in {count} games", games)
    text = text.format(total=whole(total), count=whole(games))
    if 0 < total < _ENOUGH_FOR_A_PATTERN:
        return _("{amount}: too few to show a pattern").format(amount=text)
    return text


def _grid(section: Section) -> Grid:
    rows = [[line.label, line.value, line.interval, line.note] for line in section.lines]
    return Grid(section.title, [], rows)


def _inline(svg: str) -> str:
    """A document's `svg` element, without the addresses that only XML needs."""
    return re.sub(r' xmlns(:\w+)?="[^"]*"', "", svg[svg.index("<svg") :], count=2)
