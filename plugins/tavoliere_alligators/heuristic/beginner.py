"""How `@easy` walks: a step at a time, forgetting the alligators until the town is in danger."""

from tavoliere import Move

from ..notation import REVERSE
from .outlook import Weights
from .planner import Planner

# A step that is worth this much less than the best looks as good.
_CARELESS = 0.04
# With fewer citizens out of the alligators' path, it stops and thinks.
_ENOUGH_CITIZENS = 3


def tempting_steps(planner: Planner, legal: list[Move]) -> list[Move]:
    """The steps that look best to somebody who sees no further, and forgets about reversing."""
    steps = planner.glances([move for move in legal if move.kind is not REVERSE] or legal)
    tempting = [step.moves[0] for step in steps if step.worth >= steps[0].worth - _CARELESS]
    return list(dict.fromkeys(tempting))


def calls_for_care(planner: Planner) -> bool:
    """Are the beasts near to winning, or could this player's convoy end the game?"""
    safe_citizens = planner.safe.bit_count() + planner.safe_with_rivals
    if planner.weights.doom and safe_citizens < _ENOUGH_CITIZENS:
        return True
    return planner.ends_game(max(0, len(planner.rescuer.column) - 1))


def protective(weights: Weights) -> Weights:
    """Weights that put the last citizens before one's own score and safety."""
    return weights._replace(
        wound=0, contested=1, second=0, thin=8 * weights.thin, doom=3 * weights.doom
    )
