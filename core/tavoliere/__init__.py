"""Tavoliere: one engine for turn-based board games, which it hosts as plugins."""

from importlib import import_module
from os import PathLike
from types import ModuleType

from .bots import Bot, Decision, Heuristic
from .components import Deck, Dice, Die, Result, ScoreSheet
from .components.chance import Dealer
from .errors import BadData, BadFile, IllegalMove, ImpossibleLuck, MalformedMove, TavoliereError
from .events import PUBLIC, Event, Viewer
from .flow import in_turn, phase, rounds, together
from .game import Game
from .hooks import hookimpl
from .language import N_, Catalogue
from .match import Match
from .moves import Move, MoveKind
from .options import Options, option
from .plugins import games
from .rules import Call, Refusal, Rules, Step, Steps, again
from .starting import start
from .state import Part, Prompt, State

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
    """Open a saved game."""
    from .files import loading  # cattrs is imported only by programs that read files

    return loading.load(path)


def __getattr__(name: str) -> ModuleType:
    """Import `tavoliere.lab` and `tavoliere.rl` on first use."""
    if name not in ("lab", "rl"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
