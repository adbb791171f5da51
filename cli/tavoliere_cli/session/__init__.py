"""A game in progress, as every front end plays it."""

from .loop import Overtaken, Reader, Session, Turn

__all__ = ["Overtaken", "Reader", "Session", "Turn"]
