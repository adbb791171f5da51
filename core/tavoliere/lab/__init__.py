"""Testing and measuring games by playing them."""

from .balance import Balance, Verdict
from .figures import Comparison, Difference, Holding, Row, Side, Spread, Standing
from .intervals import Estimate
from .measures import Gift, Measure, Measures
from .play import Failure
from .simulation import Simulation
from .summary import Summary

__all__ = [
    "Balance",
    "Comparison",
    "Difference",
    "Estimate",
    "Failure",
    "Gift",
    "Holding",
    "Measure",
    "Measures",
    "Row",
    "Side",
    "Simulation",
    "Spread",
    "Standing",
    "Summary",
    "Verdict",
]
