"""Turning running totals into rows and comparisons."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

import attrs

from ..language import _
from ..match.machine import UNFINISHED
from ..text import plain
from .figures import Comparison, Difference, Holding, Row, Side, Spread, Standing
from .intervals import FEWEST_GAMES, RISK, Estimate, mean, rate, within
from .lineups import Lineup, side_key, side_name
from .measures import Measure
from .play import CRASHED
from .records import as_given
from .setups import Setup
from .totals import UNIT, ContrastTotals, Key, RowTotals, Sums

RATES = (
    "nobody_wins",
    "shared_wins",
    "endings",
    "seat_wins",
    "bot_wins",
    "side_wins",
    "ties",
    "comebacks",
)
DRAMA = ("lead_changes", "comebacks", "decided_round", "choice_width")
# What fewer seats held would come first or last in a ranking by luck alone.
_FEWEST_HOLDERS = 20


def _figure_name(key: Key) -> str:
    return ".".join(map(str, key))


def _titles(setup: Setup) -> dict[Key, str]:
    """The figures that sum a setup up, in order, with their names for people."""
    seats = range(len(setup.players))
    bots = dict.fromkeys(setup.players)
    found: dict[Key, str] = {("nobody_wins",): _("Everybody loses")}
    for seat in seats:
        found["seat_wins", seat] = _wins([seat], setup.lineup)
    for side in setup.lineup.sides:
        found["side_wins", side_key(side)] = _wins(side, setup.lineup)
    if len(bots) > 1:
        found |= {("bot_wins", bot): _("{bot} wins").format(bot=bot) for bot in bots}
    found["shared_wins",] = _("The win is shared")
    found["ties",] = _("Sides share the win")
    for step in setup.game.for_options(setup.options).table.endings:
        text = plain(setup.game.gettext(step.text) or step.name)
        found["endings", step.name] = text.removesuffix(".")
    found["endings", UNFINISHED] = _("The game does not end.").removesuffix(".")
    found["rounds",] = _("Rounds")
    found["choices",] = _("Choices")
    found["score",] = _("Score")
    found["margin",] = _("Margin")
    found["side_margin",] = _("Margin between sides")
    if len(setup.lineup.ranked or setup.players) > 1:
        found["lead_changes",] = _("Lead changes")
        found["comebacks",] = _("Won from behind at half-way")
        found["decided_round",] = _("Decided in round")
    found["choice_width",] = _("Moves to choose from")
    for measure in setup.measures:
        if measure.kind == "number":
            found["measures", measure.name] = measure.title
    return found


def figure_titles(setup: Setup) -> dict[str, str]:
    """The same, by names such as `seat_wins.0`."""
    return {_figure_name(key): title for key, title in _titles(setup).items()}


def estimate_of(setup: Setup, totals: RowTotals, figure: str) -> Estimate:
    key = next(key for key in _titles(setup) if _figure_name(key) == figure)
    return _estimate(totals.sums, *key)


def _wins(seats: Sequence[int], lineup: Lineup) -> str:
    if lineup.sides == (tuple(seats),):
        return _("Everybody wins")
    if len(seats) == 1:
        return _("Seat {number} wins").format(number=seats[0] + 1)
    return _("{seats} win").format(seats=side_name(seats))


def row_of(setup: Setup, totals: RowTotals) -> Row:
    reasons = totals.reasons
    sums = totals.sums
    counted = Row(
        game=setup.game.id,
        options=as_given(setup.changes),
        players=list(setup.players),
        games=reasons.total(),
        unfinished=reasons[UNFINISHED],
        crashed=reasons[CRASHED],
        reasons=dict(sorted(reasons.items())),
        failures=[*totals.failures],
        label=setup.label,
        keeps_seats=setup.keeps_seats,
        titles=figure_titles(setup),
        declared=tuple(setup.measures),
    )
    if not sums.games:
        return counted
    rounds = _spread(totals, "rounds")
    has_sides = any(lineup.sides for lineup in totals.lineups)
    drama: dict[str, Any] = {
        name: _estimate(sums, name) for name in DRAMA if name in counted.titles
    }
    return attrs.evolve(
        counted,
        **drama,
        median_rounds=rounds.median,
        endings={
            reason: _estimate(sums, "endings", reason)
            for reason in counted.reasons
            if sums.totals["endings", reason]
        },
        nobody_wins=_estimate(sums, "nobody_wins"),
        shared_wins=_estimate(sums, "shared_wins"),
        seats=[_standing(sums, "seat", seat) for seat in range(len(setup.players))],
        bots={bot: _standing(sums, "bot", bot) for bot in setup.players},
        rounds=rounds,
        choices=_spread(totals, "choices"),
        score=_spread(totals, "score"),
        margin=_spread(totals, "margin"),
        measures={measure.name: _measured(totals, measure) for measure in setup.measures},
        seldom_held={
            measure.name: [
                key for key in measure.labels if totals.held[measure.name, key] < _FEWEST_HOLDERS
            ]
            for measure in setup.measures
            if measure.kind == "wins"
        },
        sides=_sides(sums, setup.lineup) if totals.lineups == {setup.lineup} else [],
        ties=_estimate(sums, "ties") if has_sides else None,
        side_margin=_spread(totals, "side_margin") if has_sides else None,
    )


def _sides(sums: Sums, lineup: Lineup) -> list[Side]:
    return [
        Side(list(side), side in lineup.ranked, *_standing(sums, "side", side_key(side)))
        for side in lineup.sides
    ]


def _estimate(sums: Sums, *key: Any) -> Estimate:
    if key[0] in RATES:
        return rate(sums.totals[key] / UNIT, sums.games)
    estimate = mean(sums.totals[key], sums.squares[key], sums.games, UNIT)
    # A figure that no game made negative, such as a count, is taken to have no negative mean.
    if key in sums.signed:
        return estimate
    return within(estimate, least=1 if key == ("rounds",) else 0)


def _standing(sums: Sums, kind: str, who: int | str) -> Standing:
    return Standing(_estimate(sums, f"{kind}_wins", who), _estimate(sums, f"{kind}_score", who))


def _spread(totals: RowTotals, name: str) -> Spread:
    counts = {
        value: count for (of, value), count in sorted(totals.histograms.items()) if of == name
    }
    values = list(counts)
    reached = list(accumulate(counts.values()))
    middle = ((reached[-1] - 1) // 2, reached[-1] // 2)
    twice = sum(values[bisect_right(reached, place)] for place in middle)
    median = twice / 2 if twice % 2 else twice // 2
    return Spread(*_estimate(totals.sums, name), values[0], median, values[-1], counts)


def _measured(totals: RowTotals, measure: Measure) -> Estimate | Mapping[Any, Any]:
    name = measure.name
    if measure.kind == "number":
        return _estimate(totals.sums, "measures", name)
    if measure.kind != "wins":
        return {key: _estimate(totals.sums, "measures", name, key) for key in measure.labels}
    return {
        key: Holding(*rate(totals.won[name, key] / UNIT, held), held)
        for key in measure.labels
        if (held := totals.held[name, key])
    }


def compare(setups: Sequence[Setup], contrasts: Sequence[ContrastTotals]) -> list[Comparison]:
    """The run's comparisons. The risk of a false positive is shared among all their figures."""
    figures = [_comparable(setups, totals) for totals in contrasts]
    tests = sum(map(len, figures))
    return [_comparison(*pair, tests) for pair in zip(contrasts, figures, strict=True)]


def _comparable(setups: Sequence[Setup], totals: ContrastTotals) -> dict[Key, str]:
    """The figures that mean the same on both sides, and that are not 0 throughout."""
    setups = [setups[row] for row in totals.contrast.rows + totals.contrast.baseline]
    titles_by_setup = [_titles(setup) for setup in setups]
    same_players = len({setup.players for setup in setups}) == 1
    # Where there are teams, a seat's part of a win and its lead over a partner say nothing.
    by_sides = any(setup.lineup.sides for setup in setups)
    idle = {"seat_wins", "shared_wins", "margin"} if by_sides else {"ties", "side_margin"}
    if any(len(setup.lineup.sides) == 1 for setup in setups):
        idle |= {"bot_wins", "ties", "side_margin"}
    return {
        key: title
        for key, title in titles_by_setup[0].items()
        if key[0] not in idle
        and all(key in titles for titles in titles_by_setup)
        and (same_players or key[0] not in ("seat_wins", "bot_wins", "side_wins"))
        and (totals.baseline[key] or totals.differences.squares[key])
    }


def _comparison(totals: ContrastTotals, figures: Mapping[Key, str], tests: int) -> Comparison:
    contrast = totals.contrast
    sums = totals.differences
    unit = UNIT * len(contrast.rows)
    found = []
    for key, title in figures.items():
        moments = (sums.totals[key], sums.squares[key], sums.games, unit)
        real = sums.games >= FEWEST_GAMES and mean(*moments, RISK / tests).excludes(0)
        baseline = totals.baseline[key] / (sums.games * unit)
        value = (totals.baseline[key] + sums.totals[key]) / (sums.games * unit)
        name = _figure_name(key)
        is_rate = key[0] in RATES
        change = within(mean(*moments), least=-1, most=1) if is_rate else mean(*moments)
        found.append(Difference(name, baseline, value, change, real, title, is_rate))
    return Comparison(
        contrast.label, contrast.baseline_label, list(contrast.rows), sums.games, found
    )
