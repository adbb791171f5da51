"""The lab's figures on a variant, in words for its designer."""

from collections.abc import Iterator

import attrs

from tavoliere.lab import Difference, Row, Summary
from tavoliere.lab.intervals import FEWEST_GAMES, rate
from tavoliere.lab.numbers import figure, percent, whole
from tavoliere.lists import all_of

from ...language import _, ngettext
from ...table.messages import Json
from .draft import Variant


def verdict(summary: Summary, variant: Variant) -> Json:
    row, parent = summary.rows[0], variant.parent.name
    differences = summary.comparisons[0].differences if summary.comparisons else []
    real = {it.figure: it for it in differences if it.significant}
    findings = attrs.evolve(summary, against=None, comparisons=[]).findings()
    return {
        "kind": "verdict",
        "games": row.games,
        "headline": _headline(summary, real, variant),
        "findings": [*_changes(real, parent), *findings],
        "basis": " ".join(_basis(summary, parent)),
        "columns": [variant.title, parent] if differences else [variant.title],
        "figures": [_compared(it) for it in differences] or [*_figures(row)],
    }


def _headline(summary: Summary, real: dict[str, Difference], variant: Variant) -> str:
    row, names = summary.rows[0], {"parent": variant.parent.name}
    if row.crashed or row.unfinished:
        return _("It needs more work: some of its games do not reach an end.")
    if row.games < FEWEST_GAMES:
        return _("Too few games were played to tell anything.")
    if not variant.is_changed:
        return _("Nothing is changed yet, so these are the figures of {parent}.").format(**names)
    if not summary.against:
        return _("{parent} is not for this many players, so there is no comparison.").format(
            **names
        )
    if not real:
        return _("These games show no clear difference from {parent}.").format(**names)
    if not (traits := [*_traits(real)]):
        return _("It plays differently from {parent}.").format(**names)
    return _("Compared with {parent}, it is {traits}.").format(traits=all_of(traits), **names)


def _traits(real: dict[str, Difference]) -> Iterator[str]:
    for name, more, less in (
        ("nobody_wins", _("harder"), _("easier")),
        ("rounds", _("longer"), _("shorter")),
        ("score", _("richer in points"), _("poorer in points")),
    ):
        if name in real:
            yield more if real[name].value > real[name].baseline else less


def _changes(real: dict[str, Difference], parent: str) -> Iterator[str]:
    """The figures behind the headline, or else the first few that have changed."""
    sentences = {
        "nobody_wins": _("Everybody loses {value} of its games, against {usual} in {parent}."),
        "rounds": _("A game lasts {value} rounds on average, against {usual} in {parent}."),
        "score": _("A player scores {value} on average, against {usual} in {parent}."),
    }
    other = _("{title}: {value}, against {usual} in {parent}.")
    for name in [it for it in sentences if it in real] or [*real][: len(sentences)]:
        value, usual = _compared(real[name])["values"]
        sentence = sentences.get(name, other)
        yield sentence.format(title=real[name].title, value=value, usual=usual, parent=parent)


def _basis(summary: Summary, parent: str) -> Iterator[str]:
    row = summary.rows[0]
    if summary.interrupted:
        yield _("The run was stopped early.")
    message = ngettext("This rests on {count} game.", "This rests on {count} games.", row.games)
    yield message.format(count=whole(row.games))
    if summary.against:
        yield _("{parent} was played as often, with the same seeds.").format(parent=parent)
    if row.played:
        points = whole(max(1, round(100 * (rate(row.played / 2, row.played).high - 0.5))))
        message = _("A percentage may be out by {points} points, and small changes go unseen.")
        yield message.format(points=points)
    message = ngettext(
        "{count} @smart bot played, and people may play otherwise.",
        "{count} @smart bots played, and people may play otherwise.",
        len(row.players),
    )
    yield message.format(count=len(row.players))


def _compared(it: Difference) -> Json:
    scale = max(it.value, it.baseline)
    values = [figure(value, it.is_rate, scale) for value in (it.value, it.baseline)]
    return {"title": it.title, "values": values, "is_clear": it.significant}


def _figures(row: Row) -> Iterator[Json]:
    """The main figures of a variant that is measured alone."""
    if not (row.rounds and row.score and row.nobody_wins):
        return
    values = {"nobody_wins": percent(row.nobody_wins.mean)}
    values |= {f"seat_wins.{seat}": percent(it.wins.mean) for seat, it in enumerate(row.seats)}
    values |= {"rounds": figure(row.rounds.mean, False), "score": figure(row.score.mean, False)}
    for name, value in values.items():
        yield {"title": row.titles[name], "values": [value], "is_clear": False}
