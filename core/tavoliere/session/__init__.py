"""A game being played: its seats, bots, news, undo and storage, in no medium."""

from .host import StaleChoice
from .outlook import Request
from .seat import Seat
from .session import Session
from .storage import SaveFile, Storage

__all__ = ["Request", "SaveFile", "Seat", "Session", "StaleChoice", "Storage"]
