"""`Match`, and inside it the machine, history, replay, secrecy and snapshots."""

from .match import Luck as Luck
from .match import Match as Match
