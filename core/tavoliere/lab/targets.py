"""`Target`: a figure that a designer wants, and how far a game is from it."""

from math import isfinite
from typing import Any, NamedTuple, Self

from ..errors import BadData
from ..language import _
from .intervals import Estimate
from .rows import RATES

# How near counts as meeting a single value: in a rate, and as a share of any other figure.
_NEAR_RATE = 0.02
_NEAR_SHARE = 0.05
_LEAST_TOLERANCE = 0.05


def is_rate(figure: str) -> bool:
    return figure.partition(".")[0] in RATES


class Target(NamedTuple):
    """A value, or a range from `low` to `high`."""

    figure: str
    low: float
    high: float

    @classmethod
    def of(cls, figure: str, wanted: Any) -> Self:
        ends = wanted if isinstance(wanted, tuple | list) and len(wanted) == 2 else (wanted, wanted)
        are_numbers = all(type(end) in (int, float) and isfinite(end) for end in ends)
        if not are_numbers or ends[0] > ends[1]:
            raise BadData.wrong(figure, wanted, _("a number, or a range such as 8..12"))
        target = cls(figure, *ends)
        if target.is_rate and not 0 <= target.low <= target.high <= 1:
            raise BadData.wrong(figure, wanted, _("a rate, such as 0.1 or 10%"))
        return target

    @property
    def is_rate(self) -> bool:
        return is_rate(self.figure)

    @property
    def tolerance(self) -> float:
        """Misses in different figures are compared in this unit."""
        if self.is_rate:
            return _NEAR_RATE
        return max(_NEAR_SHARE * max(abs(self.low), abs(self.high)), _LEAST_TOLERANCE)

    def gap(self, low: float, high: float) -> float:
        """How far it lies from the nearest of these values."""
        return max(self.low - high, low - self.high, 0)

    def miss(self, estimate: Estimate) -> float:
        """A figure that is less sure counts for less, or its luck would decide the race."""
        noise = (estimate.high - estimate.low) / 2
        return self.gap(estimate.mean, estimate.mean) / (self.tolerance + noise)

    def least_miss(self, estimate: Estimate) -> float:
        return self.gap(estimate.low, estimate.high) / self.tolerance

    def greatest_miss(self, estimate: Estimate) -> float:
        ends = (estimate.low, estimate.high)
        return max(self.gap(end, end) for end in ends) / self.tolerance

    def is_met(self, estimate: Estimate) -> bool:
        """Is the estimate in its range? For a single value, is it near, or too close to tell?"""
        gap = self.gap(estimate.mean, estimate.mean)
        if self.low < self.high:
            return not gap
        return gap <= self.tolerance or not estimate.excludes(self.low)
