"""A list of events grows, except that an undo or a rematch cuts it back."""

from collections.abc import Sequence

from tavoliere import Event


def in_common(older: Sequence[Event], newer: Sequence[Event]) -> int:
    """How many events at the start are the same."""
    pairs = enumerate(zip(older, newer, strict=False))
    return next((at for at, (old, new) in pairs if old != new), min(len(older), len(newer)))
