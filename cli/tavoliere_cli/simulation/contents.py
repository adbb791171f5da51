"""What the terminal and the report both say of a run, before either lays it out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from math import ceil, isclose, isfinite
from typing import Any, Literal, NamedTuple

from tavoliere.lab import Comparison, Estimate, Measure, Row, Side, Simulation, Standing, Summary
from tavoliere.lab.lineups import side_key, side_name
from tavoliere.lab.numbers import figure, percent, whole
from tavoliere.lab.rows import DRAMA, RATES
from tavoliere.text import plain

from ..language import _, ngettext


class Line(NamedTuple):
    """One figure. `counts` is its histogram, if it has one."""

    label: str
    estimate: Estimate
    is_rate: bool
    note: str = ""
    counts: Mapping[int, int] | None = None

    @property
    def value(self) -> str:
        return figure(self.estimate.mean, self.is_rate)

    @property
    def interval(self) -> str:
        mean, low, high = self.estimate
        ends = (figure(end, self.is_rate, mean).removesuffix("%") for end in (low, high))
        return " – ".join(ends) if isfinite(low) and low < high else ""

    @property
    def with_error(self) -> str:
        """The value and its interval: `12.5 ±0.3`, or `3.3% (0.6–16.7)` where that is lopsided."""
        if not self.interval:
            return self.value
        if self.is_rate or _is_lopsided(self.estimate):
            return f"{self.value} ({self.interval.replace(' ', '')})"
        mean, _low, high = self.estimate
        return f"{self.value} ±{figure(high - mean, is_rate=False, scale=mean)}"

    @property
    def is_constant(self) -> bool:
        """Was it the same in every game?"""
        mean, low, high = self.estimate
        if self.counts:
            return len(self.counts) == 1
        if self.is_rate:
            return mean in (0, 1)
        return low == high or (mean == 0 and not isfinite(low))


def _is_lopsided(estimate: Estimate) -> bool:
    return not isclose(estimate.high - estimate.mean, estimate.mean - estimate.low, abs_tol=1e-9)


class Section(NamedTuple):
    """Some figures under a title. The last two kinds are those of a game's measures."""

    title: str
    lines: list[Line]
    kind: Literal["outcomes", "spreads", "averages", "breakdown", "wins"] = "outcomes"
    note: str = ""


class Grid(NamedTuple):
    """A table of texts, with a label first in each row. The `strong` rows stand out."""

    title: str
    headings: list[str]
    rows: list[list[str]]
    strong: frozenset[int] = frozenset()


def subtitle(simulation: Simulation, summary: Summary) -> str:
    """What was played, as in `1,000 games · 2 × @smart · seed 0`."""
    first = summary.rows[0]
    games = ngettext("{count} game", "{count} games", first.games)
    if len(summary.every_row) > 1:
        games = ngettext("{count} game each", "{count} games each", first.games)
    seats = Counter(first.players)
    if len({len(row.players) for row in summary.rows}) > 1:
        seats = Counter(sorted({bot for row in summary.rows for bot in row.players}))
    bots = ", ".join(bot if count == 1 else f"{count} × {bot}" for bot, count in seats.items())
    parts = [games.format(count=whole(first.games)), bots, simulation.settings]
    seed = _("seed {number}").format(number=summary.seed)
    return plain(" · ".join(filter(None, [*parts, seed])))


def sections(row: Row) -> list[Section]:
    """Everything about a row but its maps."""
    return (
        [section for section in _sections(row) if section.lines or section.note]
        if row.played
        else []
    )


def _sections(row: Row) -> Iterator[Section]:
    yield _wins(row)
    if len(row.bots) > 1 and not row.is_cooperative:
        yield Section(
            _("Wins by bot"),
            [_standing_line(plain(bot), standing) for bot, standing in row.bots.items()],
        )
    if any(len(side.seats) > 1 for side in row.sides):
        scorers = {side_name([seat]): standing for seat, standing in enumerate(row.seats)}
        if len(row.bots) > 1:
            scorers |= row.bots
        lines = [
            Line(plain(name), standing.score, is_rate=False) for name, standing in scorers.items()
        ]
        yield Section(_("Each player's own score"), lines, "breakdown")
    endings = (
        Line(_title(row, "endings", key), rate, is_rate=True) for key, rate in row.endings.items()
    )
    ties = _unless_zero(row, "ties" if row.ties else "shared_wins")
    yield Section(_("How games end"), _best_first(endings) + ties)
    yield Section(_("Length and scores"), list(_spreads(row)), "spreads")
    drama = [
        Line(row.titles[name], estimate, is_rate=name in RATES)
        for name in DRAMA
        if (estimate := getattr(row, name))
    ]
    yield Section(_("How a game unfolds"), drama, "averages")
    numbers = [measure for measure in row.declared if measure.kind == "number"]
    lines = [
        Line(plain(measure.title), row.measures[measure.name], is_rate=False) for measure in numbers
    ]
    yield Section(_("In an average game"), lines, "averages")
    for measure in row.declared:
        if measure.kind in ("breakdown", "wins"):
            yield _measure_section(measure, row)


def _wins(row: Row) -> Section:
    lost = _unless_zero(row, "nobody_wins")
    if row.is_cooperative:
        together = _standing_line(_title(row, _side_figure(row.sides[0])), row.sides[0])
        return Section(_("Wins as one team"), [together, *lost])
    if row.sides:
        sides = [_standing_line(side_name(side.seats), side) for side in row.sides]
        return Section(_("Wins by side"), sides + lost)
    seats = [_standing_line(side_name([seat]), standing) for seat, standing in enumerate(row.seats)]
    return Section(_("Wins by seat"), seats + lost)


def _side_figure(side: Side) -> str:
    return f"side_wins.{side_key(tuple(side.seats))}"


def _margins(row: Row) -> list[str]:
    """The margin that means something in this row, if there are rivals on points."""
    rivals = [side for side in row.sides if side.ranked] if row.sides else row.players
    return ["side_margin" if row.side_margin else "margin"] if len(rivals) > 1 else []


def _title(row: Row, *key: object) -> str:
    return plain(row.titles.get(".".join(map(str, key)), str(key[-1])))


def _unless_zero(row: Row, name: str) -> list[Line]:
    rate = getattr(row, name)
    return [Line(row.titles[name], rate, is_rate=True)] if rate.mean else []


def _best_first(lines: Iterable[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.estimate.mean)


def _standing_line(label: str, standing: Standing | Side) -> Line:
    if isinstance(standing, Side) and not standing.ranked:
        return Line(label, standing.wins, is_rate=True, note=_("against the rest"))
    note = _("score {score}").format(score=figure(standing.score.mean, is_rate=False))
    return Line(label, standing.wins, is_rate=True, note=note)


def _spreads(row: Row) -> Iterator[Line]:
    for name in ("rounds", "choices", "score", *_margins(row)):
        if spread := getattr(row, name):
            note = _("median {median}").format(median=whole(spread.median))
            if spread.min == spread.max:
                note = _("always {value}").format(value=whole(spread.min))
            yield Line(
                row.titles[name],
                Estimate(spread.mean, spread.low, spread.high),
                is_rate=False,
                note=note,
                counts=spread.counts,
            )


def _measure_section(measure: Measure, row: Row) -> Section:
    found = row.measures[measure.name]
    title = plain(measure.title)
    labels = {key: plain(measure.labels[key]) for key in found}
    if measure.kind == "breakdown":
        means = [Line(labels[key], estimate, is_rate=False) for key, estimate in found.items()]
        return Section(title, means, "breakdown")
    seldom = row.seldom_held[measure.name]
    lines = (
        Line(
            labels[key],
            Estimate(holding.mean, holding.low, holding.high),
            is_rate=True,
            note=_("of {count}").format(count=whole(holding.held)),
        )
        for key, holding in found.items()
        if key not in seldom
    )
    names = ", ".join(plain(measure.labels[key]) for key in seldom)
    note = _("Held too seldom to judge: {names}.").format(names=names) if seldom else ""
    if len(seldom) == len(measure.labels):
        note = _("Each was held too seldom to judge. Play more games.")
    return Section(title, _best_first(lines), "wins", note)


def headlines(summary: Summary) -> list[Section]:
    """A few figures across all the rows that have any: a section for each, and a line a row."""
    rows = [row for row in summary.every_row if row.played]
    by_title: dict[str, list[Line]] = {}
    for row in rows:
        for title, estimate, is_rate in _headline_figures(row):
            line = Line(row.label, Estimate(estimate.mean, estimate.low, estimate.high), is_rate)
            by_title.setdefault(title, []).append(line)
    return [
        Section(title, lines)
        for title, lines in by_title.items()
        if len(lines) == len(rows) and any(line.estimate.mean for line in lines)
    ]


def _headline_figures(row: Row) -> Iterator[tuple[str, Any, bool]]:
    """Each figure's title, its `Estimate` or `Spread`, and whether it is a rate."""
    if row.is_cooperative:
        yield _title(row, _side_figure(row.sides[0])), row.sides[0].wins, True
    yield _title(row, "nobody_wins"), row.nobody_wins, True
    if not row.is_cooperative:
        yield *_first_contender(row), True
    for name in ("rounds", "score"):
        yield _title(row, name), getattr(row, name), False
    for name in _margins(row):
        yield _title(row, "margin"), getattr(row, name), False


def _first_contender(row: Row) -> tuple[str, Estimate]:
    """Whose wins sum a row up, under a title that suits tables of any size."""
    if len(row.bots) > 1:
        return _title(row, "bot_wins", row.players[0]), row.bots[row.players[0]].wins
    if not row.sides:
        return _title(row, "seat_wins", 0), row.seats[0].wins
    if not row.sides[-1].ranked:
        return _("The lone seat wins"), row.sides[-1].wins
    return _("Seat 1's team wins"), row.sides[0].wins


def overview(summary: Summary) -> Grid:
    columns = headlines(summary)
    rows = [
        [lines[0].label, *(line.with_error for line in lines)]
        for lines in zip(*(column.lines for column in columns), strict=True)
    ]
    return Grid("", ["", *(column.title for column in columns)], rows)


def comparisons(summary: Summary) -> list[Grid]:
    """Every difference from the game that was named; in a sweep, only those beyond noise."""
    grids = [
        _compared(comparison, everything=summary.against is not None)
        for comparison in summary.comparisons
    ]
    return [grid for grid in grids if grid.rows]


def _compared(comparison: Comparison, everything: bool) -> Grid:
    shown = [change for change in comparison.differences if everything or change.significant]
    rows = []
    for change in shown:
        scale = max(change.baseline, change.value)
        difference = signed_change(change.difference, change.is_rate, scale)
        sides = [figure(value, change.is_rate, scale) for value in (change.baseline, change.value)]
        verdict = _("yes") if change.significant else _("no")
        rows.append([plain(change.title), *sides, difference, verdict])
    title = _("From {baseline} to {subject}")
    return Grid(
        title.format(baseline=comparison.baseline, subject=comparison.subject),
        ["", _("From"), _("To"), _("Difference"), _("Beyond noise")],
        rows,
        frozenset(at for at, change in enumerate(shown) if change.significant),
    )


def signed_change(change: Estimate, is_rate: bool, scale: float) -> str:
    """A difference and its interval, as `+1.2 ±0.3`. That of a rate is in points."""
    mean, *ends = (figure(value, is_rate, scale, signed=True).removesuffix("%") for value in change)
    if not isfinite(change.high):
        return mean
    if _is_lopsided(change):
        return f"{mean} ({' – '.join(ends)})"
    return f"{mean} ±{figure(change.high - change.mean, is_rate, scale).removesuffix('%')}"


def small_print() -> str:
    return _(
        "Ranges and ± are {level} confidence intervals. A shared win is split among its winners. "
        "Bots are not people: take these figures as a guide to what to try at a table."
    ).format(level=percent(0.95, places=0))


def binned(counts: Mapping[int, int], most: int) -> list[tuple[int, int, int]]:
    """A histogram in at most `most` equal bins: the start, width and count of each."""
    low = min(counts)
    high = max(counts)
    width = ceil((high - low + 1) / most)
    bins = Counter[int]()
    for value, count in counts.items():
        bins[(value - low) // width] += count
    return [(low + at * width, width, bins[at]) for at in range(max(bins) + 1)]
