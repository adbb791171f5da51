"""What `tune_galaxy.py` believes about each price, in points, before it has seen a game."""

import numpy as np
from numpy.typing import NDArray

from tavoliere_galaxy.heuristic.weights import KNOTS

# These assets overlap, and left free their prices drift apart until the bot finds a way to cheat
# them. The prior has a level for each, and a deviation.
LEVELS = {
    "top_points": (0.5, 0.05),
    "top_promise": (0.2, 0.05),
    "top_work": (-0.5, 0.05),
    "top_due": (0.2, 0.08),
    "top_paid": (0.15, 0.08),
    "top_bargain": (0.3, 0.05),
    "top_excess": (-0.5, 0.15),
    "top_near": (0.3, 0.15),
    "waiting": (-0.5, 0.15),
    "long_waiting": (-0.7, 0.15),
    "second_tile": (0.45, 0.03),
    "third_tile": (0.2, 0.02),
    "spare_tile": (0.15, 0.05),
    "credit": (0.05, 0.04),
    "savings": (0.4, 0.08),
    "idle_of_many": (0.0, 0.1),
    "good_credits": (0.15, 0.04),
    "good_chips": (0.4, 0.08),
    "good_shippers": (0.1, 0.04),
    "glut": (0.0, 0.06),
}
# Few games show much of these assets, so the prior has a guess at what each earns in a round.
GUESSES = {
    "matching_die": 0.08,
    "develop_faces": 0.15,
    "settle_faces": 0.15,
    "produce_faces": -0.1,
    "ship_faces": -0.1,
    "wild_faces": 0.3,
    "market": 0.02,
    "market_price": 0.015,
    "first_markets": 0.05,
    "match": 0.01,
    "reassign": 0.4,
    "reassign_from": 0.2,
    "reassign_to_build": 0.2,
    "reassign_to_other": 0.15,
    "reassign_pair": 0.35,
    "reassign_overlap": -0.12,
    "dictate_again": 0.05,
    "dictate_more": 0.12,
    "scout_to_top": 0.08,
    "rearrange": 0.12,
    "extra_tile": 0.35,
    "lent_explorer": 0.85,
    "lent_shipper": 0.15,
    "development_discount": 0.55,
    "world_discount": 0.5,
    "development_keep": 0.3,
    "world_keep": 0.25,
    "development_rebate": 0.25,
    "world_rebate": 0.25,
    "explore_income": 0.5,
    "develop_income": 0.38,
    "settle_income": 0.38,
    "produce_income": 0.17,
    "ship_income": 0.23,
    "chip_income": 0.38,
    "trade_credit": 0.08,
    "consume_credit": 0.04,
    "ship_chip": 0.07,
    "extra_good": 0.01,
    "buy_chip": 0.02,
    "growth_of_developments": 0.4,
    "growth_of_development_cost": 1.6,
    "growth_of_developments_without_reassign": 0.3,
    "growth_of_reassign_cost": 0.35,
    "growth_of_worlds": 0.2,
    "growth_of_world_cost": 0.3,
    "growth_of_dice": 0.3,
    "growth_of_dice_colors": 0.15,
    "growth_of_goods": 0.03,
    "growth_of_chip_steps": 0.08,
}


def belief(asset: str) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The mean and the covariance of an asset's prices at the knots. They are smooth in time."""
    knots = np.array(KNOTS, dtype=float)
    soon = np.minimum(knots, 2) / 2
    paying = knots - 0.5
    wander = np.minimum.outer(knots, knots)
    if asset in GUESSES:
        doubt = 0.3 * abs(GUESSES[asset]) + 0.02
        return GUESSES[asset] * paying, doubt**2 * (np.outer(paying, paying) + 0.5 * wander)
    if asset in LEVELS:
        level, doubt = LEVELS[asset]
        covariance = doubt**2 * (np.outer(soon, soon) + wander / 4)
        covariance[0, 0] += (level / 2) ** 2  # the last round is unlike any other
        return level * soon, covariance
    return 0 * knots, np.outer(soon, soon) + 0.05 * (np.outer(knots, knots) + wander)
