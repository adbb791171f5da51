"""The table in which the engine looks a game's rules up by name, overrides applied."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from .declarations import Rules
from .events import EventKind
from .moves import MoveKind
from .steps import Kind, Step, again


class Rule:
    """A step as one game plays it."""

    __slots__ = ("handlers", "kind", "run", "source", "step")

    def __init__(self, step: Step[...], run: Callable[..., Any]) -> None:
        self.step = step
        self.kind = step.kind
        self.run = run
        self.source = step.source
        self.handlers: dict[MoveKind, Callable[..., Any]] = {}


class RuleTable:
    """All the layers of a game's rules, merged; a later layer wins."""

    def __init__(self, layers: Sequence[Rules], built_in: dict[str, Callable[..., Any]]) -> None:
        self.functions = {again.name: again.run, **built_in}
        self.methods: dict[str, Callable[..., Any]] = {}
        self.moves: list[MoveKind] = []
        self.events: dict[str, EventKind] = {}
        steps: dict[str, Step[...]] = {again.name: again}
        handlers: dict[tuple[str, MoveKind], str] = {}
        for layer in layers:
            self.functions |= layer.functions
            self.methods |= layer.methods
            self.moves += layer.moves
            self.events |= layer.events
            steps |= layer.steps
            handlers |= layer.handlers
            for name, replacement in layer.overrides:
                if name not in self.functions:
                    known = ", ".join(sorted(self.functions))
                    raise ValueError(f"there is no rule {name!r} to override, only {known}")
                self.functions[name] = partial(replacement, self.functions[name])

        self.steps = {name: Rule(step, self.functions[name]) for name, step in steps.items()}
        for (choice, kind), name in handlers.items():
            if choice not in steps or steps[choice].kind is not Kind.CHOICE:
                raise ValueError(f"{name} handles moves at {choice!r}, which is not a choice")
            self.steps[choice].handlers[kind] = self.functions[name]
