"""Testing and measuring games by playing them."""

from .intervals import Estimate
from .measures import Measure, Measures
from .playing import Failure
from .simulation import Simulation
from .summary import Comparison, Difference, Holding, Row, Spread, Standing, Summary

__all__ = [
    "Comparison",
    "Difference",
    "Estimate",
    "Failure",
    "Holding",
    "Measure",
    "Measures",
    "Row",
    "Simulation",
    "Spread",
    "Standing",
    "Summary",
]
