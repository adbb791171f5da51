"""The lab's figures on a variant, in words for its designer."""

from collections.abc import Iterator

import attrs

from tavoliere.lab import Difference, Row, Summary
from tavoliere.lab.intervals import FEWEST_GAMES, rate
from tavoliere.lab.numbers import figure, percent, whole
from tavoliere.lists import all_of

from ...language import _, ngettext
from ...table.messages import Json
from .variant import Variant

HEADLINE_FIGURES = ("nobody_wins", "rounds", "score")


def verdict(summary: Summary, variant: Variant) -> Json:
    row = summary.rows[0]
    parent = variant.parent.name
    differences = summary.comparisons[0].differences if summary.comparisons else []
    clear = {difference.figure: difference for difference in differences if difference.significant}
    findings = attrs.evolve(summary, against=None, comparisons=[]).findings()
    return {
        "kind": "verdict",
        "headline": _headline(summary, clear, variant),
        "findings": [*_changes(clear, parent), *findings],
        "basis": " ".join(_basis(summary, parent)),
        "columns": [variant.title, parent] if differences else [variant.title],
        "figures": list(map(_compared, differences) if differences else _figures(row)),
    }


def _headline(summary: Summary, clear: dict[str, Difference], variant: Variant) -> str:
    row = summary.rows[0]
    traits = list(_traits(clear))
    if row.crashed or row.unfinished:
        return _("It needs more work: some of its games do not reach an end.")
    if row.games < FEWEST_GAMES:
        return _("Too few games were played to tell anything.")
    if not variant.is_changed:
        headline = _("Nothing is changed yet, so these are the figures of {parent}.")
    elif not summary.against:
        headline = _("{parent} is not for this many players, so there is no comparison.")
    elif not clear:
        headline = _("These games show no clear difference from {parent}.")
    elif not traits:
        headline = _("It plays differently from {parent}.")
    else:
        headline = _("Compared with {parent}, it is {traits}.")
        return headline.format(parent=variant.parent.name, traits=all_of(traits))
    return headline.format(parent=variant.parent.name)


def _traits(clear: dict[str, Difference]) -> Iterator[str]:
    for name, more, less in (
        ("nobody_wins", _("harder"), _("easier")),
        ("rounds", _("longer"), _("shorter")),
        ("score", _("richer in points"), _("poorer in points")),
    ):
        if name in clear:
            yield more if clear[name].value > clear[name].baseline else less


def _changes(clear: dict[str, Difference], parent: str) -> Iterator[str]:
    """The figures behind the headline, or else the first few that have changed."""
    sentences = {
        "nobody_wins": _("Everybody loses {value} of its games, against {usual} in {parent}."),
        "rounds": _("A game lasts {value} rounds on average, against {usual} in {parent}."),
        "score": _("A player scores {value} on average, against {usual} in {parent}."),
    }
    other = _("{title}: {value}, against {usual} in {parent}.")
    names = [name for name in sentences if name in clear]
    if not names:
        names = list(clear)[: len(sentences)]
    for name in names:
        value, usual = _compared(clear[name])["values"]
        sentence = sentences.get(name, other)
        yield sentence.format(title=clear[name].title, value=value, usual=usual, parent=parent)


def _basis(summary: Summary, parent: str) -> Iterator[str]:
    row = summary.rows[0]
    if summary.interrupted:
        yield _("The run was stopped early.")
    message = ngettext("This rests on {count} game.", "This rests on {count} games.", row.games)
    yield message.format(count=whole(row.games))
    if summary.against:
        yield _("{parent} was played as often, with the same seeds.").format(parent=parent)
    if row.played:
        # A rate of one half has the widest interval.
        margin = rate(row.played / 2, row.played).high - 0.5
        points = whole(max(1, round(100 * margin)))
        message = _("A percentage may be out by {points} points, and small changes go unseen.")
        yield message.format(points=points)
    if summary.skill:
        return
    message = ngettext(
        "{count} @smart bot played, and people may play otherwise.",
        "{count} @smart bots played, and people may play otherwise.",
        len(row.players),
    )
    yield message.format(count=len(row.players))


def _compared(difference: Difference) -> Json:
    numbers = difference.value, difference.baseline
    values = [figure(number, difference.is_rate, max(numbers)) for number in numbers]
    return {"title": difference.title, "values": values, "is_clear": difference.significant}


def _figures(row: Row) -> Iterator[Json]:
    """The main figures of a variant that is measured alone."""
    if not (row.rounds and row.score and row.nobody_wins):
        return
    values = {"nobody_wins": percent(row.nobody_wins.mean)}
    for seat, standing in enumerate(row.seats):
        values[f"seat_wins.{seat}"] = percent(standing.wins.mean)
    values["rounds"] = figure(row.rounds.mean, is_rate=False)
    values["score"] = figure(row.score.mean, is_rate=False)
    for name, value in values.items():
        yield {"title": row.titles[name], "values": [value], "is_clear": False}
