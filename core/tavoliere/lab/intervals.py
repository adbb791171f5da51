"""Confidence intervals, and telling a difference from noise."""

from math import inf, pi, sqrt, tan
from statistics import NormalDist
from typing import NamedTuple

RISK = 0.05
"""The chance that an interval misses the truth, or that a run takes any noise for a difference."""

FEWEST_GAMES = 10
"""With fewer, nothing is called more than noise."""


class Estimate(NamedTuple):
    """A mean or a rate, with its 95% confidence interval. One game gives a mean no interval."""

    mean: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        """Does this value lie outside the interval?"""
        return not self.low <= value <= self.high


def within(estimate: Estimate, least: float, most: float = inf) -> Estimate:
    """The interval without the values that are impossible. It misses the truth no more often."""
    if estimate.low == -inf:
        return estimate
    return Estimate(estimate.mean, max(estimate.low, least), min(estimate.high, most))


def rate(successes: float, trials: int, risk: float = RISK) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too. Split wins only make it conservative."""
    z = NormalDist().inv_cdf(1 - risk / 2)
    share = successes / trials
    weight = z * z / trials
    centre = (share + weight / 2) / (1 + weight)
    half_width = z * sqrt((share * (1 - share) + weight / 4) / trials) / (1 + weight)
    low = max(0.0, centre - half_width)
    high = min(1.0, centre + half_width)
    return Estimate(share, min(low, share), max(high, share))


def mean(total: int, squares: int, count: int, unit: int = 1, risk: float = RISK) -> Estimate:
    """Student's interval, from the sums of some whole numbers of `1 / unit` and their squares."""
    average = total / (count * unit)
    if count < 2:
        return Estimate(average, -inf, inf)
    error = sqrt((count * squares - total * total) / (count * count * (count - 1))) / unit
    half_width = _student(1 - risk / 2, count - 1) * error
    return Estimate(average, average - half_width, average + half_width)


def _student(p: float, degrees: int) -> float:
    """A quantile of Student's t: exact up to two degrees of freedom, and then Fisher's series."""
    if degrees == 1:
        return tan(pi * (p - 0.5))
    if degrees == 2:
        return (2 * p - 1) / sqrt(2 * p * (1 - p))
    z = NormalDist().inv_cdf(p)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / float(degrees**power) for power, term in enumerate(terms))
