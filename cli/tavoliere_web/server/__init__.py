"""Hosting tables over WebSockets. `docs/hosting.md` describes it for users."""

from .addresses import Site
from .lobby import Lobby
from .room import Room
from .runner import run

__all__ = ["Lobby", "Room", "Site", "run"]
