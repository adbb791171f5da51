"""One seat at a table that another program hosts, for the terminal's front ends."""

from .line import Dismissed, Offline
from .link import Link
from .seat import RemoteSeat
from .session import RemoteSession

__all__ = ["Dismissed", "Link", "Offline", "RemoteSeat", "RemoteSession"]
