"""How `@smart` plays Alligators."""

from tavoliere.bots import Heuristic


class AlligatorsHeuristic(Heuristic):
    """Leaves every choice to a short search."""
