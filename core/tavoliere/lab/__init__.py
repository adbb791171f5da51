"""Testing and measuring games by playing them."""

from .figures import Comparison, Difference, Holding, Row, Side, Spread, Standing
from .intervals import Estimate
from .measures import Measure, Measures
from .play import Failure
from .simulation import Simulation
from .summary import Summary

__all__ = [
    "Comparison",
    "Difference",
    "Estimate",
    "Failure",
    "Holding",
    "Measure",
    "Measures",
    "Row",
    "Side",
    "Simulation",
    "Spread",
    "Standing",
    "Summary",
]
