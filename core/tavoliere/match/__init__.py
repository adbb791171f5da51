"""`Match`, and inside it the machine, history, replay, secrecy and snapshots."""

from .match import Luck, Match

__all__ = ["Luck", "Match"]
