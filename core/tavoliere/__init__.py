"""Tavoliere: one engine for turn-based board games, which it hosts as plugins."""

from importlib import import_module
from types import ModuleType

from .aliases import ALIASES
from .bots import Bot, Decision, Heuristic
from .components import Deck, Dice, Die, Result, ScoreSheet
from .components.chance import Dealer
from .errors import BadData, BadFile, IllegalMove, ImpossibleLuck, MalformedMove, TavoliereError
from .files import load
from .flow import in_turn, phase, rounds, together
from .hooks import hookimpl
from .language import N_, Catalogue
from .match import Match
from .match.start import start
from .plugins import combine, games
from .rules import Call, Refusal, Rules, Step, Steps, again, ask
from .rules.events import PUBLIC, Event, Viewer
from .rules.foresight import foresee
from .rules.game import Game
from .rules.moves import Move, MoveKind
from .rules.options import Options, option
from .rules.state import Part, Prompt, State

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


def __getattr__(name: str) -> ModuleType:
    """Import a heavy part, or a module by its old name, on first use."""
    if name not in ("lab", "rl") and f"{__name__}.{name}" not in ALIASES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
