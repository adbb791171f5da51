"""Tavoliere: one engine for turn-based board games, which it hosts as plugins."""

from importlib import import_module
from os import PathLike
from types import ModuleType

from .bots import Bot, Decision, Heuristic
from .components import Deck, Dice, Die, Result, ScoreSheet
from .components.chance import Dealer
from .errors import BadData, BadFile, IllegalMove, ImpossibleLuck, MalformedMove, TavoliereError
from .flow import in_turn, phase, rounds, together
from .hooks import hookimpl
from .language import N_, Catalogue
from .match import Match
from .match.start import start
from .plugins.registry import combine, games
from .rules.declarations import Rules
from .rules.events import PUBLIC, Event, Viewer
from .rules.foresight import foresee
from .rules.game import Game
from .rules.moves import Move, MoveKind, Refusal
from .rules.options import Options, fixed, option
from .rules.state import Part, Prompt, State
from .steps import Call, Step, Steps, again, ask

__all__ = [
    "N_",
    "PUBLIC",
    "BadData",
    "BadFile",
    "Bot",
    "Call",
    "Catalogue",
    "Dealer",
    "Decision",
    "Deck",
    "Dice",
    "Die",
    "Event",
    "Game",
    "Heuristic",
    "IllegalMove",
    "ImpossibleLuck",
    "MalformedMove",
    "Match",
    "Move",
    "MoveKind",
    "Options",
    "Part",
    "Prompt",
    "Refusal",
    "Result",
    "Rules",
    "ScoreSheet",
    "State",
    "Step",
    "Steps",
    "TavoliereError",
    "Viewer",
    "again",
    "ask",
    "combine",
    "fixed",
    "foresee",
    "games",
    "hookimpl",
    "in_turn",
    "load",
    "option",
    "phase",
    "rounds",
    "start",
    "together",
]


def load(path: str | PathLike[str]) -> Match:
    """Open a saved game. A faulty file raises `BadFile`, and is left as it is.

    Examples:
        >>> match = tavoliere.start("galaxy", seed=3)
        >>> match.save("evening.json")
        >>> tavoliere.load("evening.json").view() == match.view()
        True
    """
    from .files import loader  # slow to load, and a new game does not need it

    return loader.load(path)


def __getattr__(name: str) -> ModuleType:
    """Import a heavy part on first use."""
    if name not in ("lab", "rl"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
