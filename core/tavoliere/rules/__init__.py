"""What a game is written with: its flow, steps, moves, state, options and events."""

from .declarations import Rules
from .moves import Refusal
from .steps import Call, Step, Steps, again, ask

__all__ = ["Call", "Refusal", "Rules", "Step", "Steps", "again", "ask"]
