"""A game's flow, as data: rounds of phases, whose parts are played in turn or together."""

from .rules.flow import Flow, Phase, in_turn, phase, rounds, together

__all__ = ["Flow", "Phase", "in_turn", "phase", "rounds", "together"]
