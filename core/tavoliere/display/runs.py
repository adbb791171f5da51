"""Folding events together, for `Words.merged`."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from itertools import groupby
from typing import Any

from ..rules.events import Event


def with_outcomes(events: Iterable[Event], kinds: Collection[str]) -> list[Event]:
    """Drop each move whose outcome, the next event, is of one of these kinds and tells it better.

    The outcome's data gains the move's `move` and `forced`.
    """
    folded: list[Event] = []
    for event in events:
        last = folded[-1] if folded else None
        if last and last.kind == "move" and last.seat == event.seat and event.kind in kinds:
            folded[-1] = event._replace(data={**last.data, **event.data})
        else:
            folded.append(event)
    return folded


def gathered(events: Iterable[Event], key: Callable[[Event], Hashable]) -> list[Event]:
    """Make one event of each run that shares a kind, a seat, being forced, and a true `key`."""

    def likeness(event: Event) -> Hashable:
        shared = key(event)
        return (shared, event.kind, event.seat, event.data.get("forced")) if shared else object()

    merged = []
    for _likeness, alike in groupby(events, likeness):
        run = list(alike)
        first = run[0]
        if len(run) > 1:
            first = first._replace(data={**first.data, "run": [event.data for event in run]})
        merged.append(first)
    return merged


def run_of(event: Event, field: str) -> list[Any]:
    """A field of each event that was gathered into this one, or `None` where it is secret."""
    run: list[Mapping[str, Any]] = event.data.get("run", [event.data])
    return [data.get(field) for data in run]
