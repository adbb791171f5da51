"""`Lab`: a second worker, which measures a variant. The page stops it by ending it."""

import attrs

from tavoliere.lab import Simulation

from ..worker import Worker
from .variant import Variant, VariantDraft, known_games
from .verdict import verdict


@attrs.frozen
class Measure:
    draft: VariantDraft
    players: int
    games: int


class Lab(Worker):
    """It sends a verdict on the games so far, several times a second."""

    MESSAGES = (Measure,)

    def answer(self, message: Measure) -> None:
        variant = Variant(message.draft, known_games(self.shelf))
        is_comparable = variant.is_changed and message.players in variant.parent.player_counts()
        simulation = Simulation(
            variant.game(),
            players=message.players,
            games=message.games,
            against=variant.parent if is_comparable else None,
        )
        for summary in simulation.summaries(jobs=1):
            self.send(verdict(summary, variant))
